#include "tools/stress/jobs/jobs.h"

#include <errno.h>

/* A program that gets less than this share of the time is taken to be waiting, not working. */
enum { LEAST_SHARE = 20 };

static const double seconds_between_looks = 0.008, longest_blink = 0.25;

/* A program that waits gets this much longer than its limit. Otherwise sleep(2) under a limit of
 * 2 s would pass or fail by chance. */
static const double clock_margin = 0.27;

static struct job *running;
static const struct job *running_alone;

static struct path stream_of(const struct job *job, const char *suffix) {
    return path_with(job->name.text, suffix);
}

struct path stdout_of(const struct job *job) {
    return stream_of(job, ".out");
}

struct path output_of(const struct job *job) {
    if (!job->output_name)
        return stdout_of(job);
    /* A link could lead us to a file that the program itself may not read. */
    const struct path file = path_in(job->folder.text, job->output_name);
    const bool is_written =
        has_exact_name(job->folder.text, job->output_name) && !is_link(file.text);
    return is_written ? file : path_of("");
}

struct path errors_of(const struct job *job) {
    return stream_of(job, job->kind == OF_COMPILER ? ".out" : ".err");
}

void clear_job(const struct job *job) {
    static const char *const suffixes[] = {".in", ".out", ".err"};
    for (size_t i = 0; there_is(job->name) && i < COUNT_OF(suffixes); i++)
        remove_entry(stream_of(job, suffixes[i]).text);
    if (job->owns_folder && !is_empty_folder(job->folder.text))
        remove_tree(job->folder.text);
}

/* A compiler writes large arrays and headers. A program may have scratch files, and debug
 * output. */
long long largest_file_of(const struct job *job) {
    return job->most_output + (job->kind == OF_COMPILER ? 1024 : 96) * MEGABYTE;
}

static bool make_folder_of(const struct job *job) {
    if (job->confined)
        return make_confined_folder(job->folder.text);
    return !job->owns_folder || make_folder(job->folder.text) || errno == EEXIST;
}

/* A compiler keeps its temporary files beside its output, where it may read. */
static bool list_variables(const struct job *job, struct strings *variables) {
    const struct path temporary =
        path_with(on_windows ? "TMP=" : "TMPDIR=", folder_of(job->name.text).text);
    const char *extra = job->kind == OF_COMPILER ? temporary.text : job->variable;
    for (char *const *each = job->variables; each && *each; each++)
        if (!add_string(variables, *each))
            return false;
    return !extra || add_string(variables, extra);
}

static enum job_state launch_job(struct job *job, char *const *words) {
    const struct path input = stream_of(job, ".in"), output = stdout_of(job);
    const struct path errors = errors_of(job);
    const struct span text = span_of(job->input);
    if (!make_folder_of(job) || (job->input_is_on_stdin && !write_file(input.text, text)) ||
        (job->input_name && !write_file(path_in(job->folder.text, job->input_name).text, text)))
        return UNSTORED;
    struct strings variables = {0};
    const bool has_variables = list_variables(job, &variables);
    const struct launch launch = {
        .words = words,
        .folder = job->folder.text,
        .input = job->input_is_on_stdin ? input.text : NULL,
        .output = output.text,
        .errors = errors.text,
        .variables = variables.items,
        .inherits_variables = job->inherits_variables,
        .isolated = job->kind == OF_SOURCE,
        .confined = job->confined,
        .readable = job->readable,
        .also_readable = job->also_readable,
        .view = job->view,
        .largest_file = largest_file_of(job),
        .stack = job->stack,
        .processor_seconds = job->seconds > 0 ? (unsigned)job->seconds + 2 : 0,
        .lifetime = job->seconds > 0 ? (unsigned)(LEAST_SHARE * job->seconds) + 2 : 0};
    const bool started =
        has_variables && !was_interrupted() && start_process(&job->process, &launch);
    const int error = errno;
    free_strings(&variables);
    errno = error;
    return started ? RUNNING : UNSTARTED;
}

/* Python and Java ignore the signal for a file that is too large, so the sizes must tell. */
static bool has_full_scratch_file(const struct job *job) {
    struct strings names = {0};
    bool is_full = false;
    if (job->owns_folder && !job->alive && job->ending.status != 0)
        list_folder(job->folder.text, &names);
    for (size_t i = 0; i < names.count; i++)
        is_full |=
            size_of_file(path_in(job->folder.text, names.items[i]).text) >= largest_file_of(job);
    free_strings(&names);
    return is_full;
}

/* Debug output may usually be much longer than an answer. If the disk has filled up, it gets only
 * an answer's limit, so that the program that filled it is the one to blame. */
static bool has_flooded(const struct job *job) {
    const long long most = job->was_cramped ? job->most_output : largest_file_of(job);
    return size_of_file(output_of(job).text) > job->most_output ||
           size_of_file(errors_of(job).text) >= most ||
           (job->output_name && size_of_file(stdout_of(job).text) >= most) ||
           ended_by(job, "SIGXFSZ") || has_full_scratch_file(job);
}

/* A full disk may have harmed any job that is running. It stays full until we delete something, so
 * it is enough to look while a job runs, and once when it has ended. */
static void look_at_disk(const struct job *job) {
    const long long room = free_bytes_in(folder_of(job->name.text).text);
    for (struct job *each = running; each && room >= 0 && room < MEGABYTE; each = each->next)
        each->was_cramped = true;
}

/* A program is charged for its own work, so that a busy computer does not make it late. A compile
 * that has ended is good however long it waited. */
