#!/usr/bin/env bash
# Compiles plugin/ and ui/ against Qt 6 and the reference QGIS's headers. Nothing is linked, for that QGIS is on Qt 5.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/environment.sh
source "$ROOT/scripts/environment.sh"

enter_environment
qt6=$(environment_of "$ROOT/.ci/qt6.yml")
CONFIGURE_OPTIONS="-DCLEARWAY_QGIS_HEADERS=$CONDA_PREFIX/include/qgis -DCLEARWAY_TESTS=OFF \
    -DCMAKE_PREFIX_PATH=$CONDA_PREFIX;$qt6" build_in "$ROOT/build-qt6" clearway
say "plugin/ and ui/ compile against Qt 6"
