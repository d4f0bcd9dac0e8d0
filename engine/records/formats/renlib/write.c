/* A library has only moves in turn, so the tree is first made into such a one: set-up stones become
 * moves, passes fill the gaps, and a node with no move gives its comment to the move before. */
#include "engine/base/charset.h"
#include "engine/base/i18n.h"
#include "engine/records/formats/losses.h"
#include "engine/records/formats/renlib/layout.h"
#include "engine/records/walk.h"

#include <string.h>

enum { NONE = -1 };

typedef struct {
    int parent, first_child, last_child, next_sibling;
    uint8_t point, flags;
    uint8_t color; /* of its move; the root's is White */
    char *title, *label;
    GString *comment;
} Entry;

typedef struct {
    NodeId node;
    int entry;
} Labelled;

typedef struct {
    const GameTree *tree;
    GArray *entries; /* the root is the first */
    GArray *labelled;
    int set_up_stones, passes, lines_cut, lines_empty, labels_lost;
} Library;

static Entry *entry_at(const Library *library, int index)
{
    return &g_array_index(library->entries, Entry, index);
}

static void clear_entry(void *data)
{
    Entry *entry = data;
    if (entry->comment)
        g_string_free(entry->comment, TRUE);
    g_free(entry->title);
    g_free(entry->label);
}

static int add_entry(Library *library, int parent, uint8_t point)
{
    Entry entry = {parent, NONE,  NONE,
                   NONE,   point, .color = (uint8_t)stone_other(entry_at(library, parent)->color)};
    int added = (int)g_array_append_val(library->entries, entry)->len - 1;
    Entry *above = entry_at(library, parent);
    if (above->last_child == NONE)
        above->first_child = added;
    else
        entry_at(library, above->last_child)->next_sibling = added;
    return above->last_child = added;
}

static uint8_t code_of(Point point)
{
    return (uint8_t)(point.y * RENLIB_ROW + point.x + 1);
}

static bool is_on_board(Point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < RENLIB_SIZE && point.y < RENLIB_SIZE;
}

static int give_turn(Library *library, int entry, Stone color)
{
    if (entry_at(library, entry)->color != color)
        return entry;
    library->passes++;
    return add_entry(library, entry, RENLIB_PASS);
}

static int next_stone(const Board *stones, Stone color, int from)
{
    while (from < RENLIB_SIZE * RENLIB_SIZE && stones->cells[from] != color)
        from++;
    return from;
}

static int add_set_up(Library *library, int entry, const Board *stones)
{
    int from[] = {[STONE_BLACK] = 0, [STONE_WHITE] = 0};
    for (int left = board_stone_count(stones); left > 0; left--) {
        Stone color = stone_other(entry_at(library, entry)->color);
        if (next_stone(stones, color, from[color]) == RENLIB_SIZE * RENLIB_SIZE)
            color = stone_other(color);
        int cell = next_stone(stones, color, from[color]);
        from[color] = cell + 1;
        entry = add_entry(library, give_turn(library, entry, color),
                          code_of((Point){cell % RENLIB_SIZE, cell / RENLIB_SIZE}));
        library->set_up_stones++;
    }
    return entry;
}

/* The entry that stands for the node, below `entry`; NONE if no moves can give its position. */
static int add_stones(Library *library, int entry, NodeId node)
{
    const GameTree *tree = library->tree;
    Event event;
    Stone color;
    tree_event(tree, node, &event, &color);
    Board stones = {.size = RENLIB_SIZE};
    bool sets_up = false;
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        bool black = g_str_equal(property.name, "AB"), white = g_str_equal(property.name, "AW");
        sets_up |= black || white;
        if (g_str_equal(property.name, "AE") || g_str_equal(property.name, "B") ||
            g_str_equal(property.name, "W") ||
            ((black || white) &&
             !walk_put_stones(&stones, property.value, black ? STONE_BLACK : STONE_WHITE)))
            return NONE;
    }
    if (color != STONE_NONE && event.kind != EVENT_PASS && !is_on_board(event.point))
        return NONE;
    entry = sets_up ? add_set_up(library, entry, &stones) : entry;
    if (color != STONE_NONE)
        return add_entry(library, give_turn(library, entry, color),
                         event.kind == EVENT_PASS ? RENLIB_PASS : code_of(event.point));
    const char *player = tree_value(tree, node, "PL");
    return player ? give_turn(library, entry, walk_player(player)) : entry;
}

static void add_comment(Entry *entry, const char *value)
{
    if (!value || !*value)
        return;
    g_autofree char *text = property_text(value);
    entry->comment = entry->comment ? g_string_append(g_string_append_c(entry->comment, '\n'), text)
                                    : g_string_new(text);
}

