#include "engine/rules/notation.h"
#include "engine/tactics/explain.h"
#include "tests/check.h"
#include "tests/tactics/scatter.h"

static const SolveLimits AMPLE = {.nodes = 20000};

static Defence defence_at(const DefenceMap *map, const char *name)
{
    Point point;
    assert_true(point_parse(name, 15, &point) > 0);
    return map->points[point.y * 15 + point.x];
}

TEST(only_the_ends_of_an_open_three_hold)
{
    DefenceMap map;
    Board board = board_with(15, "g8 h8 i8", "a1 b1 c1");
    assert_true(explain_defences(&board, STONE_WHITE, &AMPLE, &map));
    assert_true(map.threatened);
    assert_int_equal(defence_at(&map, "f8"), DEFENCE_HOLDS);
    assert_int_equal(defence_at(&map, "j8"), DEFENCE_HOLDS);
    assert_int_equal(defence_at(&map, "e8"), DEFENCE_LOSES);
    assert_int_equal(defence_at(&map, "h8"), DEFENCE_NONE);
    assert_int_equal(defence_at(&map, "d1"), DEFENCE_DELAYS);
    int holding = 0;
    for (int i = 0; i < 15 * 15; i++)
        holding += map.points[i] == DEFENCE_HOLDS;
    assert_int_equal(holding, 2);
}

TEST(a_quiet_position_needs_no_defence)
{
    DefenceMap map;
    Board board = board_with(15, "h8", "i9");
    assert_true(explain_defences(&board, STONE_BLACK, &AMPLE, &map));
    assert_false(map.threatened);
}

TEST(every_line_of_a_proof_wins_and_leaves_the_main_one_at_a_defence)
{
    static ProofLines proof;
    Random random = {1};
    int branches = 0;
    for (int i = 0; i < 100; i++) {
        Game start = scatter_stones_under((Rule)(i % RULE_COUNT), &random, 11, 30);
        explain_win(&start.board, game_to_move(&start), &(SolveLimits){.nodes = 3000}, &proof);
        for (const Solution *line = proof.lines; line < proof.lines + proof.count; line++) {
            Game game = start;
            int shared = 0;
            for (int ply = 0; ply < line->length; ply++) {
                assert_int_equal(game_play(&game, line->line[ply]), MOVE_OK);
                shared += shared == ply && point_equal(line->line[ply], proof.lines->line[ply]);
            }
            assert_int_equal(result_winner(game.result), game_to_move(&start));
            assert_true(line == proof.lines || shared % 2 == 1);
            branches += line != proof.lines;
        }
    }
    assert_true(branches >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_ends_of_an_open_three_hold),
        cmocka_unit_test(a_quiet_position_needs_no_defence),
        cmocka_unit_test(every_line_of_a_proof_wins_and_leaves_the_main_one_at_a_defence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
