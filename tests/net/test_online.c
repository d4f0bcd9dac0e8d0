#include "engine/net/client/client.h"
#include "engine/rules/random.h"
#include "tests/net/sides.h"

#include <string.h>

TEST(a_host_and_a_guest_play_and_play_again)
{
    Side sides[2] = {0};
    meet(sides);
    assert_true(sides[0].now.hosting && !sides[1].now.hosting);
    assert_true(g_str_has_prefix(sides[0].now.invitation, "http://127.0.0.1:"));
    assert_int_equal(sides[1].now.match_number, 1);

    play_until(sides, 1);
    Side *white = to_move(sides);
    assert_false(online_act(sides[white == sides].online, scripted_move(1)));
    assert_false(online_act(white->online, scripted_move(0)));
    assert_false(online_act(white->online, (Event){EVENT_PLACE, .point = {15, 0}}));
    assert_false(online_act(white->online, (Event){.kind = EVENT_AGREE}));
    play_until(sides, 9);
    await_ending(&sides[0], ENDING_FIVE, STONE_BLACK);
    await_ending(&sides[1], ENDING_FIVE, STONE_BLACK);

    agree_on_rematch(&sides[1], &sides[0]);
    play_until(sides, 3);
    assert_true(online_act(white->online, (Event){.kind = EVENT_RESIGN}));
    await_ending(&sides[0], ENDING_RESIGNATION, STONE_WHITE);
    await_ending(&sides[1], ENDING_RESIGNATION, STONE_WHITE);
    assert_false(sides[0].now.opponent_gone);

    agree_on_rematch(&sides[0], &sides[1]);
    assert_memory_equal(&white->now.earlier, (&(Score){{0, 2}, 0}), sizeof(Score));
    play_until(sides, 9);
    abandon(&sides[1]);
    AWAIT(&sides[0], opponent_gone);
    abandon(&sides[0]);
}

TEST(a_draw_is_declined_and_then_agreed)
{
    Side sides[2] = {0};
    meet(sides);
    for (int accepted = 0; accepted < 2; accepted++) {
        online_answer_draw(sides[0].online, true);
        AWAIT(&sides[0], draw == OFFER_OURS);
        AWAIT(&sides[1], draw == OFFER_THEIRS);
        online_answer_draw(sides[1].online, accepted);
        AWAIT(&sides[0], draw == OFFER_NONE);
        AWAIT(&sides[1], draw == OFFER_NONE);
    }
    await_ending(&sides[0], ENDING_AGREEMENT, STONE_NONE);
    await_ending(&sides[1], ENDING_AGREEMENT, STONE_NONE);
    abandon(&sides[0]);
    abandon(&sides[1]);
}

TEST(a_guest_sees_the_terms_and_the_name_before_joining)
{
    Terms terms = {RULE_RENJU, 15, OPENING_RIF, {300000, 3000}};
    Side sides[2] = {{.options.name = " An \"%s\" "}, {.options.name = "五"}};
    host_as(&sides[0], (OnlineOffer){.terms = terms});
    assert_non_null(strstr(sides[0].now.invitation, "#v1.renju."));
    for (int tries = 0; !sides[1].now.opponent_name[0]; tries++) {
        assert_true(tries < 1000);
        abandon(&sides[1]);
        sides[1].online = online_join(sides[0].now.invitation, options_of(&sides[1]), NULL);
        AWAIT(&sides[1], phase == ONLINE_INVITED);
    }
    assert_string_equal(sides[1].now.opponent_name, "An \"%s\"");
    assert_true(terms_equal(sides[1].now.game.terms, terms));
    online_snapshot(sides[0].online, &sides[0].now);
    assert_int_equal(sides[0].now.phase, ONLINE_PLAYING);
    assert_false(sides[0].now.opponent_seen || sides[0].now.clock_running);

    online_accept(sides[1].online);
    AWAIT(&sides[0], opponent_name[0]);
    assert_string_equal(sides[0].now.opponent_name, "五");
    assert_true(sides[0].now.clock_running);
    abandon(&sides[0]);
    abandon(&sides[1]);
}

