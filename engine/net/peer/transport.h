/* The two threads that talk to the server. Their context is the Online, and each ends when that is
 * closing and its client is cancelled. */
#ifndef ENGINE_NET_PEER_TRANSPORT_H
#define ENGINE_NET_PEER_TRANSPORT_H

void *transport_watch(void *context);
void *transport_send(void *context);

#endif
