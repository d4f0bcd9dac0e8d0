/* Keeping and withdrawing rounds. The stamp names the file, so no index can fall out of step. */
#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/records/library.h"

#include <inttypes.h>
#include <string.h>

/* In UTC, so that the name stays the same when the time zone changes. */
static char *path_of_round(const char *folder, RoundStamp stamp)
{
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_utc(stamp.started);
    g_autofree char *time = started ? g_date_time_format(started, "%F-%H%M%S") : NULL;
    g_autofree char *name =
        g_strdup_printf("%s-%016" PRIx64 ".sgf", time ? time : "0000-00-00-000000", stamp.id);
    return g_build_filename(folder, name, NULL);
}

static bool same_round(const Replay *kept, const Game *game, const RecordOrigin *origin)
{
    return kept->game.count == game->count && kept->game.result == game->result &&
           kept->game.ending == game->ending &&
           memcmp(kept->game.moves, game->moves, sizeof(Point) * game->count) == 0 &&
           kept->info.origin.opponent_count == origin->opponent_count;
}

/* A file with another ending is one that was taken back just before a crash. */
bool library_keep_round(const char *folder, const Game *game, const char *black, const char *white,
                        const RecordOrigin *origin, Problem *problem)
{
    g_autofree char *path = path_of_round(folder, origin->stamp);
    FileInfo file;
    if (file_info(path, &file) && file.size > 0) {
        g_autoptr(Replay) kept = record_read(path, (ReplayOptions){0}, problem);
        if (!kept)
            return false;
        if (same_round(kept, game, origin))
            return true;
        if (kept->info.origin.kind == KIND_OTHER || kept->info.origin.stamp.id != origin->stamp.id)
            return FAIL(problem, _("%s: holds another game, and was left alone"), path);
    }
    g_autoptr(Replay) replay = replay_of_game(game, black, white, origin->stamp.started);
    info_set_origin(replay->tree, origin);
    return folder_make(folder, problem) && record_write(replay, path, true, NULL, problem);
}

/* The level may have been changed since it played: name whoever really did. */
static char *name_seat_two(const Match *match, const char *present)
{
    if (match->opponent_count == 0 ||
        (match->opponent_count == 1 && strcmp(match->opponents[0], match->opponent) == 0))
        return g_strdup(present);
    GString *name = g_string_new(NULL);
    for (int i = 0; i < match->opponent_count; i++)
        g_string_append_printf(name, "%s%s", i ? ", " : "", match->opponents[i]);
    return g_string_free(name, FALSE);
}

bool library_keep_match(const char *folder, const Match *match, const char *seat_one,
                        const char *seat_two, Problem *problem)
{
    if (match->round.result == RESULT_PLAYING)
        return FAIL(problem, _("the round is not finished, so it cannot be kept"));
    g_autofree char *opponent = name_seat_two(match, seat_two);
    const char *names[] = {[SEAT_ONE] = seat_one, [SEAT_TWO] = opponent};
    RecordOrigin origin = {.kind = KIND_MATCH,
                           .stamp = match->stamp,
                           .person = match_color_of(match, SEAT_ONE),
                           .take_backs = match->take_backs,
                           .opponent_count = match->opponent_count};
    memcpy(origin.opponents, match->opponents, sizeof match->opponents);
    return library_keep_round(folder, &match->round, names[match_seat_of(match, STONE_BLACK)],
                              names[match_seat_of(match, STONE_WHITE)], &origin, problem);
}

bool library_withdraw(const char *folder, RoundStamp stamp, Problem *problem)
{
    g_autofree char *path = path_of_round(folder, stamp);
    return file_remove(path, problem);
}
