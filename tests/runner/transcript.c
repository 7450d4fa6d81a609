#include "runner/transcript.h"

struct parser {
    struct transcript *transcript;
    struct section next;     /* what is known of the section that the next command may open */
    struct section *section; /* NULL in prose */
    char *file_needs, *file_condition;
    int line, blank_lines;
    bool has_commands, in_command, in_console_block;
};

static _Noreturn void refuse(const struct parser *parser, const char *why) {
    fprintf(stderr, "%s:%d: %s\n", parser->next.path, parser->line, why);
    exit(2);
}

/* Adds to a string on the heap, or to NULL. The separator comes between two parts. */
static void append(char **text, const char *separator, const char *part) {
    const size_t used = *text ? strlen(*text) : 0;
    const size_t room = strlen(separator) + strlen(part) + 1;
    char *longer = realloc(*text, used + room);
    if (!longer)
        abort();
    snprintf(longer + used, room, "%s%s", used ? separator : "", part);
    *text = longer;
}

static void name_next_section(struct parser *parser, const char *line, bool continues) {
    if (parser->next.name && !continues)
        parser->next.name[0] = '\0';
    append(&parser->next.name, " ", line + strspn(line, "# "));
}

static void open_section(struct parser *parser) {
    struct transcript *all = parser->transcript;
    if (!parser->next.name)
        name_next_section(parser, parser->next.path, false);
    char *second_sentence = strstr(parser->next.name, ". ");
    if (second_sentence)
        second_sentence[1] = '\0';
    if (parser->file_needs)
        append(&parser->next.needs, " ", parser->file_needs);
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): the section takes over the strings */
    if (parser->file_condition)
        append(&parser->next.condition, " && ", parser->file_condition);
    all->sections = grown(all->sections, all->count, sizeof *all->sections);
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
    parser->section = &all->sections[all->count++];
    *parser->section = parser->next;
    parser->next.name = parser->next.needs = parser->next.condition = NULL;
}

static void read_command(struct parser *parser, const char *command) {
    if (!parser->section)
        open_section(parser);
    struct section *section = parser->section;
    section->examples = grown(section->examples, section->count, sizeof *section->examples);
    struct example *example = &section->examples[section->count++];
    *example = (struct example){.line = parser->line};
    append(&example->command, "", command);
    parser->has_commands = parser->in_command = true;
}

static bool is_status(const char *line) {
    const size_t digits = line[0] == '[' ? strspn(line + 1, "0123456789") : 0;
    return digits > 0 && strcmp(line + 1 + digits, "]") == 0;
}

/* The rest of a line that starts with the sign and a space, or is the sign alone. Else NULL. */
static const char *after_sign(const char *line, char sign) {
    if (line[0] != sign || (line[1] != ' ' && line[1] != '\0'))
        return NULL;
    return line + (line[1] ? 2 : 1);
}

static void read_example_line(struct parser *parser, const char *line) {
    if (starts_with(line, "$ ")) {
        read_command(parser, line + 2);
        return;
    }
    if (!parser->section)
        refuse(parser, "this output has no command above it");
    struct example *example = &parser->section->examples[parser->section->count - 1];
    if (parser->in_command && after_sign(line, '>')) {
        append(&example->command, "\n", after_sign(line, '>'));
        return;
    }
    parser->in_command = false;
    if (example->status != 0)
        refuse(parser, "the exit status must be the last line of its example");
    for (int blank = 0; blank < parser->blank_lines; blank++)
        expect_line(&example->out, "");
    if (!parser->next.on_page && is_status(line))
        example->status = atoi(line + 1);
    else if (!parser->next.on_page && after_sign(line, '!'))
        expect_line(&example->err, after_sign(line, '!'));
    else
        expect_line(&example->out, line);
}

static void read_transcript_line(struct parser *parser, const char *line) {
    if (starts_with(line, "  ")) {
        read_example_line(parser, line + 2);
        return;
    }
    if (line[0] == ' ' || line[0] == '\t' || starts_with(line, "$ "))
        refuse(parser, "an example is indented by two spaces");
    if (starts_with(line, "Needs: "))
        append(parser->has_commands ? &parser->next.needs : &parser->file_needs, " ",
               strchr(line, ' ') + 1);
    else if (starts_with(line, "Only if: "))
        append(parser->has_commands ? &parser->next.condition : &parser->file_condition, " && ",
               strchr(line, ':') + 1);
    else
        name_next_section(parser, line, parser->blank_lines == 0);
    parser->section = NULL;
}

static void read_page_line(struct parser *parser, const char *line) {
    if (starts_with(line, "```")) {
        parser->in_console_block = strcmp(line, "```console") == 0;
    } else if (parser->in_console_block) {
        read_example_line(parser, line);
    } else if (starts_with(line, "#")) {
        name_next_section(parser, line, false);
        parser->section = NULL;
    }
}

void read_transcript(const char *path, struct transcript *transcript) {
    const char *suffix = strrchr(path, '.');
    struct parser parser = {transcript,
                            .next = {path, .on_page = suffix && !strcmp(suffix, ".md")}};
    FILE *file = fopen(path, "rb");
    if (!file)
        refuse(&parser, "the file cannot be read");
    char *text = slurp(file, NULL);
    for (char *line = text, *rest; *line; line = rest) {
        rest = line + strcspn(line, "\n");
        if (*rest)
            *rest++ = '\0';
        parser.line++;
        if (line[strspn(line, " ")] == '\0') {
            parser.blank_lines++;
            continue;
        }
        if (parser.next.on_page)
            read_page_line(&parser, line);
        else
            read_transcript_line(&parser, line);
        parser.blank_lines = 0;
    }
    if (!parser.has_commands)
        refuse(&parser, "the file has no command");
    free(text);
    free(parser.file_needs);
    free(parser.file_condition);
    free(parser.next.name);
    free(parser.next.needs);
    free(parser.next.condition);
}
