#include "program/check/check.h"

#include <string.h>

/* OUT or ANS, and what has been found in it so far. */
struct answer {
    struct settings settings;
    struct reader reader;
    bool right;
    struct fault fault;
    long long faulty_n;     /* of the case with the fault; 0 if it is in none */
    struct summary summary; /* over all its right cases */
    struct mistake mistake;
};

/* Puts the fault's place before the clauses, and its case too unless `n` is 0. */
static struct message place_clauses(const struct fault *fault, size_t case_number, long long n,
                                    struct message clauses) {
    const struct message place =
        say_place(there_is(fault->departure) ? fault->picture.place : fault->place);
    return n != 0 ? SAY(FAULT_IN_CASE, place.text, case_number, n, clauses.text)
                  : SAY(SUBJECT_AND_TEXT, place.text, clauses.text);
}

/* The fault, without its hint. `n` is 0 if the case is not to be named. */
static struct message say_fault_in(const struct fault *fault, size_t case_number, long long n) {
    if (fault->outcome == JURY_FAULT)
        return fault->what;
    const struct message later = SAY(AND_FAILS_AT, say_place(fault->place).text, fault->what.text);
    return place_clauses(fault, case_number, n,
                         there_is(fault->departure) ? also(fault->departure, later) : fault->what);
}

struct message say_fault(const struct fault *fault) {
    return also(say_fault_in(fault, 0, 0), fault->hint);
}

struct message say_mistake(const struct mistake *mistake) {
    return join(mistake->place.text, mistake->words.text, "");
}

struct message say_verdict(const struct verdict *verdict) {
    return there_is(verdict->mistake.words) ? say_mistake(&verdict->mistake)
                                            : also(verdict->message, verdict->hint);
}

