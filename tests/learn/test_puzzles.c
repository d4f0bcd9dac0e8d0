#include "engine/learn/hint.h"
#include "engine/learn/puzzle_choice.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "tests/check.h"

/* The benchmark puzzles_bench judges every move of every puzzle. These take a sample. */
enum { PLAYED_ONE_IN = 25, SEARCHED_ONE_IN = 160, DAY = 20000 };

static const Puzzle *bundled(guint index)
{
    return &g_array_index(puzzles_bundled(), Puzzle, index);
}

static Point at(const char *name)
{
    Point point;
    assert_true(point_parse(name, BOARD_DEFAULT_SIZE, &point));
    return point;
}

static Challenge posed(const char *moves, Rule rule)
{
    Game game;
    MoveListError error;
    game_start(&game, (Terms){rule, .size = BOARD_DEFAULT_SIZE}, SEAT_ONE);
    assert_true(game_play_list(&game, moves, &error));
    Challenge challenge = {game.board, game_to_move(&game), .effort = EFFORT_BUNDLED};
    challenge_pose(&challenge);
    return challenge;
}

static Ruling judged(const Challenge *challenge, Point move)
{
    Ruling ruling;
    challenge_judge(challenge, move, &ruling);
    return ruling;
}

static void play(Game *game, Point move)
{
    assert_int_equal(game_apply(game, (Event){EVENT_PLACE, .point = move}), MOVE_OK);
}

TEST(the_set_is_large_legal_and_free_of_turned_copies)
{
    int by_rule[RULE_COUNT] = {0};
    int defences = 0, shortest = G_MAXINT, longest = 0;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < puzzles_bundled()->len; i++) {
        const Puzzle *puzzle = bundled(i);
        Game game;
        puzzle_game(puzzle, &game);
        assert_int_equal(game.count, puzzle->move_count);
        assert_int_equal(game.result, RESULT_PLAYING);
        assert_string_equal(puzzle_id(&game.board).text, puzzle->id.text);
        for (int j = 0; j < puzzle->answer_count; j++)
            assert_int_equal(game_judge(&game, puzzle->answers[j]), MOVE_OK);
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            char *cells = g_strnfill(BOARD_MAX_POINTS, '.');
            for (int j = 0; j < game.count; j++) {
                Point point = point_turned(game.moves[j], puzzle->size, symmetry);
                cells[point.y * puzzle->size + point.x] = "xo"[j % 2];
            }
            const Puzzle *owner = g_hash_table_lookup(seen, cells);
            assert_true(!owner || owner == puzzle);
            g_hash_table_insert(seen, cells, (void *)puzzle);
        }
        by_rule[puzzle->rule]++;
        defences += puzzle->goal == GOAL_DEFEND;
        assert_true(puzzle->goal == GOAL_WIN || puzzle->answer_count == 1);
        if (puzzle->goal == GOAL_WIN)
            shortest = MIN(shortest, puzzle->length);
        longest = MAX(longest, puzzle->length);
    }
    assert_true(puzzles_bundled()->len >= 1000);
    assert_true(by_rule[RULE_STANDARD] >= 150 && by_rule[RULE_RENJU] >= 150);
    assert_true(defences >= 100 && shortest == 1 && longest >= 10);
}

TEST(hints_lead_to_five_in_the_stated_number_of_moves)
{
    for (guint i = 0; i < puzzles_bundled()->len; i += PLAYED_ONE_IN) {
        const Puzzle *puzzle = bundled(i);
        Game game;
        puzzle_game(puzzle, &game);
        Challenge challenge = puzzle_challenge(puzzle);
        for (int left = puzzle->length; left > 1; left--) {
            Point move = challenge.known.first;
            Ruling ruling = judged(&challenge, move);
            assert_int_equal(ruling.kind, RULING_WINS);
            assert_int_equal(game_play(&game, move), MOVE_OK);
            assert_int_equal(game_play(&game, ruling.line[0]), MOVE_OK);
            challenge_advance(&challenge, move, &ruling);
        }
        assert_int_equal(judged(&challenge, challenge.known.first).kind, RULING_SOLVED);
        play(&game, challenge.known.first);
        assert_int_equal(result_winner(game.result),
                         puzzle->goal == GOAL_WIN ? challenge.player : STONE_NONE);
    }
}

