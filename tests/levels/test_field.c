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
    for (uint64_t seed = 0; seed < 70; seed++) {
        Game round = random_game_under((Rule)(seed % RULE_COUNT), seed);
        field_init(&field, &round.start);
        for (int i = 0; i < round.count; i++)
            field_set(&field, index_of(&round, round.moves[i]), game_color_of_move(&round, i));
        for (int i = round.count / 2; i < round.count; i++)
            field_set(&field, index_of(&round, round.moves[i]), STONE_NONE);
        game_truncate(&round, round.count / 2);
        field_init(&fresh, &round.board);
        assert_memory_equal(field.points, fresh.points, sizeof field.points);
    }
}

static Shape foreseen_shape(int point, Stone color)
{
    bool is_open_four = field_forms(&field, point, color, FORMS_OPEN_FOUR);
    if (field_forms(&field, point, color, FORMS_DOUBLE | (is_open_four ? 0 : FORMS_TWO_WINS)))
        return SHAPE_DOUBLE_THREAT;
    if (field_forms(&field, point, color, FORMS_FOUR))
        return is_open_four ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    return field_forms(&field, point, color, FORMS_THREE) ? SHAPE_OPEN_THREE : SHAPE_NONE;
}

TEST(the_field_foresees_the_notes_of_the_rules)
{
    int doubles = 0;
    for (uint64_t seed = 0; seed < 840; seed++) {
        Game round = random_game_under(seed % 3 ? RULE_FREESTYLE : RULE_STANDARD, seed);
        field_init(&field, &round.start);
        for (int i = 0; i < round.count; i++) {
            int point = index_of(&round, round.moves[i]);
            Stone color = game_color_of_move(&round, i);
            assert_int_equal(field_forms(&field, point, color, FORMS_FIVE),
                             i == round.count - 1 && round.result != RESULT_DRAW);
            /* With a five at hand, a level asks nothing else. */
            if (field_find(&field, color, FORMS_FIVE) == NO_POINT) {
                assert_int_equal(foreseen_shape(point, color), story_note(&round, i + 1).shape);
                doubles += foreseen_shape(point, color) == SHAPE_DOUBLE_THREAT;
            }
            field_set(&field, point, color);
        }
    }
    assert_true(doubles > 100);
}

TEST(the_field_knows_fives_and_fouls_under_every_rule)
{
    int fouls = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Game round = random_game_under((Rule)(seed % RULE_COUNT), seed);
        game_truncate(&round, round.count - 1);
        field_init(&field, &round.board);
        for (int i = 0; i < 2 * field.point_count; i++) {
            Point point = {i / 2 % round.board.size, i / 2 / round.board.size};
            Stone color = i % 2 ? STONE_WHITE : STONE_BLACK;
            if (!board_is_free(&round.board, point))
                continue;
            bool foul = renju_foul(&round.board, point, color) != FOUL_NONE;
            assert_int_equal(field_is_foul(&field, i / 2, color), foul);
            assert_int_equal(field_forms(&field, i / 2, color, FORMS_FIVE),
                             board_wins_at(&round.board, point, color));
            fouls += foul;
        }
    }
    assert_true(fouls > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_placed_and_taken_leave_the_field_as_a_fresh_one),
        cmocka_unit_test(the_field_foresees_the_notes_of_the_rules),
        cmocka_unit_test(the_field_knows_fives_and_fouls_under_every_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
