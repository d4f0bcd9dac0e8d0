#include "engine/rules/story.h"
#include "tests/check.h"
#include "tests/rules/games.h"
#include "tests/rules/judge.h"

#include <string.h>

static const Terms RENJU = {.rule = RULE_RENJU, .size = 15};

/* Mostly one colour, so that long lines and fouls are common. */
static Board crowded_board(Rule rule, Random *random, Stone major)
{
    Board board = {.size = BOARD_MIN_SIZE + random_below(random, 14), .rule = rule};
    int share = 15 + random_below(random, 35);
    int other_share = rule_has_shut_ends(rule) ? 25 : 6;
    for (int i = 0; i < board.size * board.size; i++) {
        int roll = random_below(random, 100);
        if (roll < share + other_share)
            board.cells[i] = (uint8_t)(roll < share ? major : stone_other(major));
    }
    return board;
}

static Board board_turned(const Board *board, int symmetry)
{
    Board turned = *board;
    for (int i = 0; i < board->size * board->size; i++)
        board_set(&turned,
                  point_turned((Point){i % board->size, i / board->size}, board->size, symmetry),
                  board->cells[i]);
    return turned;
}

TEST(wins_and_fouls_agree_with_a_naive_judge_in_every_symmetry)
{
    int fouls[FOUL_DOUBLE_THREE + 1] = {0};
    int wins[RULE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 350; seed++) {
        Random random = {seed};
        Rule rule = seed % 7 < RULE_COUNT ? (Rule)(seed % 7) : RULE_RENJU;
        Stone color = seed % 4 ? STONE_BLACK : STONE_WHITE;
        Board boards[SYMMETRY_COUNT] = {crowded_board(rule, &random, color)};
        int size = boards->size;
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++)
            boards[symmetry] = board_turned(boards, symmetry);
        for (int i = 0; i < size * size; i++) {
            Point point = {i % size, i / size};
            if (!board_is_free(boards, point))
                continue;
            bool won = judge_wins(boards, point, color);
            Foul foul =
                rule == RULE_RENJU && color == STONE_BLACK ? judge_foul(boards, point) : FOUL_NONE;
            wins[rule] += won;
            fouls[foul]++;
            for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
                Point turned = point_turned(point, size, symmetry);
                assert_int_equal(board_wins_at(&boards[symmetry], turned, color), won);
                assert_int_equal(renju_foul(&boards[symmetry], turned, color), foul);
            }
        }
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        assert_true(wins[rule] > 100);
    for (Foul foul = FOUL_OVERLINE; foul <= FOUL_DOUBLE_THREE; foul++)
        assert_true(fouls[foul] > 100);
}

static void assert_threat_holds(const Board *board, const Threat *threat)
{
    for (int i = 0; i < threat->win_point_count; i++) {
        Point point = threat->win_points[i];
        if (threat->cell_count == 4) {
            assert_true(judge_wins_along(board, point, threat->color, threat->direction));
            continue;
        }
        if (rule_has_fouls(board->rule, threat->color))
            assert_int_equal(judge_foul(board, point), FOUL_NONE);
        Board after = *board;
        board_set(&after, point, threat->color);
        for (int sign = -1; sign <= 1; sign += 2) {
            Point end = point;
            while (board_at(&after, end) == threat->color)
                end = point_step(end, threat->direction, sign);
            assert_true(board_is_free(&after, end) &&
                        judge_wins_along(&after, end, threat->color, threat->direction));
        }
    }
}

TEST(threats_win_under_their_rule_and_no_win_is_unannounced)
{
    static Threat threats[BOARD_THREATS_MAX];
    int checked = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Game game = random_game_under((Rule)(seed % RULE_COUNT), seed);
        if (game.ending != ENDING_FIVE)
            continue;
        Point last = game.moves[game.count - 1];
        assert_in_range(story_deciding_move(&game).move, 1, game.count - 2);
        game_truncate(&game, game.count - 1);
        bool announced = false;
        for (int i = threats_on_board(&game.board, game_to_move(&game), threats); i > 0; i--) {
            const Threat *threat = &threats[i - 1];
            assert_threat_holds(&game.board, threat);
            announced |= threat->cell_count == 4 &&
                         points_contain(threat->win_points, threat->win_point_count, last);
            checked++;
        }
        assert_true(announced);
    }
    assert_true(checked > 1000);
}

/* A row along the middle, from the left edge: X is black, O white, and * the point in question. */
static Board row_board(Rule rule, const char *row, Point *marked)
{
    Board board = {.size = 15, .rule = rule};
    for (int x = 0; row[x]; x++)
        board_set(&board, (Point){x, 7},
                  row[x] == 'X'   ? STONE_BLACK
                  : row[x] == 'O' ? STONE_WHITE
                                  : STONE_NONE);
    *marked = (Point){(int)strcspn(row, "*"), 7};
    return board;
}

