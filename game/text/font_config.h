/* Which fonts there are. The configuration is our own: reading the system's takes longer than all
 * the rest of a first frame, and with a cold cache many times longer. */
#ifndef GAME_TEXT_FONT_CONFIG_H
#define GAME_TEXT_FONT_CONFIG_H

#include <pango/pangofc-fontmap.h>
#include <stdbool.h>

/* For a font description: the theme's font, then Inter. */
extern const char FONT_FAMILIES[];

/* Whether Inter is shipped, or installed where it is expected. */
bool font_config_has_inter(void);
/* With the system's fonts it may take seconds. Any thread may call it. */
FcConfig *font_config_new(bool system_fonts);
/* Puts Inter in the configuration, after the font in `theme_file` unless that is NULL. Returns NULL
 * if there is no font at all. `language` is a code, whose own faces come before others. */
PangoFontMap *font_config_make_map(FcConfig *config, const char *theme_file, const char *language);
/* Waits, for up to 5 s, until Pango has let go of it. */
void font_config_free_map(PangoFontMap *map);

#endif
