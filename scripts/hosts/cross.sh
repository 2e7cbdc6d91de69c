#!/usr/bin/env bash
# cross.sh windows|libc++ FOLDER REFERENCE [WINDOWS] builds the engine in FOLDER with another system's tools.
# check.sh runs it inside Debian 13. REFERENCE is the launcher's environment, and WINDOWS that of windows.yml.
set -euo pipefail

part=$1 folder=$2 reference=$3
toolchain=--toolchain=$PWD/scripts/hosts/mingw.cmake
libraries=$folder/libraries

# Debian's Boost is too old, so those that are headers alone come from the launcher's environment.
borrow() {
    local path
    for path in "$@"; do
        mkdir -p "$libraries/$(dirname "$path")"
        # shellcheck disable=SC2086 # it may be a pattern
        cp -a --update=none "$reference"/$path "$libraries/$(dirname "$path")/"
    done
}

# from_source PACKAGE OPTION... builds one of Debian's source packages for Windows, once.
from_source() (
    [[ ! -f $libraries/.$1 ]] || exit 0
    cd "$(mktemp -d)"
    trap 'rm -rf "$PWD"' EXIT
    apt-get source --quiet=2 "$1"
    cmake -S "$(echo "$1"-*/)" -B build -G Ninja "$toolchain" --install-prefix "$libraries" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE="-O0 -DNDEBUG -Wa,-mbig-obj" "${@:2}"
    cmake --build build --target install
    touch "$libraries/.$1"
)

configure() {
    cmake -B "$folder/build" -G Ninja -DCLEARWAY_PLUGIN=OFF -DCLEARWAY_WARNINGS_AS_ERRORS=ON -DCGAL_DISABLE_GMP=ON \
        -DCGAL_CMAKE_EXACT_NT_BACKEND=BOOST_BACKEND "$@"
}

borrow include/{boost,CGAL,eigen3} 'lib/cmake/'{CGAL,'Boost-*','boost_headers-*','BoostDetect*'} share/eigen3
if [[ $part == libc++ ]]; then
    borrow include/{box2d,hwy,oneapi,tbb,'geos*'} lib/{'libbox2d*','libgeos*','libhwy*','libtbb*'} lib/cmake/{GEOS,hwy,TBB}
    CC=clang CXX=clang++ configure -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
        -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCLEARWAY_TESTS=OFF
    exec cmake --build "$folder/build" -- -k 0
fi

windows=$4
from_source box2d -DBOX2D_BUILD_{TESTBED,UNIT_TESTS,DOCS}=OFF -DBUILD_SHARED_LIBS=OFF
borrow 'include/'{gdal,ogr,cpl}'*.h'
from_source geos -DBUILD_{TESTING,GEOSOP,DOCUMENTATION}=OFF -DGEOS_BUILD_DEVELOPER=OFF
from_source googletest -DBUILD_GMOCK=OFF
from_source highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF
from_source onetbb -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF
configure "$toolchain" -DCMAKE_PREFIX_PATH="$libraries;$windows/Library" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" \
    -DCLEARWAY_WINDOWS_PYTHON="$windows/python.exe"
cmake --build "$folder/build" -- -k 0

runtime=$(dirname "$(x86_64-w64-mingw32ucrt-g++ -print-file-name=libstdc++-6.dll)")
export WINEDEBUG=-all WINEPREFIX=$folder/wine
export WINEPATH="$libraries/bin;$windows/Library/bin;$windows;$runtime;/usr/x86_64-w64-mingw32ucrt/lib"
trap 'wineserver --kill || true' EXIT # that of this prefix alone
wineboot --init
ctest --test-dir "$folder/build" --output-on-failure --no-tests=error --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --timeout 3600