TEST(only_the_answers_are_right_and_refutations_win)
{
    for (guint i = 0; i < puzzles_bundled()->len; i += SEARCHED_ONE_IN) {
        const Puzzle *puzzle = bundled(i);
        Game start;
        puzzle_game(puzzle, &start);
        Challenge challenge = puzzle_challenge(puzzle);
        for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
            Point move = {cell % puzzle->size, cell / puzzle->size};
            Game game = start;
            if (game_play(&game, move) != MOVE_OK)
                continue;
            Ruling ruling = judged(&challenge, move);
            assert_int_equal(ruling.kind == RULING_SOLVED || ruling.kind == RULING_WINS,
                             points_contain(puzzle->answers, puzzle->answer_count, move));
            for (int j = 0; j < ruling.length; j++)
                play(&game, ruling.line[j]);
            if (ruling.kind == RULING_LOSES)
                assert_int_equal(result_winner(game.result), stone_other(challenge.player));
        }
    }
}

/* The judge tries only the blocks that matter. Here every point is tried, with the other solver. */
TEST(no_reply_escapes_or_outlasts_the_chosen_one)
{
    int tried = 0;
    for (guint i = 0; i < puzzles_bundled()->len && tried < 4; i++) {
        const Puzzle *puzzle = bundled(i);
        Challenge challenge = puzzle_challenge(puzzle);
        if (puzzle->length != 4 ||
            hint_force(&challenge.board, puzzle->answers[0], challenge.player) != FORCE_THREE)
            continue;
        tried++;
        Game start;
        puzzle_game(puzzle, &start);
        play(&start, puzzle->answers[0]);
        int longest = 0;
        for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
            Game game = start;
            if (game_play(&game, (Point){cell % puzzle->size, cell / puzzle->size}) != MOVE_OK)
                continue;
            Solution solution;
            assert_true(
                solve(&game.board, challenge.player, &(SolveLimits){.nodes = 1000000}, &solution));
            int moves = forcing_win(&game.board, challenge.player, 1000000).moves;
            longest = MAX(longest, moves);
        }
        assert_int_equal(longest, judged(&challenge, puzzle->answers[0]).next.moves);
    }
    assert_int_equal(tried, 4);
}

TEST(a_slower_or_quiet_win_is_right_too)
{
    Challenge four = posed("h8 a1 i8 a15 j8 o1 k8 o15", RULE_FREESTYLE);
    assert_int_equal(four.known.moves, 1);
    assert_int_equal(judged(&four, at("g8")).kind, RULING_SOLVED);
    assert_int_equal(judged(&four, at("l8")).kind, RULING_SOLVED);
    assert_int_equal(judged(&four, at("c3")).kind, RULING_WINS);

    /* Two separate places for a double three: White can spoil only one. */
    Challenge twice =
        posed("c4 h8 c5 a15 d3 o1 e3 h1 m12 h15 m11 a8 l13 o8 k13 j5", RULE_FREESTYLE);
    assert_int_equal(twice.known.moves, 3);
    twice.effort = EFFORT_UNTRIED;
    assert_int_equal(hint_force(&twice.board, at("o2"), STONE_BLACK), FORCE_NONE);
    assert_int_equal(judged(&twice, at("o2")).kind, RULING_WINS);
}

TEST(a_move_that_is_not_proved_to_lose_is_not_said_to)
{
    Challenge three = posed("h8 a1 i8 a15 j8 o1", RULE_FREESTYLE);
    Ruling ruling = judged(&three, at("o14"));
    assert_int_equal(ruling.kind, RULING_UNPROVED);
    assert_int_equal(ruling.length, 1);
    assert_true(point_equal(ruling.line[0], at("g8")) || point_equal(ruling.line[0], at("k8")));
}

