#include "plugins/ai/master/train/samples.h"

#include "engine/tactics/defences.h"
#include "engine/tactics/fours.h"
#include "plugins/ai/master/search/nearby.h"
#include "plugins/ai/master/search/search.h"

#include <math.h>
#include <string.h>

enum { HELD_BACK_ONE_IN = 25 };

_Static_assert(TRAINING_MOVES_MAX + FOURS_LINE_MAX <= PLACED_MAX,
               "a position must hold a whole game");

static void empty_board(Position *position, Terms terms)
{
    position_load(position, &(Board){.size = terms.size, .rule = terms.rule}, STONE_BLACK);
}

Samples *samples_create(float hindsight)
{
    Samples *samples = aligned_create(sizeof *samples);
    if (!samples)
        g_error("out of memory");
    samples->stones = g_array_new(FALSE, FALSE, sizeof(Cell));
    samples->studied = g_array_new(FALSE, FALSE, sizeof(Sample));
    samples->held_back = g_array_new(FALSE, FALSE, sizeof(Sample));
    samples->hindsight = hindsight;
    weights_number_rows(samples->pattern_rows);
    window_table_init(&samples->window_table);
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        empty_board(&samples->position, terms_plain(size));
        memcpy(samples->blanks[size], samples->position.patterns, sizeof samples->blanks[size]);
    }
    return samples;
}

void samples_destroy(Samples *samples)
{
    g_array_unref(samples->stones);
    g_array_unref(samples->studied);
    g_array_unref(samples->held_back);
    aligned_destroy(samples);
}

static void look_back(const TrainingGame *game, float hindsight, float chances[TRAINING_MOVES_MAX])
{
    for (int i = game->round.count - 1; i >= game->opening_length; i--) {
        chances[i] = 1 / (1 + expf((float)-game->scores[i] / SCORE_ONE));
        if (i + 1 < game->round.count && !score_is_decided(game->scores[i]))
            chances[i] += hindsight * (1 - chances[i + 1] - chances[i]);
    }
}

/* The search settles the other positions without asking the network. */
static bool needs_judgement(Position *position)
{
    Cell move;
    Fours fours = {.budget = USUAL_TUNING.fours_budget};
    return !position_faces_four(position) && !search_quick_win(position, &move) &&
           !fours_find(position, &fours);
}

/* The moves that the search would choose from. */
static int list_moves(Position *position, const Nearby *nearby, Cell cells[NEARBY_LIST_SIZE])
{
    if (position_faces_three(position))
        return defences_to_three(position, cells);
    CellSet spoilers;
    Fours fours = {.budget = USUAL_TUNING.fours_budget};
    position_pass(position);
    bool narrows = fours_find(position, &fours) && fours_spoilers(position, &fours, &spoilers);
    position_pass(position);
    return position_drop_fouls(position, cells,
                               narrows ? cells_list(&spoilers, cells) : nearby_list(nearby, cells));
}

void samples_add_game(void *context, const TrainingGame *game)
{
    Samples *samples = context;
    Position *position = &samples->position;
    if (samples->game_count == 0)
        samples->rule = game->round.terms.rule;
    GArray *list = ++samples->game_count / 2 % HELD_BACK_ONE_IN == HELD_BACK_ONE_IN - 1
                       ? samples->held_back
                       : samples->studied;
    uint32_t first_stone = samples->stones->len;
    float chances[TRAINING_MOVES_MAX] = {0};
    Nearby nearby;
    look_back(game, samples->hindsight, chances);
    empty_board(position, game->round.terms);
    nearby_init(&nearby, position);
    nearby.near = (CellSet){0};
    for (int i = 0; i < game->round.count; i++) {
        Cell played = cell_at(game->round.moves[i]);
        if (i >= game->opening_length && needs_judgement(position)) {
            Sample sample = {first_stone, (uint8_t)i, (uint8_t)position->size,
                             .chance = chances[i]};
            Cell moves[NEARBY_LIST_SIZE];
            for (int j = list_moves(position, &nearby, moves) - 1; j >= 0; j--) {
                sample.moves[cell_point(moves[j]).y] |= 1U << cell_point(moves[j]).x;
                if (moves[j] == played && !score_is_loss(game->scores[i]))
                    sample.best = played;
            }
            g_array_append_val(list, sample);
        }
        position_play(position, played);
        nearby_add_stone(&nearby, played);
        g_array_append_val(samples->stones, played);
    }
}

