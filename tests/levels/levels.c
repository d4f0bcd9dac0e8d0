#include "tests/levels/levels.h"

#include "engine/os/library.h"
#include "engine/os/paths.h"
#include "tests/check.h"

#include <glib.h>

const FivelineAi *level_ai(Level level)
{
    static const char *const ids[] = {"rookie", "steady", "sharp"};
    static Library *libraries[LEVEL_COUNT];
    if (!libraries[level]) {
        g_autofree char *name = g_strconcat("bundled/", ids[level], PATH_LIBRARY_SUFFIX, NULL);
        g_autofree char *path = path_in(FOLDER_PRIVATE, name);
        libraries[level] = library_open(path, NULL);
    }
    assert_non_null(libraries[level]);
    LibraryFunction entry = library_function(libraries[level], "fiveline_plugin_entry");
    return ((const FivelinePlugin *(*)(void))entry)()->ais[0];
}

Point level_answer(Level level, const Game *round, uint64_t seed)
{
    const FivelineRequest request = {.struct_size = sizeof request,
                                     .rule = 1U << round->terms.rule,
                                     .size = round->board.size,
                                     .to_move = game_to_move(round),
                                     .cells = round->board.cells,
                                     .seed = seed};
    FivelinePoint move;
    const FivelineHost host = {0};
    void *instance = level_ai(level)->create(&host);
    assert_int_equal(level_ai(level)->move(instance, &request, &move), FIVELINE_OK);
    level_ai(level)->destroy(instance);
    assert_int_equal(game_judge(round, (Point){move.x, move.y}), MOVE_OK);
    return (Point){move.x, move.y};
}

Game level_game(Level black, Level white, Terms terms, uint64_t seed)
{
    Game round;
    game_start(&round, terms, SEAT_ONE);
    while (round.result == RESULT_PLAYING)
        game_play(&round,
                  level_answer(game_to_move(&round) == STONE_WHITE ? white : black, &round, seed));
    return round;
}

Game round_after(const Game *round, Point move)
{
    Game after = *round;
    assert_int_equal(game_play(&after, move), MOVE_OK);
    return after;
}

static int count_threats(const Game *round, Stone color, int cell_count)
{
    static Threat threats[BOARD_THREATS_MAX];
    int count = 0;
    for (int i = threats_on_board(&round->board, color, threats); i > 0; i--)
        count += threats[i - 1].cell_count == cell_count;
    return count;
}

int count_threes(const Game *round, Stone color)
{
    return count_threats(round, color, 3);
}

int count_fours(const Game *round, Stone color)
{
    return count_threats(round, color, 4);
}
