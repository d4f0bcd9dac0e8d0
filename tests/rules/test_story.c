#include "engine/rules/story.h"
#include "tests/check.h"
#include "tests/rules/games.h"

static void assert_last_note(const char *black, Shape shape, const char *cells)
{
    Game round = game_of_black(black);
    Note note = story_note(&round, round.count);
    assert_int_equal(note.shape, shape);
    assert_int_equal(note.color, STONE_BLACK);
    assert_points(note.cells, note.cell_count, 15, cells);
}

static void assert_decided(Game round, const char *at, Shape shape)
{
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Game turned = game_turned(&round, symmetry);
        Note note = story_deciding_move(&turned);
        assert_true(note.move > 0);
        assert_points(&round.moves[note.move - 1], 1, 15, at);
        assert_int_equal(note.shape, shape);
    }
}

TEST(a_note_names_the_strongest_new_shape_and_its_stones)
{
    assert_last_note("h8 i8", SHAPE_NONE, "");
    assert_last_note("h8 i8 k8", SHAPE_OPEN_THREE, "h8 i8 k8");
    assert_last_note("a8 b8 c8", SHAPE_NONE, "");
    assert_last_note("a8 b8 c8 d8", SHAPE_FOUR, "a8 b8 c8 d8");
    assert_last_note("h8 i8 k8 j8", SHAPE_OPEN_FOUR, "h8 i8 j8 k8");
    assert_last_note("h8 i8 j8 c3", SHAPE_NONE, "");
}

TEST(a_double_threat_is_two_directions_or_two_fours_on_a_line)
{
    assert_last_note("f8 g8 h7 h6 h8", SHAPE_DOUBLE_THREAT, "f8 g8 h8 h7 h6");
    assert_last_note("d8 f8 h8 j8 g8", SHAPE_DOUBLE_THREAT, "d8 f8 g8 h8 j8");
    assert_last_note("d8 f8 i8 g8", SHAPE_OPEN_THREE, "d8 f8 g8 i8");
    assert_last_note("c8 d8 f8 i8 g8", SHAPE_FOUR, "c8 d8 f8 g8 i8");
}

TEST(a_four_with_no_new_win_point_is_not_news)
{
    assert_last_note("a8 b8 c8 e8 f8", SHAPE_NONE, "");
    assert_last_note("d8 f8 g8 h8 i8", SHAPE_OPEN_FOUR, "f8 g8 h8 i8");
}

TEST(the_winning_move_has_no_note)
{
    assert_last_note("d8 e8 f8 g8 h7 h6 h8", SHAPE_NONE, "");
}

TEST(white_gets_notes_too)
{
    Game round = game_of(15, "a1 h8 a3 i8 a5 j8");
    assert_int_equal(story_note(&round, 6).shape, SHAPE_OPEN_THREE);
    assert_int_equal(story_note(&round, 6).color, STONE_WHITE);
    assert_int_equal(story_note(&round, 0).shape, SHAPE_NONE);
}

TEST(the_move_that_made_the_four_decides)
{
    assert_decided(game_of_black("h8 i8 j8 k8 l8"), "k8", SHAPE_OPEN_FOUR);
    assert_decided(game_of_black("a8 b8 c8 d8 h3 e8"), "d8", SHAPE_FOUR);
    assert_decided(game_of(15, "a1 h8 a3 i8 a5 j8 a7 k8 g8 l8"), "k8", SHAPE_OPEN_FOUR);
}

TEST(an_open_four_grown_from_a_double_threat_credits_the_double_threat)
{
    assert_decided(game_of_black("f8 g8 h7 h6 h8 i8 j8"), "h8", SHAPE_DOUBLE_THREAT);
    assert_decided(game_of_black("f8 g8 h7 h6 h8 h9 h5"), "h8", SHAPE_DOUBLE_THREAT);
}

TEST(a_double_threat_gets_no_credit_for_other_fours)
{
    assert_decided(game_of_black("f8 g8 h7 h6 h8 j8 i8"), "j8", SHAPE_FOUR);
    assert_decided(game_of_black("f8 g8 h7 h6 h8 b2 c2 d2 e2 f2"), "e2", SHAPE_OPEN_FOUR);
    assert_decided(game_of_black("f8 g8 h7 h6 h8 i9 i10 i8 j8"), "i8", SHAPE_DOUBLE_THREAT);
}

TEST(of_several_fours_the_earliest_decides)
{
    assert_decided(game_of_black("a8 b8 c8 d8 e1 e4 e5 e6 e7 e8"), "d8", SHAPE_FOUR);
    assert_decided(game_of_black("a8 b8 c8 e8 f8 d8"), "e8", SHAPE_FOUR);
}

TEST(only_a_won_round_has_a_deciding_move)
{
    Game playing = game_of_black("h8 i8 j8 k8");
    Game drawn = drawn_game(9);
    assert_int_equal(story_deciding_move(&playing).move, 0);
    assert_int_equal(story_deciding_move(&drawn).move, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_names_the_strongest_new_shape_and_its_stones),
        cmocka_unit_test(a_double_threat_is_two_directions_or_two_fours_on_a_line),
        cmocka_unit_test(a_four_with_no_new_win_point_is_not_news),
        cmocka_unit_test(the_winning_move_has_no_note),
        cmocka_unit_test(white_gets_notes_too),
        cmocka_unit_test(the_move_that_made_the_four_decides),
        cmocka_unit_test(an_open_four_grown_from_a_double_threat_credits_the_double_threat),
        cmocka_unit_test(a_double_threat_gets_no_credit_for_other_fours),
        cmocka_unit_test(of_several_fours_the_earliest_decides),
        cmocka_unit_test(only_a_won_round_has_a_deciding_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
