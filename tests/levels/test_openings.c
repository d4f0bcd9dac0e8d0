/* The bundled AIs, through the host, under every rule and opening. */
#include "engine/host/run/player.h"
#include "tests/check.h"
#include "tests/rules/games.h"
#include "tests/scratch.h"

static const char *const SPECS[] = {"rookie", "steady", "sharp", "master:strength=3"};
enum { SPEC_COUNT = sizeof SPECS / sizeof *SPECS, SHARP = 2, MASTER = 3 };

static Player *players[SPEC_COUNT];

static Event act(int player, const Game *game, uint64_t seed)
{
    Decision decision;
    Fault fault;
    const Turn turn = {.game = game, .turn_time_ms = 60000, .seed = seed};
    if (!players[player])
        players[player] = player_open_spec(SPECS[player], NULL, NULL);
    assert_true(player_act(players[player], &turn, &decision, &fault));
    assert_false(decision.by_host);
    assert_int_equal(game_judge_event(game, decision.event), MOVE_OK);
    return decision.event;
}

static int close_players(void **state)
{
    for (int i = 0; i < SPEC_COUNT; i++)
        player_close(players[i]);
    return scratch_remove(state);
}

TEST(every_level_takes_every_step_of_a_random_opening)
{
    static Event events[LEGAL_EVENTS_MAX];
    unsigned kinds = 0;
    for (int seed = 0; seed < 8 * OPENING_COUNT; seed++) {
        Random random = {seed};
        Opening opening = (Opening)(seed % OPENING_COUNT);
        Terms terms = {
            .rule = (Rule)(seed % RULE_COUNT), .size = 9 + seed % 14, .opening = opening};
        if (opening_needs_renju(opening))
            terms = (Terms){.rule = RULE_RENJU, .size = RENJU_OPENING_SIZE, .opening = opening};
        Game game;
        game_start(&game, terms, (Seat)(seed % 2));
        while (game_step(&game).in_opening) {
            kinds |= 1U << act(seed % SPEC_COUNT, &game, seed).kind;
            game_apply(&game, events[random_below(&random, game_legal_events(&game, events))]);
        }
    }
    unsigned wanted = 1U << EVENT_PLACE | 1U << EVENT_SWAP | 1U << EVENT_KEEP |
                      1U << EVENT_DECLARE | 1U << EVENT_OFFER | 1U << EVENT_PICK;
    assert_int_equal(kinds & wanted, wanted);
}

TEST(every_level_takes_the_colour_that_is_plainly_better)
{
    const Terms terms = {.size = 15, .opening = OPENING_SWAP2};
    Game for_black = game_under(terms, "h8 a1 i8");
    Game for_white = game_under(terms, "a1 h8 o15");
    for (int player = 0; player < SPEC_COUNT; player++) {
        assert_int_equal(act(player, &for_black, 1).kind, EVENT_SWAP);
        assert_int_equal(act(player, &for_white, 1).kind, EVENT_KEEP);
    }
}

TEST(master_beats_sharp_under_every_rule_and_neither_fouls)
{
    enum { GAMES = 6 };
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        int wins = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Game game;
            game_start(&game, (Terms){.rule = rule, .size = 15}, (Seat)(seed % 2));
            while (game.result == RESULT_PLAYING)
                game_apply(&game,
                           act(game_step(&game).seat == SEAT_ONE ? MASTER : SHARP, &game, seed));
            wins += result_winner(game.result) == game_color_of(&game, SEAT_ONE);
        }
        assert_in_range(wins, GAMES - 1, GAMES);
    }
}

TEST(no_level_blocks_a_four_with_a_foul)
{
    Game game =
        game_under((Terms){.rule = RULE_RENJU, .size = 15}, "f8 d4 g8 e5 h9 f6 h10 a15 c3 g7");
    assert_int_equal(game_judge(&game, point_of(15, "h8")), MOVE_FORBIDDEN);
    for (int player = 0; player < SPEC_COUNT; player++)
        assert_int_equal(act(player, &game, 1).kind, EVENT_PLACE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_takes_every_step_of_a_random_opening),
        cmocka_unit_test(every_level_takes_the_colour_that_is_plainly_better),
        cmocka_unit_test(master_beats_sharp_under_every_rule_and_neither_fouls),
        cmocka_unit_test(no_level_blocks_a_four_with_a_foul),
    };
    return cmocka_run_group_tests(tests, scratch_make, close_players);
}
