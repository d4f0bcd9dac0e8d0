#include "engine/rules/threats.h"

/* One line of the board as one colour sees it: bit i is the i-th point from `origin`. */
typedef struct {
    Point origin;
    int direction;
    int length;
    Stone color;
    uint32_t own, empty;
} Line;

typedef struct {
    uint32_t stones, win_points;
} Pattern;

typedef struct {
    int count;
    Pattern items[BOARD_MAX_SIZE];
} Patterns;

const char *threat_type_name(ThreatType type)
{
    static const char *const names[] = {"live_three", "dead_four", "live_four"};
    return names[type];
}

static int bit_count(uint32_t bits)
{
    return __builtin_popcount(bits);
}

static Line line_through(const Board *board, Point point, int direction, Stone color)
{
    Line line = {.origin = point, .direction = direction, .color = color};
    while (board_contains(board, point_step(line.origin, direction, -1)))
        line.origin = point_step(line.origin, direction, -1);
    for (Point at = line.origin; board_contains(board, at); at = point_step(at, direction, 1)) {
        line.own |= (uint32_t)(board_at(board, at) == color) << line.length;
        line.empty |= (uint32_t)(board_at(board, at) == STONE_NONE) << line.length;
        line.length++;
    }
    return line;
}

static void patterns_add(Patterns *patterns, uint32_t stones, uint32_t win_point)
{
    for (int i = 0; i < patterns->count; i++) {
        if (patterns->items[i].stones == stones) {
            patterns->items[i].win_points |= win_point;
            return;
        }
    }
    patterns->items[patterns->count++] = (Pattern){stones, win_point};
}

/* Live fours come first, then shorter ones. */
static int four_order(Pattern four)
{
    int span = 32 - __builtin_clz(four.stones) - __builtin_ctz(four.stones);
    return bit_count(four.win_points) == 2 ? 0 : span;
}

static Patterns find_fours(const Line *line)
{
    Patterns fours = {0};
    for (int start = 0; start + WIN_LENGTH <= line->length; start++) {
        uint32_t window = 0x1FU << start;
        if (bit_count(line->own & window) == 4 && (line->empty & window))
            patterns_add(&fours, line->own & window, line->empty & window);
    }
    for (int i = 1; i < fours.count; i++) {
        Pattern four = fours.items[i];
        int at = i;
        for (; at > 0 && four_order(fours.items[at - 1]) > four_order(four); at--)
            fours.items[at] = fours.items[at - 1];
        fours.items[at] = four;
    }
    return fours;
}

static Patterns find_threes(const Line *line)
{
    Patterns threes = {0};
    for (int start = 0; start + WIN_LENGTH < line->length; start++) {
        uint32_t ends = 0x21U << start;
        uint32_t inside = 0x1EU << start;
        if ((line->empty & ends) == ends && bit_count(line->own & inside) == 3 &&
            (line->empty & inside))
            patterns_add(&threes, line->own & inside, line->empty & inside);
    }
    return threes;
}

static uint32_t all_win_points(const Line *line)
{
    Patterns fours = find_fours(line);
    uint32_t points = 0;
    for (int i = 0; i < fours.count; i++)
        points |= fours.items[i].win_points;
    return points;
}

static bool inside_any(const Patterns *fours, uint32_t stones)
{
    for (int i = 0; i < fours->count; i++) {
        if ((fours->items[i].stones & stones) == stones)
            return true;
    }
    return false;
}

/* The stones that belong to five or more in a row. */
static uint32_t winning_stones(const Line *line)
{
    uint32_t stones = 0;
    for (int start = 0; start + WIN_LENGTH <= line->length; start++) {
        uint32_t window = 0x1FU << start;
        if ((line->own & window) == window)
            stones |= window;
    }
    return stones;
}

static Patterns reported_patterns(const Line *line)
{
    Patterns reported = {0};
    if (bit_count(line->own) < 3)
        return reported;
    Patterns fours = find_fours(line);
    Patterns threes = find_threes(line);
    uint32_t won = winning_stones(line);
    uint32_t seen = 0;
    for (int i = 0; i < fours.count; i++) {
        Pattern four = fours.items[i];
        if (!(four.stones & won) && (four.win_points & ~seen)) {
            reported.items[reported.count++] = four;
            seen |= four.win_points;
        }
    }
    for (int i = 0; i < threes.count; i++) {
        if (!inside_any(&fours, threes.items[i].stones))
            reported.items[reported.count++] = threes.items[i];
    }
    return reported;
}

static int bits_to_points(const Line *line, uint32_t bits, Point *points)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        points[count++] = point_step(line->origin, line->direction, __builtin_ctz(bits));
    return count;
}

static Threat to_threat(const Line *line, Pattern pattern)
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
    Patterns patterns = reported_patterns(&line);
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
    if (board_wins_at(board, move, color))
        return 0;
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Line line = line_through(board, move, direction, color);
        int index = DIRECTIONS[direction].x ? move.x - line.origin.x : move.y - line.origin.y;
        uint32_t stone = 1U << index;
        Line before = line;
        before.own &= ~stone;
        before.empty |= stone;
        uint32_t old_win_points = all_win_points(&before);
        Patterns patterns = reported_patterns(&line);
        for (int i = 0; i < patterns.count; i++) {
            Pattern pattern = patterns.items[i];
            bool is_three = bit_count(pattern.stones) == 3;
            if ((pattern.stones & stone) && (is_three || (pattern.win_points & ~old_win_points)))
                threats[count++] = to_threat(&line, pattern);
        }
    }
    return count;
}
