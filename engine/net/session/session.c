#include "engine/net/session/session.h"

#include "engine/base/clock.h"
#include "engine/base/text.h"
#include "engine/net/session/module.h"

#include <stdlib.h>
#include <string.h>

/* Tried first, so that one firewall rule serves every match. */
enum { HOSTING_PORT = 7016 };
enum { HOSTING_CONNECTIONS = 64, FAREWELL_MS = 250, LAST_LOOK_MS = 100 };

static bool is_ended(const Online *online)
{
    return online->progress.ending != ONLINE_END_NONE;
}

static OnlinePhase phase_of(const Online *online)
{
    if (online->failed)
        return ONLINE_FAILED;
    if (online->progress.number == 0)
        return ONLINE_CONNECTING;
    return is_ended(online) ? ONLINE_ENDED : ONLINE_PLAYING;
}

static bool is_rematch_offered(const Online *online)
{
    const Progress *progress = &online->progress;
    if (phase_of(online) != ONLINE_ENDED || progress->opponent_gone)
        return false;
    return online->server ? progress->we_want_rematch || online->pending[ERRAND_REMATCH]
                          : progress->they_want_rematch;
}

static bool is_reconnecting(const Online *online)
{
    OnlinePhase phase = phase_of(online);
    bool matters =
        phase == ONLINE_PLAYING || (phase == ONLINE_ENDED && !online->progress.opponent_gone);
    bool stuck = online->sender.failures > 0 &&
                 (online->pending[ERRAND_MOVE] || online->pending[ERRAND_LEAVE]);
    return matters && (online->watcher.failures > 0 || stuck);
}

static void session_snapshot(Online *online, OnlineSnapshot *snapshot)
{
    mutex_lock(online->lock);
    const Progress *progress = &online->progress;
    *snapshot = (OnlineSnapshot){
        .phase = phase_of(online),
        .hosting = online->server != NULL,
        .reconnecting = is_reconnecting(online),
        .match_number = progress->number - online->first_number + 1,
        .round = progress->round,
        .color = progress->color,
        .move_in_flight = online->pending[ERRAND_MOVE] && !online->failed,
        .sent_move = online->move,
        .opponent_seen = progress->opponent_seen,
        .ending = progress->ending,
        .winner = progress->winner,
        .rematch_offered = is_rematch_offered(online),
        .opponent_gone = is_ended(online) && progress->opponent_gone,
        .failure = online->failure,
    };
    memcpy(snapshot->invitation, online->invitation, sizeof snapshot->invitation);
    mutex_unlock(online->lock);
}

static void request(Online *online, Errand errand)
{
    online->pending[errand] = true;
    condition_broadcast(online->changed);
}

static bool session_play(Online *online, Point point)
{
    mutex_lock(online->lock);
    const Game *round = &online->progress.round;
    bool legal = phase_of(online) == ONLINE_PLAYING && !online->pending[ERRAND_MOVE] &&
                 !online->pending[ERRAND_LEAVE] && game_to_move(round) == online->progress.color &&
                 game_judge(round, point) == MOVE_OK;
    if (legal) {
        online->move = point;
        online->move_index = round->count;
        request(online, ERRAND_MOVE);
    }
    mutex_unlock(online->lock);
    return legal;
}

static void session_leave(Online *online)
{
    mutex_lock(online->lock);
    if (phase_of(online) == ONLINE_PLAYING)
        request(online, ERRAND_LEAVE);
    mutex_unlock(online->lock);
}

static void session_rematch(Online *online)
{
    mutex_lock(online->lock);
    if (phase_of(online) == ONLINE_ENDED && !online->progress.opponent_gone &&
        (online->server || is_rematch_offered(online)))
        request(online, ERRAND_REMATCH);
    mutex_unlock(online->lock);
}

/* The refusal of a rematch goes first, so that the other side learns both at once. */
static void say_farewell(Online *online)
{
    int64_t deadline = clock_now_ms() + FAREWELL_MS;
    mutex_lock(online->lock);
    OnlinePhase phase = phase_of(online);
    online->closing = true;
    online->pending[ERRAND_REMATCH] = false;
    online->pending[ERRAND_LEAVE] = phase == ONLINE_PLAYING;
    online->pending[ERRAND_DECLINE] = phase == ONLINE_PLAYING || phase == ONLINE_ENDED;
    condition_broadcast(online->changed);
    while ((online->pending[ERRAND_DECLINE] || online->pending[ERRAND_LEAVE]) &&
           online->sender.failures == 0 && clock_now_ms() < deadline)
        condition_wait_ms(online->changed, online->lock, 1 + FAREWELL_MS / 10);
    memset(online->pending, 0, sizeof online->pending);
    bool guest_is_there = online->progress.opponent_seen &&
                          !(phase == ONLINE_ENDED && online->progress.opponent_gone);
    mutex_unlock(online->lock);
    /* The guest may be between two polls, and the news goes with the server. */
    if (online->server && guest_is_there)
        clock_sleep_ms(LAST_LOOK_MS);
}

