/* Nodes, properties and their texts each lie in one array, so a library of a million nodes is a
 * handful of allocations. */
#include "engine/records/tree.h"

#include "engine/rules/notation.h"

#include <string.h>

/* Fiveline's own: an event that is not a stone or a pass, and the milliseconds that one took. */
#define EVENT_PROPERTY "FE"
#define TIME_PROPERTY "FM"

enum { NO_PROPERTY = -1 };

typedef struct {
    NodeId parent, first_child, last_child, next_sibling;
    int32_t first_property, last_property;
    int32_t source_line;
    uint8_t color; /* of its move, or STONE_NONE */
    bool pass;
    int8_t x, y;
} Node;

typedef struct {
    int32_t next;
    uint32_t text; /* where the name starts in `texts`. The value follows its NUL. */
} StoredProperty;

struct GameTree {
    int size;
    GArray *nodes;
    GArray *properties;
    GString *texts;
};

static Node *node_at(const GameTree *tree, NodeId node)
{
    g_assert(node >= 0 && (guint)node < tree->nodes->len);
    return &g_array_index(tree->nodes, Node, node);
}

static StoredProperty *stored_at(const GameTree *tree, int32_t index)
{
    return &g_array_index(tree->properties, StoredProperty, index);
}

static NodeId append_node(GameTree *tree, NodeId parent, int source_line)
{
    Node node = {parent,
                 NODE_NONE,
                 NODE_NONE,
                 NODE_NONE,
                 NO_PROPERTY,
                 NO_PROPERTY,
                 .source_line = source_line};
    g_array_append_val(tree->nodes, node);
    return (NodeId)tree->nodes->len - 1;
}

GameTree *tree_new(int size)
{
    GameTree *tree = g_new(GameTree, 1);
    *tree = (GameTree){size, g_array_new(FALSE, FALSE, sizeof(Node)),
                       g_array_new(FALSE, FALSE, sizeof(StoredProperty)), g_string_new(NULL)};
    append_node(tree, NODE_NONE, 0);
    return tree;
}

GameTree *tree_copy(const GameTree *tree)
{
    GameTree *copy = g_new(GameTree, 1);
    *copy = (GameTree){tree->size, g_array_copy(tree->nodes), g_array_copy(tree->properties),
                       g_string_new_len(tree->texts->str, (gssize)tree->texts->len)};
    return copy;
}

void tree_free(GameTree *tree)
{
    g_array_unref(tree->nodes);
    g_array_unref(tree->properties);
    g_string_free(tree->texts, TRUE);
    g_free(tree);
}

int tree_size(const GameTree *tree)
{
    return tree->size;
}

void tree_set_size(GameTree *tree, int size)
{
    g_assert(board_size_is_valid(size));
    tree->size = size;
}

int tree_node_count(const GameTree *tree)
{
    return (int)tree->nodes->len;
}

/* In the order of a file, which leaves out what is detached. */
static NodeId next_in_order(const GameTree *tree, NodeId node)
{
    NodeId next = node_at(tree, node)->first_child;
    for (; next == NODE_NONE && node != NODE_ROOT; node = node_at(tree, node)->parent)
        next = node_at(tree, node)->next_sibling;
    return next;
}

TreeCounts tree_counts(const GameTree *tree)
{
    TreeCounts counts = {0};
    for (NodeId id = NODE_ROOT; id != NODE_NONE; id = next_in_order(tree, id)) {
        const Node *node = node_at(tree, id);
        const char *comment = tree_value(tree, id, "C");
        counts.moves += node->color != STONE_NONE;
        counts.variations += node->next_sibling != NODE_NONE;
        counts.comments += comment && comment[strspn(comment, " \t\n")];
    }
    return counts;
}

NodeId tree_parent(const GameTree *tree, NodeId node)
{
    return node_at(tree, node)->parent;
}

NodeId tree_first_child(const GameTree *tree, NodeId node)
{
    return node_at(tree, node)->first_child;
}

NodeId tree_next_sibling(const GameTree *tree, NodeId node)
{
    return node_at(tree, node)->next_sibling;
}

NodeId tree_line_end(const GameTree *tree, int number)
{
    for (NodeId node = NODE_ROOT; node != NODE_NONE;) {
        while (tree_first_child(tree, node) != NODE_NONE)
            node = tree_first_child(tree, node);
        if (--number <= 0)
            return node;
        while (node != NODE_ROOT && tree_next_sibling(tree, node) == NODE_NONE)
            node = tree_parent(tree, node);
        node = tree_next_sibling(tree, node);
    }
    return NODE_NONE;
}

int tree_source_line(const GameTree *tree, NodeId node)
{
    return node_at(tree, node)->source_line;
}

NodeId tree_add_node(GameTree *tree, NodeId parent, int source_line)
{
    NodeId added = append_node(tree, parent, source_line);
    Node *above = node_at(tree, parent);
    if (above->last_child == NODE_NONE)
        above->first_child = added;
    else
        node_at(tree, above->last_child)->next_sibling = added;
    above->last_child = added;
    return added;
}

static NodeId *link_after(GameTree *tree, Node *parent, NodeId sibling)
{
    return sibling == NODE_NONE ? &parent->first_child : &node_at(tree, sibling)->next_sibling;
}

