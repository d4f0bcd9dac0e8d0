/* A round is its move list. The board and result are kept in step with it: read them freely, and
 * change them only through these functions. */
#ifndef ENGINE_RULES_GAME_H
#define ENGINE_RULES_GAME_H

#include "engine/rules/board.h"

typedef enum { RESULT_PLAYING, RESULT_BLACK, RESULT_WHITE, RESULT_DRAW } Result;

typedef enum { MOVE_OK, MOVE_OFF_BOARD, MOVE_OCCUPIED, MOVE_AFTER_END } MoveVerdict;

typedef struct {
    Board board;
    Result result;
    int count;
    Point moves[BOARD_MAX_POINTS];
} Game;

enum { WINNING_STONES_MAX = DIRECTION_COUNT * 2 * (WIN_LENGTH - 1) + 1 };

/* The colour of the move at `index`, counted from 0. */
static inline Stone stone_of_move(int index)
{
    return index % 2 == 0 ? STONE_BLACK : STONE_WHITE;
}

/* "playing", "black", "white" or "draw". */
const char *result_name(Result result);
Stone result_winner(Result result);
/* The end of a sentence that starts with the move, such as "is off the board". */
const char *move_verdict_text(MoveVerdict verdict);

void game_init(Game *game, int size);
Stone game_to_move(const Game *game);
MoveVerdict game_judge(const Game *game, Point point);
/* Changes nothing unless the verdict is MOVE_OK. */
MoveVerdict game_play(Game *game, Point point);
/* Takes back moves until no more than `count` are left. */
void game_truncate(Game *game, int count);

/* Both return how many, which is 0 unless somebody has won. */
int game_winning_runs(const Game *game, Run runs[DIRECTION_COUNT]);
int game_winning_stones(const Game *game, Point stones[WINNING_STONES_MAX]);

#endif
