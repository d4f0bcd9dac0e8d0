#include "engine/net/server/body.h"

#include "engine/net/player_name.h"
#include "engine/rules/notation.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The most that every JSON reader holds exactly. */
static const int64_t EXACT_INTEGER_MAX = INT64_C(1) << 53;

/* Checked before parsing, so that the parser never descends far. */
static bool is_too_deep(const char *bytes, size_t size)
{
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size && depth <= BODY_MAX_DEPTH; i++) {
        if (bytes[i] == '"')
            quoted = !quoted;
        else if (quoted)
            i += bytes[i] == '\\';
        else
            depth += (bytes[i] == '[' || bytes[i] == '{') - (bytes[i] == ']' || bytes[i] == '}');
    }
    return depth > BODY_MAX_DEPTH;
}

static bool is_blank(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != ' ' && bytes[i] != '\t' && bytes[i] != '\r' && bytes[i] != '\n')
            return false;
    }
    return true;
}

json_t *body_parse(const char *bytes, size_t size, Problem *problem)
{
    static const char BOM[] = "\xef\xbb\xbf";
    if (size >= strlen(BOM) && memcmp(bytes, BOM, strlen(BOM)) == 0) {
        bytes += strlen(BOM);
        size -= strlen(BOM);
    }
    if (is_blank(bytes, size))
        return json_object();
    if (is_too_deep(bytes, size)) {
        problem_set(problem, "the body nests deeper than %d levels", BODY_MAX_DEPTH);
        return NULL;
    }
    json_error_t error;
    size_t flags =
        JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL;
    json_t *body = json_loadb(bytes, size, flags, &error);
    if (json_is_object(body))
        return body;
    if (body)
        problem_set(problem, "the body must be a JSON object");
    else
        problem_set(problem, "the body is not JSON: %s (line %d, column %d)", error.text,
                    error.line, error.column);
    json_decref(body);
    return NULL;
}

static bool has_only(json_t *object, const char *const *fields, Problem *problem)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const char *const *field = fields;
        while (*field && strcmp(*field, key) != 0)
            field++;
        if (!*field)
            return FAIL(problem, "unknown field '%s'", key);
    }
    return true;
}

static bool is_text(const json_t *value, const char *text)
{
    return json_is_string(value) && json_string_length(value) == strlen(text) &&
           strcmp(json_string_value(value), text) == 0;
}

static bool read_integer(json_t *object, const char *key, int64_t low, int64_t high,
                         int64_t *integer, Problem *problem)
{
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (!json_is_number(value) || number < (double)low || number > (double)high ||
        number != (double)(int64_t)number)
        return FAIL(problem, "'%s' must be an integer from %" PRId64 " to %" PRId64, key, low,
                    high);
    *integer = (int64_t)number;
    return true;
}

static bool read_optional_integer(json_t *object, const char *key, int64_t low, int64_t high,
                                  int64_t *integer, Problem *problem)
{
    return !json_object_get(object, key) || read_integer(object, key, low, high, integer, problem);
}

