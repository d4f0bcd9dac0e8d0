#include "engine/base/charset.h"
#include "engine/base/i18n.h"
#include "engine/records/formats/renlib/layout.h"

#include <string.h>

enum { SEPARATOR = '\x1e', TOP_BIT = 0x80 };

typedef struct {
    NodeId node;
    Stone last; /* the colour of the last move on the way here */
    int depth;
} Place;

/* Where a text belongs. A label has a point. */
typedef struct {
    NodeId node;
    char point[2];
} TextOwner;

typedef struct {
    Reader *reader;
    const char *at;
    Place place;
    GArray *forks;  /* of Place: those with a child still to come */
    GString *texts; /* each after a SEPARATOR: their charset is guessed once, from all of them */
    GArray *owners;
} Parser;

bool renlib_recognises(const char *bytes, size_t length, const char *source G_GNUC_UNUSED)
{
    return length >= strlen(RENLIB_SIGNATURE) &&
           memcmp(bytes, RENLIB_SIGNATURE, strlen(RENLIB_SIGNATURE)) == 0;
}

/* Everything after the header comes in pairs of bytes. */
static bool take_pair(Parser *parser, guchar pair[2])
{
    if (parser->reader->binary_end - parser->at < 2)
        return READER_FAIL(parser->reader, parser->at, _("the file is cut off within a move"));
    memcpy(pair, parser->at, 2);
    parser->at += 2;
    return true;
}

static bool take_text(Parser *parser, TextOwner owner, bool old)
{
    g_array_append_val(parser->owners, owner);
    g_string_append_c(parser->texts, SEPARATOR);
    for (;;) {
        guchar pair[2];
        if (!take_pair(parser, pair))
            return false;
        for (int i = 0; i < 2; i++) {
            guchar c = old ? pair[i] & ~TOP_BIT : pair[i];
            if (c)
                g_string_append_c(parser->texts, c == SEPARATOR ? ' ' : (char)c);
            if (old ? pair[i] & TOP_BIT : !c)
                return reader_count_value(parser->reader, parser->at);
        }
    }
}

static bool descend(Parser *parser, const char *at, Event move)
{
    Reader *reader = parser->reader;
    Place *place = &parser->place;
    if (++place->depth > RECORD_NESTING_MAX)
        return READER_FAIL(reader, at, _("a line is more than %d moves long, which is the limit"),
                           RECORD_NESTING_MAX);
    reader->node = place->node;
    if (!reader_add_node(reader, at))
        return false;
    place->node = reader->node;
    place->last = stone_other(place->last);
    tree_set_event(reader->game->tree, place->node, move, place->last);
    return true;
}

static bool take_flag(Parser *parser, const char *property)
{
    tree_add_value(parser->reader->game->tree, parser->place.node, property, "1", 1);
    return reader_count_value(parser->reader, parser->at);
}

static bool read_node(Parser *parser, bool first)
{
    const char *start = parser->at;
    guchar pair[2], more[2] = {0};
    if (!take_pair(parser, pair) || ((pair[1] & RENLIB_MORE_FLAGS) && !take_pair(parser, more)))
        return false;
    int flags = pair[1];
    bool pass = pair[0] == RENLIB_PASS;
    Point point = {pair[0] % RENLIB_ROW - 1, pair[0] / RENLIB_ROW};
    if (!pass && (point.x < 0 || point.y >= RENLIB_SIZE))
        return READER_FAIL(parser->reader, start, _("%02X is not a point of the board"), pair[0]);
    Place parent = parser->place;
    if (flags & RENLIB_HAS_SIBLING)
        g_array_append_val(parser->forks, parent);
    /* What is not a move only adds its texts to the position that it is shown on. */
    bool only_label = flags & RENLIB_NO_MOVE;
    Event move = pass ? (Event){.kind = EVENT_PASS} : (Event){EVENT_PLACE, .point = point};
    if (!(first && pass) && !only_label && !descend(parser, start, move))
        return false;
    TextOwner comment = {.node = parser->place.node};
    TextOwner label = {parent.node, {(char)('a' + point.x), (char)('a' + point.y)}};
    if (((flags & RENLIB_MARKED) && !only_label && !take_flag(parser, MARKED_PROPERTY)) ||
        ((flags & RENLIB_START) && !only_label && !take_flag(parser, START_PROPERTY)) ||
        ((flags & (RENLIB_COMMENT | RENLIB_OLD_COMMENT)) &&
         !take_text(parser, comment, flags & RENLIB_OLD_COMMENT)) ||
        ((more[1] & RENLIB_LABEL) && !take_text(parser, pass ? comment : label, false)))
        return false;
    if ((flags & RENLIB_NO_CHILD) && parser->forks->len > 0) {
        parser->place = g_array_index(parser->forks, Place, parser->forks->len - 1);
        g_array_set_size(parser->forks, parser->forks->len - 1);
    }
    return true;
}

