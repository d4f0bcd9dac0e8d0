#include "engine/rules/opening.h"

#include <stdlib.h>

// clang-format off
#define PLACE(color, within) {STEP_PLACE, color, .area.side = (within)}
#define CHOOSE(color) {STEP_CHOOSE, color, .branch = 0}
#define PICK_AND_PLAY {STEP_PICK, STONE_WHITE, .branch = 0}, PLACE(STONE_WHITE, 0)
#define END {.kind = STEP_NONE}

static const OpeningStage FREE[] = {END};

static const OpeningStage PRO[] = {
    PLACE(STONE_BLACK, 1), PLACE(STONE_WHITE, 0), {STEP_PLACE, STONE_BLACK, .area = {5, true}}, END};

static const OpeningStage SWAP[] = {
    PLACE(STONE_BLACK, 0), PLACE(STONE_BLACK, 0), PLACE(STONE_BLACK, 0), CHOOSE(STONE_WHITE), END};

static const OpeningStage SWAP2[] = {
    PLACE(STONE_BLACK, 0), PLACE(STONE_BLACK, 0), PLACE(STONE_BLACK, 0),
    {STEP_CHOOSE, STONE_WHITE, .may_add_two = true, .branch = 5}, END,
    [5] = PLACE(STONE_WHITE, 0), PLACE(STONE_WHITE, 0), CHOOSE(STONE_BLACK), END};

static const OpeningStage RIF[] = {
    PLACE(STONE_BLACK, 1), PLACE(STONE_BLACK, 3), PLACE(STONE_BLACK, 5), CHOOSE(STONE_WHITE),
    PLACE(STONE_WHITE, 0), {STEP_OFFER, STONE_BLACK, .offers_max = 2}, PICK_AND_PLAY, END};

static const OpeningStage SOOSYRV8[] = {
    PLACE(STONE_BLACK, 1), PLACE(STONE_BLACK, 3), PLACE(STONE_BLACK, 5), CHOOSE(STONE_WHITE),
    PLACE(STONE_WHITE, 0), {STEP_DECLARE, STONE_WHITE, .offers_min = 1, .offers_max = 8},
    CHOOSE(STONE_BLACK), {STEP_OFFER, STONE_BLACK, .offers_max = 0}, PICK_AND_PLAY, END};

static const OpeningStage TARAGUCHI10[] = {
    PLACE(STONE_BLACK, 1), CHOOSE(STONE_WHITE), PLACE(STONE_WHITE, 3), CHOOSE(STONE_BLACK),
    PLACE(STONE_BLACK, 5), CHOOSE(STONE_WHITE), PLACE(STONE_WHITE, 7),
    {STEP_CHOOSE, STONE_BLACK, .offers_min = OFFERS_MAX, .offers_max = OFFERS_MAX, .branch = 11},
    PLACE(STONE_BLACK, 9), CHOOSE(STONE_WHITE), END,
    [11] = {STEP_OFFER, STONE_BLACK, .offers_max = 0}, PICK_AND_PLAY, END};
// clang-format on

static const struct {
    const char *id;
    const OpeningStage *stages;
    bool needs_renju;
} OPENINGS[OPENING_COUNT] = {{"free", FREE, false},
                             {"pro", PRO, false},
                             {"swap", SWAP, false},
                             {"swap2", SWAP2, false},
                             {"rif", RIF, true},
                             {"soosyrv8", SOOSYRV8, true},
                             {"taraguchi10", TARAGUCHI10, true}};

const char *opening_id(Opening opening)
{
    return OPENINGS[opening].id;
}

bool opening_needs_renju(Opening opening)
{
    return OPENINGS[opening].needs_renju;
}

const OpeningStage *opening_stages(Opening opening)
{
    return OPENINGS[opening].stages;
}

bool area_contains(Area area, const Board *board, Point point)
{
    Point center = board_center(board);
    bool inside =
        abs(point.x - center.x) <= area.side / 2 && abs(point.y - center.y) <= area.side / 2;
    return area.side == 0 || inside != area.outside;
}

bool offers_are_alike(const Board *board, Point a, Point b)
{
    Board with_a = *board;
    Board with_b = *board;
    board_set(&with_a, a, STONE_BLACK);
    board_set(&with_b, b, STONE_BLACK);
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        bool same = board_at(&with_b, point_turned(a, board->size, symmetry)) == STONE_BLACK;
        for (int i = 0; same && i < board->size * board->size; i++) {
            Point point = {i % board->size, i / board->size};
            same = with_a.cells[i] == board_at(&with_b, point_turned(point, board->size, symmetry));
        }
        if (same)
            return true;
    }
    return false;
}
