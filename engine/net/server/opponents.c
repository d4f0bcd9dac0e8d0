#include "engine/net/server/opponents.h"

#include "engine/base/clock.h"
#include "engine/base/entropy.h"
#include "engine/host/run/player.h"
#include "engine/net/server/list.h"

#include <stdlib.h>
#include <string.h>

enum { STORAGE_RETRY_MS = 500 };

typedef struct {
    Link link;
    int64_t match_id;
} Job;

typedef struct {
    Opponents *opponents;
    Thread *thread;
    Player *player; /* kept from move to move, as starting one can be slow */
    int64_t match_id;
} Worker;

struct Opponents {
    OpponentsOptions options;
    Condition *work;
    Link jobs;
    atomic_bool stopping;
    Worker workers[OPPONENT_WORKERS_MAX];
};

static bool is_queued(const Opponents *opponents, int64_t match_id)
{
    for (Link *link = opponents->jobs.next; link != &opponents->jobs; link = link->next) {
        if (LIST_ITEM(link, Job, link)->match_id == match_id)
            return true;
    }
    for (int i = 0; i < opponents->options.workers; i++) {
        if (opponents->workers[i].match_id == match_id)
            return true;
    }
    return false;
}

static void enqueue(Opponents *opponents, int64_t match_id)
{
    Job *job = malloc(sizeof *job);
    if (!job)
        return;
    job->match_id = match_id;
    list_init(&job->link);
    list_append(&opponents->jobs, &job->link);
    condition_broadcast(opponents->work);
}

void opponents_notice(Opponents *opponents, const HostedMatch *match)
{
    if (hosted_match_awaits_ai(match) && !is_queued(opponents, match->id))
        enqueue(opponents, match->id);
}

static bool think(Worker *worker, const HostedMatch *match, Point *move, Fault *fault)
{
    const OpponentsOptions *options = &worker->opponents->options;
    if (!worker->player || strcmp(player_entry(worker->player)->id, match->opponent) != 0) {
        const AiEntry *ai = catalog_find_ai(options->catalog, match->opponent);
        player_close(worker->player);
        worker->player = ai ? player_open(ai) : NULL;
    }
    if (!worker->player)
        return FAIL(&fault->problem, "'%s' is no longer installed", match->opponent);
    Turn turn = {.round = &match->round,
                 .turn_time_ms = (uint32_t)options->move_time_ms,
                 .seed = entropy_seed(),
                 .stop = &worker->opponents->stopping};
    return player_move(worker->player, &turn, move, fault);
}

/* Called with the lock, and lets go of it while the AI thinks. False if the match needs another
 * look: the database failed, or a rematch began meanwhile. */
static bool take_turn(Worker *worker)
{
    Opponents *opponents = worker->opponents;
    Matches *matches = opponents->options.matches;
    HostedMatch match;
    Problem problem;
    Lookup lookup = database_load(matches->database, worker->match_id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match))
        return lookup != LOOKUP_FAILED;

    int number = match.number;
    Point move = {0, 0};
    Fault fault;
    mutex_unlock(opponents->options.lock);
    bool moved = think(worker, &match, &move, &fault);
    mutex_lock(opponents->options.lock);

    lookup = database_load(matches->database, worker->match_id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match) || opponents->stopping)
        return lookup != LOOKUP_FAILED;
    if (match.number != number)
        return false;
    if (moved) {
        hosted_match_play(&match, AI_SLOT, move);
    } else {
        matches_log(matches, "match %s is forfeited: %s", match.name, fault.problem.text);
        hosted_match_give_up(&match, AI_SLOT, MATCH_END_FORFEIT);
    }
    return matches_store_play(matches, &match, &problem);
}

static int64_t take_job(Opponents *opponents)
{
    Job *job = LIST_ITEM(list_take_first(&opponents->jobs), Job, link);
    int64_t match_id = job->match_id;
    free(job);
    return match_id;
}

static void work(void *context)
{
    Worker *worker = context;
    Opponents *opponents = worker->opponents;
    Mutex *lock = opponents->options.lock;
    mutex_lock(lock);
    while (!opponents->stopping) {
        if (list_is_empty(&opponents->jobs)) {
            condition_wait(opponents->work, lock);
            continue;
        }
        worker->match_id = take_job(opponents);
        if (!take_turn(worker)) {
            mutex_unlock(lock);
            clock_sleep_ms(STORAGE_RETRY_MS);
            mutex_lock(lock);
            enqueue(opponents, worker->match_id);
        }
        worker->match_id = 0;
    }
    mutex_unlock(lock);
    player_close(worker->player);
}

Opponents *opponents_start(const OpponentsOptions *options, Problem *problem)
{
    problem_set(problem, "out of memory");
    Opponents *opponents = calloc(1, sizeof *opponents);
    if (!opponents)
        return NULL;
    opponents->options = *options;
    list_init(&opponents->jobs);
    opponents->work = condition_create();
    bool started = opponents->work != NULL;
    for (int i = 0; started && i < options->workers; i++) {
        Worker *worker = &opponents->workers[i];
        worker->opponents = opponents;
        worker->thread = thread_start(work, worker, problem);
        started = worker->thread != NULL;
    }
    if (started)
        return opponents;
    opponents_stop(opponents);
    opponents_free(opponents);
    return NULL;
}

void opponents_stop(Opponents *opponents)
{
    if (!opponents || !opponents->work)
        return;
    mutex_lock(opponents->options.lock);
    opponents->stopping = true;
    condition_broadcast(opponents->work);
    mutex_unlock(opponents->options.lock);
    for (int i = 0; i < OPPONENT_WORKERS_MAX && opponents->workers[i].thread; i++)
        thread_join(opponents->workers[i].thread);
}

void opponents_free(Opponents *opponents)
{
    if (!opponents)
        return;
    while (!list_is_empty(&opponents->jobs))
        take_job(opponents);
    condition_destroy(opponents->work);
    free(opponents);
}