const char *first_words_of(enum outcome outcome) {
    static const char *const words[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    return words[outcome];
}

struct verdict jury_fault(struct message what) {
    return (struct verdict){JURY_FAULT, .message = SAY(JURY_AT_FAULT, what.text)};
}

/* On Windows a program prints a Chinese label in GBK or in UTF-8, as its source was saved. Both are
 * right, so the label takes the encoding that the text starts with. */
static void match_encoding(struct label *label, struct span text) {
    const struct label spellings[] = {recode_label(label, utf8_to_gbk),
                                      recode_label(label, gbk_to_utf8)};
    char room[LABEL_ROOM];
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (take_prefix(&text, expand_label(&spellings[i], 0, room)))
            *label = spellings[i];
}

static void open_answer(struct answer *answer, const struct settings *settings,
                        const struct case_list *cases, struct source source) {
    const size_t longest_row =
        settings->format->layout->shows_rows ? 2 * (size_t)cases->largest_n + 2 : 0;
    *answer = (struct answer){.settings = *settings};
    answer->right = open_reader(&answer->reader, source, cases->count, longest_row, &answer->fault);
    if (answer->right)
        match_encoding(&answer->settings.style.label, text_ahead(&answer->reader.scanner));
}

static void check_case(struct answer *answer, struct case_check check) {
    struct summary summary;
    if (!answer->right)
        return;
    check.settings = &answer->settings;
    check.reader = &answer->reader;
    begin_case(check.reader);
    summary.remark.text[0] = '\0'; /* clearing all of the summary would slow small cases */
    answer->right = check.settings->format->layout->check(&check, &summary, &answer->fault);
    if (!answer->right) {
        answer->faulty_n = check.input->n;
        return;
    }

    struct summary *all = &answer->summary;
    const bool cases_are_alike = check.reader->case_number == 1 || all->quality == summary.quality;
    all->quality = cases_are_alike ? summary.quality : LEGAL;
    all->moves = summary.moves;
    if (there_is(summary.remark) && !there_is(all->remark)) {
        all->remark = summary.remark;
        all->picture = summary.picture;
    }
}

static void close_answer(struct answer *answer) {
    answer->right = answer->right && read_end(&answer->reader, &answer->fault);
    answer->right = close_reader(&answer->reader, &answer->fault) && answer->right;
}

/* It is 0 for a single case, which needs no name. */
static long long n_to_name(const struct answer *answer) {
    return answer->reader.case_count > 1 ? answer->faulty_n : 0;
}

static struct message say_rejected(const struct answer *answer) {
    return say_fault_in(&answer->fault, answer->reader.case_number, n_to_name(answer));
}

static struct message say_accepted(const struct answer *answer) {
    static const struct {
        const struct sentence *one_case, *several;
    } sentences[] = {
        [LEGAL] = {OK_LEGAL, OK_ALL_LEGAL},
        [SHORTEST] = {OK_SHORTEST, OK_ALL_SHORTEST},
        [AS_IN_TEXTBOOK] = {OK_TEXTBOOK, OK_ALL_TEXTBOOK},
        [IMPOSSIBLE] = {OK_IMPOSSIBLE, OK_ALL_IMPOSSIBLE},
    };
    const struct summary *summary = &answer->summary;
    const size_t cases = answer->reader.case_count;
    return also(cases == 1 ? SAY(sentences[summary->quality].one_case, summary->moves)
                           : SAY(sentences[summary->quality].several, cases),
                summary->remark);
}

static struct verdict verdict_on(const struct answer *out) {
    if (out->right)
        return (struct verdict){ACCEPTED, say_accepted(out), .picture = out->summary.picture};
    if (out->fault.outcome == JURY_FAULT)
        return jury_fault(SAY(SUBJECT_AND_TEXT, "OUT", say_rejected(out).text));
    const struct fault *fault = &out->fault;
    struct mistake mistake = out->mistake;
    mistake.place = place_clauses(fault, out->reader.case_number, n_to_name(out), nothing());
    return (struct verdict){fault->outcome, say_rejected(out), fault->picture, fault->hint,
                            mistake};
}

/* Copies the start of the text, since reading on overwrites it, and its format may have to be
 * guessed afterwards. The copy lasts until the next call. */
static struct span copy_opening(const struct answer *answer) {
    static char bytes[1 << 15]; /* off the stack, which some judges keep small */
    if (!answer->right)
        return (struct span){bytes, 0};
    const struct span start = text_ahead(&answer->reader.scanner);
    const size_t length = start.length < sizeof bytes ? start.length : sizeof bytes;
    return (struct span){memcpy(bytes, start.text, length), length};
}

static bool fails_at_once(const struct answer *answer) {
    const struct fault *fault = &answer->fault;
    return !answer->right && fault->outcome == WRONG_FORMAT && fault->place.unit == LINE &&
           fault->place.number == 1;
}

/* A hint says how to mend the program, and a guess says which options would accept it as it is. The
 * hint matters more, so the guess follows it in brackets. */
static void add_guess(struct fault *fault, struct message guess) {
    if (there_is(fault->hint) && there_is(guess))
        fault->hint = SAY(WITH_ASIDE, fault->hint.text, guess.text);
    offer_hint(fault, guess);
}

struct verdict check_output(const struct settings *settings, const struct case_list *cases,
                            struct source out_source, const struct source *ans_source,
                            format_guesser *guess) {
    struct settings jury_settings = *settings;
    jury_settings.exact = false;               /* the jury may choose any right answer */
    struct answer out, ans = {.right = false}; /* an absent ANS has no case to check */
    open_answer(&out, settings, cases, out_source);
    const struct span opening = copy_opening(&out);
    if (ans_source)
        open_answer(&ans, &jury_settings, cases, *ans_source);

    struct move_list jury_moves = {0};
    struct test_case input;
    /* A wrong ANS outranks any fault in OUT, so it is always read to its end. */
    for (size_t position = 0; next_case(cases, &position, &input);) {
        struct move_list *demanded = settings->exact && out.right ? &jury_moves : NULL;
        check_case(&ans, (struct case_check){.input = &input, .record = demanded});
        rewind_moves(&jury_moves);
        check_case(&out, (struct case_check){.input = &input,
                                             .jury = ans.right ? demanded : NULL,
                                             .mistake = &out.mistake});
        clear_moves(&jury_moves);
    }
    /* A blank ANS gets words of its own: it may be a contestant's empty output, from a harness that
     * passes the two files in the other order. */
    const bool ans_is_blank = ans_source && !ans.right && is_blank(&ans.reader);
    close_answer(&out);
    close_answer(&ans);

    if (jury_moves.failed)
        return jury_fault(SAY(CANNOT_KEEP_MOVES, reason_for(jury_moves.error)));
    if (ans_source && !ans.right) {
        const bool maybe_swapped =
            out.right && ans.faulty_n != 0 && ans.fault.outcome != JURY_FAULT;
        const struct message what =
            ans_is_blank ? SAY(BLANK_ANS) : also(say_rejected(&ans), ans.fault.hint);
        return jury_fault(also(SAY(SUBJECT_AND_TEXT, "ANS", what.text),
                               maybe_swapped ? SAY(MAYBE_SWAPPED) : nothing()));
    }
    if (guess && fails_at_once(&out))
        add_guess(&out.fault, guess(settings, opening));
    return verdict_on(&out);
}
