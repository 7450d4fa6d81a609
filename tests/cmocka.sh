#!/bin/sh
# Prints the flags that compile and link with cmocka. If it is missing, unpacks Debian's packages
# into BUILD/cmocka, which needs no privileges and changes nothing outside it.
# Usage: cmocka.sh BUILD COMPILER...
set -eu
mkdir -p "$1/cmocka"
home=$1/cmocka
shift

links() {
    printf '#include <%s.h>\n' setjmp stdarg stddef stdint cmocka >"$home/probe.c"
    echo 'int main(void) { print_message("ok"); return 0; }' >>"$home/probe.c"
    "$@" -o "$home/probe" 2>/dev/null
}

for flags in -lcmocka "$(pkg-config --cflags --libs cmocka 2>/dev/null || true)"; do
    # shellcheck disable=SC2086 # the flags are separate words
    if links "$@" "$home/probe.c" $flags; then
        echo "$flags"
        exit 0
    fi
done

download() (
    cd "$home"
    mkdir -p lists/partial cache/archives/partial
    set -- -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" \
        -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)"
    # The system's hooks would clean or update its own caches.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >apt.conf
    apt-get "$@" -c apt.conf update || true # one unreachable source need not matter
    apt-get "$@" download libcmocka-dev libcmocka0 || exit 1
    for package in ./*.deb; do dpkg -x "$package" . || exit 1; done
    rm -rf lists cache ./*.deb
    cp -P usr/lib/*/libcmocka.so* .
)

if [ ! -e "$home/libcmocka.so" ] && command -v apt-get >/dev/null; then
    echo "cmocka is not installed: unpacking it from apt into $home (the system is not changed)" >&2
    download >&2 || true
fi
if [ ! -e "$home/libcmocka.so" ]; then
    cat >&2 <<'TEXT'
The tests need cmocka. Install it with one of:
  apt-get install libcmocka-dev       dnf install libcmocka-devel
  pacman -S cmocka                    apk add cmocka-dev
  brew install cmocka                 pacman -S mingw-w64-ucrt-x86_64-cmocka
TEXT
    exit 1
fi
echo "-isystem $home/usr/include -L$home -lcmocka"
