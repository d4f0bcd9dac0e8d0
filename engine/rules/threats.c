#include "engine/rules/threats.h"

#include "engine/rules/line.h"
#include "engine/rules/renju.h"

const char *threat_type_name(ThreatType type)
{
    static const char *const names[] = {"live_three", "dead_four", "live_four"};
    return names[type];
}

/* Live fours come first, then shorter ones. */
static int four_order(LinePattern four)
{
    int span = 32 - __builtin_clz(four.stones) - __builtin_ctz(four.stones);
    return bit_count(four.win_points) == 2 ? 0 : span;
}

static LinePatterns ordered_fours(const Line *line)
{
    LinePatterns fours = line_fours(line);
    for (int i = 1; i < fours.count; i++) {
        LinePattern four = fours.items[i];
        int at = i;
        for (; at > 0 && four_order(fours.items[at - 1]) > four_order(four); at--)
            fours.items[at] = fours.items[at - 1];
        fours.items[at] = four;
    }
    return fours;
}

static uint32_t all_win_points(const Line *line)
{
    LinePatterns fours = line_fours(line);
    uint32_t points = 0;
    for (int i = 0; i < fours.count; i++)
        points |= fours.items[i].win_points;
    return points;
}

static bool inside_any(const LinePatterns *fours, uint32_t stones)
{
    for (int i = 0; i < fours->count; i++) {
        if ((fours->items[i].stones & stones) == stones)
            return true;
    }
    return false;
}

static LinePatterns reported_patterns(const Board *board, const Line *line)
{
    LinePatterns reported = {0};
    if (bit_count(line->own) < 3)
        return reported;
    LinePatterns fours = ordered_fours(line);
    LinePatterns threes = line_threes(line);
    uint32_t won = line_winning_stones(line);
    uint32_t seen = 0;
    for (int i = 0; i < fours.count; i++) {
        LinePattern four = fours.items[i];
        if (!(four.stones & won) && (four.win_points & ~seen)) {
            reported.items[reported.count++] = four;
            seen |= four.win_points;
        }
    }
    for (int i = 0; i < threes.count; i++) {
        LinePattern three = threes.items[i];
        if (inside_any(&fours, three.stones))
            continue;
        if (rule_has_fouls(board->rule, line->color))
            three.win_points = renju_playable_points(board, line, three.win_points);
        if (three.win_points)
            reported.items[reported.count++] = three;
    }
    return reported;
}

static int bits_to_points(const Line *line, uint32_t bits, Point *points)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        points[count++] = line_point(line, bits);
    return count;
}

static Threat to_threat(const Line *line, LinePattern pattern)
{
    Threat threat = {.color = line->color, .direction = line->direction};
    threat.cell_count = bits_to_points(line, pattern.stones, threat.cells);
    threat.win_point_count = bits_to_points(line, pattern.win_points, threat.win_points);
    if (threat.cell_count == 4)
        threat.type = threat.win_point_count == 2 ? THREAT_LIVE_FOUR : THREAT_DEAD_FOUR;
    return threat;
}

int threats_on_line(const Board *board, Point through, int direction, Stone color,
                    Threat threats[LINE_THREATS_MAX])
{
    Line line = line_through(board, through, direction, color);
    LinePatterns patterns = reported_patterns(board, &line);
    for (int i = 0; i < patterns.count; i++)
        threats[i] = to_threat(&line, patterns.items[i]);
    return patterns.count;
}

int threats_on_board(const Board *board, Stone color, Threat threats[BOARD_THREATS_MAX])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int i = 0; i < board->size * board->size; i++) {
            Point point = {i % board->size, i / board->size};
            if (!board_contains(board, point_step(point, direction, -1)))
                count += threats_on_line(board, point, direction, color, threats + count);
        }
    }
    return count;
}

int threats_of_move(const Board *board, Point move, Threat threats[MOVE_THREATS_MAX])
{
    Stone color = board_at(board, move);
    if (board_wins_at(board, move, color) || renju_foul(board, move, color) != FOUL_NONE)
        return 0;
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Line line = line_through(board, move, direction, color);
        uint32_t stone = line_bit(&line, move);
        Line before = line;
        before.own &= ~stone;
        before.empty |= stone;
        uint32_t old_win_points = all_win_points(&before);
        LinePatterns patterns = reported_patterns(board, &line);
        for (int i = 0; i < patterns.count; i++) {
            LinePattern pattern = patterns.items[i];
            bool is_three = bit_count(pattern.stones) == 3;
            if ((pattern.stones & stone) && (is_three || (pattern.win_points & ~old_win_points)))
                threats[count++] = to_threat(&line, pattern);
        }
    }
    return count;
}
