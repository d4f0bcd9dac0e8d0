#include "game/services/study/evaluator.h"

#include "game/model/study/analysis.h"
#include "game/services/study/report.h"

#include <string.h>

static void keep_latest(void *context, const Candidates *candidates)
{
    Evaluator *evaluator = context;
    g_mutex_lock(&evaluator->lock);
    evaluator->latest = *candidates;
    g_mutex_unlock(&evaluator->lock);
    signal_raise(&evaluator->progress);
}

static void close_player(void *context)
{
    Evaluator *evaluator = context;
    g_clear_pointer(&evaluator->player, player_close);
}

static bool is_open(const Evaluator *evaluator)
{
    const AiEntry *open = evaluator->player ? player_entry(evaluator->player) : NULL;
    const AiEntry *ai = &evaluator->ai;
    bool same = open && strcmp(open->id, ai->id) == 0 && open->option_count == ai->option_count;
    for (int i = 0; same && i < ai->option_count; i++)
        same = open->options[i].value == ai->options[i].value;
    return same;
}

static void evaluate(void *context)
{
    Evaluator *evaluator = context;
    if (!is_open(evaluator)) {
        player_close(evaluator->player);
        evaluator->player = player_open(&evaluator->ai);
    }
    Turn turn = {&evaluator->game, TURN_UNTIL_STOPPED, .stop = &evaluator->job.stop};
    Candidates result;
    evaluator->answered = player_evaluate(evaluator->player, &turn, evaluator->lines, keep_latest,
                                          evaluator, &result, &evaluator->fault);
    if (evaluator->answered)
        keep_latest(evaluator, &result);
}

/* Unless the player has chosen a number. */
static void use_every_core(AiEntry *ai)
{
    for (int i = 0; i < ai->option_count; i++) {
        AiOption *option = &ai->options[i];
        if (strcmp(option->id, "threads") == 0 && option->value == option->default_value)
            option->value = CLAMP((int32_t)g_get_num_processors(), option->min, option->max);
    }
}

static void start(Evaluator *evaluator, const Port *port)
{
    const StudyAnalysis *analysis = &port->app->study.analysis;
    evaluator->id = analysis->request.id;
    evaluator->ai = *study_analyst(port->app);
    use_every_core(&evaluator->ai);
    evaluator->game = analysis->request.game;
    evaluator->lines = analysis->request.for_graph ? 1 : analysis->lines;
    evaluator->latest = (Candidates){0};
    evaluator->progress.wake = port->wake;
    job_start(&evaluator->job, evaluate, evaluator, port->wake);
}

static void collect(Evaluator *evaluator, const Port *port)
{
    bool ended = job_collect(&evaluator->job);
    bool news = signal_take(&evaluator->progress) || ended;
    if (!news || evaluator->id == 0 || evaluator->id != port->app->study.analysis.request.id)
        return;
    /* An engine may refuse one position, such as the empty board, and take the next. */
    if (ended && !evaluator->answered && evaluator->fault.kind != FAULT_REFUSED) {
        STUDY_REPORT(port, STUDY_AI_FAILED, .failure = evaluator->fault.problem.text);
        return;
    }
    g_mutex_lock(&evaluator->lock);
    Candidates latest = evaluator->latest;
    g_mutex_unlock(&evaluator->lock);
    STUDY_REPORT(port, STUDY_CANDIDATES, .analysis = {evaluator->id, &latest, ended});
}

void evaluator_sync(Evaluator *evaluator, const Port *port)
{
    const Study *study = &port->app->study;
    collect(evaluator, port);
    unsigned wanted = study->analysis.request.id;
    if (evaluator->job.busy) {
        if (wanted != evaluator->id)
            atomic_store(&evaluator->job.stop, true);
    } else if (wanted != 0 && wanted != evaluator->id) {
        start(evaluator, port);
    } else if (evaluator->player && !(study->open && study->analysis.on)) {
        evaluator->id = 0;
        job_start(&evaluator->job, close_player, evaluator, port->wake);
    }
}

void evaluator_stop(Evaluator *evaluator)
{
    job_cancel(&evaluator->job);
    close_player(evaluator);
    g_mutex_clear(&evaluator->lock);
}
