/* coinshift check: from a harness's arguments to its exit status. */
#include "program/commands/commands.h"
#include "program/harness/harness.h"
#include "program/identify/identify.h"

#include <stdlib.h>
#include <string.h>

static struct message list_protocols(const struct command *command) {
    struct message list = nothing();
    (void)command;
    for (const struct protocol *protocol = protocols; protocol->name; protocol++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "\n%-8s %s", protocol->name,
                 protocol->usage);
    }
    return list;
}

static const struct option protocol_option = {
    "--protocol",
    {"NAME", "协议"},
    .choices = list_protocols,
    .help = {"sets the FILEs (- is stdin); the first is the default:",
             "决定各文件的顺序（- 是标准输入），默认是第一种："}};

static const struct option show_option = {
    "--show",
    .help = {"draw the first mistake, below the verdict", "在评测结果下面画出第一处错误"}};

struct opened_file {
    const char *path;     /* NULL if it was not named */
    FILE *file;           /* NULL then too, or if it cannot be opened */
    struct message error; /* why it cannot, or empty */
};

struct files {
    struct opened_file in, out, ans;
};

static struct opened_file open_argument(const char *path) {
    struct opened_file opened = {.path = path};
    if (path)
        opened.file = open_input(path, &opened.error);
    return opened;
}

static struct source source_of(const struct opened_file *opened) {
    return opened->file ? source_of_file(opened->file) : source_of_bytes("", 0);
}

static struct verdict fault_in(const char *name, struct message what) {
    return jury_fault(SAY(SUBJECT_AND_TEXT, name, what.text));
}

/* It reads the file again, which a pipe does not allow. */
static bool is_right_under(const struct settings *settings, const struct case_list *cases,
                           FILE *answer) {
    return cases->largest_n <= limits_to_check(settings).max_n && fseek(answer, 0, SEEK_SET) == 0 &&
           check_output(settings, cases, source_of_file(answer), NULL, NULL).outcome == ACCEPTED;
}

static const struct online_judge *judge_that_fits(const struct settings *chosen,
                                                  const struct case_list *cases, FILE *ans) {
    for (const struct online_judge *judge = judges; judge->name; judge++) {
        const struct settings other = settings_of(judge);
        if (other.problem->read_rows == chosen->problem->read_rows &&
            is_right_under(&other, cases, ans))
            return is_right_under(chosen, cases, ans) ? NULL : judge;
    }
    return NULL;
}

static struct verdict judge_output(const struct settings *settings, const struct case_list *cases,
                                   const struct files *files, format_guesser *guess) {
    if (there_is(files->ans.error))
        return fault_in("ANS", files->ans.error);
    const struct source ans = source_of(&files->ans);
    const struct verdict verdict =
        check_output(settings, cases, source_of(&files->out), files->ans.file ? &ans : NULL, guess);
    const struct online_judge *other = verdict.outcome == JURY_FAULT && files->ans.file
                                           ? judge_that_fits(settings, cases, files->ans.file)
                                           : NULL;
    if (other)
        return (struct verdict){JURY_FAULT, .message = SAY(ANS_IS_FOR_ANOTHER_JUDGE, other->name)};
    if (files->out.file || verdict.outcome == JURY_FAULT)
        return verdict;
    return (struct verdict){WRONG_FORMAT, .message = SAY(OUTPUT_MISSING, files->out.error.text)};
}

/* `n` takes the place of IN, unless it is NULL. */
static bool read_input(const char *n, const struct opened_file *in, struct limits limits,
                       struct case_list *cases, struct message *why) {
    struct test_case only;
    if (n)
        return parse_case(n, limits, &only, why) == COINSHIFT_OK &&
               add_case(cases, &only, why) == COINSHIFT_OK;
    *why = in->error;
    if (!in->file)
        return false;
    struct input input = input_of(source_of(in), limits);
    const coinshift_status status = read_cases(&input, cases, why);
    if (status == COINSHIFT_BAD_INPUT)
        *why = also(*why, SAY(INPUT_COMES_FIRST));
    return status == COINSHIFT_OK;
}

