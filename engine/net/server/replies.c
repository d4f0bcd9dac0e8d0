#include "engine/net/server/replies.h"

#include "engine/net/server/json_text.h"
#include "engine/rules/story.h"

#include <inttypes.h>

ActError reply_act_error(ActResult result)
{
    static const ActError errors[ACT_COUNT] = {
        [ACT_MALFORMED] = {"invalid_body", "the act does not fit actSchema"},
        [ACT_NOT_YOUR_TURN] = {"not_your_turn", "it is the other side's turn"},
        [ACT_OCCUPIED] = {"occupied", "that point already has a stone"},
        [ACT_AFTER_END] = {"match_ended", "the match has ended"},
        [ACT_FOUL] = {"foul", "that point is forbidden for Black"},
        [ACT_WRONG_STEP] = {"wrong_step", "that is not what the match asks for now"},
        [ACT_OUTSIDE_AREA] = {"outside_area", "the opening does not allow that point now"},
        [ACT_ALIKE_OFFER] = {"alike_offer", "that is an earlier offer, or its turn or mirror"},
        [ACT_NOT_OFFERED] = {"not_offered", "that point is not one of the offers"},
        [ACT_BAD_COUNT] = {"bad_count", "that number of offers may not be declared"},
        [ACT_TOO_MANY_PASSES] = {"too_many_passes", "the match has had all the passes that it may"},
    };
    return errors[result];
}

GString *reply_new(void)
{
    enum { USUAL_VIEW_BYTES = 8000 };
    return g_string_sized_new(USUAL_VIEW_BYTES);
}

static const char *color_or_null(Stone color)
{
    static const char *const texts[] = {"null", "\"black\"", "\"white\""};
    return texts[color];
}

static void write_legal_actions(GString *json, const HostedMatch *match, Seat seat)
{
    Event events[LEGAL_EVENTS_MAX];
    int count = hosted_match_is_turn_of(match, seat) ? game_legal_events(&match->game, events) : 0;
    APPEND(json, "\"legalActions\":");
    write_acts(json, events, count);
}

static void write_step(GString *json, const Game *game)
{
    static const char *const kinds[] = {[STEP_PLACE] = "place",
                                        [STEP_CHOOSE] = "choose",
                                        [STEP_DECLARE] = "declare",
                                        [STEP_OFFER] = "offer",
                                        [STEP_PICK] = "pick"};
    Step step = game_step(game);
    if (step.kind == STEP_NONE) {
        APPEND(json, "null");
        return;
    }
    g_string_append_printf(json, "{\"kind\":\"%s\",\"seat\":\"%s\",\"inOpening\":%s,\"left\":%d}",
                           kinds[step.kind], stone_name(game_color_of(game, step.seat)),
                           step.in_opening ? "true" : "false", step.left);
}

/* What terms other than the default add, with a comma after each. */
static void write_variant_members(GString *json, const HostedMatch *match)
{
    const Game *game = &match->game;
    APPEND(json, "\"step\":");
    write_step(json, game);
    APPEND(json, ",\"history\":");
    write_acts(json, game->events, game->event_count);
    if (clock_is_on(game->terms.clock))
        g_string_append_printf(json, ",\"timeLeftMs\":{\"black\":%d,\"white\":%d},",
                               hosted_match_time_left_ms(match, game_seat_of(game, STONE_BLACK)),
                               hosted_match_time_left_ms(match, game_seat_of(game, STONE_WHITE)));
    else
        APPEND(json, ",\"timeLeftMs\":null,");
}

static void write_observation(GString *json, const HostedMatch *match)
{
    const Game *game = &match->game;
    g_string_append_printf(
        json, "\"observation\":{\"kind\":\"gomoku\",\"rulesVersion\":\"%s\",\"size\":%d,\"board\":",
        api_rules_version(game->terms).text, game->terms.size);
    write_board(json, &game->board);
    APPEND(json, ",\"toMove\":");
    g_string_append(json,
                    color_or_null(!hosted_match_is_over(match) ? game_to_move(game) : STONE_NONE));
    if (game->count == 0 || point_is_pass(game->moves[game->count - 1])) {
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
    write_list_end(json);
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
    APPEND(json, ",");
    write_terms(json, match->game.terms);
    if (!api_terms_are_default(match->game.terms))
        write_variant_members(json, match);
}

void reply_view(GString *json, const HostedMatch *match, Seat seat)
{
    write_summary(json, match, seat);
    APPEND(json, "\"queries\":[\"threats\"],");
    write_last_act(json, match->holders[seat].last_act);
    APPEND(json, ",");
    write_events(json, match, seat);
    APPEND(json, ",");
    write_observation(json, match);
    APPEND(json, ",");
    write_legal_actions(json, match, seat);
    APPEND(json, "}\n");
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void write_sides(GString *json, const HostedMatch *match, Seat seat)
{
    Seat other = seat_other(seat);
    APPEND(json, "\"names\":{\"self\":");
    write_string(json, match->holders[seat].name);
    APPEND(json, ",\"other\":");
    write_string(json, match->opponent[0] ? match->opponent : match->holders[other].name);
    g_string_append_printf(json,
                           "},\"earlier\":{\"self\":%d,\"other\":%d,\"draws\":%d},\"draw\":{"
                           "\"self\":%s,\"other\":%s},",
                           match->earlier.wins[seat], match->earlier.wins[other],
                           match->earlier.draws, truth(match->holders[seat].wants_draw),
                           truth(match->holders[other].wants_draw));
}

static void write_times(GString *json, const HostedMatch *match)
{
    g_string_append_printf(json, "\"startedMs\":%" PRId64 ",\"clockRunning\":%s,\"spentMs\":[",
                           match->started_ms, truth(hosted_match_clock_runs(match)));
    for (int i = 0; clock_is_on(match->game.terms.clock) && i < match->game.event_count; i++)
        g_string_append_printf(json, "%d,", match->game.events[i].spent_ms);
    write_list_end(json);
}

void reply_progress(GString *json, const HostedMatch *match, Seat seat, bool other_is_present)
{
    static const char *const presences[PRESENCE_COUNT] = {"unseen", "seen", "watching"};
    static const char *const answers[REMATCH_COUNT] = {"null", "true", "false"};
    const TicketHolder *other = &match->holders[seat_other(seat)];
    write_summary(json, match, seat);
    write_sides(json, match, seat);
    write_times(json, match);
    g_string_append_printf(json, ",\"opponentPresent\":%s,", truth(other_is_present));
    g_string_append_printf(
        json,
        "\"revision\":%" PRId64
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
        write_list_end(json);
    }
    APPEND(json, "}\n");
}

void reply_created(GString *json, const HostedMatch *match, const Secret tickets[TICKET_COUNT])
{
    g_string_append_printf(json, "{\"matchId\":\"%s\",\"tickets\":[", match->name);
    for (int seat = 0; seat < (match->opponent[0] ? 1 : TICKET_COUNT); seat++)
        g_string_append_printf(json, "{\"seat\":%d,\"ticket\":\"%s\"},", seat + 1,
                               tickets[seat].text);
    write_list_end(json);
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
