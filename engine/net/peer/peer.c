#include "engine/net/monotonic.h"
#include "engine/net/peer/lifecycle.h"
#include "engine/net/peer/module.h"
#include "engine/net/peer/state.h"

#include <string.h>

static OfferState offer_state(bool ours, bool theirs)
{
    if (ours)
        return OFFER_OURS;
    return theirs ? OFFER_THEIRS : OFFER_NONE;
}

static void describe_offers(const Online *online, OnlineSnapshot *snapshot)
{
    const Progress *progress = &online->progress;
    if (snapshot->phase == ONLINE_PLAYING)
        snapshot->draw = online->pending[OUTGOING_DRAW]
                             ? offer_state(online->draw_wanted, false)
                             : offer_state(progress->we_want_draw, progress->they_want_draw);
    if (snapshot->phase == ONLINE_ENDED && !progress->opponent_gone)
        snapshot->rematch =
            offer_state(progress->we_want_rematch || online->pending[OUTGOING_REMATCH],
                        progress->they_want_rematch);
}

static void describe_clock(const Online *online, OnlineSnapshot *snapshot)
{
    const Progress *progress = &online->progress;
    snapshot->clock_running = progress->clock_running && snapshot->phase == ONLINE_PLAYING &&
                              online->watcher.failures == 0;
    int64_t turn_ms =
        progress->turn_ms + (snapshot->clock_running ? monotonic_ms() - online->progress_ms : 0);
    int left_ms = progress->game.time_left_ms[game_step(&progress->game).seat];
    snapshot->turn_ms = (int)MIN(turn_ms, left_ms);
}

static void peer_snapshot(Online *online, OnlineSnapshot *snapshot)
{
    g_mutex_lock(&online->lock);
    const Progress *progress = &online->progress;
    OnlinePhase phase = state_phase(online);
    bool reconnecting = state_is_reconnecting(online);
    bool opponent_gone = phase == ONLINE_ENDED && progress->opponent_gone;
    *snapshot = (OnlineSnapshot){
        .phase = phase,
        .hosting = online->file.about.hosting,
        .reach = online->file.about.reach,
        .reconnecting = reconnecting,
        .match_number = progress->number,
        .game = progress->game,
        .earlier = progress->earlier,
        .stamp = progress->stamp,
        .event_in_flight =
            !online->failed && (online->pending[OUTGOING_ACT] || online->pending[OUTGOING_LEAVE]),
        .sent_event = online->pending[OUTGOING_LEAVE] ? (Event){.kind = EVENT_RESIGN} : online->act,
        .opponent_seen = progress->opponent_seen,
        .opponent_away = progress->opponent_away && !reconnecting && !opponent_gone,
        .opponent_gone = opponent_gone,
        .unsaved = online->unsaved,
        .failure = online->failure,
    };
    memcpy(snapshot->opponent_name, progress->opponent_name, sizeof snapshot->opponent_name);
    describe_offers(online, snapshot);
    describe_clock(online, snapshot);
    if (snapshot->hosting && online->stage == PEER_JOINED) {
        g_autofree char *text = invitation_format(&online->file.guest);
        G_STATIC_ASSERT(ONLINE_INVITATION_MAX >
                        ADDRESS_MAX + TICKET_MAX + sizeof "/join#v1.caro-exact.");
        g_strlcpy(snapshot->invitation, text, sizeof snapshot->invitation);
    }
    g_mutex_unlock(&online->lock);
}

static void peer_accept(Online *online)
{
    g_mutex_lock(&online->lock);
    if (state_phase(online) == ONLINE_INVITED) {
        online->stage = PEER_JOINED;
        state_save(online);
        g_cond_broadcast(&online->changed);
    }
    g_mutex_unlock(&online->lock);
}

static bool peer_act(Online *online, Event event)
{
    g_mutex_lock(&online->lock);
    const Game *game = &online->progress.game;
    bool legal = state_phase(online) == ONLINE_PLAYING && !online->pending[OUTGOING_LEAVE] &&
                 (event.kind == EVENT_RESIGN ||
                  (!event_is_ending(event.kind) && !online->pending[OUTGOING_ACT] &&
                   game_step(game).seat == SEAT_ONE && game_judge_event(game, event) == MOVE_OK));
    if (legal && event.kind != EVENT_RESIGN) {
        online->act = event;
        online->act_index = game->event_count;
    }
    if (legal)
        state_request(online, event.kind == EVENT_RESIGN ? OUTGOING_LEAVE : OUTGOING_ACT);
    g_mutex_unlock(&online->lock);
    return legal;
}

static void peer_answer_draw(Online *online, bool wanted)
{
    g_mutex_lock(&online->lock);
    if (state_phase(online) == ONLINE_PLAYING) {
        online->draw_wanted = wanted;
        state_request(online, OUTGOING_DRAW);
    }
    g_mutex_unlock(&online->lock);
}

static void peer_rematch(Online *online)
{
    g_mutex_lock(&online->lock);
    if (state_phase(online) == ONLINE_ENDED && !online->progress.opponent_gone)
        state_request(online, OUTGOING_REMATCH);
    g_mutex_unlock(&online->lock);
}

const void *fiveline_online_module(void)
{
    static const OnlineModule module = {FIVELINE_VERSION, peer_host,   peer_join, peer_resume,
                                        peer_snapshot,    peer_accept, peer_act,  peer_answer_draw,
                                        peer_rematch,     peer_close};
    return &module;
}
