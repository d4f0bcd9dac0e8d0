/* Judges a lesson's step by its task, and not by its listed answers, so any right move is taken. */
#ifndef ENGINE_LEARN_LESSON_JUDGE_H
#define ENGINE_LEARN_LESSON_JUDGE_H

#include "engine/learn/challenge.h"
#include "engine/learn/lesson.h"

typedef enum {
    LESSON_DONE,
    LESSON_GOES_ON, /* the line is the opponent's reply */
    LESSON_LOSES,   /* the line is the opponent's forced win */
    LESSON_MISSES,  /* the line, which may be empty, shows the chance go by */
} LessonOutcome;

typedef struct {
    LessonOutcome outcome;
    Point line[SOLVE_LINE_MAX];
    int length;
} LessonVerdict;

typedef struct {
    const LessonStep *step;
    Challenge challenge; /* the position now; its known move is the hint */
    int moves;           /* that the player has made */
} LessonAttempt;

/* What a stone on an empty point would make. */
Made lesson_made(const Board *board, Point point, Stone color);

void lesson_start(LessonAttempt *attempt, const LessonStep *step);
/* The event must be legal. With LESSON_GOES_ON the attempt moves on past the reply. */
void lesson_judge(LessonAttempt *attempt, Event event, LessonVerdict *verdict);
/* The stones that the next move is about: those in its lines, or in the opponent's threat.
 * Returns how many. */
int lesson_clue(const LessonAttempt *attempt, Point stones[BOARD_MAX_POINTS]);

#endif
