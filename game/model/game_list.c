#include "game/model/game_list.h"

#include "engine/words/records.h"
#include "engine/words/terms.h"
#include "game/model/step_words.h"

#include <glib.h>
#include <string.h>

const char *games_filter_label(GamesFilter filter)
{
    static const char *const labels[GAMES_FILTER_COUNT] = {
        N_("All"),       N_("Won"),    N_("Lost"), N_("Computer"),
        N_("2 players"), N_("Online"), N_("Other")};
    return _(labels[filter]);
}

const char *game_list_placeholder(const GameList *list)
{
    if (!list->ready)
        return _("Reading your games…");
    if (list->library.game_count > 0)
        return _("None of your games fits this filter.");
    return _("Every round that you finish will appear here, ready to review. You can also drop an "
             "SGF, PSQ or text record on the window.");
}

static bool passes_filter(const LibraryGame *game, GamesFilter filter)
{
    Stone winner = result_winner(game->result);
    bool personal = game->person != STONE_NONE;
    switch (filter) {
    case GAMES_WON:
        return personal && winner == game->person;
    case GAMES_LOST:
        return personal && winner == stone_other(game->person);
    case GAMES_COMPUTER:
        return game->kind == KIND_MATCH && personal;
    case GAMES_TWO_PLAYERS:
        return game->kind == KIND_MATCH && !personal;
    case GAMES_ONLINE:
        return game->kind == KIND_ONLINE;
    case GAMES_OTHER:
        return game->kind != KIND_MATCH && game->kind != KIND_ONLINE;
    default:
        return true;
    }
}

/* A round in which the level was changed names the levels by id: "rookie, sharp". */
static char *player_name(const LibraryGame *game, Stone color, const Catalog *catalog)
{
    const char *name = color == STONE_BLACK ? game->black : game->white;
    if (!name[0])
        return g_strdup(color == STONE_BLACK ? _("Black") : _("White"));
    if (game->kind != KIND_MATCH || game->person != stone_other(color))
        return g_strdup(player_title(name));
    g_auto(GStrv) levels = g_strsplit(name, ", ", -1);
    for (char **level = levels; *level; level++) {
        const AiEntry *ai = catalog_find_ai(catalog, *level);
        g_autofree char *stored = *level;
        *level = g_strdup(player_title(ai ? ai->name : stored));
    }
    return g_strjoinv(", ", levels);
}

/* Without case or accents. */
static char *fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    g_autofree char *split = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *at = split; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
    }
    return g_string_free(folded, FALSE);
}

static bool holds_words(const LibraryGame *game, const Catalog *catalog, char **words)
{
    if (!words[0])
        return true;
    g_autofree char *black = player_name(game, STONE_BLACK, catalog);
    g_autofree char *white = player_name(game, STONE_WHITE, catalog);
    /* A kept round's file is named by a number that means nothing to the player. */
    const char *file = game->kind == KIND_OTHER ? game->name : "";
    g_autofree char *joined = g_strjoin(" ", black, white, game->date, date_title(game->date).text,
                                        rule_title(game->terms.rule), file, NULL);
    g_autofree char *text = fold(joined);
    for (char **word = words; *word; word++) {
        if (!strstr(text, *word))
            return false;
    }
    return true;
}

void game_list_select(GameList *list, const Catalog *catalog)
{
    g_autofree char *search = fold(list->search ? list->search : "");
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    list->rows = g_renew(int, list->rows, list->library.game_count);
    list->row_count = 0;
    for (int i = 0; i < list->library.game_count; i++) {
        const LibraryGame *game = &list->library.games[i];
        if (passes_filter(game, list->filter) && holds_words(game, catalog, words))
            list->rows[list->row_count++] = i;
    }
}

void game_list_free(GameList *list)
{
    library_free(&list->library);
    g_free(list->search);
    g_free(list->rows);
    *list = (GameList){0};
}

/* Only our own rounds know their time of day. */
static char *when(const LibraryGame *game)
{
    g_autoptr(GDateTime) time =
        game->has_time_of_day ? g_date_time_new_from_unix_local(game->time) : NULL;
    if (time) /* Translators: the day and time of a round, as g_date_time_format takes them. */
        return g_date_time_format(time, _("%Y-%m-%d %H:%M"));
    return g_strdup(game->date[0] ? date_title(game->date).text : _("No date"));
}

static void add_detail(GString *line, const char *detail)
{
    g_string_append_printf(line, " · %s", detail);
}

static Sentence details(const LibraryGame *game)
{
    static const char *const kinds[] = {[KIND_ONLINE] = N_("Online"),
                                        [KIND_WATCHED] = N_("Watched"),
                                        [KIND_PRACTICE] = N_("Practice")};
    g_autofree char *time = when(game);
    g_autoptr(GString) line = g_string_new(time);
    add_detail(line, sentence(ngettext("%d move", "%d moves", game->length), game->length).text);
    if (game->terms.rule != RULE_FREESTYLE)
        add_detail(line, rule_title(game->terms.rule));
    add_detail(line, sentence("%d×%d", game->terms.size, game->terms.size).text);
    if (game->ending != ENDING_NONE && game->ending != ENDING_FIVE)
        add_detail(line, ending_title(game->ending));
    if (kinds[game->kind])
        add_detail(line, _(kinds[game->kind]));
    return sentence("%s", line->str);
}

void game_words(const LibraryGame *game, const Catalog *catalog, GameWords *words)
{
    *words = (GameWords){.title = sentence("%s", game->name)};
    if (game->unreadable) {
        words->details = sentence("%s", _("This file cannot be read. Open it to see why."));
        return;
    }
    g_autofree char *black = player_name(game, STONE_BLACK, catalog);
    g_autofree char *white = player_name(game, STONE_WHITE, catalog);
    if (game->black[0] || game->white[0])
        words->title = sentence(_("%s vs %s"), black, white);
    Stone winner = result_winner(game->result);
    words->won = winner != STONE_NONE && winner == game->person;
    if (winner == STONE_NONE)
        words->result = sentence("%s", game->result == RESULT_DRAW ? _("Draw") : _("No result"));
    else if (words->won)
        words->result = sentence("%s", _("You won"));
    else
        words->result = sentence(_("%s won"), winner == STONE_BLACK ? black : white);
    words->details = details(game);
}
