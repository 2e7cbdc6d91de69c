# shellcheck shell=bash
# Makes and enters folders that hold a Debian 13 system. It needs root. The caller has sourced environment.sh.

# The mirror that this system's apt takes Debian from.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills it in
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | grep -m 1 . ||
        fail "apt knows no mirror of Debian. Run apt-get update, or name one in DEBIAN_MIRROR."
}

# debian_system PACKAGE... prints the folder of a system with these packages, after making it if need be.
# If the first is NAME/trixie-backports, all come from the backports where those have them.
debian_system() {
    local system mirror suite=trixie
    [[ $1 != */* ]] || suite=${1#*/}
    system=$CACHE/debian-$(sha256sum <<<"$*" | cut -c1-16)
    (
        flock 9
        [[ ! -f $system/.ready ]] || exit 0
        ((EUID == 0)) || fail "only root can make a Debian system in a folder."
        need "mmdebstrap debian-archive-keyring" mmdebstrap || exit 1
        mirror=${DEBIAN_MIRROR:-$(debian_mirror)} || exit 1
        say "making Debian 13 with $1 in $system (once; a few minutes)"
        rm -rf --one-file-system "$system"
        quietly mmdebstrap --variant=apt --mode=root --skip=cleanup/apt/lists --include="$*" \
            --aptopt="APT::Default-Release \"$suite\"" --dpkgopt=force-unsafe-io \
            --dpkgopt='path-exclude=/usr/share/'{doc,man,locale}'/*' \
            trixie "$system" "deb $mirror trixie main" "deb-src $mirror trixie main" "deb $mirror trixie-backports main" ||
            fail "the system could not be made."
        touch "$system/.ready"
    ) 9>"$system.lock" || return 1
    printf '%s\n' "$system"
}

# in_debian SYSTEM COMMAND... runs a command there, with the checkout and the cache at their usual paths.
# The mounts end with the command. Without /sys, oneTBB counts no processors.
in_debian() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --mount bash -ec '
        for folder in /proc /dev /sys "$2" "$3"; do
            mkdir -p "$1$folder"
            mount --rbind "$folder" "$1$folder"
        done
        exec chroot "$1" env --ignore-environment --chdir="$2" PATH=/usr/bin:/usr/sbin HOME=/root LANG=C.UTF-8 \
            PYTHONDONTWRITEBYTECODE=1 "${@:4}"' - "$1" "$ROOT" "$CACHE" \
        "CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "${@:2}"
}
