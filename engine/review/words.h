/* A review in words, for the window and the command line alike. Results are to be freed. */
#ifndef ENGINE_REVIEW_WORDS_H
#define ENGINE_REVIEW_WORDS_H

#include "engine/review/review.h"

typedef struct {
    char text[48];
} MoveName;

/* "H8", or the word for a pass. */
MoveName move_name(Point move, int size);
/* Two sentences, both of which it frees. `second` may be NULL. */
char *words_join(char *first, char *second);

char *mistake_words(const Review *review, const Mistake *mistake);
char *remark_words(const Review *review, const Remark *remark);

#endif
