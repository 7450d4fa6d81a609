#!/bin/sh
# Prints a program as one file that a judge can compile. Run from the top folder.
# Usage: single_file.sh COINSHIFT JUDGE solution | checker [PROTOCOL] | validator | wrong MISTAKE
set -eu
coinshift=$1 judge=$2 program=$3 choice=${4:-testlib}
. src/kit/judge.sh

# Prints a source, with each of our headers in its place and each setting filled in.
expand() {
    while IFS= read -r line; do
        case $line in
        '#include "'*) line=${line#*\"} && expand "${line%\"}" && continue ;;
        '#define PROTOCOL '*) value=\"$choice\" ;;
        '#define MISTAKE '*) value=$choice ;;
        '#define LABEL '*) value=\"$label\" ;;
        '#define EXACT '*) value=$exact ;;
        '#define SMALLEST_N '*) value=$min_n ;;
        '#define LARGEST_N '*) value=$max_n ;;
        *) printf '%s\n' "$line" && continue ;;
        esac
        name=${line#* } comment=${line#"${line%% /\**}"}
        printf '#define %s %s%s\n' "${name%% *}" "$value" "$comment"
    done <"src/kit/programs/$1"
}

echo "/* Made by $("$coinshift" --version) (MIT License). */"
if [ "$program" = validator ]; then expand validator.c; else expand "${layout}_$program.c"; fi
