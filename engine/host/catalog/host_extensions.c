#include "engine/host/catalog/host_extensions.h"

#include <fiveline/ext/referee.h>
#include <fiveline/ext/reporter.h>

#include "engine/host/catalog/entry.h"
#include "engine/rules/renju.h"

#include <glib.h>
#include <string.h>

static int32_t judge(uint32_t bit, int32_t size, const uint8_t *cells, FivelinePoint at,
                     int32_t color)
{
    static const int32_t FOULS[] = {[FOUL_NONE] = FIVELINE_VERDICT_LEGAL,
                                    [FOUL_OVERLINE] = FIVELINE_VERDICT_OVERLINE,
                                    [FOUL_DOUBLE_FOUR] = FIVELINE_VERDICT_DOUBLE_FOUR,
                                    [FOUL_DOUBLE_THREE] = FIVELINE_VERDICT_DOUBLE_THREE};
    Board board = {.size = size};
    while (board.rule < RULE_COUNT && rule_bit(board.rule) != bit)
        board.rule++;
    if (board.rule == RULE_COUNT || !board_size_is_valid(size) || !cells ||
        (color != FIVELINE_BLACK && color != FIVELINE_WHITE))
        return FIVELINE_VERDICT_ILLEGAL;
    memcpy(board.cells, cells, (size_t)size * (size_t)size);
    Point point = {at.x, at.y};
    if (!board_is_free(&board, point))
        return FIVELINE_VERDICT_ILLEGAL;
    if (board_wins_at(&board, point, (Stone)color))
        return FIVELINE_VERDICT_WIN;
    return FOULS[renju_foul(&board, point, (Stone)color)];
}

static const FivelineClock *read_clock(const FivelineRequest *request)
{
    const RequestData *data = request->host_data;
    return &data->clock;
}

static void take_report(const FivelineRequest *request, const FivelineReport *report)
{
    const RequestData *data = request->host_data;
    if (data->report)
        data->report(data->report_context, report);
}

const void *host_get_extension(const FivelineHost *host, const char *name)
{
    static const FivelineReferee REFEREE = {sizeof REFEREE, 0, judge};
    static const FivelineClocks CLOCKS = {sizeof CLOCKS, 0, read_clock};
    static const FivelineReporter REPORTER = {sizeof REPORTER, 0, take_report};
    (void)host;
    if (g_strcmp0(name, FIVELINE_EXT_REPORTER) == 0)
        return &REPORTER;
    if (g_strcmp0(name, FIVELINE_EXT_REFEREE) == 0)
        return &REFEREE;
    return g_strcmp0(name, FIVELINE_EXT_CLOCK) == 0 ? &CLOCKS : NULL;
}
