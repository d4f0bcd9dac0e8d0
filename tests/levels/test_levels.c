#include "tests/check.h"
#include "tests/levels/levels.h"
#include "tests/rules/games.h"

#include <string.h>

static Point point_at(const Game *round, int index)
{
    return (Point){index % round->board.size, index / round->board.size};
}

static bool has_win_point(const Game *round, Stone color)
{
    for (int i = 0; i < round->board.size * round->board.size; i++) {
        Point point = point_at(round, i);
        if (board_is_free(&round->board, point) && board_wins_at(&round->board, point, color))
            return true;
    }
    return false;
}

/* In Renju the only block may be a foul. */
static bool can_block(const Game *round)
{
    for (int i = 0; i < round->board.size * round->board.size; i++) {
        Point point = point_at(round, i);
        if (game_judge(round, point) == MOVE_OK &&
            board_wins_at(&round->board, point, stone_other(game_to_move(round))))
            return true;
    }
    return false;
}

TEST(the_levels_list_in_order_with_short_descriptions)
{
    for (Level level = ROOKIE; level < LEVEL_COUNT; level++) {
        assert_int_equal(level_ai(level)->rank, 100 * (level + 1));
        assert_in_range(strlen(level_ai(level)->description), 10, 59);
        assert_int_equal(level_ai(level)->sizes, FIVELINE_ALL_SIZES);
    }
}

TEST(every_level_takes_a_five_and_otherwise_blocks_a_four)
{
    int blocks = 0;
    for (uint64_t seed = 0; seed < 840; seed++) {
        Game round = random_game_under((Rule)(seed % RULE_COUNT), seed);
        for (int back = 0; back < 4; back++) {
            game_truncate(&round, round.count - 1);
            Stone me = game_to_move(&round);
            Stone needed = has_win_point(&round, me) ? me : stone_other(me);
            if (!has_win_point(&round, needed))
                continue;
            if (needed != me && !can_block(&round))
                continue;
            blocks += needed != me;
            for (Level level = ROOKIE; level < LEVEL_COUNT; level++)
                assert_true(board_wins_at(&round.board, level_answer(level, &round, seed), needed));
        }
    }
    assert_true(blocks > 100);
}

/* The first point of a random game at which the side to move faces one open three and no more. */
static bool find_lone_three(Rule rule, uint64_t seed, Game *round)
{
    Game game = random_game_under(rule, seed);
    int move = 1;
    while (move < game.count && story_note(&game, move).shape == SHAPE_NONE)
        move++;
    *round = game;
    game_truncate(round, move);
    return story_note(&game, move).shape == SHAPE_OPEN_THREE &&
           count_threes(round, game_color_of_move(round, move - 1)) == 1;
}

typedef struct {
    int blocks, fours, slips;
} Answers;

static void count_answer(Level level, const Game *round, uint64_t seed, Answers *answers)
{
    Stone me = game_to_move(round);
    Game after = round_after(round, level_answer(level, round, seed));
    if (count_threes(&after, stone_other(me)) == 0)
        answers->blocks++;
    else if (count_fours(&after, me) > 0)
        answers->fours++;
    else
        answers->slips++;
}

static void assert_rates(const Answers answers[LEVEL_COUNT], int total)
{
    assert_in_range(answers[ROOKIE].blocks, 1, total / 5 - 1);
    assert_in_range(answers[STEADY].slips, total * 20 / 100, total * 30 / 100);
    assert_int_equal(answers[SHARP].slips, 0);
}

static void assert_rates_over_many_threes(Rule rule)
{
    Answers answers[LEVEL_COUNT] = {{0}};
    int total = 0;
    for (uint64_t seed = 0; total < 1000; seed++) {
        Game round;
        if (!find_lone_three(rule, seed, &round))
            continue;
        total++;
        for (Level level = ROOKIE; level < LEVEL_COUNT; level++)
            count_answer(level, &round, 1, &answers[level]);
    }
    assert_rates(answers, total);
}

TEST(the_rates_hold_over_many_threes_with_one_seed)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        assert_rates_over_many_threes(rule);
}

TEST(the_rates_hold_over_many_seeds_with_one_three)
{
    enum { SEEDS = 600 };
    static const char *const positions[] = {"h8 g7 i8 i10 j8", "h8 f8 i8 i10 j8",
                                            "h8 h9 i9 g9 k11"};
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        Game round = game_of(15, positions[i]);
        Answers answers[LEVEL_COUNT] = {{0}};
        for (int turn = 0; turn < SEEDS * LEVEL_COUNT; turn++)
            count_answer(turn / SEEDS, &round, turn % SEEDS, &answers[turn / SEEDS]);
        assert_rates(answers, SEEDS);
    }
}

static void assert_sharp_plays(const char *moves, const char *point, bool wanted)
{
    Game round = game_of(15, moves);
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Game turned = game_turned(&round, symmetry);
        Point move = level_answer(SHARP, &turned, symmetry);
        assert_int_equal(point_equal(move, point_turned(point_of(15, point), 15, symmetry)),
                         wanted);
    }
}

TEST(sharp_plays_a_winning_double_threat)
{
    assert_sharp_plays("e8 a1 f8 a15 h6 o1 h5 o15", "h8", true);
    /* A four and a three come first even against an open three. */
    assert_sharp_plays("e8 d8 f8 b13 g8 c13 h6 a1 h5 d13", "h8", true);
}

