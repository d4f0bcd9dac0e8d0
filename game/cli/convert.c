#include "game/cli/commands.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

/* Other programs read the rule and the result from these properties, not from the moves. */
static void state_rule_and_result(const Replay *replay)
{
    bool from_sgf = g_str_equal(replay->collection->extension, FORMAT_SGF.extension);
    if (replay->options.has_rule)
        tree_set_text(replay->tree, NODE_ROOT, "RU", rule_id(replay->options.rule));
    if (!from_sgf && !*replay->info.result_text)
        info_set_result(replay->tree, replay->result, replay->ending);
}

int command_convert(int argc, char **argv)
{
    PositionFlags position = {0};
    bool force = false;
    const Flag flags[] = {
        FLAG_SWITCH("--force", &force, "replace OUT if it exists"),
        RECORD_FLAGS(&position),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli convert",
        .synopsis = "IN OUT [--force] [--size N] [--rule ID] [--game N]",
        .about = "Writes a game record in the format of OUT's extension: .sgf, .lib, .psq, .pos\n"
                 "or .txt. SGF holds everything. Of the others it says what they leave out.",
        .flags = flags,
        .min_operands = 2,
        .max_operands = 2,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    const char *path = arguments.operands[1];
    Problem problem;
    if (!record_format_of(path, &problem))
        return output_error("%s", problem.text);
    if (!force && g_file_test(path, G_FILE_TEST_EXISTS))
        return output_error("%s already exists; add --force to replace it", path);
    g_autoptr(Replay) replay = NULL;
    int status = position_read_replay(&usage, &position, arguments.operands[0], &replay);
    if (!replay)
        return status;
    state_rule_and_result(replay);
    g_autoptr(GPtrArray) losses = sentences_new();
    if (!record_write(replay, path, force, losses, &problem))
        return output_error("%s", problem.text);
    for (guint i = 0; i < losses->len; i++)
        output_warning("%s: %s", path, (const char *)losses->pdata[i]);
    return EXIT_OK;
}
