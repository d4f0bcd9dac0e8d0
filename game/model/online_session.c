#include "game/model/online_session.h"

#include "game/model/levels.h"
#include "game/model/online_words.h"
#include "game/model/play.h"
#include "game/model/saving.h"

#include <string.h>

typedef struct {
    OnlineSnapshot snapshot;
    bool resumed;
} OnlineState;

static OnlineState *state_of(const App *app)
{
    return app->side_session.state;
}

static const OnlineSnapshot *snapshot_of(const App *app)
{
    return &state_of(app)->snapshot;
}

static bool is_stored(const App *app)
{
    return app->online.stored && !snapshot_of(app)->unsaved.text[0];
}

/* Our own server has the only copy of an ending that the guest may have missed. */
static bool owes_ending(const OnlineSnapshot *online)
{
    return online->phase == ONLINE_ENDED && online->reach != ONLINE_SERVER && online->opponent_away;
}

/* Nobody is there to play against, so leaving should give nothing up. */
static bool can_set_aside(const App *app)
{
    const OnlineSnapshot *online = snapshot_of(app);
    if (online->phase == ONLINE_CONNECTING || online->phase == ONLINE_FAILED)
        return state_of(app)->resumed || online->match_number > 0;
    if (online->phase == ONLINE_PLAYING)
        return is_stored(app) && (online->reconnecting || online->opponent_away);
    return is_stored(app) && owes_ending(online);
}

static bool outlasts_quitting(const App *app)
{
    OnlinePhase phase = snapshot_of(app)->phase;
    return is_stored(app) && (phase == ONLINE_PLAYING || owes_ending(snapshot_of(app)) ||
                              (phase == ONLINE_CONNECTING && state_of(app)->resumed));
}

OnlineParting online_session_parting(const App *app)
{
    if (!online_session_snapshot(app))
        return ONLINE_KEEP;
    if (app->saving.closing && outlasts_quitting(app))
        return ONLINE_KEEP;
    return can_set_aside(app) ? ONLINE_SET_ASIDE : ONLINE_ABANDON;
}

static const char *stake(const App *app, bool quitting)
{
    const OnlineSnapshot *online = snapshot_of(app);
    if (online->phase != ONLINE_PLAYING)
        return NULL;
    if (quitting &&
        outlasts_quitting(app)) /* our own server stops with us, and so does its clock */
        return online->clock_running && online->reach == ONLINE_SERVER
                   ? _("The round is there at the next start, but its clock runs on meanwhile.")
                   : NULL;
    if (can_set_aside(app))
        return online->reach == ONLINE_SERVER && clock_is_on(online->game.terms.clock)
                   ? _("The round is set aside, but its clock runs whenever the host or the server "
                       "is there.")
                   : NULL;
    return online->hosting && !online->opponent_seen
               ? _("Nobody has joined yet. Once you leave, the invitation no longer works.")
               : _("Leaving gives the round to your opponent.");
}

static void go_offline(App *app)
{
    OnlineParting parting = online_session_parting(app);
    app_emit(app, (Effect){EFFECT_GO_OFFLINE, .index = (int)parting});
    notices_withdraw(&app->notices, TOPIC_LISTENING);
    notices_withdraw(&app->notices, TOPIC_SAVE_ONLINE);
    if (parting == ONLINE_SET_ASIDE && snapshot_of(app)->phase != ONLINE_FAILED)
        app_inform(app, _("The match is set aside. Take it up again under Play online."));
}

static void hold_for(Session *session, bool in_flight, Event event)
{
    session->on_hold = in_flight;
    session->has_unconfirmed = in_flight && (event.kind == EVENT_PLACE || event.kind == EVENT_PICK);
    session->unconfirmed = event.point;
}

static void send_event(App *app, Event event)
{
    hold_for(&app->side_session, true, event);
    app_emit(app, (Effect){EFFECT_SEND_EVENT, .event = event});
}

static void offer_draw(App *app)
{
    app_emit(app, (Effect){EFFECT_ANSWER_DRAW, .index = true});
}

static void ask_for_rematch(App *app)
{
    app_emit(app, (Effect){.kind = EFFECT_REMATCH});
}

static void describe(const App *app, PlayWords *words)
{
    online_words(snapshot_of(app), can_set_aside(app), words);
}

static const SessionKind ONLINE = {
    .policy = {.scored = true, .kept_as = KIND_ONLINE, .concessions = true, .remote_clock = true},
    .submit = send_event,
    .play_again = ask_for_rematch,
    .offer_draw = offer_draw,
    .stake = stake,
    .close = go_offline,
    .describe = describe};

