#include "engine/net/server/opponents.h"

#include "engine/host/run/player.h"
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

/* Called with the lock, and lets go of it while the AI thinks. False if the match needs another
 * look: the database failed, or a rematch began meanwhile. */
static bool take_turn(AiWorker *worker, int64_t id)
{
    Opponents *opponents = worker->opponents;
    Matches *matches = opponents->options.matches;
    HostedMatch match;
    Problem problem;
    Lookup lookup = database_load(matches->database, id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match))
        return lookup != LOOKUP_FAILED;

    int number = match.number;
    Decision decision = {0};
    Fault fault;
    g_mutex_unlock(opponents->options.lock);
    bool moved = think(worker, &match, &decision, &fault);
    g_mutex_lock(opponents->options.lock);

    lookup = database_load(matches->database, id, &match, &problem);
    if (lookup != LOOKUP_FOUND || !hosted_match_awaits_ai(&match) || opponents->stopping)
        return lookup != LOOKUP_FAILED;
    if (match.number != number)
        return false;
    if (!moved) {
        matches_log(matches, "match %s is forfeited: %s", match.name, fault.problem.text);
        decision.event = (Event){.kind = EVENT_FORFEIT, .seat = AI_SEAT};
    }
    hosted_match_apply(&match, decision.event);
    return matches_store_play(matches, &match, &problem);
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
        } else if (take_turn(worker, *id)) {
            g_hash_table_remove(opponents->pending, id);
        } else {
            g_mutex_unlock(lock);
            g_usleep(STORAGE_RETRY_MS * G_TIME_SPAN_MILLISECOND);
            g_mutex_lock(lock);
            g_queue_push_tail(&opponents->queue, id);
        }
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
