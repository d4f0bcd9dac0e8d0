#include "plugins/ai/master/search/engine.h"

#include "plugins/ai/master/search/root.h"

#include <glib.h>

enum {
    MEBIBYTE = 1 << 20,
    STACK_ALLOWANCE = MEBIBYTE / 2,
    THREAD_MEMORY = sizeof(Searcher) + STACK_ALLOWANCE,
    /* The host may count the whole process, with its code and libraries. */
    PROCESS_ALLOWANCE = 8 * MEBIBYTE,
    TABLE_MAX = 1024 * MEBIBYTE,
    POSITIONS_PER_MICROSECOND = 2,
};

typedef struct {
    Searcher *searcher;
    GThread *thread;
    SearchResult result;
} Worker;

struct Engine {
    Shared shared;
    int threads_max;
    Worker workers[THREADS_MAX];
};

static bool ensure_searcher(Worker *worker)
{
    if (!worker->searcher)
        worker->searcher = aligned_create(sizeof(Searcher));
    return worker->searcher != NULL;
}

/* Threads may have up to two fifths of the memory, and the table gets the rest. */
static bool share_memory(Engine *engine, uint64_t memory)
{
    uint64_t threads = memory / 5 * 2 / THREAD_MEMORY;
    engine->threads_max = threads > THREADS_MAX ? THREADS_MAX : larger((int)threads, 1);
    uint64_t taken = sizeof(Network) + PROCESS_ALLOWANCE + engine->threads_max * THREAD_MEMORY;
    uint64_t left = memory > taken ? memory - taken : 0;
    return table_init(&engine->shared.table, left < TABLE_MAX ? (size_t)left : TABLE_MAX);
}

Engine *engine_create(uint64_t memory)
{
    Engine *engine = aligned_create(sizeof *engine);
    if (!engine)
        return NULL;
    engine->shared.kernels = kernels_fastest();
    if (share_memory(engine, memory) && ensure_searcher(&engine->workers[0]))
        return engine;
    engine_destroy(engine);
    return NULL;
}

void engine_destroy(Engine *engine)
{
    if (!engine)
        return;
    for (int i = 0; i < THREADS_MAX; i++)
        aligned_destroy(engine->workers[i].searcher);
    table_free(&engine->shared.table);
    aligned_destroy(engine);
}

void engine_forget(Engine *engine)
{
    table_clear(&engine->shared.table);
    engine->shared.era++;
}

static uint64_t expected_positions(const Task *task, int threads)
{
    if (task->nodes)
        return task->nodes;
    if (!task->deadline_us)
        return UINT64_MAX;
    int64_t time = task->deadline_us - g_get_monotonic_time();
    return time > 0 ? (uint64_t)time * POSITIONS_PER_MICROSECOND * (uint64_t)threads : 0;
}

static void *work(void *context)
{
    Worker *worker = context;
    root_search(worker->searcher, &worker->result);
    return NULL;
}

static bool is_better(const SearchResult *result, const SearchResult *than)
{
    if (score_is_win(result->score) || score_is_win(than->score))
        return result->score > than->score;
    return result->depth > than->depth;
}

void engine_think(Engine *engine, const Task *task, SearchResult *result)
{
    Shared *shared = &engine->shared;
    Worker *workers = engine->workers;
    int wanted = smaller(larger(task->threads, 1), engine->threads_max);
    shared->task = task;
    atomic_store(&shared->stop, false);
    atomic_store(&shared->nodes, 0);
    table_begin(&shared->table, expected_positions(task, wanted));

    /* The others search the same position, and help through the table. If one cannot start, the
     * search goes on with fewer. */
    int count = 1;
    for (; count < wanted && ensure_searcher(&workers[count]); count++) {
        searcher_start(workers[count].searcher, shared, false);
        if (!(workers[count].thread = g_thread_try_new("search", work, &workers[count], NULL)))
            break;
    }
    searcher_start(workers[0].searcher, shared, true);
    root_search(workers[0].searcher, result);
    atomic_store(&shared->stop, true);
    for (int i = 1; i < count; i++) {
        g_thread_join(workers[i].thread);
        if (is_better(&workers[i].result, result))
            *result = workers[i].result;
    }
    result->nodes = atomic_load(&shared->nodes);
}
