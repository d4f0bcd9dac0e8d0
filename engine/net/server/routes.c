#include "engine/net/server/routes.h"

#include "engine/net/server/access.h"
#include "engine/net/server/body.h"
#include "engine/net/server/offer_routes.h"
#include "engine/net/server/open_routes.h"
#include "engine/net/server/replies.h"

#include <string.h>

typedef struct {
    const char *method;
    const char *path;
    void (*answer)(Call *call);
    bool takes_ticket;
    Presence presence;   /* what using it shows of the ticket's holder, */
    int present_seconds; /* and for how long the holder then counts as present; 0 if as before */
} Route;

static void answer_view(Call *call)
{
    reply_view(call->reply.body, &call->match, call->seat);
}

static void refuse_act(Call *call, ActResult result, ActResult previous)
{
    /* The act is refused whether or not the note of that can be stored. */
    call->match.holders[call->seat].last_act = result;
    Problem ignored;
    if (result != previous)
        matches_store(call->matches, &call->match, &ignored);
    ActError error = reply_act_error(result);
    if (result == ACT_MALFORMED)
        error.message = call->problem.text;
    call->reply.status = HTTP_BAD_REQUEST;
    reply_refused_act(call->reply.body, error, &call->match, call->seat);
}

static void answer_act(Call *call)
{
    ActResult previous = call->match.holders[call->seat].last_act;
    ActResult result = ACT_MALFORMED;
    Event event;
    if (call->body && body_read_act(call->body, call->match.game.terms, &event, &call->problem))
        result = hosted_match_act(&call->match, call->seat, event);
    if (result != ACT_OK)
        refuse_act(call, result, previous);
    else if (matches_store_play(call->matches, &call->match, &call->problem))
        answer_view(call);
    else
        call_refuse_change(call, CHANGE_FAILED);
}

static bool wait_is_over(const Wait *wait, const HostedMatch *match)
{
    if (wait->since >= 0)
        return match->revision != wait->since;
    return hosted_match_is_over(match) || hosted_match_is_turn_of(match, wait->seat);
}

GString *routes_end_wait(const Matches *matches, const Wait *wait, const HostedMatch *match)
{
    if (!wait_is_over(wait, match))
        return NULL;
    GString *body = reply_new();
    if (wait->since >= 0)
        reply_progress(body, match, wait->seat,
                       matches_is_present(matches, match, seat_other(wait->seat)));
    else
        reply_view(body, match, wait->seat);
    return body;
}

static bool start_waiting(Call *call, WaitBody body)
{
    call->reply.wait = (Wait){call->match.id, call->seat, body.since, body.seconds};
    if (!call->request->may_wait || wait_is_over(&call->reply.wait, &call->match))
        return false;
    call->reply.status = STATUS_WAITING;
    return true;
}

static void answer_wait(Call *call)
{
    WaitBody wait;
    if (!call->body || !body_read_wait(call->body, &wait, &call->problem))
        call_refuse_body(call);
    else if (!start_waiting(call, wait))
        answer_view(call);
}

static void answer_watch(Call *call)
{
    WaitBody wait;
    if (!call->body || !body_read_watch(call->body, &wait, &call->problem))
        call_refuse_body(call);
    else if (wait.since < 0 || !start_waiting(call, wait))
        answer_progress(call);
    else if (wait.seconds > PRESENCE_GRACE_SECONDS)
        matches_expect(call->matches, &call->match, call->seat,
                       wait.seconds + PRESENCE_GRACE_SECONDS, call->request->connection_id);
}

static void answer_query(Call *call)
{
    Stone color;
    if (call->body && body_read_query(call->body, &color, &call->problem))
        reply_threats(call->reply.body, &call->match.game.board, color);
    else
        call_refuse_body(call);
}

static void answer_leave(Call *call)
{
    if (!call->body || !body_read_leave(call->body, &call->problem)) {
        call_refuse_body(call);
        return;
    }
    bool was_over = hosted_match_is_over(&call->match);
    if (!was_over)
        hosted_match_apply(&call->match, (Event){.kind = EVENT_RESIGN, .seat = call->seat});
    if (was_over || matches_store_play(call->matches, &call->match, &call->problem))
        answer_view(call);
    else
        call_refuse_change(call, CHANGE_FAILED);
}

/* A watcher asks again at once. Any other client may be in a long wait, or thinking. */
enum {
    WATCHER_SECONDS = 2 * PRESENCE_GRACE_SECONDS,
    PLAYER_SECONDS = API_WAIT_MAX_SECONDS + PRESENCE_GRACE_SECONDS
};

