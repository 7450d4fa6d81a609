#!/bin/sh
# Fills FOLDER with a seeded tree of students, groups and wrappers. Its files are copies of those in
# POOL. It prints a line for each: its path without the wrappers, and its name in POOL.
# Usage: random_class.sh SEED POOL FOLDER STUDENTS
set -eu
awk -v seed="$1" -v pool="$(cd "$2" && echo *)" -v students="$4" '
    function below(bound) { seed = seed * 16807 % 2147483647; return seed % bound }
    function hand_in(path, depth,    count, file) {
        if (depth == 3 || below(5) < 1 + depth) {
            # One file in three is the same as the last, so that copies are common.
            file = last = last && below(3) == 0 ? last : files[1 + below(file_count)]
            print wrapper, path substr(file, index(file, ".")), file
        } else {
            for (count = 1 + below(3); count > 0; count--) hand_in(path "/e" count, depth + 1)
        }
    }
    BEGIN {
        file_count = split(pool, files)
        split("/ /week/ /week/source/", wrappers)
        below(2)
        wrapper = wrappers[1 + below(3)]
        while (students > 0) hand_in("s" students--, 0)
    }' |
    while read -r wrapper path file; do
        mkdir -p "$(dirname "$3$wrapper$path")"
        cp "$2/$file" "$3$wrapper$path"
        echo "$path $file"
    done | sort
