#include "engine/net/client/bot.h"

#include "engine/base/text.h"
#include "engine/net/client/client.h"
#include "engine/net/client/fields.h"
#include "engine/net/monotonic.h"

#include <glib.h>
#include <stdlib.h>

#define WAIT_BODY "{\"timeoutSeconds\":20}"

enum {
    CALL_TIMEOUT_MS = 10000,
    WAIT_TIMEOUT_MS = 20000 + CALL_TIMEOUT_MS,
    LONGEST_BACKOFF_MS = 4000,
    FIRST_CONTACT_MS = 5000, /* a wrong address should not take long to show */
    WAITS_APART_MS = 200,    /* in case the server's wait does not wait */
    FRUITLESS_ACTS_MAX = 5,
};

typedef struct {
    const BotOptions *options;
    const char *address;
    Client *client;
    Problem *problem;
    bool reached;
    int failures; /* in a row */
    int64_t failing_since_ms;
    int64_t last_wait_ms;
    /* The last move chosen, to send again rather than think again while the board stands. */
    int chosen_at_stones;
    Point chosen;
    int fruitless_acts;
} Bot;

/* Pauses before another try. False when it is time to give up. */
static bool back_off(Bot *bot, const Response *response)
{
    if (response->outcome != CALL_RETRY)
        return FAIL(bot->problem, "%s: %s", bot->address, response->problem.text);
    if (bot->failures++ == 0)
        bot->failing_since_ms = monotonic_ms();
    int64_t patience_ms = (int64_t)bot->options->patience_seconds * 1000;
    if (!bot->reached && patience_ms > FIRST_CONTACT_MS)
        patience_ms = FIRST_CONTACT_MS;
    if (monotonic_ms() - bot->failing_since_ms >= patience_ms)
        return FAIL(bot->problem, "gave up on %s: %s", bot->address, response->problem.text);
    if (bot->failures == 1) {
        Problem note;
        problem_set(&note, "%s; trying again", response->problem.text);
        bot->options->log(note.text);
    }
    return client_pause(bot->client, client_backoff_ms(bot->failures, LONGEST_BACKOFF_MS));
}

static json_t *read_view(Bot *bot)
{
    for (;;) {
        Response response = client_call(bot->client, "view", NULL, CALL_TIMEOUT_MS);
        bot->reached = bot->reached || response.status != 0;
        if (field_is(response.json, "status", "playing") ||
            field_is(response.json, "status", "ended"))
            return response.json;
        json_decref(response.json);
        if (response.outcome == CALL_OK)
            problem_set(&response.problem, "the reply is not the view of a match");
        if (!back_off(bot, &response))
            return NULL;
    }
}

/* Returns how many stones there are, or -1. */
static int read_board(const json_t *view, Board *board)
{
    const json_t *rows = json_object_get(json_object_get(view, "observation"), "board");
    int stones = 0;
    board_init(board, API_BOARD_SIZE);
    for (int y = 0; y < API_BOARD_SIZE; y++) {
        for (int x = 0; x < API_BOARD_SIZE; x++) {
            int cell = field_index(json_array_get(json_array_get(rows, y), x), STONE_WHITE + 1);
            if (cell < 0)
                return -1;
            board_set(board, (Point){x, y}, (Stone)cell);
            stones += cell != STONE_NONE;
        }
    }
    return json_array_size(rows) == API_BOARD_SIZE ? stones : -1;
}

static bool choose(Bot *bot, const json_t *view)
{
    Board board;
    int stones = read_board(view, &board);
    Turn turn = {.board = &board,
                 .to_move = field_color(view, "role"),
                 .turn_time_ms = (uint32_t)bot->options->move_time_ms,
                 .seed = bot->options->seed};
    if (stones < 0 || turn.to_move == STONE_NONE)
        return FAIL(bot->problem, "%s: the view lacks a role or a 15x15 board", bot->address);
    if (stones == bot->chosen_at_stones)
        return true;
    bot->chosen_at_stones = stones;
    bot->fruitless_acts = 0;
    bot->failures = 0;
    Fault fault;
    return player_move(bot->options->player, &turn, &bot->chosen, &fault) ||
           FAIL(bot->problem, "%s", fault.problem.text);
}

