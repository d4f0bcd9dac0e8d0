#include "engine/tactics/solve.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

#include <stdio.h>

enum { DEFAULT_TIME_MS = 5000, TIME_MAX_MS = 86400000 };

static bool is_past(void *deadline)
{
    return g_get_monotonic_time() >= *(const int64_t *)deadline;
}

static bool ends_in_foul(Game game, const Solution *solution)
{
    for (int i = 0; i < solution->length; i++)
        game_apply(&game, (Event){EVENT_PLACE, .point = solution->line[i]});
    return game.ending == ENDING_FOUL;
}

static int print_solution(const Game *game, const Solution *solution, bool as_json)
{
    int size = game->board.size;
    const char *side = stone_name(game_to_move(game));
    if (as_json)
        return output_json(json_pack("{ss so}", "result", solution->length ? "win" : "unknown",
                                     "line",
                                     output_json_points(solution->line, solution->length, size)));
    if (solution->length == 0) {
        printf("unknown: found no forced win for %s\n", side);
        return EXIT_OK;
    }
    printf("win for %s: ", side);
    output_points(solution->line, solution->length, size);
    puts(ends_in_foul(*game, solution) ? ", a foul" : "");
    return EXIT_OK;
}

int command_solve(int argc, char **argv)
{
    PositionFlags position = {0};
    int time_ms = DEFAULT_TIME_MS;
    SolveLimits limits = {.quiet_moves = true, .should_stop = is_past};
    bool as_json = false;
    const Flag flags[] = {
        POSITION_FLAGS(&position),
        FLAG_INT("--time", "MS", &time_ms, 1, TIME_MAX_MS,
                 "give up after this long (default 5000)"),
        FLAG_SWITCH("--fours", &limits.fours_only, "look only for a win by fours"),
        FLAG_SWITCH("--json", &as_json, "print JSON"),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli solve",
        .synopsis = "POSITION [--time MS] [--fours] [--json]",
        .about = "Looks for a forced win for the side to move: by fours, threes and quiet\n"
                 "moves. \"win\" is proved against every defence;\n"
                 "\"unknown\" proves nothing.\n" POSITION_HELP,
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
        return output_error("the game is over after move %d, so there is nothing to solve",
                            game.count);
    if (game_step(&game).in_opening)
        return output_error("the record ends within its opening, so there is nothing to solve");
    int64_t deadline = g_get_monotonic_time() + time_ms * G_TIME_SPAN_MILLISECOND;
    limits.context = &deadline;
    Solution solution;
    solve(&game.board, game_to_move(&game), &limits, &solution);
    return print_solution(&game, &solution, as_json);
}
