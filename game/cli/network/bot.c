#include "engine/net/client/bot.h"
#include "engine/base/flags.h"
#include "engine/net/player_name.h"
#include "engine/os/entropy.h"
#include "engine/os/program.h"
#include "game/cli/network/module.h"
#include "game/cli/output.h"

#include <glib.h>
#include <string.h>

#define TICKET_VARIABLE "FIVELINE_TICKET"

static const char ABOUT[] =
    "Plays one match on a server of the match API, and prints the result. URL is the\n"
    "server's address, with the ticket in " TICKET_VARIABLE ", or an invitation. If the\n"
    "bot stops early the match stays open, and another run takes it up.";

static void warn(const char *sentence)
{
    output_warning("%s", sentence);
}

static void print_result(const BotResult *result)
{
    if (result->winner != STONE_NONE)
        printf("%s as %s", result->winner == result->color ? "won" : "lost",
               stone_name(result->color));
    else
        printf("%s as %s", result->draw ? "drew" : "ended", stone_name(result->color));
    if (result->reason[0])
        printf(" (%s)", result->reason);
    printf("\n");
    fflush(stdout);
}

static int play(const Invitation *invitation, const char *ai, BotOptions options)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    Problem problem;
    options.player = player_open_spec(ai, &settings, &problem);
    bool played = options.player && bot_play(invitation, &options, &problem);
    player_close(options.player);
    return played ? EXIT_OK : output_error("%s", problem.text);
}

int run_bot(int argc, char **argv)
{
    BotOptions options = {.move_time_ms = 1000,
                          .seed = entropy_seed(),
                          .patience_seconds = 120,
                          .log = warn,
                          .report = print_result};
    const char *ai = NULL;
    const Flag flags[] = {
        FLAG_TEXT("--ai", "AI", &ai, "an id, a plugin's path, or pbrain:PATH"),
        FLAG_INT("--time", "MS", &options.move_time_ms, 1, 600000,
                 "time for a move (default 1000)"),
        FLAG_UINT64("--seed", "N", &options.seed, "for the AI's choices (default: random)"),
        FLAG_INT("--retry", "SECONDS", &options.patience_seconds, 0, 86400,
                 "how long to retry a lost server (default 120)"),
        FLAG_TEXT("--name", "TEXT", &options.name, "what the opponent sees"),
        FLAG_INT("--rematches", "N", &options.rematches, 0, 1000000,
                 "stay for up to N rematches (default 0)"),
        {0},
    };
    const Usage usage = {"fiveline-cli bot", "URL --ai AI [OPTION...]", ABOUT, flags, 1, 1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (!ai)
        return flags_usage_error(&usage, "--ai is needed");
    Problem problem;
    if (options.name && !player_name_check(options.name, &problem))
        return flags_usage_error(&usage, "--name: %s", problem.text);

    const char *url = arguments.operands[0];
    const char *ticket = g_getenv(TICKET_VARIABLE);
    bool invited = strchr(url, '#') != NULL;
    if (!invited && !(ticket && *ticket))
        return flags_usage_error(&usage, "put the ticket in " TICKET_VARIABLE
                                         ", or give an invitation as the URL");
    Invitation invitation;
    if (invited ? !invitation_parse(url, &invitation, &problem)
                : !invitation_from_parts(url, ticket, &invitation, &problem))
        return output_error("%s", problem.text);
    /* An AI in a child process has no need of it. */
    g_unsetenv(TICKET_VARIABLE);
    program_ignore_broken_pipes();
    return play(&invitation, ai, options);
}
