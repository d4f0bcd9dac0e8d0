#include "engine/host/run/player.h"

#include "engine/base/i18n.h"
#include "engine/host/catalog/stamp.h"
#include "engine/host/run/backend.h"
#include "engine/host/run/log.h"
#include "engine/host/run/stand_in.h"
#include "engine/rules/notation.h"

#include <glib.h>

struct Player {
    AiLaunch launch;
    const Backend *backend;
    void *running;  /* the backend's own, or NULL */
    uint64_t stamp; /* of the file that is running */
    bool has_moved; /* since it started, or a game did */
};

typedef struct {
    const Question *question;
    CandidatesFn progress;
    void *context;
    Candidates *result;
    int64_t began_us;
    int reports;
    bool last_is_legal;
} ReportCheck;

Player *player_open(const AiEntry *ai)
{
    Player *player = g_new0(Player, 1);
    player->launch.ai = *ai;
    player->launch.max_memory = PLAYER_DEFAULT_MEMORY;
    if (ai->gomocup)
        player->backend = &BACKEND_GOMOCUP;
    else
        player->backend = host_isolates(ai->origin) ? &BACKEND_CHILD : &BACKEND_LOCAL;
    return player;
}

Player *player_open_spec(const char *spec, const Settings *settings, Problem *problem)
{
    AiEntry ai;
    if (!ai_resolve(spec, settings, &ai, problem))
        return NULL;
    Player *player = player_open(&ai);
    Fault fault;
    if (player_start(player, NULL, &fault))
        return player;
    problem_set(problem, "%s", fault.problem.text);
    player_close(player);
    return NULL;
}

const AiEntry *player_entry(const Player *player)
{
    return &player->launch.ai;
}

static void shut_down(Player *player)
{
    if (player->running)
        player->backend->close(player->running);
    player->running = NULL;
}

void player_close(Player *player)
{
    if (player)
        shut_down(player);
    g_free(player);
}

void player_set_memory(Player *player, uint64_t bytes)
{
    if (bytes != player->launch.max_memory)
        shut_down(player);
    player->launch.max_memory = bytes;
}

/* Ends the AI after a fault, so that the next call starts afresh. Always false. */
static bool give_up(Player *player, const atomic_bool *stop, Fault *fault)
{
    shut_down(player);
    if (stop_is_set(stop) && fault->kind == FAULT_REFUSED)
        (void)FAULT(fault, FAULT_STOPPED, _("%s was stopped before it had an answer"),
                    player->launch.ai.name);
    if (fault->kind != FAULT_STOPPED)
        log_write("fiveline", fault->problem.text);
    return false;
}

bool player_start(Player *player, const atomic_bool *stop, Fault *fault)
{
    const AiEntry *ai = &player->launch.ai;
    *fault = (Fault){0};
    if (stop_is_set(stop))
        return FAULT(fault, FAULT_STOPPED, _("%s was stopped before it began"), ai->name);
    /* An edited AI plays at once, and a library that is copied over would otherwise crash. */
    uint64_t stamp = player->backend != &BACKEND_LOCAL ? file_stamp(ai->path) : 0;
    if (stamp != 0 && stamp != player->stamp)
        shut_down(player);
    if (player->running)
        return true;
    fault->kind = FAULT_LOAD;
    player->stamp = stamp;
    player->has_moved = false;
    player->running = player->backend->start(&player->launch, stop, fault);
    if (!player->running)
        return give_up(player, stop, fault);
    *fault = (Fault){0};
    return true;
}

bool player_start_for(Player *player, Terms terms, const atomic_bool *stop, Fault *fault)
{
    player->launch.terms = terms;
    player->has_moved = false;
    bool started = player_start(player, stop, fault);
    player->launch.terms = (Terms){0};
    return started;
}

static bool get_ready(Player *player, const Turn *turn, Question *question, Fault *fault)
{
    const AiEntry *ai = &player->launch.ai;
    question_pose(question, turn);
    fault->kind = FAULT_REFUSED;
    if (!ai_plays(ai, question->game.terms, &fault->problem))
        return false;
    if (question->game.result != RESULT_PLAYING)
        return FAULT(fault, FAULT_REFUSED, _("the game is over, so %s has no move"), ai->name);
    bool started = player_start(player, turn->stop, fault);
    question->extra_ms = player->has_moved ? 0 : host_first_move_ms();
    return started;
}

