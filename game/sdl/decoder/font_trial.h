/* The window draws a theme's font itself, with any text and at any size. This tries every glyph
 * first, and refuses a font that would be slow. */
#ifndef GAME_SDL_DECODER_FONT_TRIAL_H
#define GAME_SDL_DECODER_FONT_TRIAL_H

#include "engine/base/problem.h"
#include "engine/theme/look.h"

bool font_trial(const Blob *font, Problem *problem);

#endif
