#include "game/sdl/picture.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "game/model/update.h"
#include "game/screens/ui.h"
#include "game/sdl/native.h"
#include "game/sdl/painter.h"

#include <SDL_image.h>
#include <string.h>

enum { BOARD_PIXELS = 1200 };

bool picture_write(SDL_Surface *surface, const char *path, Problem *problem)
{
    if (!surface || IMG_SavePNG(surface, path) != 0)
        return FAIL(problem, _("The picture could not be saved as %s: %s"), path, SDL_GetError());
    return true;
}

static char *pictures_folder(void)
{
    const char *named = g_getenv("XDG_PICTURES_DIR");
    if (!named || !g_path_is_absolute(named))
        named = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    /* user-dirs.dirs switches a folder off by naming the home in its place. */
    g_autofree char *chosen = named ? g_canonicalize_filename(named, NULL) : NULL;
    g_autofree char *home = g_canonicalize_filename(g_get_home_dir(), NULL);
    if (chosen && strcmp(chosen, home) != 0)
        return g_steal_pointer(&chosen);
    g_autofree char *usual = g_build_filename(home, "Pictures", NULL);
    return g_file_test(usual, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&usual)
                                                  : path_in(FOLDER_DATA, "pictures");
}

/* Makes an empty file under a name that is still free, and returns its path. */
static char *claim_name(const App *app, Problem *problem)
{
    g_autofree char *folder = pictures_folder();
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_local(app->wall_seconds);
    g_autofree char *date = g_date_time_format(now, "%Y%m%d-%H%M");
    FileStatus status = folder_make(folder, problem) ? FILE_EXISTS : FILE_FAILED;
    for (int number = 1; status == FILE_EXISTS; number++) {
        g_autofree char *name = g_strdup_printf("fiveline-%s-%d.png", date, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        status = file_create(path, "", 0, problem);
        if (status == FILE_OK)
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* Its surface is NULL if there was no memory for it. */
static Painter *paint_board(const App *app, TextEngine *text)
{
    Painter *painter = g_new0(Painter, 1);
    Gui gui;
    gui_init(&gui, (Clipboard){0});
    painter->text = text;
    if (painter_resize(painter, BOARD_PIXELS, BOARD_PIXELS, 1)) {
        ui_build_picture(
            &gui, app,
            (Display){BOARD_PIXELS, BOARD_PIXELS, 1, .typesetter = painter_typesetter(painter)});
        painter_paint(painter, &gui.list);
    }
    gui_free(&gui);
    return painter;
}

static bool write_board(const App *app, TextEngine *text, const char *path, Problem *problem)
{
    g_autofree Painter *painter = paint_board(app, text);
    bool written = picture_write(painter->surface, path, problem);
    painter_free(painter);
    return written;
}

void picture_copy_board(App *app, TextEngine *text, SDL_Window *window)
{
    g_autofree Painter *painter = paint_board(app, text);
    Problem problem;
    problem_set(&problem, _("The picture could not be copied: %s"), SDL_GetError());
    if (painter->surface && native_copy_picture(window, painter->surface, &problem))
        app_notify(app, TOPIC_CONFIRMATION, _("The picture is on the clipboard."));
    else
        app_notify(app, TOPIC_GENERAL, problem.text);
    painter_free(painter);
}

void picture_save_board(App *app, TextEngine *text)
{
    Problem problem;
    g_autofree char *path = claim_name(app, &problem);
    if (path && write_board(app, text, path, &problem)) {
        app_notify(app, TOPIC_CONFIRMATION, sentence(_("The picture is saved as %s"), path).text);
        return;
    }
    if (path)
        file_remove(path, NULL);
    app_notify(app, TOPIC_GENERAL, problem.text);
}
