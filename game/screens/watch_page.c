#include "game/screens/watch_page.h"

#include "game/model/levels.h"

#include <string.h>

static void add_seat(Frame *frame, Rect *column, Seat seat)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    Terms terms = app->match_session.match.round.terms;
    add_heading(gui, column, seat == SEAT_ONE ? _("Black") : _("White"));
    for (int i = 0; i < app->catalog.ai_count; i++) {
        const AiEntry *ai = &app->catalog.ais[i];
        Button choice = {gui_format(gui, "seat.%d.%s", seat + 1, ai->id), plugin_text(ai->name),
                         .disabled = !level_can_play(ai, terms, NULL)};
        Panel card = choice_begin(gui, *column, choice, strcmp(ai->id, app->watch.ais[seat]) == 0);
        add_label(gui, &card.inside, 24, choice.label, FONT_STRONG, TONE_PLAIN, ALIGN_CENTER);
        if (panel_end(gui, &card, 0, column, GAP / 2))
            frame->action = ACT(ACTION_WATCH_PICK, i, (int)seat);
    }
}

void draw_watch_page(Frame *frame, Page *page)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    Rect area = page_header(frame, _("Watch two AIs"), _("Done"), PAGE_WIDTH);
    Rect column = scroll_begin(gui, "page", &page->scroll, area);
    add_paragraph(gui, &column,
                  _("They play by your match's rules, and swap colours after each round. Your own "
                    "match waits as it is."),
                  FONT_BODY, TONE_DIM, GAP);
    const AiEntry *black = catalog_find_ai(&app->catalog, app->watch.ais[SEAT_ONE]);
    const AiEntry *white = catalog_find_ai(&app->catalog, app->watch.ais[SEAT_TWO]);
    if (black && white) {
        const char *start = gui_format(gui, _("Start %s vs %s"), plugin_text(black->name),
                                       plugin_text(white->name));
        add_action_button(frame, &column,
                          (ActionButton){{.id = "start", start, STYLE_PRIMARY}, ACT(ACTION_WATCH)});
    }
    float bottom = column.y;
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        Rect list = rect_part(column, seat, 2, GAP);
        add_seat(frame, &list, (Seat)seat);
        bottom = fmaxf(bottom, list.y);
    }
    scroll_end(gui, bottom);
}
