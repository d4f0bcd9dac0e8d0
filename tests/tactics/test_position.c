#include "engine/tactics/defences.h"
#include "engine/tactics/fours.h"
#include "tests/check.h"
#include "tests/tactics/scatter.h"

static Position position, fresh;

static Game load_scattered(Random *random, int index)
{
    int size = BOARD_MIN_SIZE + index % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
    Game round = scatter_stones_under((Rule)(index % RULE_COUNT), random, size,
                                      size * size / (3 + index / RULE_COUNT % 5));
    position_load(&position, &round.board, game_to_move(&round));
    return round;
}

static int winning_points_near(const Board *board, Point point, Stone stone)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int steps = -REACH; steps <= REACH; steps++) {
            Point other = point_step(point, direction, steps);
            count += board_is_free(board, other) && board_wins_at(board, other, stone);
        }
    }
    return count;
}

/* Whether an opposing stone on `block` leaves no winning point on the lines through `point`. */
static bool stops(Board board, Point block, Point point, Stone stone)
{
    if (!board_is_free(&board, block))
        return false;
    board_set(&board, block, stone_other(stone));
    return winning_points_near(&board, point, stone) == 0;
}

static bool can_be_stopped(const Board *board, Point point, Stone stone)
{
    for (int i = 0; i < DIRECTION_COUNT * (2 * RIM_REACH + 1); i++) {
        if (stops(*board, point_step(point, i % DIRECTION_COUNT, i / DIRECTION_COUNT - RIM_REACH),
                  point, stone))
            return true;
    }
    return false;
}

TEST(patterns_decode_and_encode)
{
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        uint8_t points[2 * REACH + 1];
        pattern_decode(pattern, points);
        assert_int_equal(pattern_encode(points), pattern);
    }
}

TEST(fours_and_fouls_are_those_of_the_rules)
{
    Random random = {1};
    int fouls = 0;
    for (int i = 0; i < 140; i++) {
        Board board = load_scattered(&random, i).board;
        for (int index = 0; index < 2 * board.size * board.size; index++) {
            Point point = {index / 2 % board.size, index / 2 / board.size};
            Stone stone = (Stone)(index % 2 + 1);
            if (!board_is_free(&board, point))
                continue;
            position.side = index % 2;
            bool foul = renju_foul(&board, point, stone) != FOUL_NONE;
            assert_int_equal(position_is_foul(&position, cell_at(point)), foul);
            fouls += foul;
            if (position_has_fouls(&position, index % 2) &&
                position_looks_foul(&position, cell_at(point)))
                continue;
            Board after = board;
            board_set(&after, point, stone);
            bool four = winning_points_near(&after, point, stone) > 0;
            Makes makes = position_makes(&position, index % 2, cell_at(point));
            assert_int_equal(makes >= MAKES_FOUR, four);
            assert_int_equal(makes == MAKES_OPEN_FOUR,
                             four && !can_be_stopped(&after, point, stone));
        }
    }
    assert_true(fouls >= 10);
}

/* Tallies must follow from the patterns, and lists from the tallies. */
static void assert_consistent(const Game *round)
{
    int counts[2][MAKES_COUNT] = {{0}};
    position_load(&fresh, &round->board, game_to_move(round));
    assert_true(position.hash == fresh.hash);
    assert_memory_equal(position.patterns, fresh.patterns, sizeof fresh.patterns);
    assert_memory_equal(position.rims, fresh.rims, sizeof fresh.rims);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tally tally = 0;
        for (int d = 0; d < DIRECTION_COUNT && position_is_free(&position, (Cell)cell); d++)
            tally += position.pair_tallies[position.shapes->pairs[position.rims[cell][d]]
                                                                 [position.patterns[cell][d]]];
        assert_int_equal(position.tallies[cell], tally);
        for (int side = 0; side < 2; side++) {
            Makes makes = position_makes(&position, side, (Cell)cell);
            if (makes < MAKES_LISTED)
                continue;
            assert_int_equal(position.lists[side][makes][position.slots[cell][side]], cell);
            counts[side][makes]++;
        }
    }
    for (int i = 0; i < 2 * MAKES_COUNT; i++)
        assert_int_equal(position_count(&position, i % 2, (Makes)(i / 2)), counts[i % 2][i / 2]);
}

