/* Listing the games folder, and the person's record against each level. */
#include "engine/base/file.h"
#include "engine/base/text.h"
#include "engine/records/fields.h"
#include "engine/records/library.h"

#include <stdlib.h>
#include <string.h>

enum { NANOSECONDS = 1000000000 };

/* A round that counts towards a level's tally. */
typedef struct {
    char level[ID_SIZE];
    uint64_t id;
    Stone person;
    Result result;
} Outcome;

typedef struct {
    GameLibrary library;
    Outcome *outcomes;
    int outcome_count;
} Listing;

static bool is_against_computer(const RecordOrigin *origin)
{
    return origin->opponent_count > 0 && strcmp(origin->opponents[0], OPPONENT_HUMAN) != 0;
}

static void note_outcome(Listing *listing, const Record *record)
{
    const RecordOrigin *origin = &record->origin;
    if (origin->kind != KIND_MATCH || origin->opponent_count != 1 || !is_against_computer(origin) ||
        origin->person == STONE_NONE || record->round.result == RESULT_PLAYING)
        return;
    Outcome *outcome = &listing->outcomes[listing->outcome_count++];
    *outcome = (Outcome){"", origin->stamp.id, origin->person, record->round.result};
    memcpy(outcome->level, origin->opponents[0], ID_SIZE);
}

/* A game with no date of its own keeps the file's time. */
static void describe(LibraryGame *game, Record *record)
{
    const RecordOrigin *origin = &record->origin;
    if (origin->kind != KIND_OTHER)
        game->time = origin->stamp.started;
    else
        field_time_of_date(record->date, &game->time);
    if (!record->date[0])
        record_set_date(record, game->time);
    memcpy(game->date, record->date, sizeof game->date);
    memcpy(game->black, record->black, sizeof game->black);
    memcpy(game->white, record->white, sizeof game->white);
    game->result = record_result(record);
    game->size = record->round.board.size;
    game->length = record->round.count;
    game->kind = origin->kind;
    bool two_people = origin->kind == KIND_MATCH && !is_against_computer(origin);
    game->person = two_people ? STONE_NONE : origin->person;
}

/* False only if memory ran out. */
static bool list_file(Listing *listing, const char *folder, const char *name)
{
    RecordFormat format;
    FileInfo info;
    Path path = path_join(folder, name);
    if (name[0] == '.' || !record_format_of(name, &format, NULL) || !file_info(path.text, &info) ||
        !info.is_regular)
        return true;
    LibraryGame *game = &listing->library.games[listing->library.game_count++];
    game->path = text_duplicate(path.text);
    if (!game->path)
        return false;
    game->name = path_basename(game->path);
    game->time = info.modified_ns / NANOSECONDS;
    Record record;
    Problem problem;
    bool read = record_read(path.text, 0, &record, &problem);
    if (!read) {
        game->unreadable = text_duplicate(problem.text);
        record = (Record){.round.board.size = BOARD_DEFAULT_SIZE};
    }
    describe(game, &record);
    note_outcome(listing, &record);
    return read || game->unreadable;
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
static void tally_levels(Listing *listing)
{
    GameLibrary *library = &listing->library;
    qsort(listing->outcomes, listing->outcome_count, sizeof(Outcome), by_level_then_id);
    for (int i = 0; i < listing->outcome_count; i++) {
        const Outcome *outcome = &listing->outcomes[i];
        if (i == 0 || strcmp(outcome->level, outcome[-1].level) != 0)
            memcpy(library->levels[library->level_count++].id, outcome->level, ID_SIZE);
        else if (outcome->id == outcome[-1].id)
            continue;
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
    FolderList files;
    Problem cause;
    FileStatus status = folder_list(folder, &files, &cause);
    if (status != FILE_OK)
        return status == FILE_MISSING || FAIL(problem, "%s", cause.text);
    Listing listing = {.library.games = calloc(files.count + 1, sizeof(LibraryGame)),
                       .library.levels = calloc(files.count + 1, sizeof(LevelTally)),
                       .outcomes = calloc(files.count + 1, sizeof(Outcome))};
    bool listed = listing.library.games && listing.library.levels && listing.outcomes;
    for (size_t i = 0; listed && i < files.count && !(stop && *stop); i++)
        listed = list_file(&listing, folder, files.names[i]);
    if (stop && *stop) {
        library_free(&listing.library);
    } else if (listed) {
        qsort(listing.library.games, listing.library.game_count, sizeof(LibraryGame), newest_first);
        tally_levels(&listing);
        *library = listing.library;
    } else {
        library_free(&listing.library);
        problem_set(problem, "%s: out of memory", folder);
    }
    free(listing.outcomes);
    folder_list_free(&files);
    return listed;
}

void library_free(GameLibrary *library)
{
    for (int i = 0; i < library->game_count; i++) {
        free(library->games[i].path);
        free(library->games[i].unreadable);
    }
    free(library->games);
    free(library->levels);
    *library = (GameLibrary){0};
}
