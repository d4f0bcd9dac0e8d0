#include "engine/rules/notation.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

static json_t *move_json(const Decision *decision, int size, int64_t took_us)
{
    Event event = decision->event;
    const Evaluation *said = &decision->evaluation;
    bool scored = said->line_length > 0, placed = event_has_point(event.kind);
    return json_pack("{ss so so sf so so so so so}", "move", event_text(event, size).text, "x",
                     placed ? json_integer(event.point.x) : json_null(), "y",
                     placed ? json_integer(event.point.y) : json_null(), "timeMs",
                     (double)took_us / 1000, "score",
                     scored ? json_integer(said->score) : json_null(), "winIn",
                     said->win_in ? json_integer(said->win_in) : json_null(), "depth",
                     scored ? json_integer(said->depth) : json_null(), "nodes",
                     scored ? json_integer((json_int_t)MIN(said->nodes, INT64_MAX)) : json_null(),
                     "line", output_json_points(said->line, said->line_length, size));
}

static int print_move(const AiEntry *ai, const Turn *turn, bool as_json)
{
    Player *player = player_open(ai);
    Decision decision;
    Fault fault;
    bool acted = player_start_for(player, turn->game->terms, NULL, &fault);
    int64_t began_us = g_get_monotonic_time();
    acted = acted && player_act(player, turn, &decision, &fault);
    int64_t took_us = g_get_monotonic_time() - began_us;
    if (acted && as_json)
        player_explain(player, turn, &decision);
    player_close(player);
    if (!acted)
        return output_error("%s", fault.problem.text);
    if (as_json)
        return output_json(move_json(&decision, turn->game->terms.size, took_us));
    puts(event_text(decision.event, turn->game->terms.size).text);
    return EXIT_OK;
}

int command_move(int argc, char **argv)
{
    const char *spec = NULL;
    PositionFlags position = {0};
    HostOptions host = {0};
    uint64_t seed = 0;
    int time_ms = 0;
    bool as_json = false;
    const Flag flags[] = {
        FLAG_TEXT("--ai", "AI", &spec, "who chooses the move"),
        POSITION_FLAGS(&position),
        FLAG_UINT64("--seed", "N", &seed, "for the AI's random choices (default 0)"),
        FLAG_INT("--time", "MS", &time_ms, 1, TURN_MAX_MS,
                 "time for the move (default: think_time_ms in the settings)"),
        ALLOWANCE_FLAGS(&host),
        HOST_FLAGS(&host),
        FLAG_SWITCH("--json", &as_json, "print JSON, with the score, depth and line"),
        {0}};
    const Usage usage = {"fiveline-cli move",
                         "--ai AI POSITION [--seed N] [--time MS] [--json]",
                         "Prints an AI's move, such as H8.\n" POSITION_HELP "\n" AI_HELP,
                         flags,
                         0,
                         1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (!spec)
        return flags_usage_error(&usage, "--ai is required");
    Game round;
    int status = position_read(&usage, &position, arguments.operands[0], &round);
    if (status != EXIT_OK)
        return status;

    host_configure(host);
    Settings settings;
    output_load_settings(&settings, NULL);
    AiEntry ai;
    Problem problem;
    if (!ai_resolve(spec, &settings, &ai, &problem))
        return output_error("%s", problem.text);
    AiEntry as_in_settings = ai;
    if (!ai_apply_settings(&as_in_settings, &settings, &problem))
        output_warning("%s", problem.text);
    uint32_t turn_time_ms = (uint32_t)(time_ms ? time_ms : settings.think_time_ms);
    return print_move(&ai, &(Turn){.game = &round, .turn_time_ms = turn_time_ms, .seed = seed},
                      as_json);
}
