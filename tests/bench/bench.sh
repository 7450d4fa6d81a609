#!/usr/bin/env bash
# Measures every speed and memory target, and exits 1 if one is missed. tests/README.md has the
# method. Usage: bench.sh BUILD [SECTION...]
# shellcheck disable=SC2317 # the sections are called by name
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

build=$1
shift
coinshift=$build/coinshift
reference=$build/bench
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
missed=0

for tool in taskset /usr/bin/time; do
    command -v "$tool" >/dev/null || { echo "bench needs $tool (util-linux, time)" >&2; exit 2; }
done
all_cpus=$(taskset -pc $$ | sed 's/.* //')
# Children inherit this, so both ends of each pipe share one CPU.
taskset -pc "$(taskset -pc $$ | sed 's/.*[ ,-]//')" $$ >/dev/null

microseconds() {
    local start=${EPOCHREALTIME/./}
    eval "$1" >/dev/null 2>"$work/stderr" || { cat "$work/stderr" >&2; echo "failed: $1" >&2; exit 2; }
    echo $((${EPOCHREALTIME/./} - start))
}

median() {
    sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# report NAME DETAIL VALUE OPERATOR TARGET UNIT
report() {
    local result=ok
    awk "BEGIN { exit !($3 $4 $5) }" || { result=MISSED; missed=1; }
    printf '%-54s %-46s %8.2f%-3s %2s %-5s %s\n' "$1" "$2" "$3" "$6" "$4" "$5" "$result"
}

# Prints the ends of a 99% confidence interval for the median of the numbers on stdin.
median_interval() {
    sort -n | awk '{ value[NR] = $1 } END {
        low = int((NR + 1) / 2 - 1.29 * sqrt(NR))
        if (low < 1) low = 1
        print value[low], value[NR + 1 - low]
    }'
}

ratios() {
    awk '{ print $1 / $2 }' "$work/times"
}

# compare NAME ROUNDS FIRST SECOND OPERATOR TARGET: the median, over alternating runs, of the ratio
# of the two commands' times. While the target is within the median's interval the verdict could be
# luck, so it runs the rounds again, up to ten times.
compare() {
    local batch round first second low high
    : >"$work/times"
    for ((batch = 1; ; batch++)); do
        for ((round = 0; round < $2; round++)); do
            first=$(microseconds "$3")
            second=$(microseconds "$4")
            echo "$first $second"
        done >>"$work/times"
        read -r low high < <(ratios | median_interval)
        awk "BEGIN { exit !($batch < 10 && $low <= $6 && $6 <= $high) }" || break
    done
    first=$(cut -d' ' -f1 "$work/times" | median)
    second=$(cut -d' ' -f2 "$work/times" | median)
    report "$1" "$(awk "BEGIN { printf \"%.1f / %.1f ms, %d rounds, %.2f to %.2f\",
        $first / 1e3, $second / 1e3, $batch * $2, $low, $high }")" "$(ratios | median)" "$5" "$6" x
}

# Into a pipe, against as many bytes from the floor.
against_floor() {
    local bytes
    bytes=$(eval "$coinshift $1" 2>/dev/null | wc -c)
    compare "$1 / floor" 15 "$coinshift $1 | cat" "$reference/floor $bytes | cat" '<=' "$2"
}

# peak NAME COMMAND MEGABYTES
peak() {
    eval "/usr/bin/time -f %M -o $work/peak $2" >/dev/null 2>&1
    report "peak memory, $1" '' "$(awk '{ print $1 * 1024 / 1e6 }' "$work/peak")" '<' "$3" ' MB'
}

# within NAME COMMAND MILLISECONDS
within() {
    local time
    time=$(for _ in 1 2 3; do microseconds "$2"; done | median | awk '{ print $1 / 1e3 }')
    report "$1" '' "$time" '<' "$3" ' ms'
}

section_solve() {
    local variant
    ulimit -s unlimited
    echo 100000000 >"$work/large.in"
    awk 'BEGIN { for (i = 0; i < 100000; i++) print 7 + i % 14 }' >"$work/many.in"
    cmp <("$reference/baseline" <"$work/many.in") <("$coinshift" <"$work/many.in")
    compare 'baseline / fjoi 10^8, to /dev/null' 3 "$reference/baseline <$work/large.in" \
        "$coinshift <$work/large.in" '>=' 60
    compare '100,000 small cases / baseline' 9 "$coinshift <$work/many.in | cat" \
        "$reference/baseline <$work/many.in | cat" '<=' 1.1
    for variant in fjoi classic classic-shortest tait; do
        against_floor "--variant $variant -f moves 100000000" 1.25
    done
    against_floor '-j p1259 10000' 1.25
    against_floor '-j ybt1327 10000' 1.25
    against_floor '-f trace 10000' 1.25
    against_floor '-f arrows 10000000' 1.5
    against_floor '-j p1259 -f arrows 10000000' 1.5
    against_floor '-j baggage 10000000' 1.5
}