static void dismiss(Requester *requester)
{
    if (requester->thread) {
        client_cancel(requester->client);
        thread_join(requester->thread);
    }
    client_close(requester->client);
}

static void session_close(Online *online)
{
    if (online->lock && online->changed)
        say_farewell(online);
    dismiss(&online->watcher);
    dismiss(&online->sender);
    server_stop(online->server);
    condition_destroy(online->changed);
    mutex_destroy(online->lock);
    free(online);
}

static bool start_requesters(Online *online, const Invitation *invitation, Problem *problem)
{
    problem_set(problem, "out of memory");
    text_copy(online->address, sizeof online->address, invitation->address);
    game_init(&online->progress.round, API_BOARD_SIZE);
    online->first_number = 1;
    return (online->lock = mutex_create()) && (online->changed = condition_create()) &&
           (online->watcher.client = client_open(invitation, problem)) &&
           (online->sender.client = client_open(invitation, problem)) &&
           (online->sender.thread = thread_start(session_send, online, problem)) &&
           (online->watcher.thread = thread_start(session_watch, online, problem));
}

static Server *start_server(OnlineReach reach, Problem *problem)
{
    /* Nobody is given the key, so the server holds this one match and no other. */
    Secret key;
    if (!secret_create(&key, problem))
        return NULL;
    ServerOptions options = server_defaults();
    options.host_key = key.text;
    options.max_connections = HOSTING_CONNECTIONS;
    if (reach == ONLINE_OTHER_MACHINES) {
        options.host = "0.0.0.0";
        options.port = HOSTING_PORT;
        Server *server = server_start(&options, problem);
        if (server)
            return server;
    }
    options.port = 0;
    return server_start(&options, problem);
}

/* Writes the guest's invitation into the session, and the host's own into `own`. */
static bool start_hosting(Online *online, OnlineReach reach, Invitation *own, Problem *problem)
{
    static const char LOOPBACK[] = "127.0.0.1";
    char lan[SOCKET_ADDRESS_MAX];
    if (reach == ONLINE_OTHER_MACHINES && !socket_lan_address(lan))
        return FAIL(problem, "this computer is not on a network");
    Secret tickets[2];
    online->server = start_server(reach, problem);
    if (!online->server || !server_create_match(online->server, tickets, problem))
        return false;
    int port = server_listener(online->server)->port;
    Invitation guest;
    address_format(reach == ONLINE_OTHER_MACHINES ? lan : LOOPBACK, port, guest.address);
    text_copy(guest.ticket, sizeof guest.ticket, tickets[1].text);
    invitation_format(&guest, online->invitation, sizeof online->invitation);
    address_format(LOOPBACK, port, own->address);
    text_copy(own->ticket, sizeof own->ticket, tickets[0].text);
    return true;
}

/* With no invitation, it hosts. */
static Online *session_open(const Invitation *invitation, OnlineReach reach, OnlineWake wake,
                            void *context, Problem *problem)
{
    Problem cause = {"out of memory"};
    Online *online = calloc(1, sizeof *online);
    if (online) {
        online->wake = wake;
        online->context = context;
        Invitation own;
        if ((invitation || start_hosting(online, reach, &own, &cause)) &&
            start_requesters(online, invitation ? invitation : &own, &cause))
            return online;
        session_close(online);
    }
    problem_set(problem, "Cannot %s a match: %s.", invitation ? "join" : "host", cause.text);
    return NULL;
}

static Online *session_host(OnlineReach reach, OnlineWake wake, void *context, Problem *problem)
{
    return session_open(NULL, reach, wake, context, problem);
}

static Online *session_join(const char *text, OnlineWake wake, void *context, Problem *problem)
{
    Invitation invitation;
    if (!invitation_parse(text, &invitation, problem))
        return NULL;
    return session_open(&invitation, ONLINE_THIS_MACHINE, wake, context, problem);
}

const void *fiveline_online_module(void)
{
    static const OnlineModule module = {FIVELINE_VERSION, session_host, session_join,
                                        session_snapshot, session_play, session_leave,
                                        session_rematch,  session_close};
    return &module;
}