NodeId tree_detach(GameTree *tree, NodeId node)
{
    Node *taken = node_at(tree, node);
    Node *parent = node_at(tree, taken->parent);
    NodeId before = NODE_NONE;
    for (NodeId at = parent->first_child; at != node; at = tree_next_sibling(tree, at))
        before = at;
    *link_after(tree, parent, before) = taken->next_sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    taken->next_sibling = NODE_NONE;
    return before;
}

void tree_attach(GameTree *tree, NodeId node, NodeId after)
{
    Node *added = node_at(tree, node);
    Node *parent = node_at(tree, added->parent);
    g_assert(after == NODE_NONE || tree_parent(tree, after) == added->parent);
    NodeId *link = link_after(tree, parent, after);
    added->next_sibling = *link;
    *link = node;
    if (added->next_sibling == NODE_NONE)
        parent->last_child = node;
}

void tree_set_event(GameTree *tree, NodeId node, Event event, Stone color)
{
    g_assert(node != NODE_ROOT && event_is_move(event.kind) == (color != STONE_NONE));
    Node *stored = node_at(tree, node);
    stored->color = (uint8_t)color;
    stored->pass = event.kind == EVENT_PASS;
    stored->x = (int8_t)event.point.x;
    stored->y = (int8_t)event.point.y;
    g_assert(stored->x == event.point.x && stored->y == event.point.y);
    int spent_ms = event.spent_ms;
    event.spent_ms = 0;
    if (color == STONE_NONE)
        tree_set_text(tree, node, EVENT_PROPERTY, event_text(event, tree->size).text);
    if (spent_ms > 0) {
        char number[16];
        g_snprintf(number, sizeof number, "%d", spent_ms);
        tree_set_text(tree, node, TIME_PROPERTY, number);
    }
}

bool tree_event(const GameTree *tree, NodeId node, Event *event, Stone *color)
{
    const Node *stored = node_at(tree, node);
    *color = (Stone)stored->color;
    if (stored->color == STONE_NONE) {
        const char *word = tree_value(tree, node, EVENT_PROPERTY);
        size_t length = word ? event_parse(word, tree->size, event) : 0;
        if (length == 0 || word[length] || event_is_move(event->kind))
            return false;
    } else if (stored->pass) {
        *event = (Event){.kind = EVENT_PASS};
    } else {
        *event = (Event){.kind = EVENT_PLACE, .point = {stored->x, stored->y}};
    }
    const char *time = tree_value(tree, node, TIME_PROPERTY);
    int64_t spent_ms = time ? g_ascii_strtoll(time, NULL, 10) : 0;
    event->spent_ms = (int)CLAMP(spent_ms, 0, EVENT_SPENT_MS_MAX);
    return true;
}

static Property property_at(const GameTree *tree, int32_t index)
{
    if (index == NO_PROPERTY)
        return (Property){0};
    const StoredProperty *stored = stored_at(tree, index);
    const char *name = tree->texts->str + stored->text;
    return (Property){name, name + strlen(name) + 1, stored->next};
}

Property tree_first_property(const GameTree *tree, NodeId node)
{
    return property_at(tree, node_at(tree, node)->first_property);
}

Property tree_next_property(const GameTree *tree, Property property)
{
    return property_at(tree, property.next);
}

const char *tree_value(const GameTree *tree, NodeId node, const char *name)
{
    Property property = tree_first_property(tree, node);
    while (property.name && strcmp(property.name, name) != 0)
        property = tree_next_property(tree, property);
    return property.value;
}

static void link_property(GameTree *tree, Node *node, int32_t index)
{
    stored_at(tree, index)->next = NO_PROPERTY;
    if (node->last_property == NO_PROPERTY)
        node->first_property = index;
    else
        stored_at(tree, node->last_property)->next = index;
    node->last_property = index;
}

void tree_add_value(GameTree *tree, NodeId node, const char *name, const char *value, size_t length)
{
    g_assert(tree->texts->len < G_MAXUINT32);
    StoredProperty stored = {.text = (uint32_t)tree->texts->len};
    g_string_append_len(tree->texts, name, (gssize)strlen(name) + 1);
    g_string_append_len(tree->texts, value, (gssize)length);
    g_string_append_c(tree->texts, '\0');
    g_array_append_val(tree->properties, stored);
    link_property(tree, node_at(tree, node), (int32_t)tree->properties->len - 1);
}

static void remove_property(GameTree *tree, Node *node, const char *name)
{
    int32_t index = node->first_property;
    node->first_property = node->last_property = NO_PROPERTY;
    while (index != NO_PROPERTY) {
        Property property = property_at(tree, index);
        if (strcmp(property.name, name) != 0)
            link_property(tree, node, index);
        index = property.next;
    }
}

void tree_set_text(GameTree *tree, NodeId node, const char *name, const char *text)
{
    remove_property(tree, node_at(tree, node), name);
    if (!text || !*text)
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) value = g_string_new(NULL);
    for (const char *at = valid; *at; at++) {
        if (*at == ']' || *at == '\\')
            g_string_append_c(value, '\\');
        if (at[0] != '\r' || at[1] != '\n')
            g_string_append_c(value, *at == '\r' ? '\n' : *at);
    }
    tree_add_value(tree, node, name, value->str, value->len);
}

char *property_text(const char *value)
{
    char *text = g_strdup(value);
    char *to = text;
    for (const char *from = value; *from; from++) {
        bool escaped = *from == '\\' && from[1];
        from += escaped;
        if (!escaped || *from != '\n')
            *to++ = *from;
    }
    *to = '\0';
    return text;
}
