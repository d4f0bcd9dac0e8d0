/* Writing SGF, which holds all of a tree. */
#include "engine/base/i18n.h"
#include "engine/records/formats/format.h"
#include "engine/records/formats/sgf/read.h"

#include <string.h>

enum { LINE_LENGTH = 72 };

typedef struct {
    GString *output;
    size_t line_start;
} Writer;

static void new_line(Writer *writer)
{
    g_string_append_c(writer->output, '\n');
    writer->line_start = writer->output->len;
}

static void write_properties(Writer *writer, const GameTree *tree, NodeId node)
{
    const char *last = "";
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        if (strcmp(property.name, last) != 0)
            g_string_append(writer->output, property.name);
        g_string_append_c(writer->output, '[');
        g_string_append(writer->output, property.value);
        g_string_append_c(writer->output, ']');
        last = property.name;
    }
}

static void write_node(Writer *writer, const GameTree *tree, NodeId node)
{
    if (writer->output->len - writer->line_start >= LINE_LENGTH)
        new_line(writer);
    g_string_append_c(writer->output, ';');
    Event event;
    Stone color;
    if (tree_event(tree, node, &event, &color) && color != STONE_NONE) {
        const char point[] = {(char)('a' + event.point.x), (char)('a' + event.point.y)};
        g_string_append(writer->output, color == STONE_BLACK ? "B[" : "W[");
        g_string_append_len(writer->output, point, event.kind == EVENT_PASS ? 0 : sizeof point);
        g_string_append_c(writer->output, ']');
    }
    write_properties(writer, tree, node);
}

static bool has_siblings(const GameTree *tree, NodeId node)
{
    return tree_next_sibling(tree, tree_first_child(tree, tree_parent(tree, node))) != NODE_NONE;
}

/* Closes the variations that end with this leaf. Returns the next node to write, if any. */
static NodeId leave(Writer *writer, const GameTree *tree, NodeId node)
{
    for (; node != NODE_ROOT; node = tree_parent(tree, node)) {
        if (has_siblings(tree, node))
            g_string_append_c(writer->output, ')');
        if (tree_next_sibling(tree, node) != NODE_NONE)
            return tree_next_sibling(tree, node);
    }
    return NODE_NONE;
}

static void write_game(Writer *writer, const CollectionGame *game)
{
    const GameTree *tree = game->tree;
    /* A refused game keeps its own type and size, which are among its properties. */
    g_string_append(writer->output, "(;FF[4]");
    if (!tree_value(tree, NODE_ROOT, "GM"))
        g_string_append(writer->output, "GM[4]");
    g_string_append(writer->output, "CA[UTF-8]");
    if (game->size_named || !tree_value(tree, NODE_ROOT, "SZ"))
        g_string_append_printf(writer->output, "SZ[%d]", tree_size(tree));
    write_properties(writer, tree, NODE_ROOT);
    new_line(writer);
    for (NodeId node = tree_first_child(tree, NODE_ROOT); node != NODE_NONE;) {
        if (has_siblings(tree, node)) {
            new_line(writer);
            g_string_append_c(writer->output, '(');
        }
        write_node(writer, tree, node);
        NodeId child = tree_first_child(tree, node);
        node = child != NODE_NONE ? child : leave(writer, tree, node);
    }
    g_string_append_c(writer->output, ')');
    new_line(writer);
}

static bool write_games(const Replay *replay, GString *output, GPtrArray *losses G_GNUC_UNUSED)
{
    Writer writer = {output, 0};
    const GPtrArray *games = replay->collection->games;
    for (guint i = 0; i < games->len; i++) {
        const CollectionGame *game = games->pdata[i];
        if (!replay->options.game || game->tree == replay->tree)
            write_game(&writer, game);
    }
    return true;
}

const RecordFormat FORMAT_SGF = {".sgf", N_("SGF"), .find = sgf_find, .read = sgf_read,
                                 .write = write_games};
