#include "game/services/link.h"

static void open_link(OnlineLink *link, const Port *port, Effect effect)
{
    Problem problem;
    if (!link->online) /* else its threads are reading it */
        link->news.wake = port->wake;
    Online *online =
        effect.kind == EFFECT_HOST
            ? online_host((OnlineReach)effect.index, signal_raise, &link->news, &problem)
            : online_join(effect.text, signal_raise, &link->news, &problem);
    port_notify(port, TOPIC_IMPORT, online ? NULL : problem.text);
    if (!online)
        return;
    link_close(link);
    link->online = online;
    port_send(port, MESSAGE(MESSAGE_ONLINE_OPENED));
}

void link_perform(OnlineLink *link, const Port *port, Effect effect)
{
    if (effect.kind == EFFECT_SEND_MOVE)
        online_play(link->online, (Point){effect.index, effect.value});
    else if (effect.kind == EFFECT_REMATCH)
        online_rematch(link->online);
    else
        open_link(link, port, effect);
    signal_raise(&link->news);
}

void link_collect(OnlineLink *link, const Port *port)
{
    if (!signal_take(&link->news) || !link->online)
        return;
    OnlineSnapshot snapshot;
    online_snapshot(link->online, &snapshot);
    port_send(port, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
}

void link_close(OnlineLink *link)
{
    g_clear_pointer(&link->online, online_close);
}