static bool check_move(const AiEntry *ai, const Board *board, Point move, Fault *fault)
{
    if (!board_contains(board, move))
        return FAULT(fault, FAULT_ILLEGAL,
                     _("%s played an illegal move: x %d, y %d is off the %dx%d board"), ai->name,
                     move.x, move.y, board->size, board->size);
    return board_is_free(board, move) ||
           FAULT(fault, FAULT_ILLEGAL, _("%s played an illegal move: %s is already taken"),
                 ai->name, point_name(move, board->size).text);
}

/* The score stands even if the line is about another move. */
static void attach_evaluation(Decision *decision, Evaluation evaluation, const Game *game)
{
    if (evaluation.line_length == 0)
        return;
    if (!point_equal(evaluation.line[0], decision->event.point)) {
        evaluation.line[0] = decision->event.point;
        evaluation.line_length = 1;
    }
    Candidates only = {.count = 1, .lines = {evaluation}};
    if (candidates_check(&only, game))
        decision->evaluation = only.lines[0];
}

static bool ask_move(Player *player, const Question *question, const atomic_bool *stop,
                     Decision *decision, Fault *fault)
{
    Answer answer = {.move = {-1, -1}};
    bool answered = player->backend->move(player->running, question, stop, &answer, fault);
    *decision = (Decision){.event = {.kind = EVENT_PLACE, .point = answer.move}};
    if (!answered || !check_move(&player->launch.ai, &question->game.board, answer.move, fault))
        return give_up(player, stop, fault);
    player->has_moved = true;
    decision->excused_ms = question->extra_ms + (player->launch.ai.gomocup ? answer.setup_ms : 0);
    attach_evaluation(decision, answer.evaluation, &question->game);
    return true;
}

bool player_move(Player *player, const Turn *turn, Point *move, Fault *fault)
{
    Question question;
    Decision decision = {.event.point = {-1, -1}};
    bool moved = get_ready(player, turn, &question, fault) &&
                 ask_move(player, &question, turn->stop, &decision, fault);
    *move = decision.event.point;
    return moved;
}

static void take_report(void *context, const Candidates *given)
{
    ReportCheck *analysis = context;
    Candidates checked = *given;
    analysis->reports++;
    analysis->last_is_legal = candidates_check(&checked, &analysis->question->game);
    if (!analysis->last_is_legal)
        return;
    checked.count = MIN(checked.count, MAX(analysis->question->lines, 1));
    checked.elapsed_ms = (g_get_monotonic_time() - analysis->began_us) / G_TIME_SPAN_MILLISECOND;
    *analysis->result = checked;
    if (analysis->progress)
        analysis->progress(analysis->context, analysis->result);
}

static bool check_analysis(const AiEntry *ai, const ReportCheck *analysis, Fault *fault)
{
    if (analysis->reports == 0)
        return FAULT(fault, FAULT_REFUSED, _("%s ended its analysis without a report"), ai->name);
    return analysis->last_is_legal ||
           FAULT(fault, FAULT_ILLEGAL,
                 _("%s's report lacks its struct_size, or a line that starts with a legal move"),
                 ai->name);
}

static bool ask_analysis(Player *player, const Question *question, const atomic_bool *stop,
                         CandidatesFn progress, void *context, Candidates *result, Fault *fault)
{
    ReportCheck analysis = {question, progress, context, result, g_get_monotonic_time(), 0, false};
    return (player->backend->analyze(player->running, question, stop, take_report, &analysis,
                                     fault) &&
            check_analysis(&player->launch.ai, &analysis, fault)) ||
           give_up(player, stop, fault);
}

typedef struct {
    EvaluationFn progress;
    void *context;
    Evaluation *result;
} BestLineListener;

static void take_best_line(void *context, const Candidates *candidates)
{
    const BestLineListener *listener = context;
    *listener->result = candidates->lines[0];
    if (listener->progress)
        listener->progress(listener->context, listener->result);
}

bool player_analyze(Player *player, const Turn *turn, EvaluationFn progress, void *context,
                    Evaluation *result, Fault *fault)
{
    const AiEntry *ai = &player->launch.ai;
    Question question;
    Candidates candidates;
    BestLineListener listener = {progress, context, result};
    if (!ai->has_analysis)
        return player_evaluate(player, turn, 1, take_best_line, &listener, &candidates, fault);
    return get_ready(player, turn, &question, fault) &&
           ask_analysis(player, &question, turn->stop, take_best_line, &listener, &candidates,
                        fault);
}

