#!/bin/sh
# Runs a program on many values of n, and judges each answer with coinshift check.
set -u

usage() {
    cat <<'TEXT'
Example:
  coinshift-stress --judge p1259 -- ./mine

Usage: coinshift-stress --judge NAME [OPTION...] -- PROGRAM [ARGUMENT...]
Tries every n of the judge's range up to 100, then a spread of larger ones.

  --from N       start at N
  --to N         try every n up to N, and no other
  --timeout S    seconds allowed for each run (default 2)
  --exact, --no-exact, --variant, --format, --label, --symbols, --total
                 as for coinshift check

Exit: 0 all passed, 1 one failed, 2 bad usage.
TEXT
}

refuse() {
    printf 'coinshift-stress: %s\n' "$1" >&2
    exit 2
}

# Prints each word after a space, in a form that a shell reads back.
quoted() {
    for word; do
        case $word in
        '' | *[!A-Za-z0-9_./=+-]*) printf " '%s'" "$(printf %s "$word" | sed "s/'/'\\\\''/g")" ;;
        *) printf ' %s' "$word" ;;
        esac
    done
}

judge='' from='' to='' seconds=2 options=''
while [ $# -gt 0 ]; do
    option=$1
    case $option in
    --) shift; break ;;
    -h | --help) usage; exit 0 ;;
    --exact | --no-exact | --total) options="$options $option"; shift; continue ;;
    --*=*) value=${option#*=} option=${option%%=*} ;;
    -*) [ $# -gt 1 ] || refuse "$option needs a value"; value=$2; shift ;;
    *) break ;;
    esac
    shift
    case $option in
    -j | --judge) judge=$value ;;
    --from) from=$value ;;
    --to) to=$value ;;
    --timeout) seconds=$value ;;
    -f | --format | --variant | --label | --symbols) options=$options$(quoted "$option" "$value") ;;
    *) refuse "unknown option $option; see --help" ;;
    esac
done
if [ -z "$judge" ] || [ $# -eq 0 ]; then
    refuse 'expected --judge NAME -- PROGRAM; see --help'
fi
for number in "${from:-1}" "${to:-1}"; do
    case $number in
    0* | *[!0-9]* | ??????????*) refuse "--from and --to take a whole number from 1, not $number" ;;
    esac
done

coinshift=$(dirname "$0")/coinshift
[ -x "$coinshift" ] || coinshift=coinshift
timeout=$(command -v timeout || command -v gtimeout) || refuse 'needs timeout, from coreutils'
"$timeout" "$seconds" true 2>/dev/null || refuse "--timeout takes seconds, not $seconds"
case $1 in
*/*) [ -f "$1" ] && [ -x "$1" ] ;;
*) command -v "$1" >/dev/null ;;
esac || refuse "cannot run $1; expected a compiled program, with ./ in front if it is in this folder"
row=$("$coinshift" judges "$judge") || exit 2
first=${from:-$(printf '%s\n' "$row" | sed -n 2p | cut -f 4)}
last=${to:-$(printf '%s\n' "$row" | sed -n 2p | cut -f 5)}
[ "$first" -le "$last" ] || refuse "there is no n from $first to $last; give --from and --to"

checker=$(quoted "$coinshift" check --judge "$judge")$options
program=$(quoted "$@")
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP

show() {
    [ ! -t 2 ] || printf '\r%-30s\r' "$1" >&2
}

# Tries one n. If it fails, sets $failed, $cause and $repeat. The answer is piped, not stored, so
# that a program that prints for ever fills no disk.
passes() {
    show "n = $1 of $last"
    verdict=$({
        echo "$1" | eval "\"\$timeout\" -k 1 \"\$seconds\"$program"
        echo $? >"$work/status"
    } 2>/dev/null | eval "$checker -n $1" 2>&1)
    judged=$? status=$(cat "$work/status")
    [ $judged -le 2 ] || { show ''; refuse "${verdict#*contestant\'s: }"; }
    [ "$judged:$status" != 0:0 ] || return 0
    repeat="echo $1 |$program"
    case $judged:$status in
    *:0 | [12]:141) cause=$verdict ;; # 141: the checker had stopped reading
    *:124) cause="time-out: still running after $seconds s" ;;
    *:137) cause="time-out or out of memory: killed" ;;
    *:129 | *:1[3-5]?) cause="crash: signal SIG$(kill -l "$status")" ;;
    0:*) cause="the answer is right, but judges count exit status $status as a crash; return 0" ;;
    *) cause="$verdict (the program ended with exit status $status)" ;;
    esac
    case $cause in
    wrong*) repeat="$repeat |$checker -n $1" ;;
    *) repeat="$repeat; echo \"exit status \$?\"" ;;
    esac
    failed=$1
    return 1
}

failed='' passed=$((first - 1)) tried=0 n=$first
while [ "$passed" -lt "$last" ] && passes "$n"; do
    passed=$n tried=$((tried + 1))
    if [ -n "$to" ] || [ "$n" -lt 100 ] || [ "$n" -ge $((last - 3)) ]; then
        n=$((n + 1))
    else
        n=$((n + (n / 16 + 1) * 4 + 1)) # a quarter more, and the next n mod 4
        [ "$n" -lt $((last - 3)) ] || n=$((last - 3))
    fi
done

# Between two tries of the spread, halving finds where the failures begin.
while [ -n "$failed" ] && [ $((failed - passed)) -gt 1 ]; do
    n=$(((passed + failed) / 2))
    ! passes "$n" || passed=$n
done
show ''

if [ -z "$failed" ]; then
    echo "ok: all $tried values of n from $first to $last pass"
    exit 0
fi
printf '%s\n' "n = $failed fails: $cause" "repeat it with: $repeat"
exit 1
