#include "engine/net/peer/lifecycle.h"

#include "engine/base/i18n.h"
#include "engine/net/peer/hosting.h"
#include "engine/net/peer/last_seen.h"
#include "engine/net/peer/transport.h"
#include "engine/os/entropy.h"

#include <inttypes.h>
#include <string.h>

enum { LAST_WORDS_MS = 250, LAST_LOOK_MS = 100 };

static Online *create(const OnlineOptions *options, Problem *problem)
{
    g_autofree char *name = options->name ? g_strstrip(g_strdup(options->name)) : NULL;
    if (name && !player_name_check(name, problem))
        return NULL;
    Online *online = g_new0(Online, 1);
    online->wake = options->wake;
    online->context = options->context;
    online->folder = g_strdup(options->folder);
    online->name = g_steal_pointer(&name);
    g_mutex_init(&online->lock);
    g_cond_init(&online->changed);
    return online;
}

static void stop_requester(Requester *requester)
{
    if (requester->thread) {
        client_cancel(requester->client);
        g_thread_join(requester->thread);
    }
    client_close(requester->client);
}

static void stop(Online *online)
{
    stop_requester(&online->watcher);
    stop_requester(&online->sender);
    server_stop(online->server);
}

static void destroy(Online *online)
{
    g_cond_clear(&online->changed);
    g_mutex_clear(&online->lock);
    g_free(online->folder);
    g_free(online->name);
    g_free(online);
}

static bool start(Online *online, PeerStage stage, Problem *problem)
{
    online->stage = stage;
    game_start(&online->progress.game, online->file.about.terms, SEAT_ONE);
    memcpy(online->progress.opponent_name, online->file.about.opponent_name, PLAYER_NAME_SIZE);
    if (online->was_stored)
        last_seen_restore(online);
    online->watcher.client = client_open(&online->file.own, problem);
    online->sender.client = client_open(&online->file.own, problem);
    if (!online->watcher.client || !online->sender.client)
        return false;
    if (stage == PEER_JOINED)
        state_save(online);
    online->sender.thread = g_thread_new("sender", transport_send, online);
    online->watcher.thread = g_thread_new("watcher", transport_watch, online);
    return true;
}

static Online *give_up(Online *online)
{
    stop(online);
    destroy(online);
    return NULL;
}

/* Until the match is made, the host key stands in for our ticket. */
static bool read_server(const OnlineOffer *offer, Invitation *own, Problem *problem)
{
    g_autofree char *key = g_strstrip(g_strdup(offer->host_key ? offer->host_key : ""));
    if (!invitation_from_parts(offer->server ? offer->server : "", "none", own, NULL))
        return FAIL(problem,
                    _("the server's address must be like https://games.example.org or HOST:PORT"));
    return (!strpbrk(key, "\r\n") &&
            g_strlcpy(own->ticket, key, sizeof own->ticket) < sizeof own->ticket) ||
           FAIL(problem, _("the host key must be one line, of no great length"));
}

Online *peer_host(const OnlineOffer *offer, const OnlineOptions *options, Problem *problem)
{
    g_assert(terms_are_valid(offer->terms));
    Online *online = create(options, problem);
    if (!online)
        return NULL;
    SavedOnline *about = &online->file.about;
    *about = (SavedOnline){.hosting = true, .reach = offer->reach, .terms = offer->terms};
    g_snprintf(about->key, sizeof about->key, "%016" PRIx64, entropy_seed());
    Problem cause;
    if (offer->reach == ONLINE_SERVER
            ? read_server(offer, &online->file.own, &cause) && start(online, PEER_CREATING, &cause)
            : hosting_begin(online, &cause) && start(online, PEER_JOINED, &cause))
        return online;
    problem_set(problem, _("Cannot host a match: %s."), cause.text);
    return give_up(online);
}

Online *peer_join(const char *invitation, const OnlineOptions *options, Problem *problem)
{
    Online *online = create(options, problem);
    if (!online)
        return NULL;
    if (!invitation_parse(invitation, &online->file.own, problem))
        return give_up(online);
    SavedOnline *about = &online->file.about;
    *about = (SavedOnline){.reach = ONLINE_SERVER, .terms = api_default_terms()};
    /* So that pasting it again does not store it twice. */
    g_autofree char *hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, online->file.own.ticket, -1);
    memcpy(about->key, hash, sizeof about->key - 1);
    Problem cause;
    if (start(online, PEER_PREVIEWING, &cause))
        return online;
    problem_set(problem, _("Cannot join a match: %s."), cause.text);
    return give_up(online);
}

Online *peer_resume(const char *key, const OnlineOptions *options, Problem *problem)
{
    Online *online = create(options, problem);
    if (!online)
        return NULL;
    SavedOnline *about = &online->file.about;
    if (!online->folder || !online_file_load(online->folder, key, &online->file)) {
        problem_set(problem, _("That online match is no longer stored."));
        return give_up(online);
    }
    if (about->unreadable.text[0]) {
        problem_set(problem, "%s", about->unreadable.text);
        return give_up(online);
    }
    about->set_aside = false;
    online->was_stored = true;
    Problem cause;
    if ((about->reach == ONLINE_SERVER || hosting_resume(online, &cause)) &&
        start(online, PEER_JOINED, &cause))
        return online;
    problem_set(problem, _("Cannot resume the online match: %s."), cause.text);
    return give_up(online);
}

static bool has_pending(const Online *online)
{
    return memchr(online->pending, true, sizeof online->pending) != NULL;
}

/* Gives what is still to be sent a moment to go. */
static void say_last_words(Online *online, bool abandoning)
{
    int64_t deadline = g_get_monotonic_time() + LAST_WORDS_MS * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&online->lock);
    OnlinePhase phase = state_phase(online);
    bool in_touch = phase == ONLINE_PLAYING || phase == ONLINE_ENDED;
    online->closing = true;
    if (abandoning) {
        online->pending[OUTGOING_REMATCH] = false;
        online->pending[OUTGOING_LEAVE] = phase == ONLINE_PLAYING;
        online->pending[OUTGOING_DECLINE] = in_touch;
    }
    g_cond_broadcast(&online->changed);
    while (in_touch && has_pending(online) && online->sender.failures == 0 &&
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

/* A match that fails may work another day, such as when its host takes it up again. */
static void keep_or_forget(Online *online, OnlineParting parting)
{
    if (!online->folder || online->stage != PEER_JOINED)
        return;
    bool is_spent = state_phase(online) == ONLINE_ENDED && online->progress.opponent_gone;
    bool never_worked = online->failed && !online->was_stored && online->updates == 0;
    if (parting == ONLINE_ABANDON || is_spent || never_worked) {
        saved_online_forget(online->folder, online->file.about.key, NULL);
        return;
    }
    online->file.about.set_aside = parting == ONLINE_SET_ASIDE || online->failed;
    state_save(online);
}

void peer_close(Online *online, OnlineParting parting)
{
    say_last_words(online, parting == ONLINE_ABANDON);
    stop(online);
    keep_or_forget(online, parting);
    destroy(online);
}
