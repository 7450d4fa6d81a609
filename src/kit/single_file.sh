#!/bin/sh
# Prints a program as one file that a judge can compile. Run from the top folder.
# Usage: single_file.sh COINSHIFT JUDGE solution | checker [PROTOCOL] | validator | wrong MISTAKE
set -eu
coinshift=$1 judge=$2 program=$3
. src/kit/judge.sh

# setting NAME VALUE [WHAT A USER MAY EDIT IT TO]
setting() {
    printf '#define %s %s%s\n' "$1" "$2" "${3:+ /* EDIT: $3 */}"
}

# With an argument, these are marked for editing.
style() {
    setting LABEL "\"$label\"" "${1:+before each board; %d, %2d or %02d is the step}"
    setting SYMBOLS "\"$symbols\"" "${1:+white, black, empty}"
    setting TOTAL false "${1:+true adds the number of moves as a last line}"
}

echo "/* $title: $program, by $("$coinshift" --version) (MIT License). */"
sources=src/construct/$variant.c prefix=coinshift terse=
case $program in
solution)
    setting INPUT_FILE '""' 'a name such as "chessman.in", or "" for stdin'
    setting OUTPUT_FILE '""' 'a name such as "chessman.out", or "" for stdout'
    if [ "$layout" = boards ]; then style marked; else style; fi
    setting WRITER "coinshift_${layout}_writer"
    sources="$sources src/write/${layout}_writer.c"
    ;;
checker)
    prefix=cs terse=yes
    setting PROTOCOL "\"${4:-testlib}\"" 'testlib, kattis, hustoj, lemon or cms'
    style
    setting EXACT "$exact"
    setting READER "${prefix}_${layout}_reader"
    sources="$sources src/check/${layout}_reader.c"
    ;;
validator)
    setting MIN_N "$min_n"
    setting MAX_N "$max_n"
    sources=
    ;;
wrong)
    setting MISTAKE "\"$4\""
    setting LABEL "\"$label\""
    setting SHOWS_BOARDS "$(if [ "$layout" = boards ]; then echo true; else echo false; fi)"
    ;;
esac
setting VARIANT "${prefix}_$variant"

awk -v sources="$sources" -v main="src/kit/${program}_main.c" -v all="$(echo src/*/*.c)" \
    -v terse="$terse" -f src/kit/join.awk
