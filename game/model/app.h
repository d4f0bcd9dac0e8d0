/* The window's state. Only a message changes it (update.h), and it answers with effects. It reads
 * no file, clock or socket, so tests drive it directly; game/services connects it to the world. */
#ifndef GAME_MODEL_APP_H
#define GAME_MODEL_APP_H

#include "engine/host/catalog/catalog.h"
#include "engine/learn/progress.h"
#include "engine/net/saved_online.h"
#include "engine/rules/random.h"
#include "engine/theme/look.h"
#include "game/model/dialog.h"
#include "game/model/effects.h"
#include "game/model/game_list.h"
#include "game/model/learn/exercise_state.h"
#include "game/model/learn/puzzles_state.h"
#include "game/model/notices.h"
#include "game/model/review_page.h"
#include "game/model/session.h"
#include "game/model/study/state.h"
#include "game/model/writes.h"

/* Times are in milliseconds, on a clock that only runs forward. */
#define NEVER INT64_MAX
#define LONG_AGO (INT64_MIN / 2)

typedef enum {
    SCREEN_BOARD, /* the session, or Review while that is open */
    SCREEN_SETTINGS,
    SCREEN_HELP,
    SCREEN_GAMES,
    SCREEN_LEVELS,
    SCREEN_WATCH,
    SCREEN_ONLINE,
    SCREEN_RULES,
    SCREEN_STUDY,
    SCREEN_LEARN,
    SCREEN_EXERCISE,
    SCREEN_COUNT
} Screen;

typedef enum {
    SWITCH_TOUCH,
    SWITCH_MOUSE,
    SWITCH_SOUND,
    SWITCH_MUSIC,
    SWITCH_MOTION,
    SWITCH_FORBIDDEN
} Switch;

/* Those that the player can have opened. */
typedef enum { FOLDER_PLUGINS, FOLDER_THEMES, FOLDER_GAMES, FOLDER_SETTINGS } Folder;

typedef enum { AI_IDLE, AI_THINKING, AI_ANSWERED, AI_FAILED } AiProgress;

/* The last thing that a person tried in this position, and may not do. */
typedef struct {
    MoveVerdict verdict; /* MOVE_OK if there is none */
    Point point;
} RefusedStep;

typedef struct {
    /* Grows whenever the board, or who is to act, changes. An older answer is dropped. */
    unsigned position;
    AiProgress ai;
    Event answer;
    Evaluation evaluation;      /* of the answer */
    bool stepping;              /* the answer is to be played at once, and play paused after it */
    uint64_t host_helped_in[2]; /* by Seat: the round in which the player was told of that */
    RefusedStep refusal;
    int saved_turn_ms;
    int64_t changed_at, stone_at, note_at, ended_at;
} PlayPage;

typedef struct {
    /* The match that a dialog asks about. */
    MatchPlan plan;
    char opponent[ID_SIZE];
    bool differs_from_saved; /* and the player has yet to say which they want */
} MatchSetup;

typedef struct {
    char ais[2][ID_SIZE]; /* by Seat */
} WatchPage;

typedef enum { FIELD_NAME, FIELD_SERVER, FIELD_HOST_KEY, FIELD_COUNT } OnlineField;

typedef struct {
    char *texts[FIELD_COUNT]; /* NULL until typed */
    bool has_terms;           /* else those of the match are offered */
    Terms terms;
    GArray *stored; /* of SavedOnline; NULL if this window stores no matches */
} OnlinePage;

typedef struct {
    bool open;          /* so that a page over it leads back to it */
    GPtrArray *lessons; /* of Lesson; NULL until the page is first opened */
    struct LessonRun *run;
} LearnPage;

typedef struct {
    Writes writes;
    bool attempting, quitting, closing;
    int64_t retry_at;
    int retry_ms;
    char proven_theme[ID_SIZE]; /* the last choice that has been drawn */
    int theme_confirmations; /* how often it was chosen again, which keeps one that a flag gave */
} Saving;

typedef struct App {
    int64_t now;
    int64_t wall_seconds;
    Random random;

    Settings settings;
    Catalog catalog;
    bool catalog_complete; /* other people's libraries have been looked at too */
    int preview_count;
    const Look *previews; /* in the order of the catalog's themes */
    Look look;

    Progress progress;
    bool progress_loaded; /* which it is just after the first frame */
    int utc_offset;       /* in seconds; it comes with the progress */

    Session match_session;
    Session side_session; /* borrows the board from the match, unless its kind is NULL */

    Screen screen;
    PlayPage play;
    MatchSetup setup;
    WatchPage watch;
    OnlinePage online;
    ReviewPage review;
    Study study;
    LearnPage learn;
    Exercise exercise;
    Puzzles puzzles;
    GameList games;
    Dialog dialog;
    Notices notices;

    Saving saving;
    Effects effects;
} App;

/* The one that has the board. */
const Session *app_session(const App *app);
const Game *app_game(const App *app);
/* Whether its board is in sight, with nothing over it. */
bool app_shows_session(const App *app);
/* The local date, in days from 1 January 1970. */
int app_today(const App *app);

/* The rest is for the model's own files. */
Session *app_edit_session(App *app);
RoundStamp app_new_stamp(App *app);
void app_emit(App *app, Effect effect);
void app_warn(App *app, NoticeTopic topic, const char *text);
void app_inform(App *app, const char *text);
void app_copy(App *app, const char *text, const char *confirmation);

#endif
