#include "game/model/study/solving.h"

#include "game/model/study/analysis.h"
#include "game/model/study/editing.h"

void study_solve(App *app, SolverTask task)
{
    Study *study = &app->study;
    const char *refusal = task == SOLVER_IDLE ? NULL : study_advice_refusal(app);
    study->remark = sentence("%s", refusal ? refusal : "");
    study->solver = (StudySolver){refusal ? SOLVER_IDLE : task, .id = study->solver.id + 1};
}

static bool black_to_move(const Study *study)
{
    return game_to_move(&study->document->diagram.game) == STONE_BLACK;
}

static Sentence win_words(bool black, int moves)
{
    return sentence(black ? ngettext("Black wins in %d move.", "Black wins in %d moves.", moves)
                          : ngettext("White wins in %d move.", "White wins in %d moves.", moves),
                    moves);
}

/* The main line becomes the line in hand. */
static void add_proof(Study *study, const ProofLines *proof)
{
    Document *document = study->document;
    const Solution *best = &proof->lines[0];
    Stone side = game_to_move(&document->diagram.game);
    int depth = document->depth;
    Sentence words = win_words(side == STONE_BLACK, (best->length + 1) / 2);
    History *history = document_begin_edit(document);
    for (int i = 0; i < proof->count; i++)
        study_add_moves(document, proof->lines[i].line, proof->lines[i].length);
    NodeId first = study_add_moves(document, best->line, 1);
    if (!tree_value(document_tree(document), first, "C"))
        history_set_text(history, first, "C", words.text);
    document_go_to(document, study_add_moves(document, best->line, best->length));
    document_seek(document, depth);
    diagram_set_side(&document->diagram, side);

    int more = proof->left_out;
    Sentence rest = sentence(ngettext("%d more defence loses too, and is not in the tree.",
                                      "%d more defences lose too, and are not in the tree.", more),
                             more);
    study->remark = sentence(C_("two sentences", "%s %s"), words.text,
                             more > 0 ? rest.text : _("The proof is in the tree."));
}

static Sentence defence_words(const Study *study)
{
    const DefenceMap *map = &study->solver.defences;
    bool black = black_to_move(study);
    if (!map->threatened)
        return sentence("%s", black
                                  ? _("No forced win was found for White, even if Black passes.")
                                  : _("No forced win was found for Black, even if White passes."));
    int count = 0;
    for (int i = 0; i < BOARD_MAX_POINTS; i++)
        count += map->points[i] == DEFENCE_HOLDS;
    if (count == 0)
        return sentence("%s", black ? _("No point stops White's threat.")
                                    : _("No point stops Black's threat."));
    return sentence(
        ngettext("%d point does not lose by force.", "%d points do not lose by force.", count),
        count);
}

void study_solving_receive(App *app, const StudyMessage *message)
{
    Study *study = &app->study;
    StudySolver *solver = &study->solver;
    SolverTask task = solver->task;
    if (task == SOLVER_IDLE || message->solved.id != solver->id)
        return;
    solver->task = SOLVER_IDLE;
    if (task == SOLVER_PROVING && message->solved.proof->count > 0) {
        add_proof(study, message->solved.proof);
    } else if (message->solved.timed_out) {
        study->remark =
            sentence(ngettext("The solver had no answer after %d second.",
                              "The solver had no answer after %d seconds.", SOLVER_SECONDS),
                     SOLVER_SECONDS);
    } else if (task == SOLVER_PROVING) {
        study->remark = sentence("%s", black_to_move(study)
                                           ? _("No win by fours and threes was found for Black.")
                                           : _("No win by fours and threes was found for White."));
    } else {
        solver->defences = *message->solved.defences;
        study->remark = defence_words(study);
    }
}
