/* What a theme can change, seen in the window's own pixels. */
#include "tests/window/fixture.h"

#include "engine/host/share/archive.h"
#include "engine/host/share/package.h"
#include "game/screens/board_view.h"

#include <string.h>

#define FILLED(box, color)                                                                         \
    "<svg viewBox='0 0 " box "'><rect width='100%' height='100%' fill='" color "'/></svg>"
#define WHITE_BOARD "board.color = \"#fff\"; stones.shadow = none;"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static void put(const char *name, const char *text)
{
    const char *path = scratch_known(FOLDER_DATA, scratch_format("themes/%s", name));
    scratch_put(path, text, strlen(text));
}

static void wait_for_theme(Frontend *frontend, const char *id)
{
    RUN_UNTIL(frontend, strcmp(frontend->services.theme_loader.worn, id) == 0);
    settle(frontend);
}

static Frontend *open_with(const char *config)
{
    put("mine/red.svg", FILLED("1 1", "#f00"));
    put("mine/blue.svg", FILLED("1 1", "#00f"));
    put("mine/strip.svg", FILLED("25 1", "#0f0"));
    put("mine/theme.cfg", config);
    Frontend *frontend = open_game((Launch){.theme = "mine"});
    wait_for_theme(frontend, "mine");
    return frontend;
}

static Uint32 pixel(const Frontend *frontend, Vec at)
{
    const SDL_Surface *surface = frontend->painter.surface;
    float scale = frontend->painter.scale;
    return ((const Uint32 *)
                surface->pixels)[(int)(at.y * scale) * surface->w + (int)(at.x * scale)] &
           0xFFFFFF;
}

/* In cells, from the top left point. */
static Uint32 on_board(const Frontend *frontend, float x, float y)
{
    const BoardGeometry *board = &frontend->ui.play.aim.board;
    return pixel(frontend,
                 (Vec){board->origin.x + x * board->cell, board->origin.y + y * board->cell});
}

TEST(in_squares_the_lines_run_between_the_points)
{
    Frontend *frontend = open_with(
        WHITE_BOARD "board.placement = squares; grid = { color = \"#00f\"; width = 0.1; };");
    for (int i = 0; i <= 15; i++) {
        assert_int_equal(on_board(frontend, (float)i - 0.5F, 3), BLUE);
        assert_int_equal(on_board(frontend, (float)(i % 15), 3), WHITE);
    }
    frontend_close(frontend);
}

TEST(a_transparent_grid_has_no_star_points)
{
    Frontend *frontend = open_with(WHITE_BOARD "grid.color = \"#00000000\";");
    assert_int_equal(on_board(frontend, 7, 7), WHITE);
    frontend_close(frontend);
}

TEST(a_printed_board_has_its_margins_and_only_at_its_size)
{
    Frontend *frontend = open_with(
        WHITE_BOARD "board.size_15 = { sprite = red.svg; margin = 0.1; margin_left = 0.2; };");
    const BoardGeometry *board = &frontend->ui.play.aim.board;
    assert_float_equal(board->origin.x, board->rect.x + 0.2F * board->rect.w, 0.01F);
    assert_float_equal(board->origin.y, board->rect.y + 0.1F * board->rect.w, 0.01F);
    assert_float_equal(board->cell * 14, 0.7F * board->rect.w, 0.01F);
    assert_int_equal(on_board(frontend, 7, 7), RED);
    frontend_act(frontend, ACT(ACTION_BOARD_SIZE, 9));
    if (frontend->services.app.dialog.kind != DIALOG_NONE)
        frontend_act(frontend, ACT(ACTION_CONFIRM));
    settle(frontend);
    assert_int_equal(on_board(frontend, 4.5F, 4.5F), WHITE);
    assert_int_not_equal(on_board(frontend, 4, 4), WHITE);
    frontend_close(frontend);
}

