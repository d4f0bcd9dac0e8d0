#include "engine/tactics/shapes.h"

#include <stdatomic.h>

/* Where the numbers of a side start, by how many of its points are on the board. */
static const int SIDE_START[REACH + 1] = {120, 117, 108, 81, 0};

int pattern_blank(int room_behind, int room_ahead)
{
    return SIDE_START[room_behind] * SIDE_PATTERNS + SIDE_START[room_ahead];
}

static void decode_side(int number, uint8_t *middle, int step)
{
    int room = 0;
    while (number < SIDE_START[room])
        room++;
    number -= SIDE_START[room];
    for (int distance = 1; distance <= REACH; distance++, number /= 3)
        middle[distance * step] = (uint8_t)(distance <= room ? number % 3 : PATTERN_WALL);
}

void pattern_decode(int pattern, uint8_t points[2 * REACH + 1])
{
    points[REACH] = STONE_NONE;
    decode_side(pattern / SIDE_PATTERNS, points + REACH, -1);
    decode_side(pattern % SIDE_PATTERNS, points + REACH, 1);
}

static int encode_side(const uint8_t *middle, int step)
{
    int room = 0;
    int number = 0;
    for (; room < REACH && middle[(room + 1) * step] != PATTERN_WALL; room++)
        number += middle[(room + 1) * step] * pattern_weight(room + 1);
    return SIDE_START[room] + number;
}

int pattern_encode(const uint8_t points[2 * REACH + 1])
{
    return encode_side(points + REACH, -1) * SIDE_PATTERNS + encode_side(points + REACH, 1);
}

/* One pattern as one side sees it, for the middle point. */
typedef struct {
    const uint8_t *pairs; /* of its rim, known for every pattern with more stones */
    int pattern;
    const uint8_t *middle; /* RIM_REACH points lie either way */
    int side;
    Rule rule;
} View;

static LineShape with_stone(const View *view, int side, int offset)
{
    int pattern = view->pattern + (side + 1) * pattern_weight(offset);
    return (LineShape)((view->pairs[pattern] >> (4 * view->side)) & 15);
}

/* LINE_FIVE, LINE_OVERLINE or LINE_NONE. */
static LineShape run_shape(const View *view)
{
    Stone stone = (Stone)(view->side + 1);
    int length = 1;
    int shut_ends = 0;
    for (int step = -1; step <= 1; step += 2) {
        int distance = 1;
        while (distance <= RIM_REACH && view->middle[distance * step] == stone)
            distance++;
        length += distance - 1;
        shut_ends += distance <= RIM_REACH && view->middle[distance * step] == stone_other(stone);
    }
    if (length < WIN_LENGTH)
        return LINE_NONE;
    if (rule_line_wins(view->rule, stone, length, shut_ends == 2))
        return LINE_FIVE;
    return rule_has_fouls(view->rule, stone) ? LINE_OVERLINE : LINE_NONE;
}

static LineShape four_shape(const View *view, int first_win, int last_win)
{
    if (first_win == last_win)
        return LINE_FOUR;
    if (with_stone(view, view->side ^ 1, first_win) < LINE_FOUR ||
        with_stone(view, view->side ^ 1, last_win) < LINE_FOUR)
        return LINE_LOOSE_FOUR;
    return last_win - first_win == WIN_LENGTH ? LINE_OPEN_FOUR : LINE_TWO_FOURS;
}

/* A shape is named after what one more stone makes of it. */
static LineShape classify(const View *view)
{
    static const LineShape ONE_STONE_BEFORE[LINE_COUNT] = {[LINE_SPLIT_THREE] = LINE_OPEN_TWO,
                                                           [LINE_OPEN_THREE] = LINE_OPEN_TWO,
                                                           [LINE_FOUR] = LINE_THREE,
                                                           [LINE_LOOSE_FOUR] = LINE_THREE,
                                                           [LINE_TWO_FOURS] = LINE_SPLIT_THREE,
                                                           [LINE_OPEN_FOUR] = LINE_OPEN_THREE};
    LineShape best = run_shape(view);
    if (best != LINE_NONE)
        return best;
    int first_win = 0;
    int last_win = 0;
    for (int offset = -REACH; offset <= REACH; offset++) {
        if (offset == 0 || view->middle[offset] != STONE_NONE)
            continue;
        LineShape next = with_stone(view, view->side, offset);
        if (next == LINE_FIVE) {
            first_win = first_win ? first_win : offset;
            last_win = offset;
        } else if (ONE_STONE_BEFORE[next] > best) {
            best = ONE_STONE_BEFORE[next];
        }
    }
    return first_win ? four_shape(view, first_win, last_win) : best;
}

/* A three or more needs five points in a row that hold two stones besides it, and no opposing
 * one. `bits` says where each kind of point is. */
