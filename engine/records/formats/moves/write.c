/* Move strings such as "h8i9h9". */
#include "engine/base/i18n.h"
#include "engine/records/formats/flatten.h"
#include "engine/records/formats/format.h"
#include "engine/records/formats/moves/read.h"
#include "engine/rules/notation.h"

static const char *find_start(const char *text)
{
    return text;
}

static bool write_game(const Replay *replay, GString *output, GPtrArray *losses)
{
    Game game;
    if (!flatten(replay, (Capacity){.passes = true}, &game, losses))
        return false;
    int size = game.terms.size;
    if (size != BOARD_DEFAULT_SIZE || game.count == 0)
        g_string_append_printf(output, "size %d: ", size);
    for (int i = 0; i < game.count; i++) {
        PointName name = point_name(game.moves[i], size);
        name.text[0] = g_ascii_tolower(name.text[0]);
        bool spaced = i > 0 && (point_is_pass(game.moves[i]) || point_is_pass(game.moves[i - 1]));
        g_string_append_printf(output, "%s%s", spaced ? " " : "", name.text);
    }
    g_string_append_c(output, '\n');
    return true;
}

const RecordFormat FORMAT_MOVE_STRING = {".txt", N_("Move string"), .find = find_start,
                                         .read = moves_read, .write = write_game};
