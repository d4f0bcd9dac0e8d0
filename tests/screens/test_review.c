/* What Review shows of a record, in a window of any size. */
#include "tests/screens/fixture.h"

/* Bob takes black from Ann, offers two fifth moves, and later passes. */
static const char RIF_ROUND[] =
    "(;GM[4]SZ[15]RU[renju]FT[version=1 opening=rif clock=5+3]PB[Bob]PW[Ann]"
    ";B[hh];W[hg]FM[1000];B[jf]FM[2000];FE[swap]FM[20000];W[ig]FM[1500]"
    ";FE[offer:G9]FM[30000];FE[offer:G7]FM[45000];B[gi]FM[4000];W[gh]FM[12000];B[]FM[3000])";

static Stage *open_record(const char *record, int width, int height)
{
    App *app = fixture_started("human");
    open_moves(app, record);
    return stage_open(app, width, height, 1);
}

static bool is_whole(const Stage *stage, const char *id)
{
    const Node *node = stage_node(stage, id);
    return node->rect.y >= node->clip.y && rect_bottom(node->rect) <= rect_bottom(node->clip);
}

TEST(each_step_shows_its_time_and_both_clocks_across_a_swap)
{
    static const struct {
        const char *move, *black, *white;
    } steps[] = {{"", "5:00", "5:00"},
                 {"Black at H8", "5:00", "5:03"},
                 {"White at H9 · 1.0 s", "5:00", "5:05"},
                 {"Black at J10 · 2.0 s", "4:40", "5:06"},
                 {"White at I9 · 1.5 s", "3:25", "5:08"},
                 {"Black at G7 · 1:15", "3:25", "5:04"},
                 {"White at G8 · 12 s", "3:25", "4:55"},
                 {"Black passes · 3.0 s", "3:25", "4:55"}};
    Stage *stage = open_record(RIF_ROUND, 1280, 800);
    for (int i = 0; i < (int)G_N_ELEMENTS(steps); i++) {
        stage_act(stage, ACT(ACTION_SEEK, .value = i));
        assert_string_equal(stage_node(stage, "status")->value, steps[i].move);
        assert_string_equal(stage_node(stage, "player.black")->label, "Bob");
        assert_string_equal(stage_node(stage, "player.black")->value, steps[i].black);
        assert_string_equal(stage_node(stage, "player.white")->value, steps[i].white);
    }
}

TEST(a_record_without_times_shows_no_clocks)
{
    Stage *stage = open_record("(;GM[4]FT[version=1 clock=5+3]PB[Bob];B[hh];W[hg])", 1280, 800);
    assert_string_equal(stage_node(stage, "status")->value, "White at H9");
    assert_string_equal(stage_node(stage, "player.black")->value, "");
    assert_false(stage_has(open_record("h8 h9", 1280, 800), "player.black"));
}

TEST(an_unknown_rule_is_not_called_a_missing_one)
{
    static const char missing[] = "The record does not say which rule was played.";
    assert_true(stage_shows(open_record("(;GM[4];B[hh])", 1280, 800), missing));
    Stage *stage = open_record("(;GM[4]RU[omok];B[hh])", 1280, 800);
    assert_true(stage_has(stage, "pick-rule") && !stage_shows(stage, missing));
}

TEST(details_take_the_place_of_the_board_in_a_narrow_window)
{
    assert_false(stage_has(open_record(RIF_ROUND, 1280, 800), "details"));
    Stage *stage = open_record(RIF_ROUND, 360, 640);
    Rect place = stage_node(stage, "details")->rect;
    stage_press(stage, "details");
    assert_false(stage_has(stage, "review.board"));
    assert_true(is_whole(stage, "terms") && is_whole(stage, "move.7"));
    assert_memory_equal(&stage_node(stage, "details")->rect, &place, sizeof place);
    stage_press(stage, "move.2");
    assert_true(stage_has(stage, "review.board"));
    assert_string_equal(stage_node(stage, "status")->label, "Move 2 of 7");

    stage_press(stage, "details");
    stage_key(stage, KEY_ESCAPE);
    assert_true(stage_has(stage, "review.board"));
}

TEST(a_narrow_window_shows_the_analysis_and_then_the_better_move)
{
    Stage *stage = open_record(BLACK_WINS, 360, 640);
    stage_press(stage, "analyse");
    Review *review = &stage->app->review.analysis;
    review->size = 15;
    review->mistake_count = 1;
    review->mistakes[0] = (Mistake){6, 6, MISTAKE_LOSING, .better = {1, .moves = {{6, 7}}}};
    stage_wait(stage, 0);
    assert_true(is_whole(stage, "mistake.6"));
    stage_press(stage, "mistake.6");
    assert_true(stage_has(stage, "review.board"));
    assert_string_equal(stage_node(stage, "status")->label, "Better: G8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_shows_its_time_and_both_clocks_across_a_swap),
        cmocka_unit_test(a_record_without_times_shows_no_clocks),
        cmocka_unit_test(an_unknown_rule_is_not_called_a_missing_one),
        cmocka_unit_test(details_take_the_place_of_the_board_in_a_narrow_window),
        cmocka_unit_test(a_narrow_window_shows_the_analysis_and_then_the_better_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