TEST(a_four_only_puts_off_the_defence)
{
    Challenge challenge = posed("h8 a1 i8 a2 o15 a3 j8", RULE_FREESTYLE);
    assert_int_equal(challenge.goal, GOAL_DEFEND);
    assert_int_equal(judged(&challenge, at("g8")).kind, RULING_SOLVED);
    assert_int_equal(judged(&challenge, at("f8")).kind, RULING_LOSES);
    Ruling ruling = judged(&challenge, at("a4"));
    assert_int_equal(ruling.kind, RULING_DELAYS);
    assert_true(point_equal(ruling.line[0], at("a5")));
    challenge_advance(&challenge, at("a4"), &ruling);
    assert_int_equal(judged(&challenge, challenge.known.first).kind, RULING_SOLVED);
}

TEST(the_rule_decides_what_wins)
{
    const char *six = "f8 a1 g8 a15 h8 o1 j8 o15 k8 h1";
    Challenge free = posed(six, RULE_FREESTYLE), exact = posed(six, RULE_STANDARD);
    assert_int_equal(judged(&free, at("i8")).kind, RULING_SOLVED);
    exact.goal = GOAL_WIN;
    assert_int_equal(judged(&exact, at("i8")).kind, RULING_UNPROVED);

    /* White's four leaves Black a block that is a double three. */
    Challenge renju = posed("g8 g9 f8 f10 h7 e11 h6 a1 d12", RULE_RENJU);
    assert_int_equal(renju.goal, GOAL_WIN);
    assert_int_equal(renju.known.moves, 2);
    assert_true(point_equal(renju.known.first, at("i7")));
}

TEST(a_finished_or_quiet_position_is_no_puzzle)
{
    assert_int_equal(posed("h8 h9", RULE_FREESTYLE).known.moves, 0);
    assert_int_equal(posed("h8 a1 i8 a2 j8 a3 k8 a4 l8", RULE_FREESTYLE).known.moves, 0);
}

TEST(the_file_reads_back_and_names_its_faults)
{
    Problem problem;
    g_autofree char *text = puzzles_text(puzzles_bundled());
    g_autoptr(GArray) again = puzzles_parse(text, "set", &problem);
    g_autofree char *second = puzzles_text(again);
    assert_string_equal(text, second);
    g_autoptr(GArray) untidy = puzzles_parse(
        "\r\nVERSION 1\r\n\r\n 0123abcd Renju 15 WIN 1 500 a1 h8i9 \r\n", "set", &problem);
    assert_int_equal(untidy->len, 1);
    static const char *const FAULTS[][2] = {
        {"0123abcd renju 15 win 1 500 A1 H8", "set:1: the file must start"},
        {"version 2", "set:1: version 2 is from a later"},
        {"version 1\n0123abcd renju 15 win 1 500 A1", "set:2: a puzzle has 8 fields"},
        {"version 1\n0123abcd go 15 win 1 500 A1 H8", "set:2: the rule"},
        {"version 1\n0123abcd renju 99 win 1 500 A1 H8", "set:2: the size"},
        {"version 1\n0123abcd renju 15 draw 1 500 A1 H8", "set:2: the goal"},
        {"version 1\n0123abcd renju 15 win 1 500 A1 H8H8", "set:2: the list of moves"},
        {"version 1\n0123abcd renju 15 win 1 500 H8 H8", "set:2: the list of answers"},
        {"version 1\n0123abcd renju 15 win 1 500 A1A2A3A4A5 H8", "set:2: the list of answers"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        assert_null(puzzles_parse(FAULTS[i][0], "set", &problem));
        assert_true(g_str_has_prefix(problem.text, FAULTS[i][1]));
    }
}

TEST(a_damaged_file_is_refused_or_reads_back)
{
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        char text[] = "version 1\n0123abcd freestyle 15 defend 1 500 A1B2 H8I9J10K11\n";
        for (int i = 0; i < 2; i++)
            text[random_below(&random, sizeof text - 1)] = "AZ09 \n-#p"[random_below(&random, 9)];
        Problem problem;
        g_autoptr(GArray) puzzles = puzzles_parse(text, "set", &problem);
        if (!puzzles) {
            assert_true(g_str_has_prefix(problem.text, "set:"));
            continue;
        }
        g_autofree char *written = puzzles_text(puzzles);
        g_autoptr(GArray) again = puzzles_parse(written, "set", &problem);
        assert_non_null(again);
        assert_int_equal(again->len, puzzles->len);
    }
}

