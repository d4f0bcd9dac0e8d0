/* The names that a theme can set, shared by theme.cfg and the sink. */
#ifndef ENGINE_THEME_KEYS_H
#define ENGINE_THEME_KEYS_H

#include "engine/base/problem.h"
#include "engine/theme/look.h"

/* No asset that a theme gives may be larger. */
enum { THEME_FILE_MAX = 16 << 20 };

/* Two texts that the sink takes beside the keys: the id of the theme to start from, which comes
 * before all else, and a folder's note of something that it passed over. */
#define THEME_EXTENDS "extends"
#define THEME_WARNING_NOTE "fiveline.private.warning"

typedef enum { KEY_COLOR, KEY_NUMBER, KEY_CHOICE, KEY_SIDE_NAME, KEY_FILE } ThemeKeyKind;
typedef enum {
    MEDIA_BOARD,
    MEDIA_SPRITE,
    MEDIA_BACKGROUND,
    MEDIA_STRIP,
    MEDIA_SOUND, /* those above are pictures */
    MEDIA_MUSIC,
    MEDIA_FONT
} MediaKind;

typedef struct {
    const char *name; /* "group.member" */
    ThemeKeyKind kind;
    int slot;                   /* an Ink, a Measure, a LookChoice, a side or an Asset */
    double min, max;            /* numbers only */
    const char *const *choices; /* choices only; ends with NULL */
    MediaKind media;            /* this and the rest are for files only */
    int list_max;               /* how many variants or frames it may have; 0 for one file */
    bool stone;                 /* it may not be "none" */
} ThemeKey;

static inline bool media_is_picture(MediaKind kind)
{
    return kind < MEDIA_SOUND;
}

static inline bool media_is_square(MediaKind kind)
{
    return kind == MEDIA_BOARD || kind == MEDIA_SPRITE;
}

/* Ends with a NULL name. */
extern const ThemeKey THEME_KEYS[];

/* NULL if there is no such key. */
const ThemeKey *theme_key_named(const char *name);
const ThemeKey *theme_key_for(ThemeKeyKind kind, int slot);

#endif
