#include "engine/rules/notation.h"
#include "engine/rules/story.h"
#include "tests/check.h"
#include "tests/rules/games.h"

#include <stdio.h>
#include <string.h>

static void assert_black_won(const Game *round, const char *stones)
{
    Point winning[WINNING_STONES_MAX];
    assert_int_equal(round->result, RESULT_BLACK);
    assert_points(winning, game_winning_stones(round, winning), round->board.size, stones);
}

TEST(six_made_by_joining_a_three_and_a_two_wins_whole)
{
    Game round = game_of_black("d8 e8 f8 h8 i8 g8");
    assert_black_won(&round, "d8 e8 f8 g8 h8 i8");
}

TEST(a_diagonal_five_from_the_edge_wins)
{
    Game round = game_of_black("a5 b4 c3 d2 e1");
    assert_black_won(&round, "a5 b4 c3 d2 e1");
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Game corner = game_of(size, "b2 i1 c3 i3 d4 i5 e5 i7 a1");
        Game shortest = game_of(size, "a5 i1 b4 i3 c3 i5 d2 i7 e1");
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            assert_int_equal(game_turned(&corner, symmetry).result, RESULT_BLACK);
            assert_int_equal(game_turned(&shortest, symmetry).result, RESULT_BLACK);
        }
    }
}

TEST(a_line_does_not_wrap_round_the_edge)
{
    assert_int_equal(game_of_black("m8 n8 o8 a7 b7").result, RESULT_PLAYING);
    assert_int_equal(game_of_black("m8 n7 o6 a4 b3").result, RESULT_PLAYING);
}

TEST(one_stone_can_light_two_runs)
{
    Game round = game_of_black("d8 e8 f8 g8 h4 h5 h6 h7 h8");
    assert_black_won(&round, "d8 e8 f8 g8 h4 h5 h6 h7 h8");
}

TEST(an_illegal_move_changes_nothing)
{
    Game round = game_of_black("h8 i8 j8 k8");
    assert_int_equal(game_play(&round, point_of(15, "h8")), MOVE_OCCUPIED);
    assert_int_equal(game_play(&round, (Point){15, 0}), MOVE_OFF_BOARD);
    assert_int_equal(game_play(&round, (Point){0, -1}), MOVE_OFF_BOARD);
    assert_int_equal(round.count, 7);
    assert_int_equal(board_at(&round.board, point_of(15, "h8")), STONE_BLACK);
}

TEST(no_move_follows_the_win)
{
    Game round = game_of_black("h8 i8 j8 k8 l8");
    assert_int_equal(game_play(&round, point_of(15, "a1")), MOVE_AFTER_END);
    assert_int_equal(round.count, 9);
    assert_int_equal(board_at(&round.board, point_of(15, "a1")), STONE_NONE);
    assert_black_won(&round, "h8 i8 j8 k8 l8");
}

TEST(a_line_through_a_stone_taken_back_does_not_win)
{
    Game round = game_of_black("h8 i8 k8 j8");
    game_truncate(&round, round.count - 1);
    assert_int_equal(game_play(&round, point_of(15, "l8")), MOVE_OK);
    assert_int_equal(round.result, RESULT_PLAYING);
    assert_int_equal(story_note(&round, round.count).shape, SHAPE_FOUR);
}

TEST(taking_back_leaves_the_round_as_it_was)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Game game = random_game(seed);
        Game replayed;
        game_init(&replayed, game.board.size);
        for (int i = 0; i < (int)seed % game.count; i++)
            game_play(&replayed, game.moves[i]);
        game_truncate(&game, replayed.count);
        assert_int_equal(game.result, RESULT_PLAYING);
        assert_int_equal(game.count, replayed.count);
        assert_memory_equal(game.board.cells, replayed.board.cells, sizeof game.board.cells);
    }
}

TEST(a_full_board_is_a_draw)
{
    assert_int_equal(drawn_game(9).result, RESULT_DRAW);
    assert_int_equal(drawn_game(20).result, RESULT_DRAW);
}

static void swap_moves(Game *round, const char *first, const char *second)
{
    Point a = point_of(round->board.size, first);
    Point b = point_of(round->board.size, second);
    for (Point *move = round->moves; move < round->moves + round->count; move++)
        *move = point_equal(*move, a) ? b : point_equal(*move, b) ? a : *move;
}

TEST(five_made_by_the_last_stone_is_a_win)
{
    /* The top row goes from XXOOXXOOX to OXXXXXOOO, and C9 is played last. */
    Game plan = drawn_game(9);
    swap_moves(&plan, "a9", "c9");
    swap_moves(&plan, "d9", "i9");
    swap_moves(&plan, "c9", "i1");
    Game round;
    game_init(&round, 9);
    for (int i = 0; i < plan.count; i++)
        assert_int_equal(game_play(&round, plan.moves[i]), MOVE_OK);
    assert_int_equal(round.count, 81);
    assert_black_won(&round, "b9 c9 d9 e9 f9");
}

TEST(names_count_rows_from_the_bottom_and_include_i)
{
    assert_string_equal(point_name((Point){7, 7}, 15).text, "H8");
    assert_string_equal(point_name((Point){4, 4}, 9).text, "E5");
    assert_string_equal(point_name((Point){8, 0}, 15).text, "I15");
    assert_string_equal(point_name((Point){21, 21}, 22).text, "V1");
}

TEST(a_move_list_reads_back_in_any_case_and_spacing)
{
    static const char *const separators[] = {"", " ", ",", ", ", "\r\n", "\t"};
    for (uint64_t seed = 0; seed < 100; seed++) {
        Game game = random_game(seed);
        Random random = {seed};
        char text[BOARD_MAX_POINTS * 6] = "";
        for (int i = 0, length = 0; i < game.count; i++) {
            PointName name = point_name(game.moves[i], game.board.size);
            name.text[0] = (char)(name.text[0] + random_below(&random, 2) * ('a' - 'A'));
            length +=
                sprintf(text + length, "%s%s", name.text, separators[random_below(&random, 6)]);
        }
        Game read = game_of(game.board.size, text);
        assert_int_equal(read.count, game.count);
        assert_memory_equal(read.moves, game.moves, sizeof(Point) * game.count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_made_by_joining_a_three_and_a_two_wins_whole),
        cmocka_unit_test(a_diagonal_five_from_the_edge_wins),
        cmocka_unit_test(a_line_does_not_wrap_round_the_edge),
        cmocka_unit_test(one_stone_can_light_two_runs),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(no_move_follows_the_win),
        cmocka_unit_test(a_line_through_a_stone_taken_back_does_not_win),
        cmocka_unit_test(taking_back_leaves_the_round_as_it_was),
        cmocka_unit_test(a_full_board_is_a_draw),
        cmocka_unit_test(five_made_by_the_last_stone_is_a_win),
        cmocka_unit_test(names_count_rows_from_the_bottom_and_include_i),
        cmocka_unit_test(a_move_list_reads_back_in_any_case_and_spacing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
