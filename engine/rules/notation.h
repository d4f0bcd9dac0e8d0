/* Points as people write them: columns from A, with I included, and rows from 1 at the bottom. */
#ifndef ENGINE_RULES_NOTATION_H
#define ENGINE_RULES_NOTATION_H

#include "engine/rules/game.h"

#include <stddef.h>

typedef struct {
    char text[8];
} PointName;

/* The first move of a list that could not be played. */
typedef struct {
    int move;              /* counted from 1 */
    size_t offset, length; /* where it stands in the text */
    MoveVerdict verdict;
    bool unreadable; /* not a coordinate at all, rather than an illegal move */
} MoveListError;

typedef struct {
    char text[40];
} EventText;

/* Such as "H8", or "pass" for POINT_PASS. Any other point must be on the board. */
PointName point_name(Point point, int size);

/* Reads a letter, in either case, and a row. Returns the characters used, or 0 if the text does
 * not start so. The point may lie off the board. */
size_t point_parse(const char *text, int size, Point *point);

/* Plays a list such as "h8 i9,H9j10 pass". On failure the moves before the bad one stay. */
bool game_play_list(Game *game, const char *text, MoveListError *error);

/* "place", "pass", "swap", "keep", "add_two", "declare", "offer", "pick", "resign", "time_out",
 * "forfeit" or "agree". */
const char *event_kind_name(EventKind kind);
/* One word, for our own files: "H8", "swap", "declare:3", "offer:J9" or "resign:2", which names the
 * seat. "@1500" follows if it took so many milliseconds. */
EventText event_text(Event event, int size);
/* Reads one such word, in any letter case. Returns the characters used, or 0. */
size_t event_parse(const char *text, int size, Event *event);

#endif
