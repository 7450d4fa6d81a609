# Without Landlock, namespaces give an ordinary user the same confinement

Needs: gcc g++ python3 fpc landlock setpriv unshare
Only if: sh "$ROOT/tests/stress/without_landlock.sh"

The tests of confinement pass there too. Only Landlock can keep a program from sending signals.

  $ sh "$ROOT/tests/stress/without_landlock.sh" stress_reading.t stress_writing.t stress_setups.t stress_isolation.t
  stress_reading.t: ... passed
  stress_writing.t: ... passed
  stress_setups.t: ... passed
  stress_isolation.t: ... passed

A disk that is mounted within a readable folder is read-only too.
Only if: unshare --map-root-user --mount true

  $ . "$ROOT/tests/stress/classroom.sh"; mkdir -p libraries/disk
  $ at_start "if (!fopen(\"$PWD/libraries/disk/notes\", \"r\") || !remove(\"$PWD/libraries/disk/notes\")) return 1;" > deep.c
  $ LD_LIBRARY_PATH=$PWD/libraries unshare --map-root-user --mount sh -c 'mount -t tmpfs -o nosuid,noatime disk libraries/disk
  >     : > libraries/disk/notes; landlock --without coinshift-stress -j p1259 --to 4 --no-sanitize deep.c 2> /dev/null; ls libraries/disk'
  ok: all 1 values of n from 4 to 4 pass
  notes

A program has no privileges with which to leave its view, even if the user is root.
Only if: unshare --map-root-user --mount true

  $ at_start 'int chroot(const char *); if (chroot(".") == 0) return 1;' > climbs.c
  $ unshare --map-root-user landlock --without coinshift-stress -j p1259 --to 4 --no-sanitize climbs.c 2> /dev/null
  ok: all 1 values of n from 4 to 4 pass