static bool read_act_type(const json_t *type, Terms terms, EventKind *kind, Problem *problem)
{
    for (*kind = EVENT_PLACE; *kind < EVENT_KIND_COUNT; ++*kind) {
        if (is_text(type, event_kind_name(*kind)) && api_has_act(terms, *kind))
            return true;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (EventKind other = EVENT_PLACE; other < EVENT_KIND_COUNT; other++) {
        if (api_has_act(terms, other))
            g_string_append_printf(known, "%s\"%s\"", known->len ? " or " : "",
                                   event_kind_name(other));
    }
    return FAIL(problem, "'type' must be %s", known->str);
}

bool body_read_act(json_t *body, Terms terms, Event *event, Problem *problem)
{
    EventKind kind;
    int64_t x = 0;
    int64_t y = 0;
    int64_t count = 0;
    bool read = read_act_type(json_object_get(body, "type"), terms, &kind, problem);
    if (read && event_has_point(kind))
        read = has_only(body, FIELDS("type", "x", "y"), problem) &&
               read_integer(body, "x", 0, terms.size - 1, &x, problem) &&
               read_integer(body, "y", 0, terms.size - 1, &y, problem);
    else if (read && kind == EVENT_DECLARE)
        read = has_only(body, FIELDS("type", "count"), problem) &&
               read_integer(body, "count", 1, OFFERS_MAX, &count, problem);
    else if (read)
        read = has_only(body, FIELDS("type"), problem);
    *event = (Event){.kind = kind, .point = {(int)x, (int)y}, .count = (int)count};
    return read;
}

static bool read_waiting(json_t *body, WaitBody *wait, Problem *problem)
{
    int64_t seconds = API_WAIT_DEFAULT_SECONDS;
    int64_t since = -1;
    if (!read_optional_integer(body, "timeoutSeconds", 1, API_WAIT_MAX_SECONDS, &seconds,
                               problem) ||
        !read_optional_integer(body, "since", 0, EXACT_INTEGER_MAX, &since, problem))
        return false;
    *wait = (WaitBody){(int)seconds, since};
    return true;
}

bool body_read_wait(json_t *body, WaitBody *wait, Problem *problem)
{
    return has_only(body, FIELDS("timeoutSeconds"), problem) && read_waiting(body, wait, problem);
}

bool body_read_watch(json_t *body, WaitBody *wait, Problem *problem)
{
    return has_only(body, FIELDS("timeoutSeconds", "since"), problem) &&
           read_waiting(body, wait, problem);
}

bool body_read_query(json_t *body, Stone *color, Problem *problem)
{
    if (!has_only(body, FIELDS("name", "args"), problem))
        return false;
    if (!is_text(json_object_get(body, "name"), "threats"))
        return FAIL(problem, "'name' must be one of the view's queries: \"threats\"");
    json_t *args = json_object_get(body, "args");
    if (args && !json_is_object(args))
        return FAIL(problem, "'args' must be an object");
    if (!has_only(args, FIELDS("seat"), problem))
        return false;
    const json_t *seat = json_object_get(args, "seat");
    *color = STONE_NONE;
    for (Stone stone = STONE_BLACK; stone <= STONE_WHITE; stone++) {
        if (is_text(seat, stone_name(stone)))
            *color = stone;
    }
    return !seat || *color != STONE_NONE || FAIL(problem, "'seat' must be \"black\" or \"white\"");
}

bool body_read_leave(json_t *body, Problem *problem)
{
    const json_t *reason = json_object_get(body, "reason");
    return has_only(body, FIELDS("reason"), problem) &&
           (!reason || json_is_string(reason) || FAIL(problem, "'reason' must be a string"));
}

bool body_read_answer(json_t *body, AnswerBody *answer, Problem *problem)
{
    int64_t number = 0;
    if (!has_only(body, FIELDS("number", "accept"), problem) ||
        !read_integer(body, "number", 1, INT32_MAX, &number, problem))
        return false;
    const json_t *accept = json_object_get(body, "accept");
    *answer = (AnswerBody){(int)number, json_is_true(accept)};
    return json_is_boolean(accept) || FAIL(problem, "'accept' must be true or false");
}

bool body_read_create(json_t *body, const char **opponent, bool *awaits_players, Problem *problem)
{
    const json_t *value = json_object_get(body, "opponent");
    const json_t *awaits = json_object_get(body, "awaitPlayers");
    *opponent = json_string_value(value);
    *awaits_players = json_is_true(awaits);
    return has_only(body, FIELDS("opponent", "awaitPlayers", "rule", "size", "opening", "clock"),
                    problem) &&
           (!value || (*opponent && is_text(value, *opponent)) ||
            FAIL(problem, "'opponent' must be the id of an AI")) &&
           (!awaits || json_is_boolean(awaits) ||
            FAIL(problem, "'awaitPlayers' must be true or false"));
}

bool body_read_name(json_t *body, const char **name, Problem *problem)
{
    const json_t *value = json_object_get(body, "name");
    *name = json_string_value(value);
    return has_only(body, FIELDS("name"), problem) &&
           ((*name && is_text(value, *name) && player_name_check(*name, NULL)) ||
            FAIL(problem, "'name' must be a string of at most %d characters, with no controls",
                 PLAYER_NAME_CHARACTERS));
}
