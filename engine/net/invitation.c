#include "engine/net/invitation.h"

#include "engine/base/i18n.h"
#include "engine/rules/terms.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JOIN_PATH "/join"
#define VERSION "v1."
#define DIGITS "0123456789"

enum { TEXT_MAX = ADDRESS_MAX + TICKET_MAX, SURROUNDINGS_MAX = 65536, PORT_MAX = 65535 };

static bool has_prefix(const char *text, const char *prefix)
{
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* Anything but visible ASCII counts: mail and chat add no-break spaces and zero-width marks. */
static bool is_wrapping(char c)
{
    return c <= ' ' || c > '~' || strchr("\"'`<>", c);
}

static bool unwrap(const char *text, char *bare, size_t capacity)
{
    size_t end = 0;
    while (text[end] && end < SURROUNDINGS_MAX)
        end++;
    if (text[end])
        return false;
    size_t start = 0;
    while (start < end && is_wrapping(text[start]))
        start++;
    while (end > start && is_wrapping(text[end - 1]))
        end--;
    if (end - start >= capacity)
        return false;
    memcpy(bare, text + start, end - start);
    bare[end - start] = '\0';
    return true;
}

static bool is_one_word(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at <= ' ' || *at > '~')
            return false;
    }
    return *text != '\0';
}

static bool cut_suffix(char *text, const char *suffix)
{
    size_t size = strlen(text);
    if (size < strlen(suffix) || !has_prefix(text + size - strlen(suffix), suffix))
        return false;
    text[size - strlen(suffix)] = '\0';
    return true;
}

/* libcurl reads "HOST:" as port 80, which is not where a script with an unset $PORT means its
 * ticket to go. */
static bool has_bad_port(const char *authority)
{
    const char *after_brackets = authority + (*authority == '[' ? strcspn(authority, "]/") : 0);
    const char *colon = after_brackets + strcspn(after_brackets, ":/");
    if (*colon != ':')
        return false;
    long port = strtol(colon + 1, NULL, 10);
    return strspn(colon + 1, DIGITS) != strcspn(colon + 1, "/") || port < 1 || port > PORT_MAX;
}

static bool read_address(const char *text, char address[ADDRESS_MAX], Problem *problem)
{
    const char *separator = strstr(text, "://");
    bool secure = has_prefix(text, "https://");
    if (separator && !secure && !has_prefix(text, "http://"))
        return FAIL(problem, "the address must start with http:// or https://");
    const char *rest = separator ? separator + 3 : text;
    if (!is_one_word(rest) || strchr("/:", *rest) || strpbrk(rest, "?#@\\"))
        return FAIL(problem, "the address must be like http://HOST:PORT");
    if (has_bad_port(rest))
        return FAIL(problem, "the port after ':' must be a number from 1 to %d", PORT_MAX);
    if (snprintf(address, ADDRESS_MAX, "%s://%s", secure ? "https" : "http", rest) >= ADDRESS_MAX)
        return FAIL(problem, "the address is too long");
    while (cut_suffix(address, "/"))
        continue;
    return true;
}

static bool read_ticket(const char *text, char ticket[TICKET_MAX], Problem *problem)
{
    if (!unwrap(text, ticket, TICKET_MAX))
        return FAIL(problem, "the ticket is too long");
    return is_one_word(ticket) || FAIL(problem, "the ticket must be one word of plain characters");
}

bool invitation_from_parts(const char *address, const char *ticket, Invitation *invitation,
                           Problem *problem)
{
    invitation->rule = RULE_FREESTYLE;
    char bare[ADDRESS_MAX];
    if (!unwrap(address, bare, sizeof bare))
        return FAIL(problem, "the address is too long");
    if (!read_address(bare, invitation->address, problem))
        return false;
    cut_suffix(strstr(invitation->address, "://") + 3, "/v1");
    return read_ticket(ticket, invitation->ticket, problem);
}

static bool has_other_version(const char *fragment)
{
    size_t digits = *fragment ? strspn(fragment + 1, DIGITS) : 0;
    return digits > 0 && *fragment == 'v' && fragment[1 + digits] == '.' &&
           !has_prefix(fragment, VERSION);
}

bool invitation_parse(const char *text, Invitation *invitation, Problem *problem)
{
    char bare[TEXT_MAX];
    char *fragment = unwrap(text, bare, sizeof bare) ? strchr(bare, '#') : NULL;
    if (fragment)
        *fragment++ = '\0';
    if (!fragment || !cut_suffix(bare, JOIN_PATH) || !read_address(bare, invitation->address, NULL))
        return FAIL(problem, _("That is not an invitation. One looks like %s."),
                    "http://HOST:PORT" JOIN_PATH "#" VERSION "freestyle.TICKET");
    if (has_other_version(fragment))
        return FAIL(problem, _("That invitation needs a newer version of Fiveline."));
    /* No ticket of ours ends like a sentence. */
    while (cut_suffix(fragment, ".") || cut_suffix(fragment, ",") || cut_suffix(fragment, "!"))
        continue;
    char *ticket = has_prefix(fragment, VERSION) ? strchr(fragment + strlen(VERSION), '.') : NULL;
    if (ticket)
        *ticket++ = '\0';
    if (ticket && !rule_parse(fragment + strlen(VERSION), &invitation->rule))
        return FAIL(problem, _("That invitation is for a rule that this version does not play."));
    return (ticket && read_ticket(ticket, invitation->ticket, NULL)) ||
           FAIL(problem, _("That invitation is damaged. Copy all of it, and nothing more."));
}

char *invitation_format(const Invitation *invitation)
{
    return g_strconcat(invitation->address, JOIN_PATH "#" VERSION, rule_id(invitation->rule), ".",
                       invitation->ticket, NULL);
}

void address_format(const char *host, int port, char address[ADDRESS_MAX])
{
    int length = snprintf(address, ADDRESS_MAX,
                          strchr(host, ':') ? "http://[%s]:%d" : "http://%s:%d", host, port);
    g_assert(length < ADDRESS_MAX);
}

static bool is_host(const char *authority, const char *host)
{
    return has_prefix(authority, host) && strchr(":/", authority[strlen(host)]);
}

static bool is_ipv4_under(const char *authority, const char *prefix)
{
    return strncmp(authority, prefix, strlen(prefix)) == 0 &&
           strchr(":/", authority[strspn(authority, DIGITS ".")]);
}

bool authority_is_loopback(const char *authority)
{
    return is_host(authority, "localhost") || is_host(authority, "[::1]") ||
           is_ipv4_under(authority, "127.");
}

bool address_is_nearby(const char *address)
{
    const char *separator = strstr(address, "://");
    const char *host = separator ? separator + 3 : address;
    long second = is_ipv4_under(host, "172.") ? strtol(host + 4, NULL, 10) : 0;
    return authority_is_loopback(host) || is_ipv4_under(host, "10.") ||
           is_ipv4_under(host, "192.168.") || (second >= 16 && second < 32);
}
