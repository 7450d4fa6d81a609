#!/bin/sh
# Runs transcripts as an ordinary user, as on a kernel without Landlock. It prints what failed, and
# then how many tests passed. Root's folders may be closed to that user, so it works on copies.
# Usage: without_landlock.sh TRANSCRIPT...   (paths within tests/transcripts)
#        without_landlock.sh                 (succeeds if that user may make namespaces)
set -eu
as_user() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --reuid 65534 --regid 65534 --clear-groups "$@"
    else
        "$@"
    fi
}
if [ $# = 0 ]; then
    as_user unshare --map-root-user --mount true 2>/dev/null
    exit
fi

copy=$(mktemp -d /var/tmp/coinshift-test-XXXXXX)
trap 'rm -rf "$copy"' EXIT
mkdir "$copy/bin"
cp -R "$ROOT/tests" "$BUILD/cmocka" "$copy"
cp "$BUILD/coinshift" "$BUILD/coinshift-stress" "$BUILD/tests/transcript" "$BUILD/tests/landlock" "$copy/bin"
chmod -R a+rX "$copy"
for test; do
    mkdir -m 777 "$copy/${test##*/}"
    cd "$copy/${test##*/}"
    as_user env ROOT="$copy" BUILD="$copy/bin" HOME=/nonexistent GCOV_PREFIX="$PWD" PATH="$copy/bin:$PATH" \
        LD_LIBRARY_PATH="$copy/cmocka" landlock --without transcript "$copy/tests/transcripts/$test" >log 2>&1 ||
        cat log
    echo "$test: $(grep -c ' OK ]' log) passed"
done
