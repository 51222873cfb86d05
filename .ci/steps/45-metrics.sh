#!/usr/bin/env bash
# Prometheus's own checker accepts every gauge, after a night that has run a schedule.
need prometheus
# This builds the binary with the features that the tests have compiled already.
cargo test --locked --test cli --no-run
export GRIDSMITH=$PWD/target/debug/gridsmith
script=$PWD/scripts/nightly.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit

printf '[[target]]\nlevel = "easy"\nstock = 50\n' >gridsmith.toml
printf 'name = "daily"\n[[slot]]\n' >daily.toml
"$script" . >/dev/null
"$GRIDSMITH" stats --format prometheus >gauges
grep -q '^gridsmith_schedule_ahead_seconds' gauges
promtool check metrics <gauges
