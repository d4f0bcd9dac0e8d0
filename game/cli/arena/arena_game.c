#include "game/cli/arena/arena_game.h"

#include "engine/records/record.h"
#include "engine/rules/random.h"

void arena_game_forfeit(ArenaGame *arena_game, Seat loser, const Fault *fault)
{
    arena_game->forfeit = *fault;
    game_apply(&arena_game->game, (Event){.kind = EVENT_FORFEIT, .seat = loser});
}

static void play_event(ArenaGame *arena_game, Player *const players[2], const Turn *turn)
{
    Game *game = &arena_game->game;
    Seat seat = game_step(game).seat;
    Decision decision;
    Fault fault;
    int64_t started_us = g_get_monotonic_time();
    bool acted = player_act(players[seat], turn, &decision, &fault);
    int64_t taken_us = g_get_monotonic_time() - started_us;
    bool clocked = clock_is_on(game->terms.clock);
    int spent_ms = clocked ? (int)MIN((taken_us + 500) / 1000, EVENT_SPENT_MS_MAX) : 0;
    if (acted)
        arena_game->slowest_us[seat] = MAX(arena_game->slowest_us[seat], taken_us);
    if (clocked && spent_ms >= game->time_left_ms[seat]) {
        game_apply(game, (Event){.kind = EVENT_TIME_OUT, .seat = seat, .spent_ms = spent_ms});
    } else if (!acted) {
        arena_game_forfeit(arena_game, seat, &fault);
    } else {
        arena_game->steps_by_host[seat] += decision.by_host;
        decision.event.spent_ms = spent_ms;
        game_apply(game, decision.event);
    }
}

bool arena_game_play(ArenaGame *arena_game, Player *const players[2], int turn_time_ms,
                     const atomic_bool *stop)
{
    Game *game = &arena_game->game;
    /* Loading is not thinking time. */
    for (int i = 0; i < 2 && game->result == RESULT_PLAYING; i++) {
        Seat seat = i == 0 ? game->opener : seat_other(game->opener);
        Fault fault;
        if (!player_start_for(players[seat], game->terms, stop, &fault))
            arena_game_forfeit(arena_game, seat, &fault);
    }
    Random random = {arena_game->seed};
    while (game->result == RESULT_PLAYING && !atomic_load(stop))
        play_event(arena_game, players,
                   &(Turn){.game = game,
                           .turn_time_ms = (uint32_t)turn_time_ms,
                           .seed = random_next(&random),
                           .stop = stop});
    return !atomic_load(stop);
}

Outcome arena_game_outcome(const ArenaGame *arena_game)
{
    Stone winner = result_winner(arena_game->game.result);
    if (winner == STONE_NONE)
        return OUTCOME_DRAW;
    return game_seat_of(&arena_game->game, winner) == SEAT_ONE ? OUTCOME_WIN : OUTCOME_LOSS;
}

bool arena_game_save(const ArenaGame *arena_game, const char *const names[2], const char *path,
                     Problem *problem)
{
    const Game *game = &arena_game->game;
    g_autoptr(Replay) replay =
        replay_of_game(game, names[game->black_seat], names[seat_other(game->black_seat)],
                       g_get_real_time() / G_USEC_PER_SEC);
    if (game->ending == ENDING_FORFEIT)
        tree_set_text(replay->tree, NODE_ROOT, "GC", arena_game->forfeit.problem.text);
    return record_write(replay, path, false, NULL, problem);
}
