/* Keeps the window in the language of the settings, or in English if no font can show that. */
#ifndef GAME_SDL_LANGUAGE_KEEPER_H
#define GAME_SDL_LANGUAGE_KEEPER_H

#include "game/model/app.h"
#include "game/text/text_engine.h"

/* Starts as zero. */
typedef struct {
    char settled[LANGUAGE_CODE_SIZE]; /* the setting that has been dealt with */
    const Language *without_font;     /* which the player has yet to be told of */
} LanguageKeeper;

/* Returns whether the language changed. It may have to wait for fonts, so call it again and again.
 */
bool language_keeper_follow(LanguageKeeper *keeper, TextEngine *text, const char *setting);
/* Tells the player of a missing font, once. Returns whether it did. */
bool language_keeper_report(LanguageKeeper *keeper, App *app);

#endif
