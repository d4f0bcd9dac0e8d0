/* The coach's reasons, with the real solver; its verdicts on another try; and keeping a review. */
#include "engine/os/file.h"
#include "engine/review/coach_words.h"
#include "engine/review/findings.h"
#include "engine/review/judge.h"
#include "engine/review/moments.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "engine/tactics/solve.h"
#include "tests/check.h"
#include "tests/review/confirm.h"
#include "tests/scratch.h"

#include <string.h>

#define THREE_LEFT "h8 a1 i8 a15 j8 o1"
#define FOUR_THREE "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15"
#define FOUR_LEFT "h8 g8 i8 a1 j8 a2 k8 a3"

static AiEntry shrug;
static Findings findings;
static Review review;

static int set_up(void **state)
{
    return scratch_make(state) || !ai_resolve(SHRUG_LIBRARY, NULL, &shrug, NULL);
}

static Game round_under(Rule rule, const char *moves)
{
    Game game;
    MoveListError error;
    game_start(&game, (Terms){rule, .size = 15}, SEAT_ONE);
    assert_true(game_play_list(&game, moves, &error));
    return game;
}

static Point at(const char *name)
{
    Point point;
    assert_true(point_parse(name, 15, &point));
    return point;
}

static bool prove(const Game *game, uint64_t nodes, ReviewLine *line)
{
    Solution solution;
    if (game->result != RESULT_PLAYING ||
        !solve(&game->board, game_to_move(game), &(SolveLimits){.nodes = nodes}, &solution))
        return false;
    *line = line_from(solution.line, solution.length);
    return true;
}

/* Of the last move, which either loses or misses a win. */
static Moment moment_of(const Game *game, const char *better)
{
    Game before = *game;
    game_truncate(&before, game->count - 1);
    Moment moment = {game->count, game_to_move(&before), .played = game->moves[game->count - 1]};
    ReviewLine *line = &moment.line;
    if (better) {
        assert_true(prove(game, 100000, line));
        moment.better = at(better);
        moment.advice = ADVICE_BETTER;
        moment.reason = reason_for_loss(&before.board, moment.color, moment.played, &moment.better,
                                        line->moves, line->length);
    } else {
        assert_true(prove(&before, 100000, line));
        moment.better = line->moves[0];
        moment.advice = ADVICE_WINS;
        moment.reason = reason_for_miss(&before.board, moment.color, line->moves, line->length);
    }
    return moment;
}

TEST(each_kind_of_mistake_is_told_in_its_shapes)
{
    static const struct {
        Rule rule;
        const char *moves, *better, *title, *words;
    } cases[] = {
        {RULE_FREESTYLE, FOUR_LEFT, "l8", "You left a four unblocked",
         "Your opponent's four, H8 to K8, becomes five at L8. L8 was better."},
        {RULE_FREESTYLE, "h8 g8 i8 c3 j8 c4 k8 c5", "l8", "You left a four unblocked", "too slow"},
        {RULE_CARO, THREE_LEFT, "g8", "You left an open three", "three, H8 to J8, becomes"},
        {RULE_STANDARD, "h8 a1 i8 a15 k8 o1", "j8", "You left an open three", "open four at J8"},
        {RULE_FREESTYLE, FOUR_THREE, "k8", "You allowed a four-three",
         "can now play K8. That makes a four and an open three"},
        {RULE_FREESTYLE, "h8 a1 k9 a15 i8 o1 k10 o15 j8 g8", "k8", "You blocked the wrong end",
         "can now play K8"},
        {RULE_FREESTYLE, "h8 g8 i8 k12 j8 a15 k9 o1 k10 o15 k11 a1", "k8",
         "You allowed a double four", "two fours"},
        {RULE_RENJU, "f8 i9 g8 j10 h9 k11 h10 o1 l12", "h7", "You allowed a foul trap", "a foul"},
        {RULE_FREESTYLE, "h8 g8 i8 a1 j8 a15 k8 o1 c3", NULL, "You missed a five",
         "You could have played L8. That makes five."},
        {RULE_FREESTYLE, FOUR_THREE " c3", NULL, "You missed a four-three", "played K8"},
    };
    review.size = 15;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Game game = round_under(cases[i].rule, cases[i].moves);
        Moment moment = moment_of(&game, cases[i].better);
        g_autofree char *words = moment_words(&review, &moment);
        assert_string_equal(moment_title(&moment), cases[i].title);
        if (!strstr(words, cases[i].words))
            fail_msg("case %zu: %s", i, words);
        assert_null(false_claim(&game, &moment));
        assert_non_null(habit_title(habit_of(&moment.reason)));
    }
}

