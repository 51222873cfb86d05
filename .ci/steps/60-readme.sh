#!/usr/bin/env bash
# Follows the README as a new user would: installs, then works in an empty folder with no checkout.
checkout=$PWD
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
export CARGO_INSTALL_ROOT=$folder/installed PATH=$folder/installed/bin:$PATH

commands=$(awk '/^```/ { inside = ($0 == "```sh"); next } inside' README.md)
# The first step has run the tests.
grep '^cargo ' <<<"$commands" | grep -v '^cargo test' | bash -eux
mkdir "$folder/work"
cd "$folder/work" || exit
grep -v '^cargo ' <<<"$commands" | bash -eux
test -s volume-2.pdf -a -s cover-2.pdf -a -s public/index.html

echo "--- the nightly script"
rm -r public
"$checkout/scripts/nightly.sh" "$PWD"
test -s public/index.html
gridsmith verify --no-se --bank backups/bank-*.sqlite

echo "--- every example configuration"
for config in "$checkout"/config/*.toml; do
    case $(basename "$config") in
    book-*) gridsmith book --config "$config" --bank books.sqlite --out book.pdf --fill ;;
    daily*) gridsmith schedule --config "$config" --bank bank.sqlite ;;
    *) gridsmith fill --config "$config" --bank "$(basename "$config" .toml).sqlite" --no-se ;;
    esac
done
