#include "engine/net/server/hosted_match.h"

#include "engine/rules/threats.h"

void hosted_match_begin(HostedMatch *match, int black_slot)
{
    match->revision++;
    match->number++;
    match->black_slot = black_slot;
    match->ending = MATCH_END_NONE;
    match->winner = STONE_NONE;
    game_init(&match->round, API_BOARD_SIZE);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        match->slots[slot] = (Slot){.presence = match->slots[slot].presence};
    if (match->opponent[0])
        match->slots[AI_SLOT] = (Slot){.presence = PRESENCE_WATCHING, .rematch = REMATCH_WANTED};
}

Stone hosted_match_color(const HostedMatch *match, int slot)
{
    return slot == match->black_slot ? STONE_BLACK : STONE_WHITE;
}

bool hosted_match_is_turn_of(const HostedMatch *match, int slot)
{
    return match->ending == MATCH_END_NONE &&
           game_to_move(&match->round) == hosted_match_color(match, slot);
}

bool hosted_match_awaits_ai(const HostedMatch *match)
{
    return match->opponent[0] && hosted_match_is_turn_of(match, AI_SLOT);
}

static ActResult play(HostedMatch *match, int slot, Point point)
{
    if (match->ending != MATCH_END_NONE)
        return ACT_AFTER_END;
    if (!hosted_match_is_turn_of(match, slot))
        return ACT_NOT_YOUR_TURN;
    if (game_play(&match->round, point) != MOVE_OK)
        return ACT_OCCUPIED;

    Threat threats[MOVE_THREATS_MAX];
    if (threats_of_move(&match->round.board, point, threats) > 0)
        match->slots[slot].threat_ply = match->round.count;
    match->winner = result_winner(match->round.result);
    if (match->round.result != RESULT_PLAYING)
        match->ending = match->winner == STONE_NONE ? MATCH_END_BOARD_FULL : MATCH_END_FIVE;
    match->revision++;
    return ACT_OK;
}

ActResult hosted_match_play(HostedMatch *match, int slot, Point point)
{
    return match->slots[slot].last_act = play(match, slot, point);
}

bool hosted_match_give_up(HostedMatch *match, int slot, MatchEnd ending)
{
    if (match->ending != MATCH_END_NONE)
        return false;
    match->ending = ending;
    match->winner = hosted_match_color(match, slot_other(slot));
    match->revision++;
    return true;
}

bool hosted_match_note_presence(HostedMatch *match, int slot, Presence presence)
{
    if (match->slots[slot].presence >= presence)
        return false;
    match->slots[slot].presence = presence;
    match->revision++;
    return true;
}

bool hosted_match_answer_rematch(HostedMatch *match, int slot, Rematch answer)
{
    if (match->slots[slot].rematch == answer)
        return false;
    match->slots[slot].rematch = answer;
    match->revision++;
    return true;
}

bool hosted_match_rematch_is_agreed(const HostedMatch *match)
{
    return match->ending != MATCH_END_NONE && match->slots[0].rematch == REMATCH_WANTED &&
           match->slots[1].rematch == REMATCH_WANTED;
}
