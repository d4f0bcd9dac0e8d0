/* A review's sentences, which last for the whole run. */
#ifndef TESTS_REVIEW_WORDS_H
#define TESTS_REVIEW_WORDS_H

#include "engine/records/record.h"
#include "engine/review/words.h"
#include "tests/check.h"

static inline const char *remark_text(const Review *review, int index)
{
    assert_in_range(index + 1, 1, review->verdict_count);
    g_autofree char *text = remark_words(review, &review->verdict[index]);
    return g_intern_string(text);
}

static inline const char *mistake_text(const Review *review, int index)
{
    assert_in_range(index + 1, 1, review->mistake_count);
    g_autofree char *text = mistake_words(review, &review->mistakes[index]);
    return g_intern_string(text);
}

#endif
