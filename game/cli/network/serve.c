#include "engine/base/flags.h"
#include "engine/net/invitation.h"
#include "engine/net/server/opponents.h"
#include "engine/net/server/server.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/os/program.h"
#include "game/cli/network/module.h"
#include "game/cli/output.h"

#include <glib.h>
#include <stdlib.h>

#define HOST_KEY_VARIABLE "FIVELINE_HOST_KEY"

enum { LIFETIME_MAX_SECONDS = 3650 * 24 * 60 * 60 };

static const char ABOUT[] =
    "Serves the match API over HTTP until it is stopped, and prints its address once\n"
    "it is listening. Creating a match needs the key in " HOST_KEY_VARIABLE " if that\n"
    "is set. If it is not, loopback needs no key, and on any other address the server\n"
    "makes one and prints it to standard error.";

static bool read_duration(const char *text, int64_t *seconds)
{
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"", 1}, {"s", 1}, {"m", 60}, {"h", 60 * 60}, {"d", 24 * 60 * 60}};
    char *unit = NULL;
    long long count = strtoll(text, &unit, 10);
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (g_ascii_strcasecmp(unit, units[i].name) == 0 && count >= 1 &&
            count <= LIFETIME_MAX_SECONDS / units[i].seconds) {
            *seconds = count * units[i].seconds;
            return true;
        }
    }
    return false;
}

static void warn(const char *sentence)
{
    output_warning("%s", sentence);
}

static int serve(const ServerOptions *options)
{
    Problem problem;
    Server *server = server_start(options, &problem);
    if (!server)
        return output_error("%s", problem.text);
    if (server_new_host_key(server))
        fprintf(stderr, "Host key, for creating matches: %s\n", server_new_host_key(server));
    char address[ADDRESS_MAX];
    address_format(server_listener(server)->address, server_listener(server)->port, address);
    printf("%s\n", address);
    fflush(stdout);
    program_wait_for_stop(-1);
    server_stop(server);
    return EXIT_OK;
}

static int serve_with_installed_ais(ServerOptions options)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    Catalog catalog;
    catalog_scan(&catalog, &settings, NULL);
    options.catalog = &catalog;
    int status = serve(&options);
    catalog_free(&catalog);
    return status;
}

int run_serve(int argc, char **argv)
{
    ServerOptions options = server_defaults();
    const char *lifetime = NULL;
    const Flag flags[] = {
        FLAG_TEXT("--host", "ADDR", &options.host, "the address to listen on (default 127.0.0.1)"),
        FLAG_INT("--port", "N", &options.port, 0, 65535, "0 for any free one (default 7015)"),
        FLAG_TEXT("--db", "FILE", &options.database, "default: matches.db in the state folder"),
        FLAG_TEXT("--expire", "TIME", &lifetime, "keep an unchanged match this long (default 7d)"),
        FLAG_INT("--max-matches", "N", &options.max_matches, 1, 1000000,
                 "open matches at once (default 10000)"),
        FLAG_INT("--max-connections", "N", &options.max_connections, 1, 100000,
                 "connections at once (default 4096)"),
        FLAG_INT("--address-matches", "N", &options.matches_per_address, 1, 1000000,
                 "open matches for one address (default: half)"),
        FLAG_INT("--address-connections", "N", &options.connections_per_address, 1, 100000,
                 "connections for one address (default: half)"),
        FLAG_INT("--idle", "SECONDS", &options.idle_seconds, 1, 3600,
                 "for a whole request to arrive (default 60)"),
        FLAG_INT("--workers", "N", &options.workers, 1, OPPONENT_WORKERS_MAX,
                 "AIs thinking at once (default: the cores, up to 4)"),
        FLAG_INT("--time", "MS", &options.move_time_ms, 1, 600000,
                 "an AI's time for a move (default 1000)"),
        {0},
    };
    const Usage usage = {"fiveline-cli serve", "[OPTION...]", ABOUT, flags, 0, 0};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (lifetime && !read_duration(lifetime, &options.lifetime_seconds))
        return flags_usage_error(&usage,
                                 "--expire takes a time from 1s to 3650d, such as 90m or "
                                 "12h, not '%s'",
                                 lifetime);

    g_autofree char *folder = path_in(FOLDER_STATE, NULL);
    g_autofree char *database = path_in(FOLDER_STATE, "matches.db");
    Problem problem;
    if (!options.database && !folder_make(folder, &problem))
        return output_error("%s; name a database with --db", problem.text);
    if (!options.database)
        options.database = database;
    /* A key from a file comes with a line end. */
    g_autofree char *key = g_strdup(g_getenv(HOST_KEY_VARIABLE));
    options.host_key = key && *g_strstrip(key) ? key : NULL;
    options.log = warn;
    /* An AI in a child process has no need of it. */
    g_unsetenv(HOST_KEY_VARIABLE);
    program_ignore_broken_pipes();
    program_catch_stop();
    return serve_with_installed_ais(options);
}
