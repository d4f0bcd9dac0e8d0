#include "game/cli/arena/game_folder.h"

#include "engine/os/file.h"
#include "engine/records/record.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define FILE_PREFIX "game-"
#define SCORE_PROPERTY "FS"

bool game_folder_open(GameFolder *folder, const char *path, int skipped, Problem *problem)
{
    *folder = (GameFolder){.path = path};
    g_auto(GStrv) names = NULL;
    if (!folder_make(path, problem) || folder_names(path, &names, problem) != FILE_OK)
        return false;
    for (char **name = names; *name; name++) {
        if (!g_str_has_prefix(*name, FILE_PREFIX))
            continue;
        long number = strtol(*name + strlen(FILE_PREFIX), NULL, 10);
        if (number < INT_MAX / 2)
            folder->taken = MAX(folder->taken, number - skipped);
    }
    return true;
}

static char *score_text(const MoveScore *move)
{
    GString *text = g_string_new("version=1");
    if (move->scored)
        g_string_append_printf(text, " score=%d depth=%d", move->score, move->depth);
    if (move->win_in)
        g_string_append_printf(text, " win_in=%d", move->win_in);
    g_string_append_printf(text, " ms=%" G_GINT64_FORMAT ".%03d", move->taken_us / 1000,
                           (int)(move->taken_us % 1000));
    return g_string_free(text, FALSE);
}

/* The tree has a node for each event. */
static void add_scores(GameTree *tree, const ArenaGame *game)
{
    NodeId node = NODE_ROOT;
    for (int i = 0; i < game->game.event_count; i++) {
        node = tree_first_child(tree, node);
        g_autofree char *text = game->scores[i].timed ? score_text(&game->scores[i]) : NULL;
        tree_set_text(tree, node, SCORE_PROPERTY, text);
    }
}

static Replay *replay_of(const Contest *contest, const ArenaGame *arena_game)
{
    const Game *game = &arena_game->game;
    const int *seated = contest_pairing_of(contest, arena_game->number)->entrants;
    Replay *replay = replay_of_game(game, contest->entrants[seated[game->black_seat]].name,
                                    contest->entrants[seated[seat_other(game->black_seat)]].name,
                                    g_get_real_time() / G_USEC_PER_SEC);
    if (game->ending == ENDING_FORFEIT)
        tree_set_text(replay->tree, NODE_ROOT, "GC", arena_game->forfeit.problem.text);
    if (contest->play.keeps_scores)
        add_scores(replay->tree, arena_game);
    return replay;
}

bool game_folder_save(GameFolder *folder, const Contest *contest, const ArenaGame *game,
                      Problem *problem)
{
    g_autoptr(Replay) replay = replay_of(contest, game);
    /* Another arena may be saving here too: a name that it has taken is passed over. */
    for (;; folder->taken++) {
        g_autofree char *name =
            g_strdup_printf(FILE_PREFIX "%04ld.sgf", folder->taken + game->number);
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (record_write(replay, path, false, NULL, problem))
            return true;
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return false;
    }
}
