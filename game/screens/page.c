#include "game/screens/screens.h"

#include "game/screens/widgets.h"

#define PAGE_WIDTH 640.0F

Rect page_begin(Frame *frame, const char *title, Scroll scroll)
{
    Rect window = frame_window(frame);
    float margin = fminf(window.w, window.h) < 480 ? 10 : 20;
    Rect area = rect_inset(window, roundf(fmaxf(margin, (window.w - PAGE_WIDTH) / 2)), margin);
    Rect header = add_row(&area);
    button(frame, cut_right(&header, 84, GAP), (Button){.label = tr(S_DONE), ACT(ACTION_BACK)});
    draw_label(frame, header, title, (Font){24, WEIGHT_BOLD}, frame_ink(frame, INK_TEXT),
               ALIGN_LEFT);
    frame->first_focus = ACT(ACTION_BACK);
    return scroll_begin(frame, scroll, area);
}
