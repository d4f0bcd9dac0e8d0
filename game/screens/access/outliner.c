#include "game/screens/access/outliner.h"

#include "engine/rules/notation.h"
#include "game/screens/access/words.h"
#include "game/toolkit/text_field.h"

static const ItemRole ROLES[] = {
    [ROLE_GROUP] = ITEM_GROUP,          [ROLE_DIALOG] = ITEM_DIALOG, [ROLE_SCROLL] = ITEM_SCROLL,
    [ROLE_HEADING] = ITEM_HEADING,      [ROLE_LABEL] = ITEM_LABEL,   [ROLE_STATUS] = ITEM_STATUS,
    [ROLE_IMAGE] = ITEM_IMAGE,          [ROLE_BUTTON] = ITEM_BUTTON, [ROLE_RADIO] = ITEM_RADIO,
    [ROLE_SWITCH] = ITEM_SWITCH,        [ROLE_SLIDER] = ITEM_SLIDER, [ROLE_CANVAS] = ITEM_CANVAS,
    [ROLE_TEXT_FIELD] = ITEM_TEXT_FIELD};

typedef struct {
    GHashTable *ids;
    OutlineStore *store;
    const Gui *gui;
    const BoardFacts *facts;
    float scale;
    GString *words;
} Work;

void outliner_init(Outliner *outliner)
{
    *outliner = (Outliner){.ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (int i = 0; i < 2; i++)
        outliner->stores[i] = (OutlineStore){.items = g_array_new(FALSE, FALSE, sizeof(Item)),
                                             g_array_new(FALSE, FALSE, sizeof(int)),
                                             g_string_chunk_new(8192)};
}

void outliner_free(Outliner *outliner)
{
    g_hash_table_unref(outliner->ids);
    for (int i = 0; i < 2; i++) {
        g_array_unref(outliner->stores[i].items);
        g_array_unref(outliner->stores[i].indexes);
        g_string_chunk_free(outliner->stores[i].strings);
    }
}

static int *index_of(const Work *work, int id)
{
    const int absent = NO_ITEM;
    while ((int)work->store->indexes->len <= id)
        g_array_append_val(work->store->indexes, absent);
    return &g_array_index(work->store->indexes, int, id);
}

static Item *item_with(const Work *work, int id)
{
    return &g_array_index(work->store->items, Item, *index_of(work, id));
}

/* Items of one kind and key under one parent are told apart by their order. */
static int take_id(const Work *work, const Item *item, const char *key)
{
    for (int twin = 0;; twin++) {
        g_autofree char *name = g_strdup_printf("%d %d %d %s", item->parent, item->role, twin, key);
        int *id = g_hash_table_lookup(work->ids, name);
        if (!id) {
            id = g_new(int, 1);
            *id = (int)g_hash_table_size(work->ids);
            g_hash_table_insert(work->ids, g_steal_pointer(&name), id);
        }
        if (*index_of(work, *id) == NO_ITEM)
            return *id;
    }
}

static const char *keep(const Work *work, const char *text)
{
    return text && text[0] ? g_string_chunk_insert(work->store->strings, text) : "";
}

static const char *keep_words(const Work *work)
{
    const char *kept = keep(work, work->words->str);
    g_string_truncate(work->words, 0);
    return kept;
}

static int add_item(const Work *work, Item item, const char *key, Rect rect)
{
    item.id = take_id(work, &item, key);
    item.first_child = item.next_sibling = NO_ITEM;
    item.description = item.description ? item.description : "";
    item.value = keep(work, item.value);
    item.handle = keep(work, item.handle);
    item.box = (ItemBox){(int)lroundf(rect.x * work->scale), (int)lroundf(rect.y * work->scale),
                         (int)lroundf(rect.w * work->scale), (int)lroundf(rect.h * work->scale)};
    *index_of(work, item.id) = (int)work->store->items->len;
    g_array_append_val(work->store->items, item);
    return item.id;
}

static void link_children(const Work *work)
{
    GArray *items = work->store->items;
    for (guint i = 1; i < items->len; i++) {
        Item *item = &g_array_index(items, Item, i);
        item->place = item_with(work, item->parent)->child_count++;
    }
    for (guint i = items->len - 1; i > 0; i--) {
        Item *item = &g_array_index(items, Item, i);
        Item *parent = item_with(work, item->parent);
        item->next_sibling = parent->first_child;
        parent->first_child = item->id;
    }
}

static void add_board(const Work *work, int page, const Node *control)
{
    const BoardFacts *facts = work->facts;
    int size = facts->stones.size;
    unsigned state = node_takes_input(control) ? ITEM_FOCUSABLE | ITEM_PRESSABLE : 0;
    Item grid = {.parent = page,
                 .role = ITEM_GRID,
                 .name = keep(work, _("Board")),
                 .handle = "board",
                 .side = size};
    grid.id = add_item(work, grid, "", facts->geometry.rect);
    for (int i = 0; i < size * size; i++) {
        Point point = {i % size, i / size};
        PointName name = point_name(point, size);
        words_of_point(work->words, facts, point);
        float side = facts->geometry.cell;
        Item cell = {
            .parent = grid.id, .role = ITEM_CELL, state, keep_words(work), .handle = name.text};
        int id = add_item(work, cell, name.text,
                          rect_around(board_position(&facts->geometry, point), side, side));
        if (control && control->state & STATE_FOCUSED && point_equal(point, facts->cursor))
            work->store->outline.focus = id;
    }
}

static unsigned state_of(const Node *node)
{
    Rect seen = rect_intersect(node->rect, node->clip);
    bool checks = node->role == ROLE_RADIO || node->role == ROLE_SWITCH;
    return (node->state & STATE_DISABLED ? ITEM_DISABLED : 0U) |
           (checks && node->state & STATE_CHECKED ? ITEM_CHECKED : 0U) |
           (node_takes_input(node) ? ITEM_FOCUSABLE : 0U) |
           (checks || node->role == ROLE_BUTTON ? ITEM_PRESSABLE : 0U) |
           (seen.w > 0 && seen.h > 0 ? 0U : ITEM_OFF_SCREEN) |
           (node->field && node->field->lines ? ITEM_MULTI_LINE : 0U);
}

static bool takes_in_text(const Node *node)
{
    return node->role >= ROLE_BUTTON || (node->role == ROLE_STATUS && !node->label[0]);
}

/* A set of choices is named by the heading over it. */
static const char *heading_before(const Tree *tree, int index)
{
    const Node *before = index > 0 ? tree_node(tree, index - 1) : NULL;
    return before && before->role == ROLE_HEADING && !before->id ? before->label : "";
}

static void word_item(const Work *work, Item *item, int index)
{
    const Tree *tree = &work->gui->tree;
    const Node *node = tree_node(tree, index);
    if (node->role >= ROLE_BUTTON) {
        item->name = keep(work, node->label);
        if (node->role == ROLE_SLIDER || node->role == ROLE_TEXT_FIELD)
            item->value = node->value;
        else if (node->role != ROLE_SWITCH) /* whose state says as much */
            words_add_sentence(work->words, node->value);
        words_within(work->words, tree, index);
        item->description = keep_words(work);
        return;
    }
    words_of_node(work->words, node);
    if (takes_in_text(node))
        words_within(work->words, tree, index);
    if (node->role == ROLE_GROUP && work->words->len == 0)
        words_add_sentence(work->words, heading_before(tree, index));
    item->name = keep_words(work);
}

/* A group with no id of its own is known by the first one within it. */
static const char *key_of(const Tree *tree, int index)
{
    for (int i = index; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (i > index && node->parent < index)
            break;
        if (node->id)
            return node->id;
    }
    return "";
}

static int add_node(const Work *work, int index, int parent)
{
    const Tree *tree = &work->gui->tree;
    const Node *node = tree_node(tree, index);
    Item item = {.parent = parent,
                 .role = ROLES[node->role],
                 state_of(node),
                 .handle = node->id,
                 .position = node->range.position,
                 node->range.max,
                 MAX(1, node->range.step)};
    word_item(work, &item, index);
    if (node->field) {
        const char *text = node->field->text->str;
        item.value = text;
        item.caret = (int)g_utf8_strlen(text, (gssize)node->field->caret);
        item.anchor = (int)g_utf8_strlen(text, (gssize)node->field->anchor);
    }
    int id = add_item(work, item, key_of(tree, index), node->rect);
    if (node->state & STATE_FOCUSED)
        work->store->outline.focus = id;
    return id;
}

static bool is_taken_in(const Tree *tree, const Node *node)
{
    if (node->role >= ROLE_BUTTON)
        return false;
    while (node->parent != NO_NODE) {
        node = tree_node(tree, node->parent);
        if (takes_in_text(node))
            return true;
    }
    return false;
}

static void add_nodes(const Work *work, int page)
{
    const Tree *tree = &work->gui->tree;
    bool board_due = facts_in_reach(work->facts, tree);
    const Node *board = facts_control(work->facts, tree);
    /* By node, the item that its children go in. */
    int *holders = g_new0(int, (gsize)tree_count(tree) + 1);
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (board_due && i >= work->facts->place) {
            add_board(work, page, board);
            board_due = false;
        }
        holders[i] = node->parent < tree->first_live ? page : holders[node->parent];
        if (node != board && !(node->state & STATE_POINTER_ONLY) && !is_taken_in(tree, node))
            holders[i] = add_node(work, i, holders[i]);
    }
    g_free(holders);
    if (board_due)
        add_board(work, page, board);
}

