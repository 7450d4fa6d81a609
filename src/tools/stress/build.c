#include "tools/stress/build.h"

#include "program/text/platform.h"
#include "tools/stress/call_sentences.inc"
#include "tools/stress/compilers.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILE_SECONDS = 60, MOST_SOURCE_MEGABYTES = 16 };

static bool copy_source(struct build *build, struct message *why) {
    const char *source = build->source.text;
    size_t length;
    if (size_of_file(source) > MOST_SOURCE_MEGABYTES * MEGABYTE) {
        *why = SAY(SOURCE_IS_TOO_LARGE, quote_path(source).text, MOST_SOURCE_MEGABYTES);
        return false;
    }
    char *bytes = kind_of_path(source) == PATH_IS_FILE ? load_file(source, &length) : NULL;
    if (!bytes) {
        *why = SAY(CANNOT_READ_SOURCE, quote_path(source).text);
        return false;
    }
    const struct span text = without_bom((struct span){bytes, length});
    const struct span suffix = span_before(span_of(build->language->suffixes), " ");
    const bool read = find_traits(&build->traits, text, build->language, build->terms);
    snprintf(build->copy, sizeof build->copy, "%s%.*s",
             build->traits.public_class[0] ? build->traits.public_class : "submitted",
             (int)suffix.length, suffix.text);
    const bool copied = read && make_folder(build->folder.text) &&
                        write_file(path_in(build->folder.text, build->copy).text, text);
    if (!copied)
        *why = say_unwritten(build->folder.text);
    free(bytes);
    return copied;
}

static const char *user_flags(const struct build *build) {
    const char *variable = build->language->flags_variable;
    const char *flags = variable ? getenv(variable) : NULL;
    return flags ? flags : "";
}

/* NULL if the language has none, or if the user has chosen one. */
static const struct dialect *usual_dialect(const struct build *build) {
    const struct online_judge *judge = build->terms->settings->judge;
    const struct dialect *dialects = build->language->dialects;
    char wanted[16];
    for (size_t i = 0; i <= build->compiler.count; i++)
        if (strstr(i < build->compiler.count ? build->compiler.items[i] : user_flags(build),
                   "-std="))
            return NULL;
    snprintf(wanted, sizeof wanted, "C++%d", judge ? judge->cxx_standard : 0);
    for (const struct dialect *dialect = dialects; dialect && dialect->name; dialect++)
        if (strcmp(dialect->name, wanted) == 0)
            return dialect;
    return dialects;
}

bool begin_build(struct build *build, const struct terms *terms, const char *source,
                 const char *folder, bool sees_neighbours, struct message *why) {
    *build = (struct build){.terms = terms,
                            .language = language_of(source),
                            .source = path_of(source),
                            .folder = path_of(folder),
                            .wants_checks = terms->sanitize};
    /* The dot keeps the word from ending in a backslash, as some names do in GBK, which an old GCC
     * takes for an escape. */
    build->beside =
        sees_neighbours ? path_in(absolute_path(folder_of(source).text).text, ".") : build->folder;
    if (!find_compiler(build->language, &build->compiler)) {
        *why = say_no_compiler(build->language);
        return false;
    }
    build->usual = build->dialect = usual_dialect(build);
    return copy_source(build, why);
}

static bool is_named(const char *word, const char *name) {
    return name && strcmp(word, name) == 0;
}

/* With --input or --output it runs in another folder, and must still find the files it names. */
bool adopt_command(struct build *build, const struct terms *terms, const struct strings *words,
                   const char *folder, struct message *why) {
    *build = (struct build){.terms = terms, .folder = path_of(folder), .over = true};
    bool adopted = make_folder(folder);
    for (size_t i = 0; adopted && i < words->count; i++) {
        const char *word = words->items[i];
        const bool moves = uses_files(terms) && kind_of_path(word) == PATH_IS_FILE &&
                           !is_named(word, terms->input_name) &&
                           !is_named(word, terms->output_name);
        adopted = add_string(&build->judged, moves ? absolute_path(word).text : word);
    }
    if (!adopted)
        *why = say_unwritten(folder);
    return adopted;
}

static struct path last_line_of(const struct job *job) {
    struct path buffer, last = path_of("");
    struct span text = read_tail(output_of(job).text, buffer.text, sizeof buffer.text);
    for (struct span line; take_line(&text, &line);)
        snprintf(last.text, sizeof last.text, "%.*s", (int)line.length, line.text);
    return last;
}

static struct path write_handler(const struct build *build) {
    char name[sizeof build->copy + 8];
    snprintf(name, sizeof name, "handler%s", strrchr(build->copy, '.'));
    const struct path path = path_in(build->folder.text, name);
    write_file(path.text, span_of(bounds_handler));
    return path;
}

/* What a name in braces stands for. `compiled` is NULL until the compile is over. */
static struct path value_for(struct span name, const struct build *build,
                             const struct job *compiled) {
    const struct source_language *language = build->language;
    if (starts_with(name, "{source}"))
        return path_in(build->folder.text, build->copy);
    if (starts_with(name, "{program}"))
        return path_in(build->folder.text, build->check ? "checked.exe" : "judged.exe");
    if (starts_with(name, "{beside}"))
        return build->beside;
    if (starts_with(name, "{tools}"))
        return folder_of(build->compiler.items[0]);
    if (starts_with(name, "{class}"))
        return path_of(build->traits.main_class);
    if (starts_with(name, "{script}"))
        return path_of(compiled ? language->run_script : language->compile_script);
    if (starts_with(name, "{handler}"))
        return write_handler(build);
    return compiled && starts_with(name, "{printed}") ? last_line_of(compiled) : build->folder;
}

