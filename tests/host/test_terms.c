/* Rules, openings and clocks, as they reach an AI. */
#include "tests/host/fixture.h"

#include "engine/rules/notation.h"

static Player *open_scholar(const char *habit)
{
    g_autofree char *spec =
        g_strdup_printf("%s%s:habit=%s", beside_tests("host_scholar"), PATH_LIBRARY_SUFFIX, habit);
    return open_player(spec);
}

static Game game_after(Terms terms, const char *moves)
{
    Game game;
    MoveListError error;
    game_start(&game, terms, SEAT_ONE);
    assert_true(game_play_list(&game, moves, &error));
    return game;
}

/* Applies the AI's event, and returns whether the host decided it. */
static bool act(Player *player, Game *game, uint64_t seed)
{
    Decision decision;
    Fault fault;
    if (!player_act(player, &(Turn){.game = game, .turn_time_ms = 5000, .seed = seed}, &decision,
                    &fault))
        fail_msg("%s", fault.problem.text);
    assert_int_equal(game_apply(game, decision.event), MOVE_OK);
    return decision.by_host;
}

static const char *last_event(const Game *game)
{
    return g_intern_string(event_text(game->events[game->event_count - 1], game->terms.size).text);
}

static void assert_fault(Player *player, const Game *game, FaultKind kind, const char *text)
{
    Decision decision;
    Fault fault;
    assert_false(
        player_act(player, &(Turn){.game = game, .turn_time_ms = 5000}, &decision, &fault));
    assert_int_equal(fault.kind, kind);
    assert_string_equal(fault.problem.text, text);
}

TEST(an_ai_is_asked_only_under_its_own_rules)
{
    Player *player = open_player(install_rogue("bot"));
    Game game = game_after((Terms){RULE_RENJU, .size = 15}, "");
    assert_fault(player, &game, FAULT_REFUSED, "bot does not play Renju");
    player_close(player);
    assert_int_equal(resolve(install_rogue("every-bit")).rules, FIVELINE_RULE_FREESTYLE);
}

TEST(the_referee_judges_under_each_rule)
{
    static const char *const OVERLINE = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1";
    static const char *const SHUT_FIVE = "b8 a8 c8 g8 e8 a1 f8 c1";
    static const struct {
        Rule rule;
        const char *after_overline, *after_shut_five;
    } CASES[] = {{RULE_FREESTYLE, "D8", "D8"},
                 {RULE_STANDARD, "A15", "D8"},
                 {RULE_RENJU, "A15", "D8"},
                 {RULE_CARO, "D8", "A15"},
                 {RULE_CARO_EXACT, "A15", "A15"}};
    Player *player = open_scholar("diligent");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        for (int shut = 0; shut < 2; shut++) {
            Game game = game_after((Terms){CASES[i].rule, .size = 15}, shut ? SHUT_FIVE : OVERLINE);
            act(player, &game, 0);
            assert_string_equal(last_event(&game),
                                shut ? CASES[i].after_shut_five : CASES[i].after_overline);
        }
    }
    player_close(player);
}

TEST(a_foul_loses_the_game_and_is_no_fault)
{
    Player *player = open_scholar("careless");
    Game game = game_after((Terms){RULE_RENJU, .size = 15}, "f8 a1 g8 c1 h9 e1 h10 g1");
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "H8");
    assert_int_equal(game.ending, ENDING_FOUL);
    assert_int_equal(game.result, RESULT_WHITE);
    player_close(player);
}

TEST(black_passes_when_only_a_foul_is_left)
{
    Game game = game_after((Terms){RULE_RENJU, .size = 9}, "");
    Board board = game.board;
    for (int i = 0; i < 81; i++)
        board.cells[i] = (i % 9 + 2 * (i / 9)) % 4 < 2 ? STONE_BLACK : STONE_WHITE;
    memcpy(board.cells, "\1\1\1\0\1\1\2", 7);
    game_set_up(&game, &board, STONE_BLACK);
    Player *player = open_scholar("diligent");
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "pass");
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "D9");
    player_close(player);
}

