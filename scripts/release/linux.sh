#!/usr/bin/env bash
# Makes the ZIP for the QGIS of this Debian 13, such as an official image. It needs root, and micromamba on the PATH.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/environment.sh
source "$ROOT/scripts/environment.sh"

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends g++ cmake ninja-build xvfb xauth \
    fonts-dejavu-core "libqgis-dev=$(dpkg-query --show --showformat '${Version}' qgis)" \
    lib{box2d,cgal,eigen3,gdal,geos,gtest,hwy,sqlite3,tbb}-dev nlohmann-json3-dev
libraries=$(environment_of "$ROOT/scripts/release/linux.yml")
# By name, so that nothing else of conda's is found.
exec bash "$ROOT/scripts/release/build.sh" -DBoost_DIR="$(echo "$libraries"/lib/cmake/Boost-*)" \
    -Dlazperf_DIR="$libraries/lib/cmake/LAZPERF" "$@"
