#include "engine/rules/match.h"

#include <stdio.h>
#include <string.h>

static void begin_round(Match *match, int size, RoundStamp stamp)
{
    game_init(&match->round, size);
    match->stamp = stamp;
    match->take_backs = 0;
    match->opponent_count = 0;
    memset(match->opponents, 0, sizeof match->opponents);
}

void match_init(Match *match, int size, const char *opponent, RoundStamp stamp)
{
    match_set_opponent(match, opponent);
    match->earlier = (Score){{0, 0}, 0};
    begin_round(match, size, stamp);
}

void match_set_opponent(Match *match, const char *opponent)
{
    char id[ID_SIZE] = ""; /* `opponent` may be the match's own */
    snprintf(id, sizeof id, "%s", opponent);
    memcpy(match->opponent, id, sizeof id);
}

bool match_is_against_computer(const Match *match)
{
    return strcmp(match->opponent, OPPONENT_HUMAN) != 0;
}

int match_round_number(const Match *match)
{
    return match->earlier.wins[SEAT_ONE] + match->earlier.wins[SEAT_TWO] + match->earlier.draws + 1;
}

Seat match_seat_of(const Match *match, Stone color)
{
    return (match_round_number(match) % 2 == 1) == (color == STONE_BLACK) ? SEAT_ONE : SEAT_TWO;
}

Stone match_color_of(const Match *match, Seat seat)
{
    return match_seat_of(match, STONE_BLACK) == seat ? STONE_BLACK : STONE_WHITE;
}

Score match_score(const Match *match)
{
    Score score = match->earlier;
    if (match->round.result == RESULT_DRAW)
        score.draws++;
    else if (match->round.result != RESULT_PLAYING)
        score.wins[match_seat_of(match, result_winner(match->round.result))]++;
    return score;
}

bool match_has_progress(const Match *match)
{
    return match->round.count > 0 || match_round_number(match) > 1;
}

static void remember_opponent(Match *match)
{
    for (int i = 0; i < match->opponent_count; i++) {
        if (strcmp(match->opponents[i], match->opponent) == 0)
            return;
    }
    if (match->opponent_count < ROUND_OPPONENTS_MAX)
        memcpy(match->opponents[match->opponent_count++], match->opponent, ID_SIZE);
}

MoveVerdict match_play(Match *match, Point point)
{
    Seat mover = match_seat_of(match, game_to_move(&match->round));
    MoveVerdict verdict = game_play(&match->round, point);
    if (verdict == MOVE_OK && mover == SEAT_TWO)
        remember_opponent(match);
    return verdict;
}

/* How many moves a take back would leave, or -1 if there is nothing to take back. */
static int moves_after_take_back(const Match *match)
{
    int last = match->round.count - 1;
    if (last >= 0 && match_is_against_computer(match) &&
        match_seat_of(match, stone_of_move(last)) == SEAT_TWO)
        last--;
    return last;
}

bool match_can_take_back(const Match *match)
{
    return moves_after_take_back(match) >= 0;
}

bool match_take_back(Match *match)
{
    if (!match_can_take_back(match))
        return false;
    game_truncate(&match->round, moves_after_take_back(match));
    match->take_backs++;
    return true;
}

bool match_can_restart(const Match *match)
{
    return match->round.result == RESULT_PLAYING && match->round.count > 0;
}

bool match_restart(Match *match, RoundStamp stamp)
{
    if (!match_can_restart(match))
        return false;
    begin_round(match, match->round.board.size, stamp);
    return true;
}

bool match_next_round(Match *match, RoundStamp stamp)
{
    if (match->round.result == RESULT_PLAYING)
        return false;
    match->earlier = match_score(match);
    begin_round(match, match->round.board.size, stamp);
    return true;
}
