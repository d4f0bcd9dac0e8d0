#include "engine/net/server/hall_match.h"

#include "engine/rules/threats.h"

void hall_match_begin(HallMatch *match, int black_slot)
{
    match->revision++;
    match->number++;
    match->black_slot = black_slot;
    match->ending = ENDING_NONE;
    match->winner = STONE_NONE;
    round_init(&match->round, API_BOARD_SIZE);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        match->slots[slot] = (Slot){.presence = match->slots[slot].presence};
    if (match->opponent[0])
        match->slots[AI_SLOT] = (Slot){.presence = PRESENCE_WATCHING, .rematch = REMATCH_WANTED};
}

Stone hall_match_color(const HallMatch *match, int slot)
{
    return slot == match->black_slot ? STONE_BLACK : STONE_WHITE;
}

bool hall_match_is_turn_of(const HallMatch *match, int slot)
{
    return match->ending == ENDING_NONE &&
           round_to_move(&match->round) == hall_match_color(match, slot);
}

bool hall_match_awaits_ai(const HallMatch *match)
{
    return match->opponent[0] && hall_match_is_turn_of(match, AI_SLOT);
}

static ActResult play(HallMatch *match, int slot, Point point)
{
    if (match->ending != ENDING_NONE)
        return ACT_AFTER_END;
    if (!hall_match_is_turn_of(match, slot))
        return ACT_NOT_YOUR_TURN;
    if (round_play(&match->round, point) != MOVE_OK)
        return ACT_OCCUPIED;

    Threat threats[MOVE_THREATS_MAX];
    if (threats_of_move(&match->round.board, point, threats) > 0)
        match->slots[slot].threat_ply = match->round.count;
    match->winner = result_winner(match->round.result);
    if (match->round.result != RESULT_PLAYING)
        match->ending = match->winner == STONE_NONE ? ENDING_BOARD_FULL : ENDING_FIVE;
    match->revision++;
    return ACT_OK;
}

ActResult hall_match_play(HallMatch *match, int slot, Point point)
{
    return match->slots[slot].last_act = play(match, slot, point);
}

bool hall_match_give_up(HallMatch *match, int slot, Ending ending)
{
    if (match->ending != ENDING_NONE)
        return false;
    match->ending = ending;
    match->winner = hall_match_color(match, slot_other(slot));
    match->revision++;
    return true;
}

bool hall_match_note_presence(HallMatch *match, int slot, Presence presence)
{
    if (match->slots[slot].presence >= presence)
        return false;
    match->slots[slot].presence = presence;
    match->revision++;
    return true;
}

bool hall_match_answer_rematch(HallMatch *match, int slot, Rematch answer)
{
    if (match->slots[slot].rematch == answer)
        return false;
    match->slots[slot].rematch = answer;
    match->revision++;
    return true;
}

bool hall_match_rematch_is_agreed(const HallMatch *match)
{
    return match->ending != ENDING_NONE && match->slots[0].rematch == REMATCH_WANTED &&
           match->slots[1].rematch == REMATCH_WANTED;
}
