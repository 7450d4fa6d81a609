#include "tools/kit/test_data.h"

#include "program/files/open.h"

#include <errno.h>
#include <stdlib.h>

enum { LONGEST_SAMPLE = 8192 };

/* A range of up to 20 values is tested in full. Of a wider one, we test the 10 smallest (which hold
 * the base cases), the 4 largest (one for each n mod 4), and 6 between, ever further apart. */
static void choose_cases(struct test_data *data, const struct plan *plan) {
    const long long first = plan->smallest_n, last = plan->largest_n;
    const long long low = first + 9, high = last - 3, usual = plan->stock->sample_n;
    const long long sample = usual >= first && usual <= last ? usual : first;
    data->cases[data->count++].n = sample;
    for (long long n = first, step = 0; n <= last; n++) {
        if (n > low && n < high) {
            step++; /* the seventh lands on `high` */
            const long long ideal = low + (high - low) * step * step * step / (7LL * 7 * 7);
            n = ideal > n ? ideal : n;
        }
        if (n != sample)
            data->cases[data->count++].n = n;
    }
}

/* The solver prints to a stream, so its answer is read back from a scratch file. */
static bool keep_answer(struct buffer *answer, const struct settings *settings, long long n) {
    static struct output output;
    FILE *file = open_scratch_file();
    if (!file)
        return false;
    open_output(&output, file);
    answer->failed = !print_answer(settings, &(struct test_case){.n = n}, &output);
    const bool written = flush_output(&output) && fseek(file, 0, SEEK_SET) == 0;
    char block[OUTPUT_SIZE];
    for (size_t size; written && (size = fread(block, 1, sizeof block, file)) > 0;)
        add_bytes(answer, block, size);
    drop_last_newline(answer);
    const bool kept = written && !ferror(file) && !answer->failed;
    const int error = output.failed ? output.error : answer->failed ? ENOMEM : errno;
    fclose(file);
    errno = error;
    return kept;
}

bool solve_cases(struct test_data *data, const struct plan *plan) {
    choose_cases(data, plan);
    for (int i = 0; i < data->count; i++)
        if (!keep_answer(&data->cases[i].answer, &plan->settings, data->cases[i].n))
            return false;
    data->has_sample = data->count > 1 && data->cases[0].answer.size < LONGEST_SAMPLE;
    return true;
}

bool view_recursion(struct test_data *data, const struct plan *plan) {
    struct settings settings = plan->settings;
    struct message unused;
    settings.format = find_format(settings.problem, "recursion", &unused);
    return keep_answer(&data->recursion, &settings, plan->stock->recursion_n);
}

void free_test_data(struct test_data *data) {
    for (int i = 0; i < data->count; i++)
        free(data->cases[i].answer.bytes);
    free(data->recursion.bytes);
}
