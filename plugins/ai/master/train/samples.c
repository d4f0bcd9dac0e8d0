#include "plugins/ai/master/train/samples.h"

#include "engine/tactics/defences.h"
#include "engine/tactics/fours.h"
#include "plugins/ai/master/search/nearby.h"
#include "plugins/ai/master/search/search.h"
#include "plugins/ai/master/search/tuning.h"

#include <math.h>
#include <string.h>

/* How much of a position's target comes from the rest of the game rather than its own search. */
static const float HINDSIGHT = 0.6F;

_Static_assert(BOARD_DEFAULT_SIZE *BOARD_DEFAULT_SIZE + FOURS_LINE_MAX <= PLACED_MAX,
               "a position must hold a whole game");

Samples *samples_create(void)
{
    Samples *samples = aligned_create(sizeof *samples);
    if (samples)
        network_number_rows(&samples->network);
    return samples;
}

void samples_destroy(Samples *samples)
{
    for (size_t i = 0; i < samples->count; i++)
        free(samples->items[i]);
    free(samples->items);
    aligned_destroy(samples);
}

static float chance_of(int score)
{
    return 1 / (1 + expf((float)-score / SCORE_ONE));
}

static void look_back(const TrainingGame *game, float chances[BOARD_MAX_POINTS])
{
    for (int i = game->round.count - 1; i >= game->opening_length; i--) {
        chances[i] = chance_of(game->scores[i]);
        if (i + 1 < game->round.count && !score_is_decided(game->scores[i]))
            chances[i] += HINDSIGHT * (1 - chances[i + 1] - chances[i]);
    }
}

/* The search settles the other positions without asking the network. */
static bool needs_judgement(Position *position)
{
    Cell move;
    Fours fours = {.budget = FOURS_BUDGET};
    return !position_count(position, position->side ^ 1, MAKES_FIVE) &&
           !search_quick_win(position, &move) && !fours_find(position, &fours);
}

static int list_moves(const Position *position, Cell *cells)
{
    if (position_faces_three(position))
        return defences_to_three(position, cells);
    Nearby nearby;
    nearby_init(&nearby, position);
    return nearby_list(&nearby, cells);
}

/* Returns whether any stone is in reach. */
static bool describe(const Samples *samples, Cell cell, const Cell recent[2], SamplePoint *point)
{
    const Position *position = &samples->position;
    bool touched = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint16_t *rows = samples->network.pattern_rows[position->patterns[cell][direction]];
        point->rows[direction][0] = rows[position->side];
        point->rows[direction][1] = rows[position->side ^ 1];
        touched |= rows[0] != 0;
    }
    for (int age = 0; age < 2; age++)
        point->nearness[age] = (uint8_t)nearness_kind(cell, recent[age]);
    return touched;
}

static Sample *make_sample(const Samples *samples, const Cell recent[2], Cell played)
{
    const Position *position = &samples->position;
    SamplePoint points[BOARD_MAX_POINTS];
    Cell moves[BOARD_MAX_POINTS];
    CellSet listed = {0};
    Sample head = {.best = -1, .move_count = list_moves(position, moves)};
    for (int i = 0; i < head.move_count; i++) {
        describe(samples, moves[i], recent, &points[head.point_count++]);
        cells_add(&listed, moves[i]);
        head.best = moves[i] == played ? i : head.best;
    }
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (position_is_free(position, (Cell)cell) && !cells_have(&listed, (Cell)cell))
            head.point_count += describe(samples, (Cell)cell, recent, &points[head.point_count]);

    Sample *sample = malloc(sizeof head + (size_t)head.point_count * sizeof *points);
    if (sample) {
        *sample = head;
        memcpy(sample->points, points, (size_t)head.point_count * sizeof *points);
    }
    return sample;
}

static bool make_room(Samples *samples, size_t more)
{
    if (samples->count + more <= samples->capacity)
        return true;
    size_t capacity = 2 * (samples->count + more);
    Sample **items = realloc(samples->items, capacity * sizeof(Sample *));
    if (!items)
        return false;
    samples->items = items;
    samples->capacity = capacity;
    return true;
}

bool samples_add_game(void *context, const TrainingGame *game)
{
    Samples *samples = context;
    float chances[BOARD_MAX_POINTS] = {0};
    Cell recent[2] = {NO_CELL, NO_CELL};
    Board empty;
    if (!make_room(samples, (size_t)game->round.count))
        return false;
    look_back(game, chances);
    board_init(&empty, game->round.board.size);
    position_load(&samples->position, &empty, STONE_BLACK);
    for (int i = 0; i < game->round.count; i++) {
        Cell played = cell_at(game->round.moves[i]);
        if (i >= game->opening_length && needs_judgement(&samples->position)) {
            Sample *sample =
                make_sample(samples, recent, score_is_loss(game->scores[i]) ? NO_CELL : played);
            if (!sample)
                return false;
            sample->chance = chances[i];
            samples->items[samples->count++] = sample;
        }
        position_play(&samples->position, played);
        recent[1] = recent[0];
        recent[0] = played;
    }
    return true;
}
