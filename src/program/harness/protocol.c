/* Delivers a verdict as each harness wants it. */
#include "program/files/open.h"
#include "program/files/same_file.h"
#include "program/harness/harness.h"
#include "program/text/unicode.h"

#include <errno.h>
#include <string.h>

/* By outcome. */
static const char *const xml_outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};

static int tell_verdict(const struct verdict *verdict) {
    tell(first_words_of(verdict->outcome), verdict->message);
    return (int)verdict->outcome;
}

static struct verdict write_failed(const char *path) {
    const char *reason = reason_for(errno);
    return jury_fault(SAY(CANNOT_WRITE_FILE, quote_path(path).text, reason));
}

static int tell_write_failed(const char *path) {
    const struct verdict verdict = write_failed(path);
    return tell_verdict(&verdict);
}

static bool close_written(FILE *file, bool written) {
    return file && fclose(file) == 0 && written;
}

/* Closes the file, which is NULL if it could not be opened. */
static bool write_line(FILE *file, const char *prefix, const char *text) {
    return close_written(file, file && fprintf(file, "%s%s\n", prefix, text) >= 0);
}

static bool write_verdict(FILE *file, const struct verdict *verdict) {
    return write_line(file, first_words_of(verdict->outcome), verdict->message.text);
}

/* The contestant's file is left empty, so that no earlier result stands in it. */
static int tell_jury_fault(const struct verdict *verdict, FILE *contestants_file) {
    close_written(contestants_file, true);
    return tell_verdict(verdict);
}

static bool write_xml_character(FILE *file, long code) {
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    if (code > '~')
        return fprintf(file, "&#%ld;", code) >= 0;
    const char *escaped = strchr(special, (int)code);
    return (escaped ? fputs(entities[escaped - special], file) : fputc((int)code, file)) != EOF;
}

static bool write_xml(FILE *file, const struct verdict *verdict) {
    bool written =
        file &&
        fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                xml_outcomes[verdict->outcome]) >= 0;
    for (struct span rest = span_of(verdict->message.text); written && rest.length > 0;) {
        const struct character first = first_character(rest);
        written = write_xml_character(file, first.code);
        rest = span_after(rest, first.length);
    }
    return close_written(file, written && fputs("</result>\n", file) != EOF);
}

/* Reads the first line, and returns whether it is the whole file. */
static bool read_sole_line(FILE *file, char *line, int size) {
    return fgets(line, size, file) && getc(file) == EOF;
}

/* A slip in the arguments can put any file in a report's place. A report is one line that starts
 * as a verdict does, which no input or answer is. The kit's checkers have the same rule. */
static bool is_no_report(FILE *file, void *unused) {
    char line[8 * sizeof(struct message)];
    (void)unused;
    if (!read_sole_line(file, line, sizeof line))
        return true;
    for (enum outcome outcome = ACCEPTED; outcome <= JURY_FAULT; outcome++)
        if (starts_with(span_of(line), first_words_of(outcome)))
            return false;
    return !strstr(line, "?><result outcome");
}

/* If the file is kept, the verdict gains a clause that says so. */
static bool write_report(const struct call *call, struct verdict *verdict, bool *kept) {
    const char *path = call->arguments[ROLE_REPORT];
    FILE *file = path ? open_unless_kept(path, is_no_report, NULL, kept) : NULL;
    if (*kept)
        verdict->message = also(verdict->message, SAY(REPORT_KEPT, quote_path(path).text));
    return !path || *kept ||
           (call->arguments[ROLE_XML_FLAG] ? write_xml : write_verdict)(file, verdict);
}

static int deliver_testlib(const struct call *call, const struct verdict *verdict) {
    struct verdict told = *verdict;
    return write_report(call, &told, &(bool){false})
               ? tell_verdict(&told)
               : tell_write_failed(call->arguments[ROLE_REPORT]);
}

