/* Requests with one ticket to one server, over a connection that is kept open. One thread at a
 * time, except for client_cancel. */
#ifndef ENGINE_NET_CLIENT_CLIENT_H
#define ENGINE_NET_CLIENT_CLIENT_H

#include "engine/net/api.h"
#include "engine/net/invitation.h"

#include <jansson.h>
#include <stdint.h>

typedef struct Client Client;

typedef enum {
    CALL_OK,
    CALL_RETRY,   /* no reply, or one that says to come back: the request may have had effect */
    CALL_REFUSED, /* asking again will not help */
    CALL_CANCELLED,
} CallStatus;

typedef struct {
    CallStatus outcome;
    int status;   /* 0 if there was no reply */
    json_t *json; /* NULL unless it is OK and the body is JSON; the caller releases it */
    Problem problem;
} Response;

/* Open the first one before any other thread uses one. */
Client *client_open(const Invitation *invitation, Problem *problem);
/* For the calls that follow. With "" they carry none. */
void client_set_ticket(Client *client, const char *ticket);
/* Accepts NULL. */
void client_close(Client *client);

/* `route` is such as "view". With no body it is a GET. */
Response client_call(Client *client, const char *route, const char *body, int64_t timeout_ms);
/* A POST, which releases the body. */
Response client_post(Client *client, const char *route, json_t *body, int64_t timeout_ms);
/* Any thread. Ends the call or pause in progress, and every later one. */
void client_cancel(Client *client);
/* False if it was cancelled. */
bool client_pause(Client *client, int64_t ms);

/* How long to pause after that many failures in a row: it doubles up to `longest_ms`, with jitter
 * so that the clients of a restarted server do not all return at once. */
int64_t client_backoff_ms(int failures, int64_t longest_ms);

#endif
