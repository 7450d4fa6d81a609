#!/bin/sh
# Writes one judge's problem in four layouts. Run from the top folder.
# Usage: packages.sh COINSHIFT JUDGE FOLDER
set -eu
export LC_ALL=C TZ=UTC0
coinshift=$1 judge=$2 out=$3
. src/kit/judge.sh
command -v zip >/dev/null || { echo 'make packages needs zip' >&2; exit 1; }

# The sample, the base cases, each n mod 4, the n at which numbers gain a digit, and the largest.
if [ "$layout" = moves ]; then
    cases="4 3 5 6 7 8 9 10 11 12 13 14 50 500 5000 50000 99999 199998 199999 $max_n"
    mistakes='counts_from_zero wrong_count stops_early detour'
else
    cases="7 4 5 6 8 9 10 11 25 49 50 51 52 53 64 75 97 98 99 $max_n"
    mistakes='no_start_board stops_early nul_byte small_array'
    [ "$exact" = false ] || mistakes="$mistakes wide_label detour"
fi

single_file() { sh src/kit/single_file.sh "$coinshift" "$judge" "$@"; }
put() { mkdir -p "${1%/*}" && cat >"$1"; }

rm -rf "$out"
luogu=$out/luogu hydro=$out/hydro/$judge kattis=$out/kattis
i=0
for n in $cases; do
    i=$((i + 1))
    echo "$n" | put "$luogu/$i.in"
    "$coinshift" --judge "$judge" --input "$luogu/$i.in" --output "$luogu/$i.out"
    group=$(if [ $i = 1 ]; then echo sample; else echo secret; fi)
    for pair in in:in out:ans; do
        put "$hydro/testdata/$i.${pair%:*}" <"$luogu/$i.${pair%:*}"
        put "$out/oj/test/sample-$i.${pair%:*}" <"$luogu/$i.${pair%:*}"
        put "$kattis/data/$group/$(printf %02d $i).${pair#*:}" <"$luogu/$i.${pair%:*}"
    done
    printf '%s.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: 5\n' $i >>"$luogu/config.yml"
done

single_file checker >"$luogu/checker.cpp"
cp "$luogu/checker.cpp" "$hydro/testdata/"
cp "$luogu/checker.cpp" "$out/oj/"

statement=$(sed "s/@MIN@/$min_n/; s/@MAX@/$max_n/" "src/kit/statements/$judge.md")
fence='```'
printf 'title: "%s"\n' "$title" >"$hydro/problem.yaml"
printf '%s\n' "$statement" '' "${fence}input1" "$(cat "$luogu/1.in")" "$fence" '' \
    "${fence}output1" "$(cat "$luogu/1.out")" "$fence" >"$hydro/problem.md"
printf '%s\n' 'checker_type: testlib' 'checker: checker.cpp' 'time: 1s' 'memory: 256m' \
    >"$hydro/testdata/config.yaml"

cat >"$kattis/problem.yaml" <<YAML
name: "$title"
uuid: $(printf %08x "$(echo "$judge" | cksum | cut -d' ' -f1)")-636f-4e69-b368-696674000000
license: permission
rights_owner: The coinshift authors
validation: custom
limits:
  memory: 256
  output: 8
YAML
echo 1 >"$kattis/.timelimit"
printf '%s\n\n%s\n' "$title" "$statement" | sed 's/^## //; s/`//g' >"$kattis/problem.txt"
printf '\\problemname{%s}\n\n%s\n' "$title" "$statement" |
    sed "s/^## \(.*\)/\\\\section*{\1}/; s/\`\([^\`]*\)\`/\\\\verb|\1|/g" |
    put "$kattis/problem_statement/problem.en.tex"
mkdir -p "$kattis/input_validators/validator" "$kattis/output_validators/checker" \
    "$kattis/submissions/accepted" "$kattis/submissions/wrong_answer"
single_file validator >"$kattis/input_validators/validator/validator.cpp"
single_file checker kattis >"$kattis/output_validators/checker/checker.cpp"
single_file solution >"$kattis/submissions/accepted/coinshift.c"
for mistake in $mistakes; do
    single_file wrong "$mistake" >"$kattis/submissions/wrong_answer/$mistake.c"
done

# A fixed order, time and mode give the same bytes on every run.
for name in luogu hydro kattis; do
    find "$out/$name" -type f -exec chmod 644 {} + -exec touch -t 200001010000 {} +
    (cd "$out/$name" && find . -type f | sort | zip -qX "../$name.zip" -@)
    rm -r "${out:?}/$name"
done