TEST(the_clocks_reach_the_ai_and_shorten_its_turn)
{
    Player *player = open_scholar("diligent");
    Game game = game_after((Terms){RULE_RENJU, 15, .clock = {60000, 2000}}, "h8 pass h9");
    act(player, &game, 0);
    player_close(player);
    assert_file_contains(log_path(),
                         "rule 4, 2 stones, turn 4600, clocks 62000 and 64000 plus 2000\n");
}

TEST(an_ai_takes_each_step_of_an_opening)
{
    static const char *const EVENTS[] = {"O1", "N1", "M1", "add_two", "L1", "K1", "keep"};
    Player *player = open_scholar("diligent");
    Game game = game_after((Terms){RULE_STANDARD, 15, .opening = OPENING_SWAP2}, "");
    for (size_t i = 0; i < G_N_ELEMENTS(EVENTS); i++) {
        assert_false(act(player, &game, 0));
        assert_string_equal(last_event(&game), EVENTS[i]);
    }
    player_close(player);
    assert_file_contains(log_path(), "swap2 as 1 for 2: 224 choices, 2 left, swap 1, 0 offers");

    player = open_scholar("wild");
    game_rewind(&game, 3);
    assert_fault(player, &game, FAULT_ILLEGAL,
                 "scholar made a choice that the opening does not allow");
    player_close(player);
}

/* The diligent one takes the longer branches, so the host meets every kind of step. */
TEST(the_host_decides_any_step_that_an_ai_leaves_and_says_so)
{
    Player *idle = open_scholar("idle"), *diligent = open_scholar("diligent");
    unsigned kinds = 0;
    for (Opening opening = OPENING_PRO; opening < OPENING_COUNT; opening++) {
        Game game = game_after((Terms){RULE_RENJU, 15, .opening = opening}, "");
        for (uint64_t seed = 0; game_step(&game).in_opening; seed++) {
            Step step = game_step(&game);
            Game copy = game, again = game;
            bool plain_move = step.kind == STEP_PLACE && !step.swap_follows && step.area.side == 0;
            assert_int_equal(act(idle, &copy, seed), !plain_move);
            assert_int_equal(copy.result, RESULT_PLAYING);
            act(idle, &again, seed);
            assert_string_equal(last_event(&again), last_event(&copy));
            kinds |= 1U << step.kind;
            act(diligent, &game, 0);
        }
    }
    assert_int_equal(kinds, (2U << STEP_PICK) - 2);
    player_close(idle);
    player_close(diligent);
}

TEST(the_host_takes_the_better_colour_and_picks_the_worse_offer)
{
    Player *player = open_scholar("idle");
    const Terms swap = {RULE_FREESTYLE, 15, .opening = OPENING_SWAP};
    Game game = game_after(swap, "h8 a1 h9");
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "swap");
    game = game_after(swap, "a1 h8 o1");
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "keep");
    game = game_after((Terms){RULE_RENJU, 15, .opening = OPENING_RIF}, "h8 h9 i8");
    game_apply(&game, (Event){.kind = EVENT_KEEP});
    assert_true(game_play_list(&game, "g9 j8 a1", &(MoveListError){0}));
    act(player, &game, 0);
    assert_string_equal(last_event(&game), "pick:A1");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_ai_is_asked_only_under_its_own_rules),
        SCRATCH_TEST(the_referee_judges_under_each_rule),
        SCRATCH_TEST(a_foul_loses_the_game_and_is_no_fault),
        SCRATCH_TEST(black_passes_when_only_a_foul_is_left),
        SCRATCH_TEST(the_clocks_reach_the_ai_and_shorten_its_turn),
        SCRATCH_TEST(an_ai_takes_each_step_of_an_opening),
        SCRATCH_TEST(the_host_decides_any_step_that_an_ai_leaves_and_says_so),
        SCRATCH_TEST(the_host_takes_the_better_colour_and_picks_the_worse_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
