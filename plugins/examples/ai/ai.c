/* Starter, an AI for Fiveline. It plays where it makes, or blocks, the longest line.
 * Change point_value and it plays your way. <fiveline/plugin.h> describes every field. */
#include <fiveline/ext/referee.h>
#include <fiveline/ext/reporter.h>
#include <fiveline/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIN = 10000 };

/* Keep state here, not in globals: several instances may think at once. */
typedef struct {
    const FivelineHost *host;
    const FivelineReferee *referee; /* knows every rule, so that this file need not */
    const FivelineReporter *reporter;
    int defence;
} Bot;

/* How many stones of a colour follow (x, y) without a gap, going by (dx, dy). */
static int stones_beyond(const FivelineRequest *request, int x, int y, int dx, int dy, int color)
{
    int size = request->size, count = 0;
    for (x += dx, y += dy; x >= 0 && y >= 0 && x < size && y < size; x += dx, y += dy) {
        if (request->cells[y * size + x] != color)
            break;
        count++;
    }
    return count;
}

static int32_t verdict(const Bot *bot, const FivelineRequest *request, int x, int y, int color)
{
    FivelinePoint point = {x, y};
    return bot->referee->judge(request->rule, request->size, request->cells, point, color);
}

/* What a stone of that colour would be worth at (x, y). */
static int point_value(const Bot *bot, const FivelineRequest *request, int x, int y, int color)
{
    static const int DIRECTIONS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    static const int WORTH[4] = {0, 1, 8, 64}; /* by the stones that it would join */
    if (verdict(bot, request, x, y, color) == FIVELINE_VERDICT_WIN)
        return WIN;
    int value = 0;
    for (int i = 0; i < 4; i++) {
        int dx = DIRECTIONS[i][0], dy = DIRECTIONS[i][1];
        int joined = stones_beyond(request, x, y, dx, dy, color) +
                     stones_beyond(request, x, y, -dx, -dy, color);
        value += joined < 4 ? WORTH[joined] : 0; /* a longer line that does not win is of no use */
    }
    return value;
}

/* Fills in the best move, and returns what there is to say about it. A longer search must also keep
 * to request->turn_time_ms, and end once request->should_stop(request) is nonzero. */
static FivelineReport search(const Bot *bot, const FivelineRequest *request, FivelinePoint *move)
{
    int me = request->to_move, them = me == FIVELINE_BLACK ? FIVELINE_WHITE : FIVELINE_BLACK;
    int size = request->size, best = INT32_MIN;
    uint64_t random = request->seed; /* the only source of chance, so that games can be repeated */
    FivelineReport report = {
        .struct_size = sizeof report, .depth = 1, .line = move, .line_length = 1};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (request->cells[y * size + x] != FIVELINE_EMPTY)
                continue;
            random = random * 6364136223846793005U + 1442695040888963407U;
            int mine = point_value(bot, request, x, y, me);
            int theirs = point_value(bot, request, x, y, them);
            int value = 100 * mine + bot->defence * theirs -
                        4 * (abs(x - size / 2) + abs(y - size / 2)) + (int)(random >> 61);
            if (verdict(bot, request, x, y, me) > FIVELINE_VERDICT_ILLEGAL)
                value = -1000; /* a foul loses */
            report.nodes++;
            if (value > best) {
                best = value;
                *move = (FivelinePoint){x, y};
                report.win_in = mine == WIN;
                report.score =
                    mine == WIN ? FIVELINE_SCORE_LIMIT : mine - (theirs < 200 ? theirs : 200);
            }
        }
    }
    char line[64]; /* --log shows it */
    snprintf(line, sizeof line, "%c%d is worth %d", 'A' + move->x, size - move->y, best);
    bot->host->log(bot->host, line);
    return report;
}

/* The one function that an AI must have. Watch shows what it reports. */
static int32_t choose_move(void *instance, const FivelineRequest *request, FivelinePoint *move)
{
    const Bot *bot = instance;
    FivelineReport report = search(bot, request, move);
    if (bot->reporter)
        bot->reporter->report(request, &report);
    return FIVELINE_OK;
}

/* For Review and Study. A search that deepens reports after each depth. */
static int32_t analyze(void *instance, const FivelineRequest *request, FivelineReportFn report,
                       void *context)
{
    FivelinePoint move = {0, 0};
    FivelineReport found = search(instance, request, &move);
    report(context, &found);
    return FIVELINE_OK;
}

static void *create(const FivelineHost *host)
{
    const FivelineReferee *referee = fiveline_host_extension(host, FIVELINE_EXT_REFEREE);
    Bot *bot = referee ? calloc(1, sizeof *bot) : NULL;
    if (bot)
        *bot = (Bot){.host = host,
                     .referee = referee,
                     .reporter = fiveline_host_extension(host, FIVELINE_EXT_REPORTER)};
    return bot;
}

static void destroy(void *instance)
{
    free(instance);
}

/* Options appear in Settings. Delete this part if you have none. */
static void set_option(void *instance, const char *id, int32_t value)
{
    Bot *bot = instance;
    if (strcmp(id, "defence") == 0)
        bot->defence = value;
}

static const FivelineOption DEFENCE = {
    .struct_size = sizeof(FivelineOption),
    .type = FIVELINE_OPTION_NUMBER,
    .id = "defence",
    .name = "Defence",
    .default_value = 80,
    .min = 0,
    .max = 100,
    .step = 10,
};
static const FivelineOption *const OPTION_LIST[] = {&DEFENCE};
static const FivelineOptions OPTIONS = {sizeof(FivelineOptions), 1, OPTION_LIST, set_option};

static const void *get_extension(const char *name)
{
    static const FivelineAnalysis ANALYSIS = {sizeof(FivelineAnalysis), 0, analyze};
    if (strcmp(name, FIVELINE_EXT_ANALYSIS) == 0)
        return &ANALYSIS;
    return strcmp(name, FIVELINE_EXT_OPTIONS) == 0 ? &OPTIONS : NULL;
}

static const FivelineAi AI = {
    .struct_size = sizeof(FivelineAi),
    .rank = 500, /* its place in the level row: Rookie is 100, Master 400 */
    .id = "starter",
    .name = "Starter",
    .description = "Makes or blocks the longest line.",
    .sizes = FIVELINE_ALL_SIZES,
    .rules = FIVELINE_RULE_FREESTYLE | FIVELINE_RULE_STANDARD | FIVELINE_RULE_RENJU |
             FIVELINE_RULE_CARO | FIVELINE_RULE_CARO_EXACT,
    .flags = FIVELINE_AI_DETERMINISTIC, /* drop this if the clock can change its move */
    .create = create,
    .destroy = destroy,
    .move = choose_move,
    .get_extension = get_extension,
};

FIVELINE_EXPORT const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineAi *const AIS[] = {&AI};
    static const FivelinePlugin PLUGIN = {
        .struct_size = sizeof(FivelinePlugin),
        .abi_version = FIVELINE_ABI_VERSION,
        .ai_count = 1,
        .ais = AIS,
    };
    return &PLUGIN;
}
