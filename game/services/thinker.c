#include "game/services/thinker.h"

#include "game/model/table.h"

#include <string.h>

static bool same_ai(const AiEntry *a, const AiEntry *b)
{
    if (strcmp(a->id, b->id) != 0 || strcmp(a->path, b->path) != 0 ||
        a->option_count != b->option_count)
        return false;
    for (int i = 0; i < a->option_count; i++) {
        if (a->options[i].value != b->options[i].value)
            return false;
    }
    return true;
}

static void think(void *context)
{
    Thinker *thinker = context;
    Player **player = &thinker->players[thinker->seat];
    uint64_t *round_id = &thinker->round_ids[thinker->seat];
    /* Each round opens the AI afresh, which is how a rebuilt plugin is picked up. */
    if (!*player || *round_id != thinker->stamp.id ||
        !same_ai(player_entry(*player), &thinker->ai)) {
        player_close(*player);
        *player = player_open(&thinker->ai);
        *round_id = thinker->stamp.id;
    }
    thinker->fault.kind = FAULT_LOAD;
    problem_set(&thinker->fault.problem, "%s", tr(S_OUT_OF_MEMORY));
    thinker->answered =
        *player && player_move(*player, &thinker->turn, &thinker->move, &thinker->fault);
}

static void ask(Thinker *thinker, const App *app, const AiEntry *ai, Wake wake)
{
    thinker->position = app->position;
    thinker->ai = *ai;
    thinker->round = *table_round(app);
    thinker->stamp = table_match(app)->stamp;
    thinker->seat = table_seat_of(app, game_to_move(&thinker->round));
    thinker->turn = (Turn){.round = &thinker->round,
                           .turn_time_ms = (uint32_t)app->settings.think_time_ms,
                           .seed = thinker->stamp.seed,
                           .stop = &thinker->job.stop};
    job_start(&thinker->job, think, thinker, wake);
}

bool thinker_sync(Thinker *thinker, App *app, Wake wake)
{
    if (thinker->job.busy && thinker->position != app->position)
        atomic_store(&thinker->job.stop, true);
    bool collected = job_collect(&thinker->job);
    if (collected && thinker->answered)
        table_receive_reply(app, thinker->position, thinker->move);
    else if (collected)
        table_receive_fault(app, thinker->position, thinker->fault.problem.text);
    const AiEntry *ai = table_wanted_ai(app);
    if (ai && !thinker->job.busy)
        ask(thinker, app, ai, wake);
    return collected;
}

void thinker_stop(Thinker *thinker)
{
    job_cancel(&thinker->job);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        player_close(thinker->players[seat]);
        thinker->players[seat] = NULL;
    }
}
