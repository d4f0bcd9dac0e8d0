/* Other terms: changing them, the openings' steps, fouls, passes and concessions. */
#include "tests/model/fixture.h"

#include "game/model/setup.h"

#include <string.h>

static const Terms SWAP2 = {RULE_STANDARD, 15, .opening = OPENING_SWAP2};
static const Terms RENJU = {.rule = RULE_RENJU, 15};

static void change_terms(App *app, Terms terms)
{
    MatchPlan plan = setup_plan(app);
    plan.terms = terms;
    app_apply(app, ACT(ACTION_PLAN, .plan = &plan));
}

static int wins_of(const App *app, Seat seat)
{
    return match_score(&app_session(app)->match).wins[seat];
}

TEST(other_terms_start_a_new_match_and_names_alone_do_not)
{
    App *app = fixture_started("human");
    play_moves(app, "h8");
    MatchPlan plan = setup_plan(app);
    g_strlcpy(plan.names[SEAT_TWO], " %s Ngọc ", SEAT_NAME_SIZE);
    app_apply(app, ACT(ACTION_PLAN, .plan = &plan));
    assert_int_equal(app_game(app)->count, 1);
    assert_string_equal(words_of(app)->detail.text, "%s Ngọc");

    plan.terms = SWAP2;
    plan.opener = OPENER_SEAT_TWO;
    app_apply(app, ACT(ACTION_PLAN, .plan = &plan));
    plan = (MatchPlan){0}; /* it was only borrowed */
    assert_int_equal(app->settings.rule, RULE_FREESTYLE);
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_true(terms_equal(app_game(app)->terms, SWAP2));
    assert_true(terms_equal(settings_terms(&app->settings), SWAP2));
    assert_int_equal(app_game(app)->count, 0);
    assert_true(g_str_has_prefix(words_of(app)->instruction.text, "%s Ngọc places the first"));

    change_terms(app, (Terms){RULE_CARO, 15, .opening = OPENING_RIF});
    assert_true(terms_equal(app_game(app)->terms, SWAP2));
}

TEST(a_level_is_offered_only_under_its_rules)
{
    App *app = fixture_started("big");
    change_terms(app, RENJU);
    assert_true(has_notice(app, "Steady plays instead"));
    app_apply(app, ACT(ACTION_LEVEL, BIG_ONLY));
    app_apply(app, ACT(ACTION_WATCH_PICK, BIG_ONLY, SEAT_ONE));
    assert_string_equal(session_ai(app_session(app), SEAT_TWO), "steady");
    assert_string_equal(app->watch.ais[SEAT_ONE], "");
    change_terms(app, terms_plain(15));
    assert_string_equal(session_ai(app_session(app), SEAT_TWO), "big");
}

TEST(swap2_by_its_buttons_scores_the_seat_and_not_the_colour)
{
    App *app = fixture_on_terms("human", SWAP2);
    play_moves(app, "h8 a1 i8 o15");
    assert_int_equal(app_game(app)->count, 3);
    assert_false(play_accepts_point(app));
    choose(app, "Add two stones");
    assert_true(g_str_has_prefix(words_of(app)->instruction.text, "Seat two adds a white"));
    play_moves(app, "a3 j8");
    choose(app, "Take white");
    assert_string_equal(words_of(app)->banner.text.text, "Seat one has white.");
    assert_string_equal(words_of(app)->instruction.text, "");
    play_moves(app, "a5 k8 a7 l8");
    assert_string_equal(words_of(app)->result.text, "Seat two wins");
    assert_int_equal(wins_of(app, SEAT_TWO), 1);
    assert_string_equal(words_of(app)->again.text, "Play again · Seat two opens");
}

static void decide(App *app, EventKind kind, bool by_host)
{
    assert_int_equal(take_effects(app, EFFECT_THINK), 1);
    app_update(app, MESSAGE(MESSAGE_AI_ANSWERED,
                            .answer = {app->play.position, {.kind = kind}, by_host, NULL}));
    wait_ms(app, 1000);
}

