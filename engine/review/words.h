/* A review in words, for the window and the command line alike. Results are to be freed. */
#ifndef ENGINE_REVIEW_WORDS_H
#define ENGINE_REVIEW_WORDS_H

#include "engine/review/review.h"

char *mistake_words(const Review *review, const Mistake *mistake);
char *remark_words(const Review *review, const Remark *remark);

#endif
