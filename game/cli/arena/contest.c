#include "game/cli/arena/contest.h"

#include "engine/rules/random.h"

#include <string.h>

enum { TICK_MS = 100 };

typedef struct {
    Contest *contest;
    const Observer *observer;
    atomic_bool stop;
    GMutex mutex; /* guards the rest, the contest's results and its entrants' faults */
    GCond job_ended;
    int running;
    int dealt; /* the number of the last game that a job has taken */
} ContestRun;

bool contest_pair(Contest *contest, bool gauntlet, Problem *problem)
{
    int count = contest->entrant_count;
    int pairs = gauntlet ? count - 1 : count * (count - 1) / 2;
    if (contest->games > CONTEST_GAMES_MAX / pairs)
        return FAIL(problem, "%d pairs of %d games are more than the limit of %d games", pairs,
                    contest->games, CONTEST_GAMES_MAX);
    contest->pairings = g_new(Pairing, pairs);
    for (int a = 0; contest->pairing_count < pairs; a++)
        for (int b = a + 1; b < count; b++)
            contest->pairings[contest->pairing_count++] = (Pairing){.entrants = {a, b}};
    size_t total = (size_t)contest_total(contest);
    contest->outcomes = memset(g_malloc(total), OUTCOME_NONE, total);
    return true;
}

void contest_free(Contest *contest)
{
    g_free(contest->pairings);
    g_free(contest->outcomes);
    openings_free(&contest->openings);
}

int contest_total(const Contest *contest)
{
    return contest->pairing_count * contest->games;
}

Pairing *contest_pairing_of(const Contest *contest, int number)
{
    return &contest->pairings[(number - 1) / contest->games];
}

void contest_count(Contest *contest, int number, Outcome outcome)
{
    int index = (number - 1) % contest->games, partner = index ^ 1;
    uint8_t *outcomes = contest->outcomes + (number - 1 - index);
    g_assert(outcomes[index] == OUTCOME_NONE);
    tally_add(&contest_pairing_of(contest, number)->tally, outcome,
              partner < contest->games ? outcomes[partner] : OUTCOME_NONE);
    outcomes[index] = (uint8_t)outcome;
    contest->played++;
}

/* Every pairing gets the same openings. */
static void set_up_game(const Contest *contest, int number, ArenaGame *game)
{
    Random random = {(uint64_t)contest->seed << 32 | (uint64_t)(number - 1)};
    *game = (ArenaGame){.number = number, .seed = random_next(&random)};
    int index = (number - 1) % contest->games;
    openings_get(&contest->openings, index / 2, index % 2 ? SEAT_TWO : SEAT_ONE, &game->game);
}

static void forfeit_unloadable(const Contest *contest, ArenaGame *game)
{
    const int *seated = contest_pairing_of(contest, game->number)->entrants;
    /* The opener is asked first, so two such AIs lose in turn. */
    Seat seat = game->game.opener;
    if (contest->entrants[seated[seat]].load_fault.kind == FAULT_NONE)
        seat = seat_other(seat);
    const Fault *fault = &contest->entrants[seated[seat]].load_fault;
    if (fault->kind != FAULT_NONE)
        arena_game_forfeit(game, seat, fault);
}

static bool deal_game(ContestRun *run, ArenaGame *game)
{
    const Contest *contest = run->contest;
    g_mutex_lock(&run->mutex);
    int total = contest_total(contest);
    while (run->dealt < total && contest->outcomes[run->dealt] != OUTCOME_NONE)
        run->dealt++;
    bool found = run->dealt < total && !atomic_load(&run->stop);
    if (found) {
        set_up_game(contest, ++run->dealt, game);
        forfeit_unloadable(contest, game);
    }
    g_mutex_unlock(&run->mutex);
    return found;
}

static void count_game(ContestRun *run, const ArenaGame *game)
{
    g_mutex_lock(&run->mutex);
    if (!atomic_load(&run->stop)) {
        contest_count(run->contest, game->number, arena_game_outcome(game));
        if (!run->observer->game_over(run->observer->context, game))
            atomic_store(&run->stop, true);
    }
    g_mutex_unlock(&run->mutex);
}

/* A job keeps only two AIs running, so a large class needs no more memory than a small one. */
static void play_games(ContestRun *run)
{
    const Contest *contest = run->contest;
    Player *players[2] = {NULL, NULL};
    int seated[2] = {-1, -1};
    for (ArenaGame game; deal_game(run, &game);) {
        const int *wanted = contest_pairing_of(contest, game.number)->entrants;
        for (int seat = 0; seat < 2; seat++) {
            if (seated[seat] == wanted[seat])
                continue;
            player_close(players[seat]);
            seated[seat] = wanted[seat];
            players[seat] = player_open(&contest->entrants[wanted[seat]].ai);
        }
        if (arena_game_play(&game, players, contest->play, &run->stop))
            count_game(run, &game);
    }
    player_close(players[0]);
    player_close(players[1]);
}

static void *run_job(void *context)
{
    ContestRun *run = context;
    play_games(run);
    g_mutex_lock(&run->mutex);
    run->running--;
    g_cond_signal(&run->job_ended);
    g_mutex_unlock(&run->mutex);
    return NULL;
}

static void run_jobs(ContestRun *run)
{
    int jobs = MIN(run->contest->jobs, contest_total(run->contest));
    GThread *threads[CONTEST_JOBS_MAX];
    g_mutex_lock(&run->mutex);
    for (int i = 0; i < jobs; i++)
        threads[i] = g_thread_new("arena", run_job, run);
    run->running = jobs;
    while (run->running > 0) {
        if (!run->observer->tick(run->observer->context))
            atomic_store(&run->stop, true);
        g_cond_wait_until(&run->job_ended, &run->mutex,
                          g_get_monotonic_time() + TICK_MS * G_TIME_SPAN_MILLISECOND);
    }
    g_mutex_unlock(&run->mutex);
    for (int i = 0; i < jobs; i++)
        g_thread_join(threads[i]);
}

void contest_play(Contest *contest, const Observer *observer)
{
    ContestRun run = {.contest = contest, .observer = observer};
    g_mutex_init(&run.mutex);
    g_cond_init(&run.job_ended);
    run_jobs(&run);
    g_cond_clear(&run.job_ended);
    g_mutex_clear(&run.mutex);
}
