/* ---- The verdict on the three files ---- */

enum { MAX_CASES = 10000000 };

static enum outcome verdict;
static char message[1024];

/* Some judges count FAIL against the contestant, so the message says whose fault it is. */
static void fail(const char *what, const char *why) {
    verdict = FAIL;
    snprintf(message, sizeof message, "the jury's or the checker's fault: %s%s", what, why);
}

/* Returns 0 at the end of IN, or at a fault in it. */
static int read_n(reader *in, int cases_so_far) {
    word w;
    char *end;
    if (!read_word(in, &w))
        return 0;
    const long n = strtol(w.text, &end, 10);
    blame(in, "line", w.line);
    if (end != w.text + w.length || n > MAX_N || !solvable(n))
        reject(in, FAIL, "found %s; expected an n that has a solution, up to %d",
               quote(w.text, w.length).text, MAX_N);
    else if (cases_so_far == MAX_CASES)
        reject(in, FAIL, "found more than %d cases", MAX_CASES);
    return in->outcome == ACCEPTED ? (int)n : 0;
}

static void start_case(reader *r, int n) {
    r->case_number++;
    r->n = n;
    r->moves = 0;
}

static void expect_end(reader *r) {
    word extra;
    if (read_word(r, &extra))
        reject_leftover(r, &extra);
}

/* `ans` is NULL if the judge gave no answer file. */
static void judge(reader *in, reader *out, reader *ans) {
    int n = read_n(in, 0);
    if (n == 0)
        reject_early_end(in, "n");
    while (n != 0) {
        start_case(out, n);
        if (ans)
            start_case(ans, n);
        n = read_n(in, out->case_number);
        if (out->outcome == ACCEPTED || (ans && ans->outcome == ACCEPTED))
            judge_case(out, ans, n == 0);
    }
    expect_end(out);
    if (ans)
        expect_end(ans);

    verdict = out->outcome;
    if (in->outcome != ACCEPTED)
        fail("IN: ", in->fault);
    else if (ans && ans->outcome != ACCEPTED && ans->file && verdict == ACCEPTED)
        fail("OUT is right, so were OUT and ANS swapped from " PROTOCOL "'s order? ANS: ",
             ans->fault);
    else if (ans && ans->outcome != ACCEPTED)
        fail("are the arguments in " PROTOCOL "'s order? ANS: ", ans->fault);
    else if (verdict == FAIL)
        fail("OUT: ", out->fault);
    else if (verdict != ACCEPTED)
        snprintf(message, sizeof message, "%s", out->fault);
    else if (out->case_number > 1)
        snprintf(message, sizeof message, "%d cases", out->case_number);
    else
        snprintf(message, sizeof message, "%d moves", out->moves);
}

/* ---- The judges' protocols ---- */

/* What an argument can be. The roles from REPORT to TEAM_REPORT are files that get written. */
enum role { NONE, IN, OUT, ANS, REPORT, SCORE_FILE, TEAM_REPORT, FOLDER, FULL_SCORE, XML, ROLES };

static const struct protocol {
    const char *name, *usage;
    int required;
    enum role roles[7];
} protocols[] = {
    {"testlib", "IN OUT [ANS [REPORT [-appes]]]", 2, {IN, OUT, ANS, REPORT, XML}},
    {"kattis", "IN ANS FEEDBACK_DIR [FLAG...] < OUT", 3, {IN, ANS, FOLDER}},
    {"hustoj", "IN ANS OUT", 3, {IN, ANS, OUT}},
    {"qduoj", "IN OUT", 2, {IN, OUT}},
    {"syzoj", "none, and the files input, user_out and answer", 0, {NONE}},
    {"lemon",
     "IN OUT ANS FULL_SCORE SCORE_FILE MESSAGE_FILE",
     6,
     {IN, OUT, ANS, FULL_SCORE, SCORE_FILE, REPORT}},
    {"cms", "IN ANS OUT", 3, {IN, ANS, OUT}},
};

static const char *argument[ROLES];

static bool same(const char *one, const char *other) {
    return strcmp(one, other) == 0;
}

