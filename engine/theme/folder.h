/* Reads a theme folder's theme.cfg. */
#ifndef ENGINE_THEME_FOLDER_H
#define ENGINE_THEME_FOLDER_H

#include <fiveline/plugin.h>

#include "engine/base/problem.h"
#include "engine/theme/id.h"

enum { THEME_CONFIG_VERSION = 1 };

typedef struct {
    char name[64];
    char description[256];
    char extends[THEME_ID_SIZE]; /* "" if it extends no theme */
} ThemeLabel;

/* Fills the label even when it fails, with the folder's name for want of a better one. */
bool theme_folder_label(const char *folder, ThemeLabel *label, Problem *problem);

/* Gives the sink every good value, and a problem with file and line for every bad one. An
 * unknown name is only a warning. */
int32_t theme_folder_describe(const char *folder, const FivelineThemeSink *sink);

#endif
