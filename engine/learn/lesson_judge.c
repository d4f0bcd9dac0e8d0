#include "engine/learn/lesson_judge.h"

#include "engine/learn/hint.h"
#include "engine/tactics/position.h"

#include <string.h>

enum { EDGE_LINES = 3, IDLE_FOURS_MAX = 2, SECOND_LOOK_NODES = 200000 };

Made lesson_made(const Board *board, Point point, Stone color)
{
    g_autofree Position *position = g_new0(Position, 1);
    position_load(position, board, color);
    Made made = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        LineShape shape = position_shape(position, position->side, cell_at(point), i, 0);
        made.twos += shape == LINE_OPEN_TWO;
        made.threes += shape == LINE_OPEN_THREE;
        if (shape >= LINE_FOUR && shape <= LINE_OPEN_FOUR)
            made.fours += shape == LINE_FOUR ? 1 : 2;
    }
    return made;
}

void lesson_start(LessonAttempt *attempt, const LessonStep *step)
{
    bool wins = step->task == TASK_WIN;
    *attempt = (LessonAttempt){.step = step};
    attempt->challenge =
        (Challenge){step->game.board, game_to_move(&step->game), wins ? GOAL_WIN : GOAL_DEFEND,
                    EFFORT_BUNDLED, .known = {wins ? step->moves : 1, step->answers.points[0]}};
}

static int lines_from_edge(const Board *board, Point point)
{
    int last = board->size - 1;
    return MIN(MIN(point.x, last - point.x), MIN(point.y, last - point.y));
}

static bool does_as_asked(const LessonAttempt *attempt, Point point)
{
    const Challenge *challenge = &attempt->challenge;
    const LessonStep *step = attempt->step;
    if (step->task == TASK_CENTRE)
        return lines_from_edge(&challenge->board, point) >= WIN_LENGTH - 1;
    if (step->task == TASK_EDGE)
        return lines_from_edge(&challenge->board, point) < EDGE_LINES;
    Made made = lesson_made(&challenge->board, point, challenge->player);
    return step->task != TASK_FOUL && made.fours >= step->makes.fours &&
           made.threes >= step->makes.threes && made.twos >= step->makes.twos;
}

/* The step's own refutation, as far as it can be played; or else the opponent takes the point. */
static void miss(const LessonAttempt *attempt, Event event, LessonVerdict *verdict)
{
    const LessonStep *step = attempt->step;
    bool takes_point =
        step->task == TASK_MAKE || step->task == TASK_CENTRE || step->task == TASK_DEFEND;
    PointList line = step->refutation;
    if (line.count == 0 && takes_point)
        line = (PointList){1, {attempt->challenge.known.first}};
    *verdict = (LessonVerdict){.outcome = LESSON_MISSES};
    for (int i = 0; i < line.count; i++) {
        if (event.kind == EVENT_PLACE && point_equal(line.points[i], event.point))
            break;
        verdict->line[verdict->length++] = line.points[i];
    }
}

/* Whether there is still a defence, at once or after more fours. Sets the known move. */
static bool can_hold(Challenge *challenge, int fours)
{
    const Board *board = &challenge->board;
    for (int i = 0; !challenge->known.moves && fours > 0 && i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (!board_is_free(board, point) ||
            renju_foul(board, point, challenge->player) != FOUL_NONE ||
            hint_force(board, point, challenge->player) != FORCE_FOUR)
            continue;
        Ruling ruling;
        challenge_judge(challenge, point, &ruling);
        if (ruling.kind != RULING_DELAYS)
            continue;
        Challenge later = *challenge;
        challenge_advance(&later, point, &ruling);
        if (can_hold(&later, fours - 1))
            challenge->known = (Win){1, point};
    }
    return challenge->known.moves > 0;
}

/* A four that only puts the loss off must not leave the player with no right move. */
static void go_on(LessonAttempt *attempt, Point move, const Ruling *ruling, LessonVerdict *verdict)
{
    Challenge later = attempt->challenge;
    challenge_advance(&later, move, ruling);
    if (can_hold(&later, IDLE_FOURS_MAX)) {
        attempt->challenge = later;
        attempt->moves++;
    } else {
        verdict->outcome = LESSON_MISSES;
    }
}

/* The player is never told that a win is gone while the solver can still find one. */
static void look_again(const Challenge *challenge, Point move, Ruling *ruling)
{
    Board board = challenge->board;
    board_set(&board, move, challenge->player);
    board_set(&board, ruling->line[0], stone_other(challenge->player));
    Solution win;
    if (!solve(&board, challenge->player, &(SolveLimits){.nodes = SECOND_LOOK_NODES}, &win))
        return;
    ruling->kind = RULING_WINS;
    ruling->next = (Win){win.length / 2 + 1, win.line[0]};
}

static void ask_solver(LessonAttempt *attempt, Event event, LessonVerdict *verdict)
{
    static const LessonOutcome outcomes[] = {[RULING_SOLVED] = LESSON_DONE,
                                             [RULING_WINS] = LESSON_GOES_ON,
                                             [RULING_DELAYS] = LESSON_GOES_ON,
                                             [RULING_LOSES] = LESSON_LOSES,
                                             [RULING_UNPROVED] = LESSON_MISSES};
    Ruling ruling;
    challenge_judge(&attempt->challenge, event.point, &ruling);
    if (ruling.kind == RULING_UNPROVED && ruling.length > 0)
        look_again(&attempt->challenge, event.point, &ruling);
    *verdict = (LessonVerdict){outcomes[ruling.kind], .length = ruling.length};
    memcpy(verdict->line, ruling.line, sizeof ruling.line);
    if (verdict->outcome == LESSON_GOES_ON) {
        go_on(attempt, event.point, &ruling, verdict);
    } else if (verdict->outcome == LESSON_DONE && attempt->step->task != TASK_WIN &&
               attempt->moves == 0 &&
               !board_wins_at(&attempt->challenge.board, event.point, attempt->challenge.player) &&
               !does_as_asked(attempt, event.point)) {
        miss(attempt, event, verdict);
    }
}

void lesson_judge(LessonAttempt *attempt, Event event, LessonVerdict *verdict)
{
    const LessonStep *step = attempt->step;
    *verdict = (LessonVerdict){.outcome = LESSON_DONE};
    if (step->task == TASK_COLOUR) {
        Game game = step->game;
        Seat seat = game_step(&game).seat;
        game_apply(&game, event);
        if (event.kind == EVENT_ADD_TWO || game_color_of(&game, seat) != step->color)
            miss(attempt, event, verdict);
    } else if (event.kind != EVENT_PLACE) {
        verdict->outcome = LESSON_MISSES;
    } else if (step->task <= TASK_MAKE) {
        ask_solver(attempt, event, verdict);
    } else if (!does_as_asked(attempt, event.point)) {
        miss(attempt, event, verdict);
    }
}

int lesson_clue(const LessonAttempt *attempt, Point stones[BOARD_MAX_POINTS])
{
    const Challenge *challenge = &attempt->challenge;
    const LessonStep *step = attempt->step;
    if (step->task > TASK_MAKE && step->task != TASK_FOUL)
        return 0;
    Solution threat;
    bool by_four = step->makes.fours > 0 && attempt->moves == 0;
    if (step->task == TASK_DEFEND && !by_four && challenge_threat(challenge, &threat))
        return hint_stones(&challenge->board, threat.line[0], stone_other(challenge->player),
                           stones);
    return hint_stones(&challenge->board, challenge->known.first, challenge->player, stones);
}
