#include "plugins/ai/master/search/searcher.h"

#include <glib.h>
#include <string.h>

void searcher_start(Searcher *searcher, Shared *shared, bool leads)
{
    const Task *task = shared->task;
    searcher->shared = shared;
    searcher->tuning = task->tuning ? *task->tuning : USUAL_TUNING;
    searcher->leads = leads;
    searcher->stopped = false;
    searcher->nodes = searcher->nodes_shared = 0;
    position_load(&searcher->position, &task->board, task->to_move);
    evaluator_reset(&searcher->evaluator, task->network, shared->kernels, &searcher->position);
    nearby_init(&searcher->root_nearby, &searcher->position);
    searcher->played[0] = task->recent[1];
    searcher->played[1] = task->recent[0];
    memset(searcher->killers, 0, sizeof searcher->killers);
    searcher->experience = (Experience){0};
}

/* Every thread looks, since the leading one may be waiting for a core. */
static bool limit_reached(const Searcher *searcher, uint64_t nodes)
{
    const Task *task = searcher->shared->task;
    return (task->nodes && nodes >= task->nodes) ||
           (task->deadline_us && g_get_monotonic_time() >= task->deadline_us) ||
           (searcher->leads && task->should_stop && task->should_stop(task->context));
}

void searcher_check_limits(Searcher *searcher)
{
    Shared *shared = searcher->shared;
    uint64_t fresh = searcher->nodes - searcher->nodes_shared;
    uint64_t nodes = atomic_fetch_add(&shared->nodes, fresh) + fresh;
    searcher->nodes_shared = searcher->nodes;
    if (limit_reached(searcher, nodes))
        atomic_store(&shared->stop, true);
    searcher->stopped = atomic_load(&shared->stop);
}

int searcher_find_fours(Searcher *searcher)
{
    searcher->fours.budget = searcher->tuning.fours_budget;
    int stones = fours_find(&searcher->position, &searcher->fours);
    /* A four and its block are two positions. */
    searcher->nodes += 2 * (uint64_t)(searcher->tuning.fours_budget - searcher->fours.budget);
    return stones;
}

void searcher_follow_fours(Searcher *searcher)
{
    Variation *line = &searcher->lines[searcher_ply(searcher)];
    line->length = searcher->fours.length;
    memcpy(line->moves, searcher->fours.line, (size_t)line->length * sizeof(Cell));
}

void searcher_extend_line(Searcher *searcher, Cell move)
{
    Variation *line = &searcher->lines[searcher_ply(searcher)];
    const Variation *rest = line + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Cell));
    line->length = rest->length + 1;
}
