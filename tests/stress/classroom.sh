# shellcheck shell=sh
# Read by the transcripts of coinshift-stress. It brings right programs into the current folder,
# with ways to spoil them.

unset CC CXX CFLAGS CXXFLAGS PYTHON NO_COLOR # make passes on its own
mkdir tmp
told=$PWD/told
export TMPDIR="$PWD/tmp"
cp "$ROOT/tests/stress/p1259.c" right.c
cp "$ROOT/tests/stress/p1259.py" right.py
cp "$ROOT/tests/stress/p1259.pas" right.pas
cp "$ROOT/tests/stress/Main.java" Main.java
cp "$ROOT/tests/stress/mine.sh" mine
chmod +x mine

# These print right.c with more code: before its first line, first in main (line 30), and after the
# answer has been printed (line 41).
at_top() { printf '%s\n' "$@" | cat - right.c; }
at_start() { CODE=$1 awk '/char line/ { $0 = ENVIRON["CODE"] $0 } 1' right.c; }
at_end() { CODE=$1 awk '/^    solve\(n\);/ { $0 = $0 ENVIRON["CODE"] } 1' right.c; }

# Drops the note that only a computer without any confinement gives.
without_note() { sed '/^note: the programs are not confined:/d; /本机无法限制被测程序读写/d'; }

# coinshift-stress, without that note and the figures of a pass, which differ from run to run.
stress() {
    coinshift-stress "$@" 2>"$told"
    set -- $?
    grep -v -e '^longest time' -e '^最长用时' "$told" | without_note >&2
    return "$1"
}

# Runs the command that a report gives to repeat its failure.
repeated() { sed -n 's/^repeat it with: //p' | sh; }
