#include "game/cli/position.h"

#include "engine/words/moves.h"
#include "engine/words/terms.h"
#include "game/cli/output.h"

static int read_file(const char *path, ReplayOptions options, Replay **replay)
{
    Problem problem;
    *replay = record_read(path, options, &problem);
    if (!*replay)
        return output_error("%s", problem.text);
    for (guint i = 0; i < (*replay)->warnings->len; i++)
        output_warning("%s: %s", path, (const char *)(*replay)->warnings->pdata[i]);
    int named = (*replay)->game.terms.size;
    if (options.size && options.size != named)
        output_warning("%s: The record's board is %dx%d, so --size was not used.", path, named,
                       named);
    return EXIT_OK;
}

int position_read_replay(const Usage *usage, const PositionFlags *flags, const char *path,
                         Replay **replay)
{
    ReplayOptions options = flags->options;
    Problem problem;
    if (path && flags->moves)
        return flags_usage_error(usage,
                                 "give --moves or a record, not both ('%s'); put a list of "
                                 "moves in quotes",
                                 path);
    options.has_rule = flags->rule != NULL;
    if (flags->rule && !rule_read(flags->rule, &options.rule, &problem))
        return flags_usage_error(usage, "%s", problem.text);
    if (path)
        return read_file(path, options, replay);
    if (options.game || options.variation)
        return flags_usage_error(usage, "--game and --variation need a record");
    Game game;
    Terms terms = {options.rule, .size = options.size ? options.size : BOARD_DEFAULT_SIZE};
    game_start(&game, terms, SEAT_ONE);
    if (flags->moves && !moves_play(&game, flags->moves, &problem))
        return output_error("%s", problem.text);
    *replay = replay_of_game(&game, NULL, NULL, 0);
    return EXIT_OK;
}

int position_read(const Usage *usage, const PositionFlags *flags, const char *path, Game *game)
{
    g_autoptr(Replay) replay = NULL;
    int status = position_read_replay(usage, flags, path, &replay);
    if (!replay)
        return status;
    *game = replay->game;
    if (game->event_count > 0 && event_is_ending(game->events[game->event_count - 1].kind))
        game_rewind(game, game->event_count - 1);
    return EXIT_OK;
}
