/* The forms in which people save and type n, and coinshift validate. */
#include "support/shell.h"

#define SEVEN "8\n13 2 10 6 9 14 3 15\n"

/* Both take printf's escapes. */
#define READS_AS(bytes, answer)                                                                    \
    { "printf '" bytes "' | coinshift", 0, answer, "" }
#define REFUSED(bytes, message)                                                                    \
    { "printf -- '" bytes "' | coinshift", 2, "", message }

static void saved_and_typed_forms_give_the_clean_answer(void **state) {
    EXPECT(READS_AS("7", SEVEN), READS_AS("7\\r\\n7\\r7", SEVEN SEVEN SEVEN),
           READS_AS("\\n\\n \\t7 \\t\\n\\n", SEVEN), READS_AS("+7 007", SEVEN SEVEN),
           READS_AS("\\357\\273\\2777\\n\\357\\273\\2777", SEVEN SEVEN),
           READS_AS("\\377\\3767\\0\\r\\0\\n\\0", SEVEN), READS_AS("\\376\\377\\0007\\0\\n", SEVEN),
           READS_AS("7\\r\\n\\032", SEVEN), READS_AS("7\\032\\032\\r\\n", SEVEN),
           READS_AS("\\377\\3767\\0\\032\\0", SEVEN), READS_AS("\\377\\3767\\0\\032", SEVEN),
           READS_AS("7\\302\\240", SEVEN), READS_AS("\\377\\3767\\0\\240\\0", SEVEN));
}

static void full_width_digits_and_spaces_are_read(void **state) {
    EXPECT(READS_AS("\\343\\200\\200\\357\\274\\213\\357\\274\\220\\357\\274\\227\\343\\200\\2007",
                    SEVEN SEVEN),
           READS_AS("\\241\\241\\243\\253\\243\\260\\243\\267\\241\\2417", SEVEN SEVEN),
           READS_AS("\\377\\376\\000\\060\\027\\377\\000\\060", SEVEN),
           READS_AS("\\376\\377\\377\\027\\060\\000", SEVEN),
           {"coinshift '\xEF\xBC\x97'", 0, SEVEN, ""});
}

static void anything_else_is_quoted_and_refused(void **state) {
    EXPECT(REFUSED("abc", "expected n, a whole number from 1 to 1000000000000, but found \"abc\""),
           REFUSED("4.5", "\"4.5\""), REFUSED("1e5", "\"1e5\""), REFUSED("1,000", "\"1,000\""),
           REFUSED("n=4", "\"n=4\""), REFUSED("-3", "\"-3\""), REFUSED("0", "\"0\""),
           REFUSED("+", "\"+\""), REFUSED("++7", "\"++7\""),
           REFUSED("123456789012345678901234567890",
                   "\"123456789012345678901234567890\" is too large"),
           REFUSED("18446744073709551623", "too large"), REFUSED("", "empty input"),
           REFUSED(" \\r\\n\\032", "empty input"), REFUSED("\\033[2J", "\"\\x1B[2J\""),
           REFUSED("\\0327", "\"\\x1A7\""),
           REFUSED("7\\0\\n\\0", "UTF-16 without a byte order mark"),
           REFUSED("\\377\\3767\\0007", "\"7\\xEF\\xBF\\xBD\""), REFUSED("\\3777", "\"\\xFF7\""),
           REFUSED("\\344\\243\\267", "\"\\xE4\\xA3\\xB7\""),
           {"printf %070d 7 | coinshift", 2, "", "0...\""}, {"coinshift -3", 2, "", "found \"-3\""},
           {"coinshift ''", 2, "", "empty input"},
           {"printf '7\\r\\n\\rx 7' | coinshift", 2, SEVEN, "line 3: expected n"},
           {"printf '7\\0328\\n' | coinshift", 2, SEVEN, "\"\\x1A8\""});
}

static void endless_junk_is_refused(void **state) {
    EXPECT({"coinshift < /dev/zero", 2, "", "\\x00...\""},
           {"tr '\\0' 0 < /dev/zero 2>/dev/null | coinshift", 2, "", "0...\""},
           {"yes '' 2>/dev/null | coinshift", 2, "", "1 MB of white space"});
}

#define VALIDATED(bytes, status, message)                                                          \
    { "printf -- '" bytes "' | coinshift validate -j p1259", status, "", message }

static void validate_forgives_nothing(void **state) {
    EXPECT(VALIDATED("4\\n", 0, ""), VALIDATED("100\\n", 0, ""), VALIDATED("3\\n", 1, "4 to 100"),
           VALIDATED("101\\n", 1, "4 to 100"), VALIDATED("7", 1, "final newline"),
           VALIDATED("7\\r\\n", 1, "\"7\\r\\n\""), VALIDATED("07\\n", 1, "\"07\\n\""),
           VALIDATED("+7\\n", 1, "expected exactly \"7\\n\""), VALIDATED(" 7\\n", 1, "found \" 7"),
           VALIDATED("7\\n\\n", 1, "nothing else"), VALIDATED("", 1, "empty input"),
           VALIDATED("\\357\\273\\2777\\n", 1, "\\xEF\\xBB\\xBF"),
           {"echo 3 > in; coinshift validate -j p5918 --protocol kattis in", 42, "", ""},
           {"coinshift validate -j p5918 --protocol kattis < /dev/zero", 43, "", "\\x00"},
           {"coinshift validate -j p1259 -n 100", 0, "", ""},
           {"coinshift validate -j p1259 -n 101", 1, "", "4 to 100"},
           {"coinshift validate in", 2, "", "--judge"},
           {"coinshift validate -j nope in", 2, "", "unknown judge"},
           {"coinshift validate -j p1259 --protocol cms in", 2, "", "testlib kattis"},
           {"coinshift validate -j p1259 missing", 3, "", "cannot open"},
           {"coinshift validate -j p1259 .", 3, "", "cannot"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_and_typed_forms_give_the_clean_answer),
        cmocka_unit_test(full_width_digits_and_spaces_are_read),
        cmocka_unit_test(anything_else_is_quoted_and_refused),
        cmocka_unit_test(endless_junk_is_refused),
        cmocka_unit_test(validate_forgives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
