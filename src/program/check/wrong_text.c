/* Explains lines that do not have the form of an answer. */
#include "program/check/diagnosis.h"
#include "program/text/unicode.h"

struct message guess_at_text(struct span text) {
    static const struct {
        const char *word;
        const struct sentence *guess;
    } telltales[] = {
        {"press any key", LOOKS_LIKE_PAUSE},
        {"press enter", LOOKS_LIKE_PAUSE},
        {"任意键", LOOKS_LIKE_PAUSE},
        {"\xC8\xCE\xD2\xE2\xBC\xFC", LOOKS_LIKE_PAUSE}, /* the same in GBK */
        {"输入", LOOKS_LIKE_PROMPT},
        {"\xCA\xE4\xC8\xEB", LOOKS_LIKE_PROMPT}, /* the same in GBK */
        {"\r", LONE_CARRIAGE_RETURN},
        {"input", LOOKS_LIKE_PROMPT},
        {"enter", LOOKS_LIKE_PROMPT},
        {"please", LOOKS_LIKE_PROMPT},
        {"n=", LOOKS_LIKE_PROMPT},
        {"n =", LOOKS_LIKE_PROMPT},
        {"n:", LOOKS_LIKE_PROMPT},
        {"n?", LOOKS_LIKE_PROMPT},
    };
    for (size_t i = 0; i < COUNT_OF(telltales); i++)
        if (has_in_any_case(text, telltales[i].word))
            return SAY(telltales[i].guess);
    const struct message lookalike = name_lookalike(text);
    return there_is(lookalike) && !looks_like_gbk(text) ? SAY(TYPE_IT_AGAIN, lookalike.text)
                                                        : lookalike;
}

static bool is_symbol(const struct style *style, char byte) {
    return byte != '\0' && strchr(style->symbols, byte) != NULL;
}

/* How many bytes at the start are symbols. */
static size_t count_symbols(const struct style *style, struct span cells) {
    size_t count = 0;
    while (count < cells.length && is_symbol(style, cells.text[count]))
        count++;
    return count;
}

/* Whether the line would start with the label, but for spaces and zeros. */
static bool differs_in_padding(struct span line, struct span label) {
    size_t at = 0;
    for (size_t i = 0; i < label.length; i++) {
        if (label.text[i] == ' ' || label.text[i] == '0')
            continue;
        while (at < line.length && (line.text[at] == ' ' || line.text[at] == '0'))
            at++;
        if (at == line.length || line.text[at] != label.text[i])
            return false;
        at++;
    }
    return true;
}

static struct message how_to_pad(const struct label *label) {
    if (label->width < 2)
        return SAY(EVERY_SPACE_COUNTS);
    return SAY(label->padding == '0' ? PAD_WITH_ZEROS : PAD_WITH_SPACES, label->width);
}

/* The line has the label of another step. Its cells show whether only the number is wrong, or a row
 * is missing. */
static struct message guess_at_step(const struct scene *scene, struct row_form form,
                                    struct span cells, long long step) {
    if (cells.length != (size_t)form.size)
        return nothing();
    if (form.first && memcmp(cells.text, scene->row.cells, cells.length) == 0)
        return SAY(STEPS_FROM_ZERO, step);
    if (form.first)
        return skips_the_start(scene, cells.text) ? SAY(START_ROW_MISSING) : nothing();
    if (move_between(&scene->row, cells.text))
        return SAY(STEP_IS_MISCOUNTED, form.step - 1, step);
    return skips_a_row(scene, cells.text) ? SAY(ROW_SKIPPED) : nothing();
}

