#include "engine/net/peer/hosting.h"

#include "engine/base/i18n.h"

#include <string.h>

#define LOOPBACK "127.0.0.1"

/* Tried first, so that one firewall rule serves every match, and so that no outgoing connection has
 * taken the port by the time of a restart. */
enum { FIRST_PORT = 7016, PORTS_TRIED = 8 };
enum { CONNECTIONS = 64, LIFETIME_SECONDS = 3650 * 24 * 60 * 60 };

static bool start_server(Online *online, int port, Problem *problem)
{
    /* Nobody is given the key, so the server holds this one match and no other. */
    Secret key;
    if (!secret_create(&key, problem))
        return false;
    const SavedOnline *about = &online->file.about;
    g_autofree char *database =
        online->folder ? online_file_path(online->folder, about->key, "matches.db") : NULL;
    ServerOptions options = server_defaults();
    options.host = about->reach == ONLINE_OTHER_MACHINES ? "0.0.0.0" : LOOPBACK;
    options.port = port;
    options.database = database;
    options.host_key = key.text;
    options.max_connections = CONNECTIONS;
    options.lifetime_seconds = LIFETIME_SECONDS;
    online->server = server_start(&options, problem);
    return online->server != NULL;
}

static bool start_on_any_port(Online *online, Problem *problem)
{
    for (int port = FIRST_PORT; port < FIRST_PORT + PORTS_TRIED; port++) {
        if (start_server(online, port, problem))
            return true;
    }
    return start_server(online, 0, problem);
}

/* A home that cannot be written costs the restart, not the match. */
static bool start_stored_if_possible(Online *online, Problem *problem)
{
    Problem cause;
    if (!online->folder)
        return start_on_any_port(online, problem);
    if (online_file_make_folder(online->folder, online->file.about.key, &cause) &&
        start_on_any_port(online, &cause))
        return true;
    saved_online_forget(online->folder, online->file.about.key, NULL);
    g_clear_pointer(&online->folder, g_free);
    state_note_unsaved(online, &cause);
    return start_on_any_port(online, problem);
}

static Invitation invitation_to(const OnlineFile *file, const char *host, const Secret *ticket)
{
    Invitation invitation = {.rule = file->about.terms.rule};
    address_format(host, file->port, invitation.address);
    memcpy(invitation.ticket, ticket->text, sizeof ticket->text);
    return invitation;
}

bool hosting_begin(Online *online, Problem *problem)
{
    OnlineFile *file = &online->file;
    char host[SOCKET_ADDRESS_MAX] = LOOPBACK;
    if (file->about.reach == ONLINE_OTHER_MACHINES && !socket_lan_address(host))
        return FAIL(problem, _("this computer is not on a network"));
    Secret tickets[2];
    if (!start_stored_if_possible(online, problem) ||
        !server_create_match(online->server, file->about.terms, tickets, problem))
        return false;
    file->port = server_listener(online->server)->port;
    file->own = invitation_to(file, LOOPBACK, &tickets[0]);
    file->guest = invitation_to(file, host, &tickets[1]);
    return true;
}

bool hosting_resume(Online *online, Problem *problem)
{
    OnlineFile *file = &online->file;
    /* This machine may have another address by now, and the guest then needs a new invitation. */
    char host[SOCKET_ADDRESS_MAX];
    if (file->about.reach == ONLINE_OTHER_MACHINES && socket_lan_address(host))
        address_format(host, file->port, file->guest.address);
    return start_server(online, file->port, problem);
}
