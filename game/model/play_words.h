/* All that the play screen says about a session, whatever its kind. */
#ifndef GAME_MODEL_PLAY_WORDS_H
#define GAME_MODEL_PLAY_WORDS_H

#include "game/model/app.h"
#include "game/model/step_words.h"

/* A line under the status bar, which comes before a threat's note. */
typedef struct {
    NoticeKind kind;
    const char *title; /* NULL if there is none */
    Sentence text;
} Banner;

typedef struct PlayWords {
    /* The status bar: "Black to move", "Your turn". */
    Stone color;
    Sentence title, detail;
    Banner banner;
    Sentence caption; /* "Round 2 · Move 14" */

    /* Who is to do what, where that is more than to move; else empty. */
    Sentence instruction;
    const char *instruction_title; /* or NULL */
    bool before_round; /* there is no step yet, so the instruction is not about the opening */
    /* What a person here may do other than on the board: take a colour, pass, answer an offer. */
    int choice_count;
    StepChoice choices[STEP_CHOICES_MAX];
    bool asks; /* the board is of no use until one is made, so Enter makes the first */

    /* The result card, once the round is over. */
    Sentence result, reason, again;
    bool again_disabled;

    const char *undo_label;  /* "Take back" or "Undo restart" */
    const char *leave_label; /* for ACTION_LEAVE; NULL in the match */
} PlayWords;

void play_words(const App *app, PlayWords *words);
/* For a kind's `describe`. */
void play_words_add_choice(PlayWords *words, const char *label, Action action);
/* Why a point was refused. It has no title if there is nothing to say. */
Banner refusal_banner(const Game *game, RefusedStep refusal);

#endif
