#include "engine/net/server/replies.h"

#include "engine/base/text.h"
#include "engine/rules/story.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#define APPEND(json, literal) g_string_append_len(json, literal, sizeof(literal) - 1)
#define COPY(end, literal) copy(end, literal, sizeof(literal) - 1)

ActError reply_act_error(ActResult result)
{
    static const ActError errors[ACT_COUNT] = {
        [ACT_MALFORMED] = {"invalid_body", "the act does not fit actSchema"},
        [ACT_NOT_YOUR_TURN] = {"not_your_turn", "it is the other side's turn"},
        [ACT_OCCUPIED] = {"occupied", "that point already has a stone"},
        [ACT_AFTER_END] = {"match_ended", "the match has ended"},
    };
    return errors[result];
}

GString *reply_new(void)
{
    enum { USUAL_VIEW_BYTES = 8000 };
    return g_string_sized_new(USUAL_VIEW_BYTES);
}

static char *copy(char *end, const char *text, size_t size)
{
    memcpy(end, text, size);
    return end + size;
}

static char *copy_coordinate(char *end, int coordinate)
{
    if (coordinate >= 10)
        *end++ = '1';
    *end++ = (char)('0' + coordinate % 10);
    return end;
}

/* Items are written with a comma after each. This turns the last comma into the bracket. */
static void close_list(GString *json)
{
    if (json->len > 0 && json->str[json->len - 1] == ',')
        g_string_truncate(json, json->len - 1);
    APPEND(json, "]");
}

static const char *color_or_null(Stone color)
{
    static const char *const texts[] = {"null", "\"black\"", "\"white\""};
    return texts[color];
}

static void write_points(GString *json, const Point *points, int count)
{
    APPEND(json, "[");
    for (int i = 0; i < count; i++)
        g_string_append_printf(json, "{\"x\":%d,\"y\":%d},", points[i].x, points[i].y);
    close_list(json);
}

static void write_legal_actions(GString *json, const HostedMatch *match, Seat seat)
{
    char text[API_POINTS * sizeof "{\"type\":\"place\",\"x\":14,\"y\":14}"];
    char *end = text;
    int rows = hosted_match_is_turn_of(match, seat) ? API_BOARD_SIZE : 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < API_BOARD_SIZE; x++) {
            if (board_at(&match->game.board, (Point){x, y}) != STONE_NONE)
                continue;
            end = copy_coordinate(COPY(end, "{\"type\":\"place\",\"x\":"), x);
            end = copy_coordinate(COPY(end, ",\"y\":"), y);
            end = COPY(end, "},");
        }
    }
    APPEND(json, "\"legalActions\":[");
    g_string_append_len(json, text, end - text);
    close_list(json);
}

static void write_board(GString *json, const Board *board)
{
    char row[] = "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],";
    APPEND(json, "\"board\":[");
    for (int y = 0; y < API_BOARD_SIZE; y++) {
        for (int x = 0; x < API_BOARD_SIZE; x++)
            row[1 + 2 * x] = (char)('0' + board_at(board, (Point){x, y}));
        APPEND(json, row);
    }
    close_list(json);
}

static void write_observation(GString *json, const HostedMatch *match)
{
    const Game *game = &match->game;
    APPEND(json, "\"observation\":{\"kind\":\"gomoku\",\"rulesVersion\":\"" API_RULES_VERSION
                 "\",\"size\":15,");
    write_board(json, &game->board);
    APPEND(json, ",\"toMove\":");
    g_string_append(json,
                    color_or_null(!hosted_match_is_over(match) ? game_to_move(game) : STONE_NONE));
    if (game->count == 0) {
        APPEND(json, ",\"lastMove\":null}");
        return;
    }
    Point last = game->moves[game->count - 1];
    g_string_append_printf(json, ",\"lastMove\":{\"x\":%d,\"y\":%d,\"seat\":\"%s\"}}", last.x,
                           last.y, stone_name(game_color_of_move(game, game->count - 1)));
}