TEST(the_computers_choice_is_told_and_so_is_the_hosts_help)
{
    for (int by_host = 0; by_host < 2; by_host++) {
        App *app = fixture_on_terms("sharp", SWAP2);
        play_moves(app, "h8 h9 h10");
        assert_int_equal(words_of(app)->choice_count, 0);
        decide(app, EVENT_SWAP, by_host);
        assert_int_equal(has_notice(app, "Fiveline makes its choices"), by_host);
        assert_string_equal(words_of(app)->banner.text.text, "You have white.");
        assert_true(play_accepts_point(app));
        app_apply(app, ACT(ACTION_TAKE_BACK));
        assert_int_equal(app_game(app)->event_count, 2);
    }
}

TEST(the_computers_choice_is_still_told_after_its_stones)
{
    App *app = fixture_on_terms("sharp", SWAP2);
    play_moves(app, "h8 h9 h10");
    decide(app, EVENT_KEEP, false);
    reply(app, (Point){0, 0});
    assert_string_equal(words_of(app)->banner.text.text, "You have black.");
    play_moves(app, "c3");
    assert_null(words_of(app)->banner.title);

    app = fixture_on_terms("sharp", SWAP2);
    play_moves(app, "h8 h9 h10");
    decide(app, EVENT_ADD_TWO, false);
    reply(app, (Point){0, 0});
    reply(app, (Point){2, 0});
    assert_string_equal(words_of(app)->banner.text.text, "Sharp leaves the choice to you.");
}

TEST(a_row_that_does_not_win_says_why)
{
    App *app = fixture_on_terms("human", (Terms){RULE_STANDARD, .size = 15});
    play_moves(app, "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9");
    assert_null(words_of(app)->banner.title);
    play_moves(app, "g8");
    assert_string_equal(words_of(app)->banner.text.text, "Only a row of exactly five counts.");
    app = fixture_on_terms("human", (Terms){RULE_CARO, .size = 15});
    play_moves(app, "d8 c8 e8 i8 f8 a5 h8 a7 g8");
    assert_string_equal(words_of(app)->banner.text.text, "That five is shut in at both ends.");
}

static void assert_refused(App *app, const char *point, const char *why)
{
    int events = app_game(app)->event_count;
    take_effects(app, EFFECT_SOUND);
    play_moves(app, point);
    assert_int_equal(app_game(app)->event_count, events);
    assert_int_equal(app->effects.queue.length, 0);
    assert_string_equal(words_of(app)->banner.text.text, why);
}

TEST(taraguchi_says_why_a_point_is_refused)
{
    App *app = fixture_on_terms("human", (Terms){RULE_RENJU, 15, .opening = OPENING_TARAGUCHI10});
    assert_refused(app, "a1", "The opening does not allow A1 for this stone.");
    const char *const stones[] = {"h8", "h9", "h10"};
    for (size_t i = 0; i < G_N_ELEMENTS(stones); i++) {
        play_moves(app, stones[i]);
        choose(app, "Take black");
    }
    play_moves(app, "h7");
    choose(app, "Offer 10 moves");
    play_moves(app, "a1");
    assert_refused(app, "o1", "O1 only mirrors or turns another offer.");
    assert_refused(app, "a1", "A1 is offered already.");
    play_moves(app, "a2 a3 a4 a5 a6 a7 a8 a9");
    assert_string_equal(words_of(app)->title.text, "Offer 10 of 10");
    play_moves(app, "a10");
    assert_refused(app, "b1", "B1 is not one of the offers.");
    play_moves(app, "a4 b4");
    assert_int_equal(app_game(app)->count, 6);
    assert_null(words_of(app)->banner.title);
}

