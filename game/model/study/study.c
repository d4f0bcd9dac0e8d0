#include "game/model/study/study.h"

#include "engine/records/record.h"
#include "game/model/play.h"
#include "game/model/practice_session.h"
#include "game/model/study/analysis.h"
#include "game/model/study/editing.h"
#include "game/model/study/files.h"
#include "game/model/study/solving.h"

void study_init(Study *study)
{
    study->set_up_stone = STONE_BLACK;
    study->mark_tool = TOOL_LETTER;
    study->files.recent = g_ptr_array_new_with_free_func(g_free);
    study->analysis.lines = STUDY_USUAL_LINES;
    study->analysis.graph = g_array_new(FALSE, FALSE, sizeof(GraphPoint));
    study->analysis.due = NEVER;
}

static void forget_own_games(Study *study)
{
    if (study->own_games.occurrences)
        position_search_clear(&study->own_games);
    study->own_games = (PositionSearch){0};
}

void study_free(Study *study)
{
    document_free(study->document);
    study_files_free(&study->files);
    kept_results_clear(&study->analysis.kept);
    g_clear_pointer(&study->analysis.graph, g_array_unref);
    forget_own_games(study);
}

void study_settle(App *app)
{
    Study *study = &app->study;
    if (!study->document)
        return;
    if (study->seen_version != study->document->version) {
        study->seen_version = study->document->version;
        study->version++;
        study_analysis_follow_line(study);
        PositionKey key = position_key(&study->document->diagram.game);
        if (!position_key_equal(key, study->key)) {
            study->solver = (StudySolver){.id = study->solver.id};
            study->remark.text[0] = '\0';
            forget_own_games(study);
        }
        study->key = key;
    }
    study->open &= app->screen != SCREEN_BOARD;
    if (app->screen != SCREEN_STUDY) {
        study->solver.task = SOLVER_IDLE;
        forget_own_games(study);
    }
    study_analysis_settle(app);
}

static void play_from_here(App *app, Action action)
{
    const Game *game = &app->study.document->diagram.game;
    if (game->result != RESULT_PLAYING || !play_may_leave(app, action))
        return;
    practice_session_begin(app, game, STONE_NONE, NULL);
}

static void copy_moves(App *app)
{
    const Game *game = &app->study.document->diagram.game;
    g_autofree char *text = record_copy_text(game);
    if (game->count > 0 || game_has_set_up(game))
        app_copy(app, text, _("The moves are on the clipboard."));
    else
        app_inform(app, _("There are no moves to copy yet."));
}

static void walk(Document *document, Action action)
{
    if (action.kind == ACTION_STUDY_STEP)
        document_seek(document, document->depth + action.index);
    else if (action.kind == ACTION_STUDY_SEEK)
        document_seek(document, action.value);
    else if (action.kind == ACTION_STUDY_FORK)
        document_seek_fork(document, action.index);
    else if (action.kind == ACTION_STUDY_VARIATION)
        document_switch_variation(document, action.index);
    else if (action.kind == ACTION_STUDY_NODE)
        document_go_to(document, action.index);
    else
        document_show_game(document, action.index);
}

static void apply_on_board(App *app, Action action)
{
    Study *study = &app->study;
    if (action.kind != ACTION_STUDY_LINES && action.kind != ACTION_STUDY_ANALYST)
        study->sheet = SHEET_NONE;
    if (action.kind <= ACTION_STUDY_GAME)
        walk(study->document, action);
    else if (action.kind <= ACTION_STUDY_REDO)
        study_edit(app, action);
    else if (action.kind <= ACTION_STUDY_ADD_LINE)
        study_analysis_apply(app, action);
    else if (action.kind == ACTION_STUDY_SOLVE)
        study_solve(app, (SolverTask)action.index);
    else if (action.kind == ACTION_STUDY_SHEET)
        study->sheet = (StudySheet)action.index;
    else if (action.kind == ACTION_STUDY_OWN_GAME)
        app_emit(app, (Effect){EFFECT_STUDY, TASK_OPEN_OWN_GAME, .value = action.index});
    else if (action.kind == ACTION_STUDY_COPY_MOVES)
        copy_moves(app);
    else if (action.kind == ACTION_STUDY_COPY_PICTURE)
        app_emit(app, (Effect){.kind = EFFECT_COPY_PICTURE});
    else if (action.kind == ACTION_STUDY_PASTE)
        app_emit(app, (Effect){.kind = EFFECT_PASTE});
    else
        play_from_here(app, action);
}

void study_apply(App *app, Action action)
{
    if (action.kind <= ACTION_STUDY_OPEN)
        study_files_enter(app, action);
    else if (app->screen != SCREEN_STUDY)
        return;
    else if (action.kind <= ACTION_STUDY_CANCEL)
        study_files_apply(app, action);
    else if (app->study.sheet < SHEET_FILES)
        apply_on_board(app, action);
}

void study_go_back(App *app)
{
    if (app->study.sheet != SHEET_NONE)
        study_files_apply(app, ACT(ACTION_STUDY_CANCEL));
    else
        study_files_close(app);
}

void study_receive(App *app, const StudyMessage *message)
{
    switch (message->kind) {
    case STUDY_CANDIDATES:
        study_analysis_receive(app, message->analysis.id, message->analysis.candidates,
                               message->analysis.finished);
        break;
    case STUDY_AI_FAILED:
        app->study.analysis.on = false;
        app_warn(app, TOPIC_GENERAL, message->failure);
        break;
    case STUDY_SOLVED:
        study_solving_receive(app, message);
        break;
    case STUDY_OWN_GAMES:
        forget_own_games(&app->study);
        app->study.own_games = message->own_games;
        break;
    default:
        study_files_receive(app, message);
    }
}
