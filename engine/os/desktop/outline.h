/* What a window holds, as a screen reader is told it: a tree of items that never changes once it
 * is made. It is plain data, since the module that reads it may have another GLib than ours. */
#ifndef ENGINE_OS_DESKTOP_OUTLINE_H
#define ENGINE_OS_DESKTOP_OUTLINE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ITEM_WINDOW,
    ITEM_GROUP,
    ITEM_DIALOG,
    ITEM_SCROLL,
    ITEM_HEADING,
    ITEM_LABEL,
    ITEM_STATUS,
    ITEM_IMAGE,
    ITEM_BUTTON,
    ITEM_RADIO,
    ITEM_SWITCH,
    ITEM_SLIDER,
    ITEM_TEXT_FIELD,
    ITEM_CANVAS,
    ITEM_GRID, /* square; its children are its cells, row by row from the top left */
    ITEM_CELL,
    ITEM_ROLE_COUNT
} ItemRole;

enum {
    ITEM_DISABLED = 1 << 0,
    ITEM_CHECKED = 1 << 1,
    ITEM_FOCUSABLE = 1 << 2,
    ITEM_PRESSABLE = 1 << 3,
    ITEM_OFF_SCREEN = 1 << 4,
    ITEM_MULTI_LINE = 1 << 5,
};

enum { WINDOW_ITEM = 0, NO_ITEM = -1 };

/* In the window system's units, from the window's top left. */
typedef struct {
    int x, y, width, height;
} ItemBox;

typedef struct {
    int id; /* the same in every outline, with the same role and parent */
    int parent, first_child, next_sibling;
    int place, child_count; /* `place` is among its siblings, from 0 */
    ItemRole role;
    unsigned state;
    const char *name, *description, *value;
    const char *handle; /* for scripts: the same in every language, and may be empty */
    ItemBox box;
    int position, max, step; /* a slider's */
    int caret, anchor;       /* a text field's, in characters of its value */
    int side;                /* a grid's */
} Item;

typedef struct {
    const Item *items; /* each before its children */
    int count;
    const int *indexes; /* by id; NO_ITEM for one that is absent */
    int id_count;
    int focus;              /* an id */
    bool active;            /* the window has the keyboard */
    int left, top;          /* of the window, on the screen */
    const char *press_name; /* what pressing is called */
} Outline;

typedef enum { REQUEST_PRESS, REQUEST_FOCUS, REQUEST_SLIDE, REQUEST_TYPE } RequestKind;

/* What a reader does to an item. */
typedef struct {
    RequestKind kind;
    int id;
    int position;
    const char *text; /* takes the place of all that a field holds */
} ReaderRequest;

/* NULL if it has none such. The outline may be NULL too. */
static inline const Item *outline_item(const Outline *outline, int id)
{
    if (!outline || id < 0 || id >= outline->id_count || outline->indexes[id] == NO_ITEM)
        return NULL;
    return &outline->items[outline->indexes[id]];
}

static inline const Item *outline_child(const Outline *outline, const Item *parent, int place)
{
    const Item *child = parent && place >= 0 ? outline_item(outline, parent->first_child) : NULL;
    for (; child && place > 0; place--)
        child = outline_item(outline, child->next_sibling);
    return child;
}

/* The topmost child there. */
static inline const Item *outline_child_at(const Outline *outline, const Item *parent, int x, int y)
{
    const Item *found = NULL;
    for (const Item *child = outline_child(outline, parent, 0); child;
         child = outline_item(outline, child->next_sibling)) {
        ItemBox box = child->box;
        if (!(child->state & ITEM_OFF_SCREEN) && x >= box.x && x < box.x + box.width &&
            y >= box.y && y < box.y + box.height)
            found = child;
    }
    return found;
}

#endif
