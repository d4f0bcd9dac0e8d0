#include "engine/net/server/schemas.h"

#include "engine/net/api.h"
#include "engine/net/server/json_text.h"
#include "engine/rules/notation.h"

#define DRAFT "\"$schema\":\"https://json-schema.org/draft/2020-12/schema\","
#define STRICT_OBJECT "\"type\":\"object\",\"additionalProperties\":false,"
#define COORDINATE "{\"type\":\"integer\",\"minimum\":0,\"maximum\":<last>}"
#define POINT "\"x\":" COORDINATE ",\"y\":" COORDINATE
#define COLOR "{\"type\":\"string\",\"enum\":[\"black\",\"white\"]}"

// clang-format off
static const char OBSERVATION_AND_QUERIES[] =
    "\"observationSchema\":{" DRAFT "\"title\":\"GomokuObservation\"," STRICT_OBJECT
    "\"required\":[\"kind\",\"rulesVersion\",\"size\",\"board\",\"toMove\",\"lastMove\"],"
    "\"properties\":{"
        "\"kind\":{\"const\":\"gomoku\"},"
        "\"rulesVersion\":{\"const\":\"<version>\"},"
        "\"size\":{\"const\":<size>},"
        "\"board\":{\"type\":\"array\",\"minItems\":<size>,\"maxItems\":<size>,"
            "\"items\":{\"type\":\"array\",\"minItems\":<size>,\"maxItems\":<size>,"
                "\"items\":{\"type\":\"integer\",\"enum\":[0,1,2]}}},"
        "\"toMove\":{\"type\":[\"string\",\"null\"],\"enum\":[\"black\",\"white\",null]},"
        "\"lastMove\":{\"type\":[\"object\",\"null\"],\"required\":[\"x\",\"y\",\"seat\"],"
            "\"properties\":{" POINT ",\"seat\":" COLOR "}}}},"

    "\"queries\":{\"threats\":{"
        "\"description\":\"Lists the threes and fours that stand on the board now, for both "
            "colours or for the one given as seat. None of them is a forbidden move.\","
        "\"parametersSchema\":{" STRICT_OBJECT "\"properties\":{\"seat\":" COLOR "}},"
        "\"resultSchema\":{\"type\":\"object\","
            "\"required\":[\"liveThrees\",\"deadFours\",\"liveFours\"],"
            "\"properties\":{\"liveThrees\":{\"type\":\"array\"},"
                "\"deadFours\":{\"type\":\"array\"},\"liveFours\":{\"type\":\"array\"}}}}}}\n";
// clang-format on

static void write_act_members(GString *json, EventKind kind)
{
    const char *required = kind == EVENT_DECLARE ? ",\"count\"" : "";
    if (event_has_point(kind))
        required = ",\"x\",\"y\"";
    g_string_append_printf(
        json, STRICT_OBJECT "\"required\":[\"type\"%s],\"properties\":{\"type\":{\"const\":\"%s\"}",
        required, event_kind_name(kind));
    if (event_has_point(kind))
        APPEND(json, "," POINT);
    if (kind == EVENT_DECLARE)
        g_string_append_printf(
            json, ",\"count\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":%d}", OFFERS_MAX);
    APPEND(json, "}");
}

static void write_act_schema(GString *json, Terms terms)
{
    EventKind kinds[EVENT_KIND_COUNT];
    int count = 0;
    for (EventKind kind = EVENT_PLACE; kind < EVENT_KIND_COUNT; kind++) {
        if (api_has_act(terms, kind))
            kinds[count++] = kind;
    }
    APPEND(json, "\"actSchema\":{" DRAFT "\"title\":\"GomokuAct\",");
    if (count == 1) {
        write_act_members(json, kinds[0]);
    } else {
        APPEND(json, "\"oneOf\":[");
        for (int i = 0; i < count; i++) {
            APPEND(json, "{");
            write_act_members(json, kinds[i]);
            APPEND(json, "},");
        }
        write_list_end(json);
    }
    APPEND(json, "},");
}

static void fill_in(GString *json, const char *name, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    g_string_replace(json, name, digits, 0);
}

void schemas_write(GString *json, Terms terms)
{
    APPEND(json, "{\"slug\":\"gomoku\",");
    write_terms(json, terms);
    write_act_schema(json, terms);
    APPEND(json, OBSERVATION_AND_QUERIES);
    g_string_replace(json, "<version>", api_rules_version(terms).text, 0);
    fill_in(json, "<size>", terms.size);
    fill_in(json, "<last>", terms.size - 1);
}
