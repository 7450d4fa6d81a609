/* The Makefile as a user meets it: from the tarball to installed programs, in awkward paths. */
#include "support/shell.h"

#define MAKE "make -s -C 'a b'/* CFLAGS=-O0 "

static int unpack_the_tarball(void **state) {
    EXPECT({"make -s -C \"$ROOT\" dist BUILD=build/dist-test && mkdir 'a b' &&"
            "tar -xzf \"$ROOT\"/build/dist-test/*.tar.gz -C 'a b' && rm -r "
            "\"$ROOT/build/dist-test\" &&"
            "[ \"$(ls 'a b')\" = \"$(coinshift --version | tr ' ' -)\" ]",
            0, "", ""});
    return 0;
}

static void it_installs_under_destdir(void **state) {
    EXPECT({MAKE "install DESTDIR=\"$PWD/stage\" PREFIX=/usr", 0, "", ""},
           {"cd stage/usr && find . -type f | sort && head -n 1 lib/pkgconfig/*", 0,
            "./bin/coinshift\n./bin/coinshift-kit\n./bin/coinshift-stress\n./include/coinshift/"
            "board.h\n"
            "./include/coinshift/solution.h\n./include/coinshift/version.h\n./lib/libcoinshift.a\n"
            "./lib/pkgconfig/coinshift.pc\n./share/doc/coinshift/kit.md\n./share/man/man1/"
            "coinshift.1\nprefix=/usr\n",
            ""});
}

static void an_awkward_prefix_installs_runs_and_uninstalls(void **state) {
    require_programs("pkg-config timeout");
    EXPECT(
        {MAKE "install PREFIX=\"$PWD/my \\\"C#\\\" isn't\" && mv 'a b' gone", 0, "", ""},
        {"my*/bin/coinshift-stress -j p5918 --to 4 -- \"$PWD\"/my*/bin/coinshift | cut -c 1-2", 0,
         "ok\n", ""},
        {"my*/bin/coinshift-kit -j p1259 --to 5 problem && cc problem/solution.c", 0, NULL, NULL},
        {"printf '#include <coinshift/board.h>\\nint main(void) { return "
         "!coinshift_variant_named(\"tait\"); }' > use.c\n"
         "eval \"cc use.c $(PKG_CONFIG_PATH=$(echo my*/lib/pkgconfig) pkg-config "
         "--cflags --libs coinshift)\" && ./a.out",
         0, "", ""},
        {"mv gone 'a b' && " MAKE "uninstall PREFIX=\"$(echo \"$PWD\"/my*)\" && find my* -type f",
         0, "", ""});
}

static void a_tilde_in_the_prefix_is_the_home_folder(void **state) {
    EXPECT({"HOME=$PWD/home " MAKE "install 'PREFIX=~/.local' && [ -x home/.local/bin/coinshift ]",
            0, "", ""},
           {MAKE "install 'PREFIX=~root' 2>&1 | grep -c 'without the tilde'", 0, "1\n", ""},
           {"find . -name '~*'", 0, "", ""});
}

static void make_packages_keeps_the_users_files(void **state) {
    require_programs("zip");
    EXPECT({"cd 'a b'/* && oj=build/packages/p1259/oj && mkdir -p $oj && echo mine > $oj/mine.c &&"
            "make -s packages CFLAGS=-O0 && cat $oj/mine.c && cd $oj/.. && cmp kattis.zip "
            "p1259.zip && ls *.zip",
            0, "mine\nhydro.zip\nkattis.zip\nluogu.zip\np1259.zip\n", ""});
}

static void make_clean_removes_only_a_build_folder_of_ours(void **state) {
    EXPECT(
        {"cd 'a b'/* && mkdir my && echo mine > my/notes", 0, "", ""},
        {MAKE "clean BUILD='my build'", 2, "", "BUILD must be one path"},
        {MAKE "clean BUILD='m*'", 2, "", "BUILD must be one path"},
        {MAKE "clean BUILD=", 2, "", "BUILD must be one path"},
        {MAKE "clean BUILD=src 2>&1 | grep -c 'src is kept'", 0, "1\n", ""},
        {MAKE "dist BUILD=my && " MAKE "clean BUILD=my 2>&1 | grep -c 'my is kept'", 0, "1\n", ""},
        {MAKE "dist BUILD=new && " MAKE "clean BUILD=new && " MAKE "clean", 0, "", ""},
        {"cd 'a b'/* && cat my/notes && [ -d src ] && [ ! -e new ] && [ ! -e build ]", 0, "mine\n",
         ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_installs_under_destdir),
        cmocka_unit_test(an_awkward_prefix_installs_runs_and_uninstalls),
        cmocka_unit_test(a_tilde_in_the_prefix_is_the_home_folder),
        cmocka_unit_test(make_packages_keeps_the_users_files),
        cmocka_unit_test(make_clean_removes_only_a_build_folder_of_ours),
    };
    return cmocka_run_group_tests(tests, unpack_the_tarball, NULL);
}
