#include "engine/rules/game.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

const char *result_name(Result result)
{
    static const char *const names[] = {"playing", "black", "white", "draw"};
    return names[result];
}

Stone result_winner(Result result)
{
    if (result == RESULT_BLACK)
        return STONE_BLACK;
    return result == RESULT_WHITE ? STONE_WHITE : STONE_NONE;
}

Result result_won_by(Stone winner)
{
    if (winner == STONE_NONE)
        return RESULT_DRAW;
    return winner == STONE_BLACK ? RESULT_BLACK : RESULT_WHITE;
}

const char *ending_name(Ending ending)
{
    static const char *const names[] = {"none",        "five",      "foul", "board_full", "passes",
                                        "resignation", "agreement", "time", "forfeit"};
    return names[ending];
}

static const OpeningStage *current_stage(const Game *game)
{
    return &opening_stages(game->terms.opening)[game->stage];
}

static void finish(Game *game, Ending ending, Stone winner)
{
    game->ending = ending;
    game->result = result_won_by(winner);
}

/* A set-up may already be decided. */
static void judge_start(Game *game)
{
    const Board *board = &game->board;
    for (int i = 0; i < board->size * board->size && game->ending == ENDING_NONE; i++) {
        Point point = {i % board->size, i / board->size};
        if (board->cells[i] != STONE_NONE && board_wins_at(board, point, board_at(board, point))) {
            game->decisive = point;
            finish(game, ENDING_FIVE, board_at(board, point));
        }
    }
    if (game->ending == ENDING_NONE && game->stone_count == board->size * board->size)
        finish(game, ENDING_BOARD_FULL, STONE_NONE);
}

/* Leaves the events in their array, to be applied again. */
static void go_to_start(Game *game)
{
    size_t derived = offsetof(Game, event_count);
    memset((char *)game + derived, 0, offsetof(Game, events) - derived);
    game->board = game->start;
    game->black_seat = game->opener;
    game->stone_count = board_stone_count(&game->start);
    game->time_left_ms[SEAT_ONE] = game->time_left_ms[SEAT_TWO] = game->terms.clock.time_ms;
    if (!game_has_set_up(game))
        return;
    while (current_stage(game)->kind != STEP_NONE)
        game->stage++;
    judge_start(game);
}

void game_start(Game *game, Terms terms, Seat opener)
{
    assert(terms_are_valid(terms));
    *game = (Game){.terms = terms,
                   .opener = opener,
                   .start = {.size = terms.size, .rule = terms.rule},
                   .first_color = STONE_BLACK};
    go_to_start(game);
}

void game_init(Game *game, int size)
{
    game_start(game, terms_plain(size), SEAT_ONE);
}

void game_set_up(Game *game, const Board *stones, Stone to_move)
{
    assert(stones->size == game->terms.size && to_move != STONE_NONE);
    Board start = *stones; /* it may be the game's own */
    start.rule = game->terms.rule;
    game_start(game, game->terms, game->opener);
    game->start = start;
    game->first_color = to_move;
    go_to_start(game);
}

bool game_has_set_up(const Game *game)
{
    return game->first_color != STONE_BLACK || game->stone_count > game->count - game->pass_count;
}

Stone game_color_of_move(const Game *game, int index)
{
    return index % 2 == 0 ? game->first_color : stone_other(game->first_color);
}

Stone game_to_move(const Game *game)
{
    return game_color_of_move(game, game->count);
}

Seat game_seat_of(const Game *game, Stone color)
{
    return color == STONE_BLACK ? game->black_seat : seat_other(game->black_seat);
}

Stone game_color_of(const Game *game, Seat seat)
{
    return seat == game->black_seat ? STONE_BLACK : STONE_WHITE;
}