/* The server's own entry for the point, unchanged, if it lists one. To be freed. */
static char *act_body(const json_t *view, Point point)
{
    const json_t *actions = json_object_get(view, "legalActions");
    for (size_t i = 0; i < json_array_size(actions); i++) {
        if (point_equal(field_point(json_array_get(actions, i)), point))
            return json_dumps(json_array_get(actions, i), JSON_COMPACT);
    }
    json_t *act = json_pack("{sssisi}", "type", "place", "x", point.x, "y", point.y);
    char *body = json_dumps(act, JSON_COMPACT);
    json_decref(act);
    return body;
}

/* Whatever comes of it, the next step is to read the view: a lost reply may hide a move made. */
static bool act(Bot *bot, const json_t *view)
{
    if (!choose(bot, view))
        return false;
    char *body = act_body(view, bot->chosen);
    Response response = client_call(bot->client, "act", body, CALL_TIMEOUT_MS);
    free(body);
    json_decref(response.json);
    if (response.outcome == CALL_RETRY)
        return back_off(bot, &response);
    bot->failures = 0;
    if (++bot->fruitless_acts >= FRUITLESS_ACTS_MAX)
        return FAIL(bot->problem, "%s does not take the move: %s", bot->address,
                    response.outcome == CALL_OK ? "the board stays as it was"
                                                : response.problem.text);
    return response.outcome == CALL_OK ||
           client_pause(bot->client, client_backoff_ms(bot->fruitless_acts, LONGEST_BACKOFF_MS));
}

static bool wait_for_turn(Bot *bot)
{
    client_pause(bot->client, bot->last_wait_ms + WAITS_APART_MS - monotonic_ms());
    bot->last_wait_ms = monotonic_ms();
    Response response = client_call(bot->client, "wait", WAIT_BODY, WAIT_TIMEOUT_MS);
    json_decref(response.json);
    /* A proxy may cut every long poll short, and the match be well all the same. */
    if (response.outcome == CALL_OK || monotonic_ms() - bot->last_wait_ms >= LONGEST_BACKOFF_MS)
        bot->failures = 0;
    /* A refusal may only mean that the match ended meanwhile, which the view will tell. */
    if (response.outcome == CALL_REFUSED && bot->failures < FRUITLESS_ACTS_MAX)
        response.outcome = CALL_RETRY;
    return response.outcome == CALL_OK || back_off(bot, &response);
}

static bool is_draw(const json_t *ended)
{
    const json_t *first = json_array_get(json_object_get(ended, "standings"), 0);
    return field_is(ended, "kind", "draw") ||
           json_number_value(json_object_get(first, "score")) == 0.5;
}

static void read_result(const json_t *view, BotResult *result)
{
    const json_t *ended = json_object_get(view, "ended");
    result->winner = field_color(ended, "winnerSeat");
    result->draw = result->winner == STONE_NONE && is_draw(ended);
    result->reason = text_clean(json_string_value(json_object_get(ended, "reason")));
}

static bool play_on(Bot *bot, BotResult *result)
{
    Stone color = STONE_NONE;
    for (json_t *view; (view = read_view(bot));) {
        bool ended = field_is(view, "status", "ended");
        bool going = false;
        if (field_color(view, "role") != STONE_NONE)
            color = field_color(view, "role");
        if (ended) {
            read_result(view, result);
            result->color = color;
        } else if (json_is_true(json_object_get(view, "yourTurn"))) {
            going = act(bot, view);
            bot->last_wait_ms = monotonic_ms() - WAITS_APART_MS;
        } else {
            going = wait_for_turn(bot);
        }
        json_decref(view);
        if (!going)
            return ended;
    }
    return false;
}

bool bot_play(const Invitation *invitation, const BotOptions *options, BotResult *result,
              Problem *problem)
{
    Bot bot = {.options = options,
               .address = invitation->address,
               .client = client_open(invitation, problem),
               .problem = problem,
               .last_wait_ms = monotonic_ms() - WAITS_APART_MS,
               .chosen_at_stones = -1};
    bool played = bot.client && play_on(&bot, result);
    client_close(bot.client);
    return played;
}
