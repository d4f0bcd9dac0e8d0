/* The way into the model: state + message -> state + effects. */
#ifndef GAME_MODEL_UPDATE_H
#define GAME_MODEL_UPDATE_H

#include "game/model/app.h"
#include "game/model/message.h"

typedef struct {
    int64_t now, wall_seconds;
    uint64_t seed;
    const Settings *settings;
    Catalog catalog; /* taken over */
    bool catalog_complete;
    const Match *saved; /* or NULL */
} AppStart;

void app_start(App *app, const AppStart *start);
void app_free(App *app);

/* Returns false if the player can see no difference. */
bool app_update(App *app, const AppMessage *message);
/* Short for the two commonest messages. */
void app_apply(App *app, Action action);
void app_notify(App *app, NoticeTopic topic, const char *text);
/* When the model next needs MESSAGE_TICK, or NEVER. */
int64_t app_next_tick(const App *app);
bool app_take_effect(App *app, Effect *effect);

#endif
