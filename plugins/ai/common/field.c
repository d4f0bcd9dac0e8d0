#include "plugins/ai/common/field.h"

#include <string.h>

enum { FIVE_BITS = 0x1F, ENDS_BITS = 0x21, INSIDE_BITS = 0x1E };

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
static int line_worth(uint32_t own, uint32_t empty)
{
    int worth = 0;
    for (int start = 0; start <= REACH; start++) {
        if ((((own | empty) >> start) & FIVE_BITS) != FIVE_BITS)
            continue;
        worth += FIVE_WORTH[STONES_IN[(own >> start) & FIVE_BITS]];
        if (((empty >> start) & ENDS_BITS) == ENDS_BITS)
            worth += OPEN_WORTH[STONES_IN[(own >> start) & INSIDE_BITS]];
    }
    return worth;
}

static Prospect combine(const Prospect lines[DIRECTION_COUNT], bool has_fouls)
{
    unsigned forms = 0;
    unsigned worth = 0;
    bool foul = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        unsigned line = lines[direction].forms;
        if ((line & (FORMS_THREE | FORMS_FOUR)) && (forms & (FORMS_THREE | FORMS_FOUR)))
            forms |= FORMS_DOUBLE;
        if (line & forms & FORMS_FOUR)
            forms |= FORMS_TWO_WINS;
        foul |= (line & forms & (FORMS_THREE | FORMS_FOUR)) ||
                (line & (FORMS_TWO_WINS | FORMS_OPEN_FOUR)) == FORMS_TWO_WINS;
        forms |= line;
        worth += lines[direction].worth;
    }
    return (Prospect){(uint16_t)(forms | (foul && has_fouls ? FORMS_FOUL : 0)), (uint16_t)worth};
}

static void refresh(Field *field, Point at, int direction)
{
    static const uint16_t FORMS[LINE_COUNT] = {[LINE_OPEN_THREE] = FORMS_THREE,
                                               [LINE_FOUR] = FORMS_FOUR,
                                               [LINE_LOOSE_FOUR] = FORMS_FOUR | FORMS_OPEN_FOUR,
                                               [LINE_TWO_FOURS] = FORMS_FOUR | FORMS_TWO_WINS,
                                               [LINE_OPEN_FOUR] =
                                                   FORMS_FOUR | FORMS_TWO_WINS | FORMS_OPEN_FOUR,
                                               [LINE_FIVE] = FORMS_FIVE,
                                               [LINE_OVERLINE] = FORMS_FOUL};
    const uint32_t middle = 1U << REACH;
    const uint32_t nine = (1U << (2 * REACH + 1)) - 1;
    const uint32_t eleven = (1U << (2 * RIM_REACH + 1)) - 1;
    int point = at.y * field->board.size + at.x;
    uint32_t bits[3];
    for (int stone = STONE_NONE; stone <= STONE_WHITE; stone++)
        bits[stone] =
            field->bits[stone][direction][line_of(at, direction)] >> place_in_line(at, direction) &
            eleven;
    int pair = shapes_pair(field->shapes, bits[STONE_BLACK], bits[STONE_WHITE],
                           bits[STONE_NONE] | bits[STONE_BLACK] | bits[STONE_WHITE]);
    uint32_t empty = bits[STONE_NONE] >> 1 & nine;
    for (int side = 0; side < 2; side++) {
        Prospect *lines = field->lines[side][point];
        int worth = line_worth((bits[side + 1] >> 1 & nine) | middle, empty & ~middle);
        lines[direction] = (empty & middle)
                               ? (Prospect){FORMS[pair >> (4 * side) & 15], (uint16_t)worth}
                               : (Prospect){0, 0};
        field->points[side][point] =
            combine(lines, rule_has_fouls(field->board.rule, (Stone)(side + 1)));
    }
}

static void flip_bits(Field *field, Point at, Stone stone)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        field->bits[stone][direction][line_of(at, direction)] ^=
            1U << (place_in_line(at, direction) + RIM_REACH);
}

void field_init(Field *field, const Board *board)
{
    int size = board->size;
    memset(field, 0, sizeof *field);
    field->board = *board;
    field->shapes = shapes_for(board->rule);
    field->point_count = size * size;
    for (int point = 0; point < field->point_count; point++)
        flip_bits(field, (Point){point % size, point / size}, board->cells[point]);
    for (int point = 0; point < field->point_count; point++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            refresh(field, (Point){point % size, point / size}, direction);
    }
}

void field_set(Field *field, int point, Stone stone)
{
    Point at = {point % field->board.size, point / field->board.size};
    int reach = field->board.rule == RULE_FREESTYLE ? REACH : RIM_REACH;
    flip_bits(field, at, board_at(&field->board, at));
    flip_bits(field, at, stone);
    board_set(&field->board, at, stone);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int steps = -reach; steps <= reach; steps++) {
            Point near = point_step(at, direction, steps);
            if (steps == 0 || board_is_free(&field->board, near))
                refresh(field, near, direction);
        }
    }
}

int field_find(const Field *field, Stone color, unsigned forms)
{
    for (int point = 0; point < field->point_count; point++) {
        if (field_forms(field, point, color, forms))
            return point;
    }
    return NO_POINT;
}

int field_count(const Field *field, Stone color, unsigned forms)
{
    int count = 0;
    for (int point = 0; point < field->point_count; point++)
        count += field_forms(field, point, color, forms);
    return count;
}

static bool holds(const Board *board, Point point, Stone color)
{
    return board_contains(board, point) && board_at(board, point) == color;
}

bool field_has_solid_three(const Field *field, Stone color)
{
    const Board *board = &field->board;
    for (int point = 0; point < field->point_count; point++) {
        if (!field_forms(field, point, color, FORMS_OPEN_FOUR))
            continue;
        Point at = {point % board->size, point / board->size};
        for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
            int length = 0;
            while (holds(board, point_step(at, i / 2, i % 2 ? length + 1 : -length - 1), color))
                length++;
            if (length >= 3)
                return true;
        }
    }
    return false;
}

bool field_prevents(Field *field, int point, Stone color, unsigned forms)
{
    field_set(field, point, color);
    bool prevented = field_find(field, stone_other(color), forms) == NO_POINT;
    field_set(field, point, STONE_NONE);
    return prevented;
}
