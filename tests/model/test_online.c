/* The online session, against made-up snapshots. */
#include "tests/model/fixture.h"

#include "engine/words/moves.h"
#include "game/model/online_page.h"
#include "game/model/online_session.h"

static OnlineSnapshot snapshot;

static void report(App *app)
{
    app_update(app, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
}

/* We are the guest, with white. The local match has three stones. */
static App *go_online(const char *moves, bool stores, bool resumed)
{
    App *app = fixture_started("human");
    play_moves(app, "a1 a2 a3");
    if (stores)
        app_update(app, MESSAGE(MESSAGE_ONLINE_LISTED,
                                .stored = g_array_new(FALSE, FALSE, sizeof(SavedOnline))));
    snapshot = (OnlineSnapshot){ONLINE_PLAYING, .reach = ONLINE_SERVER,    .match_number = 1,
                                .stamp.id = 7,  .opponent_name = "Ann %n", .opponent_seen = true};
    game_start(&snapshot.game, (Terms){RULE_RENJU, 15, .clock = {60000, 0}}, SEAT_TWO);
    assert_true(moves_play(&snapshot.game, moves, NULL));
    app_update(app, MESSAGE(MESSAGE_ONLINE_OPENED, .resumed = resumed));
    report(app);
    take_effects(app, EFFECT_WRITE);
    return app;
}

/* The one effect of that kind. */
static Effect effect_of(App *app, EffectKind kind)
{
    Effect found = {0};
    int count = 0;
    for (Effect effect; app_take_effect(app, &effect);) {
        count += effect.kind == kind;
        found = effect.kind == kind ? effect : found;
    }
    assert_int_equal(count, 1);
    return found;
}

TEST(a_step_is_sent_once_and_never_taken_back)
{
    App *app = go_online("h8", true, false);
    play_moves(app, "h9 h10");
    assert_true(point_equal(effect_of(app, EFFECT_SEND_EVENT).event.point, (Point){7, 6}));
    app_apply(app, ACT(ACTION_TAKE_BACK));
    app_apply(app, ACT(ACTION_RESTART));
    app_apply(app, ACT(ACTION_AGREE_DRAW));
    assert_int_equal(app->effects.queue.length, 0);
    assert_int_equal(app_game(app)->event_count, 1);
    report(app); /* it was not taken */
    choose(app, "Pass");
    assert_int_equal(effect_of(app, EFFECT_SEND_EVENT).event.kind, EVENT_PASS);
    assert_false(app_session(app)->has_unconfirmed);
}

TEST(the_guest_sees_the_terms_before_joining)
{
    App *app = go_online("h8", true, false);
    snapshot.phase = ONLINE_INVITED;
    report(app);
    assert_string_equal(words_of(app)->instruction.text,
                        "Ann %n invites you to play: Renju · 15×15 · 1+0");
    assert_true(words_of(app)->before_round);
    assert_false(play_accepts_step(app) || session_can_resign(app_session(app)));
    choose(app, "Join");
    effect_of(app, EFFECT_ACCEPT_INVITATION);
}

TEST(a_right_to_left_name_does_not_turn_a_sentence_round)
{
    assert_string_equal(sentence("%s wins", "7 سلام").text, "\u200E7 سلام wins");
    assert_string_equal(sentence("%s vs %s", "שלום", "Ann").text, "\u200Eשלום vs Ann");
    assert_string_equal(sentence("%s vs %s", "Ann", "שלום").text, "Ann vs שלום");
    assert_string_equal(sentence("%.9s", "שלום").text, "שלום");
    assert_string_equal(sentence("%s ניצח", "שלום").text, "שלום ניצח");
}

TEST(the_servers_clock_is_shown_but_never_stopped_or_judged_here)
{
    App *app = go_online("h8 h9", true, false);
    snapshot.clock_running = true;
    snapshot.turn_ms = 5000;
    report(app);
    app_apply(app, ACT(ACTION_PAUSE));
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_HELP));
    wait_ms(app, 1000);
    assert_int_equal(session_time_left_ms(app_session(app), SEAT_TWO), 54000);
    wait_ms(app, 100000);
    assert_false(session_is_over(app_session(app)));
    assert_true(app_next_tick(app) == NEVER);
}

TEST(resigning_asks_and_a_draw_is_offered_and_answered)
{
    App *app = go_online("h8", true, false);
    app_apply(app, ACT(ACTION_RESIGN));
    assert_int_equal(app->effects.queue.length, 0);
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(effect_of(app, EFFECT_SEND_EVENT).event.kind, EVENT_RESIGN);

    app = go_online("h8", true, false);
    app_apply(app, ACT(ACTION_OFFER_DRAW));
    assert_true(effect_of(app, EFFECT_ANSWER_DRAW).index);
    snapshot.draw = OFFER_THEIRS;
    report(app);
    choose(app, "Play on");
    assert_false(effect_of(app, EFFECT_ANSWER_DRAW).index);
    choose(app, "Accept the draw");
    assert_true(effect_of(app, EFFECT_ANSWER_DRAW).index);
}

