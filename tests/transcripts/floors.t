# A folder includes only from the folders below it

The tables of src/README.md list the folders of program/, tools/ and tools/stress/ from the top down. This
prints each folder that its table lacks, and each include that points up.

  $ upwards() {
  >     sed -n "\\,^| folder of .$1. ,,/^\$/s,^| .\([a-z]*\)/.*,\1,p" "$ROOT/src/README.md" > order
  >     ls -d "$2$1"*/ | xargs -n 1 basename | grep -v -x -F -f order
  >     (cd "$2$1" && grep -r -o "#include \"$1[a-z]*/" */) | tr '/:"' '   ' |
  >         awk 'NR == FNR { floor[$1] = NR; next } floor[$NF] < floor[$1] { print $1 "/" $2, $NF }' order -
  > }
  $ ln -s "$ROOT/src" src; upwards program/ src/; upwards tools/ src/; upwards tools/stress/ src/
  $ mkdir copy; cp -R src/program copy; echo '#include "program/cli/command.h"' >> copy/program/text/text.c
  $ upwards program/ copy/
  text/text.c cli
  $ cp -R src/tools copy; echo '#include "tools/system/system.h"' >> copy/tools/text/strings.c; upwards tools/ copy/
  text/strings.c system

The library includes nothing of the program, and the program nothing of the tools.

  $ grep -r -l -e '"program/' -e '"tools/' src/construct src/board; grep -r -l '"tools/' src/program
  [1]
