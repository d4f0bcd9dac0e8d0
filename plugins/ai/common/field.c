#include "plugins/ai/common/field.h"

#include <string.h>

/* A stone matters to the points within REACH of it. */
enum { REACH = WIN_LENGTH - 1, FIVE_BITS = 0x1F, ENDS_BITS = 0x21, INSIDE_BITS = 0x1E };

static const uint8_t STONES_IN[FIVE_BITS + 1] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                                 1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
/* By the stones in five points, and in four points between two empty ones. */
static const uint8_t FIVE_WORTH[] = {0, 1, 4, 12, 40, 0};
static const uint8_t OPEN_WORTH[] = {0, 0, 4, 24, 120};

static int line_of(Point point, int direction)
{
    const int lines[] = {point.y, point.x, point.x - point.y + BOARD_MAX_SIZE, point.x + point.y};
    return lines[direction];
}

static int place_in_line(Point point, int direction)
{
    return DIRECTIONS[direction].x ? point.x : point.y;
}

/* The bits are nine points of a line, with the new stone in the middle. */
static Prospect line_prospect(uint32_t own, uint32_t empty)
{
    unsigned makes = 0;
    unsigned worth = 0;
    uint32_t win_points = 0;
    for (int start = 0; start <= REACH; start++) {
        if ((((own | empty) >> start) & FIVE_BITS) != FIVE_BITS)
            continue;
        int stones = STONES_IN[(own >> start) & FIVE_BITS];
        worth += FIVE_WORTH[stones];
        makes |= stones == WIN_LENGTH ? MAKES_FIVE : 0;
        win_points |= stones == 4 ? empty & (FIVE_BITS << start) : 0;
        if (((empty >> start) & ENDS_BITS) == ENDS_BITS) {
            stones = STONES_IN[(own >> start) & INSIDE_BITS];
            worth += OPEN_WORTH[stones];
            makes |= stones == 4 ? MAKES_OPEN_FOUR : stones == 3 ? MAKES_THREE : 0;
        }
    }
    if (win_points)
        makes |= MAKES_FOUR | ((win_points & (win_points - 1)) ? MAKES_TWO_WINS : 0);
    return (Prospect){(uint16_t)makes, (uint16_t)worth};
}

static Prospect combine(const Prospect lines[DIRECTION_COUNT])
{
    unsigned makes = 0;
    unsigned worth = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        unsigned line = lines[direction].makes;
        if ((line & (MAKES_THREE | MAKES_FOUR)) && (makes & (MAKES_THREE | MAKES_FOUR)))
            makes |= MAKES_DOUBLE;
        if (line & makes & MAKES_FOUR)
            makes |= MAKES_TWO_WINS;
        makes |= line;
        worth += lines[direction].worth;
    }
    return (Prospect){(uint16_t)makes, (uint16_t)worth};
}

static void refresh(Field *field, Point at, int direction)
{
    int point = at.y * field->board.size + at.x;
    int line = line_of(at, direction);
    int place = place_in_line(at, direction);
    const uint32_t middle = 1U << REACH;
    const uint32_t nine = (1U << (2 * REACH + 1)) - 1;
    uint32_t empty = (field->bits[STONE_NONE][direction][line] >> place) & nine;
    for (int side = 0; side < 2; side++) {
        uint32_t own = (field->bits[side + 1][direction][line] >> place) & nine;
        Prospect *lines = field->lines[side][point];
        lines[direction] =
            (empty & middle) ? line_prospect(own | middle, empty & ~middle) : (Prospect){0, 0};
        field->points[side][point] = combine(lines);
    }
}

static void flip_bits(Field *field, Point at, Stone stone)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        field->bits[stone][direction][line_of(at, direction)] ^=
            1U << (place_in_line(at, direction) + REACH);
}

void field_init(Field *field, int size, const uint8_t *cells)
{
    memset(field, 0, sizeof *field);
    field->board.size = size;
    field->point_count = size * size;
    memcpy(field->board.cells, cells, (size_t)field->point_count);
    for (int point = 0; point < field->point_count; point++)
        flip_bits(field, (Point){point % size, point / size}, cells[point]);
    for (int point = 0; point < field->point_count; point++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            refresh(field, (Point){point % size, point / size}, direction);
    }
}

void field_set(Field *field, int point, Stone stone)
{
    Point at = {point % field->board.size, point / field->board.size};
    flip_bits(field, at, board_at(&field->board, at));
    flip_bits(field, at, stone);
    board_set(&field->board, at, stone);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int steps = -REACH; steps <= REACH; steps++) {
            Point near = point_step(at, direction, steps);
            if (steps == 0 || board_is_free(&field->board, near))
                refresh(field, near, direction);
        }
    }
}

int field_find(const Field *field, Stone color, unsigned makes)
{
    for (int point = 0; point < field->point_count; point++) {
        if (field_makes(field, point, color, makes))
            return point;
    }
    return NO_POINT;
}

int field_count(const Field *field, Stone color, unsigned makes)
{
    int count = 0;
    for (int point = 0; point < field->point_count; point++)
        count += field_makes(field, point, color, makes);
    return count;
}

bool field_prevents(Field *field, int point, Stone color, unsigned makes)
{
    field_set(field, point, color);
    bool prevented = field_find(field, stone_other(color), makes) == NO_POINT;
    field_set(field, point, STONE_NONE);
    return prevented;
}