bool player_evaluate(Player *player, const Turn *turn, int lines, CandidatesFn progress,
                     void *context, Candidates *result, Fault *fault)
{
    g_assert(lines >= 1 && lines <= CANDIDATES_MAX);
    const AiEntry *ai = &player->launch.ai;
    result->count = 0;
    if (!ai_evaluates(ai))
        return FAULT(fault, FAULT_REFUSED, _("%s does not offer analysis"), ai->name);
    Question question;
    if (!get_ready(player, turn, &question, fault))
        return false;
    question.turn_time_ms = turn->turn_time_ms;
    question.match_time_ms = 0;
    question.lines = lines;
    return ask_analysis(player, &question, turn->stop, progress, context, result, fault) ||
           (fault->kind == FAULT_STOPPED && result->count > 0);
}

static bool ask_choice(Player *player, const Question *question, const atomic_bool *stop,
                       Decision *decision, Fault *fault)
{
    if (!player->backend->choose(player->running, question, stop, decision, fault))
        return give_up(player, stop, fault);
    Event event = decision->event;
    if (decision->by_host ||
        ((unsigned)event.kind < EVENT_KIND_COUNT && !event_is_ending(event.kind) &&
         game_judge_event(&question->game, event) == MOVE_OK)) {
        decision->event = (Event){.kind = event.kind, .point = event.point, .count = event.count};
        return true;
    }
    (void)FAULT(fault, FAULT_ILLEGAL, _("%s made a choice that the opening does not allow"),
                player->launch.ai.name);
    return give_up(player, stop, fault);
}

typedef struct {
    Player *player;
    Turn turn;
    Fault *fault;
    bool failed;
} Consultation;

static bool appraise(void *context, const Game *position, int parts, int *score)
{
    Consultation *consultation = context;
    if (consultation->failed || !consultation->player->launch.ai.has_analysis)
        return false;
    Turn turn = consultation->turn;
    turn.game = position;
    turn.turn_time_ms = MAX(1, turn.turn_time_ms / (uint32_t)parts);
    Evaluation evaluation = {0};
    consultation->failed =
        !player_analyze(consultation->player, &turn, NULL, NULL, &evaluation, consultation->fault);
    *score = game_to_move(position) == STONE_BLACK ? evaluation.score : -evaluation.score;
    return !consultation->failed;
}

static bool act_in_opening(Player *player, Question *question, const atomic_bool *stop,
                           Decision *decision, Fault *fault)
{
    const Game *game = &question->game;
    Step step = game_step(game);
    int64_t until_us = g_get_monotonic_time() + (int64_t)question->turn_time_ms * 1000;
    decision->by_host = !player->launch.ai.has_opening;
    if (!decision->by_host && !ask_choice(player, question, stop, decision, fault))
        return false;
    /* A stone that may go anywhere, for a colour that is settled, is a move like any other. */
    if (decision->by_host && step.kind == STEP_PLACE && !step.swap_follows && step.area.side == 0)
        return ask_move(player, question, stop, decision, fault);
    decision->excused_ms = question->extra_ms;
    if (!decision->by_host)
        return true;
    uint32_t left_ms = (uint32_t)MAX(1, (until_us - g_get_monotonic_time()) / 1000);
    Consultation consultation = {
        player, {.turn_time_ms = left_ms, .seed = question->seed, .stop = stop}, fault, false};
    decision->event = stand_in_decide(game, question->seed, (Adviser){appraise, &consultation});
    return !consultation.failed;
}

static bool must_pass(const Game *game)
{
    int size = game->terms.size;
    for (int i = 0; i < size * size; i++)
        if (game_judge(game, (Point){i % size, i / size}) == MOVE_OK)
            return false;
    return game_step(game).may_pass;
}

bool player_act(Player *player, const Turn *turn, Decision *decision, Fault *fault)
{
    Question question;
    *decision = (Decision){.event.kind = EVENT_PLACE};
    if (!get_ready(player, turn, &question, fault))
        return false;
    if (game_step(&question.game).in_opening)
        return act_in_opening(player, &question, turn->stop, decision, fault);
    if (!must_pass(&question.game))
        return ask_move(player, &question, turn->stop, decision, fault);
    decision->event.kind = EVENT_PASS;
    return true;
}

void player_explain(Player *player, const Turn *turn, Decision *decision)
{
    if (decision->evaluation.line_length > 0 || decision->event.kind != EVENT_PLACE ||
        game_step(turn->game).in_opening)
        return;
    Evaluation evaluation;
    Fault logged;
    if (player_analyze(player, turn, NULL, NULL, &evaluation, &logged))
        attach_evaluation(decision, evaluation, turn->game);
}
