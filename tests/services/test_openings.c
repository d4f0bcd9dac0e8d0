/* A person and a real level go through each opening, and the game is restarted at every step. */
#include "tests/services/fixture.h"

static void take_any_step(Services *services, Random *random)
{
    static Event legal[LEGAL_EVENTS_MAX];
    int count = game_legal_events(app_game(&services->app), legal);
    Event event = legal[random_below(random, count)];
    act(services, event_has_point(event.kind) ? action_play(event.point)
                                              : ACT(ACTION_CHOOSE, (int)event.kind, event.count));
}

static Services *restart(Services *services)
{
    Game before = *app_game(&services->app);
    close_services(services);
    services = open_services((Launch){0});
    assert_int_equal(services->app.dialog.kind, DIALOG_NONE);
    assert_int_equal(services->app.notices.count, 0);
    assert_memory_equal(app_game(&services->app), &before, sizeof before);
    return services;
}

static Services *play_opening(Services *services, Random *random)
{
    while (app_game(&services->app)->count < 6) {
        App *app = &services->app;
        int events = app_game(app)->event_count;
        if (play_accepts_step(app)) {
            take_any_step(services, random);
        } else {
            if (app_session(app)->paused)
                act(services, ACT(ACTION_PAUSE));
            /* An answer that took longer than the pause is played at once. */
            SERVE_UNTIL(app->play.ai != AI_THINKING || app_game(app)->event_count > events);
            if (app_game(app)->event_count == events)
                wait_ms(app, REPLY_PAUSE_MS);
        }
        assert_int_equal(app_game(app)->event_count, events + 1);
        services = restart(services);
    }
    return services;
}

TEST(every_step_is_saved_and_a_resigned_round_is_kept_with_its_terms)
{
    Random random = {1};
    Services *services = open_services((Launch){0});
    act(services, ACT(ACTION_VS_COMPUTER));
    for (int opening = OPENING_FREE; opening < OPENING_COUNT; opening++) {
        MatchPlan plan = {.terms = {RULE_RENJU, 15, (Opening)opening, {600000, 1000}}};
        act(services, ACT(ACTION_PLAN, .plan = &plan));
        act(services, ACT(ACTION_CONFIRM));
        for (int round = 1; round <= 2; round++) {
            services = play_opening(services, &random);
            act(services, ACT(ACTION_RESIGN));
            services = restart(services);
            assert_int_equal(match_score(&app_session(&services->app)->match).wins[SEAT_TWO],
                             round);
            act(services, ACT(ACTION_PLAY_AGAIN));
        }
    }
    const GameList *games = &services->app.games;
    act(services, ACT(ACTION_SCREEN, SCREEN_GAMES));
    SERVE_UNTIL(games->ready);
    act(services, ACT(ACTION_FILTER_GAMES, GAMES_LOST));
    assert_int_equal(games->row_count, 2 * OPENING_COUNT);
    int by_opening[OPENING_COUNT] = {0};
    for (int i = 0; i < games->row_count; i++) {
        assert_int_equal(games->library.games[i].ending, ENDING_RESIGNATION);
        assert_true(++by_opening[games->library.games[i].terms.opening] <= 2);
    }
    close_services(services);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_step_is_saved_and_a_resigned_round_is_kept_with_its_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
