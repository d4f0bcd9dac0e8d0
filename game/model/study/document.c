#include "game/model/study/document.h"

#include "engine/records/info.h"

const CollectionGame *document_game(const Document *document, int index)
{
    return document->collection->games->pdata[index];
}

GameTree *document_tree(const Document *document)
{
    return document_game(document, document->game)->tree;
}

NodeId document_line_node(const Document *document, int depth)
{
    return g_array_index(document->line, NodeId, depth);
}

NodeId document_cursor(const Document *document)
{
    return document_line_node(document, document->depth);
}

static bool is_child(const GameTree *tree, NodeId parent, NodeId node)
{
    NodeId child = tree_first_child(tree, parent);
    while (child != NODE_NONE && child != node)
        child = tree_next_sibling(tree, child);
    return child == node;
}

/* Cuts the line where its nodes have been deleted, and takes it on to a leaf. */
static void complete_line(Document *document)
{
    const GameTree *tree = document_tree(document);
    int end = document->depth;
    while (end + 1 < (int)document->line->len &&
           is_child(tree, document_line_node(document, end), document_line_node(document, end + 1)))
        end++;
    g_array_set_size(document->line, (guint)end + 1);
    for (NodeId node = tree_first_child(tree, document_line_node(document, end)); node != NODE_NONE;
         node = tree_first_child(tree, node))
        g_array_append_val(document->line, node);
}

void document_go_to(Document *document, NodeId node)
{
    const GameTree *tree = document_tree(document);
    int depth = 0;
    for (NodeId at = node; at != NODE_ROOT; at = tree_parent(tree, at))
        depth++;
    if (depth >= (int)document->line->len || document_line_node(document, depth) != node) {
        g_array_set_size(document->line, (guint)depth + 1);
        NodeId at = node;
        for (int i = depth; i >= 0; i--, at = tree_parent(tree, at))
            g_array_index(document->line, NodeId, i) = at;
    }
    document->depth = depth;
    complete_line(document);
    GameInfo info = info_read(tree);
    document->rule = info.rule;
    document->rule_unknown = info.rule_text[0] && !info.rule_named;
    info_clear(&info);
    diagram_at(&document->diagram, tree, document->rule, node);
    document->version++;
}

static void enter_game(Document *document, int index, NodeId node)
{
    if (index != document->game)
        g_array_set_size(document->line, 0);
    document->game = index;
    document_go_to(document, node);
}

void document_show_game(Document *document, int index)
{
    if (index >= 0 && index < (int)document->collection->games->len &&
        !document_game(document, index)->refusal)
        enter_game(document, index, NODE_ROOT);
}

Document *document_new(Collection *collection, const char *path)
{
    guint first = 0;
    while (first < collection->games->len &&
           ((const CollectionGame *)collection->games->pdata[first])->refusal)
        first++;
    if (first == collection->games->len)
        return NULL;
    Document *document = g_new0(Document, 1);
    document->collection = collection_ref(collection);
    document->history = history_new();
    document->path = g_strdup(path);
    document->read_in_part = collection->warnings->len > 0;
    document->line = g_array_new(FALSE, FALSE, sizeof(NodeId));
    enter_game(document, (int)first, NODE_ROOT);
    return document;
}

Document *document_new_blank(int size, Rule rule)
{
    Game game;
    game_start(&game, (Terms){rule, .size = size}, SEAT_ONE);
    g_autoptr(Collection) collection = collection_new();
    collection_add(collection, tree_of_game(&game, NULL, NULL, 0))->size_named = true;
    return document_new(collection, NULL);
}

void document_free(Document *document)
{
    if (!document)
        return;
    collection_unref(document->collection);
    history_free(document->history);
    g_array_unref(document->line);
    g_free(document->path);
    g_free(document);
}

Collection *collection_copy(const Collection *collection)
{
    Collection *copy = collection_new();
    copy->extension = collection->extension;
    for (guint i = 0; i < collection->games->len; i++) {
        const CollectionGame *game = collection->games->pdata[i];
        CollectionGame *added = collection_add(copy, tree_copy(game->tree));
        added->size_named = game->size_named;
        added->refusal = g_strdup(game->refusal);
    }
    return copy;
}

