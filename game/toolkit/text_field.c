#include "game/toolkit/text_field.h"

#include "engine/base/i18n.h"
#include "game/toolkit/label.h"
#include "game/toolkit/shapes.h"
#include "game/toolkit/text_lines.h"

#include <string.h>

#define CARET_WIDTH 2.0F

void text_field_init(TextField *field, long max_characters)
{
    *field = (TextField){g_string_new(""), .preedit = g_string_new(""),
                         .max_characters = max_characters};
}

void text_field_free(TextField *field)
{
    g_string_free(field->text, TRUE);
    g_string_free(field->preedit, TRUE);
    g_clear_pointer(&field->lines, text_lines_free);
}

static size_t selection_start(const TextField *field)
{
    return MIN(field->caret, field->anchor);
}

static size_t selection_length(const TextField *field)
{
    return MAX(field->caret, field->anchor) - selection_start(field);
}

/* Line breaks and tabs become single spaces, and go from the ends, as after copying a line. */
static GString *one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new("");
    bool broken = false;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029) {
            broken = line->len > 0;
        } else if (character != 0xFEFF) {
            g_string_append_unichar(broken ? g_string_append_c(line, ' ') : line, character);
            broken = false;
        }
    }
    return line;
}

/* Any line break becomes LF. */
static GString *several_lines(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *lines = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '\n' || (character == '\r' && at[1] != '\n') || character == 0x2028 ||
            character == 0x2029)
            g_string_append_c(lines, '\n');
        else if (character == '\t' || (!g_unichar_iscntrl(character) && character != 0xFEFF))
            g_string_append_unichar(lines, character);
    }
    return lines;
}

static void replace_selection(TextField *field, const char *text)
{
    g_autoptr(GString) line = field->lines ? several_lines(text) : one_line(text);
    g_string_truncate(field->preedit, 0);
    size_t start = selection_start(field);
    long kept = g_utf8_strlen(field->text->str, -1) -
                g_utf8_strlen(field->text->str + start, (gssize)selection_length(field));
    field->too_long = kept + g_utf8_strlen(line->str, -1) > field->max_characters;
    if (field->too_long)
        return;
    g_string_erase(field->text, (gssize)start, (gssize)selection_length(field));
    g_string_insert(field->text, (gssize)start, line->str);
    field->caret = field->anchor = start + line->len;
}

static void select_all(TextField *field)
{
    field->anchor = 0;
    field->caret = field->text->len;
}

void text_field_set(TextField *field, const char *text)
{
    select_all(field);
    replace_selection(field, text);
}

static size_t step_from(const Gui *gui, const TextField *field, size_t offset, CaretStep step)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    return typesetter->step(typesetter->context, field->text->str, offset, step);
}

static size_t stepped_caret(const Gui *gui, const TextField *field, bool forward, bool by_word)
{
    static const CaretStep steps[2][2] = {{STEP_BACK, STEP_WORD_BACK},
                                          {STEP_FORWARD, STEP_WORD_FORWARD}};
    return step_from(gui, field, field->caret, steps[forward][by_word]);
}

static void move_caret(TextField *field, size_t offset, bool selects)
{
    field->caret = offset;
    if (!selects)
        field->anchor = offset;
}

static bool shortcut(Gui *gui, TextField *field, char letter)
{
    if (letter == 'a')
        select_all(field);
    if ((letter == 'c' || letter == 'x') && selection_length(field) > 0) {
        g_autofree char *selected =
            g_strndup(field->text->str + selection_start(field), selection_length(field));
        gui->clipboard.set(selected);
        if (letter == 'x')
            replace_selection(field, "");
    }
    if (letter == 'v') {
        g_autofree char *pasted = gui->clipboard.get();
        if (pasted && pasted[0])
            replace_selection(field, pasted);
    }
    /* Ctrl+Z must not undo something else from here. A text area's owner undoes its typing. */
    return strchr(field->lines ? "acxv" : "acxvz", letter);
}

