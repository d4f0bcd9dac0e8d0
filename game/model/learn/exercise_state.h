/* An exercise: a board of its own and a card of text, which a lesson or a puzzle directs. */
#ifndef GAME_MODEL_LEARN_EXERCISE_STATE_H
#define GAME_MODEL_LEARN_EXERCISE_STATE_H

#include "engine/rules/game.h"
#include "engine/tactics/solve_limits.h"
#include "game/model/sentence.h"

struct App;

/* What directs an exercise. Any function but `moved` and `next` may be NULL. */
typedef struct {
    /* The player's legal event is in the game. Call exercise_answer, now or later. */
    void (*moved)(struct App *app, Event event);
    /* The next hint: `hints` has been counted up, from 1 at each new question. */
    void (*hint)(struct App *app);
    /* The wrong move has been taken back, and the words and marks are as they were before it. */
    void (*retried)(struct App *app);
    /* The player tried a forbidden point, which the board now shows. */
    void (*fouled)(struct App *app);
    void (*restart)(struct App *app); /* needed for `may_restart` */
    void (*next)(struct App *app);
    void (*close)(struct App *app);
} ExerciseKind;

typedef enum {
    EXERCISE_ASKING,  /* for the player's move */
    EXERCISE_JUDGING, /* that move */
    EXERCISE_WRONG,   /* "Try again" takes it back */
    EXERCISE_SOLVED,  /* "Next" goes on */
} ExercisePhase;

typedef enum {
    POINT_PLAIN,
    POINT_RINGED, /* a stone or a point to look at */
    POINT_THREAT, /* one that is dangerous */
    POINT_GOOD,   /* a tick on an empty point */
} PointMark;

/* Its director writes these freely. */
typedef struct {
    Sentence title, subtitle; /* over the card: "The open three", "Lesson 3 · step 2 of 4" */
    Sentence heading, text;   /* on it; without a heading, it has the phase's own */
    const char *next_label;   /* NULL for "Next" */
    bool may_skip;            /* `next` is offered before the exercise is solved, too */
    bool may_restart;
    bool no_more_hints;
    bool hides_fouls;                /* whatever the setting */
    uint8_t marks[BOARD_MAX_POINTS]; /* a PointMark, as Board.cells; a move clears them */
} ExerciseCard;

typedef struct {
    const ExerciseKind *kind; /* NULL unless one is open */
    Game game;
    ExerciseCard card;
    ExercisePhase phase;
    int hints;
    unsigned position; /* grows with every change of the board, so an older verdict is known */

    Point line[SOLVE_LINE_MAX]; /* an answer, which is played a stone at a time */
    int line_length, line_played;
    int asked_events, asked_moves; /* the game's, before the player's last move */
    ExerciseCard asked_card;
    MoveVerdict refusal; /* of the last point tried, or MOVE_OK */
    Point refused;
    int64_t stone_at;
} Exercise;

#endif
