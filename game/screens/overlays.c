#include "game/screens/overlays.h"

#include "game/screens/layout.h"

#define DIALOG_WIDTH 440.0F
#define NOTICE_WIDTH 560.0F

void draw_dialog(Frame *frame, Popup *popup)
{
    Gui *gui = frame->gui;
    const Dialog *dialog = &frame->app->dialog;
    if (dialog->kind == DIALOG_NONE)
        return;
    ActionButton buttons[] = {{{.id = "decline", dialog->decline_label}, ACT(ACTION_DECLINE)},
                              {{.id = "confirm", dialog->confirm_label}, ACT(ACTION_CONFIRM)}};
    Button *preferred = &buttons[!dialog->prefers_decline].button;
    preferred->style = STYLE_PRIMARY;
    Rect column = popup_begin(gui, popup, dialog->title, DIALOG_WIDTH);
    /* It has to be answered, so a press beside it does nothing. */
    tree_node(&gui->tree, gui->tree.first_live + 1)->state |= STATE_POINTER_ONLY;
    add_paragraph(gui, &column, dialog->text.text, FONT_BODY, TONE_DIM, 18);
    add_action_row(frame, &column, buttons, 2, GAP);
    popup_end(gui, popup, column.y - GAP);
    gui->default_focus = preferred->id;
}

/* A strip whose bottom edge the notice rests on: beside the board if there is room. */
static Rect notice_place(const Frame *frame)
{
    const Gui *gui = frame->gui;
    Rect window = rect_inset(gui_window(gui), GAP, GAP);
    Layout layout = layout_board_screen(gui->display, 1);
    const Node *terms = tree_find(&gui->tree, "terms");
    if (layout_needs_sheet(gui->display))
        return window;
    if (frame->app->screen == SCREEN_STUDY && layout.kind <= LAYOUT_LOW) /* over the coordinates */
        return rect_inset(layout.board, fmaxf(2 * GAP, layout.board.w - NOTICE_WIDTH) / 2, GAP);
    if (frame->app->screen == SCREEN_EXERCISE && layout.kind == LAYOUT_WIDE)
        return layout.panel;
    if (frame->app->screen != SCREEN_BOARD || layout.kind > LAYOUT_LOW)
        return rect_inset(window, fmaxf(0, window.w - NOTICE_WIDTH) / 2, 0);
    if (layout.kind == LAYOUT_WIDE && terms && !frame->app->review.open)
        layout.panel.h = terms->rect.y - GAP - layout.panel.y;
    return layout.panel;
}

void draw_notice(Frame *frame, Scroll *scroll)
{
    Gui *gui = frame->gui;
    const Notices *notices = &frame->app->notices;
    if (notices->count == 0)
        return;
    const Notice *notice = &notices->items[0];
    StyleRole role = notice->kind == NOTICE_ERROR ? STYLE_ERROR : STYLE_INFO;
    int others = notices->count - 1;
    const char *more =
        others ? gui_format(gui, ngettext("%d more message", "%d more messages", others), others)
               : "";
    Rect place = notice_place(frame);
    Font font = {13, WEIGHT_REGULAR};
    bool narrow = gui->display.width < NARROW_WINDOW; /* the words then go under the icons */
    float width = place.w - (narrow ? 24.0F : 84.0F);
    float top = narrow ? 40 : 13;
    float height = paragraph_height(gui, width, notice->sentence.text, font) +
                   paragraph_height(gui, width, more, FONT_CAPTION);
    float most = rect_bottom(place) - GAP;
    bool scrolls = top + height + 13 > most;
    Rect rect = cut_bottom(&place, clampf(top + height + 13, CONTROL_HEIGHT, most), 0);

    const Node *node = gui_open(gui, (Node){"notice", ROLE_BUTTON, notice->sentence.text,
                                            _("Close"), STATE_ANNOUNCED, .rect = rect});
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_DISMISS_NOTICE);
    draw_shadow(gui, rect);
    gui->surface = draw_face(gui, rect, role, node->state);
    Rgba ink = tone_color(gui, TONE_PLAIN);
    draw_icon(gui, (Vec){rect.x + 23, rect.y + 22},
              notice->kind == NOTICE_INFORMATION ? ICON_INFO : ICON_WARNING, ink);
    draw_icon(gui, (Vec){rect_right(rect) - 22, rect.y + 22}, ICON_CLOSE, ink);
    Rect column = {rect.x + (narrow ? 12.0F : 44.0F), rect.y + top, width, rect.h - top - 13};
    if (scrolls)
        column = scroll_begin(gui, "notice.scroll", scroll, column);
    add_paragraph(gui, &column, notice->sentence.text, font, TONE_PLAIN, 0);
    add_paragraph(gui, &column, more, FONT_CAPTION, TONE_DIM, 0);
    if (scrolls)
        scroll_end(gui, column.y);
    gui->surface = STYLE_WINDOW;
    gui_close(gui);
}