static uint8_t affected_points(const unsigned bits[PATTERN_WALL + 1], int side)
{
    unsigned affected = 0;
    for (int first = 0; first <= REACH; first++) {
        unsigned five = ((1U << WIN_LENGTH) - 1) << first;
        unsigned own = five & bits[1 + side];
        unsigned opposing = five & bits[2 - side];
        bool builds = own && !opposing;
        bool blocks = !own && (opposing & (opposing - 1));
        affected |= !(five & bits[PATTERN_WALL]) && (builds || blocks) ? five : 0;
    }
    affected &= bits[STONE_NONE];
    return (uint8_t)(affected % (1U << REACH) | affected >> (REACH + 1) << REACH);
}

static void note_affected(Shapes *shapes, int pattern, const uint8_t *points)
{
    unsigned bits[PATTERN_WALL + 1] = {0};
    for (int i = 0; i < 2 * REACH + 1; i++)
        bits[points[i]] |= 1U << i;
    for (int side = 0; side < 2; side++)
        shapes->affected[pattern][side] = affected_points(bits, side);
}

static void note_spoiled(Shapes *shapes, int number, Stone rim)
{
    uint8_t points[RIM_REACH + 1] = {[RIM_REACH] = (uint8_t)rim};
    unsigned bits[PATTERN_WALL + 1] = {0};
    decode_side(number, points, 1);
    for (int i = 0; i < RIM_REACH; i++)
        bits[points[i + 1]] |= 1U << i;
    for (int side = 0; side < 2; side++) {
        Stone owner = (Stone)(side + 1);
        if (bits[PATTERN_WALL] || bits[stone_other(owner)] || __builtin_popcount(bits[owner]) < 2)
            continue;
        if (!rule_line_wins(shapes->rule, owner, WIN_LENGTH + 1, false) ||
            rule_has_shut_ends(shapes->rule))
            shapes->spoiled[number][rim][side] = (uint8_t)bits[STONE_NONE];
        if (rule_has_shut_ends(shapes->rule))
            shapes->spoiled[number][rim][side ^ 1] = (uint8_t)bits[STONE_NONE];
    }
}

static void build(Shapes *shapes, Rule rule)
{
    shapes->rule = rule;
    /* Downwards, so that every pattern with one more stone is already known. */
    for (int pattern = PATTERN_COUNT - 1; pattern >= 0; pattern--) {
        uint8_t points[2 * RIM_REACH + 1];
        pattern_decode(pattern, points + 1);
        for (int rim = 0; rim < (rule == RULE_FREESTYLE ? 1 : RIM_COUNT); rim++) {
            points[0] = (uint8_t)(rim / 3);
            points[2 * RIM_REACH] = (uint8_t)(rim % 3);
            View black = {shapes->pairs[rim], pattern, points + RIM_REACH, 0, rule};
            View white = {shapes->pairs[rim], pattern, points + RIM_REACH, 1, rule};
            shapes->pairs[rim][pattern] = (uint8_t)(classify(&black) | classify(&white) << 4);
        }
        note_affected(shapes, pattern, points + 1);
    }
    for (int number = 0; number < SIDE_PATTERNS; number++)
        for (int rim = 0; rim < PATTERN_WALL; rim++)
            note_spoiled(shapes, number, (Stone)rim);
}

int shapes_pair(const Shapes *shapes, uint32_t black, uint32_t white, uint32_t on_board)
{
    const uint32_t side_bits = (1U << REACH) - 1;
    int pattern = pattern_blank(__builtin_popcount(on_board >> 1 & side_bits),
                                __builtin_popcount(on_board >> (RIM_REACH + 1) & side_bits));
    int rim = 0;
    for (uint32_t stones = black | white; stones; stones &= stones - 1) {
        int offset = __builtin_ctz(stones) - RIM_REACH;
        int stone = white & stones & -stones ? STONE_WHITE : STONE_BLACK;
        if (offset >= -REACH && offset <= REACH)
            pattern += stone * pattern_weight(offset);
        else if (shapes->rule != RULE_FREESTYLE)
            rim += stone * rim_weight(offset);
    }
    return shapes->pairs[rim][pattern];
}

const Shapes *shapes_for(Rule rule)
{
    enum { UNBUILT, BUILDING, BUILT };
    static Shapes tables[RULE_COUNT];
    static atomic_int states[RULE_COUNT];
    int expected = UNBUILT;
    if (atomic_compare_exchange_strong(&states[rule], &expected, BUILDING)) {
        build(&tables[rule], rule);
        atomic_store(&states[rule], BUILT);
    }
    /* C11's call_once would sleep instead, but MinGW lacks it. */
    while (atomic_load(&states[rule]) != BUILT) {
    }
    return &tables[rule];
}
