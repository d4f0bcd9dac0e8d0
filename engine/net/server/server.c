#include "engine/net/server/server.h"

#include "engine/net/monotonic.h"
#include "engine/net/server/http.h"
#include "engine/net/server/opponents.h"

#include <glib.h>
#include <string.h>

enum { MAINTENANCE_EVERY_MS = 1000, DEFAULT_WORKERS_MAX = 4 };
enum { DEFAULT_CONNECTIONS = 4096, PLENTY_OF_CONNECTIONS = 1024 };

struct Server {
    GMutex lock;
    Matches matches;
    Http http;
    Opponents *opponents;
    Listener listener;
    Secret new_host_key;
    GThread *timer;
    GCond timer_changed;
    int64_t next_deadline_ms; /* of any clock, in uptime; it may be too early */
    bool stopping;
};

ServerOptions server_defaults(void)
{
    int cores = (int)g_get_num_processors();
    return (ServerOptions){
        .host = "127.0.0.1",
        .port = 7015,
        .lifetime_seconds = 7 * 24 * 60 * 60,
        .max_matches = 10000,
        .max_connections = DEFAULT_CONNECTIONS,
        .idle_seconds = 60,
        .workers = cores < DEFAULT_WORKERS_MAX ? cores : DEFAULT_WORKERS_MAX,
        .move_time_ms = 1000,
    };
}

static void on_change(void *context, const HostedMatch *match)
{
    Server *server = context;
    connections_wake(&server->http.connections, &server->matches, match);
    if (server->opponents)
        opponents_notice(server->opponents, match);
    if (hosted_match_deadline(match) < server->next_deadline_ms) {
        server->next_deadline_ms = hosted_match_deadline(match);
        g_cond_signal(&server->timer_changed);
    }
}

static void maintain(Server *server)
{
    connections_check_peers(&server->http.connections);
    matches_expire(&server->matches);
    g_mutex_unlock(&server->lock);
    database_prepare_sync(server->matches.database);
    g_mutex_lock(&server->lock);
    database_sync(server->matches.database);
    server->next_deadline_ms = 0; /* to try again a loss on time that could not be stored */
}

/* Returns when to call again, on the monotonic clock. */
static int64_t enforce_deadlines(Server *server)
{
    if (database_uptime_ms(server->matches.database) >= server->next_deadline_ms)
        server->next_deadline_ms = matches_check_clocks(&server->matches);
    int64_t clock_left = server->next_deadline_ms - database_uptime_ms(server->matches.database);
    int64_t clock_due = monotonic_ms() + MIN(clock_left, MAINTENANCE_EVERY_MS);
    int64_t connection_due = connections_enforce_deadlines(&server->http.connections);
    return MIN(clock_due, connection_due);
}

static void *run_timer(void *context)
{
    Server *server = context;
    int64_t maintenance_due = 0;
    g_mutex_lock(&server->lock);
    while (!server->stopping) {
        if (monotonic_ms() >= maintenance_due) {
            maintain(server);
            maintenance_due = monotonic_ms() + MAINTENANCE_EVERY_MS;
            continue; /* the lock was let go, so we may have been told to stop */
        }
        int64_t due = enforce_deadlines(server);
        g_cond_wait_until(&server->timer_changed, &server->lock,
                          MIN(due, maintenance_due) * G_TIME_SPAN_MILLISECOND);
    }
    g_mutex_unlock(&server->lock);
    return NULL;
}

static void size_connections(Server *server, const ServerOptions *options)
{
    int wanted = options->max_connections;
    int allowed = socket_reserve(wanted + HTTP_SPARE_CONNECTIONS) - HTTP_SPARE_CONNECTIONS;
    if (allowed < 1)
        allowed = 1;
    /* Windows never allows the default, and that is not worth a warning at each start. */
    if (allowed < (wanted == DEFAULT_CONNECTIONS ? PLENTY_OF_CONNECTIONS : wanted))
        matches_log(&server->matches, "the system leaves room for %d connections, not %d", allowed,
                    wanted);
    server->http.connections.max_count = allowed;
    server->http.connections.per_address = options->connections_per_address;
    server->http.connections.counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    server->http.connections.idle_seconds = options->idle_seconds;
}