TEST(both_sides_agree_through_every_opening)
{
    Random random = {14};
    for (Opening opening = OPENING_FREE; opening < OPENING_COUNT; opening++) {
        Side sides[2] = {0};
        Terms terms = {RULE_RENJU, opening_needs_renju(opening) ? 15 : 22, opening, {600000, 1000}};
        host_as(&sides[0], (OnlineOffer){.terms = terms});
        join(&sides[1], sides[0].now.invitation);
        for (int count = 0; count < 24; count++) {
            Event events[LEGAL_EVENTS_MAX];
            int legal = game_legal_events(&sides[0].now.game, events);
            Event event =
                count == 22 ? (Event){.kind = EVENT_PASS} : events[random_below(&random, legal)];
            assert_true(online_act(to_move(sides)->online, event));
            await_events(sides, count + 1);
        }
        abandon(&sides[0]);
        abandon(&sides[1]);
    }
}

TEST(the_server_ends_a_round_on_time)
{
    Side sides[2] = {0};
    host_as(&sides[0], (OnlineOffer){.terms = {.size = 9, .clock = {300, 0}}});
    join(&sides[1], sides[0].now.invitation);
    for (int i = 0; i < 2; i++) {
        await_ending(&sides[i], ENDING_TIME, STONE_WHITE);
        assert_false(sides[i].now.clock_running);
    }
    abandon(&sides[0]);
    abandon(&sides[1]);
}

TEST(abandoning_resigns_from_either_end)
{
    for (int closer = 0; closer < 2; closer++) {
        Side sides[2] = {0};
        meet(sides);
        play_until(sides, 2);
        abandon(&sides[closer]);
        Side *other = &sides[1 - closer];
        await_ending(other, ENDING_RESIGNATION, color_of(other));
        assert_true(other->now.opponent_gone);
        assert_false(other->now.reconnecting);
        abandon(other);
    }
}

TEST(a_client_of_the_plain_api_is_offered_no_rematch)
{
    Side side = {0};
    host(&side);
    Invitation invitation;
    assert_true(invitation_parse(side.now.invitation, &invitation, NULL));
    Client *client = client_open(&invitation, NULL);
    assert_int_equal(client_call(client, "matches", "{}", PATIENCE_MS).status, HTTP_UNAUTHORIZED);
    json_decref(client_call(client, "leave", "{}", PATIENCE_MS).json);
    client_close(client);
    await_ending(&side, ENDING_RESIGNATION, color_of(&side));
    assert_true(side.now.opponent_gone);
    abandon(&side);
}

static OnlineOffer offer_at(const Server *server, const char *host_key)
{
    g_autofree char *address = g_strdup_printf(" 127.0.0.1:%d/ ", server_listener(server)->port);
    return (OnlineOffer){{RULE_STANDARD, 20, .clock = {600000, 0}},
                         ONLINE_SERVER,
                         g_intern_string(address),
                         host_key};
}

static void assert_failed(Side *side, const char *words)
{
    assert_int_equal(side->now.phase, ONLINE_FAILED);
    assert_non_null(strstr(side->now.failure.text, words));
    assert_false(online_act(side->online, scripted_move(0)));
    abandon(side);
}

