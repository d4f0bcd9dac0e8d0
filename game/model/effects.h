/* What the model asks of the world. Any result comes back as a message. */
#ifndef GAME_MODEL_EFFECTS_H
#define GAME_MODEL_EFFECTS_H

#include "engine/rules/event.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
    EFFECT_WRITE, /* every write in App.writes, in order */
    EFFECT_THINK, /* index: the position in which the AI to act is to take its step */
    EFFECT_STOP_THINKING,
    EFFECT_LIST_GAMES,
    EFFECT_LOAD_LESSONS,
    EFFECT_OPEN_PATH,      /* text */
    EFFECT_INSTALL,        /* text: a package's path */
    EFFECT_ANSWER_INSTALL, /* value: 1 to go ahead */
    EFFECT_START_ANALYSIS, /* value: 1 if one that was kept will do */
    EFFECT_STOP_ANALYSIS,
    EFFECT_ANALYSE_ROUND,
    EFFECT_JUDGE_ATTEMPT,
    EFFECT_HOST,          /* index: an OnlineReach; the rest is in App.online */
    EFFECT_JOIN,          /* text: an invitation */
    EFFECT_RESUME_ONLINE, /* text: a stored match's key */
    EFFECT_FORGET_ONLINE, /* likewise */
    EFFECT_LIST_ONLINE,
    EFFECT_ACCEPT_INVITATION,
    EFFECT_SEND_EVENT,  /* event */
    EFFECT_ANSWER_DRAW, /* index: whether we want one */
    EFFECT_REMATCH,
    EFFECT_GO_OFFLINE, /* index: an OnlineParting */
    EFFECT_STUDY,      /* index: a StudyTask */
    /* The rest are the front end's. */
    EFFECT_SOUND, /* index: an Asset */
    EFFECT_COPY,  /* text */
    EFFECT_PASTE,
    EFFECT_OPEN_FOLDER, /* index: a Folder */
    EFFECT_CHOOSE_PACKAGE,
    EFFECT_SAVE_PICTURE,
    EFFECT_COPY_PICTURE,
    EFFECT_FULLSCREEN,
    EFFECT_QUIT,
} EffectKind;

typedef struct {
    EffectKind kind;
    int index, value;
    const char *text;
    Event event;
} Effect;

/* All zero is empty. */
typedef struct {
    GQueue queue;
    Effect *taken;
} Effects;

/* Copies the text. */
void effects_add(Effects *effects, Effect effect);
/* Oldest first. Its text lasts until the next is taken. */
bool effects_take(Effects *effects, Effect *effect);
void effects_free(Effects *effects);

#endif
