/* The theme halves of `fiveline-cli new` and `check`. */
#ifndef ENGINE_THEME_AUTHORING_H
#define ENGINE_THEME_AUTHORING_H

#include "engine/base/problem.h"
#include "engine/theme/builder.h"

/* Writes a starting point into `folder`, which must be new or empty. */
bool theme_write_starter(const char *folder, const char *assets_folder, Problem *problem);

typedef enum { THEME_PASSED, THEME_WARNING, THEME_FAILED } ThemeVerdict;

/* One line of the report. */
typedef void (*ThemeFindingFn)(void *context, ThemeVerdict verdict, const char *text);

/* Tries the look's files as the window would. It may change them. */
typedef bool (*ThemeDecodeFn)(Look *look, Problem *problem);

/* Every fault of a theme folder (or of its theme.cfg's folder), then its sizes and contrast.
 * False if anything failed. theme_is_folder, in install.h, says which paths are for this.
 * `builder` has been started, and is ended here. */
bool theme_check_folder(const char *path, LookBuilder *builder, const char *assets_folder,
                        ThemeDecodeFn decode, ThemeFindingFn report, void *context);

/* Warnings, sizes, contrast and decoding alone, for a compiled theme that has loaded. */
bool theme_check_look(Look *look, ThemeDecodeFn decode, ThemeFindingFn report, void *context);

#endif
