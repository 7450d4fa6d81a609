#!/bin/sh
# Uses one piece of text as the label, the title and the file names, and reads it back from
# everything that the kit writes. Usage: keep_text.sh TEXT SYMBOLS
set -eu
text=$1 symbols=$2 file=$(printf %s "$1" | tr -d '\\/:')
rm -rf kept
coinshift-kit -j p1259 --to 5 --label "$text" --symbols "$symbols" --title "$text" \
    --input "$file.in" --output "$file.out" kept >/dev/null 2>&1
cd kept
coinshift -j p1259 --label "$text" --symbols "$symbols" 4 >expected

# C, where the strict standards have trigraphs.
gcc -std=c99 -Wall -Werror -o solution solution.c
gcc -x c -std=c99 -Wall -Werror -o checker checker-testlib.cpp
echo 4 >"./$file.in"
./solution
cmp expected "./$file.out"
./checker "./$file.in" expected oj/test/sample-1.out 2>/dev/null

# XML, and the HTML inside it.
item() { xmllint --xpath "string(/fps/item/$1)" hustoj.xml; }
[ "$(item title)" = "$text" ]
[ "$(item sample_output)" = "$(cat expected)" ]
[ "$(item spj)" = "$(cat checker-hustoj.cpp)" ]
[ "$(printf '<div>%s</div>' "$(item input)" | xmllint --xpath 'string(//code)' -)" = "$file.in" ]

shown=$(printf %s "$text" | sed 's/%d/0/; s/%%/%/')
item output | sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' | grep -qF '行以“'"$shown"'”开头'

# YAML, where the only escape between single quotes is a doubled one.
yaml() { unzip -p "$1" "$2" | sed -En "s/^$3: '(([^']|'')*)'\$/\1/p" | sed "s/''/'/g"; }
[ "$(yaml hydro.zip '*/problem.yaml' title)" = "$text" ]
[ "$(yaml hydro.zip '*/config.yaml' filename)" = "$file" ]
[ "$(yaml p1259*.zip problem.yaml name)" = "$text" ]
