#include "game/toolkit/events.h"

#include "game/toolkit/containers.h"
#include "game/toolkit/text_field.h"

#define LINE_STEP 56.0F
#define PAGE_SHARE 0.85F

enum { DOUBLE_CLICK_MS = 400 };

/* The first region that can scroll, which is the outermost. */
static const Node *main_scroller(const Gui *gui)
{
    for (int i = gui->tree.first_live; i < tree_count(&gui->tree); i++) {
        const Node *node = tree_node(&gui->tree, i);
        if (node->scroll && node->scroll->limit > 0)
            return node;
    }
    return NULL;
}

/* The margins of a page scroll it too. */
static const Node *scroller_for(const Gui *gui, const Node *node)
{
    const Node *scroller = tree_scroller(&gui->tree, node);
    return scroller ? scroller : main_scroller(gui);
}

static void scroll_to(const Node *scroller, float offset)
{
    scroller->scroll->offset = clampf(offset, 0, scroller->scroll->limit);
}

static void slide_to(Gui *gui, const Node *node, int position)
{
    gui->fired = node->id;
    gui->fired_position = CLAMP(position, 0, node->range.max);
}

static void drag(Gui *gui, const Input *input)
{
    Gesture *gesture = &gui->gesture;
    const Node *node = tree_find(&gui->tree, gesture->id);
    const Node *scroller = tree_find(&gui->tree, gesture->scroller);
    Vec at = input->at;
    if (gesture->kind == GESTURE_CLICK && scroller && fabsf(at.y - gesture->start.y) > TAP_SLOP)
        gesture->kind = GESTURE_SCROLL;
    if (gesture->kind == GESTURE_SLIDE && node) {
        Rect track = rect_inset(node->rect, node->range.inset, 0);
        float position = clampf((at.x - track.x) / track.w, 0, 1) * (float)node->range.max;
        int step = MAX(1, node->range.step);
        slide_to(gui, node, (int)lroundf(position / (float)step) * step);
    } else if (gesture->kind == GESTURE_SELECT && node) {
        text_field_point(gui, node, input);
    } else if (gesture->kind == GESTURE_SCROLL && scroller) {
        scroll_to(scroller, gesture->start_offset + gesture->start.y - at.y);
    } else if (gesture->kind == GESTURE_SCROLL_BAR && scroller) {
        Rect rect = scroller->rect;
        scroll_to(scroller,
                  (at.y - rect.y) / rect.h * (rect.h + scroller->scroll->limit) - rect.h / 2);
    }
}

/* The second half of a double click on a button that has since gone means nothing. */
static bool is_echo(const Gui *gui, const Node *node, Vec at)
{
    return gui->last_click.id && node->id != gui->last_click.id &&
           gui->now - gui->last_click.time < DOUBLE_CLICK_MS &&
           vec_distance(at, gui->last_click.at) <= TAP_SLOP;
}

static GestureKind gesture_on(const Gui *gui, const Node *node, const Input *input)
{
    if (!node_takes_input(node)) {
        bool on_bar = node && node->scroll && input->device == DEVICE_MOUSE &&
                      input->at.x >= rect_right(node->rect) - SCROLL_BLEED;
        return on_bar ? GESTURE_SCROLL_BAR : GESTURE_SCROLL;
    }
    if (is_echo(gui, node, input->at))
        return GESTURE_IGNORED;
    if (node->role == ROLE_CANVAS)
        return GESTURE_CANVAS;
    if (node->role == ROLE_TEXT_FIELD)
        return GESTURE_SELECT;
    return node->role == ROLE_SLIDER ? GESTURE_SLIDE : GESTURE_CLICK;
}

static void press(Gui *gui, const Input *input)
{
    const Node *node = tree_hit(&gui->tree, input->at);
    const Node *scroller = node ? tree_scroller(&gui->tree, node) : main_scroller(gui);
    gui->gesture = (Gesture){gesture_on(gui, node, input),
                             input->device,
                             input->at,
                             node ? node->id : NULL,
                             scroller ? scroller->id : NULL,
                             scroller ? scroller->scroll->offset : 0};
    gui->focus = gui->gesture.kind == GESTURE_SELECT ? gui->gesture.id : NULL;
    gui->focus_visible = false;
    gui->mouse_inside = input->device == DEVICE_MOUSE;
    gui->mouse = input->at;
    drag(gui, input);
}

