/* What the AI and the solver have found so far. The review is drawn from it. */
#ifndef ENGINE_REVIEW_FINDINGS_H
#define ENGINE_REVIEW_FINDINGS_H

#include "engine/review/review.h"

/* Below this chance the AI sees no hope. */
#define HOPELESS 0.05

typedef struct {
    /* The AI's opinion, for the side to move. */
    bool evaluated;
    double chance;
    int win_in;
    ReviewLine best;
    bool checked; /* searched again, for longer, because the move played looked like a mistake */

    Stone forced;
    ReviewLine proof;
    /* The move played allowed a forced win, and none was found after the first move of `best`. */
    bool has_defence;
} Finding;

typedef struct {
    Game game; /* just the moves: no opening steps, no clock, and no ending but the board's */
    int opening_moves; /* these follow the opening's aims, and are not judged */
    char analyst[ENTRY_NAME_SIZE];
    NodeId nodes[GAME_MOVES_MAX + 1];
    Finding at[GAME_MOVES_MAX + 1]; /* [n] is after n moves */
} Findings;

static inline bool finding_can_escape(const Finding *finding)
{
    return finding->has_defence && finding->chance > HOPELESS;
}

ReviewLine line_from(const Point *moves, int length);
/* `first`, then `rest`. */
ReviewLine line_after(Point first, const ReviewLine *rest);

/* A stone, or POINT_PASS. */
MoveVerdict play_move(Game *game, Point move);

void findings_init(Findings *findings, const Replay *replay, const char *analyst);
Game findings_position(const Findings *findings, int moves);
/* After so many moves. */
Stone findings_to_move(const Findings *findings, int moves);
/* Who is proved to win after so many moves; STONE_NONE also outside the game. */
Stone findings_forced(const Findings *findings, int moves);

#endif
