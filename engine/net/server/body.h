/* Request bodies, read as strictly as JSON Schema would. A Problem says what is wrong. */
#ifndef ENGINE_NET_SERVER_BODY_H
#define ENGINE_NET_SERVER_BODY_H

#include "engine/net/api.h"

enum { BODY_MAX_BYTES = 16384, BODY_MAX_DEPTH = 8 };

/* An object, or NULL. A blank body is an empty object. */
json_t *body_parse(const char *bytes, size_t size, Problem *problem);

typedef struct {
    int seconds;
    int64_t since; /* -1 if not given */
} WaitBody;

typedef struct {
    int number;
    bool accept;
} AnswerBody;

bool body_read_act(json_t *body, Terms terms, Event *event, Problem *problem);
bool body_read_wait(json_t *body, WaitBody *wait, Problem *problem);
bool body_read_watch(json_t *body, WaitBody *wait, Problem *problem);
/* `color` is STONE_NONE for both. */
bool body_read_query(json_t *body, Stone *color, Problem *problem);
bool body_read_leave(json_t *body, Problem *problem);
/* To an offer of a rematch or a draw. */
bool body_read_answer(json_t *body, AnswerBody *answer, Problem *problem);
/* `opponent` points into the body, or is NULL. The terms are left to api_read_terms. */
bool body_read_create(json_t *body, const char **opponent, bool *awaits_players, Problem *problem);
/* `name` points into the body. */
bool body_read_name(json_t *body, const char **name, Problem *problem);

#endif
