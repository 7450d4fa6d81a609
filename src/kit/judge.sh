# shellcheck shell=sh disable=SC2034,SC2154
# Sourced with $coinshift and $judge set. Loads the judge's row from the program's own table.

row=$("$coinshift" judges "$judge")
field() {
    printf '%s\n' "$row" | sed -n 2p | cut -f "$1"
}
variant=$(field 2 | tr - _)
format=$(field 3)
min_n=$(field 4)
max_n=$(field 5)
exact=$(field 6)
symbols=$(field 7)
label=$(field 8)
title=$(field 9)
case $format in
moves | arrows) layout=$format ;;
*) layout=boards ;;
esac
