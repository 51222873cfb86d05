#!/usr/bin/env bash
#SBATCH --job-name=gridsmith
#SBATCH --ntasks=1
#SBATCH --signal=B:TERM@60
#
# One task of a job array: fills one shard of FOLDER/base.sqlite into FOLDER/shard-I.sqlite.
#
#   sbatch --array=1-8 slurm-shard.sh FOLDER 8 [FILL OPTIONS]
#   SHARD=3 slurm-shard.sh FOLDER 8 [FILL OPTIONS]
#
# GRIDSMITH names the binary if it is not on the PATH.
set -euo pipefail

usage="usage: slurm-shard.sh FOLDER SHARDS [FILL OPTIONS]"
folder=${1:?$usage}
shards=${2:?$usage}
shift 2
shard=${SHARD:-${SLURM_ARRAY_TASK_ID:?run it with sbatch --array, or set SHARD}}
gridsmith=${GRIDSMITH:-gridsmith}

# A bank cannot be written on a network file system, so fill on this node and ship a snapshot.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$gridsmith" fill --shard "$shard/$shards" --base "$folder/base.sqlite" \
    --bank "$scratch/shard.sqlite" "$@" &
fill=$!

# Near the time limit Slurm sends TERM. Passing it on makes the fill keep what it has.
trap 'kill -TERM "$fill" 2>/dev/null || true' TERM INT
while
    status=0
    wait "$fill" || status=$?
    kill -0 "$fill" 2>/dev/null
do :; done

if [[ -e $scratch/shard.sqlite ]]; then
    rm -f "$folder/shard-$shard.sqlite"
    "$gridsmith" backup --bank "$scratch/shard.sqlite" "$folder/shard-$shard.sqlite"
fi
exit "$status"
