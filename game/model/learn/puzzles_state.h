/* The puzzle in hand, and where the next comes from. */
#ifndef GAME_MODEL_LEARN_PUZZLES_STATE_H
#define GAME_MODEL_LEARN_PUZZLES_STATE_H

#include "engine/learn/lesson_judge.h"
#include "engine/learn/puzzle.h"
#include "engine/records/collection.h"

typedef enum { PUZZLES_DAILY, PUZZLES_RATED, PUZZLES_MISSED, PUZZLES_COLLECTION } PuzzleSource;

typedef enum {
    STANDING_CLEAN,
    STANDING_UNRATED, /* a move was tried that may have won, for all that was proved */
    STANDING_FAILED,  /* by a wrong move or a hint, and recorded so */
} PuzzleStanding;

typedef enum { PUZZLE_IDLE, PUZZLE_POSING, PUZZLE_JUDGING, PUZZLE_IN_LESSON } PuzzleTask;

/* What the solver is asked. Its service follows the task and the id, and sends it back done. */
typedef struct {
    PuzzleTask task;
    unsigned id;
    Challenge challenge; /* comes back posed, or advanced past a right move and its reply */
    Point move;
    Ruling ruling;
    struct {
        LessonAttempt attempt;
        Event event;
        LessonVerdict verdict;
    } lesson; /* in place of those three, for a lesson's move */
} PuzzleWork;

typedef struct {
    PuzzleSource source;
    const Puzzle *bundled; /* NULL for the other sources */
    int day;               /* on which it was opened */
    Challenge start, now;
    int moves_made;
    PuzzleStanding standing;
    int rating_before;
    PuzzleWork work;

    Collection *collection; /* NULL unless one is being solved */
    char *collection_name;
    int problem; /* counted from 0 */
} Puzzles;

#endif
