#include "engine/net/server/opponents.h"

#include "engine/host/run/player.h"
#include "engine/net/monotonic.h"
#include "engine/os/entropy.h"

#include <glib.h>
#include <string.h>

enum { STORAGE_RETRY_MS = 500 };

typedef struct {
    Opponents *opponents;
    GThread *thread;
    Player *player; /* kept from move to move, as starting one can be slow */
} AiWorker;

struct Opponents {
    OpponentsOptions options;
    GCond work;
    GQueue queue;        /* of match ids */
    GHashTable *pending; /* holds those ids, and the ones being played */
    atomic_bool stopping;
    AiWorker workers[OPPONENT_WORKERS_MAX];
};

void opponents_notice(Opponents *opponents, const HostedMatch *match)
{
    if (!hosted_match_awaits_ai(match) || g_hash_table_contains(opponents->pending, &match->id))
        return;
    int64_t *id = g_memdup2(&match->id, sizeof match->id);
    g_hash_table_add(opponents->pending, id);
    g_queue_push_tail(&opponents->queue, id);
    g_cond_signal(&opponents->work);
}

static bool think(AiWorker *worker, const HostedMatch *match, Decision *decision, Fault *fault)
{
    const OpponentsOptions *options = &worker->opponents->options;
    if (!worker->player || strcmp(player_entry(worker->player)->id, match->opponent) != 0) {
        const AiEntry *ai = catalog_find_ai(options->catalog, match->opponent);
        player_close(worker->player);
        worker->player = ai ? player_open(ai) : NULL;
    }
    if (!worker->player)
        return FAIL(&fault->problem, "'%s' is no longer installed", match->opponent);
    Turn turn = {.game = &match->game,
                 .turn_time_ms = (uint32_t)options->move_time_ms,
                 .seed = entropy_seed(),
                 .stop = &worker->opponents->stopping};
    return player_act(worker->player, &turn, decision, fault);
}

typedef enum { AI_DONE, AI_AGAIN, AI_STORAGE_FAILED } AiProgress;

/* Called with the lock, and lets go of it while the AI thinks. */
static AiProgress take_turn(AiWorker *worker, int64_t id)
{
    Opponents *opponents = worker->opponents;
    Matches *matches = opponents->options.matches;
    HostedMatch match;
    Problem problem;
    Lookup lookup = database_load(matches->database, id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match))
        return lookup == LOOKUP_FAILED ? AI_STORAGE_FAILED : AI_DONE;

    int number = match.number;
    Decision decision = {0};
    Fault fault;
    g_mutex_unlock(opponents->options.lock);
    int64_t began_ms = monotonic_ms();
    bool moved = think(worker, &match, &decision, &fault);
    int spent_ms = (int)MIN(monotonic_ms() - began_ms, EVENT_SPENT_MS_MAX);
    g_mutex_lock(opponents->options.lock);

    lookup = database_load(matches->database, id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match) || opponents->stopping)
        return lookup == LOOKUP_FAILED ? AI_STORAGE_FAILED : AI_DONE;
    if (match.number != number)
        return AI_AGAIN;
    bool timed = clock_is_on(match.game.terms.clock);
    Event event = decision.event;
    if (timed && spent_ms >= match.game.time_left_ms[AI_SEAT]) {
        event = (Event){.kind = EVENT_TIME_OUT, .seat = AI_SEAT};
    } else if (!moved) {
        matches_log(matches, "match %s is forfeited: %s", match.name, fault.problem.text);
        event = (Event){.kind = EVENT_FORFEIT, .seat = AI_SEAT};
    } else if (decision.by_host) {
        matches_log(matches, "match %s: Fiveline took an opening step for '%s'", match.name,
                    match.opponent);
    }
    event.spent_ms = timed ? spent_ms : 0;
    hosted_match_apply(&match, event);
    if (!matches_store_play(matches, &match, &problem))
        return AI_STORAGE_FAILED;
    /* An opening gives one seat several steps in a row. */
    return hosted_match_awaits_ai(&match) ? AI_AGAIN : AI_DONE;
}

static void *work(void *context)
{
    AiWorker *worker = context;
    Opponents *opponents = worker->opponents;
    GMutex *lock = opponents->options.lock;
    g_mutex_lock(lock);
    while (!opponents->stopping) {
        int64_t *id = g_queue_pop_head(&opponents->queue);
        if (!id) {
            g_cond_wait(&opponents->work, lock);
            continue;
        }
        AiProgress progress = take_turn(worker, *id);
        if (progress == AI_STORAGE_FAILED) {
            g_mutex_unlock(lock);
            g_usleep(STORAGE_RETRY_MS * G_TIME_SPAN_MILLISECOND);
            g_mutex_lock(lock);
        }
        if (progress == AI_DONE)
            g_hash_table_remove(opponents->pending, id);
        else
            g_queue_push_tail(&opponents->queue, id);
    }
    g_mutex_unlock(lock);
    player_close(worker->player);
    return NULL;
}

Opponents *opponents_start(const OpponentsOptions *options)
{
    g_assert(options->workers <= OPPONENT_WORKERS_MAX);
    Opponents *opponents = g_new0(Opponents, 1);
    opponents->options = *options;
    opponents->pending = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_cond_init(&opponents->work);
    for (int i = 0; i < options->workers; i++) {
        AiWorker *worker = &opponents->workers[i];
        worker->opponents = opponents;
        worker->thread = g_thread_new("opponent", work, worker);
    }
    return opponents;
}

void opponents_stop(Opponents *opponents)
{
    if (!opponents)
        return;
    g_mutex_lock(opponents->options.lock);
    opponents->stopping = true;
    g_cond_broadcast(&opponents->work);
    g_mutex_unlock(opponents->options.lock);
    for (int i = 0; i < opponents->options.workers; i++)
        g_thread_join(opponents->workers[i].thread);
}

void opponents_free(Opponents *opponents)
{
    if (!opponents)
        return;
    g_queue_clear(&opponents->queue);
    g_hash_table_unref(opponents->pending);
    g_cond_clear(&opponents->work);
    g_free(opponents);
}
