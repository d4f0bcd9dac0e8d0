#include "game/toolkit/gui.h"

#define REVEAL_MARGIN 32.0F

/* Not g_intern_string, which leaks its table each time that it grows. */
static const char *intern(const char *id)
{
    static GStringChunk *ids;
    if (!ids)
        ids = g_string_chunk_new(4096);
    return id ? g_string_chunk_insert_const(ids, id) : NULL;
}

void gui_init(Gui *gui, Clipboard clipboard)
{
    *gui = (Gui){.tree.nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
                 .strings = g_string_chunk_new(4096),
                 .redraw_at = NO_REDRAW,
                 .clipboard = clipboard};
}

void gui_free(Gui *gui)
{
    draw_list_free(&gui->list);
    g_array_unref(gui->tree.nodes);
    g_string_chunk_free(gui->strings);
}

void gui_begin(Gui *gui, Display display, const Look *look, int64_t now, bool reduced_motion)
{
    gui->display = display;
    gui->styles = styles_of(look);
    gui->now = now;
    gui->reduced_motion = reduced_motion;
    draw_list_clear(&gui->list);
    tree_clear(&gui->tree);
    g_string_chunk_clear(gui->strings);
    gui->clip = gui_window(gui);
    gui->opacity = 1;
    gui->surface = STYLE_WINDOW;
    gui->default_focus = NULL;
    gui->redraw_at = NO_REDRAW;
    gui->caret = (Rect){0};
    gui->unsettled = false;
}

bool gui_end(Gui *gui)
{
    g_assert(gui->tree.parent == NO_NODE);
    const Node *focus = tree_find(&gui->tree, gui->focus);
    if (!node_takes_input(focus))
        focus = tree_find(&gui->tree, gui->default_focus);
    if (focus && gui->reveal_focus)
        gui_reveal(gui, focus, focus->rect);
    const Node *under = gui->mouse_inside ? tree_hit(&gui->tree, gui->mouse) : NULL;
    const char *focus_id = node_takes_input(focus) ? focus->id : NULL;
    const char *hover_id = node_takes_input(under) ? under->id : NULL;
    gui->unsettled |= focus_id != gui->focus || hover_id != gui->hover;
    gui->focus = focus_id;
    gui->hover = hover_id;
    gui->reveal_focus = false;
    gui->fired = NULL;
    return !gui->unsettled;
}

void gui_interrupt(Gui *gui)
{
    gui->focus = NULL;
    if (gui->gesture.kind != GESTURE_NONE)
        gui->gesture.kind = GESTURE_IGNORED;
}

Rect gui_window(const Gui *gui)
{
    return (Rect){0, 0, gui->display.width, gui->display.height};
}

Rect gui_sheet(const Gui *gui)
{
    const Display *display = &gui->display;
    return (Rect){0, display->sheet_top, display->width,
                  fmaxf(display->sheet_height, display->height)};
}

float gui_snap(const Gui *gui, float points)
{
    return roundf(points * gui->display.scale) / gui->display.scale;
}

const Style *gui_style(const Gui *gui, StyleRole role)
{
    return &gui->styles.roles[role];
}

const char *gui_format(Gui *gui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(gui->strings, text);
}

void gui_redraw_at(Gui *gui, int64_t time)
{
    gui->redraw_at = MIN(gui->redraw_at, time);
}

float gui_progress(Gui *gui, int64_t start, int duration_ms)
{
    int64_t elapsed = gui->now - start;
    if (elapsed >= (gui->reduced_motion ? 0 : duration_ms))
        return 1;
    gui_redraw_at(gui, start);
    return elapsed <= 0 ? 0 : (float)elapsed / (float)duration_ms;
}

Node *gui_add(Gui *gui, Node node)
{
    node.id = intern(node.id);
    node.label = g_string_chunk_insert(gui->strings, node.label ? node.label : "");
    node.value = g_string_chunk_insert(gui->strings, node.value ? node.value : "");
    node.clip = gui->clip;
    if (node_takes_input(&node)) {
        bool pressed = gui->gesture.kind == GESTURE_CLICK && gui->gesture.id == node.id;
        node.state |= (node.id == gui->focus ? STATE_FOCUSED : 0U) |
                      (node.id == gui->hover ? STATE_HOVERED : 0U) | (pressed ? STATE_PRESSED : 0U);
    }
    return tree_node(&gui->tree, tree_add(&gui->tree, node));
}

Node *gui_open(Gui *gui, Node node)
{
    Node *added = gui_add(gui, node);
    gui->tree.parent = tree_count(&gui->tree) - 1;
    return added;
}

Node *gui_close(Gui *gui)
{
    g_assert(gui->tree.parent != NO_NODE);
    Node *node = tree_node(&gui->tree, gui->tree.parent);
    gui->tree.parent = node->parent;
    return node;
}

bool gui_take_fired(Gui *gui, const Node *node)
{
    if (!node_takes_input(node) || node->id != gui->fired)
        return false;
    gui->fired = NULL;
    gui->unsettled = true;
    return true;
}

bool gui_has_focus(const Gui *gui, const char *id)
{
    return g_strcmp0(gui->focus, id) == 0;
}

void gui_focus(Gui *gui, const char *id)
{
    gui->focus = intern(id);
    gui->focus_visible = true;
    gui->reveal_focus = true;
}

void gui_reveal(Gui *gui, const Node *node, Rect rect)
{
    while ((node = tree_scroller(&gui->tree, node))) {
        Scroll *scroll = node->scroll;
        float spare = clampf((node->rect.h - rect.h) / 2, 0, REVEAL_MARGIN);
        float above = node->rect.y + spare - rect.y;
        float below = rect_bottom(rect) + spare - rect_bottom(node->rect);
        float offset =
            clampf(scroll->offset + (above > 0 ? -above : fmaxf(0, below)), 0, scroll->limit);
        if (fabsf(offset - scroll->offset) > 0.5F) {
            rect.y -= offset - scroll->offset;
            scroll->offset = offset;
            gui->unsettled = true;
        }
        node = node->parent == NO_NODE ? NULL : tree_node(&gui->tree, node->parent);
    }
}
