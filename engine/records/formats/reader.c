#include "engine/records/formats/reader.h"

#include "engine/base/i18n.h"
#include "engine/records/scan.h"
#include "engine/records/walk.h"

#include <string.h>

enum { QUOTE_CHARACTERS = 24, QUOTE_SCAN_MAX = 256, LAST_LETTER = 'z' - 'a' };

Quote reader_quote(const char *at)
{
    size_t length = 0;
    while (length < QUOTE_SCAN_MAX && at[length] && at[length] != '\n')
        length++;
    Quote quote;
    g_autofree char *excerpt = scan_excerpt(at, length, QUOTE_CHARACTERS);
    g_strlcpy(quote.text, excerpt, sizeof quote.text);
    return quote;
}

int reader_line(Reader *reader, const char *at)
{
    if (reader->binary_end)
        return 0;
    size_t wanted = at - reader->text;
    for (; reader->counted < wanted; reader->counted++)
        reader->line_ends += reader->text[reader->counted] == '\n';
    while (reader->counted > wanted)
        reader->line_ends -= reader->text[--reader->counted] == '\n';
    return reader->line_ends + 1;
}

static long column_of(const Reader *reader, const char *at)
{
    const char *start = at;
    while (start > reader->text && start[-1] != '\n')
        start--;
    return g_utf8_strlen(start, at - start) + 1;
}

G_GNUC_PRINTF(4, 0)
static void word(Reader *reader, const char *at, Problem *problem, const char *format,
                 va_list arguments)
{
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    int line = at ? reader_line(reader, at) : 0;
    /* A file may be one long line of refused games, so only the first has its columns counted. */
    bool later_game = reader->collection && reader->collection->games->len > 1;
    if (!reader->source && line > 1)
        problem_set(problem, _("The pasted text cannot be opened, because of its line %d: %s"),
                    line, cause);
    else if (!reader->source)
        problem_set(problem, _("The pasted text cannot be opened: %s"), cause);
    else if (!at)
        problem_set(problem, "%s: %s", reader->source, cause);
    else if (reader->binary_end)
        problem_set(problem, _("%s: byte %ld: %s"), reader->source, (long)(at - reader->text) + 1,
                    cause);
    else if (later_game)
        problem_set(problem, _("%s: line %d: %s"), reader->source, line, cause);
    else
        problem_set(problem, _("%s: line %d, column %ld: %s"), reader->source, line,
                    column_of(reader, at), cause);
}

void reader_report(Reader *reader, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    word(reader, at, reader->problem, format, arguments);
    va_end(arguments);
}

void reader_refuse_game(Reader *reader, const char *at, const char *format, ...)
{
    if (reader->game->refusal)
        return;
    Problem problem;
    va_list arguments;
    va_start(arguments, format);
    word(reader, at, &problem, format, arguments);
    va_end(arguments);
    reader->game->refusal = g_strdup(problem.text);
}

static bool within_limit(Reader *reader, const char *at, int count, int limit, const char *message)
{
    if (count <= limit)
        return true;
    reader->past_limit = true;
    return READER_FAIL(reader, at, message, limit);
}

bool reader_read_games(Reader *reader, const char *at,
                       bool (*read_game)(Reader *reader, const char **at))
{
    GPtrArray *games = reader->collection->games;
    do {
        const char *start = at;
        reader->game = collection_add(reader->collection, tree_new(reader->assumed_size));
        reader->node = NODE_ROOT;
        if (read_game(reader, &at))
            continue;
        if (games->len == 1 || reader->past_limit)
            return false;
        g_ptr_array_remove_index(games, games->len - 1);
        sentences_add(reader->collection->warnings,
                      _("The text from line %d on (\"%s\") is not a whole game, and was left out."),
                      reader_line(reader, start), reader_quote(start).text);
        return true;
    } while (*at && within_limit(reader, at, (int)games->len + 1, RECORD_GAMES_MAX,
                                 _("there are more than %d games, which is the limit")));
    return !reader->past_limit;
}

bool reader_set_size(Reader *reader, const char *at, int width, int height)
{
    if (width != height || !board_size_is_valid(width)) {
        reader_refuse_game(reader, at,
                           _("the board is %dx%d, but its size must be square and from %d to %d"),
                           width, height, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
        return false;
    }
    tree_set_size(reader->game->tree, width);
    reader->game->size_named = true;
    return true;
}

bool reader_add_node(Reader *reader, const char *at)
{
    reader->node = tree_add_node(reader->game->tree, reader->node, reader_line(reader, at));
    return ++reader->node_count <= RECORD_NODES_MAX ||
           within_limit(reader, at, reader->node_count, RECORD_NODES_MAX,
                        _("there are more than %d moves and other nodes, which is the limit"));
}

bool reader_count_value(Reader *reader, const char *at)
{
    return ++reader->value_count <= RECORD_VALUES_MAX ||
           within_limit(reader, at, reader->value_count, RECORD_VALUES_MAX,
                        _("there are more than %d comments, marks and other properties, which is "
                          "the limit"));
}

/* As a coordinate where there is one; otherwise as the file has it. */
static Quote name_off_board(const char *at, Point point, int size)
{
    Quote name = reader_quote(at);
    if (point.x >= 0 && point.x <= LAST_LETTER && point.y < size && g_ascii_isalpha(*at))
        g_snprintf(name.text, sizeof name.text, "%c%d", 'A' + point.x, size - point.y);
    else
        name.text[strcspn(name.text, " ;")] = '\0';
    return name;
}

bool reader_add_move(Reader *reader, const char *at, Event event)
{
    GameTree *tree = reader->game->tree;
    Event before;
    Stone last;
    tree_event(tree, reader->node, &before, &last);
    if (!reader_add_node(reader, at))
        return false;
    int size = tree_size(tree);
    Point point = event.point;
    if (event.kind == EVENT_PLACE &&
        (point.x < 0 || point.y < 0 || point.x >= size || point.y >= size)) {
        tree_set_text(tree, reader->node, WRITTEN_PROPERTY, name_off_board(at, point, size).text);
        event.point = (Point){LAST_LETTER, LAST_LETTER};
    }
    tree_set_event(tree, reader->node, event, stone_other(last));
    return true;
}
