/* SGF's tokens, as real files have them. */
#ifndef ENGINE_RECORDS_FORMATS_SGF_SYNTAX_H
#define ENGINE_RECORDS_FORMATS_SGF_SYNTAX_H

#include <glib.h>
#include <stdbool.h>

/* A tree stores the name with each value, so it cannot be of any length. */
enum { SGF_NAME_MAX = 32 };

/* Of the property's name that starts here; 0 if none does. */
size_t sgf_name_length(const char *at);
/* Replaces `name` with the name in capitals. */
void sgf_read_name(const char *at, size_t length, GString *name);
/* Whether `at` is a move such as "B[hh]". */
bool sgf_is_move(const char *at);
/* The first ] that is not escaped, or NULL. */
const char *sgf_value_end(const char *value);
/* Where text really ends that has a bare ] at `first`, as in PB[[Club]Ann]. */
const char *sgf_text_end(const char *value, const char *first);

#endif
