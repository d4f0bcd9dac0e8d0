#include "engine/net/peer/state.h"

#include "engine/base/i18n.h"
#include "engine/net/monotonic.h"

#include <string.h>

OnlinePhase state_phase(const Online *online)
{
    if (online->failed)
        return ONLINE_FAILED;
    if (online->stage == PEER_INVITED)
        return ONLINE_INVITED;
    if (online->progress.number == 0)
        return ONLINE_CONNECTING;
    return online->progress.game.ending == ENDING_NONE ? ONLINE_PLAYING : ONLINE_ENDED;
}

bool state_is_reconnecting(const Online *online)
{
    OnlinePhase phase = state_phase(online);
    bool matters = phase == ONLINE_PLAYING ||
                   (phase == ONLINE_ENDED && !online->progress.opponent_gone) ||
                   (phase == ONLINE_CONNECTING && online->stage == PEER_JOINED);
    bool stuck = online->sender.failures > 0 &&
                 (online->pending[OUTGOING_ACT] || online->pending[OUTGOING_LEAVE]);
    return matters && (online->watcher.failures > 0 || stuck);
}

void state_request(Online *online, Outgoing kind)
{
    online->pending[kind] = true;
    online->requests[kind]++;
    g_cond_broadcast(&online->changed);
}

void state_note_unsaved(Online *online, const Problem *cause)
{
    problem_set(&online->unsaved,
                _("This online match cannot be saved, so it will not resume after a restart: %s"),
                cause->text);
}

void state_save(Online *online)
{
    if (!online->folder)
        return;
    Problem cause;
    online->file.about.time = g_get_real_time() / G_USEC_PER_SEC;
    online->unsaved = (Problem){""};
    if (!online_file_save(online->folder, &online->file, &cause))
        state_note_unsaved(online, &cause);
}

static void drop_stale_requests(Online *online, bool moved_on)
{
    const Progress *progress = &online->progress;
    bool ended = progress->game.ending != ENDING_NONE;
    if (moved_on || ended || progress->game.event_count != online->act_index)
        online->pending[OUTGOING_ACT] = false;
    if (ended || (moved_on && !online->closing))
        online->pending[OUTGOING_LEAVE] = false;
    if (ended || moved_on)
        online->pending[OUTGOING_DRAW] = false;
    if (moved_on || progress->we_want_rematch)
        online->pending[OUTGOING_REMATCH] = false;
}

/* What a server of version 1.0 leaves to us. */
static void fill_in(Progress *next, const Progress *last)
{
    bool same = next->number == last->number;
    if (!next->stamp.started)
        next->stamp.started = same ? last->stamp.started : g_get_real_time() / G_USEC_PER_SEC;
    if (next->has_score)
        return;
    next->earlier = last->earlier;
    if (!same && last->game.ending != ENDING_NONE)
        next->earlier = match_score(&(Match){.earlier = last->earlier, .round = last->game});
}

void state_take_progress(Online *online, const Progress *progress)
{
    int previous_number = online->progress.number;
    Progress next = *progress;
    fill_in(&next, &online->progress);
    online->progress = next;
    online->progress_ms = monotonic_ms();
    online->updates++;
    drop_stale_requests(online, previous_number != 0 && next.number != previous_number);

    SavedOnline *about = &online->file.about;
    if (online->unsaved.text[0] || !terms_equal(about->terms, next.game.terms) ||
        strcmp(about->opponent_name, next.opponent_name) != 0) {
        about->terms = next.game.terms;
        memcpy(about->opponent_name, next.opponent_name, sizeof about->opponent_name);
        state_save(online);
    }
}
