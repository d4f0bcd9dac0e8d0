#include "game/cli/arena/arena_game.h"

#include "engine/base/clock.h"
#include "engine/records/record.h"
#include "engine/rules/random.h"

static bool play_move(ArenaGame *game, int side, Player *player, const Turn *turn)
{
    Point move;
    int64_t started = clock_now_us();
    if (!player_move(player, turn, &move, &game->forfeit))
        return false;
    int64_t taken = clock_now_us() - started;
    if (taken > game->slowest_us[side])
        game->slowest_us[side] = taken;
    game_play(&game->round, move);
    return true;
}

/* Returns the side that lost, or -1 for a draw. */
static int play_out(ArenaGame *game, Player *const players[2], Turn turn)
{
    /* Loading is not thinking time. */
    for (int i = 0; i < 2; i++) {
        int side = (game->black + i) % 2;
        if (!player_start_for(players[side], game->round.terms, turn.stop, &game->forfeit))
            return side;
    }
    Random random = {game->seed};
    int side = (game->black + game->round.count) % 2;
    for (; game->round.result == RESULT_PLAYING && !atomic_load(turn.stop); side = 1 - side) {
        turn.seed = random_next(&random);
        if (!play_move(game, side, players[side], &turn))
            return side;
    }
    game->forfeit.kind = FAULT_NONE;
    return game->round.result == RESULT_DRAW ? -1 : side;
}

bool arena_game_play(ArenaGame *game, Player *const players[2], int turn_time_ms,
                     const atomic_bool *stop)
{
    Turn turn = {.round = &game->round, .turn_time_ms = (uint32_t)turn_time_ms, .stop = stop};
    int loser = play_out(game, players, turn);
    game->outcome = loser < 0 ? OUTCOME_DRAW : loser == 0 ? OUTCOME_LOSS : OUTCOME_WIN;
    return !atomic_load(stop);
}

int arena_game_loser(const ArenaGame *game)
{
    return game->outcome == OUTCOME_LOSS ? 0 : 1;
}

bool arena_game_save(const ArenaGame *game, const char *const names[2], const char *path,
                     Problem *problem)
{
    Game played = game->round;
    bool forfeited = game->forfeit.kind != FAULT_NONE;
    Stone loser = arena_game_loser(game) == game->black ? STONE_BLACK : STONE_WHITE;
    if (forfeited)
        game_apply(&played, (Event){EVENT_FORFEIT, .seat = game_seat_of(&played, loser)});
    g_autoptr(Replay) replay = replay_of_game(&played, names[game->black], names[1 - game->black],
                                              g_get_real_time() / G_USEC_PER_SEC);
    if (forfeited)
        tree_set_text(replay->tree, NODE_ROOT, "GC", game->forfeit.problem.text);
    return record_write(replay, path, false, NULL, problem);
}
