#include "plugins/ai/master/network/evaluator.h"
#include "tests/check.h"
#include "tests/master/bundled.h"
#include "tests/tactics/scatter.h"

#include <string.h>

typedef struct {
    Evaluator evaluator;
    Position position;
} Subject;

static Subject played, loaded;

static int load(Subject *subject, const Board *board, Stone to_move, const Kernels *kernels)
{
    position_load(&subject->position, board, to_move);
    evaluator_reset(&subject->evaluator, bundled_network(board->rule), kernels, &subject->position);
    return evaluator_score(&subject->evaluator, &subject->position);
}

static void assert_same_opinions(const Game *round)
{
    Cell cells[BOARD_MAX_POINTS];
    int32_t logits[2][BOARD_MAX_POINTS];
    const Cell recent[2] = {cell_at(round->moves[round->count - 1]), NO_CELL};
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (position_is_free(&played.position, (Cell)cell))
            cells[count++] = (Cell)cell;
    assert_int_equal(evaluator_score(&played.evaluator, &played.position),
                     load(&loaded, &round->board, game_to_move(round), kernels_portable()));
    evaluator_logits(&played.evaluator, &played.position, recent, cells, count, logits[0]);
    evaluator_logits(&loaded.evaluator, &loaded.position, recent, cells, count, logits[1]);
    assert_memory_equal(logits[0], logits[1], (size_t)count * sizeof(int32_t));
}

static void assert_updates_equal_a_portable_fresh_start(const Kernels *kernels)
{
    if (!kernels)
        skip();
    Random random = {1};
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Game round = scatter_stones_under((Rule)(size % RULE_COUNT), &random, size, size);
        load(&played, &round.board, game_to_move(&round), kernels);
        for (int step = 0; step < 300; step++) {
            int index = random_below(&random, size * size);
            Point point = {index % size, index / size};
            if (played.position.placed < PLY_MAX && random_below(&random, 4) &&
                game_judge(&round, point) == MOVE_OK) {
                game_play(&round, point);
                position_play(&played.position, cell_at(point));
            } else if (played.position.placed > 0) {
                game_truncate(&round, round.count - 1);
                position_undo(&played.position);
                evaluator_rewind(&played.evaluator, &played.position);
            }
            if (random_below(&random, 3) == 0)
                assert_same_opinions(&round);
        }
    }
}

TEST(portable_updates_equal_a_portable_fresh_start)
{
    assert_updates_equal_a_portable_fresh_start(kernels_portable());
}

TEST(avx2_updates_equal_a_portable_fresh_start)
{
    assert_updates_equal_a_portable_fresh_start(kernels_avx2());
}

TEST(avx512_updates_equal_a_portable_fresh_start)
{
    assert_updates_equal_a_portable_fresh_start(kernels_avx512());
}

/* Where a side's stones are in five points, or 0 if the other side or the wall is there too. */
static unsigned stones_in_window(const Position *position, int side, int first, int step)
{
    unsigned stones = 0;
    for (int i = 0; i < WIN_LENGTH; i++) {
        int stone = position->stones[first + i * step];
        if (stone != STONE_NONE && stone != side + 1)
            return 0;
        stones |= (unsigned)(stone != STONE_NONE) << i;
    }
    return stones;
}

TEST(every_window_that_a_side_can_use_is_listed_once)
{
    Random random = {4};
    for (int round = 0; round < 100; round++) {
        int size = BOARD_MIN_SIZE + round % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
        Board board = scatter_stones(&random, size, 1 + round % 40).board;
        load(&loaded, &board, STONE_BLACK, kernels_fastest());
        const Activations *active = &loaded.evaluator.activations;
        for (int side = 0; side < 2; side++) {
            int expected = 0;
            for (int i = 0; i < size * size * DIRECTION_COUNT; i++) {
                Cell first = cell_at((Point){i % size, i / size % size});
                int step = cell_step(i / (size * size));
                int listed = 0;
                for (int w = active->starts[side]; w < active->starts[side + 1]; w++)
                    listed += window_cell(active->windows[w], 0) == first &&
                              (int)window_step(active->windows[w]) == step;
                assert_int_equal(listed,
                                 stones_in_window(&loaded.position, side, first, step) != 0);
                expected += listed;
            }
            assert_int_equal(active->starts[side + 1] - active->starts[side], expected);
        }
    }
}

TEST(turning_the_board_and_swapping_colours_changes_nothing)
{
    Random random = {2};
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Board board = scatter_stones(&random, size, 2 * size).board;
        Board turned;
        board_init(&turned, size);
        for (int i = 0; i < size * size; i++)
            if (board.cells[i] != STONE_NONE)
                board_set(&turned, (Point){size - 1 - i / size, i % size},
                          stone_other((Stone)board.cells[i]));
        assert_int_equal(load(&loaded, &board, STONE_BLACK, kernels_fastest()),
                         load(&played, &turned, STONE_WHITE, kernels_fastest()));
    }
}

TEST(far_away_points_do_not_count)
{
    Board small = board_with(19, "i9 j10 k9", "j9 i10");
    Board large = board_with(22, "i9 j10 k9", "j9 i10");
    assert_int_equal(load(&loaded, &small, STONE_WHITE, kernels_fastest()),
                     load(&played, &large, STONE_WHITE, kernels_fastest()));
}

TEST(the_bundled_weights_prefer_the_centre_to_the_corners)
{
    Board board = board_with(15, "h8 i9", "a1 o15");
    assert_true(load(&loaded, &board, STONE_BLACK, kernels_fastest()) > SCORE_ONE);
    assert_true(load(&loaded, &board, STONE_WHITE, kernels_fastest()) < 0);
}

TEST(in_renju_the_same_stones_are_worth_less_to_black)
{
    Random random = {3};
    int black_less_white = 0;
    for (int i = 0; i < 200; i++) {
        Board board = scatter_stones_under(RULE_RENJU, &random, 15, 20).board;
        black_less_white += load(&loaded, &board, STONE_BLACK, kernels_fastest());
        for (int index = 0; index < 15 * 15; index++)
            if (board.cells[index] != STONE_NONE)
                board.cells[index] = (uint8_t)stone_other((Stone)board.cells[index]);
        black_less_white -= load(&loaded, &board, STONE_WHITE, kernels_fastest());
    }
    assert_true(black_less_white / 200 < -SCORE_ONE / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portable_updates_equal_a_portable_fresh_start),
        cmocka_unit_test(avx2_updates_equal_a_portable_fresh_start),
        cmocka_unit_test(avx512_updates_equal_a_portable_fresh_start),
        cmocka_unit_test(every_window_that_a_side_can_use_is_listed_once),
        cmocka_unit_test(turning_the_board_and_swapping_colours_changes_nothing),
        cmocka_unit_test(far_away_points_do_not_count),
        cmocka_unit_test(the_bundled_weights_prefer_the_centre_to_the_corners),
        cmocka_unit_test(in_renju_the_same_stones_are_worth_less_to_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
