# shellcheck shell=bash
# Makes and enters the conda environment, and builds in it. The caller sets ROOT.
# All messages go to standard error, because standard output belongs to the command that is run.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/clearway

say() { printf 'clearway: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

# Runs a command and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# need PACKAGES PROGRAM...: installs Debian's packages where one of the programs is missing.
need() {
    local packages
    read -ra packages <<<"$1"
    if hash "${@:2}" 2>/dev/null; then
        return
    fi
    if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
        say "the tests need ${*:2}. On Debian or Ubuntu: sudo apt-get install $1"
        return 1
    fi
    say "installing Debian's $1 for the tests"
    quietly apt-get update &&
        DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes --no-install-recommends "${packages[@]}"
}

# The desktop needs an X server, and conda-forge has none. Its fonts come with the environment.
need_screen() {
    need "xvfb xauth" Xvfb xvfb-run xauth
}

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda ||
        fail "QGIS and the compiler come from conda-forge, which needs micromamba, mamba or conda on the PATH." \
            "To get one, see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# Prints the folder of the environment that a YAML file describes, after making it if need be.
environment_of() {
    local file=$1 prefix tool
    prefix=$CACHE/env-$(sha256sum <"$file" | cut -c1-16)
    mkdir -p "$CACHE"
    (
        flock 9
        [[ ! -f $prefix/.ready ]] || exit 0
        tool=$(conda_tool) || exit 1
        say "making the environment of $(basename "$file") in $prefix (once; a few minutes)"
        rm -rf "$prefix"
        MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$CACHE/mamba} CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
            quietly "$tool" env create --quiet --prefix "$prefix" --file "$file" || fail "the environment could not be made."
        touch "$prefix/.ready"
    ) 9>"$prefix.lock" || return 1
    printf '%s\n' "$prefix"
}

# add_from_debian PREFIX HEADERS PACKAGE... copies a library that conda-forge lacks into a prefix, unless its folder of
# headers is there. With the system's library folder on the run path, the system's Qt could hide the environment's.
# Private package lists make root unnecessary.
add_from_debian() (
    local prefix=$1 headers=$2 work
    shift 2
    flock 9
    [[ ! -d $prefix/include/$headers ]] || exit 0
    command -v apt-get >/dev/null ||
        fail "$1 comes from Debian's packages, and there is no apt-get. Install it into $prefix by hand."
    say "adding Debian's $1 to $prefix"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$work" || exit 1
    mkdir -p lists/partial cache "$prefix/lib" "$prefix/include"
    local apt=(apt-get -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
    quietly "${apt[@]}" update || fail "the package lists could not be read."
    quietly "${apt[@]}" download "$@" || fail "$1 could not be downloaded."
    for package in ./*.deb; do dpkg -x "$package" files; done
    cp -a files/usr/lib/*/lib*.so* "$prefix/lib/" && cp -a "files/usr/include/$headers" "$prefix/include/"
) 9>"$1.lock"

activate() {
    local script
    if [[ ${CLEARWAY_ENVIRONMENT:-} != "$1" ]]; then
        export CLEARWAY_ENVIRONMENT=$1 CONDA_PREFIX=$1 PATH=$1/bin:$PATH
        set +eu # the packages' scripts read unset variables
        for script in "$1"/etc/conda/activate.d/*.sh; do
            # shellcheck source=/dev/null
            source "$script" >/dev/null 2>&1
        done
        set -eu
    fi
    export PROJ_NETWORK=OFF # a result must not depend on a download
    export PYTHONDONTWRITEBYTECODE=1
}

enter_environment() {
    local prefix
    prefix=$(environment_of "$ROOT/environment.yml") || exit 1
    add_from_debian "$prefix" box2d libbox2d-dev libbox2d2 || exit 1
    activate "$prefix"
    export CCACHE_DIR=$CACHE/ccache CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1 CCACHE_PCH_EXTSUM=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

# build_in FOLDER TARGET... configures the folder if need be, with any options in CONFIGURE_OPTIONS, and builds.
build_in() (
    local folder=$1 options
    shift
    mkdir -p "$folder"
    exec 9>"$folder/.lock"
    flock 9
    if [[ $(cat "$folder/.configured" 2>/dev/null) != "$CONDA_PREFIX $ROOT" ]]; then
        say "building in $folder (the first time takes several minutes)"
        read -ra options <<<"${CONFIGURE_OPTIONS:-}"
        quietly cmake --fresh -S "$ROOT" -B "$folder" -G Ninja -DCMAKE_PREFIX_PATH="$CONDA_PREFIX" \
            -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCLEARWAY_WARNINGS_AS_ERRORS=ON "${options[@]}" ||
            fail "the build could not be configured."
        printf '%s\n' "$CONDA_PREFIX $ROOT" >"$folder/.configured"
    fi
    quietly cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" ||
        fail "the build failed."
)
