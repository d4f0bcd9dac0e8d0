#include "game/sdl/screenshot.h"

#include "engine/rules/notation.h"
#include "game/sdl/picture.h"

/* Both end on an open three, to show the note and its markers. */
static const char SAMPLE_15[] =
    "i8 h9 g9 h8 h10 i10 f8 e7 j11 i11 g7 h6 g6 h7 h5 g5 i4 f7 j8 g10 k7 e6 g8 i9 j9 j10 l8 e8";
static const char SAMPLE_9[] = "e5 e6 g5 f5 g4 d7 c8 f6 g6";

bool screenshot_save(Frontend *frontend, const char *path, Problem *problem)
{
    App *app = &frontend->services.app;
    Game *round = &app->match_session.match.round;
    MoveListError ignored;
    game_play_list(round, round->board.size == 9 ? SAMPLE_9 : SAMPLE_15, &ignored);
    app->play.note_at = app->now;
    return picture_write(frontend_paint_unseen(frontend) ? frontend->painter.surface : NULL, path,
                         problem);
}
