#include "engine/review/findings_file.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/rules/notation.h"

#include <string.h>

enum { VERSION = 1, FILE_SIZE_MAX = 1 << 20, WIN_IN_MAX = 10000 };

#define HEAD "analysis"

static char *line_text(const Point *moves, int length, int size)
{
    GString *text = g_string_new("");
    for (int i = 0; i < length; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", point_name(moves[i], size).text);
    return g_string_free(text, FALSE);
}

static char *path_of(const Game *game, const char *folder)
{
    int size = game->terms.size;
    g_autofree char *moves = line_text(game->moves, game->count, size);
    g_autofree char *text =
        g_strdup_printf("%s %d %d %s", rule_id(game->terms.rule), size, game->first_color, moves);
    g_autofree char *hash = g_compute_hmac_for_string(G_CHECKSUM_SHA256, game->start.cells,
                                                      (gsize)size * (gsize)size, text, -1);
    g_autofree char *name = g_strdup_printf("%.24s.ini", hash);
    return g_build_filename(folder, name, NULL);
}

static void set_line(GKeyFile *file, const char *group, const char *key, const ReviewLine *line,
                     int size)
{
    g_autofree char *text = line_text(line->moves, line->length, size);
    if (line->length > 0)
        g_key_file_set_string(file, group, key, text);
}

bool findings_save(const Findings *findings, const char *folder, Problem *problem)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    int size = findings->game.terms.size;
    g_key_file_set_integer(file, HEAD, "version", VERSION);
    g_key_file_set_string(file, HEAD, "analyst", findings->analyst);
    for (int moves = 0; moves <= findings->game.count; moves++) {
        const Finding *finding = &findings->at[moves];
        g_autofree char *group = g_strdup_printf("%d", moves);
        g_key_file_set_string(file, group, "forced", stone_name(finding->forced));
        set_line(file, group, "proof", &finding->proof, size);
        if (!finding->evaluated)
            continue;
        g_key_file_set_double(file, group, "chance", finding->chance);
        g_key_file_set_integer(file, group, "win_in", finding->win_in);
        g_key_file_set_boolean(file, group, "has_defence", finding->has_defence);
        set_line(file, group, "best", &finding->best, size);
    }
    g_key_file_set_integer(file, "end", "moves", findings->game.count);
    gsize length;
    g_autofree char *text = g_key_file_to_data(file, &length, NULL);
    g_autofree char *path = path_of(&findings->game, folder);
    return folder_make(folder, problem) && file_write(path, text, length, problem);
}

/* Keeps as much of the line as can be played, and returns who has won at its end. */
static Stone get_line(GKeyFile *file, const char *group, const char *key, Game game,
                      ReviewLine *line)
{
    g_autofree char *text = g_key_file_get_string(file, group, key, NULL);
    g_auto(GStrv) names = g_strsplit(text ? text : "", " ", REVIEW_LINE_MAX + 1);
    int start = game.count;
    for (char **name = names; *name; name++) {
        Point point = POINT_PASS;
        if ((strcmp(*name, "pass") != 0 && !point_parse(*name, game.terms.size, &point)) ||
            play_move(&game, point) != MOVE_OK)
            break;
    }
    *line = line_from(game.moves + start, game.count - start);
    line->cut = line->length == REVIEW_LINE_MAX && game.result == RESULT_PLAYING;
    return result_winner(game.result);
}

static bool get_finding(GKeyFile *file, Findings *findings, int moves)
{
    Finding *finding = &findings->at[moves];
    Game position = findings_position(findings, moves);
    g_autofree char *group = g_strdup_printf("%d", moves);
    g_autofree char *forced = g_key_file_get_string(file, group, "forced", NULL);
    if (!forced)
        return false;
    if (position.result != RESULT_PLAYING)
        return true;
    for (int color = STONE_BLACK; color <= STONE_WHITE; color++) {
        if (strcmp(forced, stone_name((Stone)color)) == 0)
            finding->forced = (Stone)color;
    }
    finding->evaluated = g_key_file_has_key(file, group, "chance", NULL);
    finding->chance = g_key_file_get_double(file, group, "chance", NULL);
    int win_in = g_key_file_get_integer(file, group, "win_in", NULL);
    finding->win_in = CLAMP(win_in, -WIN_IN_MAX, WIN_IN_MAX);
    finding->has_defence = g_key_file_get_boolean(file, group, "has_defence", NULL);
    get_line(file, group, "best", position, &finding->best);
    Stone winner = get_line(file, group, "proof", position, &finding->proof);
    return finding->chance >= 0 && finding->chance <= 1 &&
           (winner == finding->forced || finding->proof.cut);
}

bool findings_load(Findings *findings, const char *folder)
{
    g_autofree char *path = path_of(&findings->game, folder);
    g_autofree char *text = NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (file_load_text(path, FILE_SIZE_MAX, &text, NULL, NULL) != FILE_OK ||
        !g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL) ||
        g_key_file_get_integer(file, HEAD, "version", NULL) != VERSION ||
        g_key_file_get_integer(file, "end", "moves", NULL) != findings->game.count)
        return false;
    g_autofree char *analyst = g_key_file_get_string(file, HEAD, "analyst", NULL);
    text_copy_clean(findings->analyst, sizeof findings->analyst, analyst ? analyst : "");
    for (int moves = 0; moves <= findings->game.count; moves++) {
        if (!get_finding(file, findings, moves))
            return false;
    }
    return true;
}
