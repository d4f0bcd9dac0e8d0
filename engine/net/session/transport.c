#include "engine/net/session/session.h"

#include <stdio.h>

/* A silent connection shows as lost within the sum of the first two. */
enum { WATCH_SECONDS = 4, CALL_TIMEOUT_MS = 4000, LONGEST_BACKOFF_MS = 1500 };
enum { FIRST_CONTACT_TRIES = 3, BODY_SIZE = 96 };

/* The static functions are called with the lock held. */

static void fail(Online *online, const Response *response)
{
    online->failed = true;
    if (response->status == HTTP_UNAUTHORIZED)
        problem_set(&online->failure, "The host does not know this invitation. Its match may be "
                                      "over, or a part of it may be missing.");
    else if (response->status != 0 && response->outcome != OUTCOME_RETRY)
        problem_set(&online->failure, "%s is not hosting a match that this version can play.",
                    online->address);
    else if (response->outcome == OUTCOME_RETRY && response->status == 0)
        problem_set(&online->failure,
                    "Nobody answers at %s. Check that the host is still there, and is hosting for "
                    "other machines if you are on another.",
                    online->address);
    else
        problem_set(&online->failure, "Cannot join %s: %s.", online->address,
                    response->problem.text);
}

/* What the match shows to be done, or too late, is not sent again. */
static void drop_stale_errands(Online *online, int previous_number)
{
    const Progress *progress = &online->progress;
    bool moved_on = previous_number != 0 && progress->number != previous_number;
    bool ended = progress->ending != ONLINE_END_NONE;
    if (moved_on || ended || progress->round.count != online->move_index)
        online->pending[ERRAND_MOVE] = false;
    if (ended || (moved_on && !online->closing))
        online->pending[ERRAND_LEAVE] = false;
    if (moved_on || progress->we_want_rematch)
        online->pending[ERRAND_REMATCH] = false;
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
    drop_stale_errands(online, previous_number);
}

static void note_outcome(Online *online, Requester *requester, const Response *response)
{
    if (response->outcome == OUTCOME_CANCELLED)
        return;
    requester->failures = response->outcome == OUTCOME_RETRY ? requester->failures + 1 : 0;
    bool finished = online->progress.ending != ONLINE_END_NONE;
    bool unreachable = online->progress.number == 0 && requester->failures >= FIRST_CONTACT_TRIES;
    if (response->outcome == OUTCOME_REFUSED && finished)
        online->progress.opponent_gone = true;
    else if (response->outcome == OUTCOME_REFUSED || unreachable)
        fail(online, response);
}

/* Lets go of the lock while it waits for the reply. */
static Response call(Online *online, Requester *requester, const char *route, const char *body,
                     int64_t timeout_ms)
{
    mutex_unlock(online->lock);
    Response response = client_call(requester->client, route, body, timeout_ms);
    mutex_lock(online->lock);
    return response;
}

static Outcome fetch(Online *online, Requester *requester, const char *body, int64_t timeout_ms)
{
    int updates = online->updates;
    Response response = call(online, requester, "watch", body, timeout_ms);
    Progress progress;
    if (progress_read(response.json, &progress))
        take_progress(online, &progress, updates);
    else if (response.outcome == OUTCOME_OK)
        response.outcome = OUTCOME_REFUSED;
    json_decref(response.json);
    note_outcome(online, requester, &response);
    return response.outcome;
}

/* Tells the window and whoever waits, then backs off if the last call failed. */
static void report_and_rest(Online *online, Requester *requester)
{
    int failures = requester->failures;
    condition_broadcast(online->changed);
    mutex_unlock(online->lock);
    online->wake(online->context);
    if (failures > 0)
        client_pause(requester->client, client_backoff_ms(failures, LONGEST_BACKOFF_MS));
    mutex_lock(online->lock);
}

static bool host_has_gone(const Online *online)
{
    return online->watcher.failures > 0 && online->progress.ending != ONLINE_END_NONE &&
           online->progress.opponent_gone;
}

void session_watch(void *context)
{
    Online *online = context;
    Requester *watcher = &online->watcher;
    Outcome outcome = OUTCOME_RETRY;
    mutex_lock(online->lock);
    while (!online->closing && !online->failed && outcome != OUTCOME_REFUSED &&
           !host_has_gone(online)) {
        /* After a failure, ask for an answer at once: it shows that the connection is back. */
        char body[BODY_SIZE] = "{}";
        if (outcome == OUTCOME_OK)
            snprintf(body, sizeof body, "{\"since\":%d,\"timeoutSeconds\":%d}",
                     online->progress.revision, WATCH_SECONDS);
        int waiting_ms = outcome == OUTCOME_OK ? WATCH_SECONDS * 1000 : 0;
        outcome = fetch(online, watcher, body, waiting_ms + CALL_TIMEOUT_MS);
        report_and_rest(online, watcher);
    }
    mutex_unlock(online->lock);
}

static Response send_errand(Online *online, Errand errand)
{
    static const char *const routes[ERRAND_COUNT] = {"act", "rematch", "leave", "rematch"};
    char body[BODY_SIZE] = "{}";
    if (errand == ERRAND_MOVE)
        snprintf(body, sizeof body, "{\"type\":\"place\",\"x\":%d,\"y\":%d}", online->move.x,
                 online->move.y);
    else if (errand != ERRAND_LEAVE)
        snprintf(body, sizeof body, "{\"number\":%d,\"accept\":%s}", online->progress.number,
                 errand == ERRAND_REMATCH ? "true" : "false");
    return call(online, &online->sender, routes[errand], body, CALL_TIMEOUT_MS);
}

/* An errand stays pending until the match has been read again, so that a move never leaves the
 * screen between being accepted and being seen. */
static void run_errand(Online *online, Errand errand)
{
    Requester *sender = &online->sender;
    int number = online->progress.number;
    int move_index = online->move_index;
    Response response = send_errand(online, errand);
    json_decref(response.json);
    if (response.outcome == OUTCOME_RETRY) {
        sender->failures++;
        return;
    }
    if (!online->closing && fetch(online, sender, "{}", CALL_TIMEOUT_MS) == OUTCOME_RETRY)
        return;
    sender->failures = 0;
    /* By now the person may have asked for the same kind of thing again. */
    if (online->progress.number == number &&
        (errand != ERRAND_MOVE || online->move_index == move_index))
        online->pending[errand] = false;
}

static Errand next_errand(const Online *online)
{
    Errand errand = ERRAND_MOVE;
    while (errand < ERRAND_COUNT && !online->pending[errand])
        errand++;
    return errand;
}

void session_send(void *context)
{
    Online *online = context;
    Requester *sender = &online->sender;
    mutex_lock(online->lock);
    while (!online->failed && !(online->closing && next_errand(online) == ERRAND_COUNT)) {
        if (next_errand(online) == ERRAND_COUNT) {
            sender->failures = 0;
            condition_wait(online->changed, online->lock);
            continue;
        }
        /* A lost reply may hide an errand that was done, so look before repeating it. */
        int failures = sender->failures;
        if (failures == 0 || fetch(online, sender, "{}", CALL_TIMEOUT_MS) != OUTCOME_RETRY) {
            Errand errand = next_errand(online);
            if (errand != ERRAND_COUNT) {
                sender->failures = failures;
                run_errand(online, errand);
            }
        }
        report_and_rest(online, sender);
    }
    mutex_unlock(online->lock);
}
