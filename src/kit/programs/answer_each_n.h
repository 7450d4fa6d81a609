static int fail(int status, const char *why) {
    fprintf(stderr, "%s\n", why);
    return status;
}

int main(void) {
    if (INPUT_FILE[0] && !freopen(INPUT_FILE, "r", stdin))
        return fail(3, "cannot open " INPUT_FILE);
    if (OUTPUT_FILE[0] && !freopen(OUTPUT_FILE, "w", stdout))
        return fail(3, "cannot open " OUTPUT_FILE);
    int n, scanned = scanf("%9d", &n);
    do {
        if (scanned != 1 || n < 1 || n > MAX_N)
            return fail(2, "expected n, a whole number in the problem's range");
        if (!print_answer(n))
            return fail(1, "this n has no solution");
    } while ((scanned = scanf("%9d", &n)) != EOF);
    return fflush(stdout) != 0 || ferror(stdout) ? fail(3, "cannot write the output") : 0;
}
