#!/usr/bin/env bash
# Builds dist/gridsmith-VERSION-TARGET.tar.gz for this machine, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
binary=${CARGO_TARGET_DIR:-target}/release/gridsmith
version=$("$binary" --version)
name=${version/ /-}-$(rustc --print host-tuple)

staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
root=$staging/$name
mkdir -p "$root"/{bin,completions,licenses,scripts}

cp "$binary" "$root/bin/"
"$binary" man-pages --out "$root/man/man1"
"$binary" completions bash >"$root/completions/gridsmith.bash"
"$binary" completions zsh >"$root/completions/_gridsmith"
"$binary" completions fish >"$root/completions/gridsmith.fish"
cp -R README.md config docs "$root/"
cp scripts/nightly.sh scripts/gridsmith.{service,timer} scripts/{cluster-fill,slurm-shard}.sh "$root/scripts/"
cp LICENSE-MIT LICENSE-APACHE "$root/"
cp crates/draw/fonts/OFL.txt "$root/licenses/Inter-OFL.txt"

# The binary holds its dependencies' code, so their notices go with it.
cargo tree --locked --edges normal --prefix none --format '{p}' | awk '{print $1 "-" substr($2, 2)}' |
    sort -u | while read -r crate; do
    for notice in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate"/{LICEN[CS]E,COPYING,NOTICE}*; do
        [[ -f $notice ]] || continue
        mkdir -p "$root/licenses/$crate"
        cp "$notice" "$root/licenses/$crate/"
    done
done

mkdir -p dist
tar -C "$staging" -czf "dist/$name.tar.gz" "$name"
echo "$PWD/dist/$name.tar.gz"
