#include "game/toolkit/controls.h"

#include "engine/base/i18n.h"
#include "game/toolkit/containers.h"

#define LABEL_PADDING 6.0F
#define KNOB 20.0F
#define FIELD_PADDING 12.0F

Rect add_row(Rect *column)
{
    return cut_top(column, CONTROL_HEIGHT, GAP);
}

static bool press(Gui *gui, Rect rect, Button spec, Role role)
{
    bool checked = role == ROLE_RADIO && spec.style == STYLE_SELECTED;
    unsigned state = (spec.disabled ? STATE_DISABLED : 0U) | (checked ? STATE_CHECKED : 0U);
    const Node *node = gui_add(gui, (Node){spec.id, role, spec.label, .state = state, rect});
    Rgba color = gui_style(gui, draw_face(gui, rect, spec.style, node->state))->text;
    if (spec.icon != ICON_NONE)
        draw_icon(gui, rect_center(rect), spec.icon, color);
    else
        draw_text(gui, rect_inset(rect, LABEL_PADDING, 4), spec.label,
                  spec.style == STYLE_QUIET ? FONT_BODY : FONT_STRONG, color, ALIGN_CENTER);
    return gui_take_fired(gui, node);
}

bool button(Gui *gui, Rect rect, Button spec)
{
    return press(gui, rect, spec, ROLE_BUTTON);
}

float button_width(const Gui *gui, Button spec)
{
    if (spec.icon != ICON_NONE)
        return CONTROL_HEIGHT;
    return fmaxf(CONTROL_HEIGHT,
                 ceilf(text_width(gui, spec.label, FONT_STRONG)) + 3 * LABEL_PADDING);
}

/* Icons among words keep their own width. Spare room is shared equally, and a lack of it falls on
 * the long labels, which can wrap. */
static void share_row(const Gui *gui, const Button *buttons, int count, float room, float *widths)
{
    int worded = 0;
    for (int i = 0; i < count; i++)
        worded += buttons[i].icon == ICON_NONE;
    int flexible = worded > 0 ? worded : count;
    room -= (float)(count - flexible) * CONTROL_HEIGHT;
    float base = fminf(room / (float)flexible, 64);
    float total = 0;
    float widest = 0;
    float squeezable = 0;
    for (int i = 0; i < count; i++) {
        widths[i] = button_width(gui, buttons[i]);
        if (worded > 0 && buttons[i].icon != ICON_NONE)
            continue;
        total += widths[i];
        widest = fmaxf(widest, widths[i]);
        squeezable += fmaxf(0, widths[i] - base);
    }
    for (int i = 0; i < count; i++) {
        if (worded > 0 && buttons[i].icon != ICON_NONE)
            continue;
        if (widest * (float)flexible <= room)
            widths[i] = room / (float)flexible;
        else if (total <= room)
            widths[i] += (room - total) / (float)flexible;
        else
            widths[i] -= fmaxf(0, widths[i] - base) * (total - room) / squeezable;
    }
}

int button_row(Gui *gui, Rect rect, const Button *buttons, int count)
{
    float gap = rect.w < 300 ? 6 : GAP;
    float *widths = g_new(float, (gsize)count);
    share_row(gui, buttons, count, rect.w - gap * (float)(count - 1), widths);
    int pressed = NONE_PRESSED;
    for (int i = 0; i < count; i++) {
        if (button(gui, cut_left(&rect, widths[i], gap), buttons[i]))
            pressed = i;
    }
    g_free(widths);
    return pressed;
}

static int segment_row(Gui *gui, Rect rect, const Button *choices, int count, int chosen)
{
    float *widths = g_new(float, (gsize)count);
    share_row(gui, choices, count, rect.w, widths);
    int pressed = NONE_PRESSED;
    for (int i = 0; i < count; i++) {
        Button choice = choices[i];
        choice.style = i == chosen ? STYLE_SELECTED : STYLE_QUIET;
        if (press(gui, cut_left(&rect, widths[i], 0), choice, ROLE_RADIO))
            pressed = i;
    }
    g_free(widths);
    return pressed;
}

int segmented(Gui *gui, Rect rect, const Button *choices, int count, int chosen)
{
    gui_open(gui, (Node){.role = ROLE_GROUP, .rect = rect});
    draw_surface(gui, rect, STYLE_PANEL);
    int pressed = segment_row(gui, rect, choices, count, chosen);
    gui_close(gui);
    return pressed;
}

static bool rows_fit(const Gui *gui, const Button *choices, int count, int across, float width)
{
    float total = 0;
    for (int i = 0; i < count; i++) {
        total = (i % across ? total : 0) + button_width(gui, choices[i]);
        if (total > width)
            return false;
    }
    return true;
}

