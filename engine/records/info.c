#include "engine/records/info.h"

#include "engine/records/fields.h"
#include "engine/records/scan.h"

#include <string.h>

/* Fiveline's own: the round's origin, and what SGF has no word for among its terms. */
#define ORIGIN_PROPERTY "FL"
#define TERMS_PROPERTY "FT"
#define TERMS_VERSION "1"

/* Some programs put these on a later node than the root. */
enum { BLACK, WHITE, DATE, RESULT, RULE, ORIGIN, TERMS, FIELD_COUNT };
static const char *const FIELD_NAMES[FIELD_COUNT] = {
    "PB", "PW", "DT", "RE", "RU", ORIGIN_PROPERTY, TERMS_PROPERTY};

static void find_fields(const GameTree *tree, const char *values[FIELD_COUNT])
{
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = tree_first_child(tree, node)) {
        for (Property property = tree_first_property(tree, node); property.name;
             property = tree_next_property(tree, property)) {
            for (int field = 0; field < FIELD_COUNT; field++) {
                if (!*values[field] && strcmp(property.name, FIELD_NAMES[field]) == 0)
                    values[field] = property.value;
            }
        }
    }
}

static char *line_of(const char *value)
{
    g_autofree char *text = property_text(value);
    return scan_excerpt(text, strlen(text), INFO_CHARACTERS_MAX);
}

static char *date_of(const char *value)
{
    g_autofree char *text = line_of(value);
    g_autoptr(GDateTime) date = field_date(text);
    return date ? g_date_time_format(date, "%F") : g_steal_pointer(&text);
}

static char *comment_of(const GameTree *tree)
{
    const char *value = tree_value(tree, NODE_ROOT, "GC");
    value = value ? value : tree_value(tree, NODE_ROOT, "C");
    g_autofree char *text = g_strstrip(property_text(value ? value : ""));
    GString *comment = g_string_new(NULL);
    long left = INFO_COMMENT_CHARACTERS_MAX;
    for (const char *at = text; *at && left >= 0; at = scan_next_line(at)) {
        size_t length = strcspn(at, "\n");
        g_autofree char *line = scan_excerpt(at, length, (int)left);
        g_string_append_printf(comment, "%s%s", at > text ? "\n" : "", line);
        left -= g_utf8_strlen(line, -1) + 1;
        if (left == -1 && at[length])
            g_string_append(comment, "…");
    }
    return g_string_free(comment, FALSE);
}

static void read_result(GameInfo *info, const char *value)
{
    char *text = line_of(value);
    if (strcmp(text, "?") == 0 || strcmp(text, "*") == 0 || g_ascii_strcasecmp(text, "void") == 0)
        text[0] = '\0';
    info->result_text = text;
    info->result = field_result(text);
    info->ending = result_winner(info->result) == STONE_NONE ? ENDING_NONE : field_ending(text);
}

static void read_terms(GameInfo *info, const char *value)
{
    g_autofree char *text = line_of(value);
    g_autofree char *version = scan_key(text, "version");
    const char *known = strcmp(version, TERMS_VERSION) == 0 ? text : "";
    g_autofree char *decided = scan_key(known, "decided");
    info->opening_text = scan_key(known, "opening");
    info->clock_text = scan_key(known, "clock");
    info->decided = *decided;
}

GameInfo info_read(const GameTree *tree)
{
    const char *values[FIELD_COUNT] = {"", "", "", "", "", "", ""};
    find_fields(tree, values);
    GameInfo info = {.black = line_of(values[BLACK]),
                     .white = line_of(values[WHITE]),
                     .date = date_of(values[DATE]),
                     .comment = comment_of(tree),
                     .rule_text = line_of(values[RULE]),
                     .origin = origin_parse(values[ORIGIN])};
    info.rule_named = *info.rule_text && field_rule(info.rule_text, &info.rule);
    read_result(&info, values[RESULT]);
    read_terms(&info, values[TERMS]);
    return info;
}

void info_clear(GameInfo *info)
{
    char *texts[] = {info->black,     info->white,        info->date,       info->result_text,
                     info->rule_text, info->opening_text, info->clock_text, info->comment};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    *info = (GameInfo){0};
}

static void set_and_free(GameTree *tree, const char *name, char *text)
{
    tree_set_text(tree, NODE_ROOT, name, text);
    g_free(text);
}

void info_set_result(GameTree *tree, Result result, Ending ending)
{
    set_and_free(tree, "RE", field_result_text(result, ending));
}

void info_set_decided(GameTree *tree)
{
    tree_set_text(tree, NODE_ROOT, TERMS_PROPERTY, "version=" TERMS_VERSION " decided=1");
}

void info_set_origin(GameTree *tree, const RecordOrigin *origin)
{
    set_and_free(tree, ORIGIN_PROPERTY, origin_text(origin));
}

static void set_terms(GameTree *tree, Terms terms)
{
    tree_set_text(tree, NODE_ROOT, "RU", rule_id(terms.rule));
    if (terms.opening != OPENING_FREE || clock_is_on(terms.clock))
        set_and_free(tree, TERMS_PROPERTY,
                     g_strdup_printf("version=" TERMS_VERSION " opening=%s clock=%s",
                                     opening_id(terms.opening), clock_text(terms.clock).text));
}

static void set_stones(GameTree *tree, const Board *board, Stone color, const char *name)
{
    for (int i = 0; i < board->size * board->size; i++) {
        const char point[] = {(char)('a' + i % board->size), (char)('a' + i / board->size)};
        if (board->cells[i] == color)
            tree_add_value(tree, NODE_ROOT, name, point, sizeof point);
    }
}

static void add_events(GameTree *tree, const Game *game)
{
    NodeId node = NODE_ROOT;
    for (int i = 0, moves = 0; i < game->event_count; i++) {
        Event event = game->events[i];
        event.seat = event.seat == game->opener ? SEAT_ONE : SEAT_TWO;
        node = tree_add_node(tree, node, 0);
        tree_set_event(tree, node, event,
                       event_is_move(event.kind) ? game_color_of_move(game, moves++) : STONE_NONE);
    }
}

GameTree *tree_of_game(const Game *game, const char *black, const char *white, int64_t time)
{
    GameTree *tree = tree_new(game->terms.size);
    tree_set_text(tree, NODE_ROOT, "AP", "Fiveline:" FIVELINE_VERSION);
    set_terms(tree, game->terms);
    tree_set_text(tree, NODE_ROOT, "PB", black);
    tree_set_text(tree, NODE_ROOT, "PW", white);
    if (time != 0)
        set_and_free(tree, "DT", field_day_of(time));
    info_set_result(tree, game->result, game->ending);
    if (game_has_set_up(game)) {
        set_stones(tree, &game->start, STONE_BLACK, "AB");
        set_stones(tree, &game->start, STONE_WHITE, "AW");
        tree_set_text(tree, NODE_ROOT, "PL", game->first_color == STONE_BLACK ? "B" : "W");
    }
    add_events(tree, game);
    return tree;
}
