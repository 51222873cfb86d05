#!/bin/sh
# The nightly job: fill, schedule, site, verify, backup, and a check of what is running low.
#
# Usage: nightly.sh [--if-due] FOLDER
#
# FOLDER holds gridsmith.toml and the bank. If it also holds daily.toml, the schedule is extended
# and the site is written. Every step runs even if an earlier one fell short, except that a damaged
# bank is not backed up. The exit code is the worst of theirs.
#
# With --if-due it does nothing once today's night has finished, by the date in the site's time
# zone or else the machine's. So this line for cron suits any zone, and a night that was cut short:
#   5-59/15 * * * * /usr/local/share/gridsmith/nightly.sh --if-due /srv/gridsmith >>/srv/gridsmith/nightly.log 2>&1
set -u

: "${GRIDSMITH:=gridsmith}"
: "${TIME_LIMIT:=30m}"
: "${DAYS_AHEAD:=14}"
: "${SITE_DIR:=public}"
: "${BACKUP_DIR:=backups}"
# Options for `stats --check`.
: "${CHECK_OPTIONS:=}"
# A program to run last, if it exists, for an alert or an upload. It is given the exit code so far,
# and then the name of each step that fell short.
: "${HOOK:=./after-nightly}"

# With --if-due, how often a night is tried in which a step could not run.
: "${TRIES:=4}"

# Cron's path lacks the usual homes of the binary.
PATH="$PATH:/usr/local/bin:${HOME:-}/.cargo/bin"

if_due=false
if [ "${1:-}" = --if-due ]; then
    if_due=true
    shift
fi
cd "${1:?usage: nightly.sh [--if-due] FOLDER}" || exit 2

# One run at a time. The system frees the lock however a run ends.
exec 9>>.night-lock || exit 2
if $if_due; then
    flock --nonblock 9
else
    flock 9
fi
case $? in
0) ;;
1) exit 0 ;;
*) exit 2 ;;
esac

# .last-night has the date of the last night that finished. .tonight has a line, with the date in
# front, for a fill that finished and for each try that failed.
if $if_due; then
    # A fault in daily.toml is reported by the steps that need it.
    today=$("$GRIDSMITH" today 2>/dev/null || date +%F)
    [ "$(cat .last-night 2>/dev/null)" != "$today" ] || exit 0
    grep -qs "^$today " .tonight || : >.tonight || exit 2
fi
has_noted() { $if_due && grep -qxF "$today $1" .tonight; }
note() { ! $if_due || echo "$today $1" >>.tonight; }

# A signal goes on to the running step, and leaves the night unfinished.
running=
trap '[ -z "$running" ] || kill "$running" 2>/dev/null; wait; exit 1' TERM INT

worst=0
failed=
step() {
    "$GRIDSMITH" "$@" &
    running=$!
    wait "$running"
    code=$?
    running=
    [ "$code" -eq 0 ] || failed="$failed $1"
    [ "$code" -le "$worst" ] || worst=$code
    return "$code"
}

# A second fill would make the `per_run` targets' puzzles twice.
if has_noted "filled 1"; then
    worst=1
    failed=" fill"
elif ! has_noted "filled 0"; then
    step fill --time-limit "$TIME_LIMIT"
    [ "$code" -gt 1 ] || note "filled $code"
fi
if [ -f daily.toml ]; then
    step schedule --config daily.toml --days "$DAYS_AHEAD"
    step site --config daily.toml --out "$SITE_DIR"
fi

# One snapshot for each day of the week, each replaced a week later.
if step verify --no-se; then
    mkdir -p "$BACKUP_DIR"
    step backup "$BACKUP_DIR/bank-$(LC_ALL=C date +%a).sqlite"
fi

# shellcheck disable=SC2086 # Each option is a word of its own.
step stats --check $CHECK_OPTIONS

outcome="failed $worst$failed"
status=$worst
if has_noted "$outcome"; then
    # An earlier try ended the same way, and has raised the alarm.
    status=0
elif [ -e "$HOOK" ] || command -v "$HOOK" >/dev/null; then
    # A mailer that outlives the hook must not keep the lock.
    # shellcheck disable=SC2086 # Each step is a word of its own.
    "$HOOK" "$worst" $failed 9>&- || [ "$status" -gt 0 ] || status=1
fi

if [ "$worst" -eq 0 ] && [ "$status" -eq 0 ]; then
    "$GRIDSMITH" stats --record-night >/dev/null
fi

if $if_due; then
    [ "$worst" -le 1 ] || note "$outcome"
    if [ "$worst" -le 1 ] || [ "$(grep -c "^$today failed" .tonight)" -ge "$TRIES" ]; then
        echo "$today" >.last-night || exit 2
    fi
fi
exit "$status"
