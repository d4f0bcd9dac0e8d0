#include "engine/net/server/hosted_match.h"

#include "engine/rules/story.h"

#include <glib.h>

void hosted_match_begin(HostedMatch *match, Terms terms, Seat opener)
{
    match->revision++;
    match->number++;
    match->step_began_ms = match->now_ms;
    game_start(&match->game, terms, opener);
    match->threat_plies[STONE_BLACK] = match->threat_plies[STONE_WHITE] = 0;
    for (int seat = 0; seat < TICKET_COUNT; seat++)
        match->holders[seat] = (TicketHolder){.presence = match->holders[seat].presence};
    if (match->opponent[0])
        match->holders[AI_SEAT] =
            (TicketHolder){.presence = PRESENCE_WATCHING, .rematch = REMATCH_WANTED};
}

bool hosted_match_is_turn_of(const HostedMatch *match, Seat seat)
{
    return !hosted_match_is_over(match) && game_step(&match->game).seat == seat;
}

bool hosted_match_awaits_ai(const HostedMatch *match)
{
    return match->opponent[0] && hosted_match_is_turn_of(match, AI_SEAT);
}

static bool clock_is_running(const HostedMatch *match)
{
    return clock_is_on(match->game.terms.clock) && !hosted_match_is_over(match) &&
           !hosted_match_awaits_ai(match);
}

static int spent_ms(const HostedMatch *match)
{
    int64_t spent = clock_is_running(match) ? match->now_ms - match->step_began_ms : 0;
    return (int)CLAMP(spent, 0, EVENT_SPENT_MS_MAX);
}

int hosted_match_time_left_ms(const HostedMatch *match, Seat seat)
{
    int spent = hosted_match_is_turn_of(match, seat) ? spent_ms(match) : 0;
    return MAX(0, match->game.time_left_ms[seat] - spent);
}

int64_t hosted_match_deadline(const HostedMatch *match)
{
    if (!clock_is_running(match))
        return NO_DEADLINE;
    return match->step_began_ms + match->game.time_left_ms[game_step(&match->game).seat];
}

void hosted_match_apply(HostedMatch *match, Event event)
{
    Game *game = &match->game;
    Stone color = game_to_move(game);
    event.spent_ms += spent_ms(match);
    match->step_began_ms = match->now_ms;
    MoveVerdict verdict = game_apply(game, event);
    g_assert(verdict == MOVE_OK);
    Threat threats[MOVE_THREATS_MAX];
    if (event_is_move(event.kind) && story_threats(game, game->count, threats) > 0)
        match->threat_plies[color] = game->count;
    match->revision++;
}

static ActResult judge_act(const HostedMatch *match, Seat seat, Event event)
{
    if (hosted_match_is_over(match))
        return ACT_AFTER_END;
    if (!hosted_match_is_turn_of(match, seat))
        return ACT_NOT_YOUR_TURN;
    static const ActResult RESULTS[] = {[MOVE_OK] = ACT_OK,
                                        [MOVE_OFF_BOARD] = ACT_MALFORMED,
                                        [MOVE_OCCUPIED] = ACT_OCCUPIED,
                                        [MOVE_AFTER_END] = ACT_AFTER_END,
                                        [MOVE_WRONG_STEP] = ACT_WRONG_STEP,
                                        [MOVE_OUTSIDE_AREA] = ACT_OUTSIDE_AREA,
                                        [MOVE_ALIKE_OFFER] = ACT_ALIKE_OFFER,
                                        [MOVE_NOT_OFFERED] = ACT_NOT_OFFERED,
                                        [MOVE_BAD_COUNT] = ACT_BAD_COUNT,
                                        [MOVE_TOO_MANY_PASSES] = ACT_TOO_MANY_PASSES,
                                        [MOVE_FORBIDDEN] = ACT_FOUL,
                                        [MOVE_NO_PASSING] = ACT_MALFORMED};
    MoveVerdict verdict = game_judge_event(&match->game, event);
    g_assert(verdict < G_N_ELEMENTS(RESULTS));
    return RESULTS[verdict];
}

ActResult hosted_match_act(HostedMatch *match, Seat seat, Event event)
{
    ActResult result = match->holders[seat].last_act = judge_act(match, seat, event);
    if (result == ACT_OK)
        hosted_match_apply(match, event);
    return result;
}

bool hosted_match_note_presence(HostedMatch *match, Seat seat, Presence presence)
{
    if (match->holders[seat].presence >= presence)
        return false;
    match->holders[seat].presence = presence;
    match->revision++;
    return true;
}

bool hosted_match_answer_rematch(HostedMatch *match, Seat seat, Rematch answer)
{
    if (match->holders[seat].rematch == answer)
        return false;
    match->holders[seat].rematch = answer;
    match->revision++;
    return true;
}

bool hosted_match_rematch_is_agreed(const HostedMatch *match)
{
    return hosted_match_is_over(match) && match->holders[SEAT_ONE].rematch == REMATCH_WANTED &&
           match->holders[SEAT_TWO].rematch == REMATCH_WANTED;
}
