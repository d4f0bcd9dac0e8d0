/* Renju's fouls. Under any other rule, and for White, there are none. */
#ifndef ENGINE_RULES_RENJU_H
#define ENGINE_RULES_RENJU_H

#include "engine/rules/line.h"

typedef enum { FOUL_NONE, FOUL_OVERLINE, FOUL_DOUBLE_FOUR, FOUL_DOUBLE_THREE } Foul;

/* The lines that make a foul, each from its first black stone to its last. */
typedef struct {
    Foul foul;
    int count;
    Run lines[DIRECTION_COUNT];
} FoulLines;

/* "none", "overline", "double_four" or "double_three". */
const char *foul_name(Foul foul);

/* What a stone of that colour is, or would be, at `point`. */
Foul renju_foul(const Board *board, Point point, Stone color);
FoulLines renju_foul_lines(const Board *board, Point point, Stone color);
/* Those of a line's `points` where a black stone makes neither a five nor a foul. */
uint32_t renju_playable_points(const Board *board, const Line *line, uint32_t points);

#endif
