#include "tests/toolkit/fixture.h"

#include "game/toolkit/events.h"

#include <string.h>

Gui gui;
int64_t clock_ms;
static void (*shown_page)(void);
static char *clipboard;

static char *get_clipboard(void)
{
    return g_strdup(clipboard);
}

static void set_clipboard(const char *text)
{
    g_free(clipboard);
    clipboard = g_strdup(text);
}

const Clipboard TEST_CLIPBOARD = {get_clipboard, set_clipboard};

static float caret_x(void *context, const char *text, Font font, size_t offset)
{
    (void)context;
    return (float)g_utf8_strlen(text, (gssize)offset) * font.size / 2;
}

static TextExtent measure(void *context, const Paragraph *paragraph)
{
    float width = caret_x(context, paragraph->text, paragraph->font, strlen(paragraph->text));
    if (paragraph->wrap == 0 || width <= paragraph->wrap)
        return (TextExtent){.width = width, 1};
    int lines = (int)ceilf(width / paragraph->wrap);
    bool cut = paragraph->lines > 0 && lines > paragraph->lines;
    return (TextExtent){paragraph->wrap, cut ? paragraph->lines : lines, .ellipsized = cut};
}

static size_t offset_at(void *context, const char *text, Font font, float x)
{
    (void)context;
    glong index = CLAMP(lroundf(x * 2 / font.size), 0, g_utf8_strlen(text, -1));
    return (size_t)(g_utf8_offset_to_pointer(text, index) - text);
}

static size_t step(void *context, const char *text, size_t offset, CaretStep kind)
{
    (void)context;
    const char *at = text + offset;
    bool forward = kind == STEP_FORWARD || kind == STEP_WORD_FORWARD;
    while (forward ? *at != '\0' : at > text) {
        at = forward ? g_utf8_next_char(at) : g_utf8_prev_char(at);
        if (kind <= STEP_FORWARD || (forward ? *at == ' ' : at > text && at[-1] == ' '))
            break;
    }
    return (size_t)(at - text);
}

static void break_lines(void *context, const Paragraph *paragraph, LineStartFn *add, void *list)
{
    (void)context;
    int room = (int)(paragraph->wrap * 2 / paragraph->font.size);
    int used = 0;
    add(list, 0);
    for (const char *at = paragraph->text; *at; at = g_utf8_next_char(at)) {
        const char *next = g_utf8_next_char(at);
        if (*at == '\n' || (++used == room && *next && *next != '\n')) {
            add(list, (size_t)(next - paragraph->text));
            used = 0;
        }
    }
}

void lay_out(void)
{
    Look look;
    look_init(&look);
    Display display = {400, 300, 1,
                       .typesetter = {measure, caret_x, offset_at, step, break_lines, NULL}};
    int passes = 0;
    do {
        assert_true(++passes <= 4);
        gui_begin(&gui, display, &look, clock_ms, false);
        shown_page();
    } while (!gui_end(&gui));
}

void show(void (*page)(void))
{
    if (shown_page)
        gui_free(&gui);
    gui_init(&gui, TEST_CLIPBOARD);
    shown_page = page;
    lay_out();
}

void send_input(Input input)
{
    gui.now = clock_ms;
    if (input.kind < INPUT_KEY)
        gui_pointer(&gui, &input);
    else if (!gui_edit(&gui, &input) && input.kind == INPUT_KEY)
        gui_key(&gui, &input);
    lay_out();
}

const Node *node(const char *id)
{
    const Node *found = tree_find(&gui.tree, id);
    assert_non_null(found);
    return found;
}

void click(const char *id)
{
    Vec at = rect_center(node(id)->rect);
    send_input((Input){INPUT_PRESS, .at = at});
    send_input((Input){INPUT_RELEASE, .at = at});
}

void press_key(Key key)
{
    send_input((Input){INPUT_KEY, .key = key});
}
