#include "game/cli/arena/arena_game.h"

#include "engine/rules/random.h"

#include <glib.h>

/* What even --strict allows, for the answer to travel. */
enum { STRICT_SLACK_MS = 20 };

void arena_game_forfeit(ArenaGame *arena_game, Seat loser, const Fault *fault)
{
    arena_game->forfeit = *fault;
    arena_game->forfeit_stage = arena_game->stages[loser];
    game_apply(&arena_game->game, (Event){.kind = EVENT_FORFEIT, .seat = loser});
}

static void take_decision(ArenaGame *arena_game, const Decision *decision, int64_t taken_us)
{
    Game *game = &arena_game->game;
    Seat seat = game_step(game).seat;
    const Evaluation *said = &decision->evaluation;
    arena_game->scores[game->event_count] =
        (MoveScore){true, said->line_length > 0, said->score, said->win_in, said->depth, taken_us};
    arena_game->steps_by_host[seat] += decision->by_host;
    if (!decision->by_host)
        arena_game->stages[seat] = STAGE_PLAY;
    game_apply(game, decision->event);
}

static void play_event(ArenaGame *arena_game, Player *player, const Turn *turn, PlayOptions options)
{
    Game *game = &arena_game->game;
    Seat seat = game_step(game).seat;
    Decision decision;
    Fault fault;
    int64_t started_us = g_get_monotonic_time();
    bool acted = player_act(player, turn, &decision, &fault);
    int64_t taken_us = g_get_monotonic_time() - started_us;
    int charged_ms =
        (int)CLAMP((taken_us + 500) / 1000 - decision.excused_ms, 0, EVENT_SPENT_MS_MAX);
    bool clocked = clock_is_on(game->terms.clock);
    decision.event.spent_ms = clocked ? charged_ms : 0;
    if (acted)
        arena_game->slowest_us[seat] = MAX(arena_game->slowest_us[seat], taken_us);
    if (acted && options.strict && !decision.by_host &&
        charged_ms > options.turn_time_ms + STRICT_SLACK_MS)
        acted = FAULT(&fault, FAULT_TIMEOUT, "%s took %d ms of %d", player_entry(player)->name,
                      charged_ms, options.turn_time_ms);
    if (clocked && charged_ms >= game->time_left_ms[seat]) {
        game_apply(game, (Event){.kind = EVENT_TIME_OUT, .seat = seat, .spent_ms = charged_ms});
    } else if (!acted) {
        arena_game_forfeit(arena_game, seat, &fault);
    } else {
        if (options.keeps_scores)
            player_explain(player, turn, &decision);
        take_decision(arena_game, &decision, taken_us);
    }
}

bool arena_game_play(ArenaGame *arena_game, Player *const players[2], PlayOptions options,
                     const atomic_bool *stop)
{
    Game *game = &arena_game->game;
    /* Loading is not thinking time. */
    for (int i = 0; i < 2 && game->result == RESULT_PLAYING; i++) {
        Seat seat = i == 0 ? game->opener : seat_other(game->opener);
        Fault fault;
        if (player_start_for(players[seat], game->terms, stop, &fault))
            arena_game->stages[seat] = STAGE_FIRST_MOVE;
        else
            arena_game_forfeit(arena_game, seat, &fault);
    }
    Random random = {arena_game->seed};
    while (game->result == RESULT_PLAYING && !atomic_load(stop))
        play_event(arena_game, players[game_step(game).seat],
                   &(Turn){.game = game,
                           .turn_time_ms = (uint32_t)options.turn_time_ms,
                           .seed = random_next(&random),
                           .stop = stop},
                   options);
    return !atomic_load(stop);
}

Outcome arena_game_outcome(const ArenaGame *arena_game)
{
    Stone winner = result_winner(arena_game->game.result);
    if (winner == STONE_NONE)
        return OUTCOME_DRAW;
    return game_seat_of(&arena_game->game, winner) == SEAT_ONE ? OUTCOME_WIN : OUTCOME_LOSS;
}