TEST(leaving_asks_first_and_finds_the_match)
{
    App *app = go_online("h8", true, false);
    app_apply(app, ACT(ACTION_TWO_PLAYERS));
    assert_non_null(online_session_snapshot(app));
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(effect_of(app, EFFECT_GO_OFFLINE).index, ONLINE_ABANDON);
    assert_int_equal(app_game(app)->count, 3);
}

TEST(a_round_whose_opponent_is_away_is_set_aside_and_not_lost)
{
    App *app = go_online("h8", true, false);
    snapshot.opponent_away = true;
    report(app);
    assert_string_equal(words_of(app)->banner.title, "Your opponent is away");
    snapshot.opponent_away = false;
    report(app);
    assert_true(has_notice(app, "is back"));
    snapshot.opponent_away = true;
    report(app);
    choose(app, "Set aside");
    assert_non_null(strstr(app->dialog.text.text, "its clock runs"));
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(effect_of(app, EFFECT_GO_OFFLINE).index, ONLINE_SET_ASIDE);
}

TEST(a_match_that_cannot_be_reached_shows_its_own_terms)
{
    App *app = go_online("", true, true);
    snapshot = (OnlineSnapshot){ONLINE_CONNECTING, .reconnecting = true, .game = snapshot.game};
    app_update(app, MESSAGE(MESSAGE_ONLINE_OPENED, .resumed = true));
    report(app);
    assert_int_equal(app_game(app)->terms.rule, RULE_RENJU);
    assert_false(play_accepts_step(app));
}

TEST(a_match_that_cannot_be_reached_shows_what_was_last_seen)
{
    for (int over = 0; over < 2; over++) {
        App *app = go_online(over ? BLACK_WINS : "h8", true, true);
        snapshot = (OnlineSnapshot){ONLINE_CONNECTING, .reconnecting = true, .game = snapshot.game,
                                    .earlier.wins = {2, 1}, .stamp.id = 7};
        app_update(app, MESSAGE(MESSAGE_ONLINE_OPENED, .resumed = true));
        int kept = writes_made[WRITE_KEEP];
        report(app);
        report(app);
        take_effects(app, EFFECT_WRITE);
        assert_int_equal(writes_made[WRITE_KEEP] - kept, over);
        assert_int_equal(app_game(app)->count, snapshot.game.count);
        assert_int_equal(app_session(app)->match.earlier.wins[SEAT_ONE], 2);
        assert_false(play_accepts_step(app));
        assert_true(words_of(app)->again_disabled);
    }
}

TEST(a_host_keeps_an_ending_that_its_guest_may_have_missed)
{
    const struct {
        OnlineReach reach;
        bool away;
        OnlineParting leaving, quitting;
    } cases[] = {{ONLINE_THIS_MACHINE, true, ONLINE_SET_ASIDE, ONLINE_KEEP},
                 {ONLINE_OTHER_MACHINES, true, ONLINE_SET_ASIDE, ONLINE_KEEP},
                 {ONLINE_THIS_MACHINE, false, ONLINE_ABANDON, ONLINE_ABANDON},
                 {ONLINE_SERVER, true, ONLINE_ABANDON, ONLINE_ABANDON}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        App *app = go_online(BLACK_WINS, true, false);
        snapshot.phase = ONLINE_ENDED;
        snapshot.hosting = true;
        snapshot.reach = cases[i].reach;
        snapshot.opponent_away = cases[i].away;
        report(app);
        assert_int_equal(online_session_parting(app), cases[i].leaving);
        app_update(app, MESSAGE(MESSAGE_CLOSING));
        assert_int_equal(online_session_parting(app), cases[i].quitting);
    }
}

TEST(a_server_that_made_a_match_is_offered_again)
{
    const OnlineReach reaches[] = {ONLINE_OTHER_MACHINES, ONLINE_SERVER};
    for (size_t i = 0; i < G_N_ELEMENTS(reaches); i++) {
        App *app = go_online("", true, false);
        snapshot.hosting = true;
        snapshot.reach = reaches[i];
        strcpy(snapshot.invitation, "https://games.example.org/five/join#v1.renju.secret");
        report(app);
        take_effects(app, EFFECT_WRITE);
        bool remembered = reaches[i] == ONLINE_SERVER;
        assert_int_equal(writes_made[WRITE_SETTINGS], remembered);
        assert_string_equal(online_page_text(app, FIELD_SERVER),
                            remembered ? "https://games.example.org/five" : "");
    }
}

