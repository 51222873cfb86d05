#!/usr/bin/env bash
# Agreement with published puzzles, and with the peers that Debian ships.
need qqwing sgt-puzzles
cargo test --locked --test public_data
