#include "game/screens/levels_page.h"

#include "game/model/levels.h"
#include "game/model/setup.h"

static void add_level(Frame *frame, Rect *column, int index)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const AiEntry *ai = &app->catalog.ais[index];
    Problem reason;
    bool plays = level_can_play(ai, setup_level_terms(app), &reason);
    const char *level = session_ai(app_session(app), SEAT_TWO);
    bool chosen = level && level_ai_of(app, level) == ai;
    Button choice = {gui_format(gui, "level.%s", ai->id), plugin_text(ai->name),
                     .disabled = !plays};
    Panel card = choice_begin(gui, *column, choice, chosen);
    card.min_height = CONTROL_HEIGHT;
    Rect mark = cut_right(&card.inside, 20, GAP);
    if (chosen)
        draw_icon(gui, (Vec){mark.x + 10, mark.y + 12}, ICON_CHECK, gui->styles.accent);
    add_paragraph(gui, &card.inside, choice.label, FONT_STRONG, TONE_PLAIN, 0);
    gui->surface = STYLE_PANEL; /* the reason has to be legible */
    add_paragraph(gui, &card.inside, plays ? plugin_text(ai->description) : reason.text, FONT_SMALL,
                  TONE_DIM, 0);
    if (panel_end(gui, &card, 0, column, GAP / 2))
        frame->action = ACT(ACTION_LEVEL, index);
}

void draw_levels_page(Frame *frame, Page *page)
{
    Rect area = page_header(frame, _("Choose a level"), _("Done"), PAGE_WIDTH);
    Rect column = scroll_begin(frame->gui, "page", &page->scroll, area);
    for (int i = 0; i < frame->app->catalog.ai_count; i++)
        add_level(frame, &column, i);
    cut_top(&column, GAP, 0);
    ActionButton buttons[] = {
        {{.id = "watch", _("Watch two AIs")}, ACT(ACTION_SCREEN, SCREEN_WATCH)},
        {{.id = "plugins", _("Open plugins folder")}, ACT(ACTION_OPEN_FOLDER, FOLDER_PLUGINS)}};
    add_action_row(frame, &column, buttons, 2, GAP);
    scroll_end(frame->gui, column.y - GAP);
}
