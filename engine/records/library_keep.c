/* Keeping and withdrawing rounds. The stamp names the file, so no index can fall out of step. */
#include "engine/base/clock.h"
#include "engine/base/file.h"
#include "engine/records/library.h"

#include <inttypes.h>
#include <string.h>

/* In UTC, so that the name stays the same when the time zone changes. */
static Path path_of_round(const char *folder, RoundStamp stamp)
{
    Date date = clock_utc_date(stamp.started);
    Path name = path_format("%04d-%02d-%02d-%02d%02d%02d-%016" PRIx64 ".sgf", date.year, date.month,
                            date.day, date.hour, date.minute, date.second, stamp.id);
    return path_join(folder, name.text);
}

static bool same_round(const Record *a, const Record *b)
{
    return a->round.count == b->round.count &&
           memcmp(a->round.moves, b->round.moves, sizeof(Point) * a->round.count) == 0 &&
           a->origin.opponent_count == b->origin.opponent_count;
}

/* A file with other moves is an ending that was taken back just before a crash. */
static bool keep(const char *folder, const Record *record, Problem *problem)
{
    Path path = path_of_round(folder, record->origin.stamp);
    FileInfo info;
    if (file_info(path.text, &info) && info.size > 0) {
        Record kept;
        if (!record_read(path.text, 0, &kept, problem))
            return false;
        if (same_round(&kept, record))
            return true;
        if (kept.origin.kind == KIND_OTHER || kept.origin.stamp.id != record->origin.stamp.id)
            return FAIL(problem, "%s: holds another game, and was left alone", path.text);
    }
    return folder_make(folder, problem) && record_write(record, path.text, true, problem);
}

/* The level may have been changed since it played: name whoever really did. */
static void name_seat_two(const Match *match, const char *present, Buffer *name)
{
    if (match->opponent_count == 0 ||
        (match->opponent_count == 1 && strcmp(match->opponents[0], match->opponent) == 0)) {
        buffer_append_text(name, present ? present : "");
        return;
    }
    for (int i = 0; i < match->opponent_count; i++)
        buffer_printf(name, "%s%s", i ? ", " : "", match->opponents[i]);
}

bool library_keep_match(const char *folder, const Match *match, const char *seat_one,
                        const char *seat_two, Problem *problem)
{
    if (match->round.result == RESULT_PLAYING)
        return FAIL(problem, "the round is not finished, so it cannot be kept");
    Buffer name = {0};
    name_seat_two(match, seat_two, &name);
    const char *names[] = {[SEAT_ONE] = seat_one, [SEAT_TWO] = buffer_text(&name)};
    Record record;
    record_init(&record, &match->round, names[match_seat_of(match, STONE_BLACK)],
                names[match_seat_of(match, STONE_WHITE)]);
    buffer_free(&name);
    record_set_date(&record, match->stamp.started);
    record.origin = (RecordOrigin){.kind = KIND_MATCH,
                                   .stamp = match->stamp,
                                   .person = match_color_of(match, SEAT_ONE),
                                   .take_backs = match->take_backs,
                                   .opponent_count = match->opponent_count};
    memcpy(record.origin.opponents, match->opponents, sizeof match->opponents);
    return keep(folder, &record, problem);
}

bool library_keep_round(const char *folder, const Record *record, RecordKind kind, RoundStamp stamp,
                        Problem *problem)
{
    Record stamped = *record;
    stamped.origin = (RecordOrigin){.kind = kind, .stamp = stamp, .person = record->origin.person};
    if (!stamped.date[0])
        record_set_date(&stamped, stamp.started);
    return keep(folder, &stamped, problem);
}

bool library_withdraw(const char *folder, RoundStamp stamp, Problem *problem)
{
    return file_remove(path_of_round(folder, stamp).text, problem);
}
