#!/bin/sh
# Compiles a judge's single-file checker, with some of its settings edited.
# Usage: build_checker.sh PROGRAM JUDGE [SETTING VALUE]...
set -eu
program=$1
cp "$BUILD/submissions/$2-checker.cpp" "$program.cpp"
shift 2
while [ $# -gt 0 ]; do
    sed "s|^#define $1 .*|#define $1 $2|" "$program.cpp" >edited.cpp
    mv edited.cpp "$program.cpp"
    shift 2
done
# shellcheck disable=SC2086 # the sanitizers' flags, if there are any, are separate words
g++ -std=c++14 ${LIBRARY_FLAGS:-} -o "$program" "$program.cpp"
