# shellcheck shell=sh disable=SC2034,SC2154
# Judges one run with coinshift check.

# Sets the commands that print a right answer and that check one.
choose_checker() {
    row=$("$coinshift" judges "$judge") || exit 2
    [ -n "$variant" ] || variant=$(printf '%s\n' "$row" | sed -n 2p | cut -f 2)
    variant=$(printf '%s\n' "$variant" | tr '[:upper:]' '[:lower:]')
    puzzle=$(quoted --judge "$judge")$style
    solver=$(quoted "$coinshift")$puzzle
    checker=$(quoted "$coinshift" check)$puzzle
}

# check_output OPTIONS: prints the checker's verdict, and returns its status.
check_output() {
    [ -f "$output" ] && answer=$output || answer=/dev/null
    checker_options=$1
    set -- "$work/input" "$answer"
    eval "$checker$checker_options \"\$@\"" </dev/null 2>&1
}

# Runs the program on $work/input, whose first line is $n.
input_passes() {
    progress "n = $n"
    run_program
    verdict=$(check_output "$exactness")
    judged=$?
    [ "$judged" -le 2 ] || reject cannot_judge "$n" "${verdict#FAIL }"
    if [ "$judged:$status:$late" != 0:0:false ]; then
        describe_failure
        return 1
    fi
    if [ "$variant" = classic ] && [ -z "$warning" ] && ! check_output ' --exact' >/dev/null; then
        warning=$(say not_textbook "$n") warning_verdict=$verdict
    fi
}
