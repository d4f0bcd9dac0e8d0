/* Messages for the player, shown one at a time. */
#ifndef GAME_MODEL_NOTICES_H
#define GAME_MODEL_NOTICES_H

#include "game/model/strings.h"

#include <stdint.h>

/* A topic's warnings are withdrawn once their cause has gone. */
typedef enum {
    TOPIC_GENERAL,
    TOPIC_CONFIRMATION,
    TOPIC_OPENING, /* a record, a theme or an invitation */
    TOPIC_PLUGINS,
    TOPIC_OPPONENT,
    TOPIC_THEME,
    TOPIC_SAVE_MATCH,
    TOPIC_SAVE_SETTINGS,
} NoticeTopic;

typedef struct {
    NoticeTopic topic;
    int64_t expires;
    Sentence sentence;
} Notice;

enum { NOTICES_MAX = 24 };

typedef struct {
    int count;
    Notice items[NOTICES_MAX]; /* the first is shown */
} Notices;

/* Puts it at `index`, unless it is there already. When full, the last one goes. */
void notices_insert(Notices *notices, int index, NoticeTopic topic, int64_t expires,
                    const char *text);
void notices_remove(Notices *notices, int index);
void notices_withdraw(Notices *notices, NoticeTopic topic);

#endif
