#!/bin/sh
# Writes the values of n to "in" and the program's answer to "ans", and prints a legal answer. With
# "detour", each of its cases starts with a move there and back.
# Usage: answers.sh 'CHECK OPTIONS' direct|detour N...
# shellcheck disable=SC2046,SC2086 # options and moves are separate words
set -eu
options=${1% --exact} way=$2
shift 2
printf '%s\n' "$@" >in
coinshift $options "$@" >ans
[ "$way" = detour ] || exec cat ans
for n; do
    coinshift replay $options "$n" 1 $((2 * n + 1)) $(coinshift ${options%% --*} -f moves "$n" | sed 1d)
done