bool document_is_blank(const Document *document)
{
    const GameTree *tree = document_tree(document);
    static const char *const OF_ANY_BOARD[] = {"AP", "RU", "PL", NULL};
    for (Property property = tree_first_property(tree, NODE_ROOT); property.name;
         property = tree_next_property(tree, property)) {
        if (!g_strv_contains(OF_ANY_BOARD, property.name))
            return false;
    }
    return !document->path && document->collection->games->len == 1 &&
           tree_first_child(tree, NODE_ROOT) == NODE_NONE;
}

bool document_is_unsaved(const Document *document)
{
    return (document->never_saved || history_state(document->history) != document->saved_state) &&
           !document_is_blank(document);
}

char *document_comment(const Document *document)
{
    const char *value = tree_value(document_tree(document), document_cursor(document), "C");
    return property_text(value ? value : "");
}

void document_mark_saved(Document *document, const char *path)
{
    char *copy = g_strdup(path);
    g_free(document->path);
    document->path = copy;
    document->read_in_part = document->never_saved = false;
    document->saved_state = history_state(document->history);
    document->version++;
}

void document_seek(Document *document, int depth)
{
    depth = CLAMP(depth, 0, (int)document->line->len - 1);
    document_go_to(document, document_line_node(document, depth));
}

static bool is_fork(const Document *document, int depth)
{
    const GameTree *tree = document_tree(document);
    NodeId child = tree_first_child(tree, document_line_node(document, depth));
    return child != NODE_NONE && tree_next_sibling(tree, child) != NODE_NONE;
}

void document_seek_fork(Document *document, int direction)
{
    int depth = document->depth + direction;
    while (depth > 0 && depth < (int)document->line->len && !is_fork(document, depth))
        depth += direction;
    document_seek(document, depth);
}

static NodeId previous_sibling(const GameTree *tree, NodeId node)
{
    NodeId before = NODE_NONE;
    for (NodeId at = tree_first_child(tree, tree_parent(tree, node)); at != node;
         at = tree_next_sibling(tree, at))
        before = at;
    return before;
}

void document_switch_variation(Document *document, int direction)
{
    const GameTree *tree = document_tree(document);
    int depth = document->depth;
    for (int at = depth; at > 0; at--) {
        NodeId node = document_line_node(document, at);
        NodeId other = direction > 0 ? tree_next_sibling(tree, node) : previous_sibling(tree, node);
        if (other != NODE_NONE) {
            document_go_to(document, other);
            document_seek(document, depth);
            return;
        }
    }
}

GArray *document_place(const Document *document)
{
    const GameTree *tree = document_tree(document);
    GArray *place = g_array_new(FALSE, FALSE, sizeof(int));
    for (int depth = 1; depth <= document->depth; depth++) {
        int index = 0;
        for (NodeId at = tree_first_child(tree, document_line_node(document, depth - 1));
             at != document_line_node(document, depth); at = tree_next_sibling(tree, at))
            index++;
        g_array_append_val(place, index);
    }
    return place;
}

void document_go_to_place(Document *document, const int *place, size_t length)
{
    const GameTree *tree = document_tree(document);
    NodeId node = NODE_ROOT;
    for (size_t i = 0; i < length; i++) {
        NodeId child = tree_first_child(tree, node);
        for (int skipped = 0; skipped < place[i] && child != NODE_NONE; skipped++)
            child = tree_next_sibling(tree, child);
        if (child == NODE_NONE)
            break;
        node = child;
    }
    document_go_to(document, node);
}

History *document_begin_edit(Document *document)
{
    history_begin(document->history, document_tree(document), document_cursor(document));
    return document->history;
}

static void go_to_edit(Document *document, HistoryPlace place)
{
    int index = 0;
    while (document_game(document, index)->tree != place.tree)
        index++;
    enter_game(document, index, place.node);
}

void document_undo(Document *document)
{
    if (history_can_undo(document->history))
        go_to_edit(document, history_undo(document->history));
}

void document_redo(Document *document)
{
    if (history_can_redo(document->history))
        go_to_edit(document, history_redo(document->history));
}
