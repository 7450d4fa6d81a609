#include "harness/checker.h"

#include "check/check.h"
#include "harness/protocol.h"
#include "text/name.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_one_of(const char *text, const char *one, const char *other) {
    return strcmp(text, one) == 0 || strcmp(text, other) == 0;
}

static bool well_formed(const harness_call *call) {
    const char *flag = call->arguments[ROLE_XML_FLAG];
    const char *score = call->arguments[ROLE_FULL_SCORE];
    return (!flag || is_one_of(flag, "-appes", "-APPES")) &&
           (!score || (*score && score[strspn(score, "0123456789.")] == '\0'));
}

/* Gives each argument its role. Returns false if they do not fit the protocol. */
static bool assign_roles(const harness_protocol *protocol, bool has_n, int count,
                         char *const *arguments, harness_call *call) {
    int given = has_n;
    for (int i = 0; i < count; i++) {
        if (is_one_of(arguments[i], "--testset", "--group") && i + 1 < count)
            i++; /* Polygon passes these */
        else if (protocol->roles[given] != ROLE_NONE)
            call->arguments[protocol->roles[given++]] = arguments[i];
        else if (!protocol->takes_flags)
            return false;
    }
    if (!call->arguments[ROLE_OUT])
        call->arguments[ROLE_OUT] = "-";
    const bool lacks_only_out = has_n && given == 1 && protocol->required == 2;
    return (given >= protocol->required || lacks_only_out) && well_formed(call);
}

typedef struct {
    FILE *file;
    coinshift_message error; /* why it could not be opened, or "" */
} opened_file;

static opened_file open_argument(const char *path) {
    opened_file opened = {NULL, {""}};
    if (path)
        opened.file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (path && !opened.file) {
        const char *reason = strerror(errno);
        const coinshift_quoted name = coinshift_quote_path(path, true);
        coinshift_say(&opened.error, "cannot open %s: %s", name.text, reason);
    }
    return opened;
}

static coinshift_source source_of(const opened_file *opened) {
    return opened->file ? coinshift_source_of_file(opened->file) : coinshift_source_of_bytes("", 0);
}

static coinshift_verdict judge_output(const checker_setup *setup, const coinshift_cases *cases,
                                      const opened_file *out, const opened_file *ans) {
    if (ans->error.text[0])
        return coinshift_jury_fault("ANS: ", ans->error.text);
    coinshift_verdict verdict =
        coinshift_check(&setup->rules, setup->exact, cases, source_of(out), source_of(ans));
    if (!out->file && verdict.outcome != COINSHIFT_JURY_FAULT) {
        verdict.outcome = COINSHIFT_WRONG_FORMAT;
        verdict.message.text[0] = '\0';
        coinshift_say(&verdict.message, "the output is missing: %s", out->error.text);
    }
    return verdict;
}

static coinshift_verdict judge_files(const checker_setup *setup, const opened_file *in,
                                     const opened_file *out, const opened_file *ans) {
    if (setup->error.text[0])
        return coinshift_jury_fault(setup->error.text, "");
    if ((in->file == stdin) + (out->file == stdin) + (ans->file == stdin) > 1)
        return coinshift_jury_fault("only one of IN, OUT and ANS can be stdin", "");
    if (in->error.text[0])
        return coinshift_jury_fault("IN: ", in->error.text);

    const coinshift_admission admission = coinshift_check_admission(&setup->rules);
    coinshift_message why = {""};
    if (setup->n) {
        long long n;
        const coinshift_cases one_case = {&n, 1, 1};
        return coinshift_parse_case(setup->n, admission, &n, &why) == COINSHIFT_OK
                   ? judge_output(setup, &one_case, out, ans)
                   : coinshift_jury_fault("-n: ", why.text);
    }
    coinshift_input input = coinshift_input_of(source_of(in), admission);
    coinshift_cases cases = {NULL, 0, 0};
    const coinshift_verdict verdict = coinshift_read_cases(&input, &cases, &why) == COINSHIFT_OK
                                          ? judge_output(setup, &cases, out, ans)
                                          : coinshift_jury_fault("IN: ", why.text);
    free(cases.values);
    return verdict;
}

static coinshift_verdict judge_call(const checker_setup *setup, harness_call *call) {
    const opened_file files[] = {open_argument(call->arguments[ROLE_IN]),
                                 open_argument(call->arguments[ROLE_OUT]),
                                 open_argument(call->arguments[ROLE_ANS])};
    const coinshift_verdict verdict = judge_files(setup, &files[0], &files[1], &files[2]);
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        /* A stray word takes a file's place, and pushes the others along. */
        call->may_have_slipped = call->may_have_slipped || files[i].error.text[0];
        if (files[i].file && files[i].file != stdin)
            fclose(files[i].file);
    }
    return verdict;
}

static coinshift_verdict unknown_protocol(const char *name) {
    const coinshift_quoted found = coinshift_quote(name, strlen(name));
    coinshift_message why = {""};
    coinshift_say(&why, "%s; the valid names are:", found.text);
    for (const harness_protocol *protocol = harness_protocols; protocol->name; protocol++)
        coinshift_say(&why, " %s", protocol->name);
    return coinshift_jury_fault("unknown protocol ", why.text);
}

int run_checker(const checker_setup *setup, int count, char *const *arguments) {
    const harness_call no_files = {{NULL}, false};
    const harness_protocol *protocol = harness_protocols;
    while (protocol->name && !coinshift_same_name(protocol->name, setup->protocol))
        protocol++;
    if (!protocol->name) {
        const coinshift_verdict verdict = unknown_protocol(setup->protocol);
        return harness_protocols[0].deliver(&no_files, &verdict);
    }

    harness_call call = {{NULL}, setup->n != NULL};
    if (!assign_roles(protocol, setup->n != NULL, count, arguments, &call)) {
        const coinshift_verdict verdict =
            setup->error.text[0]
                ? coinshift_jury_fault(setup->error.text, "")
                : coinshift_jury_fault("wrong arguments; expected ", protocol->usage);
        return protocol->deliver(&no_files, &verdict);
    }
    const coinshift_verdict verdict = judge_call(setup, &call);
    return protocol->deliver(&call, &verdict);
}