static bool set_host_key(Server *server, const char *key, Problem *problem)
{
    if (!key && server->listener.loopback)
        return true;
    if (!key && !secret_create(&server->new_host_key, problem))
        return false;
    server->http.routes.has_host_key = true;
    key = key ? key : server->new_host_key.text;
    server->http.routes.host_key = secret_digest(key, strlen(key));
    return true;
}

static bool open_matches(Server *server, const ServerOptions *options, Problem *problem)
{
    Matches *matches = &server->matches;
    matches->database = database_open(options->database, options->lifetime_seconds * 1000, problem);
    if (!matches->database)
        return false;
    if (options->catalog)
        server->opponents = opponents_start(&(OpponentsOptions){
            matches, &server->lock, options->catalog, options->workers, options->move_time_ms});
    /* This also asks the AIs again for the moves that they owed at the last stop. */
    g_mutex_lock(&server->lock);
    int open = database_visit_open(matches->database, on_change, server, problem);
    matches->open_matches = open;
    g_mutex_unlock(&server->lock);
    return open >= 0;
}

static bool start(Server *server, const ServerOptions *options, Problem *problem)
{
    server->matches =
        (Matches){.max_open_matches = options->max_matches,
                  .matches_per_address = options->matches_per_address,
                  .present = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                  .changed = on_change,
                  .context = server,
                  .log = options->log};
    server->http.lock = &server->lock;
    server->http.connections.matches = &server->matches;
    server->http.routes = (RouteOptions){.matches = &server->matches, .catalog = options->catalog};
    size_connections(server, options);
    if (!socket_listen(options->host, options->port, &server->listener, problem))
        return false;
    if (!set_host_key(server, options->host_key, problem) ||
        !open_matches(server, options, problem)) {
        socket_close(server->listener.socket);
        return false;
    }
    if (!http_start(&server->http, server->listener.socket, problem))
        return false;
    server->timer = g_thread_new("timer", run_timer, server);
    return true;
}

Server *server_start(const ServerOptions *options, Problem *problem)
{
    Server *server = g_new0(Server, 1);
    g_mutex_init(&server->lock);
    g_cond_init(&server->timer_changed);
    if (start(server, options, problem))
        return server;
    server_stop(server);
    return NULL;
}

const Listener *server_listener(const Server *server)
{
    return &server->listener;
}

const char *server_new_host_key(const Server *server)
{
    return server->new_host_key.text[0] ? server->new_host_key.text : NULL;
}

bool server_create_match(Server *server, Terms terms, Secret tickets[TICKET_COUNT],
                         Problem *problem)
{
    HostedMatch match;
    g_mutex_lock(&server->lock);
    ChangeStatus status =
        matches_create(&server->matches, &(NewMatch){terms, "", "", .awaits_players = true}, &match,
                       tickets, problem);
    g_mutex_unlock(&server->lock);
    return status == CHANGE_STORED;
}

void server_stop(Server *server)
{
    if (!server)
        return;
    if (server->timer) {
        g_mutex_lock(&server->lock);
        server->stopping = true;
        g_cond_broadcast(&server->timer_changed);
        g_mutex_unlock(&server->lock);
        g_thread_join(server->timer);
    }
    opponents_stop(server->opponents);
    http_stop(&server->http);
    opponents_free(server->opponents);
    if (server->timer)
        database_sync(server->matches.database);
    database_close(server->matches.database);
    g_hash_table_unref(server->matches.present);
    g_hash_table_unref(server->http.connections.counts);
    g_cond_clear(&server->timer_changed);
    g_mutex_clear(&server->lock);
    g_free(server);
}
