#!/usr/bin/env bash
# Runs the named groups of tests, or all. ./clearway test starts it, inside the environment and after the build.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/environment.sh
source "$ROOT/scripts/environment.sh"
cd "$ROOT"

run_ctest() {
    ctest --output-on-failure --no-tests=error --parallel "$(nproc)" --timeout 1200 --test-dir "$@"
}

test_unit() {
    run_ctest build --label-regex '^unit$'
}

test_sanitized() {
    CONFIGURE_OPTIONS="-DCLEARWAY_PLUGIN=OFF -DCLEARWAY_SANITIZE=ON" build_in "$ROOT/build-sanitized" tests/unit/all &&
        UBSAN_OPTIONS=print_stacktrace=1 run_ctest build-sanitized --label-regex '^unit$'
}

test_races() {
    CONFIGURE_OPTIONS="-DCLEARWAY_PLUGIN=OFF -DCLEARWAY_SANITIZE_THREADS=ON" build_in "$ROOT/build-races" test_races &&
        run_ctest build-races --label-regex '^races$'
}

test_native() {
    need_screen && run_ctest build --label-regex '^native$'
}

test_qgis() {
    need_screen && need parallel parallel &&
        QT_QPA_PLATFORM=offscreen python -m pytest tests/qgis
}

test_scripts() {
    python -m pytest tests/scripts
}

test_validation() {
    python tests/validation/run.py --quick --check
}

all_groups=(unit sanitized races scripts native qgis validation)
(($#)) || set -- "${all_groups[@]}"
for group in "$@"; do
    declare -F "test_$group" >/dev/null || fail "there are no '$group' tests. Choose from: ${all_groups[*]}."
done

failed=()
for group in "$@"; do
    say "running the $group tests"
    "test_$group" || failed+=("$group")
done
((${#failed[@]} == 0)) || fail "these tests failed: ${failed[*]}"
say "all passed: $*"
