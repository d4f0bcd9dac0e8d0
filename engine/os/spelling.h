/* Names as people type them. Letter case is ASCII's, whatever the locale. */
#ifndef ENGINE_OS_SPELLING_H
#define ENGINE_OS_SPELLING_H

#include <stdbool.h>

/* Finds the known name that a typed one most likely meant: start with {.typed = name}, offer each
 * known name, and read `best`, which stays NULL if none is close. */
typedef struct {
    const char *typed;
    const char *best;
    int distance;
} Suggestion;

void spelling_offer(Suggestion *suggestion, const char *known);

bool spelling_equal(const char *a, const char *b);
void spelling_lower(char *text);

#endif
