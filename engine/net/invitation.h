/* Where a match is and the ticket to it, as one URL:
 *
 *     http://192.168.1.20:7016/join#v1.freestyle.TICKET
 *
 * The ticket is in the fragment, which neither a browser nor a link preview sends anywhere. */
#ifndef ENGINE_NET_INVITATION_H
#define ENGINE_NET_INVITATION_H

#include "engine/base/problem.h"
#include "engine/rules/rule.h"

enum { ADDRESS_MAX = 512, TICKET_MAX = 4096 };

typedef struct {
    char address[ADDRESS_MAX]; /* what goes before /v1/view, with no last slash */
    char ticket[TICKET_MAX];
    Rule rule; /* as the invitation says; the server has the last word */
} Invitation;

/* No Problem quotes a ticket. Blanks, quotes and angle brackets around a text do not matter. */
bool invitation_parse(const char *text, Invitation *invitation, Problem *problem);
/* From the two parts. The address may end in / or /v1, and may lack its http://. */
bool invitation_from_parts(const char *address, const char *ticket, Invitation *invitation,
                           Problem *problem);
/* To be freed. */
char *invitation_format(const Invitation *invitation);

void address_format(const char *host, int port, char address[ADDRESS_MAX]);
/* Of "host" or "host:port", and whatever follows a slash. */
bool authority_is_loopback(const char *authority);
/* Loopback, or a private IPv4 address: no proxy can reach those for us. */
bool address_is_nearby(const char *address);

#endif
