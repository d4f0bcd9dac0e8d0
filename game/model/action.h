/* Everything that a player can ask for. */
#ifndef GAME_MODEL_ACTION_H
#define GAME_MODEL_ACTION_H

#include "engine/rules/board.h"

typedef enum {
    ACTION_NONE,

    ACTION_PLAY, /* index, value: x and y */
    ACTION_TAKE_BACK,
    ACTION_RESTART,
    ACTION_PLAY_AGAIN,
    ACTION_NEW_MATCH,
    ACTION_TWO_PLAYERS,
    ACTION_VS_COMPUTER,
    ACTION_LEVEL, /* index: an AI of the catalog */
    ACTION_SHOW_NOTE,
    ACTION_WATCH_PICK, /* index: an AI; value: the seat */
    ACTION_WATCH,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_LEAVE, /* a practice, watched or online round */

    ACTION_HOST, /* index: 1 to let other machines in */
    ACTION_COPY_INVITATION,

    ACTION_BOARD_SIZE, /* index: the size */
    ACTION_TOGGLE,     /* index: a Switch */
    ACTION_VOLUME,     /* value */
    ACTION_THINK_TIME, /* value: -1 or 1 */
    ACTION_THEME,      /* index: a theme of the catalog */
    ACTION_OPTION,     /* index: AI * AI_OPTIONS_MAX + option; value: -1 or 1 */

    ACTION_REVIEW,
    ACTION_STEP, /* index: how many moves forward */
    ACTION_SEEK, /* value: a move; index tells the controls apart */
    ACTION_ANALYSE,
    ACTION_ANALYST,     /* value: -1 or 1 */
    ACTION_SHOW_BETTER, /* index: the move that was a mistake */
    ACTION_SHOW_PROOF,
    ACTION_PLAY_FROM_HERE,
    ACTION_OPEN_GAME, /* index: a game of the library */

    ACTION_SCREEN, /* index: a Screen */
    ACTION_BACK,
    ACTION_CONFIRM,
    ACTION_DISMISS_NOTICE,
    ACTION_OPEN_FOLDER, /* index: a Folder */
    ACTION_COPY_MOVES,
    ACTION_PASTE,
    ACTION_SAVE_PICTURE,
    ACTION_FULLSCREEN,
    ACTION_QUIT,

    ACTION_PLACE, /* the pending stone; the interface turns it into ACTION_PLAY */
} ActionKind;

typedef struct {
    ActionKind kind;
    int index, value;
} Action;

#define ACT(...) ((Action){.kind = __VA_ARGS__})

static inline Action action_play(Point point)
{
    return (Action){ACTION_PLAY, point.x, point.y};
}

static inline bool action_equal(Action a, Action b)
{
    return a.kind == b.kind && a.index == b.index && a.value == b.value;
}

#endif
