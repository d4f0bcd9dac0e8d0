#include "engine/rules/notation.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"
#include "game/cli/position.h"

enum { TIME_MAX_MS = 3600000 };

static int print_move(const AiEntry *ai, const Turn *turn)
{
    Player *player = player_open(ai);
    Decision decision;
    Fault fault;
    bool acted = player_act(player, turn, &decision, &fault);
    player_close(player);
    if (!acted)
        return output_error("%s", fault.problem.text);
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
    const Flag flags[] = {
        FLAG_TEXT("--ai", "AI", &spec, "who chooses the move"),
        POSITION_FLAGS(&position),
        FLAG_UINT64("--seed", "N", &seed, "for the AI's random choices (default 0)"),
        FLAG_INT("--time", "MS", &time_ms, 1, TIME_MAX_MS,
                 "time for the move (default: think_time_ms in the settings)"),
        HOST_FLAGS(&host),
        {0}};
    const Usage usage = {"fiveline-cli move",
                         "--ai AI POSITION [--seed N] [--time MS]",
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
    return print_move(&ai, &(Turn){.game = &round, .turn_time_ms = turn_time_ms, .seed = seed});
}
