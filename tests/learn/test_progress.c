#include "engine/learn/progress_file.h"

#include "engine/rules/random.h"
#include "tests/scratch.h"

enum { TODAY = 20000 };

static const char *stored_path(void)
{
    return scratch_known(FOLDER_DATA, "progress.cfg");
}

static const char *stored_text(void)
{
    g_autoptr(GString) content = NULL;
    assert_int_equal(file_load(stored_path(), SIZE_MAX, &content, NULL), FILE_OK);
    return scratch_format("%s", content->str);
}

TEST(glicko_gives_its_authors_example)
{
    const GlickoResult results[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    Glicko player = glicko_update((Glicko){1500, 200, 0.06}, results, 3);
    assert_float_equal(player.rating, 1464.06, 0.02);
    assert_float_equal(player.deviation, 151.52, 0.01);
    assert_float_equal(player.volatility, 0.05999, 0.00001);
    assert_true(glicko_rest(player, 30).deviation > player.deviation);
    assert_float_equal(glicko_rest(player, 100000).deviation, GLICKO_DEVIATION_MAX, 0);
}

TEST(the_rating_finds_a_players_strength)
{
    Progress progress;
    progress_init(&progress);
    for (int i = 0; i < 200; i++) /* three wins in four are a lead of 191 */
        progress_add_round(&progress, (uint64_t)i, 6, 1500, i % 4 != 1, TODAY);
    assert_in_range(rating_value(&progress.playing), 1660, 1720);
    assert_int_equal(progress.steps[5].wins, 150);
    assert_int_equal(progress.steps[5].losses, 50);
    progress_free(&progress);
}

TEST(a_failed_puzzle_comes_back_and_is_rated_once)
{
    Progress progress;
    progress_init(&progress);
    progress_add_attempt(&progress, "a", 900, false, TODAY);
    int rating = rating_value(&progress.puzzles);
    assert_true(rating < PROGRESS_FIRST_RATING);
    assert_int_equal(progress_find(progress.failed, "a")->due, TODAY + 1);
    progress_add_attempt(&progress, "a", 900, false, TODAY + 1);
    assert_int_equal(progress_find(progress.failed, "a")->due, TODAY + 3);
    progress_add_attempt(&progress, "a", 900, true, TODAY + 3);
    progress_add_attempt(&progress, "unrated", 0, true, TODAY + 3);
    assert_null(progress_find(progress.failed, "a"));
    assert_non_null(progress_find(progress.solved, "a"));
    assert_int_equal(rating_value(&progress.puzzles), rating);
    progress_free(&progress);
}

TEST(missed_wins_and_reviews_count_once)
{
    Progress progress;
    progress_init(&progress);
    Board board;
    board_init(&board, 9);
    assert_true(progress_add_missed_win(&progress, &board, STONE_WHITE, TODAY));
    assert_false(progress_add_missed_win(&progress, &board, STONE_WHITE, TODAY));
    progress_retry_missed_win(&progress, &board, STONE_WHITE, false, TODAY);
    assert_int_equal(g_array_index(progress.missed_wins, MissedWin, 0).due, TODAY + 1);
    progress_retry_missed_win(&progress, &board, STONE_WHITE, true, TODAY);
    assert_int_equal(progress.missed_wins->len, 0);
    assert_true(progress_first_review(&progress, UINT64_MAX));
    assert_false(progress_first_review(&progress, UINT64_MAX));
    progress_free(&progress);
}

static void add_at_random(Progress *progress, Random *random, int times)
{
    for (int i = 0; i < times; i++) {
        g_autofree char *id = g_strdup_printf("\"五\\ %025d", i); /* the longest there is */
        int rating = 1 + random_below(random, PROGRESS_RATING_MAX);
        progress_add_round(progress, random_next(random),
                           1 + random_below(random, PROGRESS_STEPS_MAX), rating,
                           random_below(random, 3) / 2.0, TODAY + i);
        progress_add_attempt(progress, id, rating, i % 10, TODAY + i);
        progress_finish_lesson(progress, id);
        progress_add_mistake(progress, id);
        progress_first_review(progress, random_next(random));
        Board board;
        board_init(&board, BOARD_MAX_SIZE - random_below(random, 2));
        board.rule = (Rule)random_below(random, RULE_COUNT);
        for (int stone = 0; stone < 20; stone++)
            board.cells[random_below(random, 400)] = (uint8_t)(1 + stone % 2);
        progress_add_missed_win(progress, &board, (Stone)(1 + i % 2), TODAY);
        progress->daily_done = TODAY + i;
    }
}

static void save_random(int times)
{
    Progress progress, read;
    Problem problem;
    progress_init(&progress);
    add_at_random(&progress, &(Random){(uint64_t)times}, times);
    assert_true(progress_save(&progress, NULL));
    const char *text = stored_text();
    if (progress_load(&read, true, &problem) != PROGRESS_LOADED)
        fail_msg("%s", problem.text);
    assert_memory_equal(read.steps, progress.steps, sizeof read.steps);
    assert_int_equal(read.solved->len, progress.solved->len);
    assert_int_equal(read.missed_wins->len, MIN(times, PROGRESS_MISSED_WINS_MAX));
    assert_true(progress_save(&read, NULL));
    assert_string_equal(stored_text(), text);
    progress_free(&progress);
    progress_free(&read);
}

TEST(all_is_read_back_even_with_every_list_full)
{
    save_random(0);
    save_random(7);
    save_random(3400);
}

TEST(a_cut_or_changed_file_loads_or_is_kept_aside)
{
    save_random(2);
    const char *whole = stored_text();
    Random random = {1};
    int set_aside = 0;
    for (int i = 0; i < 150; i++) {
        g_autofree char *text = g_strdup(whole);
        text[random_below(&random, (int)strlen(whole))] = "\0\"9-x;({"[random_below(&random, 8)];
        scratch_put(stored_path(), text, strlen(text));
        Progress progress;
        Problem problem;
        if (progress_load(&progress, true, &problem) != PROGRESS_LOADED) {
            const char *name = scratch_format("progress.cfg.aside-%d", ++set_aside);
            assert_non_null(strstr(problem.text, name));
            assert_file_holds(scratch_known(FOLDER_DATA, name), text);
            assert_int_equal(progress.lessons->len, 0);
        }
        progress_free(&progress);
    }
    assert_true(set_aside > 30);
}

TEST(only_its_owner_moves_a_newer_file)
{
    scratch_put(stored_path(), "version = 2;", 12);
    Progress progress;
    Problem problem;
    assert_int_equal(progress_load(&progress, false, &problem), PROGRESS_UNREADABLE);
    assert_non_null(strstr(problem.text, "progress.cfg:1:"));
    assert_file_holds(stored_path(), "version = 2;");
    progress_free(&progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glicko_gives_its_authors_example),
        cmocka_unit_test(the_rating_finds_a_players_strength),
        cmocka_unit_test(a_failed_puzzle_comes_back_and_is_rated_once),
        cmocka_unit_test(missed_wins_and_reviews_count_once),
        SCRATCH_TEST(all_is_read_back_even_with_every_list_full),
        SCRATCH_TEST(a_cut_or_changed_file_loads_or_is_kept_aside),
        SCRATCH_TEST(only_its_owner_moves_a_newer_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
