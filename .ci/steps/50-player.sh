#!/usr/bin/env bash
# Lints and type-checks the player, checks its committed bundle, and plays it in two browsers.
need chromium firefox-esr
command -v npm >/dev/null || need nodejs npm
# This builds the binary with the features that the tests have compiled already.
cargo test --locked --test cli --no-run
cd crates/site/player || exit
npm ci --no-audit --no-fund
npm run lint
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
npm run build -- "$fresh"
diff -rq bundle "$fresh" || { echo "the bundle is stale: run 'npm run build' in $PWD" >&2 && exit 1; }
npm test
