#include "game/toolkit/controls.h"

#include "engine/base/i18n.h"
#include "game/toolkit/containers.h"

#define LABEL_PADDING 6.0F
#define LABEL_MARGIN 4.0F
#define FIELD_WORDS_MIN 96.0F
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
        draw_text(gui, rect_inset(rect, LABEL_PADDING, LABEL_MARGIN), spec.label,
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

bool button_fits(Gui *gui, float width, Button spec)
{
    Vec room = {width - 2 * LABEL_PADDING, CONTROL_HEIGHT - 2 * LABEL_MARGIN};
    return width > CONTROL_HEIGHT - 0.5F &&
           (spec.icon != ICON_NONE || text_fits(gui, room, spec.label, FONT_STRONG));
}

/* Buttons with gaps between them, or segments with none, in rows of `across`. */
typedef struct {
    const Button *buttons;
    int count, across;
    float width, gap;
    float row_height;
} Grid;

static int grid_rows(const Grid *grid)
{
    return (grid->count + grid->across - 1) / grid->across;
}

static float grid_height(const Grid *grid)
{
    return (grid->row_height + grid->gap) * (float)grid_rows(grid) - grid->gap;
}

/* To be freed. */
static float *grid_widths(const Gui *gui, const Grid *grid)
{
    float *widths = g_new0(float, (gsize)grid->count);
    for (int first = 0; first < grid->count; first += grid->across) {
        int count = MIN(grid->across, grid->count - first);
        share_row(gui, grid->buttons + first, count, grid->width - grid->gap * (float)(count - 1),
                  widths + first);
    }
    return widths;
}

static bool grid_fits(Gui *gui, const Grid *grid)
{
    float *widths = grid_widths(gui, grid);
    bool fits = true;
    for (int i = 0; fits && i < grid->count; i++)
        fits = button_fits(gui, widths[i], grid->buttons[i]);
    g_free(widths);
    return fits;
}

/* The next narrower arrangement, with rows as even as can be. */
static void add_grid_row(Grid *grid)
{
    grid->across--;
    int rows = grid_rows(grid);
    grid->across = (grid->count + rows - 1) / rows;
}

static Grid one_row(const Button *buttons, int count, float width, bool spaced)
{
    float gap = width < 300 ? 6 : GAP;
    return (Grid){buttons, count, count, width, spaced ? gap : 0, CONTROL_HEIGHT};
}

/* Adds rows until every label shows whole. A button that has a row to itself grows instead. */
static Grid wrapped(Gui *gui, Grid grid)
{
    while (grid.across > 1 && !grid_fits(gui, &grid))
        add_grid_row(&grid);
    for (int i = 0; grid.across == 1 && i < grid.count; i++) {
        Vec room = {grid.width - 2 * LABEL_PADDING, grid.row_height - 2 * LABEL_MARGIN};
        if (grid.buttons[i].icon == ICON_NONE)
            grid.row_height =
                text_height(gui, room, grid.buttons[i].label, FONT_STRONG) + 2 * LABEL_MARGIN;
    }
    return grid;
}

static int draw_grid(Gui *gui, Rect rect, Grid grid, Role role, int chosen)
{
    float *widths = grid_widths(gui, &grid);
    int pressed = NONE_PRESSED;
    Rect row = {0};
    for (int i = 0; i < grid.count; i++) {
        Button spec = grid.buttons[i];
        if (role == ROLE_RADIO)
            spec.style = i == chosen ? STYLE_SELECTED : STYLE_QUIET;
        if (i % grid.across == 0)
            row = cut_top(&rect, grid.row_height, grid.gap);
        if (press(gui, cut_left(&row, widths[i], grid.gap), spec, role))
            pressed = i;
    }
    g_free(widths);
    return pressed;
}

static int draw_segments(Gui *gui, Rect rect, Grid grid, int chosen)
{
    gui_open(gui, (Node){.role = ROLE_GROUP, .rect = rect});
    draw_surface(gui, rect, STYLE_PANEL);
    int pressed = draw_grid(gui, rect, grid, ROLE_RADIO, chosen);
    gui_close(gui);
    return pressed;
}

int button_row(Gui *gui, Rect rect, const Button *buttons, int count)
{
    Grid grid = one_row(buttons, count, rect.w, true);
    grid.row_height = rect.h;
    return draw_grid(gui, rect, grid, ROLE_BUTTON, NONE_PRESSED);
}

int segmented(Gui *gui, Rect rect, const Button *choices, int count, int chosen)
{
    Grid grid = one_row(choices, count, rect.w, false);
    grid.row_height = rect.h;
    return draw_segments(gui, rect, grid, chosen);
}

float button_rows_height(Gui *gui, float width, const Button *buttons, int count)
{
    Grid grid = wrapped(gui, one_row(buttons, count, width, true));
    return grid_height(&grid);
}

int add_button_row(Gui *gui, Rect *column, const Button *buttons, int count, float gap)
{
    Grid grid = wrapped(gui, one_row(buttons, count, column->w, true));
    return draw_grid(gui, cut_top(column, grid_height(&grid), gap), grid, ROLE_BUTTON,
                     NONE_PRESSED);
}

int add_segments(Gui *gui, Rect *column, const Button *choices, int count, int chosen, float gap)
{
    Grid grid = wrapped(gui, one_row(choices, count, column->w, false));
    return draw_segments(gui, cut_top(column, grid_height(&grid), gap), grid, chosen);
}

static bool labels_take_one_line(const Gui *gui, const Grid *grid)
{
    float total = 0;
    for (int i = 0; i < grid->count; i++) {
        total = (i % grid->across ? total : 0) + button_width(gui, grid->buttons[i]);
        if (total > grid->width)
            return false;
    }
    return true;
}

int add_choices(Gui *gui, Rect *column, const Button *choices, int count, int chosen)
{
    Grid grid = one_row(choices, count, column->w, false);
    while (grid.across > 2 && !labels_take_one_line(gui, &grid))
        add_grid_row(&grid);
    grid = wrapped(gui, grid);
    return draw_segments(gui, cut_top(column, grid_height(&grid), GAP), grid, chosen);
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

/* Lays out the words of a field, and returns the place for its control: at their right, or under
 * them if they need the width. */
static Rect field_begin(Gui *gui, Rect column, Node node, Field field, float width, Panel *panel)
{
    *panel = panel_begin(gui, column, node, STYLE_PANEL, FIELD_PADDING);
    panel->min_height = CONTROL_HEIGHT;
    float beside = panel->inside.w - width;
    bool under = beside < FIELD_WORDS_MIN || !words_fit(gui, beside, field.label, FONT_BODY);
    cut_right(&panel->inside, under ? 0 : width, 0);
    add_paragraph(gui, &panel->inside, field.label, FONT_BODY, TONE_PLAIN, 0);
    add_paragraph(gui, &panel->inside, field.hint ? field.hint : "", FONT_SMALL, TONE_DIM, 0);
    if (under) {
        float top = cut_top(&panel->inside, CONTROL_HEIGHT - 4, 0).y + 6;
        width = node.role == ROLE_SWITCH ? width : column.w - 8;
        return (Rect){rect_right(column) - width - 4, top, width, CONTROL_HEIGHT};
    }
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

static float stepper_width(Gui *gui, float room, const char *value)
{
    float usual = fminf(room * 0.52F, 230);
    Vec between = {usual - 2 * CONTROL_HEIGHT, CONTROL_HEIGHT - 2 * LABEL_MARGIN};
    return text_fits(gui, between, value, FONT_STRONG)
               ? usual
               : fminf(room, 2 * CONTROL_HEIGHT + GAP + text_width(gui, value, FONT_STRONG));
}

int add_stepper(Gui *gui, Rect *column, Field field, const char *value, bool can_lower,
                bool can_raise)
{
    Node node = {field.id, ROLE_GROUP, field.label, .value = value};
    Panel panel;
    Rect rect =
        field_begin(gui, *column, node, field, stepper_width(gui, column->w, value), &panel);
    Button less = {gui_format(gui, "%s.less", field.id), C_("lower a value", "Less"),
                   STYLE_SELECTED, !can_lower, ICON_MINUS};
    Button more = {gui_format(gui, "%s.more", field.id), C_("raise a value", "More"),
                   STYLE_SELECTED, !can_raise, ICON_PLUS};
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
