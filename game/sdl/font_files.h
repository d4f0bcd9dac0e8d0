/* Where the interface's font is. */
#ifndef GAME_SDL_FONT_FILES_H
#define GAME_SDL_FONT_FILES_H

#include "engine/base/path.h"
#include "game/toolkit/draw_list.h"

/* Inter if it is shipped or installed, and otherwise another common family. */
bool font_files_find(Path paths[WEIGHT_COUNT]);
/* One of the system's fonts for Chinese, Japanese and Korean. */
bool font_files_find_east_asian(Path *path);

#endif
