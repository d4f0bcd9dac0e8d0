#include "plugins/ai/master/network/weights.h"

#include <string.h>

static int with_colors_swapped(int pattern)
{
    uint8_t points[2 * REACH + 1];
    pattern_decode(pattern, points);
    for (int i = 0; i < 2 * REACH + 1; i++)
        if (points[i] == STONE_BLACK || points[i] == STONE_WHITE)
            points[i] = (uint8_t)stone_other((Stone)points[i]);
    return pattern_encode(points);
}

void network_number_rows(Network *network)
{
    uint16_t(*rows)[2] = network->pattern_rows;
    uint16_t next = 1;
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        int swapped = with_colors_swapped(pattern);
        int mirrored = pattern_mirrored(pattern);
        if (swapped == pattern)
            rows[pattern][0] = 0;
        else
            rows[pattern][0] = mirrored < pattern ? rows[mirrored][0] : next++;
        rows[swapped][1] = rows[pattern][0];
    }
}

int nearness_kind(Cell move, Cell earlier)
{
    int across = abs(move % GRID_WIDTH - earlier % GRID_WIDTH);
    int down = abs(move / GRID_WIDTH - earlier / GRID_WIDTH);
    int longer = across > down ? across : down;
    if (earlier == NO_CELL || longer > REACH)
        return 0;
    return longer * (longer + 1) / 2 + across + down - longer;
}

static void spread_nearness(Network *network)
{
    const Cell middle = cell_at((Point){REACH, REACH});
    for (int age = 0; age < 2; age++) {
        for (int i = 0; i < 2 * GRID_CELLS; i++)
            network->nearness[age][i] = network->weights.nearness[age][0];
        for (int y = 0; y <= 2 * REACH; y++) {
            for (int x = 0; x <= 2 * REACH; x++) {
                Cell cell = cell_at((Point){x, y});
                network->nearness[age][GRID_CELLS + cell - middle] =
                    network->weights.nearness[age][nearness_kind(cell, middle)];
            }
        }
    }
}

bool network_load(Network *network, const void *bytes, size_t size)
{
    if (size != sizeof(Weights) || memcmp(bytes, WEIGHTS_TAG, sizeof WEIGHTS_TAG) != 0)
        return false;
    memcpy(&network->weights, bytes, size);
    network_number_rows(network);
    spread_nearness(network);
    return true;
}
