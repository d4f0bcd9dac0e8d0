#include "engine/rules/story.h"
#include "plugins/ai/common/field.h"
#include "tests/check.h"
#include "tests/rules/games.h"

static Field field;
static Field fresh;

static int index_of(const Game *round, Point point)
{
    return point.y * round->board.size + point.x;
}

TEST(stones_placed_and_taken_leave_the_field_as_a_fresh_one)
{
    for (uint64_t seed = 0; seed < 56; seed++) {
        Game round = random_game(seed);
        Board empty;
        board_init(&empty, round.board.size);
        field_init(&field, empty.size, empty.cells);
        for (int i = 0; i < round.count; i++)
            field_set(&field, index_of(&round, round.moves[i]), stone_of_move(i));
        for (int i = round.count / 2; i < round.count; i++)
            field_set(&field, index_of(&round, round.moves[i]), STONE_NONE);
        game_truncate(&round, round.count / 2);
        field_init(&fresh, round.board.size, round.board.cells);
        assert_memory_equal(field.points, fresh.points, sizeof field.points);
    }
}

static Shape foreseen_shape(int point, Stone color)
{
    bool is_open_four = field_makes(&field, point, color, MAKES_OPEN_FOUR);
    if (field_makes(&field, point, color, MAKES_DOUBLE | (is_open_four ? 0 : MAKES_TWO_WINS)))
        return SHAPE_DOUBLE_THREAT;
    if (field_makes(&field, point, color, MAKES_FOUR))
        return is_open_four ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    return field_makes(&field, point, color, MAKES_THREE) ? SHAPE_OPEN_THREE : SHAPE_NONE;
}

TEST(the_field_foresees_the_notes_of_the_rules)
{
    int doubles = 0;
    for (uint64_t seed = 0; seed < 560; seed++) {
        Game round = random_game(seed);
        Board empty;
        board_init(&empty, round.board.size);
        field_init(&field, empty.size, empty.cells);
        for (int i = 0; i < round.count; i++) {
            int point = index_of(&round, round.moves[i]);
            Stone color = stone_of_move(i);
            assert_int_equal(field_makes(&field, point, color, MAKES_FIVE),
                             i == round.count - 1 && round.result != RESULT_DRAW);
            /* With a five at hand, a level asks nothing else. */
            if (field_find(&field, color, MAKES_FIVE) == NO_POINT) {
                assert_int_equal(foreseen_shape(point, color), story_note(&round, i + 1).shape);
                doubles += foreseen_shape(point, color) == SHAPE_DOUBLE_THREAT;
            }
            field_set(&field, point, color);
        }
    }
    assert_true(doubles > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_placed_and_taken_leave_the_field_as_a_fresh_one),
        cmocka_unit_test(the_field_foresees_the_notes_of_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
