#include "engine/net/peer/requests.h"

#include "engine/base/i18n.h"
#include "engine/net/monotonic.h"
#include "engine/net/peer/last_seen.h"

#include <string.h>

/* A silent connection shows as lost within the sum of these. The server takes us to be away after
 * twice the first, and the other side hears of it within a third. */
enum { WATCH_SECONDS = 3, CALL_TIMEOUT_MS = 4000 };
enum { FIRST_CONTACT_TRIES = 3 };

static void fail(Online *online, const Response *response)
{
    const char *address = online->file.own.address;
    bool creating = online->stage == PEER_CREATING;
    Problem *failure = &online->failure;
    online->failed = true;
    if (response->status == HTTP_UNAUTHORIZED && creating)
        problem_set(failure, _("%s needs its host key to make a match, and this is not it."),
                    address);
    else if (response->status == HTTP_UNAUTHORIZED && online->was_stored)
        problem_set(failure, _("The host does not have this match open. It may be over, or they "
                               "may be playing another. You can try it again under Play online."));
    else if (response->status == HTTP_UNAUTHORIZED)
        problem_set(failure, _("The host does not know this invitation. Its match may be over, or "
                               "a part of it may be missing."));
    else if (response->outcome == CALL_RETRY && response->status == 0 && !creating)
        problem_set(failure,
                    _("Nobody answers at %s. Check that the host is still there, and is hosting "
                      "for other machines if you are on another."),
                    address);
    else if (creating && response->problem.text[0])
        problem_set(failure, _("Cannot make a match at %s: %s."), address, response->problem.text);
    else if (response->status != 0 && response->outcome != CALL_RETRY)
        problem_set(failure, _("%s is not hosting a match that this version can play."), address);
    else
        problem_set(failure, _("Cannot join %s: %s."), address, response->problem.text);
}

/* Releases the response. One that was not `understood` counts as refused. */
static CallStatus conclude(Online *online, Requester *requester, Response *response,
                           bool understood)
{
    json_decref(g_steal_pointer(&response->json));
    if (response->outcome == CALL_OK && !understood)
        response->outcome = CALL_REFUSED;
    if (response->outcome == CALL_CANCELLED)
        return CALL_CANCELLED;
    Progress *progress = &online->progress;
    bool lost = response->outcome == CALL_RETRY;
    /* The clock stands where it was last shown. */
    if (lost && requester == &online->watcher && requester->failures == 0 &&
        progress->clock_running)
        progress->turn_ms += (int)MIN(monotonic_ms() - online->progress_ms, EVENT_SPENT_MS_MAX);
    requester->failures = lost ? requester->failures + 1 : 0;
    bool unreachable = online->stage != PEER_JOINED && requester->failures >= FIRST_CONTACT_TRIES;
    if (response->outcome == CALL_REFUSED && state_phase(online) == ONLINE_ENDED)
        progress->opponent_gone = true;
    else if (response->outcome == CALL_REFUSED || unreachable)
        fail(online, response);
    return response->outcome;
}

/* With no body it is a GET. */
static Response call(Online *online, Requester *requester, const char *route, json_t *body,
                     int seconds)
{
    int64_t timeout_ms = seconds * 1000 + CALL_TIMEOUT_MS;
    g_mutex_unlock(&online->lock);
    Response response = body ? client_post(requester->client, route, body, timeout_ms)
                             : client_call(requester->client, route, NULL, timeout_ms);
    g_mutex_lock(&online->lock);
    return response;
}

static bool read_ticket(const Online *online, const json_t *created, size_t index,
                        Invitation *invitation)
{
    const json_t *entry = json_array_get(json_object_get(created, "tickets"), index);
    const char *ticket = json_string_value(json_object_get(entry, "ticket"));
    bool read = ticket && invitation_from_parts(online->file.own.address, ticket, invitation, NULL);
    invitation->rule = online->file.about.terms.rule;
    return read;
}

