#!/usr/bin/env bash
# Tries Clearway on other hosts than the launcher's: the named parts, or all. ./clearway hosts starts it.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/environment.sh
source "$ROOT/scripts/environment.sh"
# shellcheck source=scripts/hosts/debian.sh
source "$ROOT/scripts/hosts/debian.sh"
cd "$ROOT"

reference=$(enter_environment && printf '%s' "$CONDA_PREFIX")
results=$ROOT/build-hosts

# Prints "RELEASE SOURCE" for each release of a series.
releases_of() {
    grep -F "$1." scripts/hosts/releases.txt
}

release_in() {
    sed -nE 's/^#define _?(QGIS_)?VERSION "([0-9.]+).*/\2/p' "$1/qgsconfig.h" | head -n 1
}

# host_of RELEASE SOURCE prints the folder of a conda environment or of a Debian system with that QGIS.
host_of() {
    if [[ $2 != conda-forge ]]; then
        debian_system "qgis/$2" xvfb xauth fonts-dejavu-core
    elif [[ $1 == "$(release_in "$reference/include/qgis")" ]]; then
        printf '%s\n' "$reference"
    else
        printf 'channels: [conda-forge, nodefaults]\ndependencies: [qgis=%s]\n' "$1" >"$CACHE/qgis-$1.yml"
        environment_of "$CACHE/qgis-$1.yml"
    fi
}

headers_of() {
    local host headers
    host=$(host_of "$1" "$2") || return 1
    headers=$host/include/qgis
    if [[ $2 != conda-forge ]]; then
        headers=$host/tmp/usr/include/qgis
        [[ -d $headers ]] ||
            quietly in_debian "$host" sh -c 'cd /tmp && apt-get download libqgis-dev && dpkg -x libqgis-dev*.deb .' || return 1
    fi
    [[ $(release_in "$headers") == "$1" ]] ||
        fail "$2 has QGIS $(release_in "$headers"), and not $1. Put that into scripts/hosts/releases.txt."
    printf '%s\n' "$headers"
}

# Prints the ZIP of a series, built against its first release. Only QGIS's headers count, for no library of it is linked.
zip_of() (
    local release source headers folder=$ROOT/build-$1
    read -r release source < <(releases_of "$1")
    headers=$(headers_of "$release" "$source") || exit 1
    [[ $headers != "$reference/include/qgis" ]] || exec ./clearway package
    enter_environment
    CONFIGURE_OPTIONS="-DQGIS_INCLUDE_DIR=$headers -DCLEARWAY_TESTS=OFF" build_in "$folder" clearway &&
        bash scripts/package.sh "$folder"
)

# Takes one ZIP through every release of its series.
check_series() {
    local zip release source host status=0
    zip=$(zip_of "$1") && need_screen || return 1
    while read -r -u 3 release source; do
        host=$(host_of "$release" "$source") || return 1
        say "trying $(basename "$zip") in QGIS $release from $source"
        local try=(python3 scripts/try_zip.py "$zip" "$results/$release" --release "$release")
        if [[ $source == conda-forge ]]; then
            (activate "$host" && "${try[@]}") || status=1
        else
            in_debian "$host" "${try[@]}" || status=1
        fi
    done 3< <(releases_of "$1")
    return $status
}

check_layouts() {
    local series release source folders status=0
    for series in "${all_series[@]}"; do
        folders=()
        while read -r -u 3 release source; do
            folders+=("$(headers_of "$release" "$source")") || return 1
        done 3< <(releases_of "$series")
        (enter_environment && python scripts/hosts/class_layouts.py "${folders[@]}") || status=1
    done
    return $status
}

check_cross() {
    local system windows=""
    system=$(debian_system g++-mingw-w64-ucrt64 wine wine64 clang libc++-dev libc++abi-dev cmake ninja-build dpkg-dev) || return 1
    if [[ $1 == windows ]]; then
        windows=$(CONDA_SUBDIR=win-64 environment_of scripts/hosts/windows.yml) || return 1
    fi
    in_debian "$system" bash scripts/hosts/cross.sh "$1" "$results/$1" "$reference" "$windows"
}

mapfile -t all_series < <(grep -oE '^[0-9]+\.[0-9]+' scripts/hosts/releases.txt | uniq)
all_parts=(layouts "${all_series[@]}" windows libc++)
(($#)) || set -- "${all_parts[@]}"
for part in "$@"; do
    [[ " ${all_parts[*]} " == *" $part "* ]] || fail "there is no part '$part'. Choose from: ${all_parts[*]}."
done

failed=()
for part in "$@"; do
    say "checking $part"
    case $part in
    layouts) check_layouts ;;
    windows | libc++) check_cross "$part" ;;
    *) check_series "$part" ;;
    esac || failed+=("$part")
done
((${#failed[@]} == 0)) || fail "these parts failed: ${failed[*]}"
say "all passed at $(git describe --always --dirty): $*"
