#include "tests/check.h"
#include "tests/rules/games.h"
#include "tests/rules/naive.h"

#include <stdio.h>
#include <string.h>

static const char *const TABLE[][2] = {
    {"..XXX..", "live_three 234>15;"},
    {"O.XXX..", "live_three 234>5;"},
    {".XX.X.", "live_three 124>3;"},
    {"O.XXX.O", ""},
    {"OXXX..", ""},
    {".XX.XO", ""},
    {".X.X.X.", ""},
    {"OXXXXO", ""},
    {".X.XX.X.", "live_three 134>2;live_three 346>5;"},
    {".XXXX.", "live_four 1234>05;"},
    {".XXXX.X", "live_four 1234>05;"},
    {"OXXXX.", "dead_four 1234>5;"},
    {"OXXXX.X", "dead_four 1234>5;"},
    {"XXX.X", "dead_four 0124>3;"},
    {"XXX.XX", "dead_four 0124>3;"},
    {"..XXX.X", "dead_four 2346>5;"},
    {"XX.XXX..", "dead_four 0134>2;"},
    {"X.XXX.X", "dead_four 0234>1;dead_four 2346>5;"},
    {"XX.XX.X.", "dead_four 0134>2;live_three 346>5;"},
    {".XXXXX.", ""},
};

static int steps_from(Point origin, Point point)
{
    return point.x == origin.x ? point.y - origin.y : point.x - origin.x;
}

/* Lays the line from `origin`, with an opposing stone or the edge at each end. */
static void check_row(const char *const row[2], Point origin, int direction, Stone color)
{
    Board board;
    board_init(&board, 15);
    int length = (int)strlen(row[0]);
    for (int i = -1; i <= length; i++) {
        Point point = point_step(origin, direction, i);
        int mark = i < 0 || i == length ? 'O' : row[0][i];
        if (board_contains(&board, point) && mark != '.')
            board_set(&board, point, mark == 'X' ? color : stone_other(color));
    }
    static Threat threats[BOARD_THREATS_MAX];
    int count = threats_on_board(&board, color, threats);
    char text[128] = "";
    char *end = text;
    for (const Threat *threat = threats; threat < threats + count; threat++) {
        end += sprintf(end, "%s ", threat_type_name(threat->type));
        for (int i = 0; i < threat->cell_count; i++)
            end += sprintf(end, "%d", steps_from(origin, threat->cells[i]));
        *end++ = '>';
        for (int i = 0; i < threat->win_point_count; i++)
            end += sprintf(end, "%d", steps_from(origin, threat->win_points[i]));
        end += sprintf(end, ";");
    }
    if (strcmp(text, row[1]) != 0)
        fail_msg("%s in direction %d gave \"%s\", not \"%s\"", row[0], direction, text, row[1]);
}

TEST(the_table_holds_in_every_direction_and_at_both_edges)
{
    for (size_t row = 0; row < sizeof TABLE / sizeof *TABLE; row++) {
        int starts[] = {0, 3, 15 - (int)strlen(TABLE[row][0])};
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            for (int i = 0; i < 3; i++) {
                Point origin =
                    point_step((Point){0, direction == 3 ? 14 : 0}, direction, starts[i]);
                check_row(TABLE[row], origin, direction, STONE_BLACK);
                check_row(TABLE[row], origin, direction, STONE_WHITE);
            }
        }
    }
}

TEST(every_line_of_eleven_points_matches_the_naive_scanner)
{
    enum { LENGTH = 11, LINE_COUNT = 177147 };
    static Listing real;
    static Listing naive;
    Board board;
    board_init(&board, LENGTH);
    for (int line = 0; line < LINE_COUNT; line++) {
        for (int x = 0, rest = line; x < LENGTH; x++, rest /= 3)
            board_set(&board, (Point){x, 0}, (Stone)(rest % 3));
        Threat threats[LINE_THREATS_MAX];
        real.count = naive.count = 0;
        listing_add(&real, threats,
                    threats_on_line(&board, (Point){5, 0}, 0, STONE_BLACK, threats));
        listing_add(&naive, threats,
                    naive_threats_on_line(&board, (Point){5, 0}, 0, STONE_BLACK, threats));
        assert_listings_equal(&real, &naive);
    }
}

static void check_threats(const Board *board, Stone color)
{
    static Threat threats[BOARD_THREATS_MAX];
    Listing real = {0};
    Listing naive = {0};
    listing_add(&real, threats, threats_on_board(board, color, threats));
    listing_add(&naive, threats, naive_threats_on_board(board, color, threats));
    assert_listings_equal(&real, &naive);
}

static void check_notes(const Game *game)
{
    Game round;
    game_init(&round, game->board.size);
    for (int move = 1; move <= game->count; move++) {
        game_play(&round, game->moves[move - 1]);
        Threat threats[MOVE_THREATS_MAX];
        static Listing real;
        static Listing naive;
        real.count = naive.count = 0;
        listing_add(&real, threats, story_threats(game, move, threats));
        int count = naive_threats_of_move(&round.board, game->moves[move - 1], threats);
        listing_add(&naive, threats, count);
        assert_listings_equal(&real, &naive);
        assert_int_equal(story_note(game, move).shape, naive_shape(threats, count));
    }
}

static void check_ending(const Game *round)
{
    Point real[WINNING_STONES_MAX];
    Point naive[BOARD_MAX_POINTS];
    int count = game_winning_stones(round, real);
    assert_int_equal(count, naive_winning_stones(&round->board, naive));
    for (int i = 0; i < count; i++)
        assert_true(points_contain(real, count, naive[i]));
    assert_int_equal(story_deciding_move(round).move, naive_deciding_move(round));
    Game before = *round;
    game_truncate(&before, round->count - 1);
    assert_int_equal(naive_winning_stones(&before.board, naive), 0);
    check_threats(&before.board, game_to_move(&before));
}

TEST(random_games_match_the_naive_scanner_under_all_symmetries)
{
    int decided_by[SHAPE_DOUBLE_THREAT + 1] = {0};
    for (uint64_t seed = 0; seed < 280; seed++) {
        Game game = random_game(seed);
        Note deciding = story_deciding_move(&game);
        decided_by[deciding.shape]++;
        assert_int_equal(deciding.shape < SHAPE_FOUR, game.result == RESULT_DRAW);
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            Game turned = game_turned(&game, symmetry);
            check_threats(&turned.board, STONE_BLACK);
            check_threats(&turned.board, STONE_WHITE);
            check_notes(&turned);
            check_ending(&turned);
            assert_int_equal(turned.result, game.result);
            assert_int_equal(story_deciding_move(&turned).move, deciding.move);
        }
    }
    for (int shape = SHAPE_FOUR; shape <= SHAPE_DOUBLE_THREAT; shape++)
        assert_true(decided_by[shape] >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_holds_in_every_direction_and_at_both_edges),
        cmocka_unit_test(every_line_of_eleven_points_matches_the_naive_scanner),
        cmocka_unit_test(random_games_match_the_naive_scanner_under_all_symmetries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
