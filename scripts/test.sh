#!/usr/bin/env bash
# Runs the named groups of tests, or all. ./clearway test starts it, inside the environment and after the build.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/environment.sh
source "$ROOT/scripts/environment.sh"
cd "$ROOT"

# The desktop test needs an X server, and conda-forge has none. Its fonts come with the environment.
need_xvfb() {
    if hash Xvfb xvfb-run xauth 2>/dev/null; then
        return
    fi
    if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
        say "the desktop test needs Xvfb, xvfb-run and xauth. On Debian or Ubuntu: sudo apt-get install xvfb xauth"
        return 1
    fi
    say "installing Debian's xvfb and xauth for the desktop test"
    quietly apt-get update &&
        DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes --no-install-recommends xvfb xauth
}

run_ctest() {
    ctest --output-on-failure --no-tests=error --parallel "$(nproc)" --timeout 1200 --test-dir "$@"
}

test_unit() {
    run_ctest build
}

test_sanitized() {
    CONFIGURE_OPTIONS="-DCLEARWAY_PLUGIN=OFF -DCLEARWAY_SANITIZE=ON" build_in "$ROOT/build-sanitized" tests/unit/all &&
        UBSAN_OPTIONS=print_stacktrace=1 run_ctest build-sanitized --label-regex '^unit$'
}

test_qgis() {
    need_xvfb && QT_QPA_PLATFORM=offscreen python -m pytest tests/qgis
}

test_scripts() {
    python -m pytest tests/scripts
}

(($#)) || set -- unit sanitized scripts qgis
for group in "$@"; do
    declare -F "test_$group" >/dev/null || fail "there are no '$group' tests. Choose from unit, sanitized, scripts and qgis."
done

failed=()
for group in "$@"; do
    say "running the $group tests"
    "test_$group" || failed+=("$group")
done
((${#failed[@]} == 0)) || fail "these tests failed: ${failed[*]}"
say "all passed: $*"
