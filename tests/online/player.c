/* The game without its drawing, as a process that can be killed. It plays online at random, and
 * prints a line of JSON whenever what it would show changes.
 *
 * usage: online_player SEED LAST_ROUND [here | network | server ADDRESS | join INVITATION]
 *
 * With neither, it goes on with whatever the start has resumed. It makes no move after LAST_ROUND.
 */
#include "tests/services/fixture.h"

#include "game/model/online_session.h"

static const MatchPlan PLAN = {.terms = {RULE_RENJU, 9, OPENING_SWAP2, {30 * 60000, 1000}}};

enum { CONCEDES_ONCE_IN = 60 };

static void begin(Services *services, const char *way, const char *where)
{
    act(services, ACT(ACTION_ONLINE_TERMS, .plan = &PLAN));
    if (strcmp(way, "join") == 0) {
        act(services, ACT(ACTION_JOIN, .text = where));
    } else if (strcmp(way, "server") == 0) {
        act(services, ACT(ACTION_ONLINE_TEXT, FIELD_SERVER, .text = where));
        act(services, ACT(ACTION_HOST, ONLINE_SERVER));
    } else {
        bool here = strcmp(way, "here") == 0;
        act(services, ACT(ACTION_HOST, here ? ONLINE_THIS_MACHINE : ONLINE_OTHER_MACHINES));
    }
}

static char *describe(const App *app)
{
    const OnlineSnapshot *online = online_session_snapshot(app);
    const Match *match = &app_session(app)->match;
    const Game *game = &match->round;
    Score score = match_score(match);
    GString *line = g_string_new("{\"events\":[");
    for (int i = 0; i < game->event_count; i++) {
        Event event = game->events[i];
        Point point = event_has_point(event.kind) ? event.point : (Point){0};
        g_string_append_printf(line, "%s[%d,%d,%d,%d]", i ? "," : "", event.kind, point.x, point.y,
                               event.spent_ms);
    }
    g_string_append_printf(
        line,
        "],\"round\":%d,\"id\":\"%016" G_GINT64_MODIFIER "x\",\"moves\":%d,\"ended\":%d,\"won\":%d,"
        "\"opens\":%d,\"score\":[%d,%d,%d],\"clocks\":[%d,%d],\"alone\":%d,\"writing\":%d,"
        "\"invitation\":\"%s\"}",
        match_round_number(match), match->stamp.id, game->count, game->ending != ENDING_NONE,
        result_winner(game->result) == game_color_of(game, SEAT_ONE), game->opener == SEAT_ONE,
        score.wins[SEAT_ONE], score.wins[SEAT_TWO], score.draws, game->time_left_ms[SEAT_ONE],
        game->time_left_ms[SEAT_TWO], online->opponent_away || online->reconnecting,
        app->saving.writes.count > 0, online->invitation);
    return g_string_free(line, FALSE);
}

static Action choose_step(const App *app, Random *random, bool concedes)
{
    if (concedes && session_can_resign(app_session(app))) {
        int whim = random_below(random, CONCEDES_ONCE_IN);
        if (whim < 2)
            return whim ? ACT(ACTION_OFFER_DRAW) : ACT(ACTION_RESIGN, .value = 1);
    }
    Event events[LEGAL_EVENTS_MAX];
    Event event = events[random_below(random, game_legal_events(app_game(app), events))];
    return event_has_point(event.kind) ? action_play(event.point)
                                       : ACT(ACTION_CHOOSE, (int)event.kind, event.count);
}

static Action choose_action(const App *app, Random *random, int last_round)
{
    const OnlineSnapshot *online = online_session_snapshot(app);
    if (online->phase == ONLINE_INVITED)
        return ACT(ACTION_ACCEPT_INVITATION);
    if (online->phase == ONLINE_ENDED)
        return ACT(online->match_number < last_round && online->rematch != OFFER_OURS
                       ? ACTION_PLAY_AGAIN
                       : ACTION_NONE);
    if (online->draw == OFFER_THEIRS)
        return ACT(ACTION_ANSWER_DRAW, .value = random_below(random, 2));
    /* A lone round is played out. */
    return online->match_number <= last_round && play_accepts_step(app)
               ? choose_step(app, random, last_round > 1)
               : ACT(ACTION_NONE);
}

int main(int argc, char **argv)
{
    g_assert(argc >= 3);
    Random random = {g_ascii_strtoull(argv[1], NULL, 10)};
    int last_round = (int)g_ascii_strtoll(argv[2], NULL, 10);
    Services *services = open_services((Launch){0});
    const App *app = &services->app;
    if (argc > 3)
        begin(services, argv[3], argv[4]);
    g_autofree char *shown = NULL;
    for (; online_session_snapshot(app); serve_all()) {
        if (online_session_snapshot(app)->match_number > 0) {
            g_autofree char *last = shown;
            shown = describe(app);
            if (g_strcmp0(last, shown) != 0 && (puts(shown) < 0 || fflush(stdout) != 0))
                break;
        }
        act(services, choose_action(app, &random, last_round));
    }
    for (int i = 0; i < app->notices.count; i++)
        fprintf(stderr, "%s\n", app->notices.items[i].sentence.text);
    close_services(services);
    return 1;
}
