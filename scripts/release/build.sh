#!/usr/bin/env bash
# build.sh CMAKE_OPTION... builds Clearway against this system's QGIS, tests it there, and only then puts the ZIP in dist/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

build=$PWD/build-release
cmake -B "$build" -G Ninja -DCMAKE_REQUIRE_FIND_PACKAGE_{GTest,lazperf}=ON "$@"
cmake --build "$build"
ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 1200
zip=$(bash scripts/package.sh "$build")
"${PYTHON:-python3}" scripts/try_zip.py "$zip" "$build/trial"
mkdir -p dist
cp "$zip" dist/
