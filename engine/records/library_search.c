/* Stones are never taken off, so a game reaches a position only if its first stones are all part of
 * it. Most games fail that within a move or two, and need no table of hashes. */
#include "engine/records/library_search.h"

#include "engine/os/file.h"
#include "engine/records/fields.h"
#include "engine/records/record.h"

#include <string.h>

enum { NANOSECONDS = 1000000000, TEXTS_BLOCK = 65536 };

typedef struct {
    int8_t x, y; /* POINT_PASS's for a pass */
    uint8_t color;
} Placement;

typedef struct {
    Occurrence facts;
    int64_t time;
    int size;
    guint first; /* of its placements: the set-up's, and then the moves */
    int set_up, moves;
    Stone last_to_move; /* after all of them */
} IndexedGame;

struct GameIndex {
    GArray *games; /* newest first */
    GArray *placements;
    GStringChunk *texts;
};

static void add_placement(GameIndex *index, Point point, Stone color)
{
    Placement placement = {(int8_t)point.x, (int8_t)point.y, (uint8_t)color};
    g_array_append_val(index->placements, placement);
}

static int64_t time_of(const GameInfo *info, const FileInfo *file)
{
    if (info->origin.kind != KIND_OTHER)
        return info->origin.stamp.started;
    g_autoptr(GDateTime) day = field_date(info->date);
    return day ? g_date_time_to_unix(day) : file->modified_ns / NANOSECONDS;
}

static void add_game(GameIndex *index, const Replay *replay, const char *path, const FileInfo *file)
{
    const Game *game = &replay->game;
    const GameInfo *info = &replay->info;
    int size = game->terms.size;
    IndexedGame added = {.facts = {.path = g_string_chunk_insert_const(index->texts, path),
                                   .game = replay->options.game,
                                   .black = g_string_chunk_insert_const(index->texts, info->black),
                                   .white = g_string_chunk_insert_const(index->texts, info->white),
                                   .date = g_string_chunk_insert_const(index->texts, info->date),
                                   .rule = game->terms.rule,
                                   .result = replay->result},
                         .time = time_of(info, file),
                         .size = size,
                         .first = index->placements->len,
                         .set_up = board_stone_count(&game->start),
                         .moves = game->count,
                         .last_to_move = game_to_move(game)};
    for (int i = 0; i < size * size; i++)
        if (game->start.cells[i] != STONE_NONE)
            add_placement(index, (Point){i % size, i / size}, (Stone)game->start.cells[i]);
    for (int i = 0; i < game->count; i++)
        add_placement(index, game->moves[i], game_color_of_move(game, i));
    g_array_append_val(index->games, added);
}

static bool is_set(const atomic_bool *stop)
{
    return stop && *stop;
}

static void add_file(GameIndex *index, const char *path, const atomic_bool *stop)
{
    FileInfo file;
    if (!file_info(path, &file) || !file.is_regular)
        return;
    g_autoptr(Collection) collection = record_read_collection(path, 0, NULL);
    for (guint i = 0; collection && i < collection->games->len && !is_set(stop); i++) {
        g_autoptr(Replay) replay =
            replay_new(collection, (ReplayOptions){.game = (int)i + 1}, path, NULL);
        if (replay)
            add_game(index, replay, path, &file);
    }
}

static int newest_first(const void *left, const void *right)
{
    const IndexedGame *a = left, *b = right;
    return (a->time < b->time) - (a->time > b->time);
}

GameIndex *game_index_new(const char *folder, const atomic_bool *stop, Problem *problem)
{
    g_auto(GStrv) names = NULL;
    FileStatus status = folder_names(folder, &names, problem);
    if (status != FILE_OK && status != FILE_MISSING)
        return NULL;
    GameIndex *index = g_new(GameIndex, 1);
    *index =
        (GameIndex){g_array_new(FALSE, FALSE, sizeof(IndexedGame)),
                    g_array_new(FALSE, FALSE, sizeof(Placement)), g_string_chunk_new(TEXTS_BLOCK)};
    for (char **name = names; *name && !is_set(stop); name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (**name != '.' && record_format_of(*name, NULL))
            add_file(index, path, stop);
    }
    g_array_sort(index->games, newest_first);
    if (is_set(stop))
        g_clear_pointer(&index, game_index_free);
    return index;
}

void game_index_free(GameIndex *index)
{
    if (!index)
        return;
    g_array_unref(index->games);
    g_array_unref(index->placements);
    g_string_chunk_free(index->texts);
    g_free(index);
}

typedef struct {
    const Board *board;
    Stone to_move;
    int stones;
} Wanted;

/* Fills in where the game, turned so, reaches the position. */
static bool reaches(const GameIndex *index, const IndexedGame *game, const Wanted *wanted,
                    int symmetry, Occurrence *found)
{
    int total = game->set_up + game->moves;
    for (int i = 0, stones = 0;; i++) {
        Placement next = i < total ? g_array_index(index->placements, Placement, game->first + i)
                                   : (Placement){-1, -1, (uint8_t)game->last_to_move};
        Point point = {next.x, next.y};
        bool pass = point_is_pass(point);
        point = pass ? point : point_turned(point, game->size, symmetry);
        if (stones == wanted->stones && i >= game->set_up && next.color == wanted->to_move) {
            *found = game->facts;
            found->moves = i - game->set_up;
            found->has_next = i < total;
            found->next = point;
            return true;
        }
        if (i == total || (!pass && board_at(wanted->board, point) != next.color))
            return false;
        stones += !pass;
    }
}

/* A symmetrical position is reached in several ways, so one fixed point stands for them all. */
static bool find_in_game(const GameIndex *index, const IndexedGame *game, const Wanted *wanted,
                         Occurrence *best)
{
    bool reached = false;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Occurrence found;
        if (!reaches(index, game, wanted, symmetry, &found))
            continue;
        if (!reached || found.next.y < best->next.y ||
            (found.next.y == best->next.y && found.next.x > best->next.x))
            *best = found;
        reached = true;
    }
    return reached;
}

static void count_continuation(GArray *continuations, const Occurrence *occurrence)
{
    guint at = 0;
    while (at < continuations->len &&
           !point_equal(g_array_index(continuations, Continuation, at).move, occurrence->next))
        at++;
    if (at == continuations->len)
        g_array_append_vals(continuations, &(Continuation){.move = occurrence->next}, 1);
    Continuation *continuation = &g_array_index(continuations, Continuation, at);
    continuation->games++;
    continuation->results[occurrence->result]++;
}

static int most_played_first(const void *left, const void *right)
{
    return ((const Continuation *)right)->games - ((const Continuation *)left)->games;
}

PositionSearch game_index_search(const GameIndex *index, const Board *board, Stone to_move)
{
    PositionSearch search = {g_array_new(FALSE, FALSE, sizeof(Occurrence)),
                             g_array_new(FALSE, FALSE, sizeof(Continuation))};
    const Wanted wanted = {board, to_move, board_stone_count(board)};
    for (guint i = 0; i < index->games->len; i++) {
        const IndexedGame *game = &g_array_index(index->games, IndexedGame, i);
        Occurrence found = {0};
        if (game->size != board->size || !find_in_game(index, game, &wanted, &found))
            continue;
        g_array_append_val(search.occurrences, found);
        if (found.has_next)
            count_continuation(search.continuations, &found);
    }
    g_array_sort(search.continuations, most_played_first);
    return search;
}

void position_search_clear(PositionSearch *search)
{
    g_clear_pointer(&search->occurrences, g_array_unref);
    g_clear_pointer(&search->continuations, g_array_unref);
}
