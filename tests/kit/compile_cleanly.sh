#!/bin/sh
# Compiles each file alone, as the judges' compilers would, and fails at any warning.
# Usage: compile_cleanly.sh FILE...
set -eu
for file; do
    set -- 'g++ -x c++ -std=c++14 -fno-asm' 'clang++ -x c++ -std=c++14' 'g++ -x c++ -std=c++03 -Wno-long-long'
    case $file in *.c) set -- "$@" 'gcc -x c -std=c99' 'clang -x c -std=c99' ;; esac
    for compiler; do
        $compiler -O2 -Wall -Wextra -Wpedantic -Werror -c -o /dev/null - <"$file"
    done
done
