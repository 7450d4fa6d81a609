# shellcheck shell=sh disable=SC2034,SC2154
# The inputs to try. No other part knows a judge's range, or what its input looks like.

# list_inputs FROM TO: prints the judge's inputs, smallest first. The first line of each is n, and
# a blank line follows it. An empty FROM or TO stands for that end of the judge's range. With a TO
# it is every n; without, every n up to 100 and then a spread.
list_inputs() (
    row=$("$coinshift" judges "$judge" | sed -n 2p)
    next=${1:-$(printf '%s\n' "$row" | cut -f 4)}
    last=${2:-$(printf '%s\n' "$row" | cut -f 5)}
    [ "$next" -le "$last" ] || refuse empty_range "$next" "$last"
    while [ "$next" -le "$last" ]; do
        printf '%s\n\n' "$next"
        if [ -n "$2" ] || [ "$next" -lt 100 ] || [ "$next" -ge $((last - 3)) ]; then
            next=$((next + 1))
        else
            next=$((next + (next / 16 + 1) * 4 + 1)) # a quarter more, and the next n mod 4
            [ "$next" -lt $((last - 3)) ] || next=$((last - 3))
        fi
    done
)
