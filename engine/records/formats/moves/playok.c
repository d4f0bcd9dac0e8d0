#include "engine/records/formats/moves/playok.h"

#include "engine/base/i18n.h"
#include "engine/records/fields.h"
#include "engine/records/formats/moves/tokens.h"
#include "engine/records/info.h"
#include "engine/records/scan.h"

#include <string.h>

enum { GAME_TYPE_GOMOKU = 61, TAGS_MAX = 100 };

/* Such as "61,15". */
static bool read_game_type(Reader *reader, const char *at, const char *value)
{
    int type = 0, size;
    if (!scan_number(&value, &type) || type != GAME_TYPE_GOMOKU)
        return false;
    if (*value++ == ',' && scan_number(&value, &size))
        reader_set_size(reader, at, size, size);
    return true;
}

/* A tag that SGF has no word for goes in the game's comment. */
static void keep_tag(GameTree *tree, const char *name, const char *value, GString *others)
{
    static const char *const PROPERTIES[][2] = {
        {"Black", "PB"}, {"White", "PW"}, {"Date", "DT"},     {"Result", "RE"},  {"Event", "EV"},
        {"Site", "PC"},  {"Round", "RO"}, {"BlackElo", "BR"}, {"WhiteElo", "WR"}};
    if (!*value || g_str_equal(value, "?") || g_str_equal(value, "-"))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
        if (g_ascii_strcasecmp(name, PROPERTIES[i][0]) == 0) {
            tree_set_text(tree, NODE_ROOT, PROPERTIES[i][1], value);
            return;
        }
    }
    g_string_append_printf(others, "%s%s: %s", others->len ? "\n" : "", name, value);
}

bool playok_read_tags(Reader *reader, const char **rest)
{
    const char *at = *rest;
    g_autoptr(GString) others = g_string_new(NULL);
    bool is_gomoku = false;
    for (int count = 1; token_is_tag(at); count++) {
        if (count > TAGS_MAX)
            return READER_FAIL(reader, at, _("there are more than %d tags, which is the limit"),
                               TAGS_MAX);
        const char *value = strchr(at, '"') + 1, *end = value;
        while (*end && *end != '\n' && !(end[0] == '"' && end[1] == ']'))
            end++;
        if (*end != '"')
            return READER_FAIL(reader, at, _("this tag is not closed on its line"));
        g_autofree char *name = g_strndup(at + 1, strcspn(at + 1, " "));
        g_autofree char *text = g_strndup(value, end - value);
        if (g_ascii_strcasecmp(name, "GameType") == 0)
            is_gomoku = read_game_type(reader, at, text);
        else
            keep_tag(reader->game->tree, name, text, others);
        at = scan_blanks(end + strlen("\"]"));
    }
    if (!is_gomoku)
        return READER_FAIL(reader, *rest,
                           _("not a game record: this PGN lacks PlayOK's [GameType \"61,15\"], so "
                             "its moves may be chess or stand-ins"));
    tree_set_text(reader->game->tree, NODE_ROOT, "GC", others->str);
    *rest = at;
    return true;
}

static char *text_of(const GameTree *tree, const char *name)
{
    const char *value = tree_value(tree, NODE_ROOT, name);
    return property_text(value ? value : "");
}

static void exchange(GameTree *tree, const char *first, const char *second)
{
    g_autofree char *first_text = text_of(tree, first), *second_text = text_of(tree, second);
    tree_set_text(tree, NODE_ROOT, first, second_text);
    tree_set_text(tree, NODE_ROOT, second, first_text);
}

void playok_swap_seats(GameTree *tree)
{
    exchange(tree, "PB", "PW");
    exchange(tree, "BR", "WR");
    g_autofree char *result = text_of(tree, "RE");
    Stone seat = result_winner(field_result(result));
    if (seat != STONE_NONE && g_ascii_isdigit(*result))
        info_set_result(tree, result_won_by(stone_other(seat)), ENDING_NONE);
}
