#include "engine/base/i18n.h"
#include "engine/net/peer/module.h"
#include "engine/net/peer/refusal.h"
#include "engine/net/peer/state.h"
#include "engine/net/peer/transport.h"
#include "engine/words/terms.h"

#include <glib.h>
#include <string.h>

/* Tried first, so that one firewall rule serves every match. */
enum { HOSTING_PORT = 7016 };
enum { HOSTING_CONNECTIONS = 64, LEAVING_MS = 250, LAST_LOOK_MS = 100 };

static bool is_ended(const Online *online)
{
    return online->progress.game.ending != ENDING_NONE;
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
    return online->server ? progress->we_want_rematch || online->pending[OUTGOING_REMATCH]
                          : progress->they_want_rematch;
}

static bool is_reconnecting(const Online *online)
{
    OnlinePhase phase = phase_of(online);
    bool matters =
        phase == ONLINE_PLAYING || (phase == ONLINE_ENDED && !online->progress.opponent_gone);
    bool stuck = online->sender.failures > 0 &&
                 (online->pending[OUTGOING_MOVE] || online->pending[OUTGOING_LEAVE]);
    return matters && (online->watcher.failures > 0 || stuck);
}

static void peer_snapshot(Online *online, OnlineSnapshot *snapshot)
{
    g_mutex_lock(&online->lock);
    const Progress *progress = &online->progress;
    *snapshot = (OnlineSnapshot){
        .phase = phase_of(online),
        .hosting = online->server != NULL,
        .reconnecting = is_reconnecting(online),
        .match_number = progress->number - online->first_number + 1,
        .game = progress->game,
        .move_in_flight = online->pending[OUTGOING_MOVE] && !online->failed,
        .sent_move = online->move,
        .opponent_seen = progress->opponent_seen,
        .rematch_offered = is_rematch_offered(online),
        .opponent_gone = is_ended(online) && progress->opponent_gone,
        .failure = online->failure,
    };
    memcpy(snapshot->invitation, online->invitation, sizeof snapshot->invitation);
    g_mutex_unlock(&online->lock);
}

static void request(Online *online, Outgoing kind)
{
    online->pending[kind] = true;
    g_cond_broadcast(&online->changed);
}

static bool peer_play(Online *online, Point point)
{
    g_mutex_lock(&online->lock);
    const Game *game = &online->progress.game;
    bool legal = phase_of(online) == ONLINE_PLAYING && !online->pending[OUTGOING_MOVE] &&
                 !online->pending[OUTGOING_LEAVE] && game_step(game).seat == SEAT_ONE &&
                 game_judge(game, point) == MOVE_OK;
    if (legal) {
        online->move = point;
        online->move_index = game->count;
        request(online, OUTGOING_MOVE);
    }
    g_mutex_unlock(&online->lock);
    return legal;
}

static void peer_leave(Online *online)
{
    g_mutex_lock(&online->lock);
    if (phase_of(online) == ONLINE_PLAYING)
        request(online, OUTGOING_LEAVE);
    g_mutex_unlock(&online->lock);
}

static void peer_rematch(Online *online)
{
    g_mutex_lock(&online->lock);
    if (phase_of(online) == ONLINE_ENDED && !online->progress.opponent_gone &&
        (online->server || is_rematch_offered(online)))
        request(online, OUTGOING_REMATCH);
    g_mutex_unlock(&online->lock);
}

/* The refusal of a rematch goes first, so that the other side learns both at once. */
static void announce_leaving(Online *online)
{
    int64_t deadline = g_get_monotonic_time() + LEAVING_MS * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&online->lock);
    OnlinePhase phase = phase_of(online);
    online->closing = true;
    online->pending[OUTGOING_REMATCH] = false;
    online->pending[OUTGOING_LEAVE] = phase == ONLINE_PLAYING;
    online->pending[OUTGOING_DECLINE] = phase == ONLINE_PLAYING || phase == ONLINE_ENDED;
    g_cond_broadcast(&online->changed);
    while ((online->pending[OUTGOING_DECLINE] || online->pending[OUTGOING_LEAVE]) &&
           online->sender.failures == 0 &&
           g_cond_wait_until(&online->changed, &online->lock, deadline))
        continue;
    memset(online->pending, 0, sizeof online->pending);
    bool guest_is_there = online->progress.opponent_seen &&
                          !(phase == ONLINE_ENDED && online->progress.opponent_gone);
    g_mutex_unlock(&online->lock);
    /* The guest may be between two polls, and the news goes with the server. */
    if (online->server && guest_is_there)
        g_usleep(LAST_LOOK_MS * G_TIME_SPAN_MILLISECOND);
}

