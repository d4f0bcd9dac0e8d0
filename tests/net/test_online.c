/* Sessions as the window uses them: through the loader, and by their snapshots and wakes alone. */
#include "engine/net/client/client.h"
#include "engine/net/monotonic.h"
#include "engine/net/online.h"
#include "engine/net/server/server.h"
#include "tests/scratch.h"

#include <glib.h>
#include <stdatomic.h>
#include <string.h>

enum { PATIENCE_MS = 30000 };

typedef struct {
    Online *online;
    atomic_bool woken;
    OnlineSnapshot now;
} Side;

static void wake(void *side)
{
    ((Side *)side)->woken = true;
}

/* Looks again only after a wake, so a change without one fails the test. */
static void look_after_wake(Side *side, int64_t deadline)
{
    while (!atomic_exchange(&side->woken, false)) {
        assert_true(monotonic_ms() < deadline);
        g_usleep(1 * G_TIME_SPAN_MILLISECOND);
    }
    online_snapshot(side->online, &side->now);
}

#define AWAIT(side, condition)                                                                     \
    for (int64_t deadline = monotonic_ms() + PATIENCE_MS; !((side)->now.condition);)               \
    look_after_wake(side, deadline)

static void host(Side *side)
{
    *side = (Side){0};
    side->online = online_host(ONLINE_THIS_MACHINE, wake, side, NULL);
    assert_non_null(side->online);
    AWAIT(side, phase == ONLINE_PLAYING);
}

static void join(Side *side, const char *invitation)
{
    *side = (Side){0};
    side->online = online_join(invitation, wake, side, NULL);
    assert_non_null(side->online);
    AWAIT(side, phase != ONLINE_CONNECTING);
}

static Stone color_of(const Side *side)
{
    return game_color_of(&side->now.game, SEAT_ONE);
}

static Side *to_move(Side sides[2])
{
    return &sides[game_step(&sides[0].now.game).seat];
}

/* Black builds a row and white a gapped one, so black wins with the ninth stone. */
static Point scripted_move(int index)
{
    return index % 2 == 0 ? (Point){index / 2, 7} : (Point){index, 0};
}

static void await_stones(Side sides[2], int count)
{
    for (int i = 0; i < 2; i++) {
        AWAIT(&sides[i], game.count == count);
        assert_false(sides[i].now.move_in_flight);
    }
    assert_memory_equal(sides[0].now.game.moves, sides[1].now.game.moves, count * sizeof(Point));
}

static void play_until(Side sides[2], int count)
{
    for (int index = sides[0].now.game.count; index < count; index++) {
        assert_true(online_play(to_move(sides)->online, scripted_move(index)));
        await_stones(sides, index + 1);
    }
}

static void await_ending(Side *side, Ending ending, Stone winner)
{
    AWAIT(side, phase == ONLINE_ENDED);
    assert_int_equal(side->now.game.ending, ending);
    assert_int_equal(result_winner(side->now.game.result), winner);
}

static void agree_on_rematch(Side sides[2], int number)
{
    online_rematch(sides[0].online);
    AWAIT(&sides[0], rematch_offered);
    AWAIT(&sides[1], rematch_offered);
    assert_int_equal(sides[1].now.match_number, number - 1);
    online_rematch(sides[1].online);
    for (int i = 0; i < 2; i++) {
        AWAIT(&sides[i], match_number == number);
        assert_int_equal(sides[i].now.phase, ONLINE_PLAYING);
        assert_int_equal(sides[i].now.game.count, 0);
        assert_false(sides[i].now.rematch_offered);
    }
    assert_int_equal(color_of(&sides[0]), stone_other(color_of(&sides[1])));
}

/* As a client of the plain API. */
static void leave_with(const char *text)
{
    Invitation invitation;
    assert_true(invitation_parse(text, &invitation, NULL));
    Client *client = client_open(&invitation, NULL);
    assert_int_equal(client_call(client, "matches", "{}", PATIENCE_MS).status, HTTP_UNAUTHORIZED);
    json_decref(client_call(client, "leave", "{}", PATIENCE_MS).json);
    client_close(client);
}

