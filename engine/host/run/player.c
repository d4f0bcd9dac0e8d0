#include "engine/host/run/player.h"

#include "engine/host/catalog/stamp.h"
#include "engine/host/run/backend.h"
#include "engine/host/run/log.h"
#include "engine/rules/notation.h"

#include <stdlib.h>
#include <string.h>

struct Player {
    Launch launch;
    const Backend *backend;
    void *running;  /* the backend's own, or NULL */
    uint64_t stamp; /* of the file that is running */
};

typedef struct {
    const Question *question;
    EvaluationFn progress;
    void *context;
    Evaluation *result;
    int reports;
    bool last_is_legal;
} Analysis;

const char *fault_kind_name(FaultKind kind)
{
    static const char *const NAMES[] = {"none",  "stopped", "load",  "refused",
                                        "crash", "timeout", "flood", "illegal"};
    return NAMES[kind];
}

Player *player_open(const AiEntry *ai)
{
    Player *player = calloc(1, sizeof *player);
    if (!player)
        return NULL;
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
    Fault fault = {FAULT_LOAD, {"out of memory"}};
    if (player && player_start(player, NULL, &fault))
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
    free(player);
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
        (void)FAULT(fault, FAULT_STOPPED, "%s was stopped before it had an answer",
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
        return FAULT(fault, FAULT_STOPPED, "%s was stopped before it began", ai->name);
    /* A library that is copied over while it runs would crash at its next move. */
    uint64_t stamp = player->backend == &BACKEND_CHILD ? file_stamp(ai->path) : 0;
    if (stamp != 0 && stamp != player->stamp)
        shut_down(player);
    if (player->running)
        return true;
    (void)FAULT(fault, FAULT_LOAD, "out of memory for %s", ai->name);
    player->stamp = stamp;
    player->running = player->backend->start(&player->launch, stop, fault);
    if (!player->running)
        return give_up(player, stop, fault);
    *fault = (Fault){0};
    return true;
}

bool player_start_for_size(Player *player, int size, const atomic_bool *stop, Fault *fault)
{
    player->launch.size = size;
    bool started = player_start(player, stop, fault);
    player->launch.size = 0;
    return started;
}

static void add_stone(Question *question, Point point, Stone stone)
{
    question->stones[question->stone_count++] = (FivelineStone){point.x, point.y, (int32_t)stone};
}

static void pose(const Turn *turn, Question *question)
{
    const Game *round = turn->round;
    memset(question, 0, sizeof *question);
    question->board = round ? round->board : *turn->board;
    question->to_move = round ? game_to_move(round) : turn->to_move;
    question->order_known = round != NULL;
    question->turn_time_ms = turn->turn_time_ms;
    question->match_time_ms = turn->match_time_ms;
    question->seed = turn->seed;
    for (int i = 0; round && i < round->count; i++)
        add_stone(question, round->moves[i], stone_of_move(i));
    int size = question->board.size;
    for (int i = 0; !round && i < size * size; i++)
        if (question->board.cells[i] != STONE_NONE)
            add_stone(question, (Point){i % size, i / size}, (Stone)question->board.cells[i]);
}

static bool game_is_over(const Question *question)
{
    for (int i = 0; i < question->stone_count; i++) {
        const FivelineStone *stone = &question->stones[i];
        if (board_wins_at(&question->board, (Point){stone->x, stone->y}, (Stone)stone->color))
            return true;
    }
    return question->stone_count == question->board.size * question->board.size;
}

static bool get_ready(Player *player, const Turn *turn, Question *question, Fault *fault)
{
    const AiEntry *ai = &player->launch.ai;
    pose(turn, question);
    fault->kind = FAULT_REFUSED;
    if (!ai_plays_size(ai, question->board.size, &fault->problem))
        return false;
    if (game_is_over(question))
        return FAULT(fault, FAULT_REFUSED, "the game is over, so %s has no move", ai->name);
    return player_start(player, turn->stop, fault);
}

static bool check_move(const AiEntry *ai, const Board *board, Point move, Fault *fault)
{
    if (!board_contains(board, move))
        return FAULT(fault, FAULT_ILLEGAL,
                     "%s played an illegal move: x %d, y %d is off the %dx%d board", ai->name,
                     move.x, move.y, board->size, board->size);
    return board_is_free(board, move) ||
           FAULT(fault, FAULT_ILLEGAL, "%s played an illegal move: %s is already taken", ai->name,
                 point_name(move, board->size).text);
}

bool player_move(Player *player, const Turn *turn, Point *move, Fault *fault)
{
    Question question;
    if (!get_ready(player, turn, &question, fault))
        return false;
    return (player->backend->move(player->running, &question, turn->stop, move, fault) &&
            check_move(&player->launch.ai, &question.board, *move, fault)) ||
           give_up(player, turn->stop, fault);
}

static int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

/* How much of the line can be played. */
static int legal_length(const Question *question, const Evaluation *evaluation)
{
    Board board = question->board;
    Stone stone = question->to_move;
    int length = clamp(evaluation->line_length, 0, EVALUATION_LINE_MAX);
    for (int i = 0; i < length; i++, stone = stone_other(stone)) {
        if (!board_is_free(&board, evaluation->line[i]))
            return i;
        board_set(&board, evaluation->line[i], stone);
        if (board_wins_at(&board, evaluation->line[i], stone))
            return i + 1;
    }
    return length;
}

static void take_report(void *context, const Evaluation *given)
{
    Analysis *analysis = context;
    int length = legal_length(analysis->question, given);
    analysis->reports++;
    analysis->last_is_legal = length > 0;
    if (length == 0)
        return;
    Evaluation *result = analysis->result;
    *result = *given;
    result->line_length = length;
    result->score = clamp(given->score, -FIVELINE_SCORE_LIMIT, FIVELINE_SCORE_LIMIT);
    result->win_in = clamp(given->win_in, -BOARD_MAX_POINTS, BOARD_MAX_POINTS);
    result->depth = clamp(given->depth, 0, BOARD_MAX_POINTS);
    if (analysis->progress)
        analysis->progress(analysis->context, result);
}

static bool check_analysis(const AiEntry *ai, const Analysis *analysis, Fault *fault)
{
    if (analysis->reports == 0)
        return FAULT(fault, FAULT_REFUSED, "%s ended its analysis without a report", ai->name);
    return analysis->last_is_legal ||
           FAULT(fault, FAULT_ILLEGAL,
                 "%s's report lacks its struct_size, or a line that starts with a legal move",
                 ai->name);
}

bool player_analyze(Player *player, const Turn *turn, EvaluationFn progress, void *context,
                    Evaluation *result, Fault *fault)
{
    const AiEntry *ai = &player->launch.ai;
    if (!ai->has_analysis)
        return FAULT(fault, FAULT_REFUSED, "%s does not offer analysis", ai->name);
    Question question;
    if (!get_ready(player, turn, &question, fault))
        return false;
    Analysis analysis = {&question, progress, context, result, 0, false};
    return (player->backend->analyze(player->running, &question, turn->stop, take_report, &analysis,
                                     fault) &&
            check_analysis(ai, &analysis, fault)) ||
           give_up(player, turn->stop, fault);
}
