#include "game/cli/arena/contest.h"

#include "engine/base/thread.h"
#include "engine/rules/random.h"

#include <stdlib.h>
#include <string.h>

enum { TICK_MS = 100 };

typedef struct {
    const Contest *contest;
    const Observer *observer;
    atomic_bool stop;
    atomic_int next_game;
    Mutex *mutex; /* guards the rest */
    Condition *job_ended;
    int running;
    bool lacked_memory;
    uint8_t *outcomes; /* by opening: that of its game which ended first */
    Tally *tally;
} Shared;

static void set_up_game(const Contest *contest, int index, ArenaGame *game)
{
    Random random = {(uint64_t)contest->seed << 32 | (uint64_t)index};
    *game = (ArenaGame){.number = index + 1, .black = index % 2, .seed = random_next(&random)};
    openings_get(&contest->openings, index / 2, &game->round);
}

static bool forfeit_unloadable(const Contest *contest, ArenaGame *game)
{
    /* Black is asked first, so two such AIs lose in turn. */
    int side = contest->load_faults[game->black].kind != FAULT_NONE ? game->black : 1 - game->black;
    if (contest->load_faults[side].kind == FAULT_NONE)
        return false;
    game->forfeit = contest->load_faults[side];
    game->outcome = side == 0 ? OUTCOME_LOSS : OUTCOME_WIN;
    return true;
}

static void count_game(Shared *shared, const ArenaGame *game)
{
    mutex_lock(shared->mutex);
    if (!atomic_load(&shared->stop)) {
        uint8_t *partner = &shared->outcomes[(game->number - 1) / 2];
        tally_add(shared->tally, game->outcome, *partner);
        *partner = (uint8_t)game->outcome;
        if (!shared->observer->game_over(shared->observer->context, game, shared->tally))
            atomic_store(&shared->stop, true);
    }
    mutex_unlock(shared->mutex);
}

static void play_games(Shared *shared, Player *const players[2])
{
    const Contest *contest = shared->contest;
    while (!atomic_load(&shared->stop)) {
        int index = atomic_fetch_add(&shared->next_game, 1);
        if (index >= contest->games)
            return;
        ArenaGame game;
        set_up_game(contest, index, &game);
        if (forfeit_unloadable(contest, &game) ||
            arena_game_play(&game, players, contest->turn_time_ms, &shared->stop))
            count_game(shared, &game);
    }
}

static void run_job(void *context)
{
    Shared *shared = context;
    Player *const players[2] = {player_open(&shared->contest->ais[0]),
                                player_open(&shared->contest->ais[1])};
    bool opened = players[0] && players[1];
    if (opened)
        play_games(shared, players);
    player_close(players[0]);
    player_close(players[1]);
    mutex_lock(shared->mutex);
    shared->lacked_memory |= !opened;
    shared->running--;
    condition_broadcast(shared->job_ended);
    mutex_unlock(shared->mutex);
}

static bool run_jobs(Shared *shared, Problem *problem)
{
    const Contest *contest = shared->contest;
    int wanted = contest->jobs < contest->games ? contest->jobs : contest->games;
    Thread *threads[CONTEST_JOBS_MAX];
    int started = 0;
    mutex_lock(shared->mutex);
    for (; started < wanted; started++) {
        threads[started] = thread_start(run_job, shared, problem);
        if (!threads[started])
            break;
    }
    shared->running = started;
    while (shared->running > 0) {
        if (started < wanted || !shared->observer->tick(shared->observer->context, shared->tally))
            atomic_store(&shared->stop, true);
        condition_wait_ms(shared->job_ended, shared->mutex, TICK_MS);
    }
    mutex_unlock(shared->mutex);
    for (int i = 0; i < started; i++)
        thread_join(threads[i]);
    return started == wanted && (!shared->lacked_memory || FAIL(problem, "out of memory"));
}

bool contest_play(const Contest *contest, const Observer *observer, Tally *tally, Problem *problem)
{
    size_t opening_count = (size_t)(contest->games + 1) / 2;
    Shared shared = {.contest = contest,
                     .observer = observer,
                     .mutex = mutex_create(),
                     .job_ended = condition_create(),
                     .outcomes = malloc(opening_count),
                     .tally = tally};
    *tally = (Tally){0};
    bool ok =
        (shared.mutex && shared.job_ended && shared.outcomes) || FAIL(problem, "out of memory");
    if (ok) {
        memset(shared.outcomes, OUTCOME_NONE, opening_count);
        ok = run_jobs(&shared, problem);
    }
    free(shared.outcomes);
    condition_destroy(shared.job_ended);
    mutex_destroy(shared.mutex);
    return ok;
}
