/* Everything that a player can ask for. */
#ifndef GAME_MODEL_ACTION_H
#define GAME_MODEL_ACTION_H

#include "engine/rules/board.h"

/* An action goes to one handler: that of the group which it stands in below. */
typedef enum {
    HANDLER_NONE,
    HANDLER_WINDOW,
    HANDLER_PLAY,
    HANDLER_SETUP,
    HANDLER_WATCH,
    HANDLER_ONLINE_PAGE,
    HANDLER_ONLINE,
    HANDLER_SETTINGS,
    HANDLER_REVIEW,
    HANDLER_GAMES,
    HANDLER_LEARN,
    HANDLER_PUZZLES,
    HANDLER_STUDY,
    HANDLER_COUNT
} ActionHandler;

enum { ACTION_GROUP_SIZE = 100 };

typedef enum {
    ACTION_NONE,

    ACTION_SCREEN = HANDLER_WINDOW * ACTION_GROUP_SIZE, /* index: a Screen */
    ACTION_BACK,
    ACTION_CONFIRM, /* a dialog's two buttons */
    ACTION_DECLINE,
    ACTION_DISMISS_NOTICE,
    ACTION_OPEN_FOLDER, /* index: a Folder */
    ACTION_COPY_MOVES,
    ACTION_PASTE,
    ACTION_SAVE_PICTURE,
    ACTION_FULLSCREEN,
    ACTION_QUIT, /* value: a QuitStage */

    ACTION_PLAY = HANDLER_PLAY * ACTION_GROUP_SIZE, /* index, value: x and y */
    ACTION_CHOOSE, /* a step off the board. index: an EventKind; value: its count */
    ACTION_RESIGN, /* value: 1 once the player has been asked */
    ACTION_OFFER_DRAW,
    ACTION_AGREE_DRAW,
    ACTION_TAKE_BACK, /* a restart too */
    ACTION_RESTART,
    ACTION_PLAY_AGAIN,
    ACTION_SHOW_NOTE,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_LEAVE, /* any session but the match */

    ACTION_NEW_MATCH = HANDLER_SETUP * ACTION_GROUP_SIZE,
    ACTION_TWO_PLAYERS,
    ACTION_VS_COMPUTER,
    ACTION_LEVEL,          /* index: an AI of the catalog */
    ACTION_LADDER_STEP,    /* index: a step of the ladder */
    ACTION_CHALLENGE,      /* the same, and a fresh round of the match against it */
    ACTION_BOARD_SIZE,     /* index: the size */
    ACTION_PLAN,           /* plan; other terms ask first, and names alone keep the match */
    ACTION_START_PROPOSED, /* the match that a dialog has asked about */
    ACTION_RESUME_SAVED,

    ACTION_WATCH_PICK = HANDLER_WATCH * ACTION_GROUP_SIZE, /* index: an AI; value: the seat */
    ACTION_WATCH,
    ACTION_WATCH_STEP, /* one move, and then a pause */

    ACTION_HOST = HANDLER_ONLINE_PAGE * ACTION_GROUP_SIZE, /* index: an OnlineReach */
    ACTION_JOIN,                                           /* text: an invitation */
    ACTION_ONLINE_TEXT,                                    /* index: an OnlineField; text */
    ACTION_ONLINE_TERMS,                                   /* plan: only its terms */
    ACTION_RESUME_ONLINE,                                  /* index: a stored match */
    ACTION_FORGET_ONLINE, /* the same; value: 1 once the player has been asked */

    ACTION_COPY_INVITATION = HANDLER_ONLINE * ACTION_GROUP_SIZE,
    ACTION_ACCEPT_INVITATION,
    ACTION_ANSWER_DRAW, /* value: 1 to accept theirs, 0 to decline it or withdraw ours */
    ACTION_SET_ASIDE,

    ACTION_TOGGLE = HANDLER_SETTINGS * ACTION_GROUP_SIZE, /* index: a Switch */
    ACTION_VOLUME,                                        /* value */
    ACTION_MUSIC_VOLUME,                                  /* value */
    ACTION_CHOOSE_PACKAGE,
    ACTION_ANSWER_INSTALL, /* value: 1 to go ahead */
    ACTION_RESET_PROGRESS, /* value: 1 once the player has been asked */
    ACTION_THINK_TIME,     /* value: -1 or 1 */
    ACTION_THEME,          /* index: a theme of the catalog */
    ACTION_LANGUAGE,       /* text: a code, or LANGUAGE_AUTO */
    ACTION_TEXT_SIZE,      /* value: -1 or 1 */
    ACTION_OPTION,         /* index: AI * AI_OPTIONS_MAX + option; value: -1 or 1 */

    ACTION_REVIEW = HANDLER_REVIEW * ACTION_GROUP_SIZE,
    ACTION_STEP,        /* index: how many moves forward */
    ACTION_SEEK,        /* value: a move; index tells the controls apart */
    ACTION_REVIEW_RULE, /* index: a Rule */
    ACTION_ANALYSE,
    ACTION_ANALYST,     /* value: -1 or 1 */
    ACTION_SHOW_BETTER, /* index: the move that was a mistake */
    ACTION_SHOW_PROOF,  /* of the key moment, or else of the move that lost */
    ACTION_MOMENT,      /* index: a key moment */
    ACTION_COACH_SIDE,  /* index: a Stone */
    ACTION_TRY_AGAIN,
    ACTION_PLAY_FROM_HERE,

    ACTION_OPEN_GAME = HANDLER_GAMES * ACTION_GROUP_SIZE, /* index: a game of the library */
    ACTION_FILTER_GAMES,                                  /* index: a GamesFilter */
    ACTION_SEARCH_GAMES,                                  /* text */

    ACTION_LESSON = HANDLER_LEARN * ACTION_GROUP_SIZE, /* index: which one */
    ACTION_EXERCISE_HINT,
    ACTION_EXERCISE_NEXT,

    ACTION_DAILY_PUZZLE = HANDLER_PUZZLES * ACTION_GROUP_SIZE,
    ACTION_MORE_PUZZLES,
    ACTION_MISSED_WINS,
    ACTION_PUZZLES_FROM_STUDY,

    /* Study's handler goes by the order of these. The first three come from any screen. */
    ACTION_STUDY = HANDLER_STUDY * ACTION_GROUP_SIZE,
    ACTION_STUDY_FROM_REVIEW,
    ACTION_STUDY_OPEN,   /* value: 1 to solve the file's problems as puzzles instead */
    ACTION_STUDY_NEW,    /* index: the size */
    ACTION_STUDY_RECENT, /* text: a path */
    ACTION_STUDY_PICK,   /* text: a name in the plain list's folder, or a path */
    ACTION_STUDY_SAVE,
    ACTION_STUDY_SAVE_AS,
    ACTION_STUDY_CONFIRM,
    ACTION_STUDY_CANCEL,

    ACTION_STUDY_STEP,      /* index: how many nodes forward */
    ACTION_STUDY_SEEK,      /* value: a depth */
    ACTION_STUDY_FORK,      /* index: -1 or 1 */
    ACTION_STUDY_VARIATION, /* index: -1 or 1 */
    ACTION_STUDY_NODE,      /* index: a NodeId */
    ACTION_STUDY_GAME,      /* index: a game of the collection */

    ACTION_STUDY_MODE,        /* index: a StudyMode */
    ACTION_STUDY_STONE,       /* index: the Stone to set up */
    ACTION_STUDY_MARK,        /* index: a mark tool */
    ACTION_STUDY_POINT,       /* index, value: x and y, for the mode's tool */
    ACTION_STUDY_POINT_OTHER, /* the same with the other colour */
    ACTION_STUDY_MOVE,        /* the same as a move or a pass, in any mode */
    ACTION_STUDY_OTHER_SIDE,  /* until the cursor moves */
    ACTION_STUDY_SIDE,        /* index: the Stone that a set-up has to move */
    ACTION_STUDY_CLEAR,       /* the stones or the marks, by the mode */
    ACTION_STUDY_RULE,        /* index: a Rule */
    ACTION_STUDY_COMMENT,     /* text */
    ACTION_STUDY_PROMOTE,
    ACTION_STUDY_DELETE,
    ACTION_STUDY_TURN, /* index: a symmetry */
    ACTION_STUDY_UNDO,
    ACTION_STUDY_REDO,

    ACTION_STUDY_ANALYSE,
    ACTION_STUDY_ANALYST,  /* index: an AI of the catalog */
    ACTION_STUDY_LINES,    /* index: how many */
    ACTION_STUDY_ADD_LINE, /* index: a candidate */

    ACTION_STUDY_SOLVE,    /* index: a SolverTask */
    ACTION_STUDY_SHEET,    /* index: a StudySheet */
    ACTION_STUDY_OWN_GAME, /* index: an occurrence */
    ACTION_STUDY_COPY_MOVES,
    ACTION_STUDY_COPY_PICTURE,
    ACTION_STUDY_PASTE,
    ACTION_STUDY_PRACTISE,
} ActionKind;

/* How much the player has already been asked. */
typedef enum { QUIT_ASKING, QUIT_SAVING, QUIT_AT_ONCE } QuitStage;

/* What a pointer names is only borrowed, while the action is applied. */
typedef struct {
    ActionKind kind;
    int index, value;
    const char *text;
    const struct MatchPlan *plan;
} Action;

#define ACT(...) ((Action){.kind = __VA_ARGS__})

static inline ActionHandler action_handler(Action action)
{
    return (ActionHandler)(action.kind / ACTION_GROUP_SIZE);
}

static inline Action action_play(Point point)
{
    return ACT(ACTION_PLAY, point.x, point.y);
}

/* Whether both come from the same control. */
static inline bool action_equal(Action a, Action b)
{
    return a.kind == b.kind && a.index == b.index && a.value == b.value;
}

#endif
