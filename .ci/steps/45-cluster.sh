#!/usr/bin/env bash
# Runs the cluster scripts under GNU parallel, for two nights with one seed.
need parallel
# This builds the binary with the features that the tests have compiled already.
cargo test --locked --test cli --no-run
export GRIDSMITH=$PWD/target/debug/gridsmith
script=$PWD/scripts/cluster-fill.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit

"$GRIDSMITH" init
printf '[[target]]\nlevel = "easy"\nper_run = 50\n' >"each night.toml"
for total in 50 100; do
    "$script" parallel 3 bank.sqlite "shared folder" --config "each night.toml" --seed 1 >/dev/null
    test "$("$GRIDSMITH" export | sort -u | wc -l)" -eq "$total"
done
"$GRIDSMITH" verify
rmdir "shared folder"