const OnlineSnapshot *online_session_snapshot(const App *app)
{
    return app->side_session.kind == &ONLINE ? snapshot_of(app) : NULL;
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

void online_session_apply(App *app, Action action)
{
    if (!online_session_snapshot(app))
        return;
    if (action.kind == ACTION_COPY_INVITATION)
        online_copy_invitation(app);
    else if (action.kind == ACTION_ACCEPT_INVITATION)
        app_emit(app, (Effect){.kind = EFFECT_ACCEPT_INVITATION});
    else if (action.kind == ACTION_ANSWER_DRAW && snapshot_of(app)->draw != OFFER_NONE)
        app_emit(app, (Effect){EFFECT_ANSWER_DRAW, .index = action.value});
    else if (action.kind == ACTION_SET_ASIDE && can_set_aside(app) && play_may_leave(app, action))
        play_leave(app);
}

void online_session_begin(App *app, bool resumed)
{
    if (app->side_session.kind == &ONLINE) /* its connection is closed already */
        session_free(&app->side_session);
    notices_withdraw(&app->notices, TOPIC_LISTENING);
    notices_withdraw(&app->notices, TOPIC_SAVE_ONLINE);
    Match match;
    match_init(&match, BOARD_DEFAULT_SIZE, OPPONENT_HUMAN, app_new_stamp(app));
    Session *session = play_begin(app, &ONLINE, &match);
    session->state = g_new0(OnlineState, 1);
    state_of(app)->resumed = resumed;
    session->on_hold = session->unattended = true;
    level_seat(app, session, SEAT_ONE, OPPONENT_HUMAN);
    session_seat(session, SEAT_TWO, CONTROLLER_REMOTE, "", "");
    play_changed(app);
}

static void take_round(Match *match, const OnlineSnapshot *snapshot)
{
    match->round = snapshot->game;
    match->earlier = snapshot->earlier;
    match->stamp = snapshot->stamp;
    match->turn_ms = snapshot->turn_ms;
}

/* Until the server answers, a stored match shows its terms and what was last seen of it. */
static void show_last_seen(App *app, const OnlineSnapshot *snapshot)
{
    Session *session = &app->side_session;
    if (terms_equal(snapshot->game.terms, session->match.round.terms) &&
        (snapshot->stamp.id == 0 || snapshot->stamp.id == session->match.stamp.id))
        return;
    take_round(&session->match, snapshot);
    play_changed(app);
    if (session_is_over(session)) /* the window may have died before it kept the round */
        save_round(app, session);
}

static void follow_game(App *app, const OnlineSnapshot *snapshot)
{
    Session *session = &app->side_session;
    int last_round = snapshot_of(app)->match_number;
    bool grew = snapshot->game.event_count > session->match.round.event_count;
    take_round(&session->match, snapshot);
    if (snapshot->match_number == last_round) {
        if (grew)
            play_event_applied(app);
        return;
    }
    if (last_round > 0)
        review_page_close(&app->review, &app->effects);
    play_changed(app);
    if (session_is_over(session)) /* it may have ended while the window was closed */
        save_round(app, session);
}

static void tell_news(App *app, const OnlineSnapshot *before, const OnlineSnapshot *now)
{
    if (strcmp(before->unsaved.text, now->unsaved.text) != 0) {
        notices_withdraw(&app->notices, TOPIC_SAVE_ONLINE);
        if (now->unsaved.text[0])
            app_warn(app, TOPIC_SAVE_ONLINE, now->unsaved.text);
    }
    if (state_of(app)->resumed && now->hosting && now->reach == ONLINE_OTHER_MACHINES &&
        before->reach != ONLINE_OTHER_MACHINES)
        app_warn(app, TOPIC_LISTENING,
                 _("Your match is open to other computers on your network again, as you chose for "
                   "it. Leaving closes the port."));
    bool unseen = !app_shows_session(app);
    if (unseen && now->rematch == OFFER_THEIRS && before->rematch != OFFER_THEIRS)
        app_inform(app, _("Your opponent offers a rematch. Go back to the board to answer."));
    else if (unseen && now->draw == OFFER_THEIRS && before->draw != OFFER_THEIRS)
        app_inform(app, _("Your opponent offers a draw. Go back to the board to answer."));
    else if (before->opponent_away && !now->opponent_away && !now->opponent_gone &&
             !now->reconnecting)
        app_inform(app, _("Your opponent is back."));
    else if (before->reconnecting && !now->reconnecting)
        app_inform(app, _("The connection is back."));
}

/* Only an address that has made a match is worth offering again. */
static void remember_server(App *app, const char *invitation)
{
    const char *end = g_strrstr(invitation, "/join#");
    if (!end)
        return;
    g_snprintf(app->settings.server, sizeof app->settings.server, "%.*s", (int)(end - invitation),
               invitation);
    save_settings(app);
}

void online_session_receive(App *app, const OnlineSnapshot *snapshot)
{
    if (!online_session_snapshot(app))
        return;
    OnlineSnapshot *last = &state_of(app)->snapshot;
    if (snapshot->phase == ONLINE_FAILED) {
        last->phase = ONLINE_FAILED;
        app_warn(app, TOPIC_IMPORT, snapshot->failure.text);
        bool never_began = !can_set_aside(app);
        play_leave(app);
        if (never_began) /* back to the form, to put it right */
            app->screen = SCREEN_ONLINE;
        return;
    }
    Session *session = &app->side_session;
    session_seat(session, SEAT_TWO, CONTROLLER_REMOTE, "", snapshot->opponent_name);
    if (snapshot->phase == ONLINE_CONNECTING)
        show_last_seen(app, snapshot);
    else
        follow_game(app, snapshot);
    if (!state_of(app)->resumed && snapshot->reach == ONLINE_SERVER && !last->invitation[0])
        remember_server(app, snapshot->invitation);
    tell_news(app, last, snapshot);
    *last = *snapshot;
    hold_for(session, snapshot->event_in_flight, snapshot->sent_event);
    session->on_hold |= snapshot->phase != ONLINE_PLAYING;
    session->unattended = snapshot->phase != ONLINE_PLAYING || !snapshot->opponent_seen;
    session->clock_runs = snapshot->clock_running && clock_is_on(app_game(app)->terms.clock);
}