void game_give_color(Game *game, Seat seat, Stone color)
{
    if (game_color_of(game, seat) == color)
        return;
    game->opener = seat_other(game->opener);
    game->black_seat = seat_other(game->black_seat);
    int first_left = game->time_left_ms[SEAT_ONE];
    game->time_left_ms[SEAT_ONE] = game->time_left_ms[SEAT_TWO];
    game->time_left_ms[SEAT_TWO] = first_left;
    for (int i = 0; i < game->event_count; i++)
        game->events[i].seat = seat_other(game->events[i].seat);
}

Step game_step(const Game *game)
{
    const OpeningStage *stage = current_stage(game);
    Step step = {.color = game_to_move(game), .in_opening = stage->kind != STEP_NONE, .left = 1};
    step.seat = game_seat_of(game, step.in_opening ? stage->actor : step.color);
    if (game->ending != ENDING_NONE)
        return (Step){.kind = STEP_NONE, .seat = step.seat, .color = step.color};
    if (!step.in_opening) {
        step.kind = STEP_PLACE;
        step.may_pass = game->terms.rule == RULE_RENJU && game->pass_count < GAME_PASSES_MAX;
        return step;
    }
    step.kind = stage->kind;
    step.area = stage->area;
    if (stage->kind == STEP_OFFER) {
        step.left = game->offers_due - game->offer_count;
    } else if (stage->kind == STEP_PLACE) {
        while (stage[step.left].kind == STEP_PLACE && stage[step.left].actor == stage->actor)
            step.left++;
        step.swap_follows =
            stage[step.left].kind == STEP_CHOOSE || stage[step.left].kind == STEP_DECLARE;
    } else {
        step.swap_follows = stage->kind == STEP_DECLARE;
        step.may_add_two = stage->may_add_two;
        step.offers_min = stage->offers_min;
        step.offers_max = stage->offers_max;
    }
    return step;
}

static bool step_takes(const Step *step, EventKind kind)
{
    switch (kind) {
    case EVENT_PLACE:
        return step->kind == STEP_PLACE;
    case EVENT_PASS:
        return !step->in_opening;
    case EVENT_SWAP:
    case EVENT_KEEP:
        return step->kind == STEP_CHOOSE;
    case EVENT_ADD_TWO:
        return step->may_add_two;
    case EVENT_DECLARE:
        return step->offers_max > 0;
    case EVENT_OFFER:
        return step->kind == STEP_OFFER;
    case EVENT_PICK:
        return step->kind == STEP_PICK;
    default:
        return event_is_ending(kind);
    }
}

static MoveVerdict judge_point(const Game *game, const Step *step, Point point)
{
    if (!board_contains(&game->board, point))
        return MOVE_OFF_BOARD;
    if (board_at(&game->board, point) != STONE_NONE)
        return MOVE_OCCUPIED;
    if (step->kind == STEP_PICK)
        return points_contain(game->offers, game->offer_count, point) ? MOVE_OK : MOVE_NOT_OFFERED;
    if (!area_contains(step->area, &game->board, point))
        return MOVE_OUTSIDE_AREA;
    for (int i = 0; step->kind == STEP_OFFER && i < game->offer_count; i++) {
        if (offers_are_alike(&game->board, game->offers[i], point))
            return MOVE_ALIKE_OFFER;
    }
    return renju_foul(&game->board, point, step->color) == FOUL_NONE ? MOVE_OK : MOVE_FORBIDDEN;
}

static MoveVerdict judge(const Game *game, const Step *step, Event event)
{
    if (step->kind == STEP_NONE)
        return MOVE_AFTER_END;
    if (!step_takes(step, event.kind))
        return MOVE_WRONG_STEP;
    if (event_has_point(event.kind))
        return judge_point(game, step, event.point);
    if (event.kind == EVENT_PASS && !step->may_pass)
        return game->pass_count == GAME_PASSES_MAX ? MOVE_TOO_MANY_PASSES : MOVE_NO_PASSING;
    if (event.kind == EVENT_DECLARE &&
        (event.count < step->offers_min || event.count > step->offers_max))
        return MOVE_BAD_COUNT;
    return MOVE_OK;
}

