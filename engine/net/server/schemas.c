#include "engine/net/server/schemas.h"

#include "engine/net/api.h"

#define DRAFT "\"$schema\":\"https://json-schema.org/draft/2020-12/schema\","
#define RULES "\"" API_RULES_VERSION "\""
#define COORDINATE "{\"type\":\"integer\",\"minimum\":0,\"maximum\":14}"
#define COLOR "{\"type\":\"string\",\"enum\":[\"black\",\"white\"]}"

// clang-format off
const char GAME_JSON[] =
    "{\"slug\":\"gomoku\",\"rulesVersion\":" RULES ","

    "\"actSchema\":{" DRAFT
    "\"title\":\"GomokuAct\",\"type\":\"object\",\"additionalProperties\":false,"
    "\"required\":[\"type\",\"x\",\"y\"],"
    "\"properties\":{\"type\":{\"const\":\"place\"},\"x\":" COORDINATE ",\"y\":" COORDINATE "}},"

    "\"observationSchema\":{" DRAFT
    "\"title\":\"GomokuObservation\",\"type\":\"object\",\"additionalProperties\":false,"
    "\"required\":[\"kind\",\"rulesVersion\",\"size\",\"board\",\"toMove\",\"lastMove\"],"
    "\"properties\":{"
        "\"kind\":{\"const\":\"gomoku\"},"
        "\"rulesVersion\":{\"const\":" RULES "},"
        "\"size\":{\"const\":15},"
        "\"board\":{\"type\":\"array\",\"minItems\":15,\"maxItems\":15,"
            "\"items\":{\"type\":\"array\",\"minItems\":15,\"maxItems\":15,"
                "\"items\":{\"type\":\"integer\",\"enum\":[0,1,2]}}},"
        "\"toMove\":{\"type\":[\"string\",\"null\"],\"enum\":[\"black\",\"white\",null]},"
        "\"lastMove\":{\"type\":[\"object\",\"null\"],\"required\":[\"x\",\"y\",\"seat\"],"
            "\"properties\":{\"x\":" COORDINATE ",\"y\":" COORDINATE ",\"seat\":" COLOR "}}}},"

    "\"queries\":{\"threats\":{"
        "\"description\":\"Lists the threes and fours that stand on the board now, for both "
            "colours or for the one given as seat. None of them is a forbidden move.\","
        "\"parametersSchema\":{\"type\":\"object\",\"additionalProperties\":false,"
            "\"properties\":{\"seat\":" COLOR "}},"
        "\"resultSchema\":{\"type\":\"object\","
            "\"required\":[\"liveThrees\",\"deadFours\",\"liveFours\"],"
            "\"properties\":{\"liveThrees\":{\"type\":\"array\"},"
                "\"deadFours\":{\"type\":\"array\"},\"liveFours\":{\"type\":\"array\"}}}}}}\n";
// clang-format on
