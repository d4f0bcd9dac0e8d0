#include "game/screens/page.h"

#define FONT_PAGE ((Font){24, WEIGHT_BOLD})

Rect page_header(Frame *frame, const char *title, const char *back, float width)
{
    Gui *gui = frame->gui;
    Rect window = gui_sheet(gui);
    float margin = fminf(window.w, gui->display.height) < 480 ? 10 : 20;
    Rect area = rect_inset(window, roundf(fmaxf(margin, (window.w - width) / 2)), margin);
    Rect header = add_row(&area);
    Button done = {.id = "back", back};
    Rect place = cut_right(&header, fmaxf(84, button_width(gui, done) + GAP), GAP);
    Font font = FONT_PAGE;
    if (!text_fits(gui, (Vec){header.w, header.h}, title, font)) {
        font = FONT_HEADING;
        Vec below = {area.w, font_line_height(font)};
        header = cut_top(&area, text_height(gui, below, title, font), GAP);
    }
    gui_add(gui, (Node){"title", ROLE_HEADING, title, .state = STATE_ANNOUNCED, header});
    draw_text(gui, header, title, font, tone_color(gui, TONE_PLAIN), ALIGN_LEFT);
    action_button(frame, place, (ActionButton){done, ACT(ACTION_BACK)});
    gui->default_focus = done.id;
    return area;
}

bool page_header_buttons(Frame *frame, const ActionButton *buttons, int count)
{
    Gui *gui = frame->gui;
    const Node *title = tree_find(&gui->tree, "title");
    Rect row = title->rect;
    if (row.y != tree_find(&gui->tree, "back")->rect.y)
        return false;
    float width = -GAP;
    for (int i = 0; i < count; i++)
        width += button_width(gui, buttons[i].button) + 3 * GAP;
    if (text_width(gui, title->label, FONT_PAGE) + 2 * GAP + width > row.w)
        return false;
    action_row(frame, cut_right(&row, width, 0), buttons, count);
    return true;
}

void add_tabs(Gui *gui, Rect *area, Page *page, const char *const *names, int count)
{
    Button *tabs = g_new(Button, (gsize)count);
    for (int i = 0; i < count; i++)
        tabs[i] = (Button){.id = gui_format(gui, "tab.%d", i), _(names[i])};
    int pressed = add_segments(gui, area, tabs, count, page->tab, GAP);
    g_free(tabs);
    if (pressed != NONE_PRESSED)
        *page = (Page){.tab = pressed};
}

Panel choice_begin(Gui *gui, Rect column, Button choice, bool chosen)
{
    unsigned state = (chosen ? STATE_CHECKED : 0U) | (choice.disabled ? STATE_DISABLED : 0U);
    return panel_begin(gui, column, (Node){choice.id, ROLE_RADIO, choice.label, .state = state},
                       chosen ? STYLE_CARD : STYLE_PANEL, 10);
}

const char *plugin_text(const char *text)
{
    return i18n_verbatim(text);
}
