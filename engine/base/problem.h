/* Why something failed, as one sentence for the user. */
#ifndef ENGINE_BASE_PROBLEM_H
#define ENGINE_BASE_PROBLEM_H

#include <stdbool.h>

/* For Windows, GCC's plain "printf" means Microsoft's. Clang knows no other name. */
#ifndef __clang__
#define PRINTF_LIKE(format_at, first) __attribute__((format(gnu_printf, format_at, first)))
#else
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#endif

typedef struct {
    char text[768];
} Problem;

/* The text is made safe to show on one line, as by text_clean. If it is too long, "…" stands for
 * its middle, so that both the subject and the cause remain. `problem` may be NULL, and the
 * arguments may point into it. */
void problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(problem, ...)`. A macro, so that static analysis sees the false. */
#define FAIL(...) (problem_set(__VA_ARGS__), false)

#endif
