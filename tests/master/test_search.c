#include "engine/rules/notation.h"
#include "plugins/ai/master/search/engine.h"
#include "plugins/ai/master/search/score.h"
#include "tests/check.h"
#include "tests/master/bundled.h"
#include "tests/tactics/exhaustive.h"
#include "tests/tactics/scatter.h"

#include <glib.h>

static Engine *engine;

static int set_up(void **state)
{
    (void)state;
    engine = engine_create(64 << 20);
    return !engine;
}

static int tear_down(void **state)
{
    (void)state;
    engine_destroy(engine);
    return 0;
}

static Task black_to_move(const char *black, const char *white)
{
    return (Task){.board = board_with(15, black, white), .to_move = STONE_BLACK, .nodes = 20000};
}

static Task task_for(const Game *round, uint64_t nodes)
{
    return (Task){.board = round->board, .to_move = game_to_move(round), .nodes = nodes};
}

/* Also checks that the line can be played. */
static SearchResult think(Task task)
{
    SearchResult verdict;
    task.network = bundled_network(task.board.rule);
    engine_think(engine, &task, &verdict);
    assert_true(verdict.length >= 1);
    for (int i = 0; i < verdict.length; i++) {
        assert_true(board_is_free(&task.board, verdict.line[i]));
        board_set(&task.board, verdict.line[i], STONE_BLACK);
    }
    return verdict;
}

static void assert_at_once(const char *black, const char *white, const char *move)
{
    SearchResult verdict = think(black_to_move(black, white));
    assert_string_equal(point_name(verdict.line[0], 15).text, move);
    assert_int_equal(verdict.nodes, 0);
}

TEST(forced_moves_need_no_search)
{
    assert_at_once("a1 b1 c1 d1", "a3 b3 c3 d3", "E1");
    assert_at_once("g8 h8 i8", "a3 b3 c3 d3", "E3");
    assert_at_once("", "", "H8");
}

TEST(analysis_scores_even_a_forced_move)
{
    Task task = black_to_move("a1", "g8 h8 i8 j8");
    task.thorough = true;
    assert_int_equal(think(task).score, -score_win_in(2));
    task.board = board_with(15, "a1", "g8 h8 i8 g3 h3 i3");
    assert_int_equal(think(task).score, -score_win_in(4));
}

TEST(takes_the_quickest_win)
{
    Random random = {1};
    int checked = 0;
    for (int i = 0; i < 300; i++) {
        Game round = scatter_stones(&random, EXHAUSTIVE_SIZE, 14 + i % 20);
        Stone side = game_to_move(&round);
        int stones = 3;
        while (stones <= 7 && !exhaustive_win(&round.board, side, NULL, stones))
            stones += 2;
        if (stones > 7)
            continue;
        Task task = task_for(&round, 100000);
        task.thorough = true;
        assert_int_equal(think(task).score, score_win_in(stones));
        checked += stones > 3;
    }
    assert_true(checked >= 30);
}

TEST(plays_whole_games_on_every_size_and_rule)
{
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Game round;
        Stone claimed = STONE_NONE;
        game_start(&round, (Terms){.rule = (Rule)(size % RULE_COUNT), .size = size}, SEAT_ONE);
        while (round.result == RESULT_PLAYING) {
            Task task = task_for(&round, 1500);
            task.threads = 1 + size % 3;
            SearchResult verdict = think(task);
            if (claimed == STONE_NONE && score_is_win(verdict.score))
                claimed = task.to_move;
            assert_int_equal(game_play(&round, verdict.line[0]), MOVE_OK);
        }
        assert_int_equal(result_winner(round.result), claimed);
    }
}

TEST(a_win_once_found_is_finished_with_no_time_to_think)
{
    Random random = {2};
    int long_wins = 0;
    for (int i = 0; i < 200; i++) {
        Game round = scatter_stones(&random, 15, 12 + i % 20);
        Stone side = game_to_move(&round);
        engine_forget(engine);
        SearchResult verdict = think(task_for(&round, 5000));
        if (!score_is_win(verdict.score))
            continue;
        int last_stone = round.count + SCORE_FIVE - verdict.score;
        long_wins += verdict.score <= score_win_in(9);
        while (game_play(&round, verdict.line[0]) == MOVE_OK && round.result == RESULT_PLAYING)
            verdict = think(task_for(&round, 1));
        assert_int_equal(result_winner(round.result), side);
        assert_in_range(round.count, 0, last_stone);
    }
    assert_true(long_wins >= 20);
}

