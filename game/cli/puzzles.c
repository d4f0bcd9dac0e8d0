#include "engine/base/flags.h"
#include "engine/learn/puzzle_choice.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"

#include <stdio.h>

static int print_json(const GArray *puzzles)
{
    json_t *list = json_array();
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        json_array_append_new(
            list,
            json_pack("{ss ss si so ss si si so}", "id", puzzle->id.text, "rule",
                      rule_id(puzzle->rule), "size", puzzle->size, "moves",
                      output_json_points(puzzle->moves, puzzle->move_count, puzzle->size), "goal",
                      goal_id(puzzle->goal), "length", puzzle->length, "rating", puzzle->rating,
                      "answers",
                      output_json_points(puzzle->answers, puzzle->answer_count, puzzle->size)));
    }
    return output_json(json_pack("{so}", "puzzles", list));
}

static void print_table(const GArray *puzzles)
{
    puts("Id        Rule       Size  Goal    Length  Rating  Moves");
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        printf("%s  %-9s  %4d  %-6s  %6d  %6d  ", puzzle->id.text, rule_id(puzzle->rule),
               puzzle->size, goal_id(puzzle->goal), puzzle->length, puzzle->rating);
        output_points(puzzle->moves, puzzle->move_count, puzzle->size);
        putchar('\n');
    }
}

int command_puzzles(int argc, char **argv)
{
    bool as_json = false;
    const Flag flags[] = {FLAG_SWITCH("--json", &as_json, "print JSON, with the answers"), {0}};
    const Usage usage = {
        .command = "fiveline-cli puzzles",
        .synopsis = "[--json]",
        .about = "Lists the bundled puzzles. In each, the side to move is to win, or to find the\n"
                 "only defence. The length counts its moves against the longest defence.",
        .flags = flags,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (as_json)
        return print_json(puzzles_bundled());
    print_table(puzzles_bundled());
    return EXIT_OK;
}