MoveVerdict game_judge_event(const Game *game, Event event)
{
    Step step = game_step(game);
    return judge(game, &step, event);
}

static Event event_at(const Step *step, Point point)
{
    if (step->kind == STEP_OFFER)
        return (Event){.kind = EVENT_OFFER, .point = point};
    return (Event){.kind = step->kind == STEP_PICK ? EVENT_PICK : EVENT_PLACE, .point = point};
}

int game_legal_events(const Game *game, Event events[LEGAL_EVENTS_MAX])
{
    static const EventKind PLAIN[] = {EVENT_PASS, EVENT_SWAP, EVENT_KEEP, EVENT_ADD_TWO};
    Step step = game_step(game);
    int count = 0;
    /* The server lists these at every move, and most steps take any empty point. */
    bool anywhere = step.kind == STEP_PLACE && !step.in_opening &&
                    !rule_has_fouls(game->terms.rule, step.color);
    for (int y = 0; y < game->board.size; y++) {
        for (int x = 0; x < game->board.size; x++) {
            Point point = {x, y};
            Event event = event_at(&step, point);
            if (anywhere ? board_at(&game->board, point) == STONE_NONE
                         : judge(game, &step, event) == MOVE_OK)
                events[count++] = event;
        }
    }
    for (size_t i = 0; i < sizeof PLAIN / sizeof *PLAIN; i++) {
        if (judge(game, &step, (Event){.kind = PLAIN[i]}) == MOVE_OK)
            events[count++] = (Event){.kind = PLAIN[i]};
    }
    for (int offers = step.offers_min; offers > 0 && offers <= step.offers_max; offers++)
        events[count++] = (Event){.kind = EVENT_DECLARE, .count = offers};
    return count;
}

static void put_stone(Game *game, Point point, Stone color, bool foul)
{
    board_set(&game->board, point, color);
    game->moves[game->count++] = point;
    game->stone_count++;
    if (foul || board_wins_at(&game->board, point, color)) {
        game->decisive = point;
        finish(game, foul ? ENDING_FOUL : ENDING_FIVE, foul ? stone_other(color) : color);
    } else if (game->stone_count == game->board.size * game->board.size) {
        finish(game, ENDING_BOARD_FULL, STONE_NONE);
    }
}

static void pass(Game *game)
{
    bool second = game->count > 0 && point_is_pass(game->moves[game->count - 1]);
    game->moves[game->count++] = POINT_PASS;
    game->pass_count++;
    if (second && game->terms.rule == RULE_RENJU)
        finish(game, ENDING_PASSES, STONE_NONE);
}

static void take_effect(Game *game, Event event, bool foul)
{
    static const Ending LOSSES[EVENT_KIND_COUNT] = {[EVENT_RESIGN] = ENDING_RESIGNATION,
                                                    [EVENT_TIME_OUT] = ENDING_TIME,
                                                    [EVENT_FORFEIT] = ENDING_FORFEIT};
    if (event.kind == EVENT_PLACE || event.kind == EVENT_PICK)
        put_stone(game, event.point, game_to_move(game), foul);
    else if (event.kind == EVENT_PASS)
        pass(game);
    else if (event.kind == EVENT_SWAP)
        game->black_seat = seat_other(game->black_seat);
    else if (event.kind == EVENT_DECLARE)
        game->offers_due = event.count;
    else if (event.kind == EVENT_OFFER)
        game->offers[game->offer_count++] = event.point;
    else if (event.kind == EVENT_AGREE)
        finish(game, ENDING_AGREEMENT, STONE_NONE);
    else if (event_names_loser(event.kind))
        finish(game, LOSSES[event.kind], game_color_of(game, seat_other(event.seat)));
}

