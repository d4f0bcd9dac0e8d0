#include "game/model/app.h"

#include "engine/base/text.h"
#include "game/model/preferences.h"
#include "game/model/remote.h"
#include "game/model/setup.h"
#include "game/model/study.h"
#include "game/model/table.h"

#include <string.h>

enum { CONFIRMATION_MS = 5000 };

void app_start(App *app, const Match *saved)
{
    setup_resume(app, saved);
    table_changed(app);
}

void app_emit(App *app, Effect effect)
{
    if (app->effect_count < EFFECTS_MAX)
        app->effects[app->effect_count++] = effect;
}

bool app_take_effect(App *app, Effect *effect)
{
    if (app->effect_count == 0)
        return false;
    *effect = app->effects[0];
    memmove(app->effects, app->effects + 1, (size_t)--app->effect_count * sizeof *effect);
    return true;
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

bool app_shows_table(const App *app)
{
    return app->screen == SCREEN_BOARD && !app->study.open && app->dialog.kind == DIALOG_NONE;
}

static int64_t notice_expiry(const App *app)
{
    return app->notices.count > 0 ? app->notices.items[0].expires : NEVER;
}

int64_t app_next_tick(const App *app)
{
    int64_t reply = table_reply_due(app);
    return reply < notice_expiry(app) ? reply : notice_expiry(app);
}

bool app_tick(App *app)
{
    bool due = app_next_tick(app) <= app->now;
    if (notice_expiry(app) <= app->now)
        notices_remove(&app->notices, 0);
    if (table_reply_due(app) <= app->now)
        table_play_reply(app);
    return due;
}

static void show_screen(App *app, Screen screen)
{
    app->dialog.kind = DIALOG_NONE;
    app->screen = screen;
    if (screen == SCREEN_GAMES)
        app_emit(app, (Effect){.kind = EFFECT_LIST_GAMES});
    else if (screen == SCREEN_WATCH)
        setup_suggest_watched(app);
    else if (screen == SCREEN_ONLINE && app->table == TABLE_ONLINE)
        app->screen = SCREEN_BOARD;
}

static void go_back(App *app)
{
    if (app->dialog.kind != DIALOG_NONE) {
        if (app->dialog.kind == DIALOG_NEW_MATCH && app->dialog.at_start)
            setup_follow_match(app);
        app->dialog.kind = DIALOG_NONE;
    } else if (app->screen != SCREEN_BOARD) {
        app->screen = SCREEN_BOARD;
    } else if (app->study.line != LINE_NONE) {
        app->study.line = LINE_NONE;
    } else if (app->study.open) {
        study_close(app);
        show_screen(app, app->study.opened_from);
    } else {
        notices_remove(&app->notices, 0);
    }
}

static void copy_text(App *app, const char *text, StringId confirmation)
{
    text_copy(app->copied, sizeof app->copied, text);
    app_emit(app, (Effect){.kind = EFFECT_COPY});
    app_inform(app, tr(confirmation));
}

static void copy_moves(App *app)
{
    const Game *round = app->study.open ? &app->study.record.round : table_round(app);
    if (app->table == TABLE_ONLINE && round->count == 0 && app->online.invitation[0])
        copy_text(app, app->online.invitation, S_INVITATION_COPIED);
    else if (round->count == 0)
        app_inform(app, tr(S_NO_MOVES_TO_COPY));
    else
        copy_text(app, record_move_string(round).text, S_MOVES_COPIED);
}

static bool apply_navigation(App *app, Action action)
{
    switch (action.kind) {
    case ACTION_SCREEN:
        show_screen(app, (Screen)action.index);
        return true;
    case ACTION_BACK:
        go_back(app);
        return true;
    case ACTION_DISMISS_NOTICE:
        notices_remove(&app->notices, 0);
        return true;
    case ACTION_COPY_MOVES:
        copy_moves(app);
        return true;
    case ACTION_COPY_INVITATION:
        copy_text(app, app->online.invitation, S_INVITATION_COPIED);
        return true;
    case ACTION_OPEN_FOLDER:
        app_emit(app, (Effect){.kind = EFFECT_OPEN_FOLDER, .index = action.index});
        return true;
    case ACTION_PASTE:
        app_emit(app, (Effect){.kind = EFFECT_PASTE});
        return true;
    case ACTION_SAVE_PICTURE:
        app_emit(app, (Effect){.kind = EFFECT_SAVE_PICTURE});
        return true;
    case ACTION_FULLSCREEN:
        app_emit(app, (Effect){.kind = EFFECT_FULLSCREEN});
        return true;
    case ACTION_QUIT:
        app_emit(app, (Effect){.kind = EFFECT_QUIT});
        return true;
    default:
        return false;
    }
}

/* Closes the dialog with a yes, and returns what it was holding back. */
static Action confirm(App *app)
{
    Dialog dialog = app->dialog;
    app->dialog.kind = DIALOG_NONE;
    if (dialog.kind == DIALOG_NEW_MATCH) {
        setup_new_match(app, dialog.size, dialog.opponent);
    } else if (dialog.kind == DIALOG_LEAVE) {
        table_leave(app);
        return dialog.then;
    }
    return ACT(ACTION_NONE);
}

static bool passes_dialog(const App *app, Action action)
{
    switch (action.kind) {
    case ACTION_CONFIRM:
    case ACTION_BACK:
    case ACTION_DISMISS_NOTICE:
    case ACTION_FULLSCREEN:
    case ACTION_QUIT:
        return true;
    case ACTION_RETRY:
    case ACTION_SCREEN:
        return app->dialog.kind == DIALOG_NONE || app->dialog.kind == DIALOG_FAULT;
    default:
        return app->dialog.kind == DIALOG_NONE;
    }
}

void app_apply(App *app, Action action)
{
    if (!passes_dialog(app, action))
        return;
    if (action.kind == ACTION_CONFIRM)
        action = confirm(app);
    if (remote_asks_before(app, action) || apply_navigation(app, action))
        return;
    setup_apply(app, action);
    preferences_apply(app, action);
    study_apply(app, action);
    table_apply(app, action);
}
