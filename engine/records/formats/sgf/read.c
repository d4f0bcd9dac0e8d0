/* One pass, with no recursion. Moves go into their nodes, the writer makes FF, GM, CA and SZ anew,
 * and every other property is kept as it stands. */
#include "engine/records/formats/sgf/read.h"

#include "engine/base/i18n.h"
#include "engine/records/formats/sgf/syntax.h"
#include "engine/records/scan.h"

#include <string.h>

enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_MISNAMED = 5, GO_SIZE = 19, PASS_LETTER = 't' - 'a' };
enum { QUOTE_CHARACTERS = 24 };

typedef enum { HOLDS_NOTHING, HOLDS_MOVE, HOLDS_SET_UP } NodeContent;

typedef struct {
    Reader *reader;
    const char *at;
    GArray *forks;       /* of NodeId: where each open variation began */
    GString *name;       /* of the property in hand */
    const char *name_at; /* in the text */
    bool begun;          /* the root has been reached */
    bool in_node;        /* a property belongs to the latest node */
    NodeContent content; /* of that node */
    bool in_variation;   /* the main line has ended */
    bool says_go, has_komi, warned_of_bracket, warned_of_move;
} Parser;

static bool is_named(const Parser *parser, const char *name)
{
    return strcmp(parser->name->str, name) == 0;
}

static bool begin_node(Parser *parser, const char *at)
{
    bool root = !parser->begun;
    parser->begun = parser->in_node = true;
    parser->content = HOLDS_NOTHING;
    return root || reader_add_node(parser->reader, at);
}

/* A move gets a node of its own, whether or not the file has the semicolon. */
static bool make_room(Parser *parser, NodeContent content)
{
    bool taken = parser->content == HOLDS_MOVE ||
                 (content == HOLDS_MOVE &&
                  (parser->content == HOLDS_SET_UP || parser->reader->node == NODE_ROOT));
    if (taken && !begin_node(parser, parser->name_at))
        return false;
    parser->content = content;
    return true;
}

/* What is wrong in a variation shows only when that is played. */
static bool refuse_value(Parser *parser, const char *value, const char *end, const char *message)
{
    if (!parser->in_variation) {
        g_autofree char *quote = scan_excerpt(value, end - value, QUOTE_CHARACTERS);
        reader_refuse_game(parser->reader, parser->name_at, message, parser->name->str, quote);
    }
    return false;
}

/* Each of these returns whether it understood the value, which is otherwise kept as it stands. */
static bool take_move(Parser *parser, const char *value, const char *end)
{
    GameTree *tree = parser->reader->game->tree;
    const char *text = scan_blanks(value);
    Event event = {.kind = EVENT_PASS};
    if (g_ascii_isalpha(text[0]) && g_ascii_isalpha(text[1]) && scan_blanks(text + 2) == end) {
        Point point = {g_ascii_tolower(text[0]) - 'a', g_ascii_tolower(text[1]) - 'a'};
        if (tree_size(tree) > PASS_LETTER || !point_equal(point, (Point){PASS_LETTER, PASS_LETTER}))
            event = (Event){.kind = EVENT_PLACE, .point = point};
    } else if (text != end && !(scan_starts_with(text, "pass") && scan_blanks(text + 4) == end)) {
        return refuse_value(parser, value, end,
                            _("%s[%s] is not a point of two letters, such as hh"));
    }
    tree_set_event(tree, parser->reader->node, event,
                   is_named(parser, "B") ? STONE_BLACK : STONE_WHITE);
    return true;
}

static bool take_size(Parser *parser, const char *value, const char *end)
{
    Reader *reader = parser->reader;
    const char *text = scan_blanks(value);
    int width = 0;
    bool readable = scan_number(&text, &width);
    int height = width;
    if (readable && *text == ':') {
        text++;
        readable = scan_number(&text, &height);
    }
    if (!readable || scan_blanks(text) != end)
        return refuse_value(parser, value, end, _("%s[%s] is not a board size, such as 15"));
    if (reader->game->size_named && width != tree_size(reader->game->tree))
        return refuse_value(parser, value, end, _("%s[%s] differs from the size given before"));
    return reader_set_size(reader, parser->name_at, width, height);
}

/* Programs that know only Go write GM[1], and some write GM[5] for "five". */
static bool take_game_type(Parser *parser, const char *value, const char *end)
{
    const char *text = scan_blanks(value);
    int type = GAME_GOMOKU;
    scan_number(&text, &type);
    parser->says_go = type == GAME_GO;
    return type == GAME_GO || type == GAME_GOMOKU || type == GAME_MISNAMED ||
           refuse_value(parser, value, end, _("%s[%s] is not Gomoku, which is GM[4]"));
}

static bool take_file_property(Parser *parser, const char *value, const char *end)
{
    if (is_named(parser, "SZ"))
        return take_size(parser, value, end);
    if (is_named(parser, "GM"))
        return take_game_type(parser, value, end);
    if (is_named(parser, "KM"))
        parser->has_komi = g_ascii_strtod(value, NULL) != 0;
    return is_named(parser, "FF") || is_named(parser, "CA");
}

