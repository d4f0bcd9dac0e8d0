#include "game/model/study/analysis.h"

#include "game/model/levels.h"
#include "game/model/study/editing.h"

#include <string.h>

#define USUAL_ANALYST "master"

/* The cursor has the engine this long before the graph's gaps get a glance each. */
enum { CURSOR_FIRST_MS = 700, GLANCE_MS = 80 };

bool study_is_analyst(const App *app, const AiEntry *ai)
{
    return level_can_play(ai, app->study.document->diagram.game.terms, NULL) && ai_evaluates(ai);
}

const AiEntry *study_analyst(const App *app)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, app->study.analysis.chosen);
    if (!study_is_analyst(app, ai))
        ai = catalog_find_ai(&app->catalog, USUAL_ANALYST);
    for (int i = 0; !study_is_analyst(app, ai) && i < app->catalog.ai_count; i++)
        ai = &app->catalog.ais[i];
    return study_is_analyst(app, ai) ? ai : NULL;
}

/* An opening's first stones are anybody's. */
static bool is_in_play(const Session *session, PositionKey key)
{
    const Game *live = &session->match.round;
    return session->kind && !session->kind->policy.hints && live->result == RESULT_PLAYING &&
           live->count - session->given_events > 3 && position_key(live).hash == key.hash;
}

static bool would_hint(const App *app, PositionKey key)
{
    return is_in_play(&app->match_session, key) || is_in_play(&app->side_session, key);
}

const char *study_advice_refusal(const App *app)
{
    const Study *study = &app->study;
    if (study->document->diagram.game.result != RESULT_PLAYING)
        return _("The game is over in this position.");
    if (would_hint(app, study->key))
        return _("No hints on your round in play. Finish or restart it.");
    return NULL;
}

static const GraphPoint *graph_point(const Study *study, int depth)
{
    return &g_array_index(study->analysis.graph, GraphPoint, depth);
}

double study_black_chance(const Study *study, int depth)
{
    const GraphPoint *point = graph_point(study, depth);
    if (point->result != RESULT_PLAYING)
        return point->result == RESULT_DRAW ? 0.5 : point->result == RESULT_BLACK;
    double chance = kept_results_chance(&study->analysis.kept, point->key);
    return chance < 0 || point->to_move == STONE_BLACK ? chance : 1 - chance;
}

void study_analysis_follow_line(Study *study)
{
    const Document *document = study->document;
    const GameTree *tree = document_tree(document);
    GArray *graph = study->analysis.graph;
    g_array_set_size(graph, 0);
    if (!study->analysis.on && !study->analysis.kept.by_hash)
        return;
    Diagram diagram;
    diagram_start(&diagram, tree_size(tree), document->rule);
    for (int depth = 0; depth < MIN((int)document->line->len, GAME_EVENTS_MAX); depth++) {
        diagram_advance(&diagram, tree, document_line_node(document, depth));
        const Game *game = &diagram.game;
        GraphPoint point = {position_key(game), game_to_move(game), game->result};
        g_array_append_val(graph, point);
    }
}

/* The place of the graph, nearest to the cursor, that has not been looked at; or -1. */
static int next_gap(const App *app)
{
    const Study *study = &app->study;
    int cursor = study->document->depth;
    int nearest = -1;
    for (int depth = 0; depth < (int)study->analysis.graph->len; depth++) {
        const GraphPoint *point = graph_point(study, depth);
        if (point->result == RESULT_PLAYING && point->key.hash != study->key.hash &&
            !kept_results_find(&study->analysis.kept, point->key, NULL) &&
            !would_hint(app, point->key) &&
            (nearest < 0 || ABS(depth - cursor) < ABS(nearest - cursor)))
            nearest = depth;
    }
    return nearest;
}

static void ask(App *app, const Game *game, bool for_graph)
{
    StudyAnalysis *analysis = &app->study.analysis;
    analysis->request = (AnalysisRequest){++analysis->last_id, *game, position_key(game), app->now,
                                          .for_graph = for_graph};
}

