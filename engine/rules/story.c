#include "engine/rules/story.h"

const char *shape_name(Shape shape)
{
    static const char *const names[] = {"none", "open_three", "four", "open_four", "double_threat"};
    return names[shape];
}

int story_threats(const Game *game, int move, Threat threats[MOVE_THREATS_MAX])
{
    if (move < 1 || move > game->count || point_is_pass(game->moves[move - 1]))
        return 0;
    Board board = game_board_after(game, move);
    return threats_of_move(&board, game->moves[move - 1], threats);
}

static Shape shape_of(const Threat *threats, int count)
{
    static const Shape shapes[] = {[THREAT_LIVE_THREE] = SHAPE_OPEN_THREE,
                                   [THREAT_DEAD_FOUR] = SHAPE_FOUR,
                                   [THREAT_LIVE_FOUR] = SHAPE_OPEN_FOUR};
    Shape strongest = SHAPE_NONE;
    int dead_fours = 0;
    for (int i = 0; i < count; i++) {
        dead_fours += threats[i].type == THREAT_DEAD_FOUR;
        if (threats[i].direction != threats[0].direction || dead_fours > 1)
            return SHAPE_DOUBLE_THREAT;
        if (shapes[threats[i].type] > strongest)
            strongest = shapes[threats[i].type];
    }
    return strongest;
}

Note story_note(const Game *game, int move)
{
    Threat threats[MOVE_THREATS_MAX];
    int count = story_threats(game, move, threats);
    Note note = {.move = move,
                 .color = game_color_of_move(game, move + 1),
                 .shape = shape_of(threats, count)};
    for (int i = 0; i < count; i++) {
        for (int cell = 0; cell < threats[i].cell_count; cell++) {
            if (!points_contain(note.cells, note.cell_count, threats[i].cells[cell]))
                note.cells[note.cell_count++] = threats[i].cells[cell];
        }
    }
    return note;
}

/* The last move, up to and including `limit`, that put a stone on one of the points. */
static int latest_move_among(const Game *game, int limit, const Point *points, int count)
{
    int move = limit;
    while (move > 0 && !points_contain(points, count, game->moves[move - 1]))
        move--;
    return move;
}

/* The double threat that made the three which `move` grew into an open four, or 0. */
static int double_threat_behind(const Game *game, int move)
{
    Threat threats[MOVE_THREATS_MAX];
    int count = story_threats(game, move, threats);
    if (shape_of(threats, count) != SHAPE_OPEN_FOUR)
        return 0;
    /* A line's live four is listed first. */
    Threat four = threats[0];
    int earlier = latest_move_among(game, move - 1, four.cells, four.cell_count);
    count = story_threats(game, earlier, threats);
    if (shape_of(threats, count) != SHAPE_DOUBLE_THREAT)
        return 0;
    for (int i = 0; i < count; i++) {
        int shared = 0;
        for (int cell = 0; cell < threats[i].cell_count; cell++)
            shared += points_contain(four.cells, four.cell_count, threats[i].cells[cell]);
        if (threats[i].type == THREAT_LIVE_THREE && shared == 3)
            return earlier;
    }
    return 0;
}

Note story_deciding_move(const Game *game)
{
    Run runs[DIRECTION_COUNT];
    int run_count = game_winning_runs(game, runs);
    int earliest = 0;
    for (int i = 0; i < run_count && game->count > 0; i++) {
        /* A run is at most nine long, so every five in it holds the winning stone. */
        for (int start = 0; start + WIN_LENGTH <= runs[i].length; start++) {
            Point five[WIN_LENGTH];
            for (int step = 0; step < WIN_LENGTH; step++)
                five[step] = point_step(runs[i].first, runs[i].direction, start + step);
            int made_four = latest_move_among(game, game->count - 1, five, WIN_LENGTH);
            int behind = double_threat_behind(game, made_four);
            int deciding = behind ? behind : made_four;
            if (earliest == 0 || deciding < earliest)
                earliest = deciding;
        }
    }
    return story_note(game, earliest);
}