section_start() {
    local judge n
    while read -r judge n; do
        awk "BEGIN { for (i = 0; i < 200; i++) print $n }" >"$work/starts"
        compare "$judge $n / empty program, 200 starts" 21 \
            "xargs -n1 $coinshift -j $judge <$work/starts" \
            "xargs -n1 $reference/empty -j $judge <$work/starts" '<=' 1.4
    done <<<$'p5918 4\np1259 100'
}

section_check() {
    local spacing
    "$coinshift" 10000000 >"$work/spaces"
    tr ' ' '\n' <"$work/spaces" >"$work/LF"
    sed 's/$/\r/' "$work/LF" >"$work/CRLF"
    for spacing in spaces LF CRLF; do
        compare "scanf checker / check moves 10^7, $spacing" 7 \
            "$reference/scanf_checker 10000000 <$work/$spacing" \
            "$coinshift check -n 10000000 <$work/$spacing" '>=' 9
    done
    echo 200000 >"$work/p5918.in"
    "$coinshift" 200000 >"$work/p5918.out"
    compare 'scanf checker / single-file P5918 checker, 200000' 21 \
        "$reference/scanf_checker 200000 <$work/p5918.out" \
        "$reference/p5918-checker $work/p5918.in $work/p5918.out" '>=' 2
    "$coinshift" --variant classic 10000 >"$work/boards"
    compare 'check boards 10^4 / wc -l' 11 "$coinshift check -j p1259 -n 10000 $work/boards" \
        "wc -l $work/boards" '<=' 1.5
}

section_search() {
    local variant
    compare 'plain search / search 10' 7 "$reference/plain_search" "$coinshift search 10" '>=' 30
    for variant in fjoi classic classic-shortest tait; do
        within "search --count 12, $variant" "$coinshift search --variant $variant --count 12" 2000
    done
    within 'search, 14 coins that are 10 moves apart' \
        "$coinshift search --count --from 0__0101001110101 --to 1__1010110001010" 50
    within 'abc361d, its hardest input' \
        "echo 14 BBBBBWBWBWWWWW WWWWWBWBWBBBBB | $coinshift -j abc361d" 50
    peak '24 coins, 14 moves apart' \
        "$coinshift search --count --from 00__0000000000111111111111 --to 11__1111111101000000000010" 2000
}

# Ten times the work, as bytes read or written, in at most twelve times the time.
section_scale() {
    local n
    for n in 1300000 11400000; do "$coinshift" "$n" >"$work/moves.$n"; done
    for n in 3162 10000; do "$coinshift" --variant classic "$n" >"$work/boards.$n"; done
    compare 'tenfold: solve moves' 7 "$coinshift 1000000000" "$coinshift 110000000" '<=' 12
    compare 'tenfold: solve boards' 7 "$coinshift -j p1259 31623" "$coinshift -j p1259 10000" '<=' 12
    compare 'tenfold: check moves' 7 "$coinshift check -n 11400000 $work/moves.11400000" \
        "$coinshift check -n 1300000 $work/moves.1300000" '<=' 12
    compare 'tenfold: check boards' 7 "$coinshift check -j p1259 -n 10000 $work/boards.10000" \
        "$coinshift check -j p1259 -n 3162 $work/boards.3162" '<=' 12
    compare 'tenfold: replay' 5 "$coinshift replay -f moves 11400000 <$work/moves.11400000" \
        "$coinshift replay -f moves 1300000 <$work/moves.1300000" '<=' 12
}

# shellcheck source=tests/bench/stress.sh
. "$(dirname "$0")/stress.sh"

# The limit is 4 MB, and a board of 2n bytes where one is held.
section_memory() {
    "$coinshift" 10000000 >"$work/moves"
    peak 'moves 10^10' "$coinshift 10000000000" 4
    peak 'classic arrows 10^9' "$coinshift -j p1259 -f arrows 1000000000" 4
    peak 'baggage 10^9' "$coinshift -j baggage 1000000000" 4
    peak 'boards 10^5' "$coinshift -j p1259 100000" 4.2
    peak 'check moves 10^7' "$coinshift check -n 10000000 $work/moves" 24
    peak 'replay 10^7' "$coinshift replay -f moves 10000000 <$work/moves" 24
}

[ $# -gt 0 ] || set -- solve start check search stress waits scale memory
for section; do
    "section_$section"
done
exit $missed
