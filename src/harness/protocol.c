#include "harness/protocol.h"

#include "check/check.h"

#include <errno.h>
#include <string.h>

/* By outcome. Several harnesses read the verdict from the prefix, not from the exit status. */
static const char *const verdict_prefixes[] = {"ok ", "wrong answer ", "wrong output format ",
                                               "FAIL "};
static const char *const xml_outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};

static int tell_stderr(const harness_call *call, const coinshift_verdict *verdict) {
    (void)call;
    fprintf(stderr, "%s%s\n", verdict_prefixes[verdict->outcome], verdict->message.text);
    return (int)verdict->outcome;
}

static int tell_write_failed(const char *path) {
    const char *reason = strerror(errno);
    const coinshift_quoted name = coinshift_quote_path(path, true);
    coinshift_message why = {""};
    coinshift_say(&why, "%s: %s", name.text, reason);
    const coinshift_verdict verdict = coinshift_jury_fault("cannot write ", why.text);
    return tell_stderr(NULL, &verdict);
}

static bool close_written(FILE *file, bool written) {
    return file && fclose(file) == 0 && written;
}

static bool write_line(const char *path, const char *prefix, const char *text) {
    FILE *file = fopen(path, "wb");
    return close_written(file, file && fprintf(file, "%s%s\n", prefix, text) >= 0);
}

static bool write_xml(const char *path, const coinshift_verdict *verdict) {
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    FILE *file = fopen(path, "wb");
    bool written =
        file &&
        fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                xml_outcomes[verdict->outcome]) >= 0;
    for (const char *at = verdict->message.text; written && *at; at++) {
        const char *escaped = strchr(special, *at);
        written = (escaped ? fputs(entities[escaped - special], file) : fputc(*at, file)) != EOF;
    }
    return close_written(file, written && fputs("</result>\n", file) != EOF);
}

static bool has_content(const char *path) {
    FILE *file = fopen(path, "rb");
    const bool has_any = file && fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0;
    if (file)
        fclose(file);
    return has_any;
}

static int deliver_testlib(const harness_call *call, const coinshift_verdict *verdict) {
    const char *report = call->arguments[ROLE_REPORT];
    const bool xml = call->arguments[ROLE_XML_FLAG] != NULL;
    if (!report)
        return tell_stderr(call, verdict);
    if (call->may_have_slipped && !xml && has_content(report)) {
        coinshift_verdict noted = *verdict;
        coinshift_say(&noted.message, "; REPORT is not overwritten, in case it was meant as ANS");
        return tell_stderr(call, &noted);
    }
    if (!(xml ? write_xml(report, verdict) : write_line(report, "", verdict->message.text)))
        return tell_write_failed(report);
    return tell_stderr(call, verdict);
}

static int deliver_kattis(const harness_call *call, const coinshift_verdict *verdict) {
    static const char *const names[] = {"judgemessage.txt", "teammessage.txt"};
    const char *folder = call->arguments[ROLE_FEEDBACK];
    const bool failed = verdict->outcome == COINSHIFT_JURY_FAULT;
    /* The jury's own faults are not for the contestant to read. */
    for (int i = 0; folder && i < (failed ? 1 : 2); i++) {
        char path[FILENAME_MAX + 1]; /* one too long to open, if it has to be cut */
        snprintf(path, sizeof path, "%s/%s", *folder ? folder : ".", names[i]);
        if (!write_line(path, verdict_prefixes[verdict->outcome], verdict->message.text))
            return failed ? tell_stderr(call, verdict) : tell_write_failed(path);
    }
    if (failed)
        return tell_stderr(call, verdict);
    return verdict->outcome == COINSHIFT_ACCEPTED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

static int deliver_lemon(const harness_call *call, const coinshift_verdict *verdict) {
    const char *report = call->arguments[ROLE_REPORT];
    const char *score_file = call->arguments[ROLE_SCORE_FILE];
    const bool accepted = verdict->outcome == COINSHIFT_ACCEPTED;
    const bool reported =
        report && write_line(report, verdict_prefixes[verdict->outcome], verdict->message.text);
    if (verdict->outcome == COINSHIFT_JURY_FAULT)
        return tell_stderr(call, verdict);
    if (!reported)
        return tell_write_failed(report);
    if (!write_line(score_file, "", accepted ? call->arguments[ROLE_FULL_SCORE] : "0"))
        return tell_write_failed(score_file);
    return 0;
}

static int deliver_cms(const harness_call *call, const coinshift_verdict *verdict) {
    if (verdict->outcome == COINSHIFT_JURY_FAULT)
        return tell_stderr(call, verdict);
    if (fputs(verdict->outcome == COINSHIFT_ACCEPTED ? "1.0\n" : "0.0\n", stdout) == EOF ||
        fflush(stdout) != 0)
        return tell_write_failed("stdout");
    tell_stderr(call, verdict);
    return 0;
}

const harness_protocol harness_protocols[] = {
    {"testlib",
     "IN OUT [ANS [REPORT [-appes]]]",
     {ROLE_IN, ROLE_OUT, ROLE_ANS, ROLE_REPORT, ROLE_XML_FLAG},
     2,
     false,
     deliver_testlib},
    {"kattis",
     "IN ANS FEEDBACK_DIR [FLAG...] < OUT",
     {ROLE_IN, ROLE_ANS, ROLE_FEEDBACK},
     3,
     true,
     deliver_kattis},
    {"hustoj", "IN ANS OUT", {ROLE_IN, ROLE_ANS, ROLE_OUT}, 3, false, tell_stderr},
    {"lemon",
     "IN OUT ANS FULL_SCORE SCORE_FILE MESSAGE_FILE",
     {ROLE_IN, ROLE_OUT, ROLE_ANS, ROLE_FULL_SCORE, ROLE_SCORE_FILE, ROLE_REPORT},
     6,
     false,
     deliver_lemon},
    {"cms", "IN ANS OUT", {ROLE_IN, ROLE_ANS, ROLE_OUT}, 3, false, deliver_cms},
    {NULL, NULL, {ROLE_NONE}, 0, false, NULL},
};
