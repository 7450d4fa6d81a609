#include "harness/checker.h"

#include "check/check.h"
#include "harness/protocol.h"
#include "text/name.h"

#include <assert.h>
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

/* Returns NULL, and says why, if the file cannot be opened. */
static FILE *open_argument(const char *path, coinshift_message *why) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        const char *reason = strerror(errno);
        const coinshift_quoted name = coinshift_quote_path(path, true);
        coinshift_say(why, "cannot open %s: %s", name.text, reason);
    }
    return file;
}

static void close_argument(FILE *file) {
    if (file && file != stdin)
        fclose(file);
}

static coinshift_source source_or_nothing(FILE *file) {
    return file ? coinshift_source_of_file(file) : coinshift_source_of_bytes("", 0);
}

static coinshift_verdict judge_output(const checker_setup *setup, const harness_call *call,
                                      const coinshift_cases *cases) {
    coinshift_message why = {""};
    const char *ans_path = call->arguments[ROLE_ANS];
    FILE *ans = ans_path ? open_argument(ans_path, &why) : NULL;
    if (ans_path && !ans)
        return coinshift_jury_fault("ANS: ", why.text);

    FILE *out = open_argument(call->arguments[ROLE_OUT], &why);
    coinshift_verdict verdict = coinshift_check(&setup->rules, setup->exact, cases,
                                                source_or_nothing(out), source_or_nothing(ans));
    if (!out && verdict.outcome != COINSHIFT_JURY_FAULT) {
        verdict.outcome = COINSHIFT_WRONG_FORMAT;
        verdict.message.text[0] = '\0';
        coinshift_say(&verdict.message, "the output is missing: %s", why.text);
    }
    close_argument(out);
    close_argument(ans);
    return verdict;
}

static coinshift_verdict judge_call(const checker_setup *setup, const harness_call *call) {
    coinshift_message why = {""};
    int from_stdin = 0;
    for (int role = ROLE_IN; role <= ROLE_ANS; role++)
        from_stdin += call->arguments[role] && strcmp(call->arguments[role], "-") == 0;
    if (from_stdin > 1)
        return coinshift_jury_fault("only one of IN, OUT and ANS can be stdin", "");
    FILE *in = NULL;
    coinshift_source source;
    if (setup->n) {
        source = coinshift_source_of_bytes(setup->n, strlen(setup->n));
    } else {
        assert(call->arguments[ROLE_IN]);
        in = open_argument(call->arguments[ROLE_IN], &why);
        if (!in)
            return coinshift_jury_fault("IN: ", why.text);
        source = coinshift_source_of_file(in);
    }

    coinshift_input input = coinshift_input_of(source, coinshift_check_admission(&setup->rules));
    coinshift_cases cases = {NULL, 0, 0};
    const coinshift_status status = coinshift_read_cases(&input, &cases, &why);
    const coinshift_verdict verdict = status == COINSHIFT_OK
                                          ? judge_output(setup, call, &cases)
                                          : coinshift_jury_fault(in ? "IN: " : "-n: ", why.text);
    close_argument(in);
    free(cases.values);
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

    harness_call call = {{NULL}, setup->n || setup->unknown_option};
    const bool fits = assign_roles(protocol, setup->n != NULL, count, arguments, &call);
    coinshift_verdict verdict;
    if (setup->error.text[0])
        verdict = coinshift_jury_fault(setup->error.text, "");
    else if (!fits)
        verdict = coinshift_jury_fault("wrong arguments; expected ", protocol->usage);
    else
        verdict = judge_call(setup, &call);
    return protocol->deliver(fits ? &call : &no_files, &verdict);
}