static void advance_opening(Game *game, EventKind kind)
{
    const OpeningStage *stage = current_stage(game);
    if (stage->kind == STEP_NONE || event_is_ending(kind) ||
        (kind == EVENT_OFFER && game->offer_count < game->offers_due))
        return;
    bool branches = stage->kind == STEP_CHOOSE && kind != EVENT_SWAP && kind != EVENT_KEEP;
    game->stage = branches ? stage->branch : game->stage + 1;
    stage = current_stage(game);
    if (stage->kind == STEP_OFFER && stage->offers_max > 0)
        game->offers_due = stage->offers_max;
}

static void charge_clock(Game *game, Seat seat, Event event)
{
    int *left = &game->time_left_ms[seat];
    *left = event.spent_ms < *left ? *left - event.spent_ms : 0;
    if (event.kind == EVENT_PLACE || event.kind == EVENT_PASS)
        *left += game->terms.clock.increment_ms;
    if (event.kind == EVENT_TIME_OUT)
        game->time_left_ms[event.seat] = 0;
}

MoveVerdict game_apply(Game *game, Event event)
{
    Step step = game_step(game);
    MoveVerdict verdict = judge(game, &step, event);
    if (verdict != MOVE_OK && verdict != MOVE_FORBIDDEN && verdict != MOVE_NO_PASSING)
        return verdict;
    assert(game->event_count < GAME_EVENTS_MAX && event.spent_ms >= 0);
    if (!event_names_loser(event.kind))
        event.seat = step.seat;
    if (event.spent_ms > EVENT_SPENT_MS_MAX)
        event.spent_ms = EVENT_SPENT_MS_MAX;
    game->events[game->event_count++] = event;
    charge_clock(game, step.seat, event);
    take_effect(game, event, verdict == MOVE_FORBIDDEN);
    advance_opening(game, event.kind);
    return MOVE_OK;
}

Event game_event_at(const Game *game, Point point)
{
    Step step = game_step(game);
    return event_at(&step, point);
}

MoveVerdict game_judge(const Game *game, Point point)
{
    return game_judge_event(game, game_event_at(game, point));
}

MoveVerdict game_play(Game *game, Point point)
{
    return game_apply(game, game_event_at(game, point));
}

void game_rewind(Game *game, int event_count)
{
    int kept = event_count > 0 ? event_count : 0;
    if (kept >= game->event_count)
        return;
    memset(game->events + kept, 0, (size_t)(game->event_count - kept) * sizeof *game->events);
    go_to_start(game);
    for (int i = 0; i < kept; i++)
        game_apply(game, game->events[i]);
    assert(game->event_count == kept);
}

void game_truncate(Game *game, int count)
{
    int moves = 0;
    for (int i = 0; i < game->event_count; i++) {
        if (event_is_move(game->events[i].kind) && moves++ >= count) {
            game_rewind(game, i);
            return;
        }
    }
}

Board game_board_after(const Game *game, int count)
{
    Board board = game->board;
    for (int i = count; i < game->count; i++) {
        if (!point_is_pass(game->moves[i]))
            board_set(&board, game->moves[i], STONE_NONE);
    }
    return board;
}

int game_winning_runs(const Game *game, Run runs[DIRECTION_COUNT])
{
    if (game->ending != ENDING_FIVE)
        return 0;
    return board_winning_runs(&game->board, game->decisive, result_winner(game->result), runs);
}

int game_winning_stones(const Game *game, Point stones[WINNING_STONES_MAX])
{
    Run runs[DIRECTION_COUNT];
    int run_count = game_winning_runs(game, runs);
    int count = 0;
    for (int i = 0; i < run_count; i++) {
        for (int step = 0; step < runs[i].length; step++) {
            Point stone = point_step(runs[i].first, runs[i].direction, step);
            if (!points_contain(stones, count, stone))
                stones[count++] = stone;
        }
    }
    return count;
}

FoulLines game_foul(const Game *game)
{
    if (game->ending != ENDING_FOUL)
        return (FoulLines){0};
    return renju_foul_lines(&game->board, game->decisive, STONE_BLACK);
}