static void add_notes(Library *library, int index, NodeId node)
{
    const GameTree *tree = library->tree;
    Entry *entry = entry_at(library, index);
    const char *title = tree_value(tree, node, TITLE_PROPERTY);
    if (title && !entry->title)
        entry->title = property_text(title);
    else
        add_comment(entry, title);
    add_comment(entry, tree_value(tree, node, "GC"));
    add_comment(entry, tree_value(tree, node, "C"));
    entry->flags |= (tree_value(tree, node, MARKED_PROPERTY) ? RENLIB_MARKED : 0) |
                    (tree_value(tree, node, START_PROPERTY) ? RENLIB_START : 0);
    if (tree_value(tree, node, "LB"))
        g_array_append_vals(library->labelled, &(Labelled){node, index}, 1);
}

/* A label goes on the move that is played there next, or on a node that is only a label. */
static void add_label(Library *library, int parent, const char *value)
{
    Point point = POINT_PASS;
    if (strlen(value) > strlen("hh:") && value[2] == ':')
        point = (Point){g_ascii_tolower(value[0]) - 'a', g_ascii_tolower(value[1]) - 'a'};
    library->labels_lost += !is_on_board(point);
    if (!is_on_board(point))
        return;
    int child = entry_at(library, parent)->first_child;
    while (child != NONE && entry_at(library, child)->point != code_of(point))
        child = entry_at(library, child)->next_sibling;
    if (child == NONE) {
        child = add_entry(library, parent, code_of(point));
        entry_at(library, child)->flags = RENLIB_NO_MOVE;
    }
    Entry *entry = entry_at(library, child);
    library->labels_lost += entry->label != NULL;
    g_free(entry->label);
    entry->label = property_text(value + strlen("hh:"));
}

static void add_labels(Library *library)
{
    const GameTree *tree = library->tree;
    for (guint i = 0; i < library->labelled->len; i++) {
        Labelled owner = g_array_index(library->labelled, Labelled, i);
        for (Property property = tree_first_property(tree, owner.node); property.name;
             property = tree_next_property(tree, property))
            if (g_str_equal(property.name, "LB"))
                add_label(library, owner.entry, property.value);
    }
}

/* Whether the line that ends in `leaf` has added no entry since it left the others. */
static bool is_empty_variation(const GameTree *tree, const int *entry_of, NodeId leaf)
{
    for (NodeId node = leaf; node != NODE_ROOT; node = tree_parent(tree, node)) {
        NodeId parent = tree_parent(tree, node);
        if (entry_of[parent] != entry_of[leaf])
            return false;
        if (tree_next_sibling(tree, tree_first_child(tree, parent)) != NODE_NONE)
            return true;
    }
    return false;
}

static void add_tree(Library *library)
{
    const GameTree *tree = library->tree;
    int *entry_of = g_new(int, tree_node_count(tree));
    for (NodeId node = NODE_ROOT; node != NODE_NONE;) {
        int above = node == NODE_ROOT ? 0 : entry_of[tree_parent(tree, node)];
        int entry = entry_of[node] = add_stones(library, above, node);
        library->lines_cut += entry == NONE;
        if (entry != NONE)
            add_notes(library, entry, node);
        if (entry != NONE && tree_first_child(tree, node) != NODE_NONE) {
            node = tree_first_child(tree, node);
            continue;
        }
        library->lines_empty += entry != NONE && is_empty_variation(tree, entry_of, node);
        while (node != NODE_ROOT && tree_next_sibling(tree, node) == NODE_NONE)
            node = tree_parent(tree, node);
        node = tree_next_sibling(tree, node);
    }
    g_free(entry_of);
    add_labels(library);
}

/* The file cannot name its charset. RenLib reads the system's, and Fiveline guesses. */
static const char *choose_charset(const Library *library)
{
    static const char *const CHARSETS[] = {"Windows-1252", "GBK"};
    g_autoptr(GString) texts = g_string_new(NULL);
    for (guint i = 0; i < library->entries->len; i++) {
        const Entry *entry = entry_at(library, (int)i);
        const char *parts[] = {entry->title, entry->comment ? entry->comment->str : NULL,
                               entry->label};
        for (size_t part = 0; part < G_N_ELEMENTS(parts); part++)
            if (parts[part] && !g_str_is_ascii(parts[part]))
                g_string_append(g_string_append_c(texts, '\n'), parts[part]);
    }
    for (size_t i = 0; texts->len && i < G_N_ELEMENTS(CHARSETS); i++) {
        Encoding guess;
        g_autoptr(GString) bytes = charset_encode(texts->str, (Encoding){.charset = CHARSETS[i]});
        g_autofree char *again = charset_decode(bytes->str, bytes->len, NULL, &guess);
        if (g_str_equal(guess.charset, CHARSETS[i]) && g_str_equal(again, texts->str))
            return CHARSETS[i];
    }
    return texts->len ? "UTF-8" : NULL;
}

static void write_text(GString *output, const char *text, const char *charset)
{
    g_autoptr(GString) bytes = charset_encode(text, (Encoding){charset, .crlf = true});
    g_string_append_len(output, bytes->str, (gssize)bytes->len);
    g_string_append_len(output, "\0", output->len % 2 ? 1 : 2);
}

