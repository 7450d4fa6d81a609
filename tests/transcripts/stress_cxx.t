# What coinshift-stress finds when C++ runs

Needs: g++

  $ . "$ROOT/tests/stress/classroom.sh"

An index outside a vector is given its line, not the library's.

  $ printf '#include <vector>\nint main() {\n    std::vector<int> moves;\n    return moves[0];\n}\n' > vector.cpp
  $ stress -j p1259 vector.cpp | sed '$d'
  n = 4 fails: crash: an index outside a vector or string, at vector.cpp:4 (there was no output)
  Keep the index from 0 to size() - 1; ...

An exception is given its line and its words.

  $ printf 'struct no_gap {};\nint main() {\n    throw no_gap();\n}\n' > throws.cpp
  $ stress -j p1259 throws.cpp | sed '$d'
  n = 4 fails: crash: the program aborts, at throws.cpp:3 (there was no output)
  The last lines of its stderr are:
      ...no_gap...

A missing return is named.

  $ sed 's/^static void solve/static int solve/; s/^        return;//' right.c |
  >     sed 's/^    move(n);/    if (n == 4) { abort(); } &/; s/abort();/goto done;/; s/solve(n - 1);/& done:;/' > no_return.cpp
  $ stress -j p1259 --timeout 1 no_return.cpp | grep -v '^ '
  n = 4 fails: ...a function ends without a return, at no_return.cpp:17...
  The function that ends on line 27 has no return: give it one, or declare it void.
  ...

An fclose after sync_with_stdio(false) is named.

  $ echo '#include <cstdio>
  > #include <iostream>
  > int main() { std::ios::sync_with_stdio(false); freopen("a.out", "w", stdout); std::cout << "oooo****--";
  >              fclose(stdout); }' > closes.cpp
  $ stress -j p1259 --output a.out --no-sanitize closes.cpp
  n = 4 fails: wrong output format line 1: the output is empty...
  ...
  The program has both sync_with_stdio and fclose(stdout): with syncing off, that fclose loses what cout has not yet written.
  repeat it with: ...
  [1]

A missing return fails without the sanitizers' libraries too, though the judged program survives it.

  $ printf '#!/bin/sh\ncase $* in *" -fsanitize"*) exit 1 ;; esac\nexec g++ "$@"\n' > bare-cxx; chmod +x bare-cxx
  $ { printf '#ifdef __OPTIMIZE__\nvoid note() {}\n#else\nint note() {}\n#endif\n'; at_end 'note();'; } > survives.cpp
  $ CXX=./bare-cxx stress -j p1259 survives.cpp | sed '$d'
  n = 4 fails: crash: a function ends without a return, at survives.cpp:4 (the output was right)
  If the function has no value to give, declare it void.

With GCC 11, whose library reports on stdout, a bad index into a string fails too.
Needs: g++-11

  $ { echo '#include <string>'; at_end 'std::string row; row.reserve(99); row[n] = 0;'; } > reserve.cpp
  $ CXX=g++-11 stress -j p1259 reserve.cpp | head -n 1
  n = 4 fails: crash: an index outside a vector or string, at reserve.cpp:42 (the output was right)

Of a local that hides a global, nothing more is claimed, since no other function need use the global.

  $ printf '%s\n' '#include <cstdio>' 'int size;' 'int main() {' '    int size = 8;' '    printf("%d", size);' '}' > hides.cpp
  $ stress -j p1259 --no-sanitize hides.cpp | grep size
  Line 4 declares a second size, which hides the global one.
