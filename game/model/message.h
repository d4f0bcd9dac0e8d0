/* All that can change the model: a person's actions, and what the services have to report. */
#ifndef GAME_MODEL_MESSAGE_H
#define GAME_MODEL_MESSAGE_H

#include "engine/host/catalog/catalog.h"
#include "engine/learn/progress.h"
#include "engine/net/online.h"
#include "engine/records/library.h"
#include "engine/review/attempt.h"
#include "engine/theme/look.h"
#include "game/model/action.h"
#include "game/model/learn/puzzles_state.h"
#include "game/model/notices.h"
#include "game/model/study/state.h"

typedef enum {
    MESSAGE_ACTION,  /* action */
    MESSAGE_TIME,    /* time */
    MESSAGE_TICK,    /* app_next_tick has come */
    MESSAGE_CLOSING, /* the last chance to write */
    MESSAGE_NOTICE,  /* notice */

    MESSAGE_CATALOG,          /* catalog */
    MESSAGE_CATALOG_STALE,    /* nothing is reported missing until the next catalog */
    MESSAGE_LOOK,             /* look, whose art is borrowed until the next */
    MESSAGE_PREVIEWS,         /* previews, likewise */
    MESSAGE_THEME_INSTALLED,  /* text: its id */
    MESSAGE_AI_INSTALLED,     /* text: its id */
    MESSAGE_PACKAGE_GIVEN,    /* text: its path */
    MESSAGE_INSTALL_QUESTION, /* text */
    MESSAGE_THEME_DRAWN,      /* text: its id */
    MESSAGE_WINDOW_SIZE,      /* size */
    MESSAGE_WRITTEN,          /* written */
    MESSAGE_PROGRESS,         /* progress */

    MESSAGE_AI_ANSWERED, /* answer */
    MESSAGE_AI_FAILED,   /* fault */

    MESSAGE_GAMES_LISTED,   /* library */
    MESSAGE_RECORD_READ,    /* record */
    MESSAGE_ANALYSIS,       /* analysis */
    MESSAGE_NO_ANALYSIS,    /* text: why it could not start */
    MESSAGE_ROUND_ANALYSED, /* analysed: one of the player's own */
    MESSAGE_ATTEMPT_JUDGED, /* judged */

    MESSAGE_ONLINE_LISTED,  /* stored */
    MESSAGE_ONLINE_OPENED,  /* resumed */
    MESSAGE_ONLINE_CHANGED, /* snapshot */

    MESSAGE_PUZZLE_WORK, /* puzzle_work */
    MESSAGE_STUDY,       /* study */
    MESSAGE_LESSONS,     /* lessons */
} MessageKind;

/* The model takes over what a plain pointer holds, and copies from a const one. */
typedef struct {
    MessageKind kind;
    union {
        Action action;
        const char *text;
        struct {
            int64_t now, wall_seconds;
        } time;
        struct {
            NoticeTopic topic;
            const char *text; /* NULL withdraws the topic's notices */
        } notice;
        struct {
            int width, height;
        } size;
        struct {
            int count;
            const Problem *failures; /* one for each of App.writes; empty if it was made */
        } written;
        struct {
            unsigned position;
            Event event;
            bool by_host;                 /* the AI could not take this step itself */
            const Evaluation *evaluation; /* or NULL */
        } answer;
        struct {
            unsigned position;
            const char *text;
        } fault;
        struct {
            int count;
            const Look *looks;
        } previews;
        struct {
            Progress *stored;
            int utc_offset;
        } progress;
        struct {
            const Replay *replay;
            const Review *review;
        } analysed;
        struct {
            unsigned request;
            const Attempt *attempt; /* NULL if nothing can judge it */
        } judged;
        const StudyMessage *study;
        const PuzzleWork *puzzle_work;
        const Look *look;
        Catalog *catalog;
        GameLibrary *library;
        Replay *replay; /* the model takes it */
        const Review *analysis;
        GArray *stored;     /* of SavedOnline */
        GPtrArray *lessons; /* of Lesson */
        bool resumed;
        const OnlineSnapshot *snapshot;
    };
} AppMessage;

#define MESSAGE(...) (&(AppMessage){.kind = __VA_ARGS__})

#endif
