/* A game's terms in words, for the window and the command line alike. */
#ifndef ENGINE_WORDS_TERMS_H
#define ENGINE_WORDS_TERMS_H

#include "engine/base/problem.h"
#include "engine/rules/terms.h"

/* Such as "Exact five", and then the rule in a sentence or two. */
const char *rule_title(Rule rule);
const char *rule_summary(Rule rule);
const char *opening_title(Opening opening);
const char *opening_summary(Opening opening);
/* Such as "Renju · 15×15 · Taraguchi-10 · 5+3". To be freed. */
char *terms_title(Terms terms);

/* Each reads an id as people type it. A failure quotes it, and says what is known. */
bool rule_read(const char *text, Rule *rule, Problem *problem);
bool opening_read(const char *text, Opening *opening, Problem *problem);
bool clock_read(const char *text, Clock *clock, Problem *problem);
/* Whether the size is in range, and the opening goes with the rule and the size. */
bool terms_check(Terms terms, Problem *problem);

#endif
