/* What isolation adds to a move, and what twenty installed plugins add to a scan. */
#include "engine/host/catalog/catalog.h"
#include "engine/host/check/trial_rounds.h"
#include "engine/host/run/player.h"
#include "tests/host/rogue_copy.h"

#include <stdlib.h>

enum { MOVES = 2000, SCANS = 21, PLUGINS = 20 };

static int by_size(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void print_times(const char *title, int64_t *times_us, int count)
{
    qsort(times_us, count, sizeof *times_us, by_size);
    int64_t median = times_us[count / 2], tail = times_us[count * 99 / 100];
    printf("%-34s median %7.3f ms, 99th percentile %7.3f ms\n", title, (double)median / 1000,
           (double)tail / 1000);
}

/* The same library and position, turn about, here and in a child. */
static bool time_moves(void)
{
    static int64_t times[2][MOVES];
    AiEntry ai;
    if (!ai_resolve("rookie", NULL, &ai, NULL))
        return false;
    Player *players[2] = {player_open(&ai)};
    ai.origin = ORIGIN_PATH;
    players[1] = player_open(&ai);
    Game round;
    trial_round_quiet(&round, terms_plain(BOARD_DEFAULT_SIZE), 10, 1);
    const Turn turn = {.game = &round, .turn_time_ms = 1000};
    bool moved = true;
    for (int i = 0; moved && i < 2 * MOVES; i++) {
        Point move;
        Fault fault;
        int64_t began = g_get_monotonic_time();
        moved = player_move(players[i % 2], &turn, &move, &fault);
        times[i % 2][i / 2] = g_get_monotonic_time() - began;
    }
    player_close(players[0]);
    player_close(players[1]);
    print_times("a move in this process", times[0], MOVES);
    print_times("a move in a child", times[1], MOVES);
    return moved;
}

/* Returns how many AIs were found. */
static int time_scans(const char *title, bool full)
{
    int64_t times[SCANS];
    int found = 0;
    for (int i = 0; i < SCANS; i++) {
        Catalog catalog;
        int64_t began = g_get_monotonic_time();
        if (full)
            catalog_scan(&catalog, NULL, NULL);
        else
            catalog_scan_quick(&catalog, NULL);
        times[i] = g_get_monotonic_time() - began;
        found = catalog.ai_count;
        catalog_free(&catalog);
    }
    print_times(title, times, SCANS);
    return found;
}

static bool time_all_scans(void)
{
    time_scans("quick scan, none installed", false);
    int bundled = time_scans("full scan, none installed", true);
    for (int i = 0; i < PLUGINS; i++) {
        g_autofree char *id = g_strdup_printf("bot%d", i);
        g_autofree char *name = g_strconcat("plugins/", id, PATH_LIBRARY_SUFFIX, NULL);
        g_autofree char *to = path_in(FOLDER_DATA, name);
        if (!rogue_copy(id, to))
            return false;
    }
    time_scans("quick scan, twenty installed", false);
    return time_scans("full scan, twenty installed", true) == bundled + PLUGINS;
}

int main(void)
{
    g_autofree char *home = g_dir_make_tmp(NULL, NULL);
    if (!home)
        return EXIT_FAILURE;
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_STATE_HOME", home, TRUE);
    g_setenv("APPDATA", home, TRUE);
    bool valid = time_moves() && time_all_scans();
    folder_remove_tree(home, NULL);
    if (!valid)
        fputs("A plugin failed, so these figures mean nothing.\n", stderr);
    return valid ? EXIT_SUCCESS : EXIT_FAILURE;
}
