#!/usr/bin/env bash
# Lints and type-checks the player, then plays it in Chromium.
need chromium
command -v npm >/dev/null || need nodejs npm
npm ci --no-audit --no-fund
npm run lint
# This builds the binary with the features that the tests have compiled already.
cargo test --locked --test cli --no-run
npm test
