#!/bin/sh
# Prints the lines of src/ that no test ran, and the share that some did. Fails under 95%.
# Usage: coverage.sh BUILD
set -eu
find "$1/obj/src" "$1/obj/faulty/src" -name '*.gcno' -exec gcov --stdout {} \; 2>/dev/null |
    awk -F: '
    $3 == "Source" { file = $4 }
    file ~ /^src\// && $1 !~ /-$/ && $2 + 0 > 0 { ran[file ":" ($2 + 0)] += $1 ~ /[0-9]/ }
    END {
        for (line in ran) {
            total++
            if (ran[line]) covered++; else print "not run: " line | "sort -t: -k2,2 -k3n"
        }
        close("sort -t: -k2,2 -k3n")
        if (!total) { print "gcov found no lines"; exit 1 }
        printf "line coverage of src/: %.1f%% (%d of %d)\n", 100 * covered / total, covered, total
        exit covered < 0.95 * total
    }'
