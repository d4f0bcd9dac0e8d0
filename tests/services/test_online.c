/* The game against a bare connection, over real HTTP on loopback. */
#include "tests/services/fixture.h"

#include "game/model/online_page.h"
#include "game/model/online_session.h"

static const MatchPlan RENJU = {.terms = {RULE_RENJU, 15, .clock = {600000, 0}}};

static void ignore(void *context)
{
    (void)context;
}

static const OnlineSnapshot *seen_by(Online *online)
{
    static OnlineSnapshot snapshot;
    online_snapshot(online, &snapshot);
    return &snapshot;
}

static bool is_in(const Services *services, OnlinePhase phase)
{
    const OnlineSnapshot *online = online_session_snapshot(&services->app);
    return online && online->phase == phase;
}

static Online *host_and_join(Services *host)
{
    act(host, ACT(ACTION_ONLINE_TEXT, FIELD_NAME, .text = "Hana"));
    act(host, ACT(ACTION_ONLINE_TERMS, .plan = &RENJU));
    act(host, ACT(ACTION_HOST, ONLINE_THIS_MACHINE));
    SERVE_UNTIL(is_in(host, ONLINE_PLAYING));
    Online *guest = online_join(online_session_snapshot(&host->app)->invitation,
                                &(OnlineOptions){.name = "Gil", .wake = ignore}, NULL);
    SERVE_UNTIL(seen_by(guest)->phase == ONLINE_INVITED);
    assert_string_equal(seen_by(guest)->opponent_name, "Hana");
    assert_true(terms_equal(seen_by(guest)->game.terms, RENJU.terms));
    online_accept(guest);
    SERVE_UNTIL(strcmp(session_name(app_session(&host->app), SEAT_TWO), "Gil") == 0);
    return guest;
}

/* By whichever side is to move. */
static void play_stone(Services *host, Online *guest, Point point)
{
    int count = app_game(&host->app)->count;
    SERVE_UNTIL(seen_by(guest)->phase == ONLINE_PLAYING && seen_by(guest)->game.count == count);
    if (play_accepts_point(&host->app))
        act(host, action_play(point));
    else
        assert_true(online_act(guest, (Event){EVENT_PLACE, .point = point}));
    SERVE_UNTIL(app_game(&host->app)->count > count && !app_session(&host->app)->on_hold);
}

static Services *restart(Services *services)
{
    close_services(services);
    services = open_services((Launch){0});
    SERVE_UNTIL(is_in(services, ONLINE_PLAYING));
    return services;
}

TEST(a_hosted_match_goes_on_after_a_restart_and_into_a_rematch)
{
    Services *host = open_services((Launch){0});
    Online *guest = host_and_join(host);
    Seat opener = app_game(&host->app)->opener;
    play_stone(host, guest, (Point){7, 7});
    host = restart(host);
    play_stone(host, guest, (Point){8, 8});
    act(host, ACT(ACTION_RESIGN));
    act(host, ACT(ACTION_CONFIRM));
    SERVE_UNTIL(seen_by(guest)->phase == ONLINE_ENDED && is_in(host, ONLINE_ENDED));
    online_rematch(guest);
    SERVE_UNTIL(strcmp(words_of(&host->app)->again.text, "Accept the rematch") == 0);
    act(host, ACT(ACTION_PLAY_AGAIN));
    SERVE_UNTIL(is_in(host, ONLINE_PLAYING));
    host = restart(host);
    assert_int_equal(app_game(&host->app)->opener, seat_other(opener));
    assert_int_equal(match_score(&app_session(&host->app)->match).wins[SEAT_TWO], 1);

    const GameList *games = &host->app.games;
    act(host, ACT(ACTION_SCREEN, SCREEN_GAMES));
    SERVE_UNTIL(games->ready);
    assert_int_equal(games->row_count, 1);
    GameWords words;
    game_words(&games->library.games[0], &host->app.catalog, &words);
    assert_string_equal(words.result.text, "Gil won");
    online_close(guest, ONLINE_ABANDON);
    close_services(host);
}

TEST(a_match_that_is_set_aside_waits_until_it_is_asked_for)
{
    Services *host = open_services((Launch){0});
    Online *guest = host_and_join(host);
    play_stone(host, guest, (Point){7, 7});
    online_close(guest, ONLINE_KEEP);
    SERVE_UNTIL(online_session_snapshot(&host->app)->opponent_away);
    act(host, ACT(ACTION_SET_ASIDE));
    close_services(host);

    host = open_services((Launch){0});
    assert_null(online_session_snapshot(&host->app));
    assert_int_equal(online_page_stored_count(&host->app), 1);
    assert_string_equal(stored_online_title(online_page_stored(&host->app, 0)).text,
                        "Match with Gil");
    act(host, ACT(ACTION_RESUME_ONLINE, 0));
    SERVE_UNTIL(is_in(host, ONLINE_PLAYING) && online_session_snapshot(&host->app)->opponent_away);
    assert_int_equal(app_game(&host->app)->count, 1);
    act(host, ACT(ACTION_TWO_PLAYERS));
    act(host, ACT(ACTION_SCREEN, SCREEN_ONLINE));
    act(host, ACT(ACTION_FORGET_ONLINE, 0));
    assert_int_equal(online_page_stored_count(&host->app), 1);
    act(host, ACT(ACTION_CONFIRM));
    assert_int_equal(online_page_stored_count(&host->app), 0);
    close_services(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_hosted_match_goes_on_after_a_restart_and_into_a_rematch),
        SCRATCH_TEST(a_match_that_is_set_aside_waits_until_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
