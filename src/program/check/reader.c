/* What the readers of all layouts share. counted_moves.c and lines.c build on it. */
#include "program/check/reader.h"

#include <stdint.h>
#include <string.h>

static bool starts_as_utf16(struct span text) {
    const char *at = text.text;
    if (take_prefix(&text, span_of("\xFF\xFE")) || take_prefix(&text, span_of("\xFE\xFF")))
        return true;
    if (text.length < 4)
        return false;
    /* With no byte order mark, ASCII text in UTF-16 shows by a NUL in every other byte. */
    const bool is_little_endian = at[0] && !at[1] && at[2] && !at[3];
    const bool is_big_endian = !at[0] && at[1] && !at[2] && at[3];
    return is_little_endian || is_big_endian;
}

bool open_reader(struct reader *reader, struct source source, size_t case_count, size_t longest_row,
                 struct fault *fault) {
    enum { SLACK = 256 }; /* enough past a right line's end to say how long a wrong one is */
    *reader = (struct reader){.place = {LINE, 1}, .case_count = case_count};
    if (!open_scanner(&reader->scanner, source, LABEL_ROOM + longest_row + SLACK))
        return cannot_judge(fault, SAY(OUT_OF_MEMORY));
    if (starts_as_utf16(text_ahead(&reader->scanner)))
        return wrong_format(fault, reader->place, SAY(OUTPUT_IS_UTF16));
    return true;
}

bool open_sample_reader(struct reader *reader, struct span text, long long first_line,
                        size_t longest_row, struct fault *fault) {
    const bool opened =
        open_reader(reader, source_of_bytes(text.text, text.length), SIZE_MAX, longest_row, fault);
    number_lines_from(&reader->scanner, first_line);
    reader->skips_blank_lines = true;
    return opened;
}

void begin_case(struct reader *reader) {
    reader->case_number++;
}

bool reject_leftover(const struct reader *reader, struct span token, struct fault *fault) {
    const struct span rest = rest_of_line(&reader->scanner, token);
    wrong_format(fault, (struct place){LINE, reader->scanner.line},
                 SAY(TEXT_LEFT_OVER, quote(rest).text));
    return offer_hint(fault, guess_at_text(rest));
}

bool read_end(struct reader *reader, struct fault *fault) {
    struct span token;
    return !scan_token(&reader->scanner, &token) || reject_leftover(reader, token, fault);
}

bool close_reader(struct reader *reader, struct fault *fault) {
    struct scanner *scanner = &reader->scanner;
    close_scanner(scanner);
    if (scanner->source.failed)
        return cannot_judge(fault, SAY(READ_FAILED, reason_for(scanner->source.error)));
    if (scanner->flooded)
        return wrong_format(fault, (struct place){LINE, scanner->next_line}, SAY(OUTPUT_FLOODED));
    return true;
}

bool is_blank(const struct reader *reader) {
    return is_exhausted(&reader->scanner) && !reader->scanner.saw_text;
}

bool reject_early_end(const struct reader *reader, const struct sentence *expected,
                      struct fault *fault) {
    return wrong_format(
        fault, (struct place){LINE, reader->scanner.next_line},
        SAY(is_blank(reader) ? OUTPUT_EMPTY : OUTPUT_ENDS_EARLY, wording(expected)));
}

bool parse_token(const struct reader *reader, struct span token, const struct sentence *expected,
                 long long *number, struct fault *fault) {
    static const struct sentence *const flaws[] = {[NOT_A_NUMBER] = FOUND_NO_NUMBER,
                                                   [PLUS_SIGN] = FOUND_PLUS_SIGN,
                                                   [LEADING_ZERO] = FOUND_LEADING_ZERO,
                                                   [OVER_64_BITS] = FOUND_HUGE_NUMBER};
    const enum spelling spelling = parse_integer(token, number);
    if (spelling == PLAIN_NUMBER)
        return true;
    wrong_format(fault, reader->place, SAY(flaws[spelling], quote(token).text, wording(expected)));
    return offer_hint(fault, guess_at_text(rest_of_line(&reader->scanner, token)));
}

bool read_number(struct reader *reader, const struct sentence *expected, long long *number,
                 struct fault *fault) {
    struct span token;
    if (!scan_token(&reader->scanner, &token))
        return reject_early_end(reader, expected, fault);
    reader->place = (struct place){LINE, reader->scanner.line};
    return parse_token(reader, token, expected, number, fault);
}

bool read_keyword(struct reader *reader, const char *keyword, const struct sentence *expected,
                  struct fault *fault) {
    struct span token;
    if (!scan_token(&reader->scanner, &token))
        return reject_early_end(reader, expected, fault);
    if (same_text(token, span_of(keyword)))
        return true;
    return wrong_format(fault, reader->place,
                        SAY(KEYWORD_MISSING, quote(token).text, keyword, wording(expected)));
}
