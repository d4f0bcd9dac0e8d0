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

void weights_number_rows(uint16_t rows[PATTERN_COUNT][2])
{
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

static void spread_nearness(const int16_t kinds[NEARNESS_KINDS], int16_t spread[2 * GRID_CELLS])
{
    const Cell middle = cell_at((Point){REACH, REACH});
    for (int i = 0; i < 2 * GRID_CELLS; i++)
        spread[i] = kinds[0];
    for (int y = 0; y <= 2 * REACH; y++) {
        for (int x = 0; x <= 2 * REACH; x++) {
            Cell cell = cell_at((Point){x, y});
            spread[GRID_CELLS + cell - middle] = kinds[nearness_kind(cell, middle)];
        }
    }
}

Network *network_create(const Weights *weights)
{
    uint16_t rows[PATTERN_COUNT][2];
    Network *network = aligned_create(sizeof *network);
    if (!network)
        return NULL;
    weights_number_rows(rows);
    for (int table = 0; table < TABLES; table++)
        for (int pattern = 0; pattern < PATTERN_COUNT; pattern++)
            for (int side = 0; side < 2; side++)
                memcpy(network->rows[table][pattern] + side * CHANNELS,
                       weights->rows[table][rows[pattern][side]], CHANNELS);
    window_table_init(&network->window_table);
    memcpy(network->mix, weights->mix, sizeof network->mix);
    memcpy(network->layers, weights->layers, sizeof network->layers);
    const char *bytes = (const char *)network->layers;
    bool differ = memcmp(bytes, bytes + sizeof(Layers), sizeof(Layers)) != 0;
    network->layers_for[0] = &network->layers[0];
    network->layers_for[1] = &network->layers[differ];
    for (int side = 0; side < 2; side++)
        for (int age = 0; age < 2; age++)
            spread_nearness(weights->layers[side].nearness[age], network->nearness[side][age]);
    return network;
}
