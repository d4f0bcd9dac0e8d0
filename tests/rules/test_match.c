#include "engine/rules/match.h"
#include "tests/check.h"
#include "tests/rules/games.h"

static const RoundStamp STAMP = {1, 2, 3};

static Match match_after(const char *opponent, Game round)
{
    Match match;
    match_init(&match, round.board.size, opponent, STAMP);
    for (int i = 0; i < round.count; i++)
        assert_int_equal(match_play(&match, round.moves[i]), MOVE_OK);
    return match;
}

static void assert_score(const Match *match, int one, int two, int draws)
{
    Score score = match_score(match);
    assert_int_equal(score.wins[SEAT_ONE], one);
    assert_int_equal(score.wins[SEAT_TWO], two);
    assert_int_equal(score.draws, draws);
}

TEST(a_win_counts_once_however_often_it_is_taken_back)
{
    Match match = match_after(OPPONENT_HUMAN, game_of_black("h8 i8 j8 k8 l8"));
    for (int i = 0; i < 3; i++) {
        assert_score(&match, 1, 0, 0);
        assert_false(match_restart(&match, 0, STAMP));
        assert_true(match_take_back(&match));
        assert_int_equal(match.round.count, 8);
        assert_score(&match, 0, 0, 0);
        match_play(&match, point_of(15, "g8"));
    }
    assert_int_equal(match.take_backs, 3);
}

TEST(a_draw_uses_up_a_round_and_passes_black_on)
{
    Match match = match_after(OPPONENT_HUMAN, drawn_game(9));
    assert_true(match_next_round(&match, STAMP));
    assert_score(&match, 0, 0, 1);
    assert_int_equal(match_round_number(&match), 2);
    assert_int_equal(match_seat_of(&match, STONE_BLACK), SEAT_TWO);
    assert_true(match_has_progress(&match));
}

TEST(the_computers_opening_stone_cannot_be_taken_back)
{
    Match match = match_after("sharp", game_of_black("h8 i8 j8 k8 l8"));
    match_next_round(&match, STAMP);
    match_play(&match, point_of(15, "h8"));
    assert_false(match_take_back(&match));
    match_play(&match, point_of(15, "h9"));
    assert_true(match_take_back(&match));
    assert_int_equal(match.round.count, 1);
}

TEST(a_round_remembers_each_level_that_played_in_it)
{
    Match match = match_after("rookie", game_of(15, "h8 h9 i8 i9 a1"));
    match_set_opponent(&match, "steady");
    match_set_opponent(&match, "sharp");
    match_play(&match, point_of(15, "a2"));
    assert_int_equal(match.opponent_count, 2);
    assert_string_equal(match.opponents[0], "rookie");
    assert_string_equal(match.opponents[1], "sharp");
}

/* Keeps the score the other way, by counting, and knows who placed each stone. */
typedef struct {
    bool against_computer;
    int round_number;
    int points[3]; /* seat one, seat two, draws */
    int scored;    /* which of them this round has added to, or -1 */
    int stones;
} Scorer;

static int seat_of_stone(const Scorer *scorer, int index)
{
    return (scorer->round_number + 1 + index) % 2;
}

static void try_move(Match *match, Scorer *scorer, Random *random)
{
    if (scorer->scored >= 0) {
        assert_int_equal(match_play(match, (Point){0, 0}), MOVE_AFTER_END);
        return;
    }
    assert_int_equal(match_play(match, random_move(&match->round, random)), MOVE_OK);
    scorer->stones++;
    if (match->round.result == RESULT_PLAYING)
        return;
    bool is_draw = match->round.result == RESULT_DRAW;
    scorer->scored = is_draw ? 2 : seat_of_stone(scorer, scorer->stones - 1);
    scorer->points[scorer->scored]++;
}

static void try_take_back(Match *match, Scorer *scorer)
{
    int last = scorer->stones - 1;
    while (last >= 0 && scorer->against_computer && seat_of_stone(scorer, last) != SEAT_ONE)
        last--;
    assert_int_equal(match_take_back(match), last >= 0);
    if (last < 0)
        return;
    scorer->stones = last;
    if (scorer->scored >= 0)
        scorer->points[scorer->scored]--;
    scorer->scored = -1;
}

static void try_action(Match *match, Scorer *scorer, Random *random)
{
    int action = random_below(random, 300);
    bool is_decided = scorer->scored >= 0;
    if (action < (is_decided ? 100 : 30)) {
        try_take_back(match, scorer);
    } else if (action < (is_decided ? 150 : 31)) {
        assert_int_equal(match_restart(match, 0, STAMP), !is_decided && scorer->stones > 0);
        scorer->stones = is_decided ? scorer->stones : 0;
    } else if (action < (is_decided ? 250 : 40)) {
        assert_int_equal(match_next_round(match, STAMP), is_decided);
        scorer->round_number += is_decided;
        scorer->stones = is_decided ? 0 : scorer->stones;
        scorer->scored = -1;
    } else {
        try_move(match, scorer, random);
    }
}

TEST(random_actions_keep_the_score)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Scorer scorer = {.against_computer = seed % 2, .round_number = 1, .scored = -1};
        Match match;
        match_init(&match, 9, scorer.against_computer ? "steady" : OPPONENT_HUMAN, STAMP);
        for (int step = 0; step < 5000; step++) {
            try_action(&match, &scorer, &random);
            assert_score(&match, scorer.points[0], scorer.points[1], scorer.points[2]);
            assert_int_equal(match.round.count, scorer.stones);
            assert_int_equal(match_round_number(&match), scorer.round_number);
            assert_int_equal(match_seat_of(&match, STONE_BLACK), seat_of_stone(&scorer, 0));
        }
        assert_true(scorer.points[SEAT_ONE] > 5 && scorer.points[SEAT_TWO] > 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_counts_once_however_often_it_is_taken_back),
        cmocka_unit_test(a_draw_uses_up_a_round_and_passes_black_on),
        cmocka_unit_test(the_computers_opening_stone_cannot_be_taken_back),
        cmocka_unit_test(a_round_remembers_each_level_that_played_in_it),
        cmocka_unit_test(random_actions_keep_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
