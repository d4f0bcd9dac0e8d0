#include "engine/net/api.h"

#include "engine/rules/notation.h"
#include "engine/words/terms.h"

#include <glib.h>
#include <string.h>

RulesVersion api_rules_version(Terms terms)
{
    bool opens = terms.opening != OPENING_FREE;
    bool timed = clock_is_on(terms.clock);
    ClockText clock = clock_text(terms.clock);
    RulesVersion version;
    int length = g_snprintf(version.text, sizeof version.text, "gomoku-%s-%d%s%s%s%s-0.3",
                            rule_id(terms.rule), terms.size, opens ? "-" : "",
                            opens ? opening_id(terms.opening) : "", timed ? "-" : "",
                            timed ? clock.text : "");
    g_assert(length < (int)sizeof version.text);
    return version;
}

/* An absent one leaves `text` as it is. */
static bool read_text(const json_t *object, const char *key, const char **text, Problem *problem)
{
    const json_t *value = json_object_get(object, key);
    if (!value)
        return true;
    if (!json_is_string(value) || strlen(json_string_value(value)) != json_string_length(value))
        return FAIL(problem, "'%s' must be a string, such as \"%s\"", key, *text);
    *text = json_string_value(value);
    return true;
}

static bool read_size(const json_t *value, int *size, Problem *problem)
{
    double number = value ? json_number_value(value) : *size;
    if (number < BOARD_MIN_SIZE || number > BOARD_MAX_SIZE || number != (int)number)
        return FAIL(problem, "'size' must be an integer from %d to %d", BOARD_MIN_SIZE,
                    BOARD_MAX_SIZE);
    *size = (int)number;
    return true;
}

bool api_read_terms(const json_t *object, Terms *terms, Problem *problem)
{
    *terms = api_default_terms();
    const char *rule = rule_id(terms->rule);
    const char *opening = opening_id(terms->opening);
    const char *clock = "5+3";
    return read_text(object, "rule", &rule, problem) && rule_read(rule, &terms->rule, problem) &&
           read_size(json_object_get(object, "size"), &terms->size, problem) &&
           read_text(object, "opening", &opening, problem) &&
           opening_read(opening, &terms->opening, problem) &&
           (!json_object_get(object, "clock") || (read_text(object, "clock", &clock, problem) &&
                                                  clock_read(clock, &terms->clock, problem))) &&
           terms_check(*terms, problem);
}

json_t *api_terms(Terms terms)
{
    ClockText clock = clock_text(terms.clock);
    return json_pack("{ss* so* ss* ss*}", "rule",
                     terms.rule == RULE_FREESTYLE ? NULL : rule_id(terms.rule), "size",
                     terms.size == API_BOARD_SIZE ? NULL : json_integer(terms.size), "opening",
                     terms.opening == OPENING_FREE ? NULL : opening_id(terms.opening), "clock",
                     clock_is_on(terms.clock) ? clock.text : NULL);
}

json_t *api_act(Event event)
{
    json_t *act = json_pack("{ss}", "type", event_kind_name(event.kind));
    if (event_has_point(event.kind))
        json_object_update_new(act, json_pack("{sisi}", "x", event.point.x, "y", event.point.y));
    if (event.kind == EVENT_DECLARE)
        json_object_set_new(act, "count", json_integer(event.count));
    return act;
}

static bool stage_takes(const OpeningStage *stage, EventKind kind)
{
    if (stage->kind == STEP_OFFER)
        return kind == EVENT_OFFER || kind == EVENT_PICK;
    return (stage->kind == STEP_CHOOSE && (kind == EVENT_SWAP || kind == EVENT_KEEP)) ||
           (kind == EVENT_ADD_TWO && stage->may_add_two) ||
           (kind == EVENT_DECLARE && stage->offers_max > 0);
}

bool api_has_act(Terms terms, EventKind kind)
{
    if (kind == EVENT_PLACE || kind == EVENT_PASS)
        return kind == EVENT_PLACE || terms.rule == RULE_RENJU;
    const OpeningStage *stages = opening_stages(terms.opening);
    /* A branch lies beyond the end of the stages that lead to it. */
    for (int i = 0, last = 0; i < last || stages[i].kind != STEP_NONE; i++) {
        if (stage_takes(&stages[i], kind))
            return true;
        last = MAX(last, stages[i].branch);
    }
    return false;
}