static void write_threat_points(GString *json, const Threat *threat)
{
    APPEND(json, "\"cells\":");
    write_points(json, threat->cells, threat->cell_count);
    APPEND(json, ",\"winPoints\":");
    write_points(json, threat->win_points, threat->win_point_count);
}

static void write_events_of_ply(GString *json, const Game *game, int ply, const char *relation)
{
    Threat threats[MOVE_THREATS_MAX];
    int count = ply > 0 ? story_threats(game, ply, threats) : 0;
    for (int i = 0; i < count; i++) {
        g_string_append_printf(
            json, "{\"type\":\"%s\",\"relation\":\"%s\",\"seat\":\"%s\",\"ply\":%d,\"data\":{",
            threat_type_name(threats[i].type), relation, stone_name(threats[i].color), ply);
        write_threat_points(json, &threats[i]);
        APPEND(json, "}},");
    }
}

static void write_events(GString *json, const HostedMatch *match, Seat seat)
{
    APPEND(json, "\"events\":[");
    Stone color = game_color_of(&match->game, seat);
    write_events_of_ply(json, &match->game, match->threat_plies[color], "self");
    /* The opponent's latest ply is one of the last two. */
    int other_ply = match->threat_plies[stone_other(color)];
    if (other_ply >= match->game.count - 1)
        write_events_of_ply(json, &match->game, other_ply, "other");
    close_list(json);
}

static void write_standing(GString *json, Stone color, Stone winner)
{
    const char *score = color == winner ? "1" : "0";
    g_string_append_printf(json, "{\"seat\":\"%s\",\"rank\":%d,\"score\":%s}", stone_name(color),
                           winner == stone_other(color) ? 2 : 1,
                           winner == STONE_NONE ? "0.5" : score);
}

static void write_ended(GString *json, const HostedMatch *match)
{
    if (!hosted_match_is_over(match)) {
        APPEND(json, "\"ended\":null");
        return;
    }
    Ending ending = match->game.ending;
    const char *reason = ending == ENDING_RESIGNATION ? "leave" : ending_name(ending);
    Stone winner = result_winner(match->game.result);
    g_string_append_printf(json, "\"ended\":{\"kind\":\"%s\",\"reason\":\"%s\",\"winnerSeat\":%s,",
                           winner == STONE_NONE ? "draw" : "winner", reason, color_or_null(winner));
    Stone first = winner == STONE_WHITE ? STONE_WHITE : STONE_BLACK;
    APPEND(json, "\"standings\":[");
    write_standing(json, first, winner);
    APPEND(json, ",");
    write_standing(json, stone_other(first), winner);
    APPEND(json, "]}");
}

static int append_dump(const char *text, size_t size, void *json)
{
    g_string_append_len(json, text, (gssize)size);
    return 0;
}

static void write_error(GString *json, const char *code, const char *message)
{
    g_autofree char *clean = text_clean(message);
    json_t *error = json_pack("{ssss}", "code", code, "message", clean);
    APPEND(json, "\"error\":");
    json_dump_callback(error, append_dump, json, JSON_COMPACT);
    json_decref(error);
}

static void write_last_act(GString *json, ActResult result)
{
    APPEND(json, "\"lastActionResult\":");
    if (result == ACT_NONE) {
        APPEND(json, "null");
    } else if (result == ACT_OK) {
        APPEND(json, "{\"ok\":true}");
    } else {
        APPEND(json, "{\"ok\":false,");
        write_error(json, reply_act_error(result).code, reply_act_error(result).message);
        APPEND(json, "}");
    }
}

