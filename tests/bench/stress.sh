# shellcheck shell=bash disable=SC2154 # bench.sh reads this file, and sets the variables
# The speed of coinshift-stress, against the work that it cannot avoid.

# Runs a program on each input of P1259, and judges nothing.
bare_loop() {
    local n
    for ((n = 4; n <= 100; n++)); do
        ASAN_OPTIONS=detect_leaks=0 "$1" <<<"$n"
    done
}

compile_as_judge() {
    g++ -O2 -std=gnu++14 -o "$1.bin" "$1"
}

compile_two_at_a_time() {
    printf '%s\n' "$1"/*.cpp | taskset -c "$all_cpus" xargs -P 2 -I {} g++ -O2 -std=gnu++14 -o {}.exe {}
}

section_stress() {
    local stress="env -u CC -u CXX -u CFLAGS -u CXXFLAGS $build/coinshift-stress -j p1259" student
    gcc -O2 -o "$work/mine" tests/stress/p1259.c
    compare 'stress on a program / a bare loop, 97 inputs' 15 "$stress -- $work/mine" \
        "bare_loop $work/mine" '<=' 2

    mkdir "$work/class" "$work/small"
    for ((student = 1; student <= 20; student++)); do
        printf '#include <bits/stdc++.h>\nusing namespace std;\nint student = %d;\n' "$student" |
            cat - tests/stress/p1259.c >"$work/class/$student.cpp"
        cp tests/stress/p1259.c "$work/small/$student.c"
    done
    stress="taskset -c $all_cpus $stress"
    compare 'stress on one source in C++ / one compile of it' 7 "$stress --jobs 2 $work/class/1.cpp" \
        "compile_as_judge $work/class/1.cpp" '<=' 1.8
    rm "$work/class/1.cpp.bin"
    compare 'stress on a class of 20 / a compile of each, two at a time' 3 \
        "$stress --jobs 2 $work/class" "compile_two_at_a_time $work/class" '<=' 1.5
    compare 'a class of 20 in C: one at a time / two at a time' 3 "$stress --jobs 1 $work/small" \
        "$stress --jobs 2 $work/small" '>=' 1.5
}

# The longest waits: for a program that is right but slow, and for one that gets too slow.
section_waits() {
    local stress="taskset -c $all_cpus env -u CC -u CXX -u CFLAGS -u CXXFLAGS $build/coinshift-stress"
    compare 'stress on a search for abc361d / without the checks' 1 \
        "$stress -j abc361d tests/bench/stones.cpp" \
        "$stress -j abc361d --no-sanitize tests/bench/stones.cpp" '<=' 3
    echo '#include <bits/stdc++.h>' | cat - tests/bench/quadratic.c >"$work/quadratic.cpp"
    compare 'stress on a quadratic P5918 / its time limit' 1 \
        "{ $stress -j p5918 $work/quadratic.cpp || :; } | grep time-out" 'sleep 2' '<=' 8
}
