#include "game/model/app.h"

enum { CONFIRMATION_MS = 5000 };

const Session *app_session(const App *app)
{
    return app->side_session.kind ? &app->side_session : &app->match_session;
}

const Game *app_game(const App *app)
{
    return &app_session(app)->match.round;
}

bool app_shows_session(const App *app)
{
    return app->screen == SCREEN_BOARD && !app->review.open && app->dialog.kind == DIALOG_NONE;
}

int app_today(const App *app)
{
    return (int)(MAX(0, app->wall_seconds + app->utc_offset) / (G_TIME_SPAN_DAY / G_USEC_PER_SEC));
}

Session *app_edit_session(App *app)
{
    return app->side_session.kind ? &app->side_session : &app->match_session;
}

RoundStamp app_new_stamp(App *app)
{
    uint64_t id = random_next(&app->random);
    return (RoundStamp){id, app->wall_seconds, random_next(&app->random)};
}

void app_emit(App *app, Effect effect)
{
    effects_add(&app->effects, effect);
}

void app_warn(App *app, NoticeTopic topic, const char *text)
{
    notices_withdraw(&app->notices, TOPIC_CONFIRMATION);
    notices_insert(&app->notices, app->notices.count, topic, NEVER, text);
}

void app_inform(App *app, const char *text)
{
    notices_withdraw(&app->notices, TOPIC_CONFIRMATION);
    notices_insert(&app->notices, 0, TOPIC_CONFIRMATION, app->now + CONFIRMATION_MS, text);
}

void app_copy(App *app, const char *text, const char *confirmation)
{
    app_emit(app, (Effect){EFFECT_COPY, .text = text});
    app_inform(app, confirmation);
}
