/* Saves the scenes of the layout tests as pictures, with no window. */
#include "engine/base/flags.h"
#include "engine/base/side_names.h"
#include "engine/host/catalog/resolve.h"
#include "engine/host/catalog/themes.h"
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "game/sdl/painter.h"
#include "game/sdl/picture.h"
#include "tests/screens/fixture.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *folder, *language;
    int width, height, text_size;
    bool whole;
    Look look;
} Order;

static bool is_wanted(int scene, const Arguments *arguments)
{
    for (int i = 0; i < arguments->count; i++) {
        if (g_pattern_match_simple(arguments->operands[i], scene_name(scene)))
            return true;
    }
    return arguments->count == 0;
}

static bool save_frame(const Order *order, const Stage *stage, int scene, int part,
                       Problem *problem)
{
    g_autofree char *name = g_strdup_printf("%s-%dx%d-%s-%d.png", order->language, order->width,
                                            order->height, scene_name(scene), part);
    g_autofree char *path = g_build_filename(order->folder, g_strdelimit(name, " '", '_'), NULL);
    Painter painter = {.text = stage_text_engine()};
    if (painter_resize(&painter, order->width, order->height, stage->display.scale))
        painter_paint(&painter, &stage->ui.gui.list);
    bool saved = picture_write(painter.surface, path, problem);
    painter_free(&painter);
    if (saved)
        puts(path);
    return saved;
}

static bool save_scene(const Order *order, int scene, Problem *problem)
{
    Stage *stage = scene_open(scene, order->width, order->height, 1, FIXTURE_AIS);
    stage->app->look = order->look;
    stage->ui.gui.mouse_inside = false;
    stage_wait(stage, 0);
    if (order->whole)
        stage_rewind(stage);
    int part = 1;
    bool saved = save_frame(order, stage, scene, part, problem);
    while (saved && order->whole && stage_scroll_on(stage))
        saved = save_frame(order, stage, scene, ++part, problem);
    return saved;
}

static bool save_scenes(Order *order, const char *theme_id, const Arguments *arguments,
                        Problem *problem)
{
    ThemeEntry theme;
    if (!theme_resolve(theme_id, &theme))
        return FAIL(problem, "there is no theme %s", theme_id);
    if (!folder_make(order->folder, problem) ||
        !theme_load(&theme, ART_NO_MUSIC, NULL, &order->look, problem))
        return false;
    side_names_set(order->look.side_names[0], order->look.side_names[1]);
    stage_choose(order->language, order->text_size);
    bool saved = true;
    int count = 0;
    for (int scene = 0; saved && scene < scene_count(); scene++) {
        count += is_wanted(scene, arguments);
        saved = !is_wanted(scene, arguments) || save_scene(order, scene, problem);
    }
    look_free(&order->look);
    return saved && (count > 0 || FAIL(problem, "there is no such scene; --list names them"));
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Order order = {".", "en", 1280, 800, .text_size = 100};
    const char *theme = "wood";
    bool list = false;
    const Flag flags[] = {
        FLAG_TEXT("--out", "FOLDER", &order.folder, "where the pictures go"),
        FLAG_TEXT("--language", "CODE", &order.language, "such as de or zh_CN"),
        FLAG_INT("--width", "N", &order.width, 200, 4000, "in pixels (default 1280)"),
        FLAG_INT("--height", "N", &order.height, 200, 4000, "(default 800)"),
        FLAG_INT("--text-size", "N", &order.text_size, SETTINGS_TEXT_SIZE_MIN,
                 SETTINGS_TEXT_SIZE_MAX, "in percent"),
        FLAG_TEXT("--theme", "ID", &theme, "(default wood)"),
        FLAG_SWITCH("--whole", &order.whole, "scroll to the end, with a picture at each step"),
        FLAG_SWITCH("--list", &list, "name the scenes"),
        {0}};
    const Usage usage = {"scene_pictures",
                         "[OPTION...] [SCENE...]",
                         "Saves pictures of the scenes named, or of all. A name may hold a *.",
                         flags,
                         0,
                         scene_count()};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    for (int scene = 0; list && scene < scene_count(); scene++)
        puts(scene_name(scene));
    program_use_language();
    Problem problem;
    if (list || save_scenes(&order, theme, &arguments, &problem))
        return EXIT_OK;
    fprintf(stderr, "scene_pictures: %s\n", problem.text);
    return EXIT_BAD_INPUT;
}