TEST(a_host_and_a_guest_play_and_play_again)
{
    Side sides[2];
    host(&sides[0]);
    assert_true(sides[0].now.hosting);
    assert_false(sides[0].now.opponent_seen);
    assert_true(g_str_has_prefix(sides[0].now.invitation, "http://127.0.0.1:"));
    join(&sides[1], sides[0].now.invitation);
    AWAIT(&sides[0], opponent_seen);
    assert_false(sides[1].now.hosting);
    assert_int_equal(sides[1].now.match_number, 1);

    play_until(sides, 1);
    Side *white = to_move(sides);
    assert_false(online_play(sides[white == sides].online, (Point){9, 9}));
    assert_false(online_play(white->online, scripted_move(0)));
    assert_false(online_play(white->online, (Point){15, 0}));
    play_until(sides, 9);
    await_ending(&sides[0], ENDING_FIVE, STONE_BLACK);
    await_ending(&sides[1], ENDING_FIVE, STONE_BLACK);
    online_rematch(sides[1].online); /* there is no offer to accept yet */

    agree_on_rematch(sides, 2);
    play_until(sides, 3);
    leave_with(sides[0].now.invitation);
    await_ending(&sides[0], ENDING_RESIGNATION, color_of(&sides[0]));
    await_ending(&sides[1], ENDING_RESIGNATION, color_of(&sides[0]));
    assert_false(sides[0].now.opponent_gone);

    agree_on_rematch(sides, 3);
    play_until(sides, 9);
    online_close(sides[1].online);
    AWAIT(&sides[0], opponent_gone);
    online_close(sides[0].online);
}

TEST(closing_leaves_the_match_from_either_end)
{
    for (int closer = 0; closer < 2; closer++) {
        Side sides[2];
        host(&sides[0]);
        join(&sides[1], sides[0].now.invitation);
        play_until(sides, 2);
        online_close(sides[closer].online);
        Side *other = &sides[1 - closer];
        await_ending(other, ENDING_RESIGNATION, color_of(other));
        assert_true(other->now.opponent_gone);
        assert_false(other->now.reconnecting);
        online_close(other->online);
    }
}

TEST(a_client_of_the_plain_api_is_offered_no_rematch)
{
    Side side;
    host(&side);
    leave_with(side.now.invitation);
    await_ending(&side, ENDING_RESIGNATION, color_of(&side));
    assert_true(side.now.opponent_gone);
    online_close(side.online);
}

TEST(hosting_for_other_machines_names_this_one)
{
    Side sides[2] = {0};
    Problem problem;
    char lan[SOCKET_ADDRESS_MAX];
    sides[0].online = online_host(ONLINE_OTHER_MACHINES, wake, &sides[0], &problem);
    if (!socket_lan_address(lan)) {
        assert_null(sides[0].online);
        assert_non_null(strstr(problem.text, "not on a network"));
        return;
    }
    AWAIT(&sides[0], phase == ONLINE_PLAYING);
    const char *authority = sides[0].now.invitation + strlen("http://");
    assert_true(g_str_has_prefix(authority, lan));
    assert_false(authority_is_loopback(authority));

    /* The test itself stays on loopback. */
    g_autofree char *invitation = g_strdup_printf("127.0.0.1%s", authority + strlen(lan));
    join(&sides[1], invitation);
    play_until(sides, 2);
    online_close(sides[1].online);
    online_close(sides[0].online);
}

static void join_new_match(Side sides[2], Server *server)
{
    Secret tickets[2];
    assert_true(server_create_match(server, tickets, NULL));
    for (int i = 0; i < 2; i++) {
        Invitation invitation = {0};
        address_format("127.0.0.1", server_listener(server)->port, invitation.address);
        g_strlcpy(invitation.ticket, tickets[i].text, sizeof invitation.ticket);
        g_autofree char *text = invitation_format(&invitation);
        join(&sides[i], text);
    }
}

