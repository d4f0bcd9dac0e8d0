/* Names as people type them. Letter case is ASCII's, whatever the locale. */
#ifndef ENGINE_BASE_SPELLING_H
#define ENGINE_BASE_SPELLING_H

/* Finds the known name that a typed one most likely meant: start with {.typed = name}, offer each
 * known name, and read `best`, which stays NULL if none is close. */
typedef struct {
    const char *typed;
    const char *best;
    int distance;
} Suggestion;

void spelling_offer(Suggestion *suggestion, const char *known);

#endif
