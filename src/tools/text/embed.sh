#!/bin/sh
# Prints a C file that holds these files as a table (see embedded.h). The bytes are
# spelled as numbers, since ISO C lets a compiler refuse a string of more than 4095.
# Usage: embed.sh TABLE FILE...
set -eu
echo '#include "tools/text/embedded.h"'
echo "const struct embedded_file $1[] = {"
shift
for file; do
    bytes=$(od -A n -v -t u1 "$file")
    echo "{\"${file##*/}\", (const unsigned char[]){"
    printf '%s\n' "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0}};'