Outline *outliner_make(Outliner *outliner, const Ui *ui, float scale)
{
    const Gui *gui = &ui->gui;
    outliner->latest = !outliner->latest;
    OutlineStore *store = &outliner->stores[outliner->latest];
    g_array_set_size(store->items, 0);
    g_array_set_size(store->indexes, 0);
    g_string_chunk_clear(store->strings);
    g_autoptr(GString) words = g_string_new("");
    Work work = {outliner->ids, store, gui, &ui->board, scale, words};
    /* Translators: a screen reader's name for what is done to a button. */
    store->outline = (Outline){.focus = WINDOW_ITEM, .press_name = keep(&work, _("Press"))};
    add_item(&work, (Item){.parent = NO_ITEM, .role = ITEM_WINDOW, .name = "Fiveline"}, "",
             gui_window(gui));
    /* One item holds all the rest, so that another page costs a reader two events and not dozens.
     */
    g_autofree char *key = g_strdup_printf("%d %d", ui->place, gui->tree.first_live > 0);
    add_nodes(&work, add_item(&work, (Item){.parent = WINDOW_ITEM, .role = ITEM_GROUP, .name = ""},
                              key, gui_window(gui)));
    link_children(&work);
    store->outline.items = &g_array_index(store->items, Item, 0);
    store->outline.count = (int)store->items->len;
    store->outline.indexes = &g_array_index(store->indexes, int, 0);
    store->outline.id_count = (int)store->indexes->len;
    return &store->outline;
}
