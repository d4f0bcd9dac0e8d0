#include "tests/net/sides.h"

static void wake(void *side)
{
    ((Side *)side)->woken = true;
}

void look_after_wake(Side *side, int64_t deadline)
{
    while (!atomic_exchange(&side->woken, false)) {
        assert_true(monotonic_ms() < deadline);
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    online_snapshot(side->online, &side->now);
}

const OnlineOptions *options_of(Side *side)
{
    *side = (Side){.options = {side->options.folder, side->options.name, wake, side}};
    return &side->options;
}

void host_as(Side *side, OnlineOffer offer)
{
    side->online = online_host(&offer, options_of(side), NULL);
    assert_non_null(side->online);
    AWAIT(side, phase != ONLINE_CONNECTING);
}

void host(Side *side)
{
    host_as(side, (OnlineOffer){.terms = terms_plain(15)});
}

void join(Side *side, const char *invitation)
{
    side->online = online_join(invitation, options_of(side), NULL);
    assert_non_null(side->online);
    AWAIT(side, phase != ONLINE_CONNECTING);
    online_accept(side->online);
    AWAIT(side, phase > ONLINE_INVITED);
}

void meet(Side sides[2])
{
    host(&sides[0]);
    join(&sides[1], sides[0].now.invitation);
    AWAIT(&sides[0], opponent_seen);
}

void abandon(Side *side)
{
    online_close(side->online, ONLINE_ABANDON);
}

Stone color_of(const Side *side)
{
    return game_color_of(&side->now.game, SEAT_ONE);
}

Side *to_move(Side sides[2])
{
    return &sides[game_step(&sides[0].now.game).seat];
}

Event scripted_move(int index)
{
    return (Event){EVENT_PLACE,
                   .point = index % 2 == 0 ? (Point){index / 2, 7} : (Point){index, 0}};
}

void await_events(Side sides[2], int count)
{
    for (int i = 0; i < 2; i++) {
        AWAIT(&sides[i], game.event_count == count);
        assert_false(sides[i].now.event_in_flight);
    }
    Game seen = sides[1].now.game;
    game_give_color(&seen, SEAT_TWO, color_of(&sides[1]));
    assert_memory_equal(sides[0].now.game.events, seen.events, count * sizeof(Event));
    assert_memory_equal(sides[0].now.game.time_left_ms, seen.time_left_ms,
                        sizeof seen.time_left_ms);
}

void play_until(Side sides[2], int count)
{
    for (int index = sides[0].now.game.count; index < count; index++) {
        assert_true(online_act(to_move(sides)->online, scripted_move(index)));
        await_events(sides, index + 1);
    }
}

void await_ending(Side *side, Ending ending, Stone winner)
{
    AWAIT(side, phase == ONLINE_ENDED);
    assert_int_equal(side->now.game.ending, ending);
    assert_int_equal(result_winner(side->now.game.result), winner);
}

void agree_on_rematch(Side *offering, Side *accepting)
{
    int number = offering->now.match_number;
    Seat opener = offering->now.game.opener;
    uint64_t id = offering->now.stamp.id;
    online_rematch(offering->online);
    AWAIT(offering, rematch == OFFER_OURS);
    AWAIT(accepting, rematch == OFFER_THEIRS);
    assert_int_equal(accepting->now.match_number, number);
    online_rematch(accepting->online);
    AWAIT(offering, match_number == number + 1);
    AWAIT(accepting, match_number == number + 1);
    assert_int_equal(offering->now.game.event_count, 0);
    assert_int_equal(offering->now.rematch, OFFER_NONE);
    assert_int_equal(offering->now.game.opener, seat_other(opener));
    assert_int_equal(accepting->now.game.opener, opener);
    assert_true(offering->now.stamp.id != id && offering->now.stamp.id == accepting->now.stamp.id);
}