/* The keys that mean something else in a text area. */
static bool edit_lines(Gui *gui, TextField *field, const Input *input)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    const TextLines *lines = field->lines;
    int line = text_lines_find(lines, field->caret);
    float x = text_lines_x(lines, typesetter, line, field->caret);
    Key key = input->key;
    size_t offset = 0;
    if (key == KEY_ENTER) {
        replace_selection(field, "\n");
        return true;
    }
    if (key == KEY_UP || key == KEY_DOWN)
        offset = text_lines_offset(lines, typesetter, line + (key == KEY_UP ? -1 : 1), x);
    else if (key == KEY_HOME && !input->control)
        offset = text_lines_start(lines, line);
    else if (key == KEY_END && !input->control)
        offset = text_lines_offset(lines, typesetter, line, 2 * lines->width);
    else
        return false;
    move_caret(field, offset, input->shift);
    return true;
}

static bool edit_key(Gui *gui, TextField *field, const Input *input)
{
    bool forward = input->key == KEY_RIGHT || input->key == KEY_DELETE;
    size_t selected = selection_length(field);
    switch (input->key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        if (selected > 0 && !input->shift)
            move_caret(field, selection_start(field) + (forward ? selected : 0), false);
        else
            move_caret(field, stepped_caret(gui, field, forward, input->control), input->shift);
        return true;
    case KEY_HOME:
    case KEY_END:
        move_caret(field, input->key == KEY_END ? field->text->len : 0, input->shift);
        return true;
    case KEY_BACKSPACE:
    case KEY_DELETE:
        if (selected == 0)
            field->caret = stepped_caret(gui, field, forward, input->control);
        replace_selection(field, "");
        return true;
    case KEY_LETTER:
        return !input->control || shortcut(gui, field, input->letter);
    default:
        return input->key == KEY_SPACE; /* it also comes as text */
    }
}

bool text_field_edit(Gui *gui, TextField *field, const Input *input)
{
    if (input->kind == INPUT_KEY) /* while composing, the keys are the input method's */
        return field->preedit->len > 0 || (field->lines && edit_lines(gui, field, input)) ||
               edit_key(gui, field, input);
    if (input->kind == INPUT_TEXT) {
        replace_selection(field, input->text);
        return true;
    }
    g_autoptr(GString) line = one_line(input->text);
    if (line->len > 0)
        replace_selection(field, "");
    g_string_assign(field->preedit, line->str);
    glong cursor = CLAMP(input->cursor, 0, g_utf8_strlen(line->str, -1));
    field->preedit_caret = (size_t)(g_utf8_offset_to_pointer(line->str, cursor) - line->str);
    return true;
}

static size_t offset_near(const Gui *gui, const Node *node, Vec at)
{
    TextField *field = node->field;
    const Typesetter *typesetter = &gui->display.typesetter;
    float x = at.x - node->rect.x - TEXT_FIELD_PADDING;
    if (!field->lines)
        return typesetter->offset_at(typesetter->context, field->text->str, FONT_BODY,
                                     x + field->scroll);
    /* Its lines may hold a pre-edit, which the text does not. */
    text_lines_update(field->lines, typesetter, field->text->str, field->lines->width);
    float line = floorf((at.y - node->rect.y + field->scroll) / font_line_height(FONT_BODY));
    return text_lines_offset(field->lines, typesetter, (int)fmaxf(0, line), x);
}

void text_field_point(Gui *gui, const Node *node, const Input *input)
{
    TextField *field = node->field;
    size_t offset = offset_near(gui, node, input->at);
    bool press = input->kind == INPUT_PRESS;
    move_caret(field, offset, !press || input->shift);
    if (press && input->clicks == 2) {
        field->caret = step_from(gui, field, offset, STEP_WORD_FORWARD);
        field->anchor = step_from(gui, field, field->caret, STEP_WORD_BACK);
    } else if (press && input->clicks > 2) {
        select_all(field);
    }
}

