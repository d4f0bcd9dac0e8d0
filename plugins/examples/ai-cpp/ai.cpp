// Starter, an AI for Fiveline. It plays where it makes, or blocks, the longest line.
// Change point_value and it plays your way. <fiveline/plugin.h> describes every field.
#include <fiveline/ext/referee.h>
#include <fiveline/ext/reporter.h>
#include <fiveline/plugin.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <exception>
#include <new>
#include <random>
#include <string_view>
#include <vector>

namespace
{

constexpr int WIN = 10000;

struct Result {
    std::vector<FivelinePoint> line; // best play, starting with our move
    int score = 0, win_in = 0, depth = 1;
    uint64_t nodes = 0;

    FivelineReport report() const
    {
        return {sizeof(FivelineReport),
                score,
                win_in,
                depth,
                nodes,
                line.data(),
                static_cast<uint32_t>(line.size()),
                0};
    }
};

// Keep state here, not in globals: several instances may think at once.
struct Bot {
    const FivelineHost *host;
    const FivelineReferee *referee; // knows every rule, so that this file need not
    const FivelineReporter *reporter;

    int verdict(const FivelineRequest &request, FivelinePoint point, int color) const
    {
        return referee->judge(request.rule, request.size, request.cells, point, color);
    }

    // How many stones of a colour follow the point without a gap, going by (dx, dy).
    static int stones_beyond(const FivelineRequest &request, FivelinePoint point, int dx, int dy,
                             int color)
    {
        int size = request.size, count = 0;
        for (int x = point.x + dx, y = point.y + dy;
             x >= 0 && y >= 0 && x < size && y < size && request.cells[y * size + x] == color;
             x += dx, y += dy)
            count++;
        return count;
    }

    // What a stone of that colour would be worth at the point.
    int point_value(const FivelineRequest &request, FivelinePoint point, int color) const
    {
        constexpr int DIRECTIONS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
        constexpr int WORTH[4] = {0, 1, 8, 64}; // by the stones that it would join
        if (verdict(request, point, color) == FIVELINE_VERDICT_WIN)
            return WIN;
        int value = 0;
        for (const auto &[dx, dy] : DIRECTIONS) {
            int joined = stones_beyond(request, point, dx, dy, color) +
                         stones_beyond(request, point, -dx, -dy, color);
            value += joined < 4 ? WORTH[joined] : 0; // a longer line that does not win is of no use
        }
        return value;
    }

    // A longer search must also keep to request.turn_time_ms, and end once
    // request.should_stop(&request) is nonzero.
    Result search(const FivelineRequest &request) const
    {
        int me = request.to_move, them = me == FIVELINE_BLACK ? FIVELINE_WHITE : FIVELINE_BLACK;
        int size = request.size, best = INT_MIN;
        std::mt19937_64 random(request.seed); // the only source of chance, so games can be repeated
        Result result;
        for (int i = 0; i < size * size; i++) {
            FivelinePoint point{i % size, i / size};
            if (request.cells[i] != FIVELINE_EMPTY)
                continue;
            int mine = point_value(request, point, me), theirs = point_value(request, point, them);
            int value = 100 * mine + 80 * theirs -
                        4 * (std::abs(point.x - size / 2) + std::abs(point.y - size / 2)) +
                        static_cast<int>(random() % 8);
            if (verdict(request, point, me) > FIVELINE_VERDICT_ILLEGAL)
                value = -1000; // a foul loses
            result.nodes++;
            if (value > best) {
                best = value;
                result.line = {point};
                result.win_in = mine == WIN;
                result.score = mine == WIN ? FIVELINE_SCORE_LIMIT : mine - std::min(theirs, 200);
            }
        }
        return result;
    }
};

// The rest joins Bot to the C interface, which no exception may cross.

template <typename Work> int32_t guarded(void *instance, Work work)
{
    const Bot &bot = *static_cast<Bot *>(instance);
    try {
        work(bot);
        return FIVELINE_OK;
    } catch (const std::exception &error) {
        bot.host->log(bot.host, error.what()); // --log shows it
        return FIVELINE_FAILED;
    }
}

// Watch shows what it reports.
int32_t choose_move(void *instance, const FivelineRequest *request, FivelinePoint *move)
{
    return guarded(instance, [&](const Bot &bot) {
        Result result = bot.search(*request);
        FivelineReport report = result.report();
        *move = result.line.at(0);
        if (bot.reporter)
            bot.reporter->report(request, &report);
    });
}

// For Review and Study. A search that deepens reports after each depth.
int32_t analyze(void *instance, const FivelineRequest *request, FivelineReportFn report,
                void *context)
{
    return guarded(instance, [&](const Bot &bot) {
        Result result = bot.search(*request);
        FivelineReport found = result.report();
        report(context, &found);
    });
}

void *create(const FivelineHost *host)
{
    auto *referee =
        static_cast<const FivelineReferee *>(fiveline_host_extension(host, FIVELINE_EXT_REFEREE));
    auto *reporter =
        static_cast<const FivelineReporter *>(fiveline_host_extension(host, FIVELINE_EXT_REPORTER));
    return referee ? new (std::nothrow) Bot{host, referee, reporter} : nullptr;
}

const void *get_extension(const char *name)
{
    static const FivelineAnalysis ANALYSIS = {sizeof(FivelineAnalysis), 0, analyze};
    return std::string_view(name) == FIVELINE_EXT_ANALYSIS ? &ANALYSIS : nullptr;
}

FivelineAi describe()
{
    FivelineAi ai{};
    ai.struct_size = sizeof ai;
    ai.rank = 500; // its place in the level row: Rookie is 100, Master 400
    ai.id = "starter";
    ai.name = "Starter";
    ai.description = "Makes or blocks the longest line.";
    ai.sizes = FIVELINE_ALL_SIZES;
    ai.rules = FIVELINE_RULE_FREESTYLE | FIVELINE_RULE_STANDARD | FIVELINE_RULE_RENJU |
               FIVELINE_RULE_CARO | FIVELINE_RULE_CARO_EXACT;
    ai.flags = FIVELINE_AI_DETERMINISTIC; // drop this if the clock can change its move
    ai.create = create;
    ai.destroy = [](void *instance) { delete static_cast<Bot *>(instance); };
    ai.move = choose_move;
    ai.get_extension = get_extension;
    return ai;
}

} // namespace

const FivelinePlugin *fiveline_plugin_entry()
{
    static const FivelineAi AI = describe();
    static const FivelineAi *const AIS[] = {&AI};
    static const FivelinePlugin PLUGIN = {
        sizeof(FivelinePlugin), FIVELINE_ABI_VERSION, 1, 0, AIS, nullptr, nullptr};
    return &PLUGIN;
}
