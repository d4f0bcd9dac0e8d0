#include "game/screens/frame.h"

bool action_button(Frame *frame, Rect rect, ActionButton spec)
{
    bool pressed = button(frame->gui, rect, spec.button);
    if (pressed)
        frame->action = spec.action;
    return pressed;
}

static Button *faces_of(const ActionButton *buttons, int count)
{
    Button *faces = g_new(Button, (gsize)count);
    for (int i = 0; i < count; i++)
        faces[i] = buttons[i].button;
    return faces;
}

static bool answer(Frame *frame, const ActionButton *buttons, int pressed)
{
    if (pressed != NONE_PRESSED)
        frame->action = buttons[pressed].action;
    return pressed != NONE_PRESSED;
}

bool action_row(Frame *frame, Rect rect, const ActionButton *buttons, int count)
{
    Button *faces = faces_of(buttons, count);
    int pressed = button_row(frame->gui, rect, faces, count);
    g_free(faces);
    return answer(frame, buttons, pressed);
}

bool action_segments(Frame *frame, Rect rect, const ActionButton *choices, int count, int chosen)
{
    Button *faces = faces_of(choices, count);
    int pressed = segmented(frame->gui, rect, faces, count, chosen);
    g_free(faces);
    return answer(frame, choices, pressed);
}

bool add_action_button(Frame *frame, Rect *column, ActionButton spec)
{
    return add_action_row(frame, column, &spec, 1, GAP);
}

bool add_action_row(Frame *frame, Rect *column, const ActionButton *buttons, int count, float gap)
{
    g_autofree Button *faces = faces_of(buttons, count);
    return answer(frame, buttons, add_button_row(frame->gui, column, faces, count, gap));
}

bool add_action_segments(Frame *frame, Rect *column, const ActionButton *choices, int count,
                         int chosen, float gap)
{
    g_autofree Button *faces = faces_of(choices, count);
    return answer(frame, choices, add_segments(frame->gui, column, faces, count, chosen, gap));
}

float action_rows_height(Gui *gui, float width, const ActionButton *buttons, int count)
{
    Button *faces = faces_of(buttons, count);
    float height = button_rows_height(gui, width, faces, count);
    g_free(faces);
    return height;
}

StyleRole side_style(Stone color)
{
    if (color == STONE_NONE)
        return STYLE_PANEL;
    return color == STONE_BLACK ? STYLE_BLACK : STYLE_WHITE;
}

void draw_stone_icon(Frame *frame, Vec center, float side, Stone color)
{
    Gui *gui = frame->gui;
    const Look *look = &frame->app->look;
    center = (Vec){gui_snap(gui, center.x), gui_snap(gui, center.y)};
    /* On a piece of the board, a stone shows whatever colour is behind it. */
    float tile = 2 * gui_snap(gui, side / 2 + 2);
    draw_box(gui, rect_around(center, tile, tile), tile / 4, look->inks[INK_BOARD]);
    side = tile - 2 * gui_snap(gui, fmaxf(2, tile * 0.11F));
    draw_sprite(gui, &look->assets[color == STONE_BLACK ? ASSET_BLACK : ASSET_WHITE], 0,
                rect_around(center, side, side), 0, 1);
}