static bool add_filled(struct strings *words, const char *pattern, const struct build *build,
                       const struct job *compiled) {
    struct strings blanks = {0};
    bool added = add_words(&blanks, pattern ? pattern : "");
    for (size_t i = 0; added && i < blanks.count; i++) {
        const char *word = blanks.items[i], *name = strchr(word, '{');
        char filled[2 * sizeof(struct path)];
        if (name)
            snprintf(filled, sizeof filled, "%.*s%s%s", (int)(name - word), word,
                     value_for(span_of(name), build, compiled).text, strchr(name, '}') + 1);
        added = add_string(words, name ? filled : word);
    }
    free_strings(&blanks);
    return added;
}

/* Students put "#ifndef ONLINE_JUDGE" round a freopen that is only for their own computer. On
 * Windows, a program must carry its libraries and the size of its stack. */
static bool spell_compile(struct build *build) {
    const struct source_language *language = build->language;
    const bool as_judge = language->is_c_family && !uses_files(build->terms);
    const bool for_windows = language->is_c_family && on_windows;
    struct strings *words = &build->command;
    bool added = true;
    free_strings(words);
    for (size_t i = 0; added && i < build->compiler.count; i++)
        added = add_string(words, build->compiler.items[i]);
    return added && add_words(words, build->dialect ? build->dialect->flags : "") &&
           add_words(words, as_judge ? "-DONLINE_JUDGE" : "") &&
           add_words(words, for_windows ? "-static -Wl,--stack=268435456" : "") &&
           add_filled(words, language->optimise, build, NULL) &&
           add_filled(words, language->compile, build, NULL) &&
           add_words(words, user_flags(build)) &&
           add_filled(words, build->check ? *build->check : NULL, build, NULL);
}

/* A compiler that takes the user's flags runs in the user's folder, since they may name files. */
bool next_compile(struct build *build, struct job *job) {
    char name[32];
    if (build->over || !spell_compile(build))
        return false;
    snprintf(name, sizeof name, "compile-%d", ++build->compiles);
    *job = (struct job){.words = build->command.items,
                        .stem = path_in(build->folder.text, name),
                        .folder = build->language->flags_variable ? path_of(".") : build->folder,
                        .is_compiler = true,
                        .seconds = COMPILE_SECONDS,
                        .most_output = 4 * MEGABYTE,
                        .most_memory = 1024 * MEGABYTE};
    return true;
}

/* Moves to another dialect, unless none is left or the error is one that none could mend. */
static bool try_another_dialect(struct build *build, const struct job *job) {
    char buffer[1 << 14];
    long long line;
    const struct span error = first_compile_error(
        read_head(output_of(job).text, buffer, sizeof buffer), build->copy, &line);
    if (build->compiles == 1)
        build->refusal = *job;
    if (build->compiles == 1 || line > build->furthest_line) {
        build->furthest = *job;
        build->furthest_line = line;
    }
    if (!build->usual || job->state != ENDED || lacks_header(error) || is_out_of_memory(error) ||
        holds(error, "to `main'") || holds(error, "to `WinMain"))
        return false;
    /* After the usual dialect come all the others, in the order of the table. */
    build->dialect =
        build->dialect == build->usual ? build->language->dialects : build->dialect + 1;
    if (build->dialect == build->usual)
        build->dialect++;
    return build->dialect->name != NULL;
}

bool uses_sanitizers(const struct build *build) {
    return build->check && *build->check && strstr(*build->check, "address");
}

void take_compile(struct build *build, const struct job *job) {
    const struct source_language *language = build->language;
    if (build->check && succeeded(job)) {
        add_filled(&build->checked, language->run, build, job);
        build->over = true;
    } else if (build->check) {
        build->over = job->state != ENDED || !*++build->check;
    } else if (succeeded(job)) {
        add_filled(&build->judged, language->run, build, job);
        /* GCC for Windows has no sanitizer libraries, and is slow to find that out. */
        build->check = build->wants_checks ? language->checks : NULL;
        while (on_windows && uses_sanitizers(build))
            build->check++;
        build->over = !build->check;
    } else {
        build->over = !try_another_dialect(build, job);
        if (build->over)
            build->refusal = build->furthest;
    }
}

void free_build(struct build *build) {
    free_strings(&build->judged);
    free_strings(&build->checked);
    free_strings(&build->compiler);
    free_strings(&build->command);
}

struct message show_line(const struct build *build, struct span line) {
    if (!build->language)
        return printable(line);
    const struct path copy = path_in(build->folder.text, build->copy);
    struct span rest = line;
    const char *name = holds(line, copy.text) ? copy.text : build->copy;
    if (!skip_past(&rest, name))
        return printable(line);
    const struct span before = {line.text, line.length - rest.length - strlen(name)};
    return join(printable(before).text, printable(span_of(base_name(build->source.text))).text,
                printable(rest).text);
}