static bool assign_roles(const struct protocol *protocol, int argc, char **argv) {
    static char report[FILENAME_MAX], team_report[FILENAME_MAX];
    int given = 0;
    bool fits = true;
    for (int i = 1; i < argc; i++) {
        if ((same(argv[i], "--testset") || same(argv[i], "--group")) && i + 1 < argc)
            i++; /* Polygon passes these */
        else if (protocol->roles[given] != NONE)
            argument[protocol->roles[given++]] = argv[i];
        else
            fits = same(PROTOCOL, "kattis");
    }
    if (argument[ANS] && (same(argument[ANS], "/dev/null") || same(argument[ANS], "NUL")))
        argument[ANS] = NULL;
    if (same(PROTOCOL, "syzoj")) {
        argument[IN] = "input";
        argument[OUT] = "user_out";
        argument[ANS] = "answer";
    } else if (argument[FOLDER]) {
        const char *folder = *argument[FOLDER] ? argument[FOLDER] : ".";
        snprintf(report, sizeof report, "%s/judgemessage.txt", folder);
        snprintf(team_report, sizeof team_report, "%s/teammessage.txt", folder);
        argument[OUT] = "-";
        argument[REPORT] = report;
        argument[TEAM_REPORT] = team_report;
    }
    int from_stdin = 0;
    for (int role = IN; role <= ANS; role++)
        from_stdin += argument[role] && same(argument[role], "-");
    const char *xml = argument[XML], *score = argument[FULL_SCORE];
    fits = fits && given >= protocol->required && from_stdin <= 1 &&
           (!xml || same(xml, "-appes") || same(xml, "-APPES")) &&
           (!score || (*score && !score[strspn(score, "0123456789.")]));
    if (!fits)
        argument[SCORE_FILE] = argument[XML] = NULL;
    return fits;
}

/* Skips the slashes and the "./" before the next name in a path. */
static const char *next_name(const char *path) {
    while (path[0] == '/' || (path[0] == '.' && path[1] == '/'))
        path++;
    return path;
}

static bool same_path(const char *one, const char *other) {
    if (!one || !other || (*one == '/') != (*other == '/'))
        return false;
    for (size_t name = 0; *one || *other; one += name, other += name) {
        one = next_name(one);
        other = next_name(other);
        name = strcspn(one, "/");
        if (name != strcspn(other, "/") || strncmp(one, other, name) != 0)
            return false;
    }
    return true;
}

static bool would_overwrite_input(void) {
    for (int written = REPORT; written <= TEAM_REPORT; written++)
        for (int input = IN; input <= ANS; input++)
            if (same_path(argument[written], argument[input]) &&
                !same_path(argument[written], "/dev/null"))
                return true;
    return false;
}

static void judge_files(void) {
    static const char *const names[] = {"", "IN", "OUT", "ANS"};
    static reader readers[ANS + 1];
    for (int role = IN; role <= ANS && argument[role]; role++) {
        reader *r = &readers[role];
        FILE *file = same(argument[role], "-") ? stdin : fopen(argument[role], "rb");
        if (file) {
            start_reading(r, file);
            continue;
        }
        r->outcome = WRONG_FORMAT;
        snprintf(r->fault, sizeof r->fault, "cannot open %s, the file %s", names[role],
                 quote(argument[role], (int)strlen(argument[role])).text);
    }
    judge(&readers[IN], &readers[OUT], argument[ANS] ? &readers[ANS] : NULL);
}

/* Several judges read the verdict from these words, not from the exit status. */
static const char *const first_words[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};

static bool is_verdict(const char *text) {
    bool found = strstr(text, "?><result outcome") != NULL;
    for (int i = ACCEPTED; i <= FAIL; i++)
        found = found || strncmp(text, first_words[i], strlen(first_words[i])) == 0;
    return found;
}

static bool is_score(const char *text) {
    return text[strspn(text, "0123456789.\r\n")] == '\0';
}

/* A slip in the arguments can put any file in the place of a result, so only the one line of an
 * earlier result is replaced. A pipe has no bytes, and is not read. */