TEST(quitting_keeps_the_round_and_asks_only_if_it_costs_something)
{
    const struct {
        bool stores, clock_running, asks;
        OnlineParting parting;
    } cases[] = {{true, false, false, ONLINE_KEEP},
                 {true, true, true, ONLINE_KEEP},
                 {false, false, true, ONLINE_ABANDON}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        App *app = go_online("h8", cases[i].stores, false);
        snapshot.clock_running = cases[i].clock_running;
        report(app);
        app_apply(app, ACT(ACTION_QUIT));
        assert_int_equal(take_effects(app, EFFECT_QUIT), !cases[i].asks);
        app_apply(app, ACT(ACTION_CONFIRM));
        assert_int_equal(take_effects(app, EFFECT_QUIT), cases[i].asks);
        app_update(app, MESSAGE(MESSAGE_CLOSING));
        assert_int_equal(online_session_parting(app), cases[i].parting);
    }
}

TEST(a_round_that_ended_unseen_is_kept_and_the_rematch_carries_the_score)
{
    App *app = go_online(BLACK_WINS, true, true);
    snapshot.phase = ONLINE_ENDED;
    snapshot.rematch = OFFER_THEIRS;
    report(app);
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_KEEP], 1);
    assert_string_equal(words_of(app)->result.text, "Ann %n wins");
    assert_string_equal(words_of(app)->again.text, "Accept the rematch");
    app_apply(app, ACT(ACTION_PLAY_AGAIN));
    effect_of(app, EFFECT_REMATCH);
    snapshot = (OnlineSnapshot){ONLINE_PLAYING, .match_number = 2, .earlier.wins = {0, 1}};
    game_init(&snapshot.game, 15);
    report(app);
    assert_true(play_accepts_point(app));
    assert_string_equal(words_of(app)->caption.text, "Round 2 · Move 0 · 0 drawn");
}

TEST(listening_again_for_other_machines_is_said_once)
{
    for (int resumed = 0; resumed < 2; resumed++) {
        App *app = go_online("", true, resumed);
        snapshot.hosting = true;
        snapshot.reach = ONLINE_OTHER_MACHINES;
        report(app);
        assert_int_equal(has_notice(app, "open to other computers"), resumed);
        app_apply(app, ACT(ACTION_DISMISS_NOTICE));
        report(app);
        assert_int_equal(app->notices.count, 0);
    }
}

TEST(the_page_hosts_on_its_own_terms_under_a_name_that_fits)
{
    App *app = fixture_started("human");
    play_moves(app, "h8");
    MatchPlan plan = {.terms = {.rule = RULE_CARO, 20}};
    app_apply(app, ACT(ACTION_ONLINE_TERMS, .plan = &plan));
    app_apply(app,
              ACT(ACTION_ONLINE_TEXT, FIELD_NAME, .text = "123456789012345678901234567890123"));
    app_apply(app, ACT(ACTION_HOST));
    assert_int_equal(take_effects(app, EFFECT_HOST), 0);
    assert_true(has_notice(app, "32 characters"));
    app_apply(app, ACT(ACTION_ONLINE_TEXT, FIELD_NAME, .text = " Ngọc "));
    app_apply(app, ACT(ACTION_HOST));
    assert_int_equal(take_effects(app, EFFECT_HOST), 1);
    assert_string_equal(app->settings.names[SEAT_ONE], "Ngọc");
    assert_true(terms_equal(online_page_terms(app), plan.terms));
    assert_int_equal(app_game(app)->count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_sent_once_and_never_taken_back),
        cmocka_unit_test(the_guest_sees_the_terms_before_joining),
        cmocka_unit_test(a_right_to_left_name_does_not_turn_a_sentence_round),
        cmocka_unit_test(the_servers_clock_is_shown_but_never_stopped_or_judged_here),
        cmocka_unit_test(resigning_asks_and_a_draw_is_offered_and_answered),
        cmocka_unit_test(leaving_asks_first_and_finds_the_match),
        cmocka_unit_test(a_round_whose_opponent_is_away_is_set_aside_and_not_lost),
        cmocka_unit_test(a_match_that_cannot_be_reached_shows_its_own_terms),
        cmocka_unit_test(a_match_that_cannot_be_reached_shows_what_was_last_seen),
        cmocka_unit_test(a_host_keeps_an_ending_that_its_guest_may_have_missed),
        cmocka_unit_test(a_server_that_made_a_match_is_offered_again),
        cmocka_unit_test(quitting_keeps_the_round_and_asks_only_if_it_costs_something),
        cmocka_unit_test(a_round_that_ended_unseen_is_kept_and_the_rematch_carries_the_score),
        cmocka_unit_test(listening_again_for_other_machines_is_said_once),
        cmocka_unit_test(the_page_hosts_on_its_own_terms_under_a_name_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
