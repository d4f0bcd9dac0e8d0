#include "engine/rules/notation.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

#include <math.h>

enum { DEFAULT_LINES = 3, DEFAULT_TIME_MS = 1000, TIME_MAX_MS = 86400000 };

static int win_percent(const Evaluation *line)
{
    return (int)lround(100 * evaluation_chance(line));
}

static int print_json(const Candidates *candidates, int size)
{
    json_t *lines = json_array();
    for (int i = 0; i < candidates->count; i++) {
        const Evaluation *line = &candidates->lines[i];
        json_array_append_new(
            lines,
            json_pack("{ss si so si so}", "move", point_name(line->line[0], size).text,
                      "winPercent", win_percent(line), "winIn",
                      line->win_in ? json_integer(line->win_in) : json_null(), "depth", line->depth,
                      "line", output_json_points(line->line, line->line_length, size)));
    }
    return output_json(json_pack("{so sI}", "lines", lines, "nodes",
                                 (json_int_t)MIN(candidates->nodes, INT64_MAX)));
}

static int print_table(const Candidates *candidates, const Game *game)
{
    printf("%s to move\n", stone_name(game_to_move(game)));
    for (int i = 0; i < candidates->count; i++) {
        const Evaluation *line = &candidates->lines[i];
        printf("%-3s %3d%%  depth %-2d  ", point_name(line->line[0], game->terms.size).text,
               win_percent(line), line->depth);
        if (line->win_in)
            printf("%s in %d  ", line->win_in > 0 ? "wins" : "loses", ABS(line->win_in));
        output_points(line->line, line->line_length, game->terms.size);
        putchar('\n');
    }
    return EXIT_OK;
}

static int evaluate(const char *spec, const Turn *turn, int lines, bool as_json)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    Fault fault;
    Player *player = player_open_spec(spec, &settings, &fault.problem);
    Candidates candidates;
    bool done = player && player_evaluate(player, turn, lines, NULL, NULL, &candidates, &fault);
    player_close(player);
    if (!done)
        return output_error("%s", fault.problem.text);
    return as_json ? print_json(&candidates, turn->game->terms.size)
                   : print_table(&candidates, turn->game);
}

int command_evaluate(int argc, char **argv)
{
    const char *spec = "master";
    PositionFlags position = {0};
    HostOptions host = {0};
    int lines = DEFAULT_LINES, time_ms = DEFAULT_TIME_MS;
    bool as_json = false;
    const Flag flags[] = {
        POSITION_FLAGS(&position),
        FLAG_TEXT("--ai", "AI", &spec, "who analyses (default master)"),
        FLAG_INT("--lines", "N", &lines, 1, CANDIDATES_MAX, "how many moves, 1 to 5 (default 3)"),
        FLAG_INT("--time", "MS", &time_ms, 1, TIME_MAX_MS, "search this long (default 1000)"),
        FLAG_SWITCH("--json", &as_json, "print JSON"),
        HOST_FLAGS(&host),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli evaluate",
        .synopsis = "POSITION [--ai AI] [--lines N] [--time MS] [--json]",
        .about = "Prints the best moves for the side to move, each with its chance of winning and\n"
                 "its line.\n" POSITION_HELP "\n" AI_HELP,
        .flags = flags,
        .max_operands = 1,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    Game game;
    int status = position_read(&usage, &position, arguments.operands[0], &game);
    if (status != EXIT_OK)
        return status;
    if (game.result != RESULT_PLAYING)
        return output_error("the game is over after move %d, so there is nothing to evaluate",
                            game.count);
    host_configure(host);
    return evaluate(spec, &(Turn){.game = &game, .turn_time_ms = (uint32_t)time_ms}, lines,
                    as_json);
}