/* The title is the comment's first line as well, since that is what a reader sees. */
static void add_comment(GameTree *tree, NodeId node, char *text, GHashTable *comments)
{
    char *body = strchr(text, RENLIB_BODY);
    if (body)
        *body++ = '\0';
    GString *comment = g_hash_table_lookup(comments, GINT_TO_POINTER(node));
    if (!comment) {
        comment = g_string_new(NULL);
        g_hash_table_insert(comments, GINT_TO_POINTER(node), comment);
        tree_set_text(tree, node, TITLE_PROPERTY, text);
    }
    const char *parts[] = {text, body ? body : ""};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_string_append(g_string_append(comment, comment->len && *parts[i] ? "\n" : ""), parts[i]);
}

static void set_comment(void *node, void *comment, void *tree)
{
    tree_set_text(tree, GPOINTER_TO_INT(node), "C", ((GString *)comment)->str);
    g_string_free(comment, TRUE);
}

static void add_label(GameTree *tree, const TextOwner *owner, const char *text)
{
    g_autoptr(GString) value = g_string_append_c(g_string_new_len(owner->point, 2), ':');
    for (; *text; text++) {
        if (strchr("]\\:", *text))
            g_string_append_c(value, '\\');
        g_string_append_c(value, *text);
    }
    tree_add_value(tree, owner->node, "LB", value->str, value->len);
}

static void place_texts(const Parser *parser)
{
    Reader *reader = parser->reader;
    Encoding encoding;
    g_autofree char *texts =
        charset_decode(parser->texts->str, parser->texts->len, NULL, &encoding);
    reader->collection->guessed_charset = encoding.guessed ? encoding.charset : NULL;
    g_autoptr(GHashTable) comments = g_hash_table_new(NULL, NULL);
    char *separator = texts;
    for (guint i = 0; i < parser->owners->len && separator; i++) {
        const TextOwner *owner = &g_array_index(parser->owners, TextOwner, i);
        char *text = separator + 1;
        if ((separator = strchr(text, SEPARATOR)))
            *separator = '\0';
        if (!owner->point[0])
            add_comment(reader->game->tree, owner->node, text, comments);
        else if (*text)
            add_label(reader->game->tree, owner, text);
    }
    g_hash_table_foreach(comments, set_comment, reader->game->tree);
}

bool renlib_read(Reader *reader, const char *start)
{
    if (reader->binary_end - start < RENLIB_HEADER_SIZE)
        return READER_FAIL(reader, NULL, _("the file is cut off within its header"));
    const char *version = start + strlen(RENLIB_SIGNATURE);
    if ((guchar)version[0] > RENLIB_MAJOR)
        return READER_FAIL(
            reader, version,
            _("this is version %d.%d of RenLib's format, and the last known is %d.%d"),
            (guchar)version[0], (guchar)version[1], RENLIB_MAJOR, RENLIB_MINOR);
    reader->game = collection_add(reader->collection, tree_new(RENLIB_SIZE));
    reader->game->size_named = true;
    tree_set_text(reader->game->tree, NODE_ROOT, "RU", rule_id(RULE_RENJU));
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Place));
    g_autoptr(GArray) owners = g_array_new(FALSE, FALSE, sizeof(TextOwner));
    g_autoptr(GString) texts = g_string_new(NULL);
    Parser parser = {reader, start + RENLIB_HEADER_SIZE, {NODE_ROOT, STONE_WHITE, 0}, forks, texts,
                     owners};
    /* Sound files may end with a stray byte, or with siblings that were promised and never come. */
    for (bool first = true; reader->binary_end - parser.at >= 2; first = false) {
        if (!read_node(&parser, first))
            return false;
        if (forks->len > RECORD_NESTING_MAX)
            return READER_FAIL(reader, parser.at,
                               _("variations are nested more than %d deep, which is the limit"),
                               RECORD_NESTING_MAX);
    }
    place_texts(&parser);
    return true;
}
