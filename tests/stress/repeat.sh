#!/bin/sh
# Runs ./stress with these arguments, and then the command that it gives to repeat the failure.
./stress "$@" | sed -n 's/^repeat it with: //p' | TMPDIR=. sh
