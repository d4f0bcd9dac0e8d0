#include "engine/rules/match.h"

#include "engine/rules/ids.h"

#include <stdio.h>
#include <string.h>

const char *opener_id(Opener opener)
{
    static const char *const ids[] = {"in_turn", "seat_one", "seat_two"};
    return ids[opener];
}

bool opener_parse(const char *text, Opener *opener)
{
    for (int i = OPENER_IN_TURN; i <= OPENER_SEAT_TWO; i++) {
        if (id_equal(text, opener_id((Opener)i))) {
            *opener = (Opener)i;
            return true;
        }
    }
    return false;
}

static void begin_round(Match *match, Terms terms, RoundStamp stamp)
{
    bool seat_one = match->opener == OPENER_IN_TURN ? match_round_number(match) % 2 == 1
                                                    : match->opener == OPENER_SEAT_ONE;
    game_start(&match->round, terms, seat_one ? SEAT_ONE : SEAT_TWO);
    match->stamp = stamp;
    match->turn_ms = 0;
    match->take_backs = 0;
    match->opponent_count = 0;
    memset(match->opponents, 0, sizeof match->opponents);
}

void match_start(Match *match, Terms terms, Opener opener, Score earlier, const char *opponent,
                 RoundStamp stamp)
{
    match_set_opponent(match, opponent);
    match->opener = opener;
    match->earlier = earlier;
    begin_round(match, terms, stamp);
}

void match_init(Match *match, int size, const char *opponent, RoundStamp stamp)
{
    match_start(match, terms_plain(size), OPENER_IN_TURN, (Score){{0, 0}, 0}, opponent, stamp);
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
    return game_seat_of(&match->round, color);
}

Stone match_color_of(const Match *match, Seat seat)
{
    return game_color_of(&match->round, seat);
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
    return match->round.event_count > 0 || match_round_number(match) > 1;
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

MoveVerdict match_apply(Match *match, Event event)
{
    Seat actor = game_step(&match->round).seat;
    MoveVerdict verdict = game_apply(&match->round, event);
    if (verdict != MOVE_OK)
        return verdict;
    match->turn_ms = 0;
    if (actor == SEAT_TWO && !event_is_ending(event.kind))
        remember_opponent(match);
    return MOVE_OK;
}

/* How many events a take back would leave, or -1 if there is nothing to take back. */
static int events_after_take_back(const Match *match)
{
    const Game *round = &match->round;
    int last = round->event_count - 1;
    if (last < 0 || !match_is_against_computer(match) || event_is_ending(round->events[last].kind))
        return last;
    while (last >= 0 && round->events[last].seat == SEAT_TWO)
        last--;
    return last;
}

bool match_can_take_back(const Match *match)
{
    return events_after_take_back(match) >= 0;
}

bool match_take_back(Match *match)
{
    if (!match_can_take_back(match))
        return false;
    game_rewind(&match->round, events_after_take_back(match));
    match->turn_ms = 0;
    match->take_backs++;
    return true;
}

bool match_can_restart(const Match *match)
{
    return match->round.result == RESULT_PLAYING && match->round.event_count > 0;
}

bool match_restart(Match *match, int kept_events, RoundStamp stamp)
{
    if (!match_can_restart(match))
        return false;
    Game start = match->round;
    game_rewind(&start, kept_events);
    begin_round(match, start.terms, stamp);
    match->round = start;
    return true;
}

bool match_next_round(Match *match, RoundStamp stamp)
{
    if (match->round.result == RESULT_PLAYING)
        return false;
    match->earlier = match_score(match);
    begin_round(match, match->round.terms, stamp);
    return true;
}