static struct message guess_at_label(const struct scene *scene, struct row_form form,
                                     struct span line, struct span label) {
    enum { FARTHEST_AHEAD = 10 };
    char room[LABEL_ROOM];
    struct span cells = line;
    for (long long step = -1; step <= form.step + FARTHEST_AHEAD; step++)
        if (take_prefix(&cells, expand_label(&form.style->label, step, room)))
            return guess_at_step(scene, form, cells, step);
    if (looks_like_gbk(label) != looks_like_gbk(line) && !is_ascii_text(label) &&
        !is_ascii_text(line))
        return SAY(looks_like_gbk(line) ? OUTPUT_IS_GBK : LABEL_IS_GBK);

    /* The label itself may hold a word such as "input", or a full-width colon. So a clue is sought
     * only from the first character at which the line differs from it. */
    size_t same = common_length(line, label);
    while (same > 0 && is_continuation(label.text[same]))
        same--;
    const struct message in_line = guess_at_text(span_after(line, same));
    if (there_is(in_line))
        return in_line;
    const size_t size = (size_t)form.size;
    const bool is_bare_row = line.length == size && count_symbols(form.style, line) == size;
    if (is_bare_row)
        return SAY(PRINT_THE_LABEL);
    const struct message in_label = name_lookalike(span_after(label, same));
    if (there_is(in_label))
        return SAY(COPY_THE_LABEL, in_label.text);
    return differs_in_padding(line, label) ? how_to_pad(&form.style->label)
                                           : SAY(EVERY_CHARACTER_COUNTS);
}

static void picture_label(struct picture *picture, const struct scene *scene, struct span line,
                          struct span label) {
    frame_lines(picture, LABEL_DIFFERS, scene->place,
                (struct named_line){{LINE_NUMBER, scene->place.number}, line},
                (struct named_line){{EXPECTED, 0}, label}, common_length(line, label));
}

static bool reject_label(const struct scene *scene, struct row_form form, struct span line,
                         struct span label, struct fault *fault) {
    const bool readable = shows_all_printable() || is_ascii_text(label);
    wrong_format(fault, scene->place,
                 readable ? SAY(WRONG_LABEL, quote(line).text, quote(label).text)
                          : SAY(WRONG_LABEL_IN_WORDS, form.step));
    picture_label(&fault->picture, scene, line, label);
    return offer_hint(fault, guess_at_label(scene, form, line, label));
}

static bool is_spaced_row(struct row_form form, struct span cells) {
    long long symbols = 0;
    for (size_t i = 0; i < cells.length; i++) {
        if (is_symbol(form.style, cells.text[i]))
            symbols++;
        else if (!is_space(cells.text[i]))
            return false;
    }
    return symbols == form.size;
}

static bool has_text_before_row(struct row_form form, struct span cells) {
    const size_t size = (size_t)form.size;
    return cells.length > size &&
           count_symbols(form.style, span_after(cells, cells.length - size)) == size;
}

/* The symbol that is easily taken for this character, or else NUL. */
static char symbol_meant_by(char typed, const struct style *style) {
    static const char *const alike[] = {"0oO", "-_.", "*xX+", "1lI"};
    for (size_t i = 0; typed && i < COUNT_OF(alike); i++)
        if (strchr(alike[i], typed) && strpbrk(style->symbols, alike[i]))
            return *strpbrk(style->symbols, alike[i]);
    return '\0';
}

static struct message guess_at_symbol(struct row_form form, struct span cells, size_t index) {
    const size_t size = (size_t)form.size;
    const struct span rest = span_after(cells, index);
    const struct message guess = guess_at_text(rest);
    const char meant = symbol_meant_by(rest.text[0], form.style);
    if (there_is(guess))
        return guess;
    if (meant && cells.length == size)
        return rest.text[0] == '0' && meant != '0'
                   ? SAY(ZERO_FOR_LETTER, quote((struct span){&meant, 1}).text)
                   : SAY(PRINT_THIS_FOR_THAT, quote((struct span){&meant, 1}).text,
                         quote((struct span){rest.text, 1}).text);
    if (index == 0 && has_text_before_row(form, cells))
        return SAY(PRINT_ONLY_THE_ROW);
    /* An overflow spoils a row after a right start. One byte past a whole row is only a loop that
     * prints too far. */
    const bool one_extra = index == size && rest.length == 1;
    return index > 0 && !one_extra ? guess_at_array(form.size) : nothing();
}

