#!/usr/bin/env bash
# Fills a bank on many machines: takes a snapshot, runs the shards, and merges what they made.
#
#   cluster-fill.sh slurm|parallel SHARDS BANK SHARED_FOLDER [FILL OPTIONS]
#
# Run it where the bank is. Every worker must see SHARED_FOLDER, this folder and any --config.
# Slurm takes its settings from SBATCH_* variables, and GNU parallel from PARALLEL.
# GRIDSMITH names the binary if it is not on the PATH.
set -euo pipefail

if (($# < 4)) || [[ ! $1 =~ ^(slurm|parallel)$ || ! $2 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: cluster-fill.sh slurm|parallel SHARDS BANK SHARED_FOLDER [FILL OPTIONS]" >&2
    exit 2
fi
runner=$1 shards=$2 bank=$3 shared=$4
shift 4
export GRIDSMITH=${GRIDSMITH:-gridsmith}
task=$(cd "$(dirname "$0")" && pwd)/slurm-shard.sh

mkdir -p "$shared"
folder=$(mktemp -d "$(cd "$shared" && pwd)/fill-XXXXXX")
"$GRIDSMITH" backup --bank "$bank" "$folder/base.sqlite" || { rmdir "$folder" && exit 2; }

status=0
case $runner in
slurm)
    sbatch --wait --array="1-$shards" --output="$folder/shard-%a.log" \
        "$task" "$folder" "$shards" "$@" || status=1
    ;;
parallel)
    seq "$shards" | parallel --quote --workdir . \
        env "GRIDSMITH=$GRIDSMITH" 'SHARD={}' "$task" "$folder" "$shards" "$@" || status=1
    ;;
esac

# In shard order, so that one seed gives one bank.
made=()
for shard in $(seq "$shards"); do
    if [[ -e $folder/shard-$shard.sqlite ]]; then
        made+=("$folder/shard-$shard.sqlite")
    else
        echo "shard $shard left no bank" >&2
        status=1
    fi
done
if ((${#made[@]})); then
    "$GRIDSMITH" merge --bank "$bank" "${made[@]}" || status=$?
else
    status=2
fi

if ((status == 0)); then
    rm -r "$folder"
else
    echo "the fill fell short; its files are in $folder" >&2
fi
exit "$status"
