/* What the checker finds. */
#ifndef VERDICT_H
#define VERDICT_H

#include "program/show/picture.h"

/* The values are testlib's exit statuses. */
enum outcome { ACCEPTED = 0, WRONG_ANSWER = 1, WRONG_FORMAT = 2, JURY_FAULT = 3 };

/* The change to the textbook's recursion that gives a wrong answer's moves. */
struct mistake {
    struct message words; /* which change, and what to do; empty if none is named */
    struct message place; /* where it shows, as the start of a line such as "line 3: " */
    bool is_unclear;      /* some change fits, but only a larger n could confirm it */
    bool is_a_stop;       /* the answer only ends too soon, as it would after a crash too */
};

struct verdict {
    enum outcome outcome;
    struct message
        message; /* one line; it never starts with a quotation, which a harness might obey */
    struct picture picture;
    struct message hint; /* one more clause, about the likely cause; or empty */
    struct mistake mistake;
};

/* The mistake's place, and then its words. */
struct message say_mistake(const struct mistake *mistake);

/* The line for a person or a harness: the mistake if one is named, or else the message and its
 * hint. */
struct message say_verdict(const struct verdict *verdict);

/* "ok ", "wrong answer " and so on, in every language, since harnesses read the outcome there. */
const char *first_words_of(enum outcome outcome);

/* The first thing that is wrong with an answer. Functions that can find one take a pointer to it as
 * their last parameter, and set it just when they return false. */
struct fault {
    enum outcome outcome;
    struct place place;
    struct message what;
    struct message hint; /* one more clause, or empty */
    /* If the answer left the textbook before the fault, this says how, and the picture shows that
     * earlier place. Otherwise it is empty. */
    struct message departure;
    struct picture picture;
};

/* These two leave the hint and the picture empty, for the caller to add. */

static inline bool wrong_answer(struct fault *fault, struct place place, struct message what) {
    *fault = (struct fault){WRONG_ANSWER, place, .what = what};
    return false;
}

static inline bool wrong_format(struct fault *fault, struct place place, struct message what) {
    *fault = (struct fault){WRONG_FORMAT, place, .what = what};
    return false;
}

/* Gives a fault a hint, unless it has one already, so offer the best first. Returns false, so that
 * a function that has found the fault can end with it. */
static inline bool offer_hint(struct fault *fault, struct message hint) {
    if (!there_is(fault->hint))
        fault->hint = hint;
    return false;
}

/* For a failed read or allocation, which has no place and is not the answer's fault. */
static inline bool cannot_judge(struct fault *fault, struct message what) {
    *fault = (struct fault){.outcome = JURY_FAULT, .what = what};
    return false;
}

/* The fault in at most two clauses, the most useful first, behind its place. */
struct message say_fault(const struct fault *fault);

/* A verdict that says that the contestant is not to blame. */
struct verdict jury_fault(struct message what);

#endif
