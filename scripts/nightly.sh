#!/bin/sh
# The nightly job: fill, schedule, site, backup.
#
# Usage: nightly.sh FOLDER
#
# FOLDER holds gridsmith.toml and the bank. If it also holds daily.toml, the schedule is extended
# and the site is written. Every step runs even if an earlier one fell short, and the exit code is
# the worst of theirs.
#
# For cron, at five past midnight:
#   5 0 * * * /usr/local/share/gridsmith/nightly.sh /srv/gridsmith >>/srv/gridsmith/nightly.log 2>&1
set -u

: "${GRIDSMITH:=gridsmith}"
: "${TIME_LIMIT:=30m}"
: "${DAYS_AHEAD:=14}"
: "${SITE_DIR:=public}"
: "${BACKUP_DIR:=backups}"

# Cron's path lacks the usual homes of the binary.
PATH="$PATH:/usr/local/bin:${HOME:-}/.cargo/bin"

cd "${1:?usage: nightly.sh FOLDER}" || exit 2

worst=0
step() {
    "$GRIDSMITH" "$@"
    code=$?
    [ "$code" -le "$worst" ] || worst=$code
}

step fill --time-limit "$TIME_LIMIT"
if [ -f daily.toml ]; then
    step schedule --config daily.toml --days "$DAYS_AHEAD"
    step site --config daily.toml --out "$SITE_DIR"
fi

# One snapshot for each day of the week, each replaced a week later.
mkdir -p "$BACKUP_DIR" || exit 2
step backup "$BACKUP_DIR/bank-$(LC_ALL=C date +%a).sqlite"

exit "$worst"
