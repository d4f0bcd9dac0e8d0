/* Other people's art, which the window must never decode itself. */
#include "tests/window/fixture.h"

#include "game/sdl/raster.h"

#include <glib.h>

static void install(const char *id, const char *shape)
{
    const char *folder = scratch_join(scratch_known(FOLDER_DATA, "themes"), id);
    g_autofree char *svg = g_strdup_printf("<svg viewBox='0 0 9 9'>%s</svg>", shape);
    const char config[] = "stones = { black = \"stone.svg\"; };";
    scratch_put(scratch_join(folder, "stone.svg"), svg, strlen(svg));
    scratch_put(scratch_join(folder, "theme.cfg"), config, strlen(config));
}

static void install_both(void)
{
    install("endless", "<line x2='9e13' stroke='#111' stroke-dasharray='1 2'/>");
    install("red", "<rect width='9' height='9' fill='#ff0000'/>");
}

static const Blob *black_stone(const Look *look)
{
    return &look->assets[ASSET_BLACK].variants[0];
}

static void assert_red(const Blob *stone, int side)
{
    assert_true(stone->width > 0);
    SDL_Surface *image = raster_draw(stone, side, side);
    assert_int_equal(((const uint32_t *)image->pixels)[side * (side / 2) + side / 2], 0xFFFF0000U);
    SDL_FreeSurface(image);
}

TEST(an_endless_picture_holds_up_no_start_and_is_refused_by_name)
{
    install_both();
    Frontend *frontend = open_game((Launch){.theme = "endless"});
    const App *app = &frontend->services.app;
    play_in_turn(frontend, "h8");
    RUN_UNTIL(frontend, has_notice(app, "endless: stones.black: \"stone.svg\""));
    assert_string_equal(black_stone(&app->look)->name, "black-1.svg");
    frontend_close(frontend);
}

TEST(the_last_good_look_stays_and_is_drawn_at_any_size)
{
    install_both();
    Frontend *frontend = open_game((Launch){.theme = "red"});
    App *app = &frontend->services.app;
    RUN_UNTIL(frontend, strcmp(frontend->services.theme_loader.worn, "red") == 0);
    int endless = (int)(catalog_find_theme(&app->catalog, "endless") - app->catalog.themes);
    frontend_act(frontend, ACT(ACTION_THEME, .index = endless));
    RUN_UNTIL(frontend, has_notice(app, "stone.svg"));
    const int sides[] = {1, 37, 512, 900};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        assert_red(black_stone(&app->look), sides[i]);
    frontend_close(frontend);
}

TEST(previews_pass_an_endless_theme)
{
    install_both();
    Frontend *frontend = open_game((Launch){0});
    App *app = &frontend->services.app;
    int red = (int)(catalog_find_theme(&app->catalog, "red") - app->catalog.themes);
    int endless = (int)(catalog_find_theme(&app->catalog, "endless") - app->catalog.themes);
    assert_true(endless < red);
    frontend_act(frontend, ACT(ACTION_SCREEN, .index = SCREEN_SETTINGS));
    RUN_UNTIL(frontend,
              app->preview_count > red && app->previews[red].assets[ASSET_BLACK].count > 0);
    assert_red(black_stone(&app->previews[red]), 20);
    assert_int_equal(app->previews[endless].assets[ASSET_BLACK].count, 0);
    frontend_close(frontend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_endless_picture_holds_up_no_start_and_is_refused_by_name),
        SCRATCH_TEST(the_last_good_look_stays_and_is_drawn_at_any_size),
        SCRATCH_TEST(previews_pass_an_endless_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