static bool reject_symbol(struct place place, struct row_form form, struct span line,
                          struct span cells, size_t index, struct fault *fault) {
    const struct span rest = span_after(cells, index);
    if (rest.text[0] == '\r')
        return wrong_format(fault, place, SAY(LONE_CARRIAGE_RETURN));
    if (is_space(rest.text[0]) && index == 0)
        return wrong_format(
            fault, place,
            SAY(cells.length < line.length ? SPACE_AFTER_LABEL : LEADING_SPACE, quote(line).text));
    if (is_spaced_row(form, cells))
        return wrong_format(fault, place, SAY(SPACES_BETWEEN_CELLS, quote(line).text));

    const bool starts_gbk_character = looks_like_gbk(rest) && (rest.text[0] & 0x80);
    const struct message found =
        starts_gbk_character ? quote_bytes((struct span){rest.text, 2})
                             : quote((struct span){rest.text, first_character(rest).length});
    const struct span around = span_after(cells, index > EXCERPT ? index - EXCERPT : 0);
    wrong_format(fault, place,
                 SAY(WRONG_SYMBOL, index + 1, found.text, quote(around).text,
                     quote(span_of(form.style->symbols)).text));
    return offer_hint(fault, guess_at_symbol(form, cells, index));
}

static bool reject_length(struct place place, struct row_form form, struct span cells, bool cut,
                          struct fault *fault) {
    const long long excess = (long long)cells.length - form.size;
    wrong_format(fault, place,
                 cut ? SAY(ROW_FAR_TOO_LONG, form.size)
                     : SAY(excess > 0 ? ROW_TOO_LONG : ROW_TOO_SHORT, cells.length, llabs(excess),
                           form.size));
    if (form.step > 1 && excess == -2) /* as if the row were printed for k - 1 */
        return offer_hint(fault, SAY(ROWS_GOT_SHORTER, form.size));
    offer_hint(fault, excess < 0 ? guess_at_array(form.size) : nothing());
    return offer_hint(fault, form.step > 0 ? SAY(LENGTH_CHANGES) : nothing());
}

static void picture_row_text(struct picture *picture, const struct scene *scene,
                             struct row_form form, struct span cells) {
    const size_t size = (size_t)form.size;
    const size_t symbols = count_symbols(form.style, cells);
    const struct phrase name =
        form.first ? (struct phrase){THE_START_IN_BRIEF, 0} : scene->row_name;
    frame_lines(picture, symbols == cells.length ? LENGTH_DIFFERS : SYMBOL_IS_WRONG, scene->place,
                (struct named_line){name, {scene->row.cells, size}},
                (struct named_line){{LINE_NUMBER, scene->place.number}, cells},
                symbols < size ? symbols : size);
    picture->number = form.size;
    if (!form.first)
        link_to_textbook(picture, scene);
}

bool is_well_formed(const struct scene *scene, struct row_form form, struct span line, bool cut,
                    struct fault *fault) {
    char room[LABEL_ROOM];
    const size_t size = (size_t)form.size;
    const struct span label = expand_label(&form.style->label, form.step, room);
    struct span cells = line;
    if (!take_prefix(&cells, label))
        return reject_label(scene, form, line, label, fault);
    const size_t symbols = count_symbols(form.style, cells);
    if (symbols < cells.length)
        reject_symbol(scene->place, form, line, cells, symbols, fault);
    else if (cut || symbols != size)
        reject_length(scene->place, form, cells, cut, fault);
    else
        return true;

    const struct message of_printing = guess_at_printing(scene, form, cells);
    if (there_is(of_printing))
        fault->hint = of_printing;
    offer_hint(fault,
               form.first && !cut ? count_start(form.style->symbols, form.size, cells) : nothing());
    if (label.length > 0 && symbols == 0 && has_text_before_row(form, cells))
        picture_label(&fault->picture, scene, line, label);
    else
        picture_row_text(&fault->picture, scene, form, cells);
    return false;
}
