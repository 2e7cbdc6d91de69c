#!/usr/bin/env bash
# run.sh SUITE FOLDER QGIS SESSION_PLUGIN INSTALL_DIR INSTALL_COMMAND...
# Installs Clearway under the folder, and runs a suite of session.cpp in the desktop, in a profile made there.
set -euo pipefail

suite=$1 folder=$2 qgis=$3 session=$4 plugins=$2/installed$5
for program in Xvfb xvfb-run xauth "$qgis"; do
    if ! command -v "$program" >/dev/null; then
        echo "Skipped, because the desktop cannot be started without $program."
        exit 77
    fi
done

rm -rf "$folder"
mkdir -p "$folder/profiles/default/QGIS"
DESTDIR=$folder/installed "${@:6}"
cp "$session" "$plugins"
[[ $suite != Misfit ]] || sed -i 's/^builtFor=QGIS [0-9.]*/builtFor=QGIS 3.38.1/' "$plugins/clearway/metadata.txt"
cat "$(dirname "$0")/../../scripts/profile.ini" - >"$folder/profiles/default/QGIS/QGIS3.ini" <<TEXT

[plugins]
searchPathsForPlugins="$plugins"

[Plugins]
clearway_loader=true
native_session=true
TEXT

unset QGIS_PLUGINPATH # or the Python loader would bring in the built Clearway too
cd "$folder"
GTEST_FILTER="$suite.*" QT_QPA_PLATFORM=xcb QGIS_CUSTOM_CONFIG_PATH=$folder \
    xvfb-run --auto-servernum --server-args="-screen 0 1500x950x24" \
    timeout 900 "$qgis" --nologo --noversioncheck --profiles-path "$folder"
# QGIS ends with 0 whatever the tests found.
[[ -f passed ]]