int add_choices(Gui *gui, Rect *column, const Button *choices, int count, int chosen)
{
    int rows = 1;
    int across = count;
    while (across > 2 && !rows_fit(gui, choices, count, across, column->w)) {
        rows++;
        across = (count + rows - 1) / rows;
    }
    rows = (count + across - 1) / across;
    Rect grid = cut_top(column, CONTROL_HEIGHT * (float)rows, GAP);
    gui_open(gui, (Node){.role = ROLE_GROUP, .rect = grid});
    draw_surface(gui, grid, STYLE_PANEL);
    int pressed = NONE_PRESSED;
    for (int first = 0; first < count; first += across) {
        int in_row = segment_row(gui, cut_top(&grid, CONTROL_HEIGHT, 0), choices + first,
                                 MIN(across, count - first), chosen - first);
        if (in_row != NONE_PRESSED)
            pressed = first + in_row;
    }
    gui_close(gui);
    return pressed;
}

bool slider_area(Gui *gui, Rect rect, Node node, int *position)
{
    node.role = ROLE_SLIDER;
    node.rect = rect;
    if (!gui_take_fired(gui, gui_add(gui, node)))
        return false;
    *position = gui->fired_position;
    return true;
}

bool slider(Gui *gui, Rect rect, Node node, int *position)
{
    node.range.inset = KNOB / 2 + 4;
    Range range = node.range;
    Rect track = rect_inset(rect, range.inset, rect.h / 2 - 3);
    float filled = range.max > 0 ? track.w * (float)range.position / (float)range.max : 0;
    draw_face(gui, rect, STYLE_QUIET, gui_has_focus(gui, node.id) ? STATE_FOCUSED : 0);
    draw_box(gui, track, 3, gui->styles.track);
    draw_box(gui, (Rect){track.x, track.y, filled, track.h}, 3, gui->styles.accent);
    draw_disc(gui, (Vec){track.x + filled, rect_center(rect).y}, KNOB, tone_color(gui, TONE_PLAIN));
    return slider_area(gui, rect, node, position);
}

/* Lays out the words of a field, and returns the place for its control at their right. */
static Rect field_begin(Gui *gui, Rect column, Node node, Field field, float width, Panel *panel)
{
    *panel = panel_begin(gui, column, node, STYLE_PANEL, FIELD_PADDING);
    panel->min_height = CONTROL_HEIGHT;
    cut_right(&panel->inside, width, 0);
    add_paragraph(gui, &panel->inside, field.label, FONT_BODY, TONE_PLAIN, 0);
    add_paragraph(gui, &panel->inside, field.hint ? field.hint : "", FONT_SMALL, TONE_DIM, 0);
    float height = panel->inside.y + FIELD_PADDING - column.y;
    return (Rect){rect_right(column) - width - 4, column.y + (height - CONTROL_HEIGHT) / 2, width,
                  CONTROL_HEIGHT};
}

bool add_switch(Gui *gui, Rect *column, Field field, bool on)
{
    Node node = {field.id, ROLE_SWITCH, field.label, on ? _("On") : _("Off"),
                 .state = on ? STATE_CHECKED : 0};
    Panel panel;
    Rect track = rect_inset(field_begin(gui, *column, node, field, 60, &panel), 8, 10);
    draw_box(gui, track, track.h / 2, on ? gui->styles.accent : gui->styles.track);
    Vec knob = {on ? rect_right(track) - track.h / 2 : track.x + track.h / 2, rect_center(track).y};
    draw_disc(gui, knob, track.h - 6, on ? gui_style(gui, STYLE_PRIMARY)->text : gui->styles.knob);
    return panel_end(gui, &panel, 0, column, GAP / 2);
}

int add_stepper(Gui *gui, Rect *column, Field field, const char *value, bool can_lower,
                bool can_raise)
{
    Node node = {field.id, ROLE_GROUP, field.label, .value = value};
    Panel panel;
    Rect rect = field_begin(gui, *column, node, field, fminf(column->w * 0.52F, 230), &panel);
    Button less = {gui_format(gui, "%s.less", field.id), _("Less"), STYLE_SELECTED, !can_lower,
                   ICON_MINUS};
    Button more = {gui_format(gui, "%s.more", field.id), _("More"), STYLE_SELECTED, !can_raise,
                   ICON_PLUS};
    int step = -(int)button(gui, cut_left(&rect, CONTROL_HEIGHT, 0), less);
    step += button(gui, cut_right(&rect, CONTROL_HEIGHT, 0), more);
    label(gui, rect_inset(rect, 0, 4), value, FONT_STRONG, TONE_PLAIN, ALIGN_CENTER);
    panel_end(gui, &panel, 0, column, GAP / 2);
    return step;
}

bool add_slider(Gui *gui, Rect *column, Field field, const char *value, Range range, int *position)
{
    Panel panel;
    Rect rect = field_begin(gui, *column, (Node){.role = ROLE_GROUP}, field,
                            fminf(column->w * 0.6F, 320), &panel);
    label(gui, cut_left(&rect, 46, 0), value, FONT_STRONG, TONE_PLAIN, ALIGN_RIGHT);
    Node node = {field.id, .label = field.label, value, .range = range};
    bool moved = slider(gui, rect, node, position);
    panel_end(gui, &panel, 0, column, GAP / 2);
    return moved;
}
