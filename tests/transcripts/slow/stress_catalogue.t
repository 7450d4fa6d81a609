# A mark is the same with any slip beside the bug, and with any GCC

CATALOGUE_CXX may name another compiler, as `make test-compilers` does.
Needs: g++

  $ . "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/catalogue.sh"; export CXX="${CATALOGUE_CXX:-g++}"

Each bug has one mark, alone and joined by each slip. The checks reach the end of every program that passes.

  $ write_catalogue all '.*' '.*'; ls all | wc -l; marks_of_bugs all
  90
  division,crash,87,10
  empty,crash,25,6
  freed,crash,37,7
  heap,crash,50,8
  none,ok,100,
  short,crash,62,9
  string,crash,0,4
  unended,crash,0,4
  unset,crash,0,4
  vector,crash,0,4
  $ grep -e 'could not run' -e 'did not compile' bugs.txt
  [1]

Each bug is also named alike.

  $ sed -n 's/^ *[0-9]*  \([a-z]*\)-none: n = [0-9]* fails: crash: \([^,]*\),.*/\1: \2/p' bugs.txt
  division: a division by zero
  empty: an element is taken from an empty container
  freed: memory is used after it was given up
  heap: an access outside an array
  short: index 256 is outside its array
  string: an index outside a vector or string
  unended: an access outside an array
  unset: it is right only by luck
  vector: an index outside a vector or string

Right programs pass in the styles that students have, and programs that a judge would fail do not.

  $ mkdir styles; cp right.c styles/plain.cpp; at_top '#include <bits/stdc++.h>' 'using namespace std;' > styles/all.cpp
  $ at_top 'bool dup[9]; int dup2[9], fcntl, signal, index2, read, write;' > styles/names.cpp
  $ at_start 'volatile char big[50000000]; big[0] = 0; malloc(9); delete new int[3];' > styles/untidy.cpp
  $ at_top '#include <optional>' 'std::optional<int> newer;' > styles/newer.cpp; at_top '#include <Cstdio>' > styles/capital.cpp
  $ at_top 'int note(int n) { if (n < 6) return 0; }' | sed 's/^    solve(n);/& fflush(stdout);\n#ifndef __OPTIMIZE__\nnote(n);\n#endif/' > styles/return.cpp
  $ { printf '#include <%s>\n' csignal vector; at_end 'std::signal(SIGABRT, [](int) { exit(0); }); fflush(stdout); std::vector<int> v; v.reserve(99); v[n] = 1;'; } > styles/handler.cpp
  $ sed 's/solve(n - 1)/solve(n - 2)/' right.c > styles/rule.cpp; at_end 'return n == 9;' > styles/status.cpp; marks_of_bugs styles
  all,ok,100,
  capital,compile error,0,
  handler,crash,0,4
  names,ok,100,
  newer,ok,100,
  plain,ok,100,
  return,crash,25,6
  rule,...,12,5
  status,crash,87,9
  untidy,ok,100,
