#include "engine/net/client/bot.h"

#include "engine/base/text.h"
#include "engine/net/client/client.h"
#include "engine/net/client/fields.h"
#include "engine/net/client/progress.h"
#include "engine/net/client/view.h"
#include "engine/net/monotonic.h"
#include "engine/rules/notation.h"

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
    WATCH_SECONDS = 3,
    LAG_MS = 200, /* kept back from the clock, for the act to arrive */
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
    int chosen_at; /* a count that grows with each event */
    Event chosen;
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

static bool can_play(Bot *bot, const json_t *view)
{
    Terms terms;
    return view_read_terms(view, &terms, bot->problem) &&
           ai_plays(player_entry(bot->options->player), terms, bot->problem);
}

static bool think(Bot *bot, const Game *game, int time_left_ms)
{
    Turn turn = {.game = game,
                 .turn_time_ms = (uint32_t)bot->options->move_time_ms,
                 .match_time_ms = time_left_ms < 0 ? 0 : (uint32_t)MAX(1, time_left_ms - LAG_MS),
                 .seed = bot->options->seed};
    Decision decision;
    Fault fault;
    if (!player_act(bot->options->player, &turn, &decision, &fault))
        return FAIL(bot->problem, "%s", fault.problem.text);
    const char *name = player_entry(bot->options->player)->name;
    if (decision.by_host) {
        Problem note;
        problem_set(&note, "Fiveline took an opening step for %s: %s", name,
                    event_text(decision.event, game->terms.size).text);
        bot->options->log(note.text);
    }
    bot->chosen = decision.event;
    return game_judge_event(game, decision.event) != MOVE_FORBIDDEN ||
           FAIL(bot->problem, "%s chose %s, which is forbidden for Black", name,
                point_name(decision.event.point, game->terms.size).text);
}

static bool choose(Bot *bot, const json_t *view)
{
    Game game;
    Problem cause;
    if (!view_read_game(view, &game, &cause))
        return FAIL(bot->problem, "%s: %s", bot->address, cause.text);
    int at = board_stone_count(&game.start) + game.event_count;
    if (at == bot->chosen_at)
        return true;
    bot->chosen_at = at;
    bot->fruitless_acts = 0;
    bot->failures = 0;
    return think(bot, &game, view_time_left_ms(view));
}

/* Whatever comes of it, the next step is to read the view: a lost reply may hide a move made. */
static bool act(Bot *bot, const json_t *view)
{
    if (!choose(bot, view))
        return false;
    char *body = view_act_body(view, bot->chosen);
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

static void report_result(const Bot *bot, const json_t *view, Stone color)
{
    const json_t *ended = json_object_get(view, "ended");
    g_autofree char *reason = text_clean(json_string_value(json_object_get(ended, "reason")));
    BotResult result = {color, field_color(ended, "winnerSeat"), .reason = reason};
    result.draw = result.winner == STONE_NONE && is_draw(ended);
    bot->options->report(&result);
}

static bool play_match(Bot *bot)
{
    Stone color = STONE_NONE;
    bot->chosen_at = -1;
    for (json_t *view; (view = read_view(bot));) {
        bool ended = field_is(view, "status", "ended");
        bool going = false;
        if (field_color(view, "role") != STONE_NONE)
            color = field_color(view, "role");
        if (ended) {
            report_result(bot, view, color);
        } else if (json_is_true(json_object_get(view, "yourTurn"))) {
            going = can_play(bot, view) && act(bot, view);
            bot->last_wait_ms = monotonic_ms() - WAITS_APART_MS;
        } else {
            going = can_play(bot, view) && wait_for_turn(bot);
        }
        json_decref(view);
        if (!going)
            return ended;
    }
    return false;
}

/* For the routes that answer with the match's progress, and may be repeated. Releases the body. */
static bool ask(Bot *bot, const char *route, json_t *body, Progress *progress)
{
    Response response;
    do {
        response = client_post(bot->client, route, json_incref(body), WAIT_TIMEOUT_MS);
        bot->reached = bot->reached || response.status != 0;
    } while (response.outcome == CALL_RETRY && back_off(bot, &response));
    bool read = progress_read(response.json, progress);
    json_decref(response.json);
    json_decref(body);
    bot->failures = 0;
    if (response.status == HTTP_NOT_FOUND || (response.outcome == CALL_OK && !read))
        return FAIL(bot->problem, "%s has no /v1/%s, which a name or a rematch needs", bot->address,
                    route);
    return read || (response.outcome != CALL_RETRY && back_off(bot, &response));
}

static bool answer_rematch(Bot *bot, bool accept, Progress *progress)
{
    return ask(bot, "rematch", json_pack("{sisb}", "number", progress->number, "accept", accept),
               progress);
}

/* Whether the next match has begun. An opponent that goes away is no failure, and neither is a host
 * that takes its server with it. */
static bool await_rematch(Bot *bot, Progress *progress)
{
    int number = progress->number;
    int64_t patience_ms = (int64_t)bot->options->patience_seconds * 1000;
    int64_t seen_ms = monotonic_ms();
    bool in_touch = answer_rematch(bot, true, progress);
    while (in_touch && progress->number == number && !progress->opponent_gone) {
        if (progress->opponent_seen && !progress->opponent_away)
            seen_ms = monotonic_ms();
        else if (monotonic_ms() - seen_ms >= patience_ms)
            return answer_rematch(bot, false, progress) && progress->number != number;
        json_t *body =
            json_pack("{sisi}", "since", progress->revision, "timeoutSeconds", WATCH_SECONDS);
        in_touch = ask(bot, "watch", body, progress);
    }
    if (!in_touch)
        bot->options->log(bot->problem->text);
    return in_touch && progress->number != number;
}

static bool play_series(Bot *bot)
{
    const BotOptions *options = bot->options;
    Progress progress;
    /* Watching also tells the other side that a rematch is possible. */
    if ((options->name && !ask(bot, "name", json_pack("{ss}", "name", options->name), &progress)) ||
        (options->rematches > 0 && !ask(bot, "watch", json_object(), &progress)))
        return false;
    for (int left = options->rematches; left > 0; left--) {
        if (!play_match(bot))
            return false;
        if (!await_rematch(bot, &progress))
            return true;
    }
    if (!play_match(bot))
        return false;
    if (options->rematches > 0 && !answer_rematch(bot, false, &progress))
        options->log(bot->problem->text);
    return true;
}

bool bot_play(const Invitation *invitation, const BotOptions *options, Problem *problem)
{
    Bot bot = {.options = options,
               .address = invitation->address,
               .client = client_open(invitation, problem),
               .problem = problem,
               .last_wait_ms = monotonic_ms() - WAITS_APART_MS};
    bool played = bot.client && play_series(&bot);
    client_close(bot.client);
    return played;
}
