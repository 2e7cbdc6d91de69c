#!/usr/bin/env bash
# Writes the ZIP for "Install from ZIP" into a build folder, and prints its path. The launcher runs it.
set -euo pipefail

build=$1
zip=$build/$(<"$build/zip_name.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$build" --component zip --prefix "$work" >/dev/null
cd "$work"
mkdir clearway/licences
cp "$(dirname "$0")/../docs/contributing/third-party.md" clearway/licences/README.md
sed -n '/^#/q; s|^// \?||p' "$CONDA_PREFIX/include/box2d/box2d.h" >clearway/licences/Box2D.txt
cp /usr/share/common-licenses/{Apache-2.0,BSD,LGPL-3,MPL-2.0} clearway/licences/
cmake -E tar cf clearway.zip --format=zip clearway
mv clearway.zip "$zip"
printf '%s\n' "$zip"
