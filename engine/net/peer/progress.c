#include "engine/net/peer/progress.h"

#include "engine/net/api.h"
#include "engine/net/client/fields.h"

#include <limits.h>

static bool read_moves(const json_t *moves, Game *game)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        if (game_play(game, field_point(json_array_get(moves, i))) != MOVE_OK)
            return false;
    }
    return json_is_array(moves);
}

/* One that the board does not show becomes an event. */
static bool read_ending(const json_t *ended, Game *game)
{
    Stone winner = field_color(ended, "winnerSeat");
    if (game->ending != ENDING_NONE)
        return winner == result_winner(game->result);
    if (!json_is_object(ended))
        return true;
    Event event = {.kind = field_is(ended, "reason", "leave") ? EVENT_RESIGN : EVENT_FORFEIT,
                   .seat = game_seat_of(game, stone_other(winner))};
    return winner != STONE_NONE && game_apply(game, event) == MOVE_OK;
}

bool progress_read(const json_t *json, Progress *progress)
{
    const json_t *rematch = json_object_get(json, "rematch");
    const json_t *their_answer = json_object_get(rematch, "other");
    progress->revision = field_index(json_object_get(json, "revision"), INT_MAX);
    progress->number = field_index(json_object_get(json, "number"), INT_MAX);
    Stone color = field_color(json, "role");
    game_start(&progress->game, api_default_terms(), color == STONE_BLACK ? SEAT_ONE : SEAT_TWO);
    progress->opponent_seen = !field_is(json, "opponent", "unseen");
    progress->opponent_gone = json_is_false(their_answer) || field_is(json, "opponent", "seen");
    progress->we_want_rematch = json_is_true(json_object_get(rematch, "self"));
    progress->they_want_rematch = json_is_true(their_answer);
    return field_is(json, "rulesVersion", api_rules_version(api_default_terms()).text) &&
           progress->revision >= 0 && progress->number >= 1 && color != STONE_NONE &&
           read_moves(json_object_get(json, "moves"), &progress->game) &&
           read_ending(json_object_get(json, "ended"), &progress->game);
}