TEST(fills_the_last_point)
{
    Task task = {.board.size = 9, .to_move = STONE_WHITE, .thorough = true};
    for (int i = 1; i < 81; i++)
        task.board.cells[i] = (uint8_t)(1 + (i % 9 / 2 + i / 9) % 2);
    assert_int_equal(think(task).score, 0);
}

TEST(the_same_task_gives_the_same_search)
{
    SearchResult verdicts[2];
    for (int i = 0; i < 2; i++) {
        engine_forget(engine);
        verdicts[i] = think(black_to_move("h8 j9", "h9 i7"));
    }
    assert_int_equal(verdicts[0].nodes, verdicts[1].nodes);
    assert_int_equal(verdicts[0].score, verdicts[1].score);
    assert_memory_equal(verdicts[0].line, verdicts[1].line, verdicts[0].length * sizeof(Point));
}

static bool stop_when_asked_thrice(void *context)
{
    return ++*(int *)context >= 3;
}

TEST(stops_within_a_few_hundred_nodes)
{
    int asked = 0;
    Task task = black_to_move("h8 j9", "h9 i7");
    task.nodes = 0;
    task.should_stop = stop_when_asked_thrice;
    task.context = &asked;
    assert_true(think(task).nodes < 1200);
    task = black_to_move("h8 j9", "h9 i7");
    task.deadline_us = 1;
    assert_true(think(task).nodes < 400);
}

static bool dawdle(void *context)
{
    (void)context;
    g_usleep(50 * G_TIME_SPAN_MILLISECOND);
    return false;
}

TEST(other_threads_keep_to_the_limit_while_the_first_is_held_up)
{
    Task task = black_to_move("h8 j9", "h9 i7");
    task.nodes = 1500;
    task.threads = 3;
    task.should_stop = dawdle;
    assert_in_range(think(task).nodes, 1500, 3000);
}

static void expect_next_depth(void *context, const SearchResult *verdict, int count)
{
    assert_int_equal(count, 1);
    assert_int_equal(verdict->depth, ++*(int *)context);
}

TEST(reports_each_depth)
{
    int depth = 0;
    Task task = black_to_move("h8 j9", "h9 i7");
    task.nodes = 0;
    task.depth = 5;
    task.report = expect_next_depth;
    task.context = &depth;
    think(task);
    assert_int_equal(depth, 5);
}

TEST(on_a_clock_a_search_ends_between_depths_once_its_time_is_used)
{
    int depth = 0;
    Task task = black_to_move("h8 j9", "h9 i7");
    task.nodes = 0;
    task.depth = 12;
    task.usual_us = 1;
    task.report = expect_next_depth;
    task.context = &depth;
    assert_in_range(think(task).depth, 1, 11);
    depth = 0;
    task.usual_us = G_TIME_SPAN_HOUR;
    assert_int_equal(think(task).depth, 12);
}

TEST(no_whim_ignores_an_open_three)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Task task = black_to_move("h10 c3", "g8 h8 j8");
        task.depth = 1;
        task.noise = 2000;
        task.seed = seed;
        assert_int_equal(think(task).line[0].y, 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forced_moves_need_no_search),
        cmocka_unit_test(analysis_scores_even_a_forced_move),
        cmocka_unit_test(takes_the_quickest_win),
        cmocka_unit_test(plays_whole_games_on_every_size_and_rule),
        cmocka_unit_test(a_win_once_found_is_finished_with_no_time_to_think),
        cmocka_unit_test(fills_the_last_point),
        cmocka_unit_test(the_same_task_gives_the_same_search),
        cmocka_unit_test(stops_within_a_few_hundred_nodes),
        cmocka_unit_test(other_threads_keep_to_the_limit_while_the_first_is_held_up),
        cmocka_unit_test(reports_each_depth),
        cmocka_unit_test(on_a_clock_a_search_ends_between_depths_once_its_time_is_used),
        cmocka_unit_test(no_whim_ignores_an_open_three),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
