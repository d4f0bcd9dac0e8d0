#include "game/sdl/picture.h"

#include "engine/base/clock.h"
#include "engine/base/file.h"
#include "engine/rules/notation.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum { BOARD_PIXELS = 1200, NAMES_TRIED = 100 };

/* Both end on an open three, to show the note and its markers. */
static const char SAMPLE_15[] =
    "i8 h9 g9 h8 h10 i10 f8 e7 j11 i11 g7 h6 g6 h7 h5 g5 i4 f7 j8 g10 k7 e6 g8 i9 j9 j10 l8 e8";
static const char SAMPLE_9[] = "e5 e6 g5 f5 g4 d7 c8 f6 g6";

static bool write_png(SDL_Surface *surface, const char *path, Problem *problem)
{
    if (!surface || IMG_SavePNG(surface, path) != 0)
        return FAIL(problem, tr(S_PICTURE_NOT_SAVED), path, SDL_GetError());
    return true;
}

static Path pictures_folder(void)
{
    g_autofree char *usual = g_build_filename(g_get_home_dir(), "Pictures", NULL);
    const char *named = g_getenv("XDG_PICTURES_DIR");
    if (!named || !g_path_is_absolute(named))
        named = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    /* user-dirs.dirs switches a folder off by naming the home in its place. */
    g_autofree char *chosen = named ? g_canonicalize_filename(named, NULL) : NULL;
    g_autofree char *home = g_canonicalize_filename(g_get_home_dir(), NULL);
    if (chosen && strcmp(chosen, home) != 0)
        return path_from(chosen);
    return folder_exists(usual) ? path_from(usual) : path_join(path_data_folder().text, "pictures");
}

static bool claim_name(const App *app, Path *path, Problem *problem)
{
    Path folder = pictures_folder();
    Date date = clock_local_date(app->wall_seconds);
    FileStatus status = folder_make(folder.text, problem) ? FILE_EXISTS : FILE_FAILED;
    for (int number = 1; status == FILE_EXISTS && number <= NAMES_TRIED; number++) {
        Path name = path_format("fiveline-%04d%02d%02d-%02d%02d-%d.png", date.year, date.month,
                                date.day, date.hour, date.minute, number);
        *path = path_join(folder.text, name.text);
        status = file_create(path->text, "", 0, problem);
    }
    return status == FILE_OK;
}

void picture_save_board(App *app, Fonts *fonts)
{
    Path path;
    Problem problem;
    if (!claim_name(app, &path, &problem)) {
        app_notify(app, TOPIC_GENERAL, problem.text);
        return;
    }
    Painter painter = {.fonts = fonts};
    Frame *frame = calloc(1, sizeof *frame);
    if (frame && painter_resize(&painter, BOARD_PIXELS, BOARD_PIXELS, 1)) {
        ui_build_picture(frame, app,
                         (Display){BOARD_PIXELS, BOARD_PIXELS, 1, painter_text_width, &painter});
        painter_paint(&painter, &frame->list);
    }
    if (write_png(painter.surface, path.text, &problem)) {
        app_notify(app, TOPIC_CONFIRMATION, say(S_PICTURE_SAVED, path.text).text);
    } else {
        file_remove(path.text, NULL);
        app_notify(app, TOPIC_GENERAL, problem.text);
    }
    painter_free(&painter);
    free(frame);
}

bool picture_save_window(Frontend *frontend, const char *path, Problem *problem)
{
    App *app = &frontend->services.app;
    Game *round = &app->match_session.match.round;
    MoveListError ignored;
    game_play_list(round, round->board.size == 9 ? SAMPLE_9 : SAMPLE_15, &ignored);
    app->play.note_at = app->now;
    return write_png(frontend_paint_unseen(frontend) ? frontend->painter.surface : NULL, path,
                     problem);
}
