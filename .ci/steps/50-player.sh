#!/usr/bin/env bash
# Lints and type-checks the player, then plays it in Chromium.
need chromium
command -v npm >/dev/null || need nodejs npm
npm ci --no-audit --no-fund
npm run lint
cargo build --locked
npm test