static void release(Gui *gui, const Input *input)
{
    const Node *node = tree_hit(&gui->tree, input->at);
    if (gui->gesture.kind == GESTURE_CLICK && node && node->id == gui->gesture.id) {
        gui->fired = node->id;
        gui->last_click.id = node->id;
        gui->last_click.at = input->at;
        gui->last_click.time = gui->now;
    }
    gui->gesture.kind = GESTURE_NONE;
    gui->touched = input->device == DEVICE_TOUCH;
}

static bool wheel(Gui *gui, float notches)
{
    const Node *node = tree_hit(&gui->tree, gui->mouse);
    if (node && node->role == ROLE_CANVAS)
        return false;
    const Node *scroller = scroller_for(gui, node);
    if (scroller)
        scroll_to(scroller, scroller->scroll->offset - notches * LINE_STEP);
    return true;
}

bool gui_pointer(Gui *gui, const Input *input)
{
    if (input->kind == INPUT_WHEEL)
        return wheel(gui, input->notches);
    if (input->kind == INPUT_RIGHT_CLICK) /* no control has a use for it */
        return gui->gesture.kind != GESTURE_NONE;
    if (input->kind == INPUT_LEAVE)
        gui->mouse_inside = false;
    if (input->kind == INPUT_CANCEL)
        gui->gesture.kind = GESTURE_NONE;
    if (input->kind == INPUT_MOVE && input->device == DEVICE_MOUSE) {
        gui->mouse_inside = true;
        gui->mouse = input->at;
    }
    bool held = gui->gesture.kind != GESTURE_NONE;
    if (input->kind > INPUT_RELEASE || (held && gui->gesture.device != input->device))
        return true;
    if (input->kind == INPUT_PRESS)
        press(gui, input);
    bool on_canvas = gui->gesture.kind == GESTURE_CANVAS;
    if (input->kind == INPUT_MOVE)
        drag(gui, input);
    else if (input->kind == INPUT_RELEASE)
        release(gui, input);
    return !on_canvas;
}

bool gui_edit(Gui *gui, const Input *input)
{
    const Node *node = tree_find(&gui->tree, gui->focus);
    if (!node || !node->field)
        return false;
    gui->reveal_focus = true;
    if (text_field_edit(gui, node->field, input))
        return true;
    /* The default focus would come straight back, and Escape would never get past it. */
    bool leaves = input->key == KEY_ESCAPE && !gui_has_focus(gui, gui->default_focus);
    if (leaves)
        gui->focus = NULL;
    return leaves;
}

static void move_focus(Gui *gui, int direction)
{
    const Node *next = tree_next_stop(&gui->tree, gui->focus, direction);
    if (!next)
        return;
    gui_focus(gui, next->id);
    if (next->field) {
        next->field->anchor = 0;
        next->field->caret = next->field->text->len;
    }
}

static bool holds_controls(const Gui *gui, const Node *scroller)
{
    for (int i = gui->tree.first_live; i < tree_count(&gui->tree); i++) {
        const Node *node = tree_node(&gui->tree, i);
        if (node_takes_input(node) && tree_scroller(&gui->tree, node) == scroller)
            return true;
    }
    return false;
}

static void scroll_key(const Node *scroller, Key key)
{
    float page = scroller->rect.h * PAGE_SHARE;
    float whole = scroller->scroll->limit;
    const float distances[] = {
        [KEY_UP] = -LINE_STEP, [KEY_DOWN] = LINE_STEP, [KEY_HOME] = -whole,
        [KEY_END] = whole,     [KEY_PAGE_UP] = -page,  [KEY_PAGE_DOWN] = page};
    scroll_to(scroller, scroller->scroll->offset + distances[key]);
}

void gui_key(Gui *gui, const Input *input)
{
    const Node *focus = tree_find(&gui->tree, gui->focus);
    const Node *scroller = scroller_for(gui, focus);
    bool slides = focus && focus->role == ROLE_SLIDER;
    Key key = input->key;
    int direction = key == KEY_LEFT || key == KEY_UP ? -1 : 1;
    if (key == KEY_TAB) {
        move_focus(gui, input->shift ? -1 : 1);
    } else if (key == KEY_ENTER || key == KEY_SPACE) {
        if (focus && !slides && !input->repeat)
            gui->fired = focus->id;
    } else if (key <= KEY_RIGHT && slides) {
        slide_to(gui, focus, focus->range.position + direction * MAX(1, focus->range.step));
    } else if (key <= KEY_RIGHT ||
               (key <= KEY_DOWN && (!scroller || holds_controls(gui, scroller)))) {
        move_focus(gui, direction);
    } else if (key <= KEY_PAGE_DOWN && scroller) {
        scroll_key(scroller, key);
    }
}
