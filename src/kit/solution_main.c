/* Answers each n of the input. The names in capitals are set at the top of the joined file. */
#include "construct/variant.h"
#include "input/cases.h"
#include "write/printer.h"

static int complain(const char *about, const char *text, coinshift_status status) {
    fprintf(stderr, "%s%s\n", about, text);
    return (int)status;
}

static int answer_cases(FILE *in, const coinshift_style *style, coinshift_output *output) {
    const long long max_n = WRITER.shows_boards ? COINSHIFT_MAX_PRINTED_N : COINSHIFT_MAX_N;
    const coinshift_admission admission = {&VARIANT, max_n, "this format"};
    coinshift_input input = coinshift_input_of(coinshift_source_of_file(in), admission);
    coinshift_printer printer = coinshift_printer_of(&WRITER, style, output);
    for (;;) {
        coinshift_message why = {""};
        long long n;
        const coinshift_status status = coinshift_read_case(&input, &n, &why);
        if (n == 0)
            return status == COINSHIFT_OK ? 0 : complain("", why.text, status);
        if (!coinshift_print_solution(&printer, &VARIANT, n))
            return complain("", "out of memory", COINSHIFT_FAILED);
        if (!coinshift_flush(output))
            return complain("cannot write ", "the output", COINSHIFT_FAILED);
    }
}

int main(void) {
    static coinshift_output output;
    coinshift_message why = {""};
    coinshift_style style;
    if (!coinshift_style_init(&style, LABEL, SYMBOLS, TOTAL, &why))
        return complain("", why.text, COINSHIFT_BAD_INPUT);
    if (INPUT_FILE[0] && !freopen(INPUT_FILE, "rb", stdin))
        return complain("cannot open ", INPUT_FILE, COINSHIFT_FAILED);
    if (OUTPUT_FILE[0] && !freopen(OUTPUT_FILE, "wb", stdout))
        return complain("cannot open ", OUTPUT_FILE, COINSHIFT_FAILED);
    coinshift_output_init(&output, stdout);
    return answer_cases(stdin, &style, &output);
}
