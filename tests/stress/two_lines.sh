# shellcheck shell=sh
# Stands in for a judge with two inputs for each n, of two lines each. The second line is another
# case, which the checker takes as it is. Without a TO, the spread is 4, 14, 24 and 34.
list_inputs() {
    for each_n in $(seq "${1:-4}" "$([ -n "$2" ] && echo 1 || echo 10)" "${2:-34}"); do
        printf '%s\n' "$each_n" 5 '' "$each_n" 7 ''
    done
}
