#include "engine/net/server/server.h"

#include "engine/base/clock.h"
#include "engine/net/server/front.h"
#include "engine/net/server/opponents.h"

#include <stdlib.h>
#include <string.h>

enum { CHORES_EVERY_MS = 1000, DEFAULT_WORKERS_MAX = 4 };
enum { DEFAULT_CONNECTIONS = 4096, PLENTY_OF_CONNECTIONS = 1024 };

struct Server {
    Mutex *lock;
    Matches matches;
    Front front;
    Opponents *opponents;
    Listener listener;
    Secret new_host_key;
    Thread *keeper;
    Condition *stop;
    bool stopping;
};

ServerOptions server_defaults(void)
{
    int cores = thread_cpu_count();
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
    connections_wake(&server->front.connections, match);
    if (server->opponents)
        opponents_notice(server->opponents, match);
}

/* Keeps the deadlines of connections, and once a second expires matches and syncs the database. */
static void keep(void *context)
{
    Server *server = context;
    int64_t chores_due = 0;
    mutex_lock(server->lock);
    while (!server->stopping) {
        if (clock_now_ms() < chores_due) {
            int64_t due = connections_enforce_deadlines(&server->front.connections);
            int64_t left = (due < chores_due ? due : chores_due) - clock_now_ms();
            if (left > 0)
                condition_wait_ms(server->stop, server->lock, left);
            continue;
        }
        connections_check_peers(&server->front.connections);
        matches_expire(&server->matches);
        database_sync(server->matches.database);
        chores_due = clock_now_ms() + CHORES_EVERY_MS;
    }
    mutex_unlock(server->lock);
}

static void size_connections(Server *server, const ServerOptions *options)
{
    int wanted = options->max_connections;
    int allowed = socket_reserve(wanted + FRONT_SPARE_CONNECTIONS) - FRONT_SPARE_CONNECTIONS;
    if (allowed < 1)
        allowed = 1;
    /* Windows never allows the default, and that is not worth a warning at each start. */
    if (allowed < (wanted == DEFAULT_CONNECTIONS ? PLENTY_OF_CONNECTIONS : wanted))
        matches_log(&server->matches, "the system leaves room for %d connections, not %d", allowed,
                    wanted);
    connections_init(&server->front.connections, allowed, options->idle_seconds);
}

static bool set_host_key(Server *server, const char *key, Problem *problem)
{
    if (!key && server->listener.loopback)
        return true;
    if (!key && !secret_create(&server->new_host_key, problem))
        return false;
    server->front.routes.has_host_key = true;
    key = key ? key : server->new_host_key.text;
    server->front.routes.host_key = secret_digest(key, strlen(key));
    return true;
}

static bool start_opponents(Server *server, const ServerOptions *options, Problem *problem)
{
    if (!options->catalog)
        return true;
    OpponentsOptions pool = {&server->matches, server->lock, options->catalog, options->workers,
                             options->move_time_ms};
    server->opponents = opponents_start(&pool, problem);
    return server->opponents != NULL;
}

static bool open_hall(Server *server, const ServerOptions *options, Problem *problem)
{
    Matches *matches = &server->matches;
    matches->database = database_open(options->database, options->lifetime_seconds * 1000, problem);
    if (!matches->database || !start_opponents(server, options, problem))
        return false;
    /* This also asks the AIs again for the moves that they owed at the last stop. */
    mutex_lock(server->lock);
    int open = database_visit_open(matches->database, on_change, server, problem);
    matches->open_matches = open;
    mutex_unlock(server->lock);
    return open >= 0;
}

static bool start(Server *server, const ServerOptions *options, Problem *problem)
{
    server->matches = (Matches){.max_open_matches = options->max_matches,
                                .changed = on_change,
                                .context = server,
                                .log = options->log};
    server->front.lock = server->lock;
    server->front.routes = (Routes){.matches = &server->matches, .catalog = options->catalog};
    size_connections(server, options);
    if (!socket_listen(options->host, options->port, &server->listener, problem))
        return false;
    if (!set_host_key(server, options->host_key, problem) || !open_hall(server, options, problem)) {
        socket_close(server->listener.socket);
        return false;
    }
    if (!front_start(&server->front, server->listener.socket, problem))
        return false;
    server->keeper = thread_start(keep, server, problem);
    return server->keeper != NULL;
}

Server *server_start(const ServerOptions *options, Problem *problem)
{
    problem_set(problem, "out of memory");
    Server *server = calloc(1, sizeof *server);
    if (!server)
        return NULL;
    server->lock = mutex_create();
    server->stop = condition_create();
    if (server->lock && server->stop && start(server, options, problem))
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

bool server_create_match(Server *server, Secret tickets[SLOT_COUNT], Problem *problem)
{
    HostedMatch match;
    mutex_lock(server->lock);
    HallStatus status = matches_create(&server->matches, "", &match, tickets, problem);
    mutex_unlock(server->lock);
    return status == HALL_DONE;
}

void server_stop(Server *server)
{
    if (!server)
        return;
    if (server->keeper) {
        mutex_lock(server->lock);
        server->stopping = true;
        condition_broadcast(server->stop);
        mutex_unlock(server->lock);
        thread_join(server->keeper);
    }
    opponents_stop(server->opponents);
    front_stop(&server->front);
    opponents_free(server->opponents);
    database_close(server->matches.database);
    condition_destroy(server->stop);
    mutex_destroy(server->lock);
    free(server);
}
