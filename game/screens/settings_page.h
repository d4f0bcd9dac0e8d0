/* Settings, in four groups. */
#ifndef GAME_SCREENS_SETTINGS_PAGE_H
#define GAME_SCREENS_SETTINGS_PAGE_H

#include "game/screens/language_picker.h"
#include "game/screens/page.h"

void draw_settings_page(Frame *frame, Page *page, LanguagePicker *languages);

#endif
