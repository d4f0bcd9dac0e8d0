/* The Gomocup protocol's lines and the words in them, for both ends. */
#ifndef ENGINE_GOMOCUP_LINES_H
#define ENGINE_GOMOCUP_LINES_H

#include "engine/rules/rule.h"

#include <stddef.h>
#include <stdint.h>

enum { LINES_INPUT_SIZE = 4096, LINES_LINE_SIZE = 1024 };

/* Start with {0}. Whenever lines_next is false, read into `input` and set `size`. */
typedef struct {
    char input[LINES_INPUT_SIZE];
    size_t size;
    size_t used;
    char line[LINES_LINE_SIZE];
    size_t length; /* of the line being gathered */
} LineReader;

/* Puts the next line that is not blank in `line`, trimmed. Lines end in CR, LF or both. One that is
 * too long ends in "...", so that it shows and reads as no number. */
bool lines_next(LineReader *reader);

/* In any letter case. */
bool lines_start_with(const char *line, const char *start);
/* What follows `word` and any spaces, or NULL if the line starts otherwise. Any letter case. */
const char *lines_after_word(const char *line, const char *word);

/* Whether the text is exactly `count` whole numbers with commas between. Huge ones saturate. */
bool lines_numbers(const char *text, int64_t *numbers, int count);
/* What follows that many and any spaces, or NULL. */
const char *lines_after_numbers(const char *text, int64_t *numbers, int count);

/* As INFO rule gives it. */
int lines_rule_number(Rule rule);

/* As an int, still off every board if it was. */
int lines_coordinate(int64_t number);

#endif
