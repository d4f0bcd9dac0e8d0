#include "engine/net/peer/transport.h"

#include "engine/net/peer/requests.h"

enum { LONGEST_BACKOFF_MS = 1500 };

/* The static functions are called with the lock held. */

/* Tells the window and whoever waits, then backs off if the last call failed. */
static void notify_and_back_off(Online *online, Requester *requester)
{
    int failures = requester->failures;
    g_cond_broadcast(&online->changed);
    g_mutex_unlock(&online->lock);
    online->wake(online->context);
    if (failures > 0)
        client_pause(requester->client, client_backoff_ms(failures, LONGEST_BACKOFF_MS));
    g_mutex_lock(&online->lock);
}

static bool host_has_gone(const Online *online)
{
    return online->watcher.failures > 0 && online->progress.game.ending != ENDING_NONE &&
           online->progress.opponent_gone;
}

void *transport_watch(void *context)
{
    Online *online = context;
    Requester *watcher = &online->watcher;
    CallStatus outcome = CALL_RETRY;
    g_mutex_lock(&online->lock);
    while (!online->closing && !online->failed && outcome != CALL_REFUSED &&
           !host_has_gone(online)) {
        if (online->stage == PEER_INVITED) {
            g_cond_wait(&online->changed, &online->lock);
            continue;
        }
        /* After a failure, ask for an answer at once: it shows that the connection is back. */
        bool waiting = outcome == CALL_OK && online->progress.number > 0;
        /* The name goes first, so that it is there before anybody is invited. */
        if (online->stage == PEER_JOINED && online->name)
            outcome = request_name(online);
        else if (online->stage == PEER_JOINED)
            outcome = request_progress(online, watcher, waiting);
        else
            outcome =
                online->stage == PEER_CREATING ? request_create(online) : request_preview(online);
        notify_and_back_off(online, watcher);
    }
    g_mutex_unlock(&online->lock);
    return NULL;
}

/* A request stays pending until the match has been read again, so that a move never leaves the
 * screen between being accepted and being seen. */
static void deliver(Online *online, Outgoing kind)
{
    Requester *sender = &online->sender;
    int requests = online->requests[kind];
    if (request_outgoing(online, kind) == CALL_RETRY) {
        sender->failures++;
        return;
    }
    if (!online->closing && request_progress(online, sender, false) == CALL_RETRY)
        return;
    sender->failures = 0;
    /* By now the person may have asked for the same kind of thing again. */
    if (online->requests[kind] == requests)
        online->pending[kind] = false;
}

static Outgoing next_request(const Online *online)
{
    Outgoing kind = OUTGOING_ACT;
    while (kind < OUTGOING_COUNT && !online->pending[kind])
        kind++;
    return kind;
}

void *transport_send(void *context)
{
    Online *online = context;
    Requester *sender = &online->sender;
    g_mutex_lock(&online->lock);
    while (!online->failed && !(online->closing && next_request(online) == OUTGOING_COUNT)) {
        if (next_request(online) == OUTGOING_COUNT) {
            sender->failures = 0;
            g_cond_wait(&online->changed, &online->lock);
            continue;
        }
        /* A lost reply may hide a request that was done, so look before repeating it. */
        int failures = sender->failures;
        if (failures == 0 || request_progress(online, sender, false) != CALL_RETRY) {
            Outgoing kind = next_request(online);
            if (kind != OUTGOING_COUNT) {
                sender->failures = failures;
                deliver(online, kind);
            }
        }
        notify_and_back_off(online, sender);
    }
    g_mutex_unlock(&online->lock);
    return NULL;
}