TEST(a_background_a_landing_and_a_winning_line_are_drawn)
{
    Frontend *frontend =
        open_with(WHITE_BOARD "interface.background_sprite = strip.svg; stones.black = red.svg;"
                              "sweep = { sprite = strip.svg; style = solid; };"
                              "landing = { sprite = [red.svg, blue.svg]; duration_ms = 1000; };");
    App *app = &frontend->services.app;
    assert_int_equal(pixel(frontend, (Vec){2, 2}), GREEN);
    play_in_turn(frontend, "a15 a1 b14 a3 c13 a5 d12 a7");
    static const struct {
        int ms;
        Uint32 color;
    } FRAMES[] = {{100, RED}, {900, BLUE}, {1000, WHITE}};
    for (size_t i = 0; i < G_N_ELEMENTS(FRAMES); i++) {
        app->now = app->play.stone_at + FRAMES[i].ms;
        frontend_present(frontend);
        assert_int_equal(on_board(frontend, 0.75F, 8.75F), FRAMES[i].color);
    }
    play_in_turn(frontend, "e11");
    app->now = app->play.ended_at + 5000;
    frontend_present(frontend);
    assert_true((on_board(frontend, 2, 2) & 0xF0F0F0) == (GREEN & 0xF0F0F0));
    assert_int_equal(on_board(frontend, 2.3F, 1.7F), RED);
    frontend_close(frontend);
}

static bool shows_text(const Frontend *frontend, const char *text)
{
    const DrawList *list = &frontend->ui.gui.list;
    for (int i = 0; i < list->count; i++)
        if (list->draws[i].text && strstr(list->draws[i].text, text))
            return true;
    return false;
}

TEST(an_heir_follows_its_base_and_replaces_whole_lists)
{
    put("base/theme.cfg", "extends = paper; sides.white = Nought;");
    Frontend *frontend = open_with("extends = base; stones.black = red.svg; sparkles = 1;");
    const App *app = &frontend->services.app;
    assert_int_equal(app->look.assets[ASSET_BLACK].count, 1);
    assert_true(app->look.assets[ASSET_BLACK].variants[0].width >
                0); /* it went through the child */
    assert_int_equal(app->look.assets[ASSET_WHITE].count, 6);
    assert_true(has_notice(app, "unknown setting sparkles"));
    assert_true(shows_text(frontend, "X to move"));
    play_in_turn(frontend, "h8");
    RUN_UNTIL(frontend, shows_text(frontend, "Nought to move"));
    put("base/theme.cfg", "extends = wood;");
    RUN_UNTIL(frontend, shows_text(frontend, "White to move"));
    frontend_close(frontend);
}

TEST(an_svg_that_is_drawn_wrongly_gets_a_warning)
{
    put("mine/tan.svg", FILLED("1 1", "tan"));
    Frontend *frontend = open_with("stones.black = tan.svg;");
    assert_true(
        has_notice(&frontend->services.app, "the colour name \"tan\". Export it as a PNG."));
    frontend_close(frontend);
}

static float width_of_text(const char *config)
{
    Frontend *frontend = open_with(config);
    float width = text_width(&frontend->ui.gui, "Five in a row", FONT_BODY);
    frontend_close(frontend);
    return width;
}

TEST(the_text_has_the_themes_size)
{
    assert_float_equal(width_of_text("interface.text_size = 1.25;") / width_of_text(""), 1.25F,
                       0.001F);
}

TEST(music_is_neither_loaded_nor_played_until_it_is_turned_on)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Frontend *frontend = open_with("extends = light;");
    const App *app = &frontend->services.app;
    assert_true(app->look.has_music);
    assert_int_equal(app->look.assets[ASSET_MUSIC].count, 0);
    frontend_act(frontend, ACT(ACTION_TOGGLE, SWITCH_MUSIC));
    RUN_UNTIL(frontend, frontend->sound.music);
    frontend_act(frontend, ACT(ACTION_MUSIC_VOLUME, .value = 20));
    RUN_UNTIL(frontend, frontend->sound.music_volume == 20);
    put("mine/theme.cfg", "");
    RUN_UNTIL(frontend, !frontend->sound.music);
    frontend_close(frontend);
}

