#include "engine/net/server/open_routes.h"

#include "engine/base/text.h"
#include "engine/net/server/access.h"
#include "engine/net/server/body.h"
#include "engine/net/server/replies.h"
#include "engine/net/server/schemas.h"

#include <string.h>

static bool may_create(Call *call)
{
    const RouteOptions *options = call->options;
    Access access =
        access_to_create(options->has_host_key ? &options->host_key : NULL, call->request);
    if (access == ACCESS_OTHER_ORIGIN)
        call_refuse(call, HTTP_FORBIDDEN, "forbidden", "a web page may not create matches here");
    if (access == ACCESS_NOT_LOCAL)
        call_refuse(call, HTTP_FORBIDDEN, "forbidden",
                    "this server has no host key, so it creates matches only for localhost");
    if (access == ACCESS_NO_KEY)
        call_refuse(call, HTTP_UNAUTHORIZED, "host_key_needed",
                    "creating a match needs the header 'Authorization: Bearer HOST_KEY'");
    return access == ACCESS_GRANTED;
}

static bool check_opponent(Call *call, const char *id, Terms terms)
{
    const Catalog *catalog = call->options->catalog;
    const AiEntry *ai = catalog ? catalog_find_ai(catalog, id) : NULL;
    if (ai && ai_plays(ai, terms, &call->problem))
        return true;
    g_autoptr(GString) known = g_string_new("'opponent' must be the id of an installed AI:");
    for (int i = 0; catalog && i < catalog->ai_count; i++)
        g_string_append_printf(known, "%s %s", i > 0 ? "," : "", catalog->ais[i].id);
    call_refuse(call, HTTP_BAD_REQUEST, "unknown_opponent", ai ? call->problem.text : known->str);
    return false;
}

static bool read_terms(Call *call, const json_t *object, Terms *terms)
{
    if (api_read_terms(object, terms, &call->problem))
        return true;
    call_refuse(call, HTTP_BAD_REQUEST, "invalid_terms", call->problem.text);
    return false;
}

void answer_create(Call *call)
{
    const char *opponent = NULL;
    char creator[SOCKET_ADDRESS_MAX];
    access_client(call->request, creator);
    NewMatch wanted = {.creator = creator};
    if (!may_create(call))
        return;
    if (!call->body ||
        !body_read_create(call->body, &opponent, &wanted.awaits_players, &call->problem)) {
        call_refuse_body(call);
        return;
    }
    if (!read_terms(call, call->body, &wanted.terms) ||
        (opponent && !check_opponent(call, opponent, wanted.terms)))
        return;
    wanted.opponent = opponent ? opponent : "";
    Secret tickets[TICKET_COUNT];
    ChangeStatus status =
        matches_create(call->matches, &wanted, &call->match, tickets, &call->problem);
    if (status != CHANGE_STORED) {
        call_refuse_change(call, status);
        return;
    }
    call->reply.status = HTTP_CREATED;
    reply_created(call->reply.body, &call->match, tickets);
}

void answer_game(Call *call)
{
    static const char *const NAMES[] = {"rule", "size", "opening", "clock"};
    json_t *query = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const char *value = call->request->parameter(call->request->context, NAMES[i]);
        if (!value)
            continue;
        /* The + of a clock arrives as a space, unless it was escaped. */
        g_autofree char *text = g_strdelimit(text_clean(value), " ", '+');
        gint64 number;
        bool is_size = strcmp(NAMES[i], "size") == 0 &&
                       g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL);
        json_object_set_new(query, NAMES[i], is_size ? json_integer(number) : json_string(text));
    }
    Terms terms;
    if (read_terms(call, query, &terms))
        schemas_write(call->reply.body, terms);
    json_decref(query);
}

/* Somebody has opened an invitation in a browser. */
void answer_join(Call *call)
{
    call->reply.plain_text = true;
    g_string_append(call->reply.body,
                    "This is an invitation to a game of five in a row. Copy the whole address, "
                    "start Fiveline, choose Play online, and paste it there.\n");
}