TEST(a_match_on_a_server_elsewhere_outlives_its_restart)
{
    ServerOptions options = server_defaults();
    options.port = 0;
    options.database = scratch_at("matches.db");
    options.host_key = "open sesame";
    Server *server = server_start(&options, NULL);
    assert_non_null(server);
    options.port = server_listener(server)->port;
    Side sides[2] = {0};
    host_as(&sides[0], offer_at(server, NULL));
    assert_failed(&sides[0], "host key");
    host_as(&sides[0], offer_at(server, "open sesame\r\n"));
    assert_false(sides[0].now.clock_running);
    join(&sides[1], sides[0].now.invitation);
    assert_int_equal(sides[1].now.game.terms.size, 20);
    play_until(sides, 4);

    server_stop(server);
    AWAIT(&sides[0], reconnecting);
    AWAIT(&sides[1], reconnecting);
    assert_false(sides[0].now.clock_running);
    Side *mover = to_move(sides);
    assert_true(online_act(mover->online, scripted_move(4)));
    assert_false(online_act(mover->online, scripted_move(6)));
    AWAIT(mover, event_in_flight);
    assert_int_equal(mover->now.game.count, 4);

    server = server_start(&options, NULL);
    assert_non_null(server);
    await_events(sides, 5);
    AWAIT(&sides[0], reconnecting == false);
    AWAIT(&sides[1], reconnecting == false);
    play_until(sides, 8);

    /* One closes while it is cut off. The other finds a server that has forgotten the match. */
    server_stop(server);
    AWAIT(&sides[0], reconnecting);
    abandon(&sides[0]);
    options.database = NULL;
    server = server_start(&options, NULL);
    AWAIT(&sides[1], phase == ONLINE_FAILED);
    abandon(&sides[1]);
    OnlineOffer offer = offer_at(server, "open sesame");
    server_stop(server);
    host_as(&sides[0], offer);
    assert_failed(&sides[0], "Cannot make a match at http://127.0.0.1:");
}

TEST(a_mistake_gets_a_sentence)
{
    Side sides[2] = {0};
    Problem problem;
    assert_null(online_join("hello", options_of(&sides[1]), &problem));
    assert_non_null(strstr(problem.text, "not an invitation"));
    OnlineOffer offer = {terms_plain(15), ONLINE_SERVER, "ftp://127.0.0.1", NULL};
    assert_null(online_host(&offer, options_of(&sides[0]), &problem));
    assert_non_null(strstr(problem.text, "address"));
    assert_null(online_host(&offer, &(OnlineOptions){.name = "a\tb"}, &problem));
    assert_non_null(strstr(problem.text, "one line"));

    host(&sides[0]);
    char *invitation = sides[0].now.invitation;
    invitation[strlen(invitation) - 1] = '\0';
    join(&sides[1], invitation);
    assert_failed(&sides[1], "does not know this invitation");
    abandon(&sides[0]);
    join(&sides[1], invitation);
    assert_failed(&sides[1], "Nobody answers at http://127.0.0.1:");
}

TEST(a_name_of_blanks_counts_as_none)
{
    Side side = {0};
    host(&side);
    Invitation invitation;
    assert_true(invitation_parse(side.now.invitation, &invitation, NULL));
    Client *bot = client_open(&invitation, NULL);
    json_decref(client_call(bot, "name", "{\"name\":\" Bo \"}", PATIENCE_MS).json);
    AWAIT(&side, opponent_name[0] != '\0');
    assert_string_equal(side.now.opponent_name, "Bo");
    json_decref(client_call(bot, "name", "{\"name\":\"   \"}", PATIENCE_MS).json);
    AWAIT(&side, opponent_name[0] == '\0');
    client_close(bot);
    abandon(&side);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_and_a_guest_play_and_play_again),
        cmocka_unit_test(a_draw_is_declined_and_then_agreed),
        cmocka_unit_test(a_guest_sees_the_terms_and_the_name_before_joining),
        cmocka_unit_test(both_sides_agree_through_every_opening),
        cmocka_unit_test(the_server_ends_a_round_on_time),
        cmocka_unit_test(abandoning_resigns_from_either_end),
        cmocka_unit_test(a_client_of_the_plain_api_is_offered_no_rematch),
        SCRATCH_TEST(a_match_on_a_server_elsewhere_outlives_its_restart),
        cmocka_unit_test(a_mistake_gets_a_sentence),
        cmocka_unit_test(a_name_of_blanks_counts_as_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