TEST(each_rule_judges_long_and_shut_lines)
{
    static const struct {
        const char *row;
        bool wins[RULE_COUNT];
    } cases[] = {{".XX*XX.", {1, 1, 1, 1, 1}},
                 {".XXX*XX.", {1, 0, 0, 1, 0}},
                 {"OXX*XXO", {1, 1, 1, 0, 0}},
                 {"XX*XXO", {1, 1, 1, 1, 1}},
                 {"OXXX*XXO", {1, 0, 0, 1, 0}}};
    for (size_t i = 0; i < RULE_COUNT * (sizeof cases / sizeof *cases); i++) {
        Point point;
        Board board = row_board((Rule)(i % RULE_COUNT), cases[i / RULE_COUNT].row, &point);
        assert_int_equal(board_wins_at(&board, point, STONE_BLACK),
                         cases[i / RULE_COUNT].wins[i % RULE_COUNT]);
    }
}

TEST(one_line_can_hold_two_fours)
{
    static const char *const rows[] = {".X.X*X.X.", ".XX.*X.XX.", ".XXX.*.XXX."};
    Point point;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Board board = row_board(RULE_RENJU, rows[i], &point);
        FoulLines found = renju_foul_lines(&board, point, STONE_BLACK);
        assert_int_equal(found.foul, FOUL_DOUBLE_FOUR);
        assert_int_equal(found.count, 1);
        assert_int_equal(found.lines[0].first.x, 1);
        assert_int_equal(found.lines[0].length, strlen(rows[i]) - 2);
    }
    Board board = row_board(RULE_RENJU, "..XX*X..", &point);
    assert_int_equal(renju_foul(&board, point, STONE_BLACK), FOUL_NONE);
}

TEST(a_foul_is_refused_to_a_person_and_loses_for_anyone_else)
{
    Game game = game_under(RENJU, "f8 a1 g8 a3 h9 a5 h10 a7");
    assert_int_equal(game_judge(&game, point_of(15, "h8")), MOVE_FORBIDDEN);
    assert_int_equal(game_play(&game, point_of(15, "h8")), MOVE_OK);
    assert_int_equal(game.result, RESULT_WHITE);
    assert_int_equal(game.ending, ENDING_FOUL);
    assert_int_equal(game_foul(&game).foul, FOUL_DOUBLE_THREE);
    assert_int_equal(game_foul(&game).count, 2);
    assert_int_equal(story_note(&game, game.count).shape, SHAPE_NONE);
}

TEST(two_passes_draw_in_renju_only)
{
    Game game = game_under(RENJU, "h8 pass i9 pass PASS");
    assert_int_equal(game.ending, ENDING_PASSES);
    assert_int_equal(game.result, RESULT_DRAW);
    game = game_of(15, "h8 pass pass i9");
    assert_int_equal(board_at(&game.board, point_of(15, "i9")), STONE_WHITE);
    assert_int_equal(game_judge_event(&game, (Event){.kind = EVENT_PASS}), MOVE_NO_PASSING);
    while (game.pass_count < GAME_PASSES_MAX)
        assert_int_equal(game_apply(&game, (Event){.kind = EVENT_PASS}), MOVE_OK);
    assert_int_equal(game_apply(&game, (Event){.kind = EVENT_PASS}), MOVE_TOO_MANY_PASSES);
}

TEST(a_set_up_gives_the_turn_and_may_be_decided)
{
    Point point;
    Game game;
    Board board = row_board(RULE_FREESTYLE, ".OOOO*", &point);
    game_start(&game, (Terms){.size = 15, .opening = OPENING_SWAP2}, SEAT_ONE);
    game_set_up(&game, &board, STONE_WHITE);
    assert_false(game_step(&game).in_opening);
    assert_int_equal(game_step(&game).seat, SEAT_TWO);
    game_play(&game, point);
    assert_int_equal(game.result, RESULT_WHITE);
    assert_int_equal(story_deciding_move(&game).move, 0);
    game_set_up(&game, &game.board, STONE_BLACK);
    assert_int_equal(game.count, 0);
    assert_int_equal(game.ending, ENDING_FIVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_and_fouls_agree_with_a_naive_judge_in_every_symmetry),
        cmocka_unit_test(threats_win_under_their_rule_and_no_win_is_unannounced),
        cmocka_unit_test(each_rule_judges_long_and_shut_lines),
        cmocka_unit_test(one_line_can_hold_two_fours),
        cmocka_unit_test(a_foul_is_refused_to_a_person_and_loses_for_anyone_else),
        cmocka_unit_test(two_passes_draw_in_renju_only),
        cmocka_unit_test(a_set_up_gives_the_turn_and_may_be_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