/* A value that lacks its own ] ends at that of the next move, which is then lost. */
static void check_for_swallowed_move(Parser *parser, const char *value, const char *end)
{
    const ptrdiff_t move_length = (ptrdiff_t)strlen(";B[hh");
    if (parser->warned_of_move || end - value < move_length || end[-move_length] != ';' ||
        !sgf_is_move(end - move_length + 1))
        return;
    parser->warned_of_move = true;
    sentences_add(parser->reader->game->warnings,
                  _("%s on line %d seems to lack its ], so %.5s was read as its text."),
                  parser->name->str, reader_line(parser->reader, parser->name_at),
                  end - move_length + 1);
}

static void keep_with_brackets(Parser *parser, const char *value, const char *end)
{
    Reader *reader = parser->reader;
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *bare; (bare = sgf_value_end(value)) != end; value = bare + 1)
        g_string_append(g_string_append_len(escaped, value, bare - value), "\\]");
    g_string_append_len(escaped, value, end - value);
    tree_add_value(reader->game->tree, reader->node, parser->name->str, escaped->str, escaped->len);
    if (!parser->warned_of_bracket)
        sentences_add(reader->game->warnings,
                      _("%s on line %d has a ] with no \\ before it, which was read as text."),
                      parser->name->str, reader_line(reader, parser->name_at));
    parser->warned_of_bracket = true;
}

/* From the value's opening bracket to past its closing one. */
static bool read_value(Parser *parser)
{
    Reader *reader = parser->reader;
    const char *value = parser->at + 1;
    const char *end = sgf_value_end(value);
    if (!end)
        return READER_FAIL(reader, parser->at, _("this [ is never closed: the text is cut off"));
    bool move = is_named(parser, "B") || is_named(parser, "W");
    bool set_up = is_named(parser, "AB") || is_named(parser, "AW") || is_named(parser, "AE");
    if ((move || set_up) && !make_room(parser, move ? HOLDS_MOVE : HOLDS_SET_UP))
        return false;
    bool taken = move ? take_move(parser, value, end)
                      : !parser->in_variation && take_file_property(parser, value, end);
    const char *first = end;
    if (!taken && !move && !set_up)
        end = sgf_text_end(value, first);
    parser->at = scan_blanks(end + 1);
    if (taken)
        return true;
    if (end == first)
        tree_add_value(reader->game->tree, reader->node, parser->name->str, value, end - value);
    else
        keep_with_brackets(parser, value, end);
    check_for_swallowed_move(parser, value, end);
    return reader_count_value(reader, value);
}

static bool read_property(Parser *parser)
{
    const char *start = parser->name_at = parser->at;
    size_t length = sgf_name_length(start);
    parser->at = scan_blanks(start + length);
    if (length == 0 || length > SGF_NAME_MAX || *parser->at != '[')
        return READER_FAIL(parser->reader, start,
                           _("expected a property such as B[hh], but found \"%s\""),
                           reader_quote(start).text);
    sgf_read_name(start, length, parser->name);
    if (!parser->in_node && !begin_node(parser, start))
        return false;
    while (*parser->at == '[') {
        if (!read_value(parser))
            return false;
    }
    return true;
}

static bool read_punctuation(Parser *parser)
{
    Reader *reader = parser->reader;
    GArray *forks = parser->forks;
    const char *at = parser->at;
    parser->at = scan_blanks(at + 1);
    if (*at == ';')
        return begin_node(parser, at);
    parser->in_node = false;
    if (*at == ')') {
        reader->node = g_array_index(forks, NodeId, forks->len - 1);
        g_array_set_size(forks, forks->len - 1);
        parser->in_variation = true;
        return true;
    }
    g_array_append_val(forks, reader->node);
    reader->past_limit = forks->len > RECORD_NESTING_MAX;
    return !reader->past_limit ||
           READER_FAIL(reader, at, _("variations are nested more than %d deep, which is the limit"),
                       RECORD_NESTING_MAX);
}

/* From a game's opening bracket to past its closing one. */
static bool read_game(Reader *reader, const char **at)
{
    if (**at != '(')
        return false;
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(NodeId));
    g_autoptr(GString) name = g_string_new(NULL);
    Parser parser = {.reader = reader, .at = *at, .forks = forks, .name = name};
    do {
        char next = *parser.at;
        if (!next)
            return READER_FAIL(reader, parser.at,
                               _("the game has no closing ): the text is cut off"));
        bool punctuation = next == ';' || next == '(' || next == ')';
        if (!(punctuation ? read_punctuation(&parser) : read_property(&parser)))
            return false;
    } while (forks->len > 0);
    if (parser.says_go && (parser.has_komi || tree_size(reader->game->tree) == GO_SIZE))
        sentences_add(reader->game->warnings,
                      _("This looks like a game of Go. It is shown as five in a row."));
    *at = parser.at;
    return true;
}

static bool opens_game(const char *bracket)
{
    const char *at = scan_blanks(bracket + 1);
    size_t length = sgf_name_length(at);
    return *at == ';' || (length > 0 && at[length] == '[');
}

const char *sgf_find(const char *text)
{
    const char *at = strchr(scan_comments(text), '(');
    while (at && !opens_game(at))
        at = strchr(at + 1, '(');
    return at;
}

/* Prose may come before a game. Moves there mean that its start is damaged, and that what looks
 * like the game is one of its variations. */
bool sgf_read(Reader *reader, const char *start)
{
    for (const char *at = scan_comments(reader->text); at < start; at++) {
        if (sgf_is_move(at))
            return READER_FAIL(
                reader, at, _("the move %.5s comes before any \"(;\": the game's start is damaged"),
                at);
    }
    return reader_read_games(reader, start, read_game);
}
