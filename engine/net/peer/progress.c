#include "engine/net/peer/progress.h"

#include "engine/net/api.h"
#include "engine/net/client/fields.h"

#include <limits.h>

static bool read_moves(const json_t *moves, Game *round)
{
    game_init(round, API_BOARD_SIZE);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        if (game_play(round, field_point(json_array_get(moves, i))) != MOVE_OK)
            return false;
    }
    return json_is_array(moves);
}

static bool read_ending(const json_t *ended, Progress *progress)
{
    Result result = progress->round.result;
    progress->winner = field_color(ended, "winnerSeat");
    progress->ending = ONLINE_END_NONE;
    if (result != RESULT_PLAYING) {
        progress->ending = result == RESULT_DRAW ? ONLINE_END_BOARD_FULL : ONLINE_END_FIVE;
        return progress->winner == result_winner(result);
    }
    if (!json_is_object(ended))
        return true;
    if (!field_is(ended, "reason", "leave"))
        progress->ending = ONLINE_END_FORFEIT;
    else if (progress->winner == progress->color)
        progress->ending = ONLINE_END_THEY_LEFT;
    else
        progress->ending = ONLINE_END_WE_LEFT;
    return progress->winner != STONE_NONE;
}

bool progress_read(const json_t *json, Progress *progress)
{
    const json_t *rematch = json_object_get(json, "rematch");
    const json_t *their_answer = json_object_get(rematch, "other");
    progress->revision = field_index(json_object_get(json, "revision"), INT_MAX);
    progress->number = field_index(json_object_get(json, "number"), INT_MAX);
    progress->color = field_color(json, "role");
    progress->opponent_seen = !field_is(json, "opponent", "unseen");
    progress->opponent_gone = json_is_false(their_answer) || field_is(json, "opponent", "seen");
    progress->we_want_rematch = json_is_true(json_object_get(rematch, "self"));
    progress->they_want_rematch = json_is_true(their_answer);
    return field_is(json, "rulesVersion", API_RULES_VERSION) && progress->revision >= 0 &&
           progress->number >= 1 && progress->color != STONE_NONE &&
           read_moves(json_object_get(json, "moves"), &progress->round) &&
           read_ending(json_object_get(json, "ended"), progress);
}
