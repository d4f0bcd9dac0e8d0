/* The match server, as docs/server.md describes it. It runs on threads of its own. */
#ifndef ENGINE_NET_SERVER_SERVER_H
#define ENGINE_NET_SERVER_SERVER_H

#include "engine/host/catalog/catalog.h"
#include "engine/net/server/secret.h"
#include "engine/os/network/socket.h"

typedef struct Server Server;

typedef struct {
    const char *host;
    int port;             /* 0 for any free one */
    const char *database; /* NULL to keep the matches in memory */
    /* Needed to create a match. If NULL, loopback needs none and other addresses get a new one. */
    const char *host_key;
    int64_t lifetime_seconds; /* of a match, from its last change */
    int max_matches;
    int max_connections;
    int matches_per_address, connections_per_address; /* 0 for the default share */
    int idle_seconds;
    const Catalog *catalog; /* the AIs, or NULL; it must outlive the server */
    int workers;
    int move_time_ms;
    void (*log)(const char *sentence); /* from any thread; may be NULL */
} ServerOptions;

ServerOptions server_defaults(void);
Server *server_start(const ServerOptions *options, Problem *problem);
const Listener *server_listener(const Server *server);
/* The key that the server made for itself, or NULL. */
const char *server_new_host_key(const Server *server);
/* As POST /v1/matches with awaitPlayers, for the program that runs the server. */
bool server_create_match(Server *server, Terms terms, Secret tickets[2], Problem *problem);
/* Accepts NULL. */
void server_stop(Server *server);

#endif
