#!/bin/sh
# Runs ./stress on a program that starts a child and then does ACTION. In ACTION, $script is the
# process id of coinshift-stress. Prints the report's first line and the exit status, and then
# anything that is left behind: the child says "survived" unless it is ended within 4 seconds.
# Usage: survivors.sh SECONDS ACTION
# shellcheck disable=SC2016 # the inner shells expand these
{
    env --default-signal=INT sh -c 'export script=$$; exec "$@"' sh \
        ./stress -j p5918 --to 3 --timeout "$1" -- \
        ./mine 3 "{ sleep 4; echo survived >&9; } >/dev/null 2>&1 & $2" 9>&1 >report
    status=$?
    head -n 1 report
    echo "status $status"
    ls tmp
} | cat
