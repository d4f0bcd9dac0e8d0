#include "engine/base/file.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

/* A move string is plainly just the moves. What the other two cannot hold is less plain. */
static void warn_of_losses(const Record *record, const char *path, RecordFormat format)
{
    int comments = record->comments_left_out + (format == RECORD_PSQ && record->comment[0]);
    if (format != RECORD_TXT && comments > 0)
        output_warning("%s: %d comment%s left out", path, comments,
                       comments == 1 ? " was" : "s were");
}

int command_convert(int argc, char **argv)
{
    PositionFlags position = {0};
    bool force = false;
    const Flag flags[] = {
        FLAG_SWITCH("--force", &force, "replace OUT if it exists"),
        FLAG_INT("--size", "N", &position.size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,
                 "the board's size, if IN names none (default 15)"),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli convert",
        .synopsis = "IN OUT [--force] [--size N]",
        .about = "Writes a game record in the format of OUT's extension: .sgf, .psq or .txt.",
        .flags = flags,
        .min_operands = 2,
        .max_operands = 2,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    const char *path = arguments.operands[1];
    RecordFormat format;
    Problem problem;
    if (!record_format_of(path, &format, &problem))
        return output_error("%s", problem.text);
    if (!force && file_exists(path))
        return output_error("%s already exists; add --force to replace it", path);
    Record record;
    int status = position_read_record(&usage, &position, arguments.operands[0], &record);
    if (status != EXIT_OK)
        return status;
    if (!record_write(&record, path, force, &problem))
        return output_error("%s", problem.text);
    warn_of_losses(&record, path, format);
    return EXIT_OK;
}
