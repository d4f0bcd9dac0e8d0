#include "game/model/table.h"

/* The computer waits this long, so that the eye can follow. */
enum { REPLY_PAUSE_MS = 320, WATCH_PAUSE_MS = 600 };

static Match *editable_match(App *app)
{
    return app->table == TABLE_MATCH ? &app->match : &app->side;
}

RoundStamp table_new_stamp(App *app)
{
    uint64_t id = random_next(&app->random);
    return (RoundStamp){id, app->wall_seconds, random_next(&app->random)};
}

void table_changed(App *app)
{
    app->position++;
    app->has_reply = false;
    app->faulted = false;
    app->changed_at = app->now;
    app->stone_at = LONG_AGO;
    app->note_at = LONG_AGO;
    app->ended_at = LONG_AGO;
    if (app->table == TABLE_MATCH)
        app_emit(app, (Effect){.kind = EFFECT_SAVE_MATCH});
}

void table_stone_landed(App *app)
{
    table_changed(app);
    app->stone_at = app->now;
    app->note_at = app->now;
    app_emit(app, (Effect){.kind = EFFECT_SOUND, .index = ASSET_STONE_SOUND});
    Result result = table_round(app)->result;
    if (result != RESULT_PLAYING) {
        app->ended_at = app->now;
        app_emit(app,
                 (Effect){.kind = EFFECT_SOUND,
                          .index = result == RESULT_DRAW ? ASSET_DRAW_SOUND : ASSET_WIN_SOUND});
    }
}

static void put_stone(App *app, Point point)
{
    if (match_play(editable_match(app), point) == MOVE_OK)
        table_stone_landed(app);
}

void table_receive_reply(App *app, unsigned position, Point point)
{
    if (position == app->position) {
        app->has_reply = true;
        app->reply = point;
    }
}

void table_receive_fault(App *app, unsigned position, const char *text)
{
    if (position != app->position)
        return;
    app->faulted = true;
    if (app->dialog.kind == DIALOG_NONE)
        app->dialog = (Dialog){.kind = DIALOG_FAULT, .text = say(S_FAULT_TEXT, text)};
}

int64_t table_reply_due(const App *app)
{
    if (!app->has_reply || app->paused || !app_shows_table(app))
        return NEVER;
    return app->changed_at + (app->table == TABLE_WATCH ? WATCH_PAUSE_MS : REPLY_PAUSE_MS);
}

void table_play_reply(App *app)
{
    app->has_reply = false;
    put_stone(app, app->reply);
}

void table_leave(App *app)
{
    if (app->table == TABLE_MATCH)
        return;
    if (app->table == TABLE_ONLINE)
        app_emit(app, (Effect){.kind = EFFECT_GO_OFFLINE});
    app->table = TABLE_MATCH;
    app->paused = false;
    table_changed(app);
}

static void play(App *app, Point point)
{
    if (!table_accepts_stone(app) || game_judge(table_round(app), point) != MOVE_OK)
        return;
    if (app->table != TABLE_ONLINE) {
        put_stone(app, point);
        return;
    }
    app->online.move_in_flight = true;
    app->online.sent_move = point;
    app_emit(app, (Effect){EFFECT_SEND_MOVE, point.x, point.y});
}

static void restart_practice(App *app)
{
    game_truncate(&app->side.round, app->practice_start);
    app->side.stamp = table_new_stamp(app);
}

static void play_again(App *app)
{
    if (app->table == TABLE_ONLINE) {
        app_emit(app, (Effect){.kind = EFFECT_REMATCH});
        return;
    }
    if (app->table == TABLE_PRACTICE)
        restart_practice(app);
    else
        match_next_round(editable_match(app), table_new_stamp(app));
    table_changed(app);
}

static void apply_in_sight(App *app, Action action)
{
    if (action.kind == ACTION_PLAY) {
        play(app, (Point){action.index, action.value});
    } else if (action.kind == ACTION_TAKE_BACK && table_can_take_back(app)) {
        match_take_back(editable_match(app));
        table_changed(app);
    } else if (action.kind == ACTION_RESTART && table_can_restart(app)) {
        if (app->table == TABLE_PRACTICE)
            restart_practice(app);
        else
            match_restart(&app->match, table_new_stamp(app));
        table_changed(app);
    } else if (action.kind == ACTION_PLAY_AGAIN && table_is_over(app)) {
        play_again(app);
    } else if (action.kind == ACTION_SHOW_NOTE) {
        app->note_at = app->now;
    } else if (action.kind == ACTION_PAUSE && app->table == TABLE_WATCH) {
        app->paused = !app->paused;
    } else if (action.kind == ACTION_LEAVE) {
        table_leave(app);
    }
}

void table_apply(App *app, Action action)
{
    if (action.kind == ACTION_RETRY && app->faulted) {
        app->dialog.kind = DIALOG_NONE;
        table_changed(app);
    } else if (app_shows_table(app)) {
        apply_in_sight(app, action);
    }
}