/* A comment that was read from a library starts with its title. */
static char *comment_of(const Entry *entry)
{
    const char *title = entry->title ? entry->title : "";
    const char *body = entry->comment ? entry->comment->str : "";
    size_t length = strlen(title);
    if (length > 0 && g_str_has_prefix(body, title) && (!body[length] || body[length] == '\n'))
        body += length + (body[length] == '\n');
    return *body ? g_strdup_printf("%s%c%s", title, RENLIB_BODY, body) : g_strdup(title);
}

static void write_entry(GString *output, const Entry *entry, const char *charset)
{
    bool commented = entry->comment || entry->title;
    g_string_append_c(output, (char)entry->point);
    g_string_append_c(
        output, (char)(entry->flags | (entry->next_sibling != NONE ? RENLIB_HAS_SIBLING : 0) |
                       (entry->first_child == NONE ? RENLIB_NO_CHILD : 0) |
                       (commented ? RENLIB_COMMENT : 0) | (entry->label ? RENLIB_MORE_FLAGS : 0)));
    if (entry->label)
        g_string_append_len(output, ((const char[]){0, RENLIB_LABEL}), 2);
    if (commented) {
        g_autofree char *comment = comment_of(entry);
        write_text(output, comment, charset);
    }
    if (entry->label)
        write_text(output, entry->label, charset);
}

static void write_entries(const Library *library, const char *charset, GString *output)
{
    g_string_append_printf(output, "%s%c%c", RENLIB_SIGNATURE, RENLIB_MAJOR, RENLIB_MINOR);
    while (output->len < RENLIB_HEADER_SIZE)
        g_string_append_c(output, '\xFF');
    for (int index = 0; index != NONE;) {
        const Entry *entry = entry_at(library, index);
        write_entry(output, entry, charset);
        index = entry->first_child;
        while (index == NONE && entry->parent != NONE) {
            index = entry->next_sibling;
            entry = entry_at(library, entry->parent);
        }
    }
}

static void list_changes(const Library *library, const char *charset, GPtrArray *losses)
{
    if (library->set_up_stones > 0)
        sentences_add(losses,
                      ngettext("%d set-up stone was written as a move.",
                               "%d set-up stones were written as moves, in a made-up order.",
                               library->set_up_stones),
                      library->set_up_stones);
    if (library->passes > 0)
        sentences_add(losses,
                      ngettext("%d pass was added, so that the colours take turns.",
                               "%d passes were added, so that the colours take turns.",
                               library->passes),
                      library->passes);
    if (library->lines_cut > 0)
        sentences_add(losses,
                      ngettext("%d line was cut where it removes stones or leaves the board.",
                               "%d lines were cut where they remove stones or leave the board.",
                               library->lines_cut),
                      library->lines_cut);
    if (library->lines_empty > 0)
        sentences_add(losses,
                      ngettext("%d variation has no moves, so only its comments were kept.",
                               "%d variations have no moves, so only their comments were kept.",
                               library->lines_empty),
                      library->lines_empty);
    if (library->labels_lost > 0)
        sentences_add(losses,
                      ngettext("%d label with no point of its own was left out.",
                               "%d labels with no point of their own were left out.",
                               library->labels_lost),
                      library->labels_lost);
    if (charset)
        sentences_add(losses,
                      _("The text was written as %s. RenLib shows it rightly only where that is "
                        "the system's encoding."),
                      charset);
}

static bool write_library(const Replay *replay, GString *output, GPtrArray *losses)
{
    static const char *const PROPERTIES[] = {"LB", TITLE_PROPERTY, MARKED_PROPERTY, START_PROPERTY,
                                             NULL};
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GArray) labelled = g_array_new(FALSE, FALSE, sizeof(Labelled));
    g_array_set_clear_func(entries, clear_entry);
    Entry root = {NONE, NONE, NONE, NONE, RENLIB_PASS, .color = STONE_WHITE};
    g_array_append_val(entries, root);
    Library library = {replay->tree, entries, .labelled = labelled};
    add_tree(&library);
    const char *charset = choose_charset(&library);
    write_entries(&library, charset, output);
    list_changes(&library, charset, losses);
    const Game *game = &replay->game;
    bool board_shows =
        game->event_count == 0 || !event_is_ending(game->events[game->event_count - 1].kind);
    losses_list(replay,
                (Capacity){.assumed_rule = RULE_RENJU, .tree = true, .properties = PROPERTIES},
                board_shows ? game->result : RESULT_PLAYING, losses);
    return true;
}

const RecordFormat FORMAT_RENLIB = {".lib",
                                    N_("RenLib library"),
                                    RENLIB_SIZE,
                                    .recognises = renlib_recognises,
                                    .read = renlib_read,
                                    .write = write_library};
