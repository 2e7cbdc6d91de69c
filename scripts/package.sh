#!/usr/bin/env bash
# Writes the ZIP for "Install from ZIP" into a build folder, and prints its path. The launcher runs it.
set -euo pipefail

build=$1
zip=$build/$(tr -d '\r' <"$build/zip_name.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$build" --component zip --prefix "$work" >/dev/null
cd "$work"
cmake -E tar cf clearway.zip --format=zip clearway
mv clearway.zip "$zip"
printf '%s\n' "$zip"
