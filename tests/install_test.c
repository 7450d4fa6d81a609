/* From the tarball to an installed program, in paths with a space. */
#include "support/shell.h"

static void the_tarball_installs_runs_and_uninstalls(void **state) {
    require_programs("tar pkg-config timeout");
    EXPECT({"make -s -C \"$ROOT\" dist BUILD=build/dist-test && mkdir 'a b' &&"
            "tar -xzf \"$ROOT\"/build/dist-test/*.tar.gz -C 'a b' && rm -r "
            "\"$ROOT/build/dist-test\" && ls 'a b'",
            0, "coinshift-1.0.0\n", ""},
           {"here=$PWD; cd 'a b'/* && make -s install PREFIX=\"$here/my prefix\" "
            "CFLAGS=-O0 &&"
            "make -s install DESTDIR=\"$here/stage\" PREFIX=/usr CFLAGS=-O0 && make -s clean",
            0, "", ""},
           {"cd stage/usr && find . -type f | sort && head -n 1 lib/pkgconfig/*", 0,
            "./bin/coinshift\n./bin/coinshift-stress\n./include/coinshift/board.h\n"
            "./include/coinshift/solution.h\n./include/coinshift/version.h\n./lib/libcoinshift.a\n"
            "./lib/pkgconfig/coinshift.pc\n./share/man/man1/coinshift.1\nprefix=/usr\n",
            ""},
           {"bin=\"$PWD/my prefix/bin\"; \"$bin/coinshift-stress\" -j p5918 --to 4 -- "
            "\"$bin/coinshift\"",
            0, "ok: all 2 values of n from 3 to 4 pass\n", ""},
           {"printf '#include <coinshift/board.h>\\nint main(void) { return "
            "!coinshift_variant_named(\"tait\"); }' > use.c\n"
            "eval \"cc use.c $(PKG_CONFIG_PATH=\"$PWD/my prefix/lib/pkgconfig\" pkg-config "
            "--cflags --libs coinshift)\" && ./a.out",
            0, "", ""},
           {"make -s -C 'a b'/* uninstall PREFIX=\"$PWD/my prefix\" && find 'my prefix' -type f", 0,
            "", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tarball_installs_runs_and_uninstalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