static Rect span(const Gui *gui, Rect line, const char *text, size_t from, size_t to)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    float start = typesetter->caret_x(typesetter->context, text, FONT_BODY, from);
    float end = typesetter->caret_x(typesetter->context, text, FONT_BODY, to);
    return (Rect){line.x + fminf(start, end), line.y, fabsf(end - start), line.h};
}

/* The caret does not blink, so that a waiting window does no work. */
static void draw_content(Gui *gui, Rect line, TextField *field, bool focused)
{
    const char *text = field->text->str;
    size_t composed = field->preedit->len;
    const char *shown = gui_format(gui, "%.*s%s%s", (int)field->caret, text, field->preedit->str,
                                   text + field->caret);
    size_t caret = field->caret + (composed > 0 ? field->preedit_caret : 0);
    float width = text_width(gui, shown, FONT_BODY);
    float x = span(gui, line, shown, caret, caret).x - line.x;
    field->scroll = clampf(field->scroll, x - line.w, x);
    field->scroll = focused ? clampf(field->scroll, 0, fmaxf(0, fmaxf(width, x) - line.w)) : 0;
    line.x -= field->scroll;
    line.w = width;

    Rgba ink = gui_style(gui, STYLE_FIELD)->text;
    if (focused && composed == 0 && selection_length(field) > 0)
        draw_box(gui, span(gui, line, shown, field->anchor, caret), 2, gui->styles.selection);
    gui_draw(gui, (Draw){DRAW_TEXT, line, .color = ink, .font = FONT_BODY, .text = shown});
    if (composed > 0) {
        Rect underline = span(gui, line, shown, field->caret, field->caret + composed);
        draw_box(gui, cut_bottom(&underline, 1, 0), 0, ink);
    }
    if (focused) {
        gui->caret = (Rect){line.x + x - CARET_WIDTH / 2, line.y, CARET_WIDTH, line.h};
        draw_box(gui, gui->caret, 0, gui->styles.accent);
    }
}

void text_field_warn(Gui *gui, Rect rect, const TextField *field)
{
    if (!field->too_long)
        return;
    const char *warning = _("Too long");
    float width = text_width(gui, warning, FONT_CAPTION) + 16;
    Rect tag = {rect_right(rect) - width - 8, rect.y - 8, width, 18};
    gui_add(gui, (Node){.role = ROLE_STATUS, .label = warning, .rect = tag});
    draw_surface(gui, tag, STYLE_ERROR);
    draw_text(gui, tag, warning, FONT_CAPTION, gui_style(gui, STYLE_ERROR)->text, ALIGN_CENTER);
}

bool text_field(Gui *gui, Rect rect, Node node, TextField *field, const char *placeholder)
{
    bool focused = gui_has_focus(gui, node.id);
    if (!focused) {
        g_string_truncate(field->preedit, 0);
        field->too_long = false;
    }
    draw_surface(gui, rect, STYLE_FIELD);
    if (focused)
        draw_outline(gui, rect, gui->styles.radius, 2, gui->styles.accent);
    Rect line = rect_inset(rect, TEXT_FIELD_PADDING, (rect.h - font_line_height(FONT_BODY)) / 2);
    Rect hint = rect_inset(rect, TEXT_FIELD_PADDING, 1);
    if (!text_shows_whole(gui, (Vec){hint.w, hint.h}, placeholder, FONT_BODY))
        placeholder = node.label;
    if (field->text->len == 0 && field->preedit->len == 0)
        draw_text(gui, hint, placeholder, FONT_BODY, gui_style(gui, STYLE_FIELD)->dim, ALIGN_LEFT);
    Rect outer = gui->clip;
    gui->clip = rect_intersect(outer, rect_inset(rect, TEXT_FIELD_PADDING - CARET_WIDTH, 2));
    draw_content(gui, line, field, focused);
    gui->clip = outer;

    node.role = ROLE_TEXT_FIELD;
    node.value = field->text->str;
    node.rect = rect;
    node.field = field;
    bool entered = gui_take_fired(gui, gui_add(gui, node));
    text_field_warn(gui, rect, field);
    return entered;
}
