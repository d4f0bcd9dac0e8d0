#include "game/model/online_session.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/play_words.h"

#include <string.h>

static OnlineSnapshot *state_of(const App *app)
{
    return app->side_session.state;
}

static bool awaits_guest(const OnlineSnapshot *online)
{
    return online->phase == ONLINE_PLAYING && online->hosting && !online->opponent_seen;
}

static void send_move(App *app, Event event)
{
    Session *session = &app->side_session;
    session->on_hold = session->has_unconfirmed = true;
    session->unconfirmed = event.point;
    app_emit(app, (Effect){EFFECT_SEND_MOVE, .index = event.point.x, .value = event.point.y});
}

static void ask_for_rematch(App *app)
{
    app_emit(app, (Effect){.kind = EFFECT_REMATCH});
}

static const char *stake(const App *app)
{
    if (awaits_guest(state_of(app)))
        return _("Nobody has joined yet. Once you leave, the invitation no longer works.");
    return state_of(app)->phase == ONLINE_PLAYING ? _("Leaving gives the round to your opponent.")
                                                  : NULL;
}

static void go_offline(App *app)
{
    app_emit(app, (Effect){.kind = EFFECT_GO_OFFLINE});
}

static const char *rematch_label(const OnlineSnapshot *online)
{
    if (online->opponent_gone)
        return _("Opponent has gone");
    if (online->hosting)
        return online->rematch_offered ? _("Rematch offered…") : _("Offer a rematch");
    return online->rematch_offered ? _("Accept the rematch") : _("No rematch offered yet");
}

static void describe(const App *app, PlayWords *words)
{
    const OnlineSnapshot *online = state_of(app);
    if (online->phase == ONLINE_CONNECTING) {
        words->color = STONE_NONE;
        words->title = sentence("%s", _("Connecting…"));
        words->detail = (Sentence){""};
    } else if (app->side_session.has_unconfirmed) {
        words->detail = sentence("%s", _("Sending your move"));
    }
    if (online->reconnecting)
        words->banner =
            (Banner){NOTICE_WARNING, _("Connection lost"), sentence("%s", _("Trying again…"))};
    else if (awaits_guest(online))
        words->banner = (Banner){NOTICE_INFORMATION, _("Nobody has joined yet"),
                                 sentence("%s", _("Send them the invitation."))};
    if (online->game.ending == ENDING_RESIGNATION) {
        bool we_left = game_seat_of(&online->game, result_winner(online->game.result)) == SEAT_TWO;
        words->reason =
            sentence("%s", we_left ? _("You left the round.") : _("Your opponent left the round."));
    }
    words->again = sentence("%s", rematch_label(online));
    words->again_disabled = online->opponent_gone || online->hosting == online->rematch_offered;
    words->leave_label = _("Leave");
}

static const SessionKind ONLINE = {.policy = {.scored = true, .kept_as = KIND_ONLINE},
                                   .submit = send_move,
                                   .play_again = ask_for_rematch,
                                   .stake = stake,
                                   .close = go_offline,
                                   .describe = describe};

const OnlineSnapshot *online_session_snapshot(const App *app)
{
    return app->side_session.kind == &ONLINE ? state_of(app) : NULL;
}

void online_page_enter(App *app)
{
    if (online_session_snapshot(app))
        app->screen = SCREEN_BOARD;
}

bool online_copy_invitation(App *app)
{
    const OnlineSnapshot *online = online_session_snapshot(app);
    if (!online || !online->invitation[0])
        return false;
    app_copy(app, online->invitation,
             _("The invitation is on the clipboard. Send it to a friend, or give it to a bot."));
    return true;
}

static void join(App *app, const char *invitation)
{
    const OnlineSnapshot *online = online_session_snapshot(app);
    if (online && online->invitation[0] && strstr(invitation, online->invitation))
        app_inform(app, _("That is your own invitation. Send it to your opponent."));
    else if (online && stake(app))
        app_inform(app, _("Leave this online round before joining another."));
    else
        app_emit(app, (Effect){EFFECT_JOIN, .text = invitation});
}

void online_session_apply(App *app, Action action)
{
    if (action.kind == ACTION_COPY_INVITATION)
        online_copy_invitation(app);
    else if (action.kind == ACTION_JOIN)
        join(app, action.text);
    else if (play_may_leave(app, action))
        app_emit(app, (Effect){EFFECT_HOST, .index = action.index});
}

void online_session_begin(App *app)
{
    if (app->side_session.kind == &ONLINE) /* the new connection has replaced its own already */
        session_free(&app->side_session);
    Match match;
    match_init(&match, BOARD_DEFAULT_SIZE, OPPONENT_HUMAN, app_new_stamp(app));
    Session *session = play_begin(app, &ONLINE, &match);
    session->state = g_new0(OnlineSnapshot, 1);
    session->on_hold = true;
    level_seat(app, session, SEAT_ONE, OPPONENT_HUMAN);
    session_seat(session, SEAT_TWO, CONTROLLER_REMOTE, "", "");
    play_changed(app);
}

static void follow_game(App *app, const OnlineSnapshot *snapshot)
{
    Match *match = &app->side_session.match;
    Game game = snapshot->game;
    if (snapshot->match_number != state_of(app)->match_number) {
        match_start(match, game.terms, OPENER_IN_TURN, match_score(match), OPPONENT_HUMAN,
                    app_new_stamp(app));
        review_page_close(&app->review, &app->effects);
        play_changed(app);
    }
    bool grew = game.event_count > match->round.event_count;
    match->round = game;
    if (grew)
        play_event_applied(app);
}

void online_session_receive(App *app, const OnlineSnapshot *snapshot)
{
    if (!online_session_snapshot(app))
        return;
    if (snapshot->phase == ONLINE_FAILED) {
        app_warn(app, TOPIC_GENERAL, snapshot->failure.text);
        play_leave(app);
        return;
    }
    if (snapshot->phase != ONLINE_CONNECTING)
        follow_game(app, snapshot);
    if (app->review.open && snapshot->rematch_offered && !state_of(app)->rematch_offered)
        app_inform(app, _("Your opponent offers a rematch. Close Review to answer."));
    *state_of(app) = *snapshot;
    Session *session = &app->side_session;
    session->on_hold = snapshot->phase != ONLINE_PLAYING || snapshot->move_in_flight;
    session->has_unconfirmed = snapshot->move_in_flight;
    session->unconfirmed = snapshot->sent_move;
}
