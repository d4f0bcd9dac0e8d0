/* What stands between and around the moves of a move string. */
#ifndef ENGINE_RECORDS_FORMATS_MOVES_TOKENS_H
#define ENGINE_RECORDS_FORMATS_MOVES_TOKENS_H

#include "engine/rules/event.h"

#include <stddef.h>

/* How far a separator sets two moves apart. */
typedef enum { GAP_NONE, GAP_JOINER, GAP_SPACE, GAP_COMMA, GAP_BAR } GapWidth;

typedef struct {
    const char *end;
    GapWidth width; /* of its widest separator */
    bool ends_line;
    int number;      /* the last move number in it, such as "12."; or 0 */
    int empty_turns; /* how often it has PlayOK's "--" */
} Gap;

/* Separators, comments and move numbers. */
Gap token_gap(const char *start);

/* Each returns the characters used, or 0 if the text does not start so. */

size_t token_move(const char *at, int size, Event *event);
/* Such as "1-0", "W+R" or "black wins". */
size_t token_result(const char *at);
/* "white" or "black", as a choice in the opening. */
size_t token_choice(const char *at);
/* The address in a link, which the moves follow. */
size_t token_address(const char *at);
/* Such as "#12" after a link's moves: the one that the site would show. */
size_t token_fragment(const char *at);
/* "size 20" or "20x20". */
size_t token_size(const char *start, int *width, int *height);
/* Whether a tag such as [Black "Ann"] starts here. */
bool token_is_tag(const char *at);

/* The start of a link to a game that only PlayOK's site holds. */
bool token_is_game_number_link(const char *at);

#endif
