#!/usr/bin/env bash
# The public Rust API breaks nothing that the last release had.
# Optimising the tool would take far longer than running it.
CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --quiet cargo-semver-checks@0.51.0 \
    --config 'profile.dev.package."*".opt-level=0' --config 'profile.dev.package."*".debug=false'
# The version number need not change between releases, so say which kind of change is allowed.
cargo semver-checks --package gridsmith --baseline-rev c19d9b8 --release-type minor \
    --only-explicit-features --features bank