static int deliver_kattis(const struct call *call, const struct verdict *verdict) {
    const char *for_jury = call->arguments[ROLE_REPORT];
    const char *for_team = call->arguments[ROLE_TEAM_REPORT];
    const bool reported = for_jury && write_verdict(open_file(for_jury, "wb"), verdict);
    if (verdict->outcome == JURY_FAULT)
        return tell_jury_fault(verdict, for_team ? open_file(for_team, "wb") : NULL);
    if (!reported)
        return tell_write_failed(for_jury);
    if (!write_verdict(open_file(for_team, "wb"), verdict))
        return tell_write_failed(for_team);
    return verdict->outcome == ACCEPTED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

static bool is_no_score(FILE *file, void *unused) {
    char line[64];
    (void)unused;
    return !read_sole_line(file, line, sizeof line) ||
           line[strspn(line, "0123456789.\r\n")] != '\0';
}

static int deliver_lemon(const struct call *call, const struct verdict *verdict) {
    const char *path = call->arguments[ROLE_SCORE_FILE];
    struct verdict told = *verdict;
    bool score_kept = false, report_kept = false;
    FILE *file = path ? open_unless_kept(path, is_no_score, NULL, &score_kept) : NULL;
    if (!file && told.outcome != JURY_FAULT)
        told = score_kept ? jury_fault(SAY(SCORE_KEPT, quote_path(path).text)) : write_failed(path);
    if (!write_report(call, &told, &report_kept) && told.outcome != JURY_FAULT)
        told = write_failed(call->arguments[ROLE_REPORT]);
    if (told.outcome == JURY_FAULT)
        return tell_jury_fault(&told, file);
    if (report_kept)
        tell_verdict(&told);
    const char *score = told.outcome == ACCEPTED ? call->arguments[ROLE_FULL_SCORE] : "0";
    return write_line(file, "", score) ? 0 : tell_write_failed(path);
}

/* For harnesses that know one kind of rejection, and give the status 2 another meaning. */
static int deliver_status(const struct call *call, const struct verdict *verdict) {
    (void)call;
    const int status = tell_verdict(verdict);
    return status == WRONG_FORMAT ? WRONG_ANSWER : status;
}

static int print_score(const struct verdict *verdict, const char *full, const char *none) {
    if (verdict->outcome == JURY_FAULT)
        return tell_verdict(verdict);
    if (fputs(verdict->outcome == ACCEPTED ? full : none, stdout) == EOF || fflush(stdout) != 0)
        return tell_write_failed("stdout");
    tell_verdict(verdict);
    return 0;
}

static int deliver_cms(const struct call *call, const struct verdict *verdict) {
    (void)call;
    return print_score(verdict, "1.0\n", "0.0\n");
}

static int deliver_syzoj(const struct call *call, const struct verdict *verdict) {
    (void)call;
    return print_score(verdict, "100\n", "0\n");
}

const struct protocol protocols[] = {
    {
        .name = "testlib",
        .usage = "IN OUT [ANS [REPORT [-appes]]]",
        .roles = {ROLE_IN, ROLE_OUT, ROLE_ANS, ROLE_REPORT, ROLE_XML_FLAG},
        .required = 2,
        .deliver = deliver_testlib,
    },
    {
        .name = "kattis",
        .usage = "IN ANS FEEDBACK_DIR [FLAG...] < OUT",
        .roles = {ROLE_IN, ROLE_ANS, ROLE_FEEDBACK},
        .required = 3,
        .takes_flags = true,
        .deliver = deliver_kattis,
    },
    {
        .name = "hustoj",
        .usage = "IN ANS OUT",
        .roles = {ROLE_IN, ROLE_ANS, ROLE_OUT},
        .required = 3,
        .deliver = deliver_status,
    },
    {
        .name = "lemon",
        .usage = "IN OUT ANS FULL_SCORE SCORE_FILE MESSAGE_FILE",
        .roles = {ROLE_IN, ROLE_OUT, ROLE_ANS, ROLE_FULL_SCORE, ROLE_SCORE_FILE, ROLE_REPORT},
        .required = 6,
        .deliver = deliver_lemon,
    },
    {
        .name = "cms",
        .usage = "IN ANS OUT",
        .roles = {ROLE_IN, ROLE_ANS, ROLE_OUT},
        .required = 3,
        .deliver = deliver_cms,
    },
    {
        .name = "qduoj",
        .usage = "IN OUT",
        .roles = {ROLE_IN, ROLE_OUT},
        .required = 2,
        .deliver = deliver_status,
    },
    {
        .name = "syzoj",
        .usage = "(./input ./user_out ./answer)",
        .defaults = {[ROLE_IN] = "input", [ROLE_OUT] = "user_out", [ROLE_ANS] = "answer"},
        .deliver = deliver_syzoj,
    },
    {0},
};
