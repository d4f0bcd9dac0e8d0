#include "engine/net/client/progress.h"

#include "engine/net/api.h"
#include "engine/net/client/fields.h"

#include <glib.h>
#include <limits.h>

static int count_in(const json_t *object, const char *key)
{
    int count = field_index(json_object_get(object, key), INT_MAX / 4);
    return MAX(0, count);
}

static bool apply(Game *game, Event event, const json_t *json)
{
    const json_t *spent =
        json_array_get(json_object_get(json, "spentMs"), (size_t)game->event_count);
    int spent_ms = field_index(spent, INT_MAX);
    event.spent_ms = MAX(0, spent_ms);
    return game_apply(game, event) == MOVE_OK;
}

/* The default terms have no history but their moves. */
static bool read_acts(const json_t *json, Game *game)
{
    const json_t *history = json_object_get(json, "history");
    const json_t *acts = history ? history : json_object_get(json, "moves");
    for (size_t i = 0; i < json_array_size(acts); i++) {
        const json_t *act = json_array_get(acts, i);
        Event event = {.kind = EVENT_PLACE, .point = field_point(act)};
        if ((history && !field_act(act, &event)) || !apply(game, event, json))
            return false;
    }
    return json_is_array(acts);
}

/* One that the board does not show becomes an event. */
static bool read_ending(const json_t *json, Game *game)
{
    const json_t *ended = json_object_get(json, "ended");
    Stone winner = field_color(ended, "winnerSeat");
    if (game->ending != ENDING_NONE)
        return winner == result_winner(game->result);
    if (!json_is_object(ended))
        return true;
    if (winner == STONE_NONE)
        return apply(game, (Event){.kind = EVENT_AGREE}, json);
    Event event = {.kind = EVENT_FORFEIT, .seat = game_seat_of(game, stone_other(winner))};
    if (field_is(ended, "reason", "leave"))
        event.kind = EVENT_RESIGN;
    if (field_is(ended, "reason", ending_name(ENDING_TIME)))
        event.kind = EVENT_TIME_OUT;
    return apply(game, event, json);
}

static bool read_game(const json_t *json, Game *game)
{
    Terms terms;
    Stone color = field_color(json, "role");
    if (color == STONE_NONE || !api_read_terms(json_object_get(json, "terms"), &terms, NULL) ||
        !field_is(json, "rulesVersion", api_rules_version(terms).text))
        return false;
    game_start(game, terms, SEAT_ONE);
    if (!read_acts(json, game) || !read_ending(json, game))
        return false;
    game_give_color(game, SEAT_ONE, color);
    return true;
}

static void read_clock(const json_t *json, Progress *progress)
{
    const Game *game = &progress->game;
    if (!clock_is_on(game->terms.clock) || game->ending != ENDING_NONE)
        return;
    Seat seat = game_step(game).seat;
    int left = count_in(json_object_get(json, "timeLeftMs"), stone_name(game_color_of(game, seat)));
    progress->turn_ms = MAX(0, game->time_left_ms[seat] - left);
    progress->clock_running = json_is_true(json_object_get(json, "clockRunning"));
}

static RoundStamp read_stamp(const json_t *json, int number)
{
    const char *match = json_string_value(json_object_get(json, "matchId"));
    g_autofree char *name = g_strdup_printf("%s %d", match ? match : "", number);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    hash[2 * sizeof(uint64_t)] = '\0';
    int64_t started = json_integer_value(json_object_get(json, "startedMs")) / 1000;
    return (RoundStamp){.id = g_ascii_strtoull(hash, NULL, 16),
                        .started = CLAMP(started, 0, G_MAXUINT32)};
}

/* One that breaks the rules for names, or is blank, counts as none. */
static void read_name(const json_t *json, char name[PLAYER_NAME_SIZE])
{
    const char *text = json_string_value(json_object_get(json_object_get(json, "names"), "other"));
    g_strlcpy(name, text && player_name_check(text, NULL) ? text : "", PLAYER_NAME_SIZE);
    g_strstrip(name);
}

static void read_sides(const json_t *json, Progress *progress)
{
    const json_t *earlier = json_object_get(json, "earlier");
    const json_t *draw = json_object_get(json, "draw");
    const json_t *rematch = json_object_get(json, "rematch");
    progress->has_score = earlier != NULL;
    progress->earlier = (Score){{count_in(earlier, "self"), count_in(earlier, "other")},
                                count_in(earlier, "draws")};
    read_name(json, progress->opponent_name);
    progress->opponent_seen = !field_is(json, "opponent", "unseen");
    progress->opponent_away =
        progress->opponent_seen && json_is_false(json_object_get(json, "opponentPresent"));
    progress->opponent_gone =
        json_is_false(json_object_get(rematch, "other")) || field_is(json, "opponent", "seen");
    progress->we_want_draw = json_is_true(json_object_get(draw, "self"));
    progress->they_want_draw = json_is_true(json_object_get(draw, "other"));
    progress->we_want_rematch = json_is_true(json_object_get(rematch, "self"));
    progress->they_want_rematch = json_is_true(json_object_get(rematch, "other"));
}

bool progress_read(const json_t *json, Progress *progress)
{
    *progress = (Progress){.revision = field_index(json_object_get(json, "revision"), INT_MAX),
                           .number = field_index(json_object_get(json, "number"), INT_MAX)};
    if (progress->revision < 0 || progress->number < 1 || !read_game(json, &progress->game))
        return false;
    progress->stamp = read_stamp(json, progress->number);
    read_clock(json, progress);
    read_sides(json, progress);
    return true;
}