static const Route ROUTES[] = {
    {"POST", "/v1/act", answer_act, true, PRESENCE_SEEN, 0},
    {"POST", "/v1/wait", answer_wait, true, PRESENCE_SEEN, PLAYER_SECONDS},
    {"GET", "/v1/view", answer_view, true, PRESENCE_SEEN, PLAYER_SECONDS},
    {"POST", "/v1/query", answer_query, true, PRESENCE_SEEN, 0},
    {"POST", "/v1/leave", answer_leave, true, PRESENCE_SEEN, 0},
    {"POST", "/v1/watch", answer_watch, true, PRESENCE_WATCHING, WATCHER_SECONDS},
    {"POST", "/v1/rematch", answer_rematch, true, PRESENCE_WATCHING, 0},
    {"POST", "/v1/draw", answer_draw, true, PRESENCE_WATCHING, 0},
    {"POST", "/v1/name", answer_name, true, PRESENCE_SEEN, 0},
    {"GET", "/v1/preview", answer_progress, true, PRESENCE_UNSEEN, 0},
    {"POST", "/v1/matches", answer_create, false, PRESENCE_UNSEEN, 0},
    {"GET", "/v1/game", answer_game, false, PRESENCE_UNSEEN, 0},
    {"GET", "/join", answer_join, false, PRESENCE_UNSEEN, 0},
};

static const Route *find_route(Call *call)
{
    const char *method = strcmp(call->request->method, "HEAD") == 0 ? "GET" : call->request->method;
    for (size_t i = 0; i < sizeof ROUTES / sizeof *ROUTES; i++) {
        const Route *route = &ROUTES[i];
        if (strcmp(route->path, call->request->path) != 0)
            continue;
        if (strcmp(route->method, method) == 0)
            return route;
        call->reply.allow = strcmp(route->method, "GET") == 0 ? "GET, HEAD" : route->method;
        problem_set(&call->problem, "%s takes %s", route->path, route->method);
        call_refuse(call, HTTP_METHOD_NOT_ALLOWED, "method_not_allowed", call->problem.text);
        return NULL;
    }
    call_refuse(call, HTTP_NOT_FOUND, "not_found", "there is no such route");
    return NULL;
}

/* If this cannot be stored, the match can still be read. */
static void note_presence(Call *call, const Route *route)
{
    int seconds = route->present_seconds;
    if (seconds == 0 && route->presence != PRESENCE_UNSEEN &&
        !matches_is_present(call->matches, &call->match, call->seat))
        seconds = WATCHER_SECONDS;
    /* The end of a wait shows nothing of its client. */
    if (seconds > 0 && call->request->may_wait)
        matches_expect(call->matches, &call->match, call->seat, seconds,
                       call->request->connection_id);
    call->reply.wait = (Wait){.match_id = call->match.id, .seat = call->seat};
    if (call->match.holders[call->seat].presence >= route->presence)
        return;
    HostedMatch noted = call->match;
    hosted_match_note_presence(&noted, call->seat, route->presence);
    if (matches_store(call->matches, &noted, &call->problem))
        call->match = noted;
}

static bool find_match(Call *call)
{
    Digest ticket;
    if (!access_bearer(call->request, &ticket)) {
        call_refuse(call, HTTP_UNAUTHORIZED, "no_ticket",
                    "this needs the header 'Authorization: Bearer TICKET'");
        return false;
    }
    Lookup lookup =
        database_find(call->matches->database, &ticket, &call->match, &call->seat, &call->problem);
    if (lookup == LOOKUP_MISSING)
        call_refuse(call, HTTP_UNAUTHORIZED, "unknown_ticket",
                    "the ticket is unknown, or its match has expired");
    else if (lookup == LOOKUP_FAILED)
        call_refuse(call, HTTP_UNAVAILABLE, "storage_failed", call->problem.text);
    else if (!matches_check_clock(call->matches, &call->match, &call->problem))
        call_refuse_change(call, CHANGE_FAILED);
    else
        return true;
    return false;
}

HttpReply routes_answer(const RouteOptions *options, const HttpRequest *request)
{
    Call call = {.options = options, .matches = options->matches, .request = request};
    call.reply = (HttpReply){.status = HTTP_OK, .body = reply_new()};
    const Route *route = find_route(&call);
    if (route && (!route->takes_ticket || find_match(&call))) {
        if (route->takes_ticket)
            note_presence(&call, route);
        call.body = body_parse(request->body->str, request->body->len, &call.problem);
        route->answer(&call);
        json_decref(call.body);
    }
    if (call.reply.status == STATUS_WAITING)
        g_string_free(g_steal_pointer(&call.reply.body), TRUE);
    return call.reply;
}