TEST(a_theme_that_a_flag_gave_is_kept_once_it_is_chosen)
{
    for (int chosen = 0; chosen < 2; chosen++) {
        Frontend *frontend = open_with("");
        const Catalog *catalog = &frontend->services.app.catalog;
        frontend_act(frontend, ACT(ACTION_TOGGLE, SWITCH_MOTION));
        if (chosen)
            frontend_act(frontend, ACT(ACTION_THEME, (int)(catalog_find_theme(catalog, "mine") -
                                                           catalog->themes)));
        frontend_close(frontend);
        Settings settings;
        settings_load(&settings, NULL, NULL);
        assert_string_equal(settings.theme, chosen ? "mine" : "wood");
    }
}

static const char *pack(const char *name, const char *text)
{
    const char *zip = scratch_at(scratch_format("%s.zip", name));
    g_autofree char *folder =
        g_path_get_dirname(scratch_file(scratch_format("%s.d/gift/%s", name, name), text));
    Problem problem;
    g_autoptr(Package) package = package_read(folder, &problem);
    if (!package || !archive_write(zip, package->files, package->name, &problem))
        fail_msg("%s", problem.text);
    return zip;
}

TEST(a_dropped_zip_of_a_theme_is_installed_and_worn)
{
    Frontend *frontend = open_game((Launch){0});
    drop_file(frontend, scratch_file("bad.zip", "h8"));
    RUN_UNTIL(frontend, has_notice(&frontend->services.app, "bad.zip is not a zip archive"));
    drop_file(frontend, pack("theme.cfg", "interface.background = \"#00f\";"));
    wait_for_theme(frontend, "gift");
    assert_int_equal(pixel(frontend, (Vec){2, 2}), BLUE);
    frontend_close(frontend);
}

TEST(a_dropped_ai_waits_for_a_yes_about_that_very_one)
{
    Frontend *frontend = open_game((Launch){0});
    const App *app = &frontend->services.app;
    const char *zip = pack("pbrain-first.py", "");
    drop_file(frontend, zip);
    RUN_UNTIL(frontend, app->dialog.kind == DIALOG_INSTALL);
    assert_non_null(strstr(app->dialog.text.text, "is a program"));
    frontend_act(frontend, ACT(ACTION_BACK));
    settle(frontend);
    assert_null(frontend->services.installer.package);
    assert_false(g_file_test(scratch_known(FOLDER_DATA, "plugins/gift"), G_FILE_TEST_EXISTS));

    drop_file(frontend, zip);
    RUN_UNTIL(frontend, app->dialog.kind == DIALOG_INSTALL);
    drop_file(frontend, pack("pbrain-second.py", ""));
    frontend_act(frontend, ACT(ACTION_CONFIRM));
    RUN_UNTIL(frontend, catalog_find_ai(&app->catalog, "first"));
    assert_null(catalog_find_ai(&app->catalog, "second"));
    frontend_close(frontend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(in_squares_the_lines_run_between_the_points),
        SCRATCH_TEST(a_transparent_grid_has_no_star_points),
        SCRATCH_TEST(a_printed_board_has_its_margins_and_only_at_its_size),
        SCRATCH_TEST(a_background_a_landing_and_a_winning_line_are_drawn),
        SCRATCH_TEST(an_heir_follows_its_base_and_replaces_whole_lists),
        SCRATCH_TEST(an_svg_that_is_drawn_wrongly_gets_a_warning),
        SCRATCH_TEST(the_text_has_the_themes_size),
        SCRATCH_TEST(music_is_neither_loaded_nor_played_until_it_is_turned_on),
        SCRATCH_TEST(a_theme_that_a_flag_gave_is_kept_once_it_is_chosen),
        SCRATCH_TEST(a_dropped_zip_of_a_theme_is_installed_and_worn),
        SCRATCH_TEST(a_dropped_ai_waits_for_a_yes_about_that_very_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
