#!/usr/bin/env bash
# publish.sh TAG ZIP... makes the GitHub release of a tag, with the ZIPs and the plugin manager's lists of them.
set -euo pipefail

tag=$1
shift
for zip in "$@"; do
    if [[ ! -f $zip || $(basename "$zip") != "clearway-${tag#v}-"* ]]; then
        echo "$zip is no ZIP of $tag. See that a job passed, and that CMakeLists.txt gives that version." >&2
        exit 1
    fi
done

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
python3 "$(dirname "${BASH_SOURCE[0]}")/../plugin_repository.py" \
    "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$tag" "$folder" "$@"
gh release create "$tag" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes "$folder"/*