TEST(playing_and_undoing_keep_everything_in_step)
{
    Random random = {2};
    for (int i = 0; i < 70; i++) {
        Game round = load_scattered(&random, i);
        for (int step = 0; step < 120; step++) {
            int index = random_below(&random, position.size * position.size);
            Point point = {index % position.size, index / position.size};
            if (game_play(&round, point) == MOVE_OK) {
                position_play(&position, cell_at(point));
            } else if (position.placed > 0) {
                game_truncate(&round, round.count - 1);
                position_undo(&position);
            }
            assert_consistent(&round);
        }
    }
}

TEST(defences_are_exactly_the_blocks_and_fours)
{
    Random random = {3};
    int checked = 0;
    for (int i = 0; i < 1000; i++) {
        load_scattered(&random, i);
        int side = position.side;
        if (!position_count(&position, side ^ 1, MAKES_OPEN_FOUR))
            continue;
        Cell cells[BOARD_MAX_POINTS];
        CellSet listed = {0};
        for (int count = defences_to_three(&position, cells); count > 0; count--)
            cells_add(&listed, cells[count - 1]);
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            if (!position_is_free(&position, (Cell)cell))
                continue;
            bool foul = position_is_foul(&position, (Cell)cell);
            position_play(&position, (Cell)cell);
            bool defends = position_count(&position, side, MAKES_FIVE) ||
                           !position_count(&position, side ^ 1, MAKES_OPEN_FOUR);
            /* A white stone may also free a black point that was a foul. */
            if (position_has_fouls(&position, side ^ 1))
                assert_true(cells_have(&listed, (Cell)cell) || !defends);
            else
                assert_int_equal(cells_have(&listed, (Cell)cell), defends && !foul);
            position_undo(&position);
        }
        checked++;
    }
    assert_true(checked >= 250);
}

TEST(defences_to_a_four_are_exactly_those_of_the_rules)
{
    Random random = {5};
    int choices = 0;
    for (int i = 0; i < 700; i++) {
        Game round = load_scattered(&random, i);
        Cell cells[BOARD_MAX_POINTS];
        int count = position_collect(&position, position.side, MAKES_OPEN_FOUR, MAKES_FOUR, cells);
        if ((count = position_drop_fouls(&position, cells, count)) == 0)
            continue;
        Cell four = cells[random_below(&random, count)];
        Stone attacker = game_to_move(&round);
        game_play(&round, cell_point(four));
        position_play(&position, four);
        CellSet listed = {0};
        count = defences_to_four(&position, cells);
        choices += count > 1;
        while (count > 0)
            cells_add(&listed, cells[--count]);
        for (int index = 0; index < position.size * position.size; index++) {
            Point block = {index % position.size, index / position.size};
            assert_int_equal(cells_have(&listed, cell_at(block)),
                             game_judge(&round, block) == MOVE_OK &&
                                 stops(round.board, block, cell_point(four), attacker));
        }
    }
    assert_true(choices >= 20);
}

static void assert_fours_still_win(const Fours *fours)
{
    int side = position.side;
    for (int ply = 0; ply < fours->length; ply++) {
        assert_true(position_is_free(&position, fours->line[ply]));
        assert_true(ply % 2 || !position_is_foul(&position, fours->line[ply]));
        position_play(&position, fours->line[ply]);
        if (ply % 2 == 0) {
            assert_int_equal(position_count(&position, side ^ 1, MAKES_FIVE), 0);
            assert_true(position_count(&position, side, MAKES_FIVE) > (ply == fours->length - 1));
        }
    }
    for (int ply = 0; ply < fours->length; ply++)
        position_undo(&position);
}

TEST(only_spoilers_can_stop_a_win_by_fours)
{
    Random random = {4};
    int long_wins = 0;
    for (int i = 0; i < 5000; i++) {
        Fours fours = {.budget = 100};
        CellSet spoilers;
        load_scattered(&random, i);
        if (!fours_find(&position, &fours))
            continue;
        if (!fours_spoilers(&position, &fours, &spoilers))
            continue;
        position_pass(&position);
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            if (!position_is_free(&position, (Cell)cell) || cells_have(&spoilers, (Cell)cell))
                continue;
            position_play(&position, (Cell)cell);
            assert_fours_still_win(&fours);
            position_undo(&position);
        }
        long_wins += fours.length >= 3;
    }
    assert_true(long_wins >= 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_decode_and_encode),
        cmocka_unit_test(fours_and_fouls_are_those_of_the_rules),
        cmocka_unit_test(playing_and_undoing_keep_everything_in_step),
        cmocka_unit_test(defences_are_exactly_the_blocks_and_fours),
        cmocka_unit_test(defences_to_a_four_are_exactly_those_of_the_rules),
        cmocka_unit_test(only_spoilers_can_stop_a_win_by_fours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
