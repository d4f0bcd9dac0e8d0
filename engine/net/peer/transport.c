#include "engine/net/peer/transport.h"

#include "engine/base/i18n.h"
#include "engine/net/peer/refusal.h"
#include "engine/net/peer/state.h"
#include "engine/words/terms.h"

#include <stdio.h>

/* A silent connection shows as lost within the sum of the first two. */
enum { WATCH_SECONDS = 4, CALL_TIMEOUT_MS = 4000, LONGEST_BACKOFF_MS = 1500 };
enum { FIRST_CONTACT_TRIES = 3, BODY_SIZE = 96 };

/* The static functions are called with the lock held. */

static void fail(Online *online, const Response *response)
{
    online->failed = true;
    Terms terms;
    if (api_read_terms(json_object_get(response->json, "terms"), &terms, NULL) &&
        !api_terms_are_default(terms)) {
        g_autofree char *title = terms_title(terms);
        refuse_other_terms(&online->failure, title);
    } else if (response->status == HTTP_UNAUTHORIZED)
        problem_set(&online->failure, _("The host does not know this invitation. Its match may be "
                                        "over, or a part of it may be missing."));
    else if (response->status != 0 && response->outcome != CALL_RETRY)
        problem_set(&online->failure, _("%s is not hosting a match that this version can play."),
                    online->address);
    else if (response->outcome == CALL_RETRY && response->status == 0)
        problem_set(
            &online->failure,
            _("Nobody answers at %s. Check that the host is still there, and is hosting for "
              "other machines if you are on another."),
            online->address);
    else
        problem_set(&online->failure, _("Cannot join %s: %s."), online->address,
                    response->problem.text);
}

/* What the match shows to be done, or too late, is not sent again. */
static void drop_stale_requests(Online *online, int previous_number)
{
    const Progress *progress = &online->progress;
    bool moved_on = previous_number != 0 && progress->number != previous_number;
    bool ended = progress->game.ending != ENDING_NONE;
    if (moved_on || ended || progress->game.count != online->move_index)
        online->pending[OUTGOING_MOVE] = false;
    if (ended || (moved_on && !online->closing))
        online->pending[OUTGOING_LEAVE] = false;
    if (moved_on || progress->we_want_rematch)
        online->pending[OUTGOING_REMATCH] = false;
}

static void take_progress(Online *online, const Progress *progress, int updates_when_asked)
{
    /* The other thread may have brought something newer while this reply was on its way. */
    if (online->updates != updates_when_asked && progress->revision <= online->progress.revision)
        return;
    int previous_number = online->progress.number;
    online->progress = *progress;
    online->updates++;
    if (previous_number == 0)
        online->first_number = progress->number;
    drop_stale_requests(online, previous_number);
}

static void note_outcome(Online *online, Requester *requester, const Response *response)
{
    if (response->outcome == CALL_CANCELLED)
        return;
    requester->failures = response->outcome == CALL_RETRY ? requester->failures + 1 : 0;
    bool finished = online->progress.game.ending != ENDING_NONE;
    bool unreachable = online->progress.number == 0 && requester->failures >= FIRST_CONTACT_TRIES;
    if (response->outcome == CALL_REFUSED && finished)
        online->progress.opponent_gone = true;
    else if (response->outcome == CALL_REFUSED || unreachable)
        fail(online, response);
}

/* Lets go of the lock while it waits for the reply. */
static Response call(Online *online, Requester *requester, const char *route, const char *body,
                     int64_t timeout_ms)
{
    g_mutex_unlock(&online->lock);
    Response response = client_call(requester->client, route, body, timeout_ms);
    g_mutex_lock(&online->lock);
    return response;
}

static CallStatus fetch(Online *online, Requester *requester, const char *body, int64_t timeout_ms)
{
    int updates = online->updates;
    Response response = call(online, requester, "watch", body, timeout_ms);
    Progress progress;
    if (progress_read(response.json, &progress))
        take_progress(online, &progress, updates);
    else if (response.outcome == CALL_OK)
        response.outcome = CALL_REFUSED;
    note_outcome(online, requester, &response);
    json_decref(response.json);
    return response.outcome;
}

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
        /* After a failure, ask for an answer at once: it shows that the connection is back. */
        char body[BODY_SIZE] = "{}";
        if (outcome == CALL_OK)
            snprintf(body, sizeof body, "{\"since\":%d,\"timeoutSeconds\":%d}",
                     online->progress.revision, WATCH_SECONDS);
        int waiting_ms = outcome == CALL_OK ? WATCH_SECONDS * 1000 : 0;
        outcome = fetch(online, watcher, body, waiting_ms + CALL_TIMEOUT_MS);
        notify_and_back_off(online, watcher);
    }
    g_mutex_unlock(&online->lock);
    return NULL;
}

static Response send_request(Online *online, Outgoing kind)
{
    static const char *const routes[OUTGOING_COUNT] = {"act", "rematch", "leave", "rematch"};
    char body[BODY_SIZE] = "{}";
    if (kind == OUTGOING_MOVE)
        snprintf(body, sizeof body, "{\"type\":\"place\",\"x\":%d,\"y\":%d}", online->move.x,
                 online->move.y);
    else if (kind != OUTGOING_LEAVE)
        snprintf(body, sizeof body, "{\"number\":%d,\"accept\":%s}", online->progress.number,
                 kind == OUTGOING_REMATCH ? "true" : "false");
    return call(online, &online->sender, routes[kind], body, CALL_TIMEOUT_MS);
}

/* A request stays pending until the match has been read again, so that a move never leaves the
 * screen between being accepted and being seen. */
static void deliver(Online *online, Outgoing kind)
{
    Requester *sender = &online->sender;
    int number = online->progress.number;
    int move_index = online->move_index;
    Response response = send_request(online, kind);
    json_decref(response.json);
    if (response.outcome == CALL_RETRY) {
        sender->failures++;
        return;
    }
    if (!online->closing && fetch(online, sender, "{}", CALL_TIMEOUT_MS) == CALL_RETRY)
        return;
    sender->failures = 0;
    /* By now the person may have asked for the same kind of thing again. */
    if (online->progress.number == number &&
        (kind != OUTGOING_MOVE || online->move_index == move_index))
        online->pending[kind] = false;
}

static Outgoing next_request(const Online *online)
{
    Outgoing kind = OUTGOING_MOVE;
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
        if (failures == 0 || fetch(online, sender, "{}", CALL_TIMEOUT_MS) != CALL_RETRY) {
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
