#include "engine/tactics/fours.h"

#include "engine/tactics/defences.h"

/* A four that makes nothing else helps only where it forms a three along its own line or joins
 * later stones, which is rare enough to leave to a full search. */
static int promising_fours(const Position *position, Cell previous, Cell *cells)
{
    int side = position->side;
    int count = position_collect(position, side, MAKES_FOUR_THREE, MAKES_FOUR_AND_MORE, cells);
    if (previous == NO_CELL)
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (cells_in_line(cells[i], previous))
            cells[kept++] = cells[i];
    return kept;
}

static int finish(Fours *fours, int ply, Cell cell, int stones)
{
    fours->line[ply] = cell;
    fours->length = ply + 1;
    return ply + stones;
}

static int attack(Position *position, Fours *fours, int ply);

/* The four at `ply` has been played. The line that is left behind is the last block's. */
static int after_four(Position *position, Fours *fours, int ply)
{
    Cell blocks[FOUR_DEFENCES_MAX];
    int count = defences_to_four(position, blocks);
    if (count == 0) {
        bool forces_foul = position_count(position, position->side ^ 1, MAKES_FIVE) == 1;
        return finish(fours, ply, fours->line[ply], forces_foul ? 2 : 3);
    }
    int longest = 0;
    for (int i = 0; i < count; i++) {
        fours->line[ply + 1] = blocks[i];
        position_play(position, blocks[i]);
        int stones = attack(position, fours, ply + 2);
        position_undo(position);
        if (!stones)
            return 0;
        longest = stones > longest ? stones : longest;
    }
    return longest;
}

static int attack(Position *position, Fours *fours, int ply)
{
    int side = position->side;
    Cell cells[BOARD_MAX_POINTS];
    int count = 0;
    if (position_faces_four(position)) {
        for (int i = 0, blocks = defences_to_four(position, cells); i < blocks; i++) {
            Makes block = position_makes(position, side, cells[i]);
            if (block == MAKES_OPEN_FOUR)
                return finish(fours, ply, cells[i], 3);
            if (block >= MAKES_FOUR)
                cells[count++] = cells[i];
        }
    } else if (position_count(position, side, MAKES_OPEN_FOUR)) {
        return finish(fours, ply, position_find(position, side, MAKES_OPEN_FOUR), 3);
    } else {
        count = promising_fours(position, ply > 0 ? fours->line[ply - 2] : NO_CELL, cells);
        count = position_drop_fouls(position, cells, count);
    }
    for (int i = 0; i < count && fours->budget > 0 && ply + 2 < FOURS_LINE_MAX; i++) {
        fours->budget--;
        fours->line[ply] = cells[i];
        position_play(position, cells[i]);
        int stones = after_four(position, fours, ply);
        position_undo(position);
        if (stones)
            return stones;
    }
    return 0;
}

int fours_find(Position *position, Fours *fours)
{
    if (position_count(position, position->side, MAKES_FIVE))
        return finish(fours, 0, position_find(position, position->side, MAKES_FIVE), 1);
    return attack(position, fours, 0);
}

static void add_points(const Position *position, int side, Makes least, CellSet *set)
{
    for (int makes = (int)least; makes <= MAKES_FIVE; makes++)
        for (int i = 0; i < position->counts[side][makes]; i++)
            cells_add(set, position->lists[side][makes][i]);
}

/* A stone spoils the win only by taking one of its points, or by being part of a counter-four,
 * now or with the help of the forced blocks. */
bool fours_spoilers(Position *position, const Fours *fours, CellSet *spoilers)
{
    int side = position->side;
    bool plain = !rule_has_shut_ends(position->rule);
    *spoilers = (CellSet){0};
    for (int ply = 0; ply < fours->length; ply++) {
        if (ply % 2 == 0)
            add_points(position, side ^ 1, MAKES_FOUR, spoilers);
        if (position_has_fouls(position, position->side))
            plain &= !position_looks_foul(position, fours->line[ply]);
        cells_add(spoilers, fours->line[ply]);
        position_play(position, fours->line[ply]);
    }
    add_points(position, side, MAKES_FIVE, spoilers);
    plain &=
        !position_has_fouls(position, side ^ 1) || position_count(position, side, MAKES_FIVE) > 1;
    for (int ply = 0; ply < fours->length; ply++)
        position_undo(position);
    return plain;
}
