/* Prints a set of even openings for a rule, as in assets/openings. Usage: even_openings RULE COUNT
 */
#include "engine/host/run/player.h"
#include "engine/rules/random.h"

#include <glib.h>
#include <stdio.h>

enum {
    STONES_MIN = 3,
    STONES_MAX = 6,
    REACH = BOARD_MIN_SIZE / 2, /* so that they fit every size */
    EVEN_SCORE = 48,            /* a chance of 44% to 56% */
};

/* By depth and not by time, so that every machine makes the same set. */
static const int DEPTHS[] = {3, 6, 10};

typedef struct {
    atomic_bool done;
    bool even;
} Sounding;

static void note_depth(void *context, const Evaluation *evaluation)
{
    Sounding *sounding = context;
    if (atomic_load(&sounding->done))
        return;
    bool even = abs(evaluation->score) <= EVEN_SCORE;
    for (size_t i = 0; i < G_N_ELEMENTS(DEPTHS); i++) {
        if (evaluation->depth != DEPTHS[i])
            continue;
        sounding->even = even && i + 1 == G_N_ELEMENTS(DEPTHS);
        atomic_store(&sounding->done, sounding->even || !even);
    }
}

static bool is_even(const AiEntry *master, const Game *game)
{
    Player *player = player_open(master);
    Sounding sounding = {0};
    Evaluation result;
    Fault fault;
    player_analyze(player, &(Turn){.game = game, .turn_time_ms = 600000, .stop = &sounding.done},
                   note_depth, &sounding, &result, &fault);
    player_close(player);
    return sounding.even;
}

/* Adds the position to those seen, unless it or a turn or mirror of it is there already. */
static bool is_new(GHashTable *seen, const Game *game)
{
    int size = game->terms.size;
    bool fresh = true;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        char *cells = g_strnfill((size_t)size * size, '.');
        for (int i = 0; i < game->count; i++) {
            Point point = point_turned(game->moves[i], size, symmetry);
            cells[point.y * size + point.x] = stone_name(game_color_of_move(game, i))[0];
        }
        fresh &= g_hash_table_add(seen, cells);
    }
    return fresh;
}

int main(int argc, char **argv)
{
    Terms terms = terms_plain(BOARD_DEFAULT_SIZE);
    AiEntry master;
    if (argc != 3 || !rule_parse(argv[1], &terms.rule) ||
        !ai_resolve("master:threads=1", NULL, &master, NULL))
        return EXIT_FAILURE;
    puts("# Even openings for the arena, as offsets from the centre. docs/arena.md says how they "
         "were made.");
    Random random = {terms.rule};
    int center = terms.size / 2;
    long wanted = strtol(argv[2], NULL, 10);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int found = 0; found < wanted;) {
        Game game;
        game_start(&game, terms, SEAT_ONE);
        while (game.count < STONES_MIN + found % (STONES_MAX - STONES_MIN + 1)) {
            int x = center - REACH + random_below(&random, 2 * REACH + 1);
            int y = center - REACH + random_below(&random, 2 * REACH + 1);
            game_play(&game, (Point){x, y});
        }
        if (!is_even(&master, &game) || !is_new(seen, &game))
            continue;
        found++;
        for (int i = 0; i < game.count; i++)
            printf("%d,%d%s", game.moves[i].x - center, game.moves[i].y - center,
                   i + 1 < game.count ? ", " : "\n");
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