CallStatus request_create(Online *online)
{
    OnlineFile *file = &online->file;
    json_t *body = api_terms(file->about.terms);
    if (clock_is_on(file->about.terms.clock))
        json_object_set_new(body, "awaitPlayers", json_true());
    Response response = call(online, &online->watcher, "matches", body, 0);
    Invitation own;
    bool made = read_ticket(online, response.json, 0, &own) &&
                read_ticket(online, response.json, 1, &file->guest);
    if (made) {
        file->own = own;
        client_set_ticket(online->watcher.client, own.ticket);
        client_set_ticket(online->sender.client, own.ticket);
        online->stage = PEER_JOINED;
        state_save(online);
    }
    return conclude(online, &online->watcher, &response, made);
}

CallStatus request_preview(Online *online)
{
    Response response = call(online, &online->watcher, "preview", NULL, 0);
    Progress progress;
    bool read = progress_read(response.json, &progress);
    if (read) {
        SavedOnline *about = &online->file.about;
        about->terms = progress.game.terms;
        game_start(&online->progress.game, about->terms, progress.game.opener);
        memcpy(about->opponent_name, progress.opponent_name, PLAYER_NAME_SIZE);
        memcpy(online->progress.opponent_name, progress.opponent_name, PLAYER_NAME_SIZE);
    } else if (response.status == HTTP_NOT_FOUND) {
        /* A server of version 1.0, which has only the default terms. */
        response.outcome = CALL_OK;
        read = true;
    }
    if (read)
        online->stage = PEER_INVITED;
    return conclude(online, &online->watcher, &response, read);
}

CallStatus request_name(Online *online)
{
    json_t *body = json_pack("{ss}", "name", online->name);
    Response response = call(online, &online->watcher, "name", body, 0);
    /* A server of version 1.0 takes no names. Any other refusal comes again at the first watch. */
    if (response.outcome == CALL_REFUSED)
        response.outcome = CALL_OK;
    if (response.outcome == CALL_OK)
        g_clear_pointer(&online->name, g_free);
    return conclude(online, &online->watcher, &response, true);
}

CallStatus request_progress(Online *online, Requester *requester, bool waiting)
{
    int updates = online->updates;
    json_t *body = waiting ? json_pack("{sisi}", "since", online->progress.revision,
                                       "timeoutSeconds", WATCH_SECONDS)
                           : json_object();
    Response response = call(online, requester, "watch", body, waiting ? WATCH_SECONDS : 0);
    Progress progress;
    bool read = progress_read(response.json, &progress);
    /* The other thread may have brought something newer while this reply was on its way. */
    if (read && (online->updates == updates || progress.revision >= online->progress.revision)) {
        bool is_news = online->updates == 0 || progress.revision != online->progress.revision ||
                       progress.clock_running;
        state_take_progress(online, &progress);
        if (is_news)
            last_seen_save(online, response.json);
    }
    return conclude(online, requester, &response, read);
}

static json_t *body_of(const Online *online, Outgoing kind)
{
    if (kind == OUTGOING_ACT)
        return api_act(online->act);
    if (kind == OUTGOING_LEAVE)
        return json_object();
    bool accept = kind == OUTGOING_DRAW ? online->draw_wanted : kind == OUTGOING_REMATCH;
    return json_pack("{sisb}", "number", online->progress.number, "accept", accept);
}

CallStatus request_outgoing(Online *online, Outgoing kind)
{
    static const char *const ROUTES[OUTGOING_COUNT] = {[OUTGOING_ACT] = "act",
                                                       [OUTGOING_DECLINE] = "rematch",
                                                       [OUTGOING_LEAVE] = "leave",
                                                       [OUTGOING_DRAW] = "draw",
                                                       [OUTGOING_REMATCH] = "rematch"};
    Response response = call(online, &online->sender, ROUTES[kind], body_of(online, kind), 0);
    json_decref(response.json);
    return response.outcome;
}
