/* What the server and its clients agree on. docs/match-api.md is the reference. */
#ifndef ENGINE_NET_API_H
#define ENGINE_NET_API_H

#include "engine/base/problem.h"
#include "engine/rules/event.h"
#include "engine/rules/terms.h"

#include <jansson.h>

enum {
    API_BOARD_SIZE = 15,
    API_WAIT_DEFAULT_SECONDS = 8,
    API_WAIT_MAX_SECONDS = 30,
};

enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_REDIRECTION = 300,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_REQUEST_TIMEOUT = 408,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_URL_TOO_LONG = 414,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_SERVER_ERROR = 500,
    HTTP_UNAVAILABLE = 503,
};

typedef struct {
    char text[96];
} RulesVersion;

/* The terms of a match that names none. Its replies have nothing that other terms add. */
static inline Terms api_default_terms(void)
{
    return terms_plain(API_BOARD_SIZE);
}

static inline bool api_terms_are_default(Terms terms)
{
    return terms_equal(terms, api_default_terms());
}

/* Such as "gomoku-freestyle-15-0.3". No two terms share one. */
RulesVersion api_rules_version(Terms terms);
/* From the object's "rule", "size", "opening" and "clock", each of which may be absent. */
bool api_read_terms(const json_t *object, Terms *terms, Problem *problem);
/* Those members, but for any that is as by default. */
json_t *api_terms(Terms terms);
/* The body of an act. */
json_t *api_act(Event event);
/* Whether an act of this kind can ever be legal under the terms. */
bool api_has_act(Terms terms, EventKind kind);

#endif
