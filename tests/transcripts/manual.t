# The manual keeps up with the programs

Each program's help is made from its table of options. The man page names every one of them, in the
program's own section or among the shared options.

  $ page=$ROOT/src/manual/coinshift.1
  $ options_of() { "$@" --help | sed -n 's/^ \{1,5\}\(-., \)\{0,1\}-\(-[a-z-]*\).*/\2/p'; }
  $ missing_from() {
  >     sed -n "/^.Sh OPTIONS/,/^.Sh COMMANDS/p; /^$1/,/^$2/p" "$page" | grep '^\.' > section
  >     while read -r option; do grep -q -e " $option " -e " $option\$" section || echo "$option"; done
  > }
  $ for command in solve check validate replay search identify inputs judges; do
  >     options_of coinshift $command
  > done | sort -u > own
  $ options_of coinshift-stress > stress; options_of coinshift-kit > kit
  $ grep -c -x -e -show -e -against -e -for -e -judge own stress kit
  own:2
  stress:2
  kit:2
  $ missing_from '.Sh SYNOPSIS' '.Sh COINSHIFT-STRESS' < own
  $ missing_from '.Sh COINSHIFT-STRESS' '.Sh COINSHIFT-KIT' < stress
  $ missing_from '.Sh COINSHIFT-KIT' '.Sh ENVIRONMENT' < kit

It names every judge.

  $ coinshift judges | sed 1d | cut -f 1 | while read -r judge; do
  >     grep -q "^\.It .*$judge" "$page" || echo "$judge"
  > done

The one command that builds coinshift without make lists every source of it.

  $ (cd "$ROOT" && ls src/main.c src/construct/*.c src/board/*.c src/program/*/*.c) | sort > sources
  $ sed 1d "$ROOT/src/install/gcc.txt" | diff - sources

The download is named by this version.

  $ version=$(coinshift --version | cut -d ' ' -f 2)
  $ cd "$ROOT"; grep -l "coinshift-$version-windows.zip" README.md src/manual/chinese.md
  README.md
  src/manual/chinese.md
