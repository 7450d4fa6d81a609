/* The mistakes that students really make, and whether the verdict names them. */
#include "support/shell.h"

/* Checks our own answer for n = 4, after a filter has edited it. */
#define EDITED(judge, filter, status, message)                                                     \
    {                                                                                              \
        "coinshift -j " judge " 4 | " filter " | coinshift check -n 4 -j " judge, status, "",      \
            message                                                                                \
    }

/* The same in a UTF-8 locale. */
#define IN_UTF8(judge, filter, message)                                                            \
    {                                                                                              \
        "coinshift -j " judge " 4 | " filter                                                       \
        " | LC_ALL=en_US.UTF-8 coinshift check -n 4 -j " judge,                                    \
            2, "", message                                                                         \
    }

#define PLAYED(n, moves, message)                                                                  \
    {                                                                                              \
        "coinshift replay -j ybt1327 " n " " moves                                                 \
        " 2>/dev/null | coinshift check -j ybt1327 -n " n,                                         \
            1, "", message                                                                         \
    }

static void the_first_departure_from_the_textbook_is_named(void **state) {
    EXPECT(
        PLAYED("4", "4 9 2 7 1", "line 6: the board after 5 moves is not the goal;"),
        PLAYED("4", "4 9 2 7 1",
               "look first at line 3, where the answer leaves the textbook: found cells 9-10, "
               "where the textbook has cells 8-9\n"),
        PLAYED("6", "6 11 4 8 2 7 1", "stops short of the goal, after 7 moves"),
        PLAYED("6", "6 11 4 8 2 7 1", "look first at line 4"),
        PLAYED("4", "4 8 2 7", "only the last board is missing\n"),
        EDITED("p1259", "sed '3s/^o/*/'", 1, "the textbook moves cells 8-9 here\n"),
        {"echo 3 4 9 9 | coinshift check -j p1259 -f moves -n 4", 1, "",
         "must lift two coins; look first at move 2,"},
        {"echo 3 4 9 x | coinshift check -j p1259 -f moves -n 4", 2, "", "look first at move 2,"},
        {"echo 5 2 5 8 1 9 | coinshift check --variant tait -f moves -n 4", 1, "",
         "expected \"--*o*o*o*o\"\n"});
}

static void prompts_pauses_and_spaces_are_recognised(void **state) {
    EXPECT(EDITED("p1259", "sed '1s/^/请输入n:/'", 2, "looks like a prompt"),
           EDITED("ybt1327", "sed '1s/^/Input n: /'", 2, "looks like a prompt"),
           EDITED("p5918", "{ echo Please give n; cat; }", 2, "looks like a prompt"),
           EDITED("p1259", "{ printf '\\307\\353\\312\\344\\310\\353n:'; cat; }", 2,
                  "do not print it; its bytes look like Chinese text or full-width signs in GBK"),
           EDITED("p1259", "{ cat; echo 'Press any key to continue . . .'; }", 2,
                  "message of a pause"),
           EDITED("p5918", "{ cat; echo '请按任意键继续. . .'; }", 2, "message of a pause"),
           EDITED("p1259", "sed 's/./& /g'", 2,
                  "found spaces between the cells in \"o o o o * * * * - -\""),
           EDITED("ybt1327", "sed 's/:/: /'", 2,
                  "line 1: found a space after the label in \"step 0: oooo****--\""));
}

static void lookalikes_are_named_in_any_locale(void **state) {
    EXPECT(EDITED("ybt1327", "sed 's/:/：/'", 2, "a full-width colon (U+FF1A)"),
           EDITED("ybt1327", "sed 's/ /\xC2\xA0/'", 2, "a no-break space (U+00A0)"),
           EDITED("p5918", "sed 's/ /\xE3\x80\x80/'", 2, "a full-width space (U+3000)"),
           EDITED("p1259", "sed 's/--/–/'", 2, "an en dash (U+2013)"),
           EDITED("p1259", "sed 's/--/—/'", 2, "an em dash (U+2014)"),
           EDITED("p1259", "sed 's/-/－/g'", 2, "a full-width hyphen (U+FF0D)"),
           EDITED("p1259", "sed 's/[*]/＊/g'", 2, "a full-width asterisk (U+FF0A)"),
           EDITED("p1259", "sed 's/o/ｏ/g'", 2, "a full-width o (U+FF4F)"),
           EDITED("ybt1327", "sed 's/:/\xA3\xBA/'", 2, "in GBK"),
           {"coinshift -j p1259 --label '%d:' 4 | coinshift check -j p1259 --label '%d：' -n 4", 2,
            "", "mind the label: it holds a full-width colon"});
}

static void text_is_shown_as_text_only_where_that_is_safe(void **state) {
    EXPECT(
        IN_UTF8("p1259", "sed '1s/^/请输入n:/'", "cell 1 is \"请\", in \"请输入n:oooo****--\""),
        EDITED("p1259", "sed '1s/^/请/'", 2, "cell 1 is \"\\xE8\\xAF\\xB7\""),
        IN_UTF8("p1259", "{ printf '\\342\\200\\256'; cat; }",
                "\"\\xE2\\x80\\xAEoooo"), /* turns the direction */
                                          /* GBK, whose first two bytes would pass for UTF-8 */
        IN_UTF8("p1259", "{ printf '\\304\\243\\265\\332'; cat; }", "\"\\xC4\\xA3\\xB5\\xDAoooo"),
        IN_UTF8("p1259", "{ printf '\\302\\233\\033'; cat; }", "\"\\xC2\\x9B\\x1Boooo"),
        IN_UTF8("p1259", "{ printf '\\300\\200\\355\\240\\200'; cat; }",
                "\"\\xC0\\x80\\xED\\xA0\\x80oooo"),
        {"echo 请 | LC_ALL=en_US.UTF-8 coinshift check --protocol testlib -n 4", 2, "",
         "\"\\xE8\\xAF\\xB7\""});
}

#define LABELLED(printed, wanted, message)                                                         \
    {                                                                                              \
        "coinshift -j p1259 --label " printed                                                      \
        " 4 | coinshift check -j p1259 -n 4 --label " wanted,                                      \
            2, "", message                                                                         \
    }

static void a_label_in_another_encoding_is_named(void **state) {
    EXPECT(LABELLED("\xB5\xDA%d\xA3\xBA", "第%d：",
                    "the output looks like GBK, but the label is UTF-8"),
           LABELLED("第%d：", "\xB5\xDA%d\xA3\xBA",
                    "the label looks like GBK, but the output is UTF-8"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_departure_from_the_textbook_is_named),
        cmocka_unit_test(prompts_pauses_and_spaces_are_recognised),
        cmocka_unit_test(lookalikes_are_named_in_any_locale),
        cmocka_unit_test(text_is_shown_as_text_only_where_that_is_safe),
        cmocka_unit_test(a_label_in_another_encoding_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
