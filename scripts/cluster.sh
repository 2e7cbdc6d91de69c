#!/usr/bin/env bash
# Splits a comparison into parts, runs them with GNU parallel or as a Slurm job array, and merges them.
set -euo pipefail

# Slurm runs a copy of this file, which could not find the project from its own path.
export CLEARWAY_ROOT=${CLEARWAY_ROOT:-$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)}
SELF=$CLEARWAY_ROOT/scripts/cluster.sh

fail() {
    echo "clearway: $*" >&2
    exit 1
}

(($# > 4)) && [[ $3 =~ ^[1-9][0-9]*$ && $4 =~ ^[1-9][0-9]*$ ]] ||
    fail "usage: cluster.sh parallel|slurm FOLDER PARTS REPLICATES_IN_EACH NAME=VALUE... (the parameters of compare)"
verb=$1 folder=$2 parts=$3 each=$4
shift 4
study=("$folder" "$parts" "$each" "$@")

# Finished parts are not run again, so a folder must serve one study.
prepare() {
    local word terms
    for word in "$@"; do
        case ${word%%=*} in
        REPLICATES | FIRST_REPLICATE | THREADS | OUTPUT) fail "leave out ${word%%=*}, which is set for each part." ;;
        UNTIL_SETTLED) fail "leave out UNTIL_SETTLED: parts that stop themselves cannot be merged." ;;
        esac
    done
    mkdir -p "$folder"
    terms=$(printf '%s\n' "REPLICATES=$each" "$@")
    [[ -f $folder/parameters.txt ]] || printf '%s\n' "$terms" >"$folder/parameters.txt"
    [[ $(<"$folder/parameters.txt") == "$terms" ]] ||
        fail "$folder holds a study with other parameters (see parameters.txt there). Choose another folder."
    "$CLEARWAY_ROOT/clearway" build
}

process() {
    "$CLEARWAY_ROOT/clearway" process run "clearway:$1" -- "${@:2}"
}

# SLURM_CPUS_PER_TASK is set only where cores were asked for. A job may get more, such as a whole node.
granted_cores() {
    echo "${SLURM_CPUS_ON_NODE:-${SLURM_CPUS_PER_TASK:-$1}}"
}

case $verb in
parallel)
    prepare "$@"
    seq 0 $((parts - 1)) | parallel -I '<part>' -q env 'CLEARWAY_PART=<part>' "$SELF" part "${study[@]}"
    "$SELF" merge "${study[@]}"
    ;;
slurm)
    # Most of sbatch's options have a variable of its own, but not this one.
    [[ ${CLEARWAY_CORES:-1} =~ ^[1-9][0-9]*$ ]] ||
        fail "CLEARWAY_CORES is '$CLEARWAY_CORES'. Give the number of cores for each part, as in CLEARWAY_CORES=8."
    cores=(${CLEARWAY_CORES:+"--cpus-per-task=$CLEARWAY_CORES"})
    prepare "$@"
    array=$(sbatch --parsable --job-name=clearway "${cores[@]}" --array="0-$((parts - 1))" --open-mode=append \
        --output="$folder/part-%a.log" "$SELF" part "${study[@]}")
    sbatch --job-name=clearway-merge "${cores[@]}" --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
        --output="$folder/merge.log" "$SELF" merge "${study[@]}"
    ;;
part)
    part=${CLEARWAY_PART:-$SLURM_ARRAY_TASK_ID}
    # Each part prints a verdict of its own, which must not be taken for the study's.
    [[ -z ${CLEARWAY_PART:-} ]] || exec >>"$folder/part-$part.log"
    # GNU parallel starts a part for each core, also inside a Slurm job.
    [[ -n ${CLEARWAY_PART:-} ]] && threads=1 || threads=$(granted_cores 1)
    [[ -f $folder/part-$part.gpkg ]] ||
        process compare "$@" "FIRST_REPLICATE=$((part * each))" "REPLICATES=$each" \
            "THREADS=$threads" "OUTPUT=$folder/part-$part.gpkg"
    ;;
merge)
    inputs=()
    for ((part = 0; part < parts; part++)); do
        inputs+=("INPUTS=$folder/part-$part.gpkg")
    done
    process merge "${inputs[@]}" "THREADS=$(granted_cores 0)" "OUTPUT=$folder/study.gpkg"
    ;;
*)
    fail "there is no verb '$verb'. Choose parallel or slurm."
    ;;
esac
