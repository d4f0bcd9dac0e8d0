#include "game/model/remote.h"

#include "game/model/study.h"
#include "game/model/table.h"

void remote_begin(App *app)
{
    study_close(app);
    app->screen = SCREEN_BOARD;
    app->table = TABLE_ONLINE;
    app->paused = false;
    app->online = (OnlineSnapshot){.phase = ONLINE_CONNECTING};
    match_init(&app->side, BOARD_DEFAULT_SIZE, OPPONENT_HUMAN, table_new_stamp(app));
    table_changed(app);
}

void remote_update(App *app, const OnlineSnapshot *snapshot)
{
    if (app->table != TABLE_ONLINE)
        return;
    if (snapshot->phase == ONLINE_FAILED) {
        app_warn(app, TOPIC_GENERAL, snapshot->failure.text);
        table_leave(app);
        return;
    }
    if (snapshot->match_number != app->online.match_number) {
        Score score = table_score(app);
        match_init(&app->side, BOARD_DEFAULT_SIZE, OPPONENT_HUMAN, table_new_stamp(app));
        app->side.earlier = score;
        study_close(app);
        table_changed(app);
    }
    if (app->study.open && snapshot->rematch_offered && !app->online.rematch_offered)
        app_inform(app, tr(S_REMATCH_WAITS));
    app->online = *snapshot;
    if (snapshot->phase != ONLINE_CONNECTING && snapshot->round.count != app->side.round.count) {
        app->side.round = snapshot->round;
        table_stone_landed(app);
    }
}

bool remote_is_at_stake(const App *app)
{
    return app->table == TABLE_ONLINE && app->online.phase == ONLINE_PLAYING;
}

bool remote_awaits_guest(const App *app)
{
    return remote_is_at_stake(app) && app->online.hosting && !app->online.opponent_seen;
}

bool remote_asks_before(App *app, Action action)
{
    switch (action.kind) {
    case ACTION_LEAVE:
    case ACTION_TWO_PLAYERS:
    case ACTION_VS_COMPUTER:
    case ACTION_LEVEL:
    case ACTION_NEW_MATCH:
    case ACTION_BOARD_SIZE:
    case ACTION_WATCH:
    case ACTION_PLAY_FROM_HERE:
    case ACTION_HOST:
    case ACTION_QUIT:
        if (!remote_is_at_stake(app))
            return false;
        app->dialog =
            (Dialog){.kind = DIALOG_LEAVE,
                     .text = say(remote_awaits_guest(app) ? S_ASK_STOP_HOSTING : S_ASK_LEAVE),
                     .then = action};
        return true;
    default:
        return false;
    }
}
