/* Messages for the player, shown one at a time. */
#ifndef GAME_MODEL_NOTICES_H
#define GAME_MODEL_NOTICES_H

#include "game/model/sentence.h"

#include <stdint.h>

typedef enum {
    NOTICE_ERROR,       /* what was asked for did not happen */
    NOTICE_WARNING,     /* the game goes on, but not quite as it was set up */
    NOTICE_INFORMATION, /* goes by itself */
} NoticeKind;

/* A topic's notices are withdrawn once their cause has gone. */
typedef enum {
    TOPIC_GENERAL,
    TOPIC_CONFIRMATION,
    TOPIC_START,  /* the settings or the saved match, as they were found */
    TOPIC_IMPORT, /* a record, a theme or an invitation */
    TOPIC_PLUGINS,
    TOPIC_OPPONENT,
    TOPIC_THEME,
    TOPIC_LISTENING,
    TOPIC_SAVE_ONLINE,
    TOPIC_SAVE_MATCH,
    TOPIC_SAVE_SETTINGS,
    TOPIC_SAVE_GAME,
    TOPIC_SAVE_STUDY,
    TOPIC_SAVE_PROGRESS,
} NoticeTopic;

typedef struct {
    NoticeKind kind; /* follows from the topic */
    NoticeTopic topic;
    int64_t expires;
    Sentence sentence;
} Notice;

typedef struct {
    int count;
    Notice *items; /* the first is shown */
} Notices;

/* Puts it at `index`, unless it is there already. */
void notices_insert(Notices *notices, int index, NoticeTopic topic, int64_t expires,
                    const char *text);
void notices_remove(Notices *notices, int index);
void notices_withdraw(Notices *notices, NoticeTopic topic);
void notices_free(Notices *notices);

#endif
