#include "game/cli/position.h"

#include "engine/rules/notation.h"
#include "game/cli/output.h"

int position_read(const Usage *usage, const PositionFlags *flags, const char *path, Round *round)
{
    if (path && flags->moves)
        return flags_usage_error(usage,
                                 "give --moves or a record, not both ('%s'); put a list of "
                                 "moves in quotes",
                                 path);
    if (path)
        return output_error("%s: not a known kind of record", path);
    round_init(round, flags->size ? flags->size : BOARD_DEFAULT_SIZE);
    MoveListError error;
    if (flags->moves && !round_play_list(round, flags->moves, &error))
        return output_error("%s", error.text);
    return EXIT_OK;
}
