#include "game/model/play_actions.h"

#include "game/model/play.h"
#include "game/model/saving.h"

static void submit(App *app, Event event)
{
    const SessionKind *kind = app_session(app)->kind;
    if (kind->submit)
        kind->submit(app, event);
    else
        play_apply_event(app, event);
}

static void take_step(App *app, Event event)
{
    if (!play_accepts_step(app) || event_is_ending(event.kind))
        return;
    MoveVerdict verdict = game_judge_event(app_game(app), event);
    if (verdict == MOVE_OK)
        submit(app, event);
    else if (verdict != MOVE_OCCUPIED && verdict != MOVE_OFF_BOARD) /* those do nothing at all */
        app->play.refusal = (RefusedStep){verdict, event.point};
}

static void take_back(App *app)
{
    Session *session = app_edit_session(app);
    bool was_kept = session_is_over(session);
    session_take_back(session);
    play_changed(app);
    if (was_kept)
        save_withdrawal(app, session);
}

static void play_again(App *app)
{
    Session *session = app_edit_session(app);
    saving_attempt(app);
    if (session->kind->play_again) {
        session->kind->play_again(app);
        return;
    }
    session_next_round(session, app_new_stamp(app));
    play_changed(app);
}

/* One click, where Take back undoes it. */
static void resign(App *app, bool asked)
{
    const Session *session = app_session(app);
    Seat seat = session_has_you(session) ? SEAT_ONE : game_step(app_game(app)).seat;
    if (asked || session->kind->policy.undo)
        submit(app, (Event){.kind = EVENT_RESIGN, .seat = seat});
    else
        app->dialog =
            (Dialog){DIALOG_RESIGN,
                     _("Resign this round?"),
                     sentence("%s", _("Your opponent wins it, and that cannot be taken back.")),
                     _("Keep playing"),
                     _("Resign"),
                     .prefers_decline = true,
                     .confirmed = ACT(ACTION_RESIGN, .value = 1)};
}

static void offer_draw(App *app)
{
    const Session *session = app_session(app);
    if (session->kind->offer_draw) {
        session->kind->offer_draw(app);
        return;
    }
    Seat seat = game_step(app_game(app)).seat;
    app->dialog = (Dialog){.kind = DIALOG_DRAW,
                           .title = _("Agree to a draw?"),
                           .text = sentence(_("%s offers a draw. %s, do you accept?"),
                                            session_name(session, seat),
                                            session_name(session, seat_other(seat))),
                           .decline_label = _("Play on"),
                           .confirm_label = _("Accept the draw"),
                           .confirmed = ACT(ACTION_AGREE_DRAW)};
}

static void apply_in_sight(App *app, Action action)
{
    Session *session = app_edit_session(app);
    const Game *game = &session->match.round;
    if (action.kind == ACTION_PLAY) {
        take_step(app, game_event_at(game, (Point){action.index, action.value}));
    } else if (action.kind == ACTION_CHOOSE) {
        take_step(app, (Event){.kind = (EventKind)action.index, .count = action.value});
    } else if (action.kind == ACTION_TAKE_BACK && session_can_take_back(session)) {
        take_back(app);
    } else if (action.kind == ACTION_RESTART && session_can_restart(session)) {
        session_restart(session, app_new_stamp(app));
        play_changed(app);
    } else if (action.kind == ACTION_PLAY_AGAIN && session_is_over(session)) {
        play_again(app);
    } else if (action.kind == ACTION_RESIGN && session_can_resign(session)) {
        resign(app, action.value);
    } else if (action.kind == ACTION_OFFER_DRAW && session_can_offer_draw(session)) {
        offer_draw(app);
    } else if (action.kind == ACTION_AGREE_DRAW && session_can_offer_draw(session) &&
               !session_has_you(session)) {
        submit(app, (Event){.kind = EVENT_AGREE});
    } else if (action.kind == ACTION_SHOW_NOTE) {
        app->play.note_at = app->now;
    } else if (action.kind == ACTION_PAUSE && session_can_pause(session)) {
        session->paused = !session->paused;
    } else if (action.kind == ACTION_LEAVE && play_may_leave(app, action)) {
        const SessionKind *kind = session->kind;
        play_leave(app);
        if (kind->left)
            kind->left(app);
    }
}

void play_actions_apply(App *app, Action action)
{
    if (action.kind == ACTION_RETRY && app->play.ai == AI_FAILED)
        play_changed(app);
    else if (app_shows_session(app))
        apply_in_sight(app, action);
}
