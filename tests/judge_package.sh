#!/bin/sh
# Makes a judge's packages, unpacks them, and judges with each as its harness would.
# Run by kit_test. Usage: judge_package.sh JUDGE
set -eu
here=$PWD/$1
(cd "$ROOT" && sh src/kit/packages.sh coinshift "$1" "$here")
cd "$here"
for name in luogu hydro kattis; do unzip -q "$name.zip" -d "$name"; done
hydro=hydro/$1/testdata

[ "$(find luogu -name '*.in' | wc -l)" -eq 20 ]
[ "$(find luogu oj/test -type f | grep -cvE '/(sample-)?[0-9]+\.(in|out)$')" -eq 2 ]
grep -q '^title: ' "hydro/$1/problem.yaml"
grep -q '^```output1' "hydro/$1/problem.md"
grep -q '^checker_type: testlib' "$hydro/config.yaml"
grep -q '^validation: custom' kattis/problem.yaml
grep -q '^\\problemname' kattis/problem_statement/problem.en.tex
[ -s kattis/.timelimit ]
[ -s kattis/problem.txt ]

g++ -fno-asm -std=c++14 -O2 -o luogu-checker luogu/checker.cpp
g++ -std=c++14 -o hydro-checker "$hydro/checker.cpp"
cmp luogu/checker.cpp oj/checker.cpp
g++ -std=gnu++20 -o kattis-checker kattis/output_validators/*/*.cpp
g++ -std=gnu++20 -o validator kattis/input_validators/*/*.cpp

exits() {
    expected=$1 status=0
    shift
    "$@" || status=$?
    [ $status -eq "$expected" ]
}
for input in kattis/data/*/*.in; do exits 42 ./validator <"$input"; done
for junk in '' 07 '7 ' 2 200001; do echo "$junk" | exits 43 ./validator; done

# Each is given IN and ANS, with OUT in "out", and prints accepted or rejected, or else fails.
by_status() {
    status=0
    "$@" 2>/dev/null || status=$?
    case $status in 0 | 42) echo accepted ;; 1 | 2 | 43) echo rejected ;; *) return 1 ;; esac
}
by_luogu() { by_status ./luogu-checker "$1" out "$2"; }
by_kattis() { by_status ./kattis-checker "$1" "$2" feedback/ <out; }
by_hydro() {
    ./hydro-checker "$1" out "$2" 2>&1 | sed 's/^ok .*/accepted/; s/^wrong .*/rejected/'
}

# judge HARNESS ANSWER_SUFFIX INPUT...
judge() {
    harness=$1 suffix=$2
    shift 2
    for input; do
        ./submission <"$input" >out
        "$harness" "$input" "${input%.in}.$suffix"
    done >verdicts
    [ "$(grep -cxE 'accepted|rejected' verdicts)" -eq 20 ]
    case $source in
    */accepted/*) exits 1 grep -q rejected verdicts ;;
    *) grep -q rejected verdicts ;;
    esac
}

mkdir feedback
[ "$(find kattis/submissions/wrong_answer -name '*.c' | wc -l)" -ge 4 ]
for source in kattis/submissions/*/*.c; do
    echo "judging $source" >&2
    gcc -std=gnu17 -o submission "$source"
    judge by_luogu out luogu/*.in
    judge by_luogu out oj/test/*.in
    judge by_hydro out "$hydro"/*.in
    judge by_kattis ans kattis/data/*/*.in
done
