#include "engine/review/findings.h"

#include <string.h>

ReviewLine line_from(const Point *moves, int length)
{
    ReviewLine line = {.length = MIN(length, REVIEW_LINE_MAX), .cut = length > REVIEW_LINE_MAX};
    memcpy(line.moves, moves, sizeof *moves * line.length);
    return line;
}

ReviewLine line_after(Point first, const ReviewLine *rest)
{
    ReviewLine line = {1, {first}, .cut = rest->cut || rest->length == REVIEW_LINE_MAX};
    for (int i = 0; i < rest->length && line.length < REVIEW_LINE_MAX; i++)
        line.moves[line.length++] = rest->moves[i];
    return line;
}

MoveVerdict play_move(Game *game, Point move)
{
    return point_is_pass(move) ? game_apply(game, (Event){.kind = EVENT_PASS})
                               : game_play(game, move);
}

static int count_opening_moves(const Game *played)
{
    Game game = *played;
    game_rewind(&game, 0);
    for (int i = 0; i < played->event_count && game_step(&game).in_opening; i++)
        game_apply(&game, played->events[i]);
    return game.count;
}

void findings_init(Findings *findings, const Replay *replay, const char *analyst)
{
    const Game *played = &replay->game;
    Game *game = &findings->game;
    memset(findings, 0, sizeof *findings);
    game_start(game, (Terms){.rule = played->terms.rule, .size = played->terms.size}, SEAT_ONE);
    game_set_up(game, &played->start, played->first_color);
    for (int i = 0; i < played->count; i++)
        play_move(game, played->moves[i]);
    g_assert(game->count == played->count);
    findings->opening_moves = count_opening_moves(played);
    g_strlcpy(findings->analyst, analyst, sizeof findings->analyst);
    memcpy(findings->nodes, replay->nodes, sizeof findings->nodes);
    Finding *last = &findings->at[game->count];
    last->forced = result_winner(game->result);
    last->evaluated = game->result == RESULT_DRAW;
    last->chance = 0.5;
}

Game findings_position(const Findings *findings, int moves)
{
    Game game = findings->game;
    game_truncate(&game, moves);
    return game;
}

Stone findings_to_move(const Findings *findings, int moves)
{
    return game_color_of_move(&findings->game, moves);
}

Stone findings_forced(const Findings *findings, int moves)
{
    return moves >= 0 && moves <= findings->game.count ? findings->at[moves].forced : STONE_NONE;
}