TEST(the_check_of_reasons_refuses_false_ones)
{
    Game game = round_under(RULE_FREESTYLE, FOUR_THREE);
    Moment truth = moment_of(&game, "k8");
    Moment lies[] = {truth, truth, truth, truth};
    lies[0].reason.blow.kind = BLOW_DOUBLE_FOUR;
    lies[1].reason.blow.point = at("c3");
    lies[2].reason.cause = CAUSE_THREE_LEFT;
    lies[2].reason.standing = truth.reason.blow.threats[1];
    lies[3].line.length--;
    for (size_t i = 0; i < G_N_ELEMENTS(lies); i++)
        assert_non_null(false_claim(&game, &lies[i]));
}

/* With no clock in it: a proof wherever a few nodes find one, and an AI that likes the block. */
static void coach(const Game *game)
{
    g_autoptr(Replay) replay = replay_of_game(game, NULL, NULL, 0);
    findings_init(&findings, replay, "Tiny");
    for (int moves = game->count; moves >= 0; moves--) {
        Finding *finding = &findings.at[moves];
        Game position = findings_position(&findings, moves);
        if (position.result != RESULT_PLAYING)
            continue;
        if (prove(&position, 1000, &finding->proof))
            finding->forced = game_to_move(&position);
        finding->evaluated = finding->has_defence = true;
        finding->chance = 0.5;
        if (moves < game->count && finding[1].proof.length > 0)
            finding->best = line_from(finding[1].proof.moves, 1);
    }
    judge_findings(&findings, &review);
    moments_choose(&findings, &review);
}

TEST(a_threat_that_stands_for_three_moves_is_one_moment)
{
    Game game = round_under(RULE_FREESTYLE, "h8 g8 i8 a1 j8 a15 k8 o1 c3 o15 m3 c13 l8");
    coach(&game);
    const KeyMoments *white = review_moments(&review, STONE_WHITE);
    assert_int_equal(white->count, 1);
    assert_int_equal(white->items[0].move, 12);
    assert_int_equal(review_moments(&review, STONE_BLACK)->count, 1);
    assert_int_equal(review_moments(&review, STONE_BLACK)->items[0].reason.cause, CAUSE_MISSED);
}

TEST(an_opinion_says_so_and_a_small_fall_is_no_moment)
{
    Game game = round_under(RULE_FREESTYLE, THREE_LEFT);
    coach(&game);
    static const double white[] = {0.5, 0.5, 0.11, 0.11, 0.06, 0.06};
    for (int moves = 0; moves < 6; moves++) {
        findings.at[moves] = (Finding){true, moves % 2 ? white[moves] : 1 - white[moves],
                                       .best = {1, .moves = {at("c3")}}};
    }
    judge_findings(&findings, &review);
    moments_choose(&findings, &review);
    const KeyMoments *key = review_moments(&review, STONE_WHITE);
    assert_int_equal(key->count, 2);
    assert_int_equal(key->items[key->chief].move, 6);
    g_autofree char *words = moment_words(&review, &key->items[0]);
    assert_string_equal(words, "This is only Tiny's opinion: A1 cut your chance from 50% to 11%, "
                               "and C3 was better.");
    findings.at[0].chance = 0.89;
    findings.at[1].chance = 0.11;
    judge_findings(&findings, &review);
    assert_int_equal(judge_turning_move(&review), 0);
}

TEST(every_reason_in_wild_games_is_true_under_every_rule)
{
    Random random = {3};
    bool seen[CAUSE_MISSED + 1][BLOW_COUNT] = {0};
    for (int round = 0; round < 4 * RULE_COUNT; round++) {
        Game game = round_under((Rule)(round % RULE_COUNT), "");
        for (int tries = 0; tries < 500; tries++)
            game_play(&game, (Point){3 + random_below(&random, 8), 3 + random_below(&random, 8)});
        coach(&game);
        for (const KeyMoments *key = review.moments; key < review.moments + 2; key++) {
            for (const Moment *moment = key->items; moment < key->items + key->count; moment++) {
                const char *claim = false_claim(&game, moment);
                if (claim)
                    fail_msg("round %d, move %d: %s", round, moment->move, claim);
                seen[moment->reason.cause][moment->reason.blow.kind] = true;
                assert_true(moment == key->items || moment[-1].move < moment->move);
            }
        }
    }
    assert_true(seen[CAUSE_FOUR_LEFT][BLOW_FIVE] && seen[CAUSE_THREE_LEFT][BLOW_OPEN_FOUR]);
    assert_true(seen[CAUSE_MISSED][BLOW_OPEN_FOUR]);
}