static void stop_requester(Requester *requester)
{
    if (requester->thread) {
        client_cancel(requester->client);
        g_thread_join(requester->thread);
    }
    client_close(requester->client);
}

static void peer_close(Online *online)
{
    announce_leaving(online);
    stop_requester(&online->watcher);
    stop_requester(&online->sender);
    server_stop(online->server);
    g_cond_clear(&online->changed);
    g_mutex_clear(&online->lock);
    g_free(online);
}

static bool start_requesters(Online *online, const Invitation *invitation, Problem *problem)
{
    memcpy(online->address, invitation->address, sizeof online->address);
    game_init(&online->progress.game, API_BOARD_SIZE);
    online->first_number = 1;
    online->watcher.client = client_open(invitation, problem);
    online->sender.client = client_open(invitation, problem);
    if (!online->watcher.client || !online->sender.client)
        return false;
    online->sender.thread = g_thread_new("sender", transport_send, online);
    online->watcher.thread = g_thread_new("watcher", transport_watch, online);
    return true;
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
        return FAIL(problem, _("this computer is not on a network"));
    Secret tickets[2];
    online->server = start_server(reach, problem);
    if (!online->server || !server_create_match(online->server, tickets, problem))
        return false;
    int port = server_listener(online->server)->port;
    Invitation guest = {0};
    address_format(reach == ONLINE_OTHER_MACHINES ? lan : LOOPBACK, port, guest.address);
    memcpy(guest.ticket, tickets[1].text, sizeof tickets[1].text);
    g_autofree char *text = invitation_format(&guest);
    size_t length = g_strlcpy(online->invitation, text, sizeof online->invitation);
    g_assert(length < sizeof online->invitation);
    address_format(LOOPBACK, port, own->address);
    memcpy(own->ticket, tickets[0].text, sizeof tickets[0].text);
    return true;
}

/* With no invitation, it hosts. */
static Online *peer_open(const Invitation *invitation, OnlineReach reach, OnlineWake wake,
                         void *context, Problem *problem)
{
    Online *online = g_new0(Online, 1);
    online->wake = wake;
    online->context = context;
    g_mutex_init(&online->lock);
    g_cond_init(&online->changed);
    Invitation own = {0};
    Problem cause;
    if ((invitation || start_hosting(online, reach, &own, &cause)) &&
        start_requesters(online, invitation ? invitation : &own, &cause))
        return online;
    peer_close(online);
    problem_set(problem, invitation ? _("Cannot join a match: %s.") : _("Cannot host a match: %s."),
                cause.text);
    return NULL;
}

static Online *peer_host(OnlineReach reach, OnlineWake wake, void *context, Problem *problem)
{
    return peer_open(NULL, reach, wake, context, problem);
}

static Online *peer_join(const char *text, OnlineWake wake, void *context, Problem *problem)
{
    Invitation invitation;
    if (!invitation_parse(text, &invitation, problem))
        return NULL;
    if (invitation.rule != RULE_FREESTYLE) {
        refuse_other_terms(problem, rule_title(invitation.rule));
        return NULL;
    }
    return peer_open(&invitation, ONLINE_THIS_MACHINE, wake, context, problem);
}

const void *fiveline_online_module(void)
{
    static const OnlineModule module = {FIVELINE_VERSION, peer_host,  peer_join,    peer_snapshot,
                                        peer_play,        peer_leave, peer_rematch, peer_close};
    return &module;
}
