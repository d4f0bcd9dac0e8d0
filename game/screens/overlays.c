/* Dialogs and notices. */
#include "game/screens/screens.h"

#include "game/screens/layout.h"
#include "game/screens/widgets.h"

#define DIALOG_WIDTH 440.0F
#define NOTICE_WIDTH 560.0F

void draw_dialog(Frame *frame)
{
    const Dialog *dialog = &frame->app->dialog;
    if (dialog->kind == DIALOG_NONE)
        return;
    Rect window = frame_window(frame);
    frame_block_controls(frame);
    draw_box(frame, window, 0, 0x000000A8);
    float width = fminf(DIALOG_WIDTH, window.w - 40);
    float text = paragraph_height(frame, width - 40, dialog->text.text, FONT_BODY);
    Rect panel = rect_around(rect_center(window), width, fminf(text + 138, window.h - 16));
    draw_shadow(frame, panel);
    draw_panel(frame, panel);

    Button buttons[] = {{.label = dialog->decline_label, ACT(ACTION_DECLINE)},
                        {.label = dialog->confirm_label, ACT(ACTION_CONFIRM)}};
    buttons[!dialog->prefers_decline].style = STYLE_PRIMARY;
    Rect inside = rect_inset(panel, 20, 20);
    draw_label(frame, cut_top(&inside, 26, GAP), dialog->title, FONT_TITLE,
               frame_ink(frame, INK_TEXT), ALIGN_LEFT);
    button_row(frame, cut_bottom(&inside, CONTROL_HEIGHT, GAP), buttons, 2);
    frame->first_focus = buttons[!dialog->prefers_decline].action;
    frame->clip = inside;
    draw_paragraph(frame, inside, dialog->text.text, FONT_BODY, frame_ink(frame, INK_TEXT_DIM),
                   ALIGN_LEFT);
    frame->clip = window;
}

/* A strip whose bottom edge the notice rests on: beside the board if there is room. */
static Rect notice_place(const Frame *frame)
{
    Rect window = rect_inset(frame_window(frame), GAP, GAP);
    Layout layout = layout_board_screen(frame->display, 0, 0);
    if (frame->app->screen == SCREEN_BOARD && layout.kind == LAYOUT_WIDE) {
        cut_bottom(&layout.side, CONTROL_HEIGHT, GAP);
        return layout.side;
    }
    if (frame->app->screen == SCREEN_BOARD && layout.kind == LAYOUT_LOW)
        return layout.side;
    return rect_inset(window, fmaxf(0, window.w - NOTICE_WIDTH) / 2, 0);
}

void draw_notice(Frame *frame)
{
    const Notices *notices = &frame->app->notices;
    if (notices->count == 0)
        return;
    const Notice *notice = &notices->items[0];
    Rect place = notice_place(frame);
    Font font = {13, WEIGHT_REGULAR};
    float width = place.w - CONTROL_HEIGHT - 16;
    float text = paragraph_height(frame, width, notice->sentence.text, font);
    float more = notices->count > 1 ? 20 : 0;
    Rect panel = cut_bottom(&place, fmaxf(CONTROL_HEIGHT + 4, text + more + 24), 0);
    bool warns = notice->kind != NOTICE_INFORMATION;
    Rgba ink = frame_ink(frame, warns ? INK_ON_NOTE : INK_TEXT);
    Action dismiss = ACT(ACTION_DISMISS_NOTICE);
    frame_add_control(frame, CONTROL_BUTTON, panel, dismiss);
    draw_shadow(frame, panel);
    draw_box(frame, panel, frame_radius(frame),
             frame_ink(frame, warns ? INK_NOTE : INK_BUTTON) | 0xFF);
    draw_outline(frame, panel, frame_radius(frame), 1, rgba_fade(ink, 0.45F));
    draw_focus(frame, panel, dismiss);
    draw_icon(frame, (Vec){rect_right(panel) - 24, panel.y + 24}, ICON_CLOSE, ink);
    Rect inside = {panel.x + 14, panel.y + (panel.h - text - more) / 2, width, text + more};
    draw_paragraph(frame, inside, notice->sentence.text, font, ink, ALIGN_LEFT);
    if (more > 0)
        draw_label(frame, cut_bottom(&inside, 16, 0), say(S_MORE_NOTICES, notices->count - 1).text,
                   FONT_CAPTION, ink, ALIGN_LEFT);
}
