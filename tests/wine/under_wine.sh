#!/bin/sh
# Runs transcripts on the programs in BUILD/windows, under Wine, on a computer like a Chinese
# student's: its code page is 936, Dev-C++'s compiler is not on the PATH, and the user, the current
# folder and the temporary one have Chinese names. names.t is run in code page 1252 too.
# In a transcript, coinshift, coinshift-stress, coinshift-kit and cmd are the Windows programs,
# DRIVE is the drive C:, and BUILD is as usual.
# WINDOWS_GCC and WINDOWS_PYTHON may name copies of conda-forge's m2w64-gcc and Python 3.8; otherwise
# they are installed in BUILD/wine.
# Usage: under_wine.sh BUILD TRANSCRIPT...
set -eu
ROOT=$PWD
BUILD=$(cd "$1" && pwd)
shift
home=$BUILD/wine
DRIVE=$home/prefix/drive_c
gcc=${WINDOWS_GCC:-$home/gcc}
export WINDOWS_PYTHON="${WINDOWS_PYTHON:-$home/python}"

for tool in wine wineserver localedef; do
    command -v $tool >/dev/null || { echo "test-wine needs $tool (wine, wine64, locales)" >&2; exit 2; }
done
install_for_windows() {
    command -v micromamba >/dev/null || { echo "test-wine needs micromamba, to install $2" >&2; exit 2; }
    micromamba create -q -y -p "$1" -c conda-forge --platform win-64 "$2" >/dev/null
    rm -rf "${1:?}/lib" # Wine would take it for Python's Lib
}
[ -d "$gcc/Library/mingw-w64/bin" ] || install_for_windows "$gcc" m2w64-gcc
[ -f "$WINDOWS_PYTHON/python.exe" ] || install_for_windows "$WINDOWS_PYTHON" python=3.8

# Wine takes its code page from the locale, which need not be installed on this computer.
mkdir -p "$home/locales" "$home/bin"
[ -d "$home/locales/zh_CN.UTF-8" ] || localedef -i zh_CN -f UTF-8 "$home/locales/zh_CN.UTF-8"
cat >"$home/bin/windows" <<'END'
#!/bin/sh
LOCPATH=$BUILD/wine/locales LC_ALL=${WINE_LOCALE:-zh_CN.UTF-8} USER=张三 exec wine "$@"
END
for program in coinshift coinshift-stress coinshift-kit; do
    printf '#!/bin/sh\nexec windows "%s" "$@"\n' "C:\\coinshift\\$program.exe" >"$home/bin/$program"
done
printf '#!/bin/sh\nexec windows cmd "$@"\n' >"$home/bin/cmd"
chmod +x "$home"/bin/*

export ROOT BUILD DRIVE LC_ALL=C PATH="$home/bin:$BUILD/tests:$PATH"
export LD_LIBRARY_PATH="$BUILD/cmocka${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset CC CXX CFLAGS CXXFLAGS DISPLAY MAKEFLAGS MAKELEVEL MFLAGS

trap 'wineserver -k; wineserver -w' EXIT
trap 'exit 130' INT TERM HUP
if [ ! -d "$WINEPREFIX" ]; then
    windows wineboot --init
    for variable in TMP TEMP; do
        windows reg add 'HKCU\Environment' /v $variable /d 'C:\临时 文件' /f
    done
    wineserver -w
fi >"$home/boot.log" 2>&1

# The server and Wine's services stay up between commands, and must not hold a test's output open.
LOCPATH=$home/locales LC_ALL=zh_CN.UTF-8 wineserver -p
windows wineboot >>"$home/boot.log" 2>&1

rm -rf "$DRIVE/coinshift" "$DRIVE/我的 作业" "$DRIVE/临时 文件" "$DRIVE/Program Files (x86)/Dev-Cpp"
mkdir -p "$DRIVE/coinshift" "$DRIVE/临时 文件" "$DRIVE/Program Files (x86)/Dev-Cpp"
cp "$BUILD"/windows/*.exe "$DRIVE/coinshift"
ln -s "$(cd "$gcc" && pwd)/Library/mingw-w64" "$DRIVE/Program Files (x86)/Dev-Cpp/MinGW64"

failed=0
run() {
    echo "== $1 $WINE_LOCALE"
    folder="$DRIVE/我的 作业/${1##*/}"
    rm -rf "$folder" "$DRIVE/临时 文件"/* # what an earlier transcript left
    mkdir -p "$folder"
    (cd "$folder" && exec transcript "$ROOT/$1") </dev/null || failed=1
}
for test; do
    export WINE_LOCALE=zh_CN.UTF-8 CODE_PAGE=936
    run "$test"
    WINE_LOCALE=C.UTF-8 CODE_PAGE=1252
    [ "${test##*/}" != names.t ] || run "$test"
done
exit $failed
