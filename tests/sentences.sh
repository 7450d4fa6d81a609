#!/bin/sh
# Fails unless every message of a script is in both languages, with the same values, and every
# message that the script says by name exists. Usage: sentences.sh FOLDER
set -eu
# shellcheck source=/dev/null
. "$1/messages.sh"

values() {
    printf '%s\n' "$1" | sed 's/%%//g' | tr -cd %
}

defined=$(sed -n 's/^    \([a-z_]*\))$/\1/p' "$1/messages.sh")
used=$(sed 's/^ *#.*//' "$1"/*.sh | grep -oE '(^ *|[(|&;)] *)(say|refuse|reject|note) [a-z_]+' | sed 's/.* //')
[ -n "$defined" ] && [ -n "$used" ] || exit 1
for name in $defined $used; do
    en='' zh=''
    sentence "$name"
    if [ -z "$en" ] || [ -z "$zh" ] || [ "$(values "$en")" != "$(values "$zh")" ]; then
        echo "the message $name lacks a language or a value" >&2
        exit 1
    fi
done
