# Right programs pass without Landlock too, for an ordinary user

Needs: gcc g++ python3 fpc javac landlock setpriv unshare
Only if: sh "$ROOT/tests/stress/without_landlock.sh"

  $ sh "$ROOT/tests/stress/without_landlock.sh" slow/stress_right.t
  slow/stress_right.t: 3 passed
