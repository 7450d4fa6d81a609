#include "tools/stress/languages/compilers.h"

#include "tools/stress/sentences/usage.inc"

#include <string.h>

/* The IDEs for Windows that bring a GCC. None of them puts it on the PATH. */
static const struct ide {
    const char *product; /* as its installer registers it */
    const char *folder;  /* under Program Files */
} ides[] = {
    {"RedPanda-C++", "RedPanda-Cpp"},
    {"Embarcadero Dev-Cpp", "Embarcadero\\Dev-Cpp"},
    {"Dev-C++", "Dev-Cpp"},
};

static const char *const tool_folders[] = {"MinGW64\\bin", "TDM-GCC-64\\bin", "MinGW32\\bin",
                                           "llvm-mingw\\bin"};

static void find_in_ide(const char *root, const char *name, struct strings *found) {
    for (size_t i = 0; root[0] && i < COUNT_OF(tool_folders); i++)
        find_programs(path_in(path_in(root, tool_folders[i]).text, name).text, found);
}

/* A portable copy has no installer, and its folder often has a version in its name. */
static void find_at_root(const char *root, const char *name, struct strings *found) {
    static const char *const words[] = {"dev-c", "devc", "dev c", "panda", "小熊猫"};
    struct strings folders;
    list_folder(root, &folders);
    for (size_t i = 0; i < folders.count; i++)
        for (size_t k = 0; k < COUNT_OF(words); k++)
            if (has_in_any_case(span_of(folders.items[i]), words[k]))
                find_in_ide(path_in(root, folders.items[i]).text, name, found);
    free_strings(&folders);
}

static void find_in_ides(const char *name, struct strings *found) {
    static const char *const variables[] = {"ProgramFiles", "ProgramFiles(x86)", "SystemDrive"};
    struct strings roots = {0};
    for (const struct ide *ide = ides; ide < ides + COUNT_OF(ides); ide++) {
        find_in_ide(installation_folder(ide->product).text, name, found);
        for (size_t i = 0; i < COUNT_OF(variables); i++)
            find_in_ide(path_in(get_variable(variables[i]), ide->folder).text, name, found);
    }
    list_drives(&roots);
    for (size_t i = 0; i < roots.count; i++)
        find_at_root(roots.items[i], name, found);
    free_strings(&roots);
}

/* Some builds of GCC for Windows cannot work from a folder whose path has a space or Chinese,
 * so the folder is given by its short name. */
static void add_compilers_named(const char *name, struct strings *programs) {
    struct strings found = {0};
    find_programs(name, &found);
    if (on_windows)
        find_in_ides(name, &found);
    for (size_t i = 0; i < found.count; i++) {
        const struct path folder = short_path(absolute_path(folder_of(found.items[i]).text).text);
        const struct path program = path_in(folder.text, base_name(found.items[i]));
        if (!has_string(programs, program.text))
            add_string(programs, program.text);
    }
    free_strings(&found);
}

/* A variable such as CXX holds one command, as in "g++ -m32". Without it, each word of the
 * language's row is a compiler to look for, as in "g++ c++ clang++". */
void find_compilers(const struct source_language *language, struct strings *programs,
                    struct strings *arguments) {
    const struct path named = path_of(get_variable(language->variable));
    struct strings words = {0};
    if (there_is(find_program(named.text))) /* a path with spaces needs no quotes */
        add_string(&words, named.text);
    else if (there_is(named))
        add_words(&words, named.text);
    else
        add_words(&words, on_windows && language->windows_compilers ? language->windows_compilers
                                                                    : language->compilers);
    for (size_t i = 0; i < words.count; i++) {
        if (i > 0 && there_is(named))
            add_string(arguments, words.items[i]);
        else
            add_compilers_named(words.items[i], programs);
    }
    free_strings(&words);
}

struct message say_no_compiler(const struct source_language *language) {
    const char *named = get_variable(language->variable);
    if (named[0])
        return SAY(NAMED_COMPILER_IS_MISSING, quote_path(named).text, language->variable);
    return SAY(COMPILER_IS_MISSING, printable(span_before(span_of(language->compilers), " ")).text,
               language->name, wording(language->how_to_install), language->variable);
}