TEST(a_year_of_days_has_no_repeat)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int day = DAY; day < DAY + 366; day++)
        assert_true(g_hash_table_add(seen, (void *)puzzle_of_day(day)));
}

TEST(puzzles_are_new_near_the_rating_and_under_the_rule)
{
    Progress progress;
    progress_init(&progress);
    for (int i = 0; i < 30; i++) {
        progress.puzzles.now.rating = 600 + 40 * i;
        Rule rule = (Rule)(i % RULE_COUNT);
        const Puzzle *puzzle = puzzle_next(&progress, rule, DAY, NULL, (uint64_t)i);
        assert_int_equal(puzzle->rule, rule_has_shut_ends(rule) ? RULE_FREESTYLE : rule);
        assert_true(ABS(puzzle->rating - rating_value(&progress.puzzles)) <= 150);
        assert_null(progress_find(progress.solved, puzzle->id.text));
        progress_add_attempt(&progress, puzzle->id.text, 0, true, DAY);
        assert_ptr_not_equal(puzzle_next(&progress, rule, DAY, NULL, (uint64_t)i), puzzle);
    }
    progress_free(&progress);
}

TEST(a_failed_puzzle_comes_back_the_next_day)
{
    Progress progress;
    progress_init(&progress);
    const Puzzle *failed = puzzle_next(&progress, RULE_FREESTYLE, DAY, NULL, 1);
    progress_add_attempt(&progress, "gone", 0, false, DAY - 5);
    progress_add_attempt(&progress, failed->id.text, 0, false, DAY);
    assert_ptr_not_equal(puzzle_next(&progress, RULE_FREESTYLE, DAY, NULL, 1), failed);
    assert_ptr_equal(puzzle_next(&progress, RULE_FREESTYLE, DAY + 1, NULL, 2), failed);
    assert_ptr_not_equal(puzzle_next(&progress, RULE_FREESTYLE, DAY + 1, failed, 1), failed);
    progress_free(&progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_set_is_large_legal_and_free_of_turned_copies),
        cmocka_unit_test(hints_lead_to_five_in_the_stated_number_of_moves),
        cmocka_unit_test(only_the_answers_are_right_and_refutations_win),
        cmocka_unit_test(no_reply_escapes_or_outlasts_the_chosen_one),
        cmocka_unit_test(a_slower_or_quiet_win_is_right_too),
        cmocka_unit_test(a_move_that_is_not_proved_to_lose_is_not_said_to),
        cmocka_unit_test(a_four_only_puts_off_the_defence),
        cmocka_unit_test(the_rule_decides_what_wins),
        cmocka_unit_test(a_finished_or_quiet_position_is_no_puzzle),
        cmocka_unit_test(the_file_reads_back_and_names_its_faults),
        cmocka_unit_test(a_damaged_file_is_refused_or_reads_back),
        cmocka_unit_test(a_year_of_days_has_no_repeat),
        cmocka_unit_test(puzzles_are_new_near_the_rating_and_under_the_rule),
        cmocka_unit_test(a_failed_puzzle_comes_back_the_next_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
