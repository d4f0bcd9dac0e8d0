/* What the pages without a board share. */
#ifndef GAME_SCREENS_PAGE_H
#define GAME_SCREENS_PAGE_H

#include "game/screens/frame.h"

#define PAGE_WIDTH 680.0F

typedef struct {
    int tab;
    Scroll scroll;
} Page;

/* Draws the title and the button that goes back, and returns the room under them. */
Rect page_header(Frame *frame, const char *title, const char *back, float width);
/* Puts more buttons beside that one. Returns false, and draws none, if there is no room. */
bool page_header_buttons(Frame *frame, const ActionButton *buttons, int count);
/* Takes them from the top of `area`. Their names are marked with N_. */
void add_tabs(Gui *gui, Rect *area, Page *page, const char *const *names, int count);
/* A choice that fills a card: lay its content out in `inside`, then call panel_end. */
Panel choice_begin(Gui *gui, Rect column, Button choice, bool chosen);
/* A name or a description from a plugin, in the player's language if it is a bundled one's. */
const char *plugin_text(const char *text);

#endif
