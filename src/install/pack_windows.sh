#!/bin/sh
# Packs the programs in BUILD/windows, with all that a student needs, into BUILD/NAME.zip. Run from
# the top folder. Usage: pack_windows.sh BUILD NAME
set -eu
build=$1 name=$2
folder=$build/windows/$name

with_crlf() {
    awk '{ printf "%s\r\n", $0 }'
}

# An old Notepad needs a byte order mark to see UTF-8, and CRLF to see lines.
for_notepad() {
    { printf '\357\273\277' && with_crlf <"$1"; } >"$folder/$2"
}

rm -rf "$folder" "$build/$name.zip"
mkdir "$folder"
cp "$build"/windows/coinshift*.exe "$folder"
for_notepad LICENSE LICENSE.txt
for_notepad src/install/read_me.txt README.txt
for_notepad src/manual/changes.md changes.txt
for_notepad src/manual/chinese.md manual-zh.txt
for_notepad src/manual/kit.md setting-a-problem.txt
mandoc -T html src/manual/coinshift.1 >"$folder/reference.html"
# cmd reads a batch file in the console's code page, which is GBK on a Chinese system.
for judge in p1259 ybt1327 p5918; do
    sed "s/@JUDGE@/$judge/g" src/install/drop_here.bat.in | iconv -f UTF-8 -t GBK | with_crlf >"$folder/$judge.bat"
done
cd "$build/windows"
zip -qrX "../$name.zip" "$name"
