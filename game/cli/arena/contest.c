#include "game/cli/arena/contest.h"

#include "engine/rules/random.h"

#include <string.h>

enum { TICK_MS = 100 };

typedef struct {
    const Contest *contest;
    const Observer *observer;
    atomic_bool stop;
    atomic_int next_game;
    GMutex mutex; /* guards the rest */
    GCond job_ended;
    int running;
    uint8_t *outcomes; /* by opening: that of its game which ended first */
    Tally *tally;
} ContestRun;

static void set_up_game(const Contest *contest, int index, ArenaGame *game)
{
    Random random = {(uint64_t)contest->seed << 32 | (uint64_t)index};
    *game = (ArenaGame){.number = index + 1, .seed = random_next(&random)};
    openings_get(&contest->openings, index / 2, index % 2 ? SEAT_TWO : SEAT_ONE, &game->game);
}

static bool forfeit_unloadable(const Contest *contest, ArenaGame *game)
{
    /* The opener is asked first, so two such AIs lose in turn. */
    Seat seat = game->game.opener;
    if (contest->load_faults[seat].kind == FAULT_NONE)
        seat = seat_other(seat);
    if (contest->load_faults[seat].kind == FAULT_NONE)
        return false;
    arena_game_forfeit(game, seat, &contest->load_faults[seat]);
    return true;
}

static void count_game(ContestRun *run, const ArenaGame *game)
{
    g_mutex_lock(&run->mutex);
    if (!atomic_load(&run->stop)) {
        uint8_t *partner = &run->outcomes[(game->number - 1) / 2];
        tally_add(run->tally, arena_game_outcome(game), *partner);
        *partner = (uint8_t)arena_game_outcome(game);
        if (!run->observer->game_over(run->observer->context, game, run->tally))
            atomic_store(&run->stop, true);
    }
    g_mutex_unlock(&run->mutex);
}

static void play_games(ContestRun *run, Player *const players[2])
{
    const Contest *contest = run->contest;
    while (!atomic_load(&run->stop)) {
        int index = atomic_fetch_add(&run->next_game, 1);
        if (index >= contest->games)
            return;
        ArenaGame game;
        set_up_game(contest, index, &game);
        if (forfeit_unloadable(contest, &game) ||
            arena_game_play(&game, players, contest->turn_time_ms, &run->stop))
            count_game(run, &game);
    }
}

static void *run_job(void *context)
{
    ContestRun *run = context;
    Player *const players[2] = {player_open(&run->contest->ais[0]),
                                player_open(&run->contest->ais[1])};
    play_games(run, players);
    player_close(players[0]);
    player_close(players[1]);
    g_mutex_lock(&run->mutex);
    run->running--;
    g_cond_signal(&run->job_ended);
    g_mutex_unlock(&run->mutex);
    return NULL;
}

static void run_jobs(ContestRun *run)
{
    int jobs = MIN(run->contest->jobs, run->contest->games);
    GThread *threads[CONTEST_JOBS_MAX];
    g_mutex_lock(&run->mutex);
    for (int i = 0; i < jobs; i++)
        threads[i] = g_thread_new("arena", run_job, run);
    run->running = jobs;
    while (run->running > 0) {
        if (!run->observer->tick(run->observer->context, run->tally))
            atomic_store(&run->stop, true);
        g_cond_wait_until(&run->job_ended, &run->mutex,
                          g_get_monotonic_time() + TICK_MS * G_TIME_SPAN_MILLISECOND);
    }
    g_mutex_unlock(&run->mutex);
    for (int i = 0; i < jobs; i++)
        g_thread_join(threads[i]);
}

void contest_play(const Contest *contest, const Observer *observer, Tally *tally)
{
    size_t opening_count = (size_t)(contest->games + 1) / 2;
    g_autofree uint8_t *outcomes = memset(g_malloc(opening_count), OUTCOME_NONE, opening_count);
    ContestRun run = {
        .contest = contest, .observer = observer, .outcomes = outcomes, .tally = tally};
    *tally = (Tally){0};
    g_mutex_init(&run.mutex);
    g_cond_init(&run.job_ended);
    run_jobs(&run);
    g_cond_clear(&run.job_ended);
    g_mutex_clear(&run.mutex);
}