static bool is_late(const struct job *job) {
    const double passed = seconds_now() - job->started, worked = job->usage.seconds;
    const bool waited = worked < passed / LEAST_SHARE && (job->alive || job->kind != OF_COMPILER);
    return job->seconds > 0 &&
           (worked > job->seconds || (waited && passed > job->seconds + clock_margin));
}

static enum job_state state_of(const struct job *job) {
    if (was_interrupted())
        return UNSTARTED;
    if (job->most_memory > 0 && job->usage.peak_memory > job->most_memory)
        return TOO_LARGE;
    if (has_flooded(job))
        return FLOODED;
    if (is_late(job))
        return LATE;
    return job->alive ? RUNNING : ENDED;
}

static void shorten(const char *path) {
    static char start[2 * MEGABYTE];
    if (size_of_file(path) > (long long)sizeof start)
        write_file(path, read_head(path, start, sizeof start));
}

/* Frees the disk for the other jobs. Of a flood, only the start is kept. Any other job will be run
 * again alone, so its files can go. */
static void make_room(const struct job *job) {
    if (job->state == FLOODED) {
        shorten(stdout_of(job).text);
        shorten(output_of(job).text);
        shorten(errors_of(job).text);
    } else if (!job->is_alone) {
        clear_job(job);
    }
}

static void look_at(struct job *job) {
    const double unwatched = seconds_now() - job->last_look;
    job->alive = !collect_process(&job->process, &job->ending, &job->usage);
    if (job->alive && unwatched < seconds_between_looks)
        return;
    job->last_look = seconds_now();
    job->ended_unwatched = job->state == RUNNING && !job->alive && unwatched > longest_blink;
    if (job->alive)
        measure_process(&job->process, &job->usage);
    look_at_disk(job);
    const enum job_state state = state_of(job);
    if (job->state == RUNNING || (state != RUNNING && state != ENDED))
        job->state = state;
    if (job->alive && job->state != RUNNING)
        stop_process(&job->process);
    if (!job->alive && job->was_cramped)
        make_room(job);
}

/* Looks at every running job, not only the awaited one, since a worker may have started two. */
static void watch_jobs(const struct job *awaited) {
    wait_a_moment(awaited ? &awaited->process : NULL);
    for (struct job **link = &running; *link;) {
        look_at(*link);
        if ((*link)->alive)
            link = &(*link)->next;
        else
            *link = (*link)->next;
    }
}

void start_job(struct job *job, char *const *words) {
    while (running_alone)
        watch_jobs(NULL);
    running_alone = job->is_alone ? job : NULL;
    while (job->is_alone && running)
        watch_jobs(NULL);
    job->was_cramped = false;
    job->usage = (struct usage){0};
    job->ending = (struct ending){0};
    /* The clock is read first, since we may be suspended as soon as the program starts. */
    job->started = job->last_look = seconds_now();
    job->state = launch_job(job, words);
    job->error = errno;
    job->alive = job->state == RUNNING;
    if (job->alive) {
        job->next = running;
        running = job;
    }
}

void finish_job(struct job *job) {
    while (job->alive)
        watch_jobs(job);
    running_alone = running_alone == job ? NULL : running_alone;
}

void cancel_job(struct job *job) {
    if (job->alive)
        stop_process(&job->process);
    finish_job(job);
}

bool was_held_up(const struct job *job) {
    return job->state == LATE && job->usage.seconds <= job->seconds;
}

static void run_alone(struct job *job, char *const *words) {
    job->is_alone = true;
    clear_job(job);
    /* Windows may hold a killed program's files for a moment, so the names are new. */
    job->name = path_with(job->name.text, "-again");
    start_job(job, words);
    finish_job(job);
}

bool lacked_room(const struct job *job) {
    return job->state == UNSTORED || (job->was_cramped && job->state != FLOODED);
}

void run_with_room(struct job *job, char *const *words) {
    start_job(job, words);
    finish_job(job);
    if (lacked_room(job))
        run_alone(job, words);
}

/* While we are suspended, nobody sees when a program ends. If it may have been past the clock's
 * limit, only another run can tell. */
static bool may_have_waited(const struct job *job) {
    return job->ended_unwatched && job->seconds > 0 && job->usage.seconds <= job->seconds &&
           job->last_look - job->started > job->seconds &&
           (job->state == ENDED || job->state == LATE);
}

void run_job(struct job *job, char *const *words) {
    enum { MOST_RERUNS = 3 };
    run_with_room(job, words);
    for (int i = 0; i < MOST_RERUNS && (may_have_waited(job) || (i == 0 && was_held_up(job))); i++)
        run_alone(job, words);
}

bool can_confine(const char *folder, const char *view) {
    struct path shell = path_of(on_windows ? get_variable("ComSpec") : "/bin/sh");
    char *const words[] = {
        shell.text, on_windows ? "/c" : "-c",
        on_windows ? "echo >inside & echo >..\\outside" : "echo >inside; echo >../outside", NULL};
    struct job job = {.name = path_in(folder, "confined"),
                      .folder = path_in(folder, "confined"),
                      .owns_folder = true,
                      .kind = OF_SOURCE,
                      .confined = true,
                      .view = view,
                      .seconds = 20,
                      .most_output = MEGABYTE};
    run_job(&job, words);
    const bool is_confined =
        has_exact_name(job.folder.text, "inside") && !has_exact_name(folder, "outside");
    clear_job(&job);
    remove_entry(path_in(folder, "outside").text);
    return is_confined;
}
