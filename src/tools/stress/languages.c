#include "tools/stress/languages.h"

#include "tools/stress/call_sentences.inc"
#include "tools/system/system.h"

#include <string.h>

const char bounds_handler[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "struct place { const char *file; unsigned line; };\n"
    "#ifdef __cplusplus\n"
    "extern \"C\"\n"
    "#endif\n"
    "void __ubsan_handle_out_of_bounds(void *data, void *index) {\n"
    "    const struct place *place = (const struct place *)data;\n"
    "    fprintf(stderr, \"\\n%s:%u: runtime error: index %d out of bounds\\n\",\n"
    "            place->file, place->line, (int)(size_t)index);\n"
    "    exit(1);\n"
    "}\n";

/* An optimiser may remove the very access that is the bug, so -O1 is only for a source that does
 * not link without it. -Wp hands an option to the compiler proper, so that no library is linked for
 * it. */
static const char *const c_checks[] = {
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=bounds -D_GLIBCXX_ASSERTIONS",
    "-O1 -g -fsanitize=address,bounds -fno-sanitize-recover=bounds -D_GLIBCXX_ASSERTIONS",
    "-O0 -Wp,-fsanitize=bounds -D_GLIBCXX_DEBUG {handler}", "-O0 -D_GLIBCXX_DEBUG", NULL};

static const struct source_language languages[] = {
    {.name = "C",
     .suffixes = ".c",
     .comment = "//",
     .comment_start = "/*",
     .comment_end = "*/",
     .variable = "CC",
     .flags_variable = "CFLAGS",
     .compilers = "gcc cc clang",
     .how_to_install = GET_GCC,
     /* Where it is not inlined, a plain "inline" function links only under the older rule. */
     .compile = "-w -fgnu89-inline -idirafter {beside} -o {program} {source} -lm",
     .optimise = "-O2",
     .checks = c_checks,
     .dialects =
         (const struct dialect[]){
             {"C11", "-std=gnu11"}, {"C23", "-std=gnu2x"}, {"C89", "-std=gnu89"}, {0}},
     .is_c_family = true,
     .run = "{program}",
     .read_error = read_sanitizer_error},

    {.name = "C++",
     .suffixes = ".cpp .cc .cxx .C",
     .comment = "//",
     .comment_start = "/*",
     .comment_end = "*/",
     .variable = "CXX",
     .flags_variable = "CXXFLAGS",
     .compilers = "g++ c++ clang++",
     .how_to_install = GET_GCC,
     .compile = "-w -idirafter {beside} -o {program} {source}",
     .optimise = "-O2",
     .checks = c_checks,
     /* C++98 is left out: many judges have dropped it, so a source that needs it is best mended. */
     .dialects = (const struct dialect[]){{"C++14", "-std=gnu++14"},
                                          {"C++17", "-std=gnu++17"},
                                          {"C++20", "-std=gnu++2a"},
                                          {"C++23", "-std=gnu++2b"},
                                          {"C++11", "-std=gnu++11"},
                                          {0}},
     .is_c_family = true,
     .run = "{program}",
     .read_error = read_sanitizer_error},

    {.name = "Python",
     .suffixes = ".py",
     .comment = "#",
     .variable = "PYTHON",
     .compilers = "python3 python",
     .windows_compilers = "py python python3",
     .how_to_install = GET_PYTHON,
     /* Asking for the real interpreter avoids a version manager's slow wrapper on every run. */
     .compile = "-I -W ignore -c {script} {source}",
     .compile_script = "import importlib.util, sys; code = open(sys.argv[1], 'rb').read(); "
                       "compile(code, sys.argv[1], 'exec'); importlib.util.decode_source(code); "
                       "print(sys.executable)",
     /* The source's folder is searched last, so that a queue.py there cannot hide Python's own. */
     .run = "{printed} -B -X utf8 -c {script} {source} {beside}",
     .run_script = "import sys; sys.path.append(sys.argv.pop()); "
                   "__file__ = sys.argv[0] = sys.argv.pop(); del sys; "
                   "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
     .read_error = read_python_error},

    {.name = "Pascal",
     .suffixes = ".pas .pp",
     .comment = "//",
     .comment_start = "{",
     .comment_end = "}",
     .variable = "FPC",
     .compilers = "fpc",
     .how_to_install = GET_PASCAL,
     .compile = "-l- -v0 -ve -o{program} {source}",
     .optimise = "-O2",
     .checks = (const char *const[]){"-O- -Cr -gl", NULL},
     .dialects = (const struct dialect[]){{"Free Pascal", "-Sgic"},
                                          {"Object Pascal", "-Mobjfpc -Sgic"},
                                          {0}},
     .run = "{program}",
     .read_error = read_pascal_error},

    {.name = "Java",
     .suffixes = ".java",
     .comment = "//",
     .comment_start = "/*",
     .comment_end = "*/",
     .variable = "JAVAC",
     .compilers = "javac",
     .how_to_install = GET_JAVA,
     .compile = "-J-Xmx512m -J-XX:+UseSerialGC -J-Duser.language=en -nowarn -d . {source}",
     .dialects =
         (const struct dialect[]){{"UTF-8", "-encoding UTF-8"}, {"GBK", "-encoding GBK"}, {0}},
     /* A small first heap keeps garbage from counting as the program's memory. */
     .run = "{tools}/java -Xms16m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "
            "-cp {folder} {class}",
     .read_error = read_java_error},
};

enum { LANGUAGE_COUNT = sizeof languages / sizeof languages[0] };

/* A suffix is taken in any letter case, but .C is C++ and .c is C. */
static bool has_suffix(const struct source_language *language, const char *suffix) {
    char known[8];
    int length;
    for (const char *rest = language->suffixes; sscanf(rest, "%7s%n", known, &length) == 1;
         rest += length)
        if (strlen(known) == 2 ? strcmp(known, suffix) == 0 : same_name(known, suffix))
            return true;
    return false;
}

const struct source_language *language_of(const char *path) {
    const char *suffix = strrchr(base_name(path), '.');
    for (size_t i = 0; suffix && i < LANGUAGE_COUNT; i++)
        if (has_suffix(&languages[i], suffix))
            return &languages[i];
    return NULL;
}

struct message known_suffixes(void) {
    struct message list = nothing();
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        add_name(&list, languages[i].suffixes);
    return list;
}
