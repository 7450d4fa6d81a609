#!/bin/sh
# Fills the current folder with students' programs, and with ./stress, which runs coinshift-stress
# under one shell. Under busybox, its tools come with it, as on Alpine.
# Usage: setup.sh dash|bash|busybox
set -eu
here=$(dirname "$0")

rm -rf tools tmp class slow
mkdir tools tmp class slow
ln -s "$(command -v "$1")" tools/sh
if [ "$1" = busybox ]; then
    for tool in $(busybox --list | grep -vx sh); do
        ln -s "$(command -v busybox)" "tools/$tool"
    done
fi
[ "$1" = bash ] && shell=bash || shell='sh' # bash behaves differently under its own name
cat >stress <<END
#!/bin/sh
export PATH="$PWD/tools:\$PATH" TMPDIR="$PWD/tmp"
exec $shell "\${SCRIPT:-$BUILD/coinshift-stress}" "\$@"
END

cp "$here"/programs/* .
cp "$here/p1259.c" right.c
cp right.c right.cpp
cp right.c right.cc
sed 's/board\[256\]/board[24]/' right.c >small_array.c
sed 's/^    solve(n);/& if (n == 6) abort();/' right.c >aborts.c
sed 's/^    solve(n);/& board[n * 50] = 0;/' right.c >late_overflow.c
sed 's/^    char line/    char big[50000000]; big[0] = 0; malloc(9);\n&/' right.c >untidy.c
sed 's/if (n == 4)/if (n == -9)/' right.c >negative_index.c
sed 's/^    solve(n);/    sscanf("1", "%d", n);/' right.c >no_ampersand.c
sed 's/^static void solve/static int solve/; s/return;/return 0;/' right.c >no_return.cpp
{ cat right.c; printf 'int x\243\273\n'; } >full_width.c
{ cat p1259.py; echo 'input()'; } >pauses.py
{ printf 'text = "\265\332"\n'; cat p1259.py; } >gbk.py
reopen='freopen("chess.in", "r", stdin); freopen("chess.out", "w", stdout);'
sed "s/^    char line/$reopen\\n&/" right.c >files.c
sed "s/^    char line/#ifndef ONLINE_JUDGE\\n$reopen\\n#endif\\n&/" right.c >local_files.c
printf '#!/bin/sh\r\nexec coinshift\r\n' >crlf
printf '#!/usr/bin/env no-such-interpreter\n' >orphan
printf '#!/bin/sh\nexec coinshift "$@"\n' >script.py
cp right.c on_a_stick.c
chmod +x stress mine no_sanitizers crlf orphan script.py on_a_stick.c
cp right.c class/amy.c
cp small_array.c 'class/bo b.c'
cp broken.cpp class/cy.cpp
cp typo.py class/小明.py

# The script, beside a coinshift that takes a second to check.
cp "$BUILD/coinshift-stress" slow
cat >slow/coinshift <<END
#!/bin/sh
[ "\$1" != check ] || sleep 1
exec "$BUILD/coinshift" "\$@"
END
chmod +x slow/coinshift
