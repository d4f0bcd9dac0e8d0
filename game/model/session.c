#include "game/model/session.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/words/records.h"

enum { LOW_TIME_MS = 30000, LOW_TIME_SHARE = 4 };

static void forget_restarts(Session *session)
{
    g_clear_slist(&session->restarted, g_free);
}

void session_init(Session *session, const SessionKind *kind, const Match *match)
{
    session_free(session);
    session->kind = kind;
    session->match = *match;
}

void session_free(Session *session)
{
    forget_restarts(session);
    g_free(session->state);
    *session = (Session){0};
}

void session_seat(Session *session, Seat seat, ControllerKind kind, const char *ai,
                  const char *name)
{
    Controller controller = {.kind = kind};
    text_copy(controller.ai, sizeof controller.ai, ai);
    text_copy_clean(controller.name, sizeof controller.name, name);
    session->seats[seat] = controller;
    session->thoughts[seat].event_count = 0;
    if (seat == SEAT_TWO)
        match_set_opponent(&session->match, kind == CONTROLLER_AI ? controller.ai : OPPONENT_HUMAN);
}

const char *session_ai(const Session *session, Seat seat)
{
    return session->seats[seat].kind == CONTROLLER_AI ? session->seats[seat].ai : NULL;
}

bool session_has_you(const Session *session)
{
    return session->seats[SEAT_ONE].kind == CONTROLLER_PERSON &&
           session->seats[SEAT_TWO].kind != CONTROLLER_PERSON;
}

/* As records hold it. */
static const char *english_name(const Session *session, Seat seat)
{
    if (session->seats[seat].name[0])
        return session->seats[seat].name;
    if (session_has_you(session))
        return seat == SEAT_ONE ? "You" : "Opponent";
    return seat == SEAT_ONE ? "Seat one" : "Seat two";
}

const char *session_name(const Session *session, Seat seat)
{
    const Controller *player = &session->seats[seat];
    bool typed = player->name[0] && player->kind != CONTROLLER_AI;
    return typed ? player->name : player_title(english_name(session, seat));
}

const Thought *session_thought(const Session *session, Seat seat)
{
    const Thought *thought = &session->thoughts[seat];
    bool current = thought->event_count > 0 && thought->round_id == session->match.stamp.id;
    return current ? thought : NULL;
}

bool session_is_over(const Session *session)
{
    return session->match.round.result != RESULT_PLAYING;
}

Stone session_winner(const Session *session)
{
    return result_winner(session->match.round.result);
}

bool session_awaits(const Session *session, ControllerKind kind)
{
    return !session_is_over(session) && !session->on_hold &&
           session->seats[game_step(&session->match.round).seat].kind == kind;
}

static bool has_own_events(const Session *session)
{
    return session->match.round.event_count > session->given_events;
}

static bool can_take_event_back(const Session *session)
{
    return has_own_events(session) && match_can_take_back(&session->match);
}

bool session_can_undo_restart(const Session *session)
{
    return session->restarted && !can_take_event_back(session);
}

bool session_can_take_back(const Session *session)
{
    return session->kind->policy.undo && (can_take_event_back(session) || session->restarted);
}

bool session_can_restart(const Session *session)
{
    return session->kind->policy.undo && has_own_events(session) && !session_is_over(session);
}

bool session_can_pause(const Session *session)
{
    bool timed =
        clock_is_on(session->match.round.terms.clock) && !session->kind->policy.remote_clock;
    return !session_is_over(session) && (timed || session->kind->policy.pauses);
}

bool session_can_resign(const Session *session)
{
    return session->kind->policy.concessions && has_own_events(session) &&
           !session_is_over(session) && !session->unattended;
}

bool session_can_offer_draw(const Session *session)
{
    return session_can_resign(session) && !session_ai(session, SEAT_TWO);
}

void session_take_back(Session *session)
{
    g_assert(session_can_take_back(session));
    if (can_take_event_back(session)) {
        match_take_back(&session->match);
        return;
    }
    g_autofree Match *earlier = session->restarted->data;
    session->restarted = g_slist_delete_link(session->restarted, session->restarted);
    match_set_opponent(earlier, session->match.opponent); /* the level may have changed since */
    session->match = *earlier;
}

static void return_to_start(Session *session, RoundStamp stamp)
{
    Match *match = &session->match;
    Game start = match->round;
    game_rewind(&start, session->given_events);
    match_start(match, start.terms, match->opener, match->earlier, match->opponent, stamp);
    match->round = start;
    session->paused = false;
}

void session_restart(Session *session, RoundStamp stamp)
{
    g_assert(session_can_restart(session));
    /* The computer's first stone alone is nothing to come back to. */
    if (can_take_event_back(session))
        session->restarted =
            g_slist_prepend(session->restarted, g_memdup2(&session->match, sizeof(Match)));
    match_restart(&session->match, session->given_events, stamp);
    session->paused = false;
}

void session_next_round(Session *session, RoundStamp stamp)
{
    g_assert(session_is_over(session));
    forget_restarts(session);
    if (session->kind->policy.scored)
        match_next_round(&session->match, stamp);
    else
        return_to_start(session, stamp);
}

void session_hold_clock(Session *session)
{
    session->paused = session_can_pause(session) && has_own_events(session);
}

int session_time_left_ms(const Session *session, Seat seat)
{
    const Match *match = &session->match;
    int spent = game_step(&match->round).seat == seat ? match->turn_ms : 0;
    return MAX(0, match->round.time_left_ms[seat] - spent);
}

bool session_time_is_low(const Session *session, Seat seat)
{
    int limit = MIN(LOW_TIME_MS, session->match.round.terms.clock.time_ms / LOW_TIME_SHARE);
    return session_time_left_ms(session, seat) < limit;
}

void session_finished_round(const Session *session, FinishedRound *round)
{
    *round = (FinishedRound){.kind = session->kind->policy.kept_as,
                             .match = session->match,
                             .has_you = session_has_you(session)};
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        text_copy(round->names[seat], SEAT_NAME_SIZE, english_name(session, (Seat)seat));
}
