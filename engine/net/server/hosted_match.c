#include "engine/net/server/hosted_match.h"

#include "engine/rules/story.h"

#include <glib.h>

void hosted_match_begin(HostedMatch *match, Terms terms, Seat opener)
{
    match->revision++;
    match->number++;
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

void hosted_match_apply(HostedMatch *match, Event event)
{
    Game *game = &match->game;
    Stone color = game_to_move(game);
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
    return game_judge_event(&match->game, event) == MOVE_OK ? ACT_OK : ACT_OCCUPIED;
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
