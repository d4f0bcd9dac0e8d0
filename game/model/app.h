/* The window's state. An action changes it and queues effects; it reads no file, clock or socket,
 * so tests drive it directly. services.h connects it to the world. */
#ifndef GAME_MODEL_APP_H
#define GAME_MODEL_APP_H

#include "engine/host/catalog/catalog.h"
#include "engine/net/online.h"
#include "engine/records/library.h"
#include "engine/review/review.h"
#include "engine/rules/random.h"
#include "engine/theme/look.h"
#include "game/model/action.h"
#include "game/model/notices.h"

/* Times are in milliseconds, on a clock that only runs forward. */
#define NEVER INT64_MAX
#define LONG_AGO (INT64_MIN / 2)

/* Only the match is saved. The other tables borrow the board and leave it as it was. */
typedef enum { TABLE_MATCH, TABLE_PRACTICE, TABLE_WATCH, TABLE_ONLINE } Table;

typedef enum {
    SCREEN_BOARD,
    SCREEN_SETTINGS,
    SCREEN_HELP,
    SCREEN_GAMES,
    SCREEN_LEVELS,
    SCREEN_WATCH,
    SCREEN_ONLINE,
    SCREEN_COUNT
} Screen;

typedef enum { SWITCH_TOUCH, SWITCH_MOUSE, SWITCH_SOUND, SWITCH_MOTION } Switch;

typedef enum { FOLDER_PLUGINS, FOLDER_THEMES, FOLDER_GAMES, FOLDER_SETTINGS } Folder;

typedef enum { DIALOG_NONE, DIALOG_NEW_MATCH, DIALOG_LEAVE, DIALOG_FAULT } DialogKind;

typedef struct {
    DialogKind kind;
    Sentence text;
    int size; /* of the new match */
    char opponent[ID_SIZE];
    bool at_start;
    Action then; /* what leaving is for */
} Dialog;

typedef enum { LINE_NONE, LINE_BETTER, LINE_PROOF } ShownLine;

/* A record in Review. */
typedef struct {
    bool open;
    Screen opened_from;
    Record record;
    int step;       /* how many moves are shown */
    ShownLine line; /* of the analysis, played on from there */
    char analyst[ID_SIZE];
    bool analysing, has_analysis;
    Review analysis;
} Study;

typedef enum {
    EFFECT_SAVE_MATCH,
    EFFECT_SAVE_SETTINGS,
    EFFECT_LIST_GAMES,
    EFFECT_OPEN_GAME, /* index */
    EFFECT_START_ANALYSIS,
    EFFECT_STOP_ANALYSIS,
    EFFECT_HOST,      /* index: an OnlineReach */
    EFFECT_SEND_MOVE, /* index, value: x and y */
    EFFECT_REMATCH,
    EFFECT_GO_OFFLINE,
    /* The rest are the front end's. */
    EFFECT_SOUND, /* index: an Asset */
    EFFECT_COPY,  /* App.copied */
    EFFECT_PASTE,
    EFFECT_OPEN_FOLDER, /* index: a Folder */
    EFFECT_SAVE_PICTURE,
    EFFECT_FULLSCREEN,
    EFFECT_QUIT,
} EffectKind;

typedef struct {
    EffectKind kind;
    int index, value;
} Effect;

enum { EFFECTS_MAX = 32 };

typedef struct {
    int64_t now;
    int64_t wall_seconds;
    Random random;

    Settings settings;
    Catalog catalog;
    bool catalog_complete; /* other people's libraries have been looked at too */
    Look look;
    int preview_count;
    Look *previews; /* in the order of the catalog's themes */
    GameLibrary library;
    bool library_ready;

    Table table;
    Match match;
    Match side;         /* the round on any other table */
    int practice_start; /* how many of its moves came from the record */
    char watched[2][ID_SIZE];
    bool paused;
    OnlineSnapshot online;

    /* Grows whenever the board, or who is to answer, changes. An older answer is dropped. */
    unsigned position;
    bool has_reply;
    Point reply;
    bool faulted;
    int64_t changed_at, stone_at, note_at, ended_at;

    Screen screen;
    Study study;
    Dialog dialog;
    Notices notices;

    int effect_count;
    Effect effects[EFFECTS_MAX];
    char copied[RECORD_MOVES_SIZE + ONLINE_INVITATION_MAX];
} App;

/* `app` is zero but for its settings, catalog, times and random state. `saved` may be NULL. */
void app_start(App *app, const Match *saved);
void app_apply(App *app, Action action);
/* Does what has become due by app->now. Returns whether anything changed. */
bool app_tick(App *app);
int64_t app_next_tick(const App *app);

void app_emit(App *app, Effect effect);
/* Oldest first. */
bool app_take_effect(App *app, Effect *effect);
void app_warn(App *app, NoticeTopic topic, const char *text);
void app_inform(App *app, const char *text);
/* Whether the table is in sight, with nothing over it. */
bool app_shows_table(const App *app);

#endif