static void ask_for_cursor(App *app)
{
    Study *study = &app->study;
    study->analysis.followed = study->key;
    if (study_advice_refusal(app))
        study->analysis.request.id = 0;
    else
        ask(app, &study->document->diagram.game, false);
}

static void ask_for_gap(App *app, int depth)
{
    const Document *document = app->study.document;
    Diagram diagram;
    diagram_at(&diagram, document_tree(document), document->rule,
               document_line_node(document, depth));
    ask(app, &diagram.game, true);
}

/* When the engine may be taken off the request. */
static int64_t request_end(const StudyAnalysis *analysis)
{
    const AnalysisRequest *request = &analysis->request;
    if (request->id == 0 || request->finished)
        return LONG_AGO;
    if (!kept_results_find(&analysis->kept, request->key, NULL))
        return NEVER;
    return request->asked_at + (request->for_graph ? GLANCE_MS : CURSOR_FIRST_MS);
}

static void schedule(App *app)
{
    Study *study = &app->study;
    StudyAnalysis *analysis = &study->analysis;
    if (analysis->request.id == 0 || !position_key_equal(analysis->followed, study->key))
        ask_for_cursor(app);
    int gap = next_gap(app);
    if (request_end(analysis) <= app->now) {
        if (gap >= 0)
            ask_for_gap(app, gap);
        else if (analysis->request.for_graph)
            ask_for_cursor(app);
    }
    int64_t end = request_end(analysis);
    if (end > app->now && (gap >= 0 || analysis->request.for_graph))
        analysis->due = end;
}

void study_analysis_settle(App *app)
{
    Study *study = &app->study;
    StudyAnalysis *analysis = &study->analysis;
    const AiEntry *ai = app->screen == SCREEN_STUDY && analysis->on ? study_analyst(app) : NULL;
    analysis->due = NEVER;
    if (ai && strcmp(ai->id, analysis->kept_by) != 0) {
        g_strlcpy(analysis->kept_by, ai->id, sizeof analysis->kept_by);
        kept_results_clear(&analysis->kept);
        analysis->request.id = 0;
    }
    if (ai && study->solver.task == SOLVER_IDLE)
        schedule(app);
    else
        analysis->request.id = 0;
    if (!ai || study_advice_refusal(app) ||
        !kept_results_find(&analysis->kept, study->key, &analysis->shown))
        analysis->shown.count = 0;
    analysis->shown.count = MIN(analysis->shown.count, analysis->lines);
}

void study_analysis_receive(App *app, unsigned id, const Candidates *candidates, bool finished)
{
    StudyAnalysis *analysis = &app->study.analysis;
    if (id != analysis->request.id)
        return;
    analysis->request.finished = finished;
    kept_results_add(&analysis->kept, analysis->request.key, candidates);
    if (!analysis->request.for_graph && candidates->elapsed_ms > 0)
        analysis->nodes_per_second =
            (double)candidates->nodes * 1000 / (double)candidates->elapsed_ms;
}

static void add_line(Study *study, int index)
{
    if (index < 0 || index >= study->analysis.shown.count)
        return;
    Document *document = study->document;
    const Evaluation *evaluation = &study->analysis.shown.lines[index];
    int depth = document->depth;
    document_begin_edit(document);
    document_go_to(document, study_add_moves(document, evaluation->line, evaluation->line_length));
    document_seek(document, depth + 1);
}

void study_analysis_apply(App *app, Action action)
{
    Study *study = &app->study;
    StudyAnalysis *analysis = &study->analysis;
    if (action.kind == ACTION_STUDY_ANALYSE) {
        analysis->on = !analysis->on;
        study_analysis_follow_line(study);
    } else if (action.kind == ACTION_STUDY_LINES) {
        analysis->lines = CLAMP(action.index, 1, CANDIDATES_MAX);
        analysis->request.id = 0;
    } else if (action.kind == ACTION_STUDY_ADD_LINE) {
        add_line(study, action.index);
    } else if (action.index >= 0 && action.index < app->catalog.ai_count) {
        g_strlcpy(analysis->chosen, app->catalog.ais[action.index].id, sizeof analysis->chosen);
    }
}