TEST(a_lost_connection_shows_and_recovers)
{
    ServerOptions options = server_defaults();
    options.port = 0;
    options.database = scratch_at("matches.db");
    Server *server = server_start(&options, NULL);
    assert_non_null(server);
    options.port = server_listener(server)->port;
    Side sides[2];
    join_new_match(sides, server);
    play_until(sides, 4);

    server_stop(server);
    AWAIT(&sides[0], reconnecting);
    AWAIT(&sides[1], reconnecting);
    Side *mover = to_move(sides);
    assert_true(online_play(mover->online, scripted_move(4)));
    assert_false(online_play(mover->online, (Point){9, 9}));
    AWAIT(mover, move_in_flight);
    assert_int_equal(mover->now.game.count, 4);

    server = server_start(&options, NULL);
    assert_non_null(server);
    await_stones(sides, 5);
    AWAIT(&sides[0], reconnecting == false);
    AWAIT(&sides[1], reconnecting == false);
    play_until(sides, 8);

    /* One closes while it is cut off. The other finds a server that has forgotten the match. */
    server_stop(server);
    AWAIT(&sides[0], reconnecting);
    online_close(sides[0].online);
    options.database = NULL;
    server = server_start(&options, NULL);
    AWAIT(&sides[1], phase == ONLINE_FAILED);
    online_close(sides[1].online);
    server_stop(server);
}

static void assert_join_fails(const char *invitation, const char *words)
{
    Side guest;
    join(&guest, invitation);
    assert_int_equal(guest.now.phase, ONLINE_FAILED);
    assert_non_null(strstr(guest.now.failure.text, words));
    assert_false(online_play(guest.online, (Point){7, 7}));
    online_close(guest.online);
}

TEST(other_terms_are_refused_and_the_match_is_left_open)
{
    Problem problem;
    assert_null(online_join("127.0.0.1:1/join#v1.renju.abc", wake, NULL, &problem));
    assert_non_null(strstr(problem.text, "different game (Renju)"));

    ServerOptions options = server_defaults();
    options.port = 0;
    Server *server = server_start(&options, NULL);
    Invitation invitation = {.ticket = "none"};
    address_format("127.0.0.1", server_listener(server)->port, invitation.address);
    Client *client = client_open(&invitation, NULL);
    json_t *created = client_call(client, "matches", "{\"clock\":\"5+3\"}", PATIENCE_MS).json;
    const json_t *first = json_array_get(json_object_get(created, "tickets"), 0);
    g_strlcpy(invitation.ticket, json_string_value(json_object_get(first, "ticket")), TICKET_MAX);
    json_decref(created);
    client_close(client);
    g_autofree char *text = invitation_format(&invitation);
    assert_join_fails(text, "5+3");

    client = client_open(&invitation, NULL);
    json_t *view = client_call(client, "view", NULL, PATIENCE_MS).json;
    assert_string_equal(json_string_value(json_object_get(view, "status")), "playing");
    json_decref(view);
    client_close(client);
    server_stop(server);
}

TEST(a_bad_invitation_gets_a_sentence)
{
    Problem problem;
    assert_null(online_join("hello", wake, NULL, &problem));
    assert_non_null(strstr(problem.text, "not an invitation"));

    Side side;
    host(&side);
    side.now.invitation[strlen(side.now.invitation) - 1] = '\0';
    assert_join_fails(side.now.invitation, "does not know this invitation");
    online_close(side.online);
    assert_join_fails(side.now.invitation, "Nobody answers at http://127.0.0.1:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_and_a_guest_play_and_play_again),
        cmocka_unit_test(closing_leaves_the_match_from_either_end),
        cmocka_unit_test(a_client_of_the_plain_api_is_offered_no_rematch),
        cmocka_unit_test(hosting_for_other_machines_names_this_one),
        SCRATCH_TEST(a_lost_connection_shows_and_recovers),
        cmocka_unit_test(other_terms_are_refused_and_the_match_is_left_open),
        cmocka_unit_test(a_bad_invitation_gets_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
