#include "game/services/study/services.h"

#include "game/services/study/records.h"

void study_services_perform(StudyServices *services, const Port *port, Effect effect)
{
    switch ((StudyTask)effect.index) {
    case TASK_RESTORE:
        if (!port->app->study.files.restored)
            draft_restore(&services->draft, port);
        break;
    case TASK_CHOOSE_FILE:
        chooser_start(&services->chooser, port);
        break;
    case TASK_CLOSE_DIALOG: /* with no wait: closing it may need this thread */
        atomic_store(&services->chooser.job.stop, true);
        break;
    case TASK_PICK:
        study_pick_path(port, effect.text);
        break;
    case TASK_OPEN:
        study_open_path(port, effect.text);
        break;
    case TASK_OPEN_PUZZLES:
        study_open_puzzles(port, effect.text);
        break;
    case TASK_OPEN_OWN_GAME:
        study_open_own_game(port, effect.value);
        break;
    case TASK_SAVE:
        study_save_path(port, effect.text, (SaveMode)effect.value);
        break;
    }
}

void study_services_sync(StudyServices *services, const Port *port)
{
    chooser_collect(&services->chooser, port);
    study_prover_sync(&services->prover, port);
    evaluator_sync(&services->evaluator, port);
    own_games_sync(&services->own_games, port);
    draft_sync(&services->draft, port);
}

void study_services_stop(StudyServices *services, const Port *port)
{
    draft_stop(&services->draft, port);
    chooser_stop(&services->chooser);
    job_cancel(&services->prover.job);
    evaluator_stop(&services->evaluator);
    own_games_stop(&services->own_games);
}