static void write_summary(GString *json, const HostedMatch *match, Seat seat)
{
    g_string_append_printf(json,
                           "{\"matchId\":\"%s\",\"seat\":%d,\"role\":\"%s\",\"status\":\"%s\","
                           "\"yourTurn\":%s,",
                           match->name, (int)seat + 1,
                           stone_name(game_color_of(&match->game, seat)),
                           !hosted_match_is_over(match) ? "playing" : "ended",
                           hosted_match_is_turn_of(match, seat) ? "true" : "false");
    write_ended(json, match);
}

void reply_view(GString *json, const HostedMatch *match, Seat seat)
{
    write_summary(json, match, seat);
    APPEND(json, ",\"rulesVersion\":\"" API_RULES_VERSION "\",\"queries\":[\"threats\"],");
    write_last_act(json, match->holders[seat].last_act);
    APPEND(json, ",");
    write_events(json, match, seat);
    APPEND(json, ",");
    write_observation(json, match);
    APPEND(json, ",");
    write_legal_actions(json, match, seat);
    APPEND(json, "}\n");
}

void reply_progress(GString *json, const HostedMatch *match, Seat seat)
{
    static const char *const presences[PRESENCE_COUNT] = {"unseen", "seen", "watching"};
    static const char *const answers[REMATCH_COUNT] = {"null", "true", "false"};
    const TicketHolder *other = &match->holders[seat_other(seat)];
    write_summary(json, match, seat);
    g_string_append_printf(
        json,
        ",\"rulesVersion\":\"" API_RULES_VERSION "\",\"revision\":%" PRId64
        ",\"number\":%d,\"opponent\":\"%s\",\"rematch\":{\"self\":%s,\"other\":%s},"
        "\"moves\":",
        match->revision, match->number, presences[other->presence],
        answers[match->holders[seat].rematch], answers[other->rematch]);
    write_points(json, match->game.moves, match->game.count);
    APPEND(json, "}\n");
}

static void write_threats_of_type(GString *json, const Board *board, Stone color, ThreatType type)
{
    Threat threats[BOARD_THREATS_MAX];
    int count = threats_on_board(board, color, threats);
    for (int i = 0; i < count; i++) {
        if (threats[i].type != type)
            continue;
        g_string_append_printf(json, "{\"seat\":\"%s\",", stone_name(color));
        write_threat_points(json, &threats[i]);
        APPEND(json, "},");
    }
}

void reply_threats(GString *json, const Board *board, Stone color)
{
    static const char *const openings[] = {[THREAT_LIVE_THREE] = "{\"liveThrees\":[",
                                           [THREAT_DEAD_FOUR] = ",\"deadFours\":[",
                                           [THREAT_LIVE_FOUR] = ",\"liveFours\":["};
    for (ThreatType type = THREAT_LIVE_THREE; type <= THREAT_LIVE_FOUR; type++) {
        g_string_append(json, openings[type]);
        if (color != STONE_WHITE)
            write_threats_of_type(json, board, STONE_BLACK, type);
        if (color != STONE_BLACK)
            write_threats_of_type(json, board, STONE_WHITE, type);
        close_list(json);
    }
    APPEND(json, "}\n");
}

void reply_created(GString *json, const HostedMatch *match, const Secret tickets[TICKET_COUNT])
{
    g_string_append_printf(json, "{\"matchId\":\"%s\",\"tickets\":[", match->name);
    for (int seat = 0; seat < (match->opponent[0] ? 1 : TICKET_COUNT); seat++)
        g_string_append_printf(json, "{\"seat\":%d,\"ticket\":\"%s\"},", seat + 1,
                               tickets[seat].text);
    close_list(json);
    APPEND(json, "}\n");
}

void reply_error(GString *json, const char *code, const char *message)
{
    APPEND(json, "{");
    write_error(json, code, message);
    APPEND(json, "}\n");
}

void reply_refused_act(GString *json, ActError error, const HostedMatch *match, Seat seat)
{
    APPEND(json, "{");
    write_error(json, error.code, error.message);
    APPEND(json, ",");
    write_legal_actions(json, match, seat);
    APPEND(json, "}\n");
}