static struct verdict judge_files(const struct request *request, const struct files *files) {
    const struct arguments *given = &request->given;
    const struct settings *chosen = &request->settings;
    const char *n = value_of(given, &n_option);
    if (!files->out.file && names_standard_stream(files->out.path))
        return jury_fault(files->out.error);

    format_guesser *guess = value_of(given, &protocol_option) ? NULL : guess_format;
    struct case_list cases = {0};
    struct message why;
    struct verdict verdict = read_input(n, &files->in, limits_to_check(chosen), &cases, &why)
                                 ? judge_output(chosen, &cases, files, guess)
                                 : fault_in(n ? "-n" : "IN", why);
    free(cases.bytes);
    verdict.message = also(say_verdict(&verdict), request->note);
    return verdict;
}

/* Reads the operands as the protocol's files. If that fails, it sets the refusal, and leaves the
 * call with only the files that the refusal may be written to. */
static bool take_call(const struct arguments *given, struct call *call, struct verdict *refusal) {
    const char *name = value_of(given, &protocol_option);
    const bool has_n = value_of(given, &n_option) != NULL;
    struct message unknown;
    const struct protocol *protocol = find_protocol(name, &unknown);
    if (!protocol) {
        *call = (struct call){.protocol = protocols};
        *refusal = jury_fault(unknown);
        return false;
    }
    const bool fits = read_call(call, protocol, has_n, given->operand_count, given->operands);
    const char *path = path_read_and_written(call, value_of(given, &like_option));
    if (path) {
        *call = (struct call){.protocol = protocol};
        *refusal = jury_fault(SAY(WOULD_OVERWRITE, quote_path(path).text));
    } else if (!fits) {
        *refusal = !name && !has_n && given->operand_count < 2
                       ? (struct verdict){JURY_FAULT, .message = SAY(CHECK_NEEDS_N)}
                       : jury_fault(SAY(WRONG_ARGUMENTS, protocol->usage));
    }
    return fits && !path;
}

static enum audience audience_of(const struct arguments *given) {
    struct call call;
    read_call(&call, protocols, value_of(given, &n_option) != NULL, given->operand_count,
              given->operands);
    return value_of(given, &protocol_option) || call.arguments[ROLE_REPORT] ? A_HARNESS : EITHER;
}

/* Even bad options are reported as the harness wants it. */
static int refuse_check(const struct arguments *given, struct message why) {
    struct call call;
    struct verdict verdict;
    take_call(given, &call, &verdict);
    verdict = jury_fault(why);
    return call.protocol->deliver(&call, &verdict);
}

/* The protocol decides where everything goes, so this leaves `output` and `why` alone. */
static int run_check(const struct request *request, struct output *output, struct message *why) {
    const struct arguments *given = &request->given;
    struct call call;
    struct verdict verdict;
    (void)output, (void)why;
    if (take_call(given, &call, &verdict)) {
        const struct files files = {open_argument(call.arguments[ROLE_IN]),
                                    open_argument(call.arguments[ROLE_OUT]),
                                    open_argument(call.arguments[ROLE_ANS])};
        verdict = judge_files(request, &files);
        close_input(files.in.file);
        close_input(files.out.file);
        close_input(files.ans.file);
    }
    const int status = call.protocol->deliver(&call, &verdict);
    if (value_of(given, &show_option) && audience_of(given) != A_HARNESS && verdict.picture.heading)
        tell("\n", draw_picture(&verdict.picture));
    return status;
}

const struct command check_command = {
    .name = "check",
    .help = HELP_CHECK,
    .options = OPTIONS(PUZZLE_OPTIONS, &n_option, &exact_option, &no_exact_option, &show_option,
                       &protocol_option),
    .takes = can_be_checked,
    .audience = audience_of,
    .refuse = refuse_check,
    .is_operand = is_testlib_word,
    .run = run_check,
};