TEST(a_forbidden_point_explains_and_plays_nothing_but_an_ai_that_fouls_loses)
{
    App *app = fixture_on_terms("human", RENJU);
    play_moves(app, "g8 a1 i8 a3 h7 a5 h9 a7");
    assert_refused(app, "h8", "H8 would make two open threes at once.");

    app = fixture_on_terms("sharp", RENJU);
    MatchPlan plan = setup_plan(app);
    plan.opener = OPENER_SEAT_TWO;
    app_apply(app, ACT(ACTION_PLAN, .plan = &plan));
    const Point black[] = {{6, 7}, {8, 7}, {7, 8}, {7, 6}, {7, 7}};
    for (int i = 0; i < 5; i++) {
        reply(app, black[i]);
        app_apply(app, action_play((Point){0, 2 * i}));
    }
    assert_string_equal(words_of(app)->reason.text,
                        "Black made two open threes at H8, which Renju forbids.");
    assert_int_equal(wins_of(app, SEAT_ONE), 1);
}

TEST(only_renju_passes_and_two_in_a_row_draw)
{
    App *app = fixture_started("human");
    app_apply(app, ACT(ACTION_CHOOSE, EVENT_PASS));
    app_apply(app, ACT(ACTION_CHOOSE, EVENT_AGREE));
    assert_int_equal(app_game(app)->event_count, 0);
    app = fixture_on_terms("human", RENJU);
    play_moves(app, "h8");
    choose(app, "Pass");
    assert_string_equal(words_of(app)->banner.title, "White passes");
    choose(app, "Pass");
    assert_int_equal(app_game(app)->ending, ENDING_PASSES);
}

TEST(a_resigned_round_is_scored_kept_and_can_be_taken_back)
{
    App *app = fixture_started("sharp");
    play_moves(app, "h8");
    unsigned asked = app->play.position;
    app_apply(app, ACT(ACTION_OFFER_DRAW));
    app_apply(app, ACT(ACTION_RESIGN)); /* while the computer thinks */
    answer(app, asked, (Point){0, 0});
    wait_ms(app, 1000);
    assert_int_equal(take_effects(app, EFFECT_STOP_THINKING), 1);
    assert_string_equal(words_of(app)->reason.text, "You resigned.");
    assert_true(wins_of(app, SEAT_TWO) == 1 && writes_made[WRITE_KEEP] == 1);
    app_apply(app, ACT(ACTION_TAKE_BACK));
    assert_int_equal(take_effects(app, EFFECT_THINK), 1);
    assert_true(wins_of(app, SEAT_TWO) == 0 && writes_made[WRITE_WITHDRAW] == 1);
    assert_int_equal(app_game(app)->count, 1);
}

TEST(a_draw_needs_the_other_persons_yes)
{
    App *app = fixture_started("human");
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_OFFER_DRAW));
    assert_string_equal(app->dialog.text.text, "Seat two offers a draw. Seat one, do you accept?");
    app_apply(app, ACT(ACTION_DECLINE));
    assert_false(session_is_over(app_session(app)));
    app_apply(app, ACT(ACTION_OFFER_DRAW));
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(app_game(app)->ending, ENDING_AGREEMENT);
    assert_int_equal(match_score(&app_session(app)->match).draws, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_terms_start_a_new_match_and_names_alone_do_not),
        cmocka_unit_test(a_level_is_offered_only_under_its_rules),
        cmocka_unit_test(swap2_by_its_buttons_scores_the_seat_and_not_the_colour),
        cmocka_unit_test(the_computers_choice_is_told_and_so_is_the_hosts_help),
        cmocka_unit_test(the_computers_choice_is_still_told_after_its_stones),
        cmocka_unit_test(a_row_that_does_not_win_says_why),
        cmocka_unit_test(taraguchi_says_why_a_point_is_refused),
        cmocka_unit_test(a_forbidden_point_explains_and_plays_nothing_but_an_ai_that_fouls_loses),
        cmocka_unit_test(only_renju_passes_and_two_in_a_row_draw),
        cmocka_unit_test(a_resigned_round_is_scored_kept_and_can_be_taken_back),
        cmocka_unit_test(a_draw_needs_the_other_persons_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
