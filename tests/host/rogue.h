/* What the misbehaving plugin and engine share with the tests. */
#ifndef TESTS_HOST_ROGUE_H
#define TESTS_HOST_ROGUE_H

#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* A test makes each copy of the plugin different by writing an id over these bytes. */
#ifndef ROGUE_ID_MARK
#define ROGUE_ID_MARK "the-rogue-id-is-written-here-----"
#endif

/* With no handler and no check, since a sanitizer would turn the crash into an exit. */
__attribute__((no_sanitize("address", "undefined"))) static inline void rogue_crash(void)
{
    signal(SIGSEGV, SIG_DFL);
    volatile int *volatile nowhere = NULL;
    *nowhere = 0; /* NOLINT(clang-analyzer-core.NullDereference) */
}

static inline _Noreturn void rogue_hang(void)
{
    for (;;)
        g_usleep(1000 * G_TIME_SPAN_MILLISECOND);
}

/* In blocks, since unbuffered text on Windows goes out a character at a time. */
static inline _Noreturn void rogue_flood(const char *text)
{
    char block[4096];
    size_t length = strlen(text), size = sizeof block / length * length;
    for (size_t i = 0; i < size; i++)
        block[i] = text[i % length];
    for (;;)
        fwrite(block, 1, size, stdout);
}

#endif