/* Returns whether any stone is in reach. */
static bool describe(const Samples *samples, const uint16_t patterns[DIRECTION_COUNT], int side,
                     ExamplePoint *point)
{
    int touched = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint16_t *rows = samples->pattern_rows[patterns[direction]];
        for (int view = 0; view < 2; view++)
            point->rows[direction][view] =
                (uint16_t)(table_of(direction) * ROW_COUNT + rows[side ^ view]);
        touched |= rows[0];
    }
    return touched;
}

/* `numbers` gives each cell's place among the example's points. */
static void add_windows(const Samples *samples, Cell stone, int side,
                        const uint16_t patterns[DIRECTION_COUNT],
                        const uint16_t numbers[GRID_CELLS], Example *example)
{
    Window windows[DIRECTION_COUNT * WINDOW_GROUP];
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        count += (int)windows_from(&samples->window_table, side, stone, direction,
                                   patterns[direction], windows + count);
    for (int w = 0; w < count; w++) {
        ExampleWindow *window = &example->windows[example->window_count++];
        window->view = (uint8_t)(side ^ example->side);
        window->kind = (uint8_t)window_kind(windows[w]);
        for (size_t i = 0; i < WIN_LENGTH; i++)
            window->points[i] = numbers[window_cell(windows[w], i)];
    }
}

void samples_lay_out(const Samples *samples, const Sample *sample, Example *example)
{
    const Cell *stones = &g_array_index(samples->stones, Cell, sample->first_stone);
    uint16_t patterns[GRID_CELLS][DIRECTION_COUNT];
    uint16_t numbers[GRID_CELLS];
    uint32_t taken[BOARD_MAX_SIZE] = {0};
    memcpy(patterns, samples->blanks[sample->size], sizeof patterns);
    for (int i = 0; i < sample->stone_count; i++) {
        taken[cell_point(stones[i]).y] |= 1U << cell_point(stones[i]).x;
        patterns_add_stone(patterns, stones[i], 1 + i % 2);
        numbers[stones[i]] = NO_POINT;
    }
    int side = example->side = sample->stone_count % 2;
    int count = 0;
    example->chance = sample->chance;
    example->best = -1;
    for (int y = 0; y < sample->size; y++) {
        for (uint32_t bits = sample->moves[y]; bits; bits &= bits - 1, count++) {
            Cell cell = cell_at((Point){__builtin_ctz(bits), y});
            numbers[cell] = (uint16_t)count;
            describe(samples, patterns[cell], side, &example->points[count]);
            for (int age = 0; age < 2; age++)
                example->points[count].nearness[age] = (uint8_t)nearness_kind(
                    cell,
                    age < sample->stone_count ? stones[sample->stone_count - 1 - age] : NO_CELL);
            example->best = cell == sample->best ? count : example->best;
        }
    }
    example->move_count = count;
    for (int y = 0; y < sample->size; y++) {
        for (uint32_t bits = ((1U << sample->size) - 1) & ~taken[y] & ~sample->moves[y]; bits;
             bits &= bits - 1) {
            Cell cell = cell_at((Point){__builtin_ctz(bits), y});
            numbers[cell] = (uint16_t)count;
            count += describe(samples, patterns[cell], side, &example->points[count]);
        }
    }
    example->point_count = count;
    example->window_count = 0;
    for (int i = 0; i < sample->stone_count; i++)
        add_windows(samples, stones[i], i % 2, patterns[stones[i]], numbers, example);
}
