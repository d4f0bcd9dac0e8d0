#include "game/services/thinker.h"

#include "game/model/levels.h"
#include "game/model/play.h"

#include <string.h>

enum { EXPLAIN_MS = 250 };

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
    Seat seat = game_step(&thinker->round).seat;
    Player **player = &thinker->players[seat];
    /* Each round opens the AI afresh, which is how a rebuilt plugin is picked up. */
    if (!*player || thinker->round_ids[seat] != thinker->stamp.id ||
        !same_ai(player_entry(*player), &thinker->ai)) {
        player_close(*player);
        *player = player_open(&thinker->ai);
        thinker->round_ids[seat] = thinker->stamp.id;
    }
    thinker->answered = player_act(*player, &thinker->turn, &thinker->decision, &thinker->fault);
    Turn brief = thinker->turn;
    brief.turn_time_ms = MIN(brief.turn_time_ms, EXPLAIN_MS);
    if (thinker->answered && thinker->explains)
        player_explain(*player, &brief, &thinker->decision);
}

void thinker_ask(Thinker *thinker, const Port *port, unsigned position)
{
    const App *app = port->app;
    const AiEntry *ai = play_acting_ai(app);
    thinker->queued = thinker->job.busy;
    thinker->queued_position = position;
    if (thinker->queued || !ai || position != app->play.position)
        return;
    const Session *session = app_session(app);
    thinker->position = position;
    thinker->ai = *ai;
    const char *level = session_ai(session, game_step(app_game(app)).seat);
    if (strcmp(level, ai->id) != 0) {
        g_autofree char *step = g_strdup_printf("%d", ladder_find(level));
        ai_set_option(&thinker->ai, "step", step, NULL);
    }
    thinker->round = session->match.round;
    thinker->stamp = session->match.stamp;
    /* On a clock, the AI would be charged for it. */
    thinker->explains =
        session->kind->policy.shows_thoughts && !clock_is_on(thinker->round.terms.clock);
    int time_left = session_time_left_ms(session, game_step(&thinker->round).seat);
    thinker->turn = (Turn){.game = &thinker->round,
                           .turn_time_ms = (uint32_t)app->settings.think_time_ms,
                           .match_time_ms = (uint32_t)time_left,
                           .seed = thinker->stamp.seed,
                           .stop = &thinker->job.stop};
    job_start(&thinker->job, think, thinker, port->wake);
}

void thinker_interrupt(Thinker *thinker)
{
    thinker->queued = false;
    atomic_store(&thinker->job.stop, true);
}

void thinker_collect(Thinker *thinker, const Port *port)
{
    if (!job_collect(&thinker->job))
        return;
    if (thinker->answered)
        port_send(port,
                  MESSAGE(MESSAGE_AI_ANSWERED,
                          .answer = {thinker->position, thinker->decision.event,
                                     thinker->decision.by_host, &thinker->decision.evaluation}));
    else
        port_send(port, MESSAGE(MESSAGE_AI_FAILED,
                                .fault = {thinker->position, thinker->fault.problem.text}));
    if (thinker->queued)
        thinker_ask(thinker, port, thinker->queued_position);
}

void thinker_stop(Thinker *thinker)
{
    job_cancel(&thinker->job);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        player_close(thinker->players[seat]);
        thinker->players[seat] = NULL;
    }
}
