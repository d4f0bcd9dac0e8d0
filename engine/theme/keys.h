/* The names that a theme can set, shared by theme.cfg and the sink. */
#ifndef ENGINE_THEME_KEYS_H
#define ENGINE_THEME_KEYS_H

#include "engine/base/problem.h"
#include "engine/theme/look.h"

/* No asset that a theme gives may be larger. */
enum { THEME_FILE_MAX = 16 << 20 };

typedef enum { KEY_COLOR, KEY_NUMBER, KEY_SWEEP_STYLE, KEY_FILE } ThemeKeyKind;
typedef enum { MEDIA_BOARD, MEDIA_SPRITE, MEDIA_SOUND, MEDIA_FONT } MediaKind;

typedef struct {
    const char *name; /* "group.member" */
    ThemeKeyKind kind;
    int slot;        /* an Ink, a Measure or an Asset */
    double min, max; /* numbers only */
    MediaKind media; /* this and the next are for files only */
    bool stone;      /* it may have variants, and may not be "none" */
} ThemeKey;

/* Ends with a NULL name. */
extern const ThemeKey THEME_KEYS[];

/* NULL if there is no such key. */
const ThemeKey *theme_key_named(const char *name);
const ThemeKey *theme_key_for(ThemeKeyKind kind, int slot);

#endif
