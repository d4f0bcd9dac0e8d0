#include "engine/net/server/routes.h"

#include "engine/net/server/access.h"
#include "engine/net/server/body.h"
#include "engine/net/server/open_routes.h"
#include "engine/net/server/replies.h"

#include <string.h>

typedef struct {
    const char *method;
    const char *path;
    Presence presence; /* what using it shows of a ticket's holder; UNSEEN if it takes none */
    void (*answer)(Call *call);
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

GString *routes_end_wait(const Wait *wait, const HostedMatch *match)
{
    if (!wait_is_over(wait, match))
        return NULL;
    GString *body = reply_new();
    (wait->since >= 0 ? reply_progress : reply_view)(body, match, wait->seat);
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
        reply_progress(call->reply.body, &call->match, call->seat);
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

static void answer_rematch(Call *call)
{
    RematchBody rematch;
    if (!call->body || !body_read_rematch(call->body, &rematch, &call->problem)) {
        call_refuse_body(call);
        return;
    }
    /* An answer about another match is a repeat of one that has had its effect. */
    ChangeStatus status = CHANGE_STORED;
    if (rematch.number == call->match.number) {
        if (rematch.accept && !hosted_match_is_over(&call->match)) {
            call_refuse(call, HTTP_BAD_REQUEST, "still_playing", "the match has not ended");
            return;
        }
        Rematch answer = rematch.accept ? REMATCH_WANTED : REMATCH_DECLINED;
        status =
            matches_answer_rematch(call->matches, &call->match, call->seat, answer, &call->problem);
    }
    if (status == CHANGE_STORED)
        reply_progress(call->reply.body, &call->match, call->seat);
    else
        call_refuse_change(call, status);
}

static const Route ROUTES[] = {
    {"POST", "/v1/act", PRESENCE_SEEN, answer_act},
    {"POST", "/v1/wait", PRESENCE_SEEN, answer_wait},
    {"GET", "/v1/view", PRESENCE_SEEN, answer_view},
    {"POST", "/v1/query", PRESENCE_SEEN, answer_query},
    {"POST", "/v1/leave", PRESENCE_SEEN, answer_leave},
    {"POST", "/v1/watch", PRESENCE_WATCHING, answer_watch},
    {"POST", "/v1/rematch", PRESENCE_WATCHING, answer_rematch},
    {"POST", "/v1/matches", PRESENCE_UNSEEN, answer_create},
    {"GET", "/v1/game", PRESENCE_UNSEEN, answer_game},
    {"GET", "/join", PRESENCE_UNSEEN, answer_join},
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
static void note_presence(Call *call, Presence presence)
{
    TicketHolder before = call->match.holders[call->seat];
    int64_t revision = call->match.revision;
    if (hosted_match_note_presence(&call->match, call->seat, presence) &&
        !matches_store(call->matches, &call->match, &call->problem)) {
        call->match.holders[call->seat] = before;
        call->match.revision = revision;
    }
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
    if (route && (route->presence == PRESENCE_UNSEEN || find_match(&call))) {
        if (route->presence != PRESENCE_UNSEEN)
            note_presence(&call, route->presence);
        call.body = body_parse(request->body->str, request->body->len, &call.problem);
        route->answer(&call);
        json_decref(call.body);
    }
    if (call.reply.status == STATUS_WAITING)
        g_string_free(g_steal_pointer(&call.reply.body), TRUE);
    return call.reply;
}
