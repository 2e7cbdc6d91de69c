#!/usr/bin/env bash
# windows.sh qgis|qgis-ltr makes the ZIP for that package of OSGeo4W. Untried: no Windows has run it.
# It needs Git's bash in Visual Studio's x64 environment, OSGEO4W_ROOT, and vcpkg in VCPKG_INSTALLATION_ROOT.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

package=$1
osgeo=$(cygpath --mixed "$OSGEO4W_ROOT")
vcpkg=$(cygpath --mixed "$VCPKG_INSTALLATION_ROOT")
qt=$osgeo/apps/Qt5
if grep --quiet Qt6Core "$osgeo/apps/$package/bin/qgis_core.dll"; then
    qt=$osgeo/apps/Qt6
fi

mkdir -p build-release
cp scripts/release/vcpkg.json build-release/
(cd build-release && "$vcpkg/vcpkg" x-update-baseline --add-initial-baseline && "$vcpkg/vcpkg" install --triplet x64-windows-release)
build=$(cygpath --mixed "$PWD")/build-release
libraries=$build/vcpkg_installed/x64-windows-release

# The desktop takes its PATH from the .env file beside it. The native tests get a copy that also finds vcpkg's DLLs.
cp "$osgeo/bin/$package-bin.exe" build-release/qgis.exe
sed "s|^PATH=|&$libraries/bin;|" "$osgeo/bin/$package-bin.env" >build-release/qgis.env

# Taken before OSGeo4W's comes on the PATH.
PYTHON=$(command -v python)
# qgis.bat would not wait for the desktop to end.
CLEARWAY_QGIS=$osgeo/bin/$package-bin.exe
CLEARWAY_QGIS_PROCESS=$osgeo/bin/qgis_process-$package.bat
PATH=$PATH:$(cygpath --path "$libraries/bin;$qt/bin;$osgeo/bin")
export PYTHON CLEARWAY_QGIS CLEARWAY_QGIS_PROCESS CC=cl CXX=cl
exec bash scripts/release/build.sh -DCMAKE_PREFIX_PATH="$osgeo/apps/$package;$qt;$libraries;$osgeo" \
    -DQGIS_PROGRAM="$build/qgis.exe" -DSQLite3_LIBRARY="$osgeo/lib/sqlite3_i.lib"
