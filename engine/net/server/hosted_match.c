#include "engine/net/server/hosted_match.h"

#include "engine/rules/story.h"

#include <glib.h>
#include <string.h>

void hosted_match_begin(HostedMatch *match, Terms terms, Seat opener)
{
    match->revision++;
    match->number++;
    match->step_began_ms = match->now_ms;
    game_start(&match->game, terms, opener);
    match->threat_plies[STONE_BLACK] = match->threat_plies[STONE_WHITE] = 0;
    match->started_ms = g_get_real_time() / G_TIME_SPAN_MILLISECOND;
    for (int seat = 0; seat < TICKET_COUNT; seat++) {
        match->holders[seat].last_act = ACT_NONE;
        match->holders[seat].rematch = REMATCH_UNDECIDED;
    }
    if (match->opponent[0])
        match->holders[AI_SEAT] =
            (TicketHolder){.presence = PRESENCE_WATCHING, .rematch = REMATCH_WANTED};
}

void hosted_match_begin_next(HostedMatch *match)
{
    const Game *game = &match->game;
    Stone winner = result_winner(game->result);
    if (winner == STONE_NONE)
        match->earlier.draws++;
    else
        match->earlier.wins[game_seat_of(game, winner)]++;
    hosted_match_begin(match, game->terms, seat_other(game->opener));
}

bool hosted_match_is_turn_of(const HostedMatch *match, Seat seat)
{
    return !hosted_match_is_over(match) && game_step(&match->game).seat == seat;
}

bool hosted_match_awaits_ai(const HostedMatch *match)
{
    return match->opponent[0] && hosted_match_is_turn_of(match, AI_SEAT);
}

static bool lacks_a_player(const HostedMatch *match)
{
    return match->awaits_players && (match->holders[SEAT_ONE].presence == PRESENCE_UNSEEN ||
                                     match->holders[SEAT_TWO].presence == PRESENCE_UNSEEN);
}

bool hosted_match_clock_runs(const HostedMatch *match)
{
    return clock_is_on(match->game.terms.clock) && !lacks_a_player(match) &&
           !hosted_match_is_over(match) && !hosted_match_awaits_ai(match);
}

static int spent_ms(const HostedMatch *match)
{
    int64_t spent = hosted_match_clock_runs(match) ? match->now_ms - match->step_began_ms : 0;
    return (int)CLAMP(spent, 0, EVENT_SPENT_MS_MAX);
}

int hosted_match_time_left_ms(const HostedMatch *match, Seat seat)
{
    int spent = hosted_match_is_turn_of(match, seat) ? spent_ms(match) : 0;
    return MAX(0, match->game.time_left_ms[seat] - spent);
}

int64_t hosted_match_deadline(const HostedMatch *match)
{
    if (!hosted_match_clock_runs(match))
        return NO_DEADLINE;
    return match->step_began_ms + match->game.time_left_ms[game_step(&match->game).seat];
}

void hosted_match_apply(HostedMatch *match, Event event)
{
    Game *game = &match->game;
    Stone color = game_to_move(game);
    Seat actor = game_step(game).seat;
    event.spent_ms += spent_ms(match);
    match->step_began_ms = match->now_ms;
    MoveVerdict verdict = game_apply(game, event);
    g_assert(verdict == MOVE_OK);
    match->holders[seat_other(actor)].wants_draw = false;
    match->holders[actor].wants_draw &= !hosted_match_is_over(match);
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

void hosted_match_note_presence(HostedMatch *match, Seat seat, Presence presence)
{
    if (lacks_a_player(match))
        match->step_began_ms = match->now_ms;
    match->holders[seat].presence = presence;
    match->revision++;
}

bool hosted_match_answer_rematch(HostedMatch *match, Seat seat, Rematch answer)
{
    if (match->holders[seat].rematch == answer)
        return false;
    match->holders[seat].rematch = answer;
    match->revision++;
    return true;
}

bool hosted_match_answer_draw(HostedMatch *match, Seat seat, bool wanted)
{
    bool *own = &match->holders[seat].wants_draw;
    bool *other = &match->holders[seat_other(seat)].wants_draw;
    if (hosted_match_is_over(match) || (wanted ? *own : !*own && !*other))
        return false;
    if (wanted && *other) {
        hosted_match_apply(match, (Event){.kind = EVENT_AGREE});
        return true;
    }
    *own = wanted;
    *other = false;
    match->revision++;
    return true;
}

bool hosted_match_set_name(HostedMatch *match, Seat seat, const char *name)
{
    if (strcmp(match->holders[seat].name, name) == 0)
        return false;
    size_t length = g_strlcpy(match->holders[seat].name, name, PLAYER_NAME_SIZE);
    g_assert(length < PLAYER_NAME_SIZE);
    match->revision++;
    return true;
}

bool hosted_match_rematch_is_agreed(const HostedMatch *match)
{
    return hosted_match_is_over(match) && match->holders[SEAT_ONE].rematch == REMATCH_WANTED &&
           match->holders[SEAT_TWO].rematch == REMATCH_WANTED;
}