static bool must_keep(const char *path, bool (*is_result)(const char *text)) {
    static char text[16 * sizeof message];
    FILE *file = fopen(path, "r+b");
    if (!file)
        return false;
    bool keep = fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0 && fseek(file, 0, SEEK_SET) == 0;
    if (keep && fgets(text, sizeof text, file) && getc(file) == EOF)
        keep = !is_result(text);
    fclose(file);
    return keep;
}

/* With no start, it leaves the file empty. */
static void write_line(const char *path, const char *start, const char *rest) {
    FILE *file = fopen(path, "wb");
    const bool written = file && (!start || fprintf(file, "%s%s\n", start, rest) >= 0);
    if ((!file || fclose(file) != 0 || !written) && verdict != FAIL)
        fail("cannot write ", quote(path, (int)strlen(path)).text);
}

static void write_xml_report(void) {
    static const char *const names[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    static const char special[] = "&<>\"";
    static char xml[128 + 6 * sizeof message];
    int end = snprintf(xml, 128, "%s<result outcome = \"%s\">",
                       "<?xml version=\"1.0\" encoding=\"windows-1251\"?>", names[verdict]);
    for (const char *at = message; *at; at++) {
        const char *found = strchr(special, *at);
        end += found ? snprintf(xml + end, 7, "%s", entities[found - special])
                     : snprintf(xml + end, 2, "%c", *at);
    }
    write_line(argument[REPORT], xml, "</result>");
}

/* The jury's fault is not for the contestant, but must not leave an earlier result standing. */
static void write_files(void) {
    if (!argument[REPORT])
        return;
    if (argument[SCORE_FILE] && must_keep(argument[SCORE_FILE], is_score)) {
        argument[SCORE_FILE] = NULL;
        fail("SCORE_FILE is kept, ", "since it is not a score");
    }
    if (!argument[FOLDER] && must_keep(argument[REPORT], is_verdict))
        snprintf(message + strlen(message), 80, "; REPORT is kept, since it is not a verdict");
    else if (argument[XML])
        write_xml_report();
    else
        write_line(argument[REPORT], first_words[verdict], message);
    if (argument[TEAM_REPORT])
        write_line(argument[TEAM_REPORT], verdict == FAIL ? NULL : first_words[verdict], message);
    if (argument[SCORE_FILE])
        write_line(argument[SCORE_FILE], verdict == FAIL ? NULL : "",
                   verdict == ACCEPTED ? argument[FULL_SCORE] : "0");
}

/* Prints the verdict, and returns the exit status. */
static int announce(void) {
    const bool accepted = verdict == ACCEPTED;
    const bool cms = same(PROTOCOL, "cms"), prints_score = cms || same(PROTOCOL, "syzoj");
    if (verdict != FAIL && prints_score &&
        (puts(cms ? (accepted ? "1.0" : "0.0") : (accepted ? "100" : "0")) < 0 || fflush(stdout)))
        fail("cannot write ", "the score");
    if (verdict != FAIL && same(PROTOCOL, "kattis"))
        return accepted ? 42 : 43;
    if (verdict != FAIL && same(PROTOCOL, "lemon"))
        return 0;
    fprintf(stderr, "%s%s\n", first_words[verdict], message);
    if (verdict == FAIL || same(PROTOCOL, "testlib"))
        return (int)verdict;
    return accepted || prints_score ? 0 : 1;
}

int main(int argc, char **argv) {
    const struct protocol *protocol = NULL;
    for (size_t i = 0; i < sizeof protocols / sizeof *protocols; i++)
        if (same(protocols[i].name, PROTOCOL))
            protocol = &protocols[i];
    if (!protocol)
        fail("unknown protocol ", PROTOCOL);
    else if (!assign_roles(protocol, argc, argv))
        fail("wrong arguments; expected ", protocol->usage);
    else if (!would_overwrite_input())
        judge_files();
    if (would_overwrite_input())
        fail("nothing is written, because ", "a file to write is also IN, OUT or ANS");
    else
        write_files();
    return announce();
}