TEST(sharp_leaves_a_double_threat_that_loses)
{
    /* Two threes are too slow against an open three. */
    assert_sharp_plays("e8 b13 f8 c13 h6 a1 h5 d13", "h8", false);
    /* The block of the four, at I8, would make an open four. */
    assert_sharp_plays("e8 d8 f8 i9 g8 i10 h6 a1 h5 i11", "h8", false);
}

static bool can_make_double(const Game *round)
{
    Game trial = *round;
    for (int i = 0; i < round->board.size * round->board.size; i++) {
        if (game_play(&trial, point_at(round, i)) != MOVE_OK)
            continue;
        if (story_note(&trial, trial.count).shape >= SHAPE_OPEN_FOUR)
            return true;
        game_truncate(&trial, round->count);
    }
    return false;
}

static bool one_move_prevents_doubles(const Game *round)
{
    for (int i = 0; i < round->board.size * round->board.size; i++) {
        if (!board_is_free(&round->board, point_at(round, i)))
            continue;
        Game after = round_after(round, point_at(round, i));
        if (!can_make_double(&after))
            return true;
    }
    return false;
}

TEST(sharp_prevents_a_double_threat_when_one_move_can)
{
    int tried = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Game round = level_game(STEADY, STEADY, terms_plain(11), seed);
        while (round.count > 4) {
            game_truncate(&round, round.count - 1);
            Stone me = game_to_move(&round);
            if (has_win_point(&round, me) || has_win_point(&round, stone_other(me)) ||
                can_make_double(&round))
                continue;
            Game after = round_after(&round, level_answer(SHARP, &round, seed));
            if (can_make_double(&after))
                assert_false(one_move_prevents_doubles(&round));
            Game careless = round_after(&round, level_answer(ROOKIE, &round, seed));
            tried += can_make_double(&careless);
        }
    }
    assert_true(tried > 200);
}

TEST(a_seed_repeats_a_game_and_other_seeds_vary_it)
{
    for (Level level = ROOKIE; level < LEVEL_COUNT; level++) {
        static Game games[10];
        for (int seed = 0; seed < 10; seed++) {
            games[seed] = level_game(level, level, terms_plain(15), seed);
            for (int earlier = 0; earlier < seed; earlier++)
                assert_memory_not_equal(games[seed].moves, games[earlier].moves,
                                        sizeof games->moves);
        }
        Game again = level_game(level, level, terms_plain(15), 3);
        assert_memory_equal(again.moves, games[3].moves, sizeof again.moves);
    }
}

TEST(every_level_plays_on_every_size_and_fills_the_last_points)
{
    for (Level level = ROOKIE; level < LEVEL_COUNT; level++) {
        for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++)
            assert_true(level_game(level, STEADY,
                                   (Terms){.rule = (Rule)(size % RULE_COUNT), .size = size}, size)
                            .count >= 2 * WIN_LENGTH - 1);
        Game round = drawn_game(9);
        for (int left = 1; left < 12; left++) {
            game_truncate(&round, round.count - 1);
            level_answer(level, &round, left);
        }
    }
}

TEST(every_level_shuts_a_four_that_one_stone_can_stop)
{
    Game round = game_under((Terms){.rule = RULE_CARO, .size = 15}, "e8 j8 f8 a1 g8 a3 h8");
    for (int seed = 0; seed < 30; seed++)
        assert_true(
            point_equal(level_answer(seed % LEVEL_COUNT, &round, seed), point_of(15, "d8")));
}

/* level_answer fails on a foul. */
TEST(no_level_fouls)
{
    for (int seed = 0; seed < 90; seed++) {
        Game round = level_game(seed % LEVEL_COUNT, seed / LEVEL_COUNT % LEVEL_COUNT,
                                (Terms){.rule = RULE_RENJU, .size = 15}, seed);
        assert_int_not_equal(round.ending, ENDING_FOUL);
    }
}

TEST(each_level_takes_three_quarters_from_the_one_below)
{
    enum { GAMES = 200 };
    const Terms terms = terms_plain(15);
    for (Level level = STEADY; level < LEVEL_COUNT; level++) {
        int halves = 0;
        for (int game = 0; game < GAMES; game++) {
            Result result = level_game(level - game % 2, level - 1 + game % 2, terms, game).result;
            halves += result == RESULT_DRAW ? 1 : 2 * ((result == RESULT_BLACK) == (game % 2 == 0));
        }
        assert_in_range(halves, 2 * GAMES * 3 / 4, 2 * GAMES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_list_in_order_with_short_descriptions),
        cmocka_unit_test(every_level_takes_a_five_and_otherwise_blocks_a_four),
        cmocka_unit_test(the_rates_hold_over_many_threes_with_one_seed),
        cmocka_unit_test(the_rates_hold_over_many_seeds_with_one_three),
        cmocka_unit_test(sharp_plays_a_winning_double_threat),
        cmocka_unit_test(sharp_leaves_a_double_threat_that_loses),
        cmocka_unit_test(sharp_prevents_a_double_threat_when_one_move_can),
        cmocka_unit_test(a_seed_repeats_a_game_and_other_seeds_vary_it),
        cmocka_unit_test(every_level_plays_on_every_size_and_fills_the_last_points),
        cmocka_unit_test(every_level_shuts_a_four_that_one_stone_can_stop),
        cmocka_unit_test(no_level_fouls),
        cmocka_unit_test(each_level_takes_three_quarters_from_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
