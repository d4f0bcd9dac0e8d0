/* RenLib's .pos: a byte that counts the moves, and then a byte for each. */
#include "engine/base/i18n.h"
#include "engine/os/paths.h"
#include "engine/records/formats/flatten.h"
#include "engine/records/formats/format.h"

enum { SIZE = 15, PASS_BYTE = 0xF0, MOVES_MAX = UINT8_MAX };

static bool is_binary(const char *bytes, size_t length)
{
    return (g_ascii_iscntrl(*bytes) && !g_ascii_isspace(*bytes)) ||
           !g_utf8_validate_len(bytes, length, NULL);
}

/* It has no signature. Text of another length may be a record with the wrong name. */
static bool recognises(const char *bytes, size_t length, const char *source)
{
    return length > 0 && path_has_extension(source, ".pos") &&
           ((guchar)bytes[0] == length - 1 || is_binary(bytes, length));
}

static bool read_game(Reader *reader, const char *start)
{
    int count = (guchar)*start;
    if (reader->binary_end - start != count + 1)
        return READER_FAIL(reader, start,
                           ngettext("this counts %d move, but the file's length is %ld",
                                    "this counts %d moves, but the file's length is %ld", count),
                           count, (long)(reader->binary_end - start));
    reader->game = collection_add(reader->collection, tree_new(SIZE));
    reader->game->size_named = true;
    for (const char *at = start + 1; at < reader->binary_end; at++) {
        int code = (guchar)*at;
        Event move = {EVENT_PLACE, .point = {code % SIZE, code / SIZE}};
        if (code >= SIZE * SIZE && code != PASS_BYTE)
            return READER_FAIL(reader, at, _("%02X is not a point of the board"), code);
        if (!reader_add_move(reader, at, code == PASS_BYTE ? (Event){.kind = EVENT_PASS} : move))
            return false;
    }
    return true;
}

static bool write_game(const Replay *replay, GString *output, GPtrArray *losses)
{
    Game game;
    if (!flatten(replay, (Capacity){.passes = true}, &game, losses))
        return false;
    int count = MIN(game.count, MOVES_MAX);
    if (count < game.count)
        sentences_add(losses, _("The moves after number %d were left out."), count);
    g_string_append_c(output, (char)count);
    for (const Point *move = game.moves; move < game.moves + count; move++)
        g_string_append_c(output,
                          (char)(point_is_pass(*move) ? PASS_BYTE : move->y * SIZE + move->x));
    return true;
}

const RecordFormat FORMAT_POS = {".pos",
                                 N_("RenLib position"),
                                 SIZE,
                                 .recognises = recognises,
                                 .read = read_game,
                                 .write = write_game};
