/* Included ahead of each source of the program. The call whose number is in the environment
 * variable FAIL_CALL fails, and creates the file "injected" to show that it was reached. */
#ifndef FAULTS_H
#define FAULTS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

bool call_fails(void);
int faulty_fprintf(FILE *file, const char *format, ...);
int faulty_fclose(FILE *file);

#undef fprintf
#define malloc(size) (call_fails() ? NULL : malloc(size))
#define calloc(count, size) (call_fails() ? NULL : calloc(count, size))
#define realloc(old, size) (call_fails() ? NULL : realloc(old, size))
#define fopen(path, mode) ((mode)[0] != 'r' && call_fails() ? NULL : fopen(path, mode))
#define tmpfile() (call_fails() ? NULL : tmpfile())
#define fwrite(bytes, size, count, file)                                                           \
    ((file) != stderr && call_fails() ? 0 : fwrite(bytes, size, count, file))
#define fputs(text, file) (call_fails() ? EOF : fputs(text, file))
#define fputc(byte, file) (call_fails() ? EOF : fputc(byte, file))
#define fflush(file) ((file) != stderr && call_fails() ? EOF : fflush(file))
#define fprintf(file, ...) faulty_fprintf(file, __VA_ARGS__)
#define fclose(file) faulty_fclose(file)

#endif
