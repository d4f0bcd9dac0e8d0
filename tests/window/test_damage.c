#include "game/sdl/damage.h"

#include "engine/rules/random.h"
#include "tests/check.h"

static Damage damage;

static int parts_holding(int x, int y)
{
    int count = 0;
    for (int i = 0; i < damage.count; i++)
        count += (int)SDL_PointInRect(&(SDL_Point){x, y}, &damage.parts[i]);
    return count;
}

TEST(what_lies_between_two_changes_is_left_alone)
{
    SDL_Rect frame = {0, 0, 1280, 800};
    damage = (Damage){0};
    damage_add(&damage, frame, (SDL_Rect){10, 10, 100, 100}, 1);
    damage_add(&damage, frame, (SDL_Rect){1100, 700, 100, 100}, 2);
    damage_finish(&damage, frame);
    assert_int_equal(damage.count, 2);
    assert_int_equal(parts_holding(640, 400), 0);
}

TEST(every_changed_pixel_is_in_just_one_part)
{
    Random random = {3};
    for (int round = 0; round < 100; round++) {
        SDL_Rect frame = {0, 0, 1 + random_below(&random, 300), 1 + random_below(&random, 300)};
        SDL_Point spots[500];
        int count = random_below(&random, SDL_arraysize(spots));
        damage = (Damage){0};
        for (int i = 0; i < count; i++) {
            spots[i] = (SDL_Point){random_below(&random, frame.w), random_below(&random, frame.h)};
            damage_add(&damage, frame, (SDL_Rect){spots[i].x, spots[i].y, 1, 1}, 1);
        }
        damage_finish(&damage, frame);
        for (int i = 0; i < count; i++)
            assert_int_equal(parts_holding(spots[i].x, spots[i].y), 1);
        for (int i = 0; i < count; i++)
            damage_add(&damage, frame, (SDL_Rect){spots[i].x, spots[i].y, 1, 1}, 1);
        damage_finish(&damage, frame);
        assert_int_equal(damage.count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_lies_between_two_changes_is_left_alone),
        cmocka_unit_test(every_changed_pixel_is_in_just_one_part)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
