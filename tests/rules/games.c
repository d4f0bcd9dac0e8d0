#include "tests/rules/games.h"

#include "engine/rules/notation.h"
#include "tests/check.h"

Game game_of(int size, const char *moves)
{
    return game_under(terms_plain(size), moves);
}

Game game_under(Terms terms, const char *moves)
{
    Game round;
    MoveListError error;
    game_start(&round, terms, SEAT_ONE);
    if (!game_play_list(&round, moves, &error))
        fail_msg("move %d of \"%s\" cannot be played", error.move, moves);
    return round;
}

static int read_points(int size, const char *names, Point points[BOARD_MAX_POINTS])
{
    int count = 0;
    while (*names) {
        size_t length = point_parse(names, size, &points[count++]);
        assert_true(length > 0);
        names += length + (names[length] == ' ');
    }
    return count;
}

Game game_of_black(const char *moves)
{
    Point points[BOARD_MAX_POINTS] = {{0, 0}};
    int count = read_points(15, moves, points);
    Game round;
    game_init(&round, 15);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            assert_int_equal(game_play(&round, (Point){(i - 1) % 8 * 2, (i - 1) / 8}), MOVE_OK);
        assert_int_equal(game_play(&round, points[i]), MOVE_OK);
    }
    return round;
}

Point point_of(int size, const char *name)
{
    Point point = {0, 0};
    assert_true(point_parse(name, size, &point) > 0);
    return point;
}

Point random_move(const Game *round, Random *random)
{
    int size = round->board.size;
    for (;;) {
        Point point = {random_below(random, size), random_below(random, size)};
        if (round->count > 0 && random_below(random, 20) > 0) {
            Point from = round->moves[random_below(random, round->count)];
            int direction = random_below(random, DIRECTION_COUNT);
            point = point_step(from, direction, random_below(random, 5) - 2);
        }
        if (board_is_free(&round->board, point))
            return point;
    }
}

Game random_game_under(Rule rule, uint64_t seed)
{
    Random random = {seed};
    Game round;
    int size = BOARD_MIN_SIZE + (int)(seed % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1));
    game_start(&round, (Terms){.rule = rule, .size = size}, SEAT_ONE);
    for (int tries = 0; round.result == RESULT_PLAYING; tries++) {
        Point move = random_move(&round, &random);
        assert_true(tries < 10 * BOARD_MAX_POINTS);
        if (game_judge(&round, move) == MOVE_OK)
            game_play(&round, move);
    }
    return round;
}

Game random_game(uint64_t seed)
{
    return random_game_under(RULE_FREESTYLE, seed);
}

Game drawn_game(int size)
{
    Game round;
    game_init(&round, size);
    int next[2] = {0, 0};
    for (int move = 0; move < size * size; move++) {
        /* In pairs along a row, shifted by a pair from row to row. */
        int *at = &next[move % 2];
        while (*at < size * size && (*at % size / 2 + *at / size) % 2 != move % 2)
            ++*at;
        assert_int_equal(game_play(&round, (Point){*at % size, *at / size}), MOVE_OK);
        ++*at;
    }
    return round;
}

Game game_turned(const Game *round, int symmetry)
{
    Game turned;
    game_start(&turned, round->terms, round->opener);
    for (int i = 0; i < round->count; i++)
        assert_int_equal(
            game_play(&turned, point_turned(round->moves[i], round->board.size, symmetry)),
            MOVE_OK);
    return turned;
}

void assert_points(const Point *points, int count, int size, const char *names)
{
    Point wanted[BOARD_MAX_POINTS] = {{0, 0}};
    assert_int_equal(count, read_points(size, names, wanted));
    for (int i = 0; i < count; i++) {
        if (!points_contain(points, count, wanted[i]))
            fail_msg("%s is missing", point_name(wanted[i], size).text);
    }
}
