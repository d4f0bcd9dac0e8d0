/* How a service reaches the model: it may read it, and changes it only by sending a message. */
#ifndef GAME_SERVICES_PORT_H
#define GAME_SERVICES_PORT_H

#include "game/model/update.h"
#include "game/services/job.h"

typedef struct {
    const App *app;
    Wake wake; /* the only member for other threads */
    void (*send)(void *context, const AppMessage *message);
    void *context;
} Port;

static inline void port_send(const Port *port, const AppMessage *message)
{
    port->send(port->context, message);
}

/* With no text, withdraws the topic's notices. */
static inline void port_notify(const Port *port, NoticeTopic topic, const char *text)
{
    port_send(port, MESSAGE(MESSAGE_NOTICE, .notice = {topic, text}));
}

#endif
