#include "game/cli/position.h"

#include "engine/rules/notation.h"
#include "game/cli/output.h"

static int read_file(const char *path, int size, Record *record)
{
    Problem problem;
    if (!record_read(path, size, record, &problem))
        return output_error("%s", problem.text);
    for (int i = 0; i < record->warning_count; i++)
        output_warning("%s: %s", path, record->warnings[i]);
    int named = record->round.board.size;
    if (size && size != named)
        output_warning("%s: The record's board is %dx%d, so --size was not used.", path, named,
                       named);
    return EXIT_OK;
}

int position_read_record(const Usage *usage, const PositionFlags *flags, const char *path,
                         Record *record)
{
    if (path && flags->moves)
        return flags_usage_error(usage,
                                 "give --moves or a record, not both ('%s'); put a list of "
                                 "moves in quotes",
                                 path);
    if (path)
        return read_file(path, flags->size, record);
    Game round;
    game_init(&round, flags->size ? flags->size : BOARD_DEFAULT_SIZE);
    MoveListError error;
    if (flags->moves && !game_play_list(&round, flags->moves, &error))
        return output_error("%s", error.text);
    record_init(record, &round, NULL, NULL);
    return EXIT_OK;
}

int position_read(const Usage *usage, const PositionFlags *flags, const char *path, Game *round)
{
    Record record;
    int status = position_read_record(usage, flags, path, &record);
    if (status == EXIT_OK)
        *round = record.round;
    return status;
}
