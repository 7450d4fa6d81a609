#!/bin/sh
# Installs what was built, or removes it again. Run from the top folder.
# Usage: install.sh install|uninstall DESTDIR PREFIX VERSION LIBRARY PROGRAM...
set -eu
action=$1 destdir=$2 prefix=$3 version=$4 library=$5
shift 5

refuse() {
    printf 'make %s: %s\n' "$action" "$1" >&2
    exit 2
}

# Only some shells expand the tilde in PREFIX=~/.local before make sees it.
expand_tilde() {
    case $1 in
    \~ | \~/*) printf %s "${HOME:?}${1#?}" ;;
    \~*) refuse "write the path $1 in full, without the tilde" ;;
    *) printf %s "$1" ;;
    esac
}

destdir=$(expand_tilde "$destdir")
prefix=$(expand_tilde "$prefix")
case $prefix in '' | /* | ?:*) ;; *) prefix=$PWD/$prefix ;; esac
case $prefix in *\$\{*) refuse "a pkg-config file cannot hold the \${ in $prefix" ;; esac
root=$destdir$prefix

# place MODE FILE FOLDER [NAME]
place() {
    target=$root/$3/${4:-${2##*/}}
    if [ "$action" = install ]; then
        mkdir -p -- "$root/$3"
        install -m "$1" -- "$2" "$target"
    else
        rm -f -- "$target"
    fi
}

pkg_config_file=$(mktemp)
trap 'rm -f "$pkg_config_file"' EXIT
printf 'prefix=%s\n' "$prefix" | LC_ALL=C sed "s/[[:blank:]\\\\'\"#]/\\\\&/g" >"$pkg_config_file"
sed "s/@VERSION@/$version/" src/install/coinshift.pc.in >>"$pkg_config_file"

for program; do place 755 "$program" bin; done
for header in include/coinshift/*.h; do place 644 "$header" include/coinshift; done
place 644 "$library" lib
place 644 "$pkg_config_file" lib/pkgconfig coinshift.pc
place 644 src/manual/coinshift.1 share/man/man1
for manual in src/manual/kit.md src/manual/chinese.md src/manual/changes.md; do place 644 "$manual" share/doc/coinshift; done
[ "$action" = install ] || rmdir -- "$root/include/coinshift" "$root/share/doc/coinshift" 2>/dev/null || true
