# shellcheck shell=sh
# What both scripts start with. Each defines `sentence NAME`, which sets $en and $zh to the two
# printf formats of one message.

case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
zh | zh[_.-]*) lang=zh ;;
*) lang=en ;;
esac

# The program that was built or installed beside this script, or else the one on the PATH.
coinshift=$(dirname -- "$0")/coinshift
[ -x "$coinshift" ] || coinshift=coinshift

# say NAME [VALUE...]: prints a message as a line.
say() {
    en='' zh=''
    sentence "$1"
    shift
    [ "$lang" = en ] || en=$zh
    # shellcheck disable=SC2059 # the format is ours, and the user's text comes only as values
    printf -- "$en\n" "$@"
}

# refuse NAME [VALUE...]: ends the script for bad usage.
refuse() {
    printf '%s: %s\n' "${0##*/}" "$(say "$@")" >&2
    exit 2
}

# Prints each word after a space, in a form that a shell reads back.
quoted() {
    for word; do
        case $word in
        '' | *[!A-Za-z0-9_./=+-]*) printf " '%s'" "$(printf %s "$word" | LC_ALL=C sed "s/'/'\\\\''/g")" ;;
        *) printf ' %s' "$word" ;;
        esac
    done
}
