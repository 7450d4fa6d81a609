#!/bin/sh
# Runs each test program in an empty folder of its own, with the built programs on the PATH.
# Usage: run.sh BUILD TEST...
set -eu
ROOT=$PWD
BUILD=$(cd "$1" && pwd)
shift
PATH=$BUILD:$BUILD/tests:$PATH
LD_LIBRARY_PATH=$BUILD/cmocka${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export ROOT BUILD PATH LD_LIBRARY_PATH LC_ALL=C
# Some tests run make themselves, and must not inherit this one's settings.
unset MAKEFLAGS MAKELEVEL MFLAGS CFLAGS LDFLAGS DESTDIR PREFIX

failed=''
for test; do
    rm -rf "$BUILD/scratch"
    mkdir "$BUILD/scratch"
    (cd "$BUILD/scratch" && "$BUILD/tests/$test" </dev/null) || failed="$failed $test"
done
rm -rf "$BUILD/scratch"
[ -z "$failed" ] || { echo "FAILED:$failed"; exit 1; }
echo "All $# test programs passed."
