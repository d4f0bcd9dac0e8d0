/* The five rules once more, slowly and straight from docs/rules.md, on a line as text. It shares no
 * code with engine/rules. */
#ifndef TESTS_RULES_JUDGE_H
#define TESTS_RULES_JUDGE_H

#include "engine/rules/renju.h"

/* For a stone of that colour on an empty point. */
bool judge_wins_along(const Board *board, Point point, Stone color, int direction);
bool judge_wins(const Board *board, Point point, Stone color);
/* For a black stone on an empty point, under Renju. */
Foul judge_foul(const Board *board, Point point);

#endif