static Attempt try_instead(const char *moves, const char *better, const char *move)
{
    Game game = round_under(RULE_FREESTYLE, moves);
    Moment moment = moment_of(&game, better);
    atomic_bool stop = false;
    game_truncate(&game, game.count - 1);
    assert_int_equal(game_play(&game, at(move)), MOVE_OK);
    return attempt_judge(&shrug, &game, &moment, &stop);
}

TEST(another_try_is_judged)
{
    assert_int_equal(try_instead(THREE_LEFT, "g8", "o1").verdict, ATTEMPT_REPEATS);
    assert_int_equal(try_instead(THREE_LEFT, "g8", "k8").verdict, ATTEMPT_HOLDS);
    assert_int_equal(try_instead(THREE_LEFT, "l8", "l8").verdict, ATTEMPT_TOO_LATE);
    Attempt lost = try_instead(THREE_LEFT, "g8", "l8");
    assert_int_equal(lost.verdict, ATTEMPT_LOSES);
    assert_int_equal(lost.reason.cause, CAUSE_THREE_LEFT);
    assert_int_equal(try_instead("h8 a1 o15 a2 i8 a3 j8 o1", "g8", "a4").verdict, ATTEMPT_DELAYS);
    assert_int_equal(try_instead(THREE_LEFT " c3", NULL, "g8").verdict, ATTEMPT_WINS);
    assert_int_equal(try_instead(THREE_LEFT " c3", NULL, "k8").verdict, ATTEMPT_WINS);
    assert_int_equal(try_instead("h8 g8 i8 a1 j8 a15 k8 o1 c3", NULL, "m3").verdict,
                     ATTEMPT_MISSES);
}

TEST(a_kept_review_comes_back_whole_or_not_at_all)
{
    static Review kept;
    const char *folder = scratch_at("analyses");
    Game game = round_under(RULE_FREESTYLE, FOUR_LEFT " l8");
    g_autoptr(Replay) replay = replay_of_game(&game, NULL, NULL, 0);
    assert_false(review_load(replay, folder, &kept));
    ReviewJob *job = review_start(&shrug, replay, 1000, NULL, NULL, NULL);
    assert_true(review_save(job, folder, NULL));
    review_snapshot(job, &review);
    review_free(job);
    assert_true(review_load(replay, folder, &kept));
    assert_string_equal(kept.analyst, review.analyst);
    for (int moves = 0; moves <= game.count; moves++)
        assert_true(kept.positions[moves].black_chance == review.positions[moves].black_chance);
    const KeyMoments *key = review_moments(&kept, STONE_WHITE);
    assert_int_equal(key->count, review_moments(&review, STONE_WHITE)->count);
    assert_int_equal(key->items[key->chief].reason.cause, CAUSE_FOUR_LEFT);
    g_autoptr(Replay) other = replay_under_rule(replay, RULE_STANDARD);
    assert_false(review_load(other, folder, &kept));

    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    g_autofree char *path = g_build_filename(folder, names[0], NULL);
    g_autofree char *text = NULL;
    file_load_text(path, 1 << 20, &text, NULL, NULL);
    assert_true(file_write(path, text, strlen(text) / 2, NULL));
    assert_false(review_load(replay, folder, &kept));
    Random random = {9};
    for (int i = 0; i < 100; i++) {
        g_autofree char *damaged = g_strdup(text);
        damaged[random_below(&random, (int)strlen(text))] = "0189-AHZ =\n"[i % 11];
        assert_true(g_file_set_contents_full(path, damaged, -1, 0, 0600, NULL));
        for (int m = 0; review_load(replay, folder, &kept) && m < key->count; m++)
            assert_null(false_claim(&game, &key->items[m]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_mistake_is_told_in_its_shapes),
        cmocka_unit_test(the_check_of_reasons_refuses_false_ones),
        cmocka_unit_test(a_threat_that_stands_for_three_moves_is_one_moment),
        cmocka_unit_test(an_opinion_says_so_and_a_small_fall_is_no_moment),
        cmocka_unit_test(every_reason_in_wild_games_is_true_under_every_rule),
        cmocka_unit_test(another_try_is_judged),
        cmocka_unit_test(a_kept_review_comes_back_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_remove);
}
