/* Listing the games folder, and the person's record against each level. */
#include "engine/os/file.h"
#include "engine/records/fields.h"
#include "engine/records/library.h"

#include <stdlib.h>
#include <string.h>

enum { NANOSECONDS = 1000000000, TEXTS_BLOCK = 65536, STONES_A_BYTE = 4, STONE_BITS = 2 };

/* A round that counts towards a level's tally. */
typedef struct {
    const char *level;
    uint64_t id;
    Stone person;
    Result result;
} Outcome;

static bool is_against_computer(const RecordOrigin *origin)
{
    return origin->opponent_count > 0 && strcmp(origin->opponents[0], OPPONENT_HUMAN) != 0;
}

static void pack_board(LibraryGame *game, const Board *board)
{
    for (int i = 0; i < board->size * board->size; i++)
        game->stones[i / STONES_A_BYTE] |=
            (uint8_t)(board->cells[i] << (i % STONES_A_BYTE * STONE_BITS));
}

Board library_game_board(const LibraryGame *game)
{
    Board board = {.size = game->terms.size, .rule = game->terms.rule};
    for (int i = 0; i < board.size * board.size; i++)
        board.cells[i] = (game->stones[i / STONES_A_BYTE] >> (i % STONES_A_BYTE * STONE_BITS)) & 3;
    return board;
}

/* A game with no date of its own keeps the file's time. */
static void describe(LibraryGame *game, const Replay *replay, GStringChunk *texts)
{
    const GameInfo *info = &replay->info;
    const RecordOrigin *origin = &info->origin;
    game->has_time_of_day = origin->kind != KIND_OTHER;
    g_autoptr(GDateTime) day = game->has_time_of_day ? NULL : field_date(info->date);
    if (game->has_time_of_day)
        game->time = origin->stamp.started;
    else if (day)
        game->time = g_date_time_to_unix(day);
    game->date = g_string_chunk_insert_const(texts, info->date);
    game->black = g_string_chunk_insert_const(texts, info->black);
    game->white = g_string_chunk_insert_const(texts, info->white);
    if (origin->opponent_count == 1 && is_against_computer(origin))
        game->opponent = g_string_chunk_insert_const(texts, origin->opponents[0]);
    game->result = replay->result;
    game->ending = replay->ending;
    game->terms = replay->game.terms;
    game->length = replay->game.count;
    game->kind = origin->kind;
    bool two_people = origin->kind == KIND_MATCH && !is_against_computer(origin);
    game->person = two_people ? STONE_NONE : origin->person;
    pack_board(game, &replay->game.board);
}

static void note_outcome(GArray *outcomes, const LibraryGame *game, const Replay *replay)
{
    Outcome outcome = {game->opponent, replay->info.origin.stamp.id, game->person,
                       replay->game.result};
    if (game->kind == KIND_MATCH && *outcome.level && outcome.person != STONE_NONE &&
        outcome.result != RESULT_PLAYING)
        g_array_append_val(outcomes, outcome);
}

static void list_file(GameLibrary *library, GArray *outcomes, const char *folder, const char *name)
{
    FileInfo file;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (name[0] == '.' || !record_format_of(name, NULL) || !file_info(path, &file) ||
        !file.is_regular)
        return;
    LibraryGame *game = &library->games[library->game_count++];
    *game = (LibraryGame){.path = g_string_chunk_insert(library->texts, path),
                          .time = file.modified_ns / NANOSECONDS,
                          .date = "",
                          .black = "",
                          .white = "",
                          .opponent = "",
                          .terms = terms_plain(BOARD_DEFAULT_SIZE)};
    game->name = game->path + strlen(path) - strlen(name);
    Problem problem;
    g_autoptr(Replay) replay = record_read(path, (ReplayOptions){0}, &problem);
    if (replay) {
        describe(game, replay, library->texts);
        note_outcome(outcomes, game, replay);
    } else {
        game->unreadable = g_string_chunk_insert(library->texts, problem.text);
    }
    if (!*game->date) {
        g_autofree char *day = field_day_of(game->time);
        game->date = g_string_chunk_insert_const(library->texts, day);
    }
}

static int newest_first(const void *left, const void *right)
{
    const LibraryGame *a = left;
    const LibraryGame *b = right;
    if (a->time != b->time)
        return a->time < b->time ? 1 : -1;
    return strcmp(b->name, a->name);
}

static int by_level_then_id(const void *left, const void *right)
{
    const Outcome *a = left;
    const Outcome *b = right;
    int order = strcmp(a->level, b->level);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

/* A copy of a file has the same id as its original, and does not count again. */
static void tally_levels(GameLibrary *library, GArray *outcomes)
{
    g_array_sort(outcomes, by_level_then_id);
    for (guint i = 0; i < outcomes->len; i++) {
        const Outcome *outcome = &g_array_index(outcomes, Outcome, i);
        if (i == 0 || strcmp(outcome->level, outcome[-1].level) != 0) {
            library->levels = g_renew(LevelTally, library->levels, library->level_count + 1);
            LevelTally *added = &library->levels[library->level_count++];
            *added = (LevelTally){0};
            g_strlcpy(added->id, outcome->level, sizeof added->id);
        } else if (outcome->id == outcome[-1].id) {
            continue;
        }
        LevelTally *tally = &library->levels[library->level_count - 1];
        if (outcome->result == RESULT_DRAW)
            tally->draws++;
        else if (result_winner(outcome->result) == outcome->person)
            tally->wins++;
        else
            tally->losses++;
    }
}

bool library_list(const char *folder, const atomic_bool *stop, GameLibrary *library,
                  Problem *problem)
{
    *library = (GameLibrary){0};
    g_auto(GStrv) names = NULL;
    Problem cause;
    FileStatus status = folder_names(folder, &names, &cause);
    if (status != FILE_OK)
        return status == FILE_MISSING || FAIL(problem, "%s", cause.text);
    library->games = g_new(LibraryGame, g_strv_length(names) + 1);
    library->texts = g_string_chunk_new(TEXTS_BLOCK);
    g_autoptr(GArray) outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
    for (char **name = names; *name; name++) {
        if (stop && *stop) {
            library_free(library);
            return true;
        }
        list_file(library, outcomes, folder, *name);
    }
    qsort(library->games, library->game_count, sizeof(LibraryGame), newest_first);
    tally_levels(library, outcomes);
    return true;
}

void library_free(GameLibrary *library)
{
    g_free(library->games);
    g_free(library->levels);
    g_clear_pointer(&library->texts, g_string_chunk_free);
    *library = (GameLibrary){0};
}
