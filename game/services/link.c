#include "game/services/link.h"

#include "engine/os/paths.h"
#include "game/model/online_page.h"
#include "game/model/online_session.h"

static void close_link(OnlineLink *link, OnlineParting parting)
{
    online_close(link->online, parting);
    link->online = NULL;
}

static Online *reach_out(OnlineLink *link, const App *app, Effect effect, Problem *problem)
{
    OnlineOptions options = {link->folder, app->settings.names[SEAT_ONE], signal_raise,
                             &link->news};
    if (effect.kind == EFFECT_JOIN)
        return online_join(effect.text, &options, problem);
    if (effect.kind == EFFECT_RESUME_ONLINE)
        return online_resume(effect.text, &options, problem);
    OnlineOffer offer = {online_page_terms(app), (OnlineReach)effect.index,
                         online_page_text(app, FIELD_SERVER),
                         online_page_text(app, FIELD_HOST_KEY)};
    return online_host(&offer, &options, problem);
}

static void open_link(OnlineLink *link, const Port *port, Effect effect)
{
    Problem problem;
    Online *online = reach_out(link, port->app, effect, &problem);
    port_notify(port, TOPIC_IMPORT, online ? NULL : problem.text);
    if (!online)
        return;
    close_link(link, online_session_parting(port->app));
    link->online = online;
    port_send(port, MESSAGE(MESSAGE_ONLINE_OPENED, .resumed = effect.kind == EFFECT_RESUME_ONLINE));
    signal_raise(&link->news);
}

static void list_stored(const OnlineLink *link, const Port *port)
{
    if (link->folder)
        port_send(port, MESSAGE(MESSAGE_ONLINE_LISTED, .stored = saved_online_list(link->folder)));
}

static void forget(const OnlineLink *link, const Port *port, const char *key)
{
    Problem problem;
    if (!saved_online_forget(link->folder, key, &problem))
        port_notify(port, TOPIC_GENERAL, problem.text);
    list_stored(link, port);
}

void link_start(OnlineLink *link, const Port *port, bool stores, bool resumes)
{
    link->news.wake = port->wake;
    link->folder = stores ? path_in(FOLDER_STATE, "online") : NULL;
    list_stored(link, port);
    if (!resumes || online_page_stored_count(port->app) == 0)
        return;
    const SavedOnline *last = online_page_stored(port->app, 0);
    if (!last->set_aside)
        open_link(link, port, (Effect){EFFECT_RESUME_ONLINE, .text = last->key});
}

static bool perform_in_match(OnlineLink *link, Effect effect)
{
    if (effect.kind == EFFECT_ACCEPT_INVITATION)
        online_accept(link->online);
    else if (effect.kind == EFFECT_SEND_EVENT)
        online_act(link->online, effect.event);
    else if (effect.kind == EFFECT_ANSWER_DRAW)
        online_answer_draw(link->online, effect.index);
    else if (effect.kind == EFFECT_REMATCH)
        online_rematch(link->online);
    else
        return false;
    signal_raise(&link->news); /* the model learns from the snapshot whether it was taken */
    return true;
}

bool link_perform(OnlineLink *link, const Port *port, Effect effect)
{
    switch (effect.kind) {
    case EFFECT_HOST:
    case EFFECT_JOIN:
    case EFFECT_RESUME_ONLINE:
        open_link(link, port, effect);
        return true;
    case EFFECT_LIST_ONLINE:
        list_stored(link, port);
        return true;
    case EFFECT_FORGET_ONLINE:
        forget(link, port, effect.text);
        return true;
    case EFFECT_GO_OFFLINE:
        close_link(link, (OnlineParting)effect.index);
        return true;
    default:
        return perform_in_match(link, effect);
    }
}

void link_collect(OnlineLink *link, const Port *port)
{
    if (!signal_take(&link->news) || !link->online)
        return;
    OnlineSnapshot snapshot;
    online_snapshot(link->online, &snapshot);
    port_send(port, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
}

void link_stop(OnlineLink *link, const Port *port)
{
    close_link(link, online_session_parting(port->app));
    g_clear_pointer(&link->folder, g_free);
}
