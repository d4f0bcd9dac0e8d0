#include "engine/rules/notation.h"
#include "tests/host/fixture.h"

#define LIMITS "INFO timeout_turn 5000;INFO time_left 2147483647;"
#define GREETING "ABOUT;INFO max_memory 268435456;START 15;"
#define NEW_GAME "INFO rule 0;INFO timeout_match 0;" LIMITS

static Player *open_engine(const char *habit)
{
    g_setenv("ROGUE_HABIT", habit, TRUE);
    AiEntry ai =
        resolve(formatted("pbrain:%s%s", beside_tests("host_rogue_engine"), PATH_PROGRAM_SUFFIX));
    snprintf(ai.name, sizeof ai.name, "Rogue");
    return player_open(&ai);
}

TEST(a_game_goes_by_turn_and_a_take_back_by_restart)
{
    Player *player = open_engine("plain");
    assert_string_equal(ask(player, "").text, "A15");
    assert_string_equal(ask(player, "a15 h8").text, "B15");
    assert_string_equal(ask(player, "a15 h9 a1").text, "C15");
    player_close(player);
    assert_file_contains(scratch_at("heard.txt"),
                         GREETING NEW_GAME "BEGIN;" LIMITS "TURN 7,7;RESTART;" NEW_GAME
                                           "BOARD;0,0,2;7,6,1;0,14,2;DONE;");
}

TEST(an_engine_without_restart_is_started_again)
{
    static const char *const HABITS[] = {"basic", "quits"};
    for (int i = 0; i < 2; i++) {
        Player *player = open_engine(HABITS[i]);
        assert_string_equal(ask(player, "h8").text, "A15");
        assert_string_equal(ask(player, "h9").text, "A15");
        player_close(player);
    }
    assert_file_contains(scratch_at("heard.txt"), "RESTART;" GREETING);
}

TEST(an_engine_that_is_deaf_just_after_its_move_misses_nothing)
{
    Player *player = open_engine("dazed");
    assert_string_equal(ask(player, "").text, "A15");
    assert_string_equal(ask(player, "a15 h8").text, "B15");
    assert_string_equal(ask(player, "h8").text, "C15");
    player_close(player);
}

TEST(an_engine_can_be_started_ahead_of_its_first_move)
{
    Player *player = open_engine("plain");
    Fault fault;
    assert_true(player_start_for(player, terms_plain(15), NULL, &fault));
    assert_file_holds(scratch_at("heard.txt"), GREETING);
    assert_string_equal(ask(player, "").text, "A15");
    assert_file_holds(scratch_at("heard.txt"), GREETING NEW_GAME "BEGIN;");
    player_close(player);
}

TEST(each_habit_is_borne_or_named)
{
    static const char *const CASES[][2] = {
        {"chatty", "A15"},
        {"suggests", "A15"},
        {"crash", "crash: Rogue crashed ("},
        {"flood", "flood: Rogue flooded its output while thinking"},
        {"endless", "flood: Rogue flooded its output while thinking"},
        {"error", "refused: Rogue gave no move: ERROR out of ideas"},
        {"off-board", "illegal: Rogue played an illegal move: x 2147483647, y -1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Player *player = open_engine(CASES[i][0]);
        Turn ample = {.turn_time_ms = 60000}; /* so that a flood is one even on a busy machine */
        assert_contains(ask_turn(player, "h8", ample).text, CASES[i][1]);
        player_close(player);
        if (i == 0)
            assert_file_contains(log_path(), "Rogue: debug 2,2\n");
    }
    assert_file_contains(scratch_at("heard.txt"), "TURN 7,7;PLAY 0,0;");
}

TEST(a_timeout_quotes_what_was_not_understood)
{
    Player *player = open_engine("mumbles");
    assert_string_equal(ask_turn(player, "", (Turn){.turn_time_ms = 100}).text,
                        "timeout: Rogue did not answer within 1.6 s while thinking; it last said "
                        "\"H8\"");
    player_close(player);
}

TEST(a_refused_size_gives_the_reason_and_spoils_nothing)
{
    Player *player = open_engine("plain");
    Game game;
    game_init(&game, 9);
    const Turn small = {.game = &game, .turn_time_ms = 5000};
    for (int i = 0; i < 2; i++) {
        assert_string_equal(ask_turn(player, "", small).text,
                            "refused: Rogue does not play on 9x9: ERROR too small");
        assert_string_equal(ask(player, "").text, "A15");
    }
    player_close(player);
}

/* Its turn after three stones of Swap2, as words. */
static const char *swap2_turn(const char *answer)
{
    g_setenv("ROGUE_SWAP2", answer, TRUE);
    Player *player = open_engine("plain");
    Game game;
    game_start(&game, (Terms){RULE_STANDARD, 15, .opening = OPENING_SWAP2}, SEAT_ONE);
    assert_true(game_play_list(&game, "h8 a1 h9", &(MoveListError){0}));
    const char *words = "";
    Decision decision;
    Fault fault = {0};
    while (game_step(&game).seat == SEAT_TWO &&
           player_act(player, &(Turn){.game = &game, .turn_time_ms = 5000}, &decision, &fault)) {
        assert_int_equal(game_apply(&game, decision.event), MOVE_OK);
        words = formatted("%s%s%s;", words, decision.by_host ? "host: " : "",
                          event_text(decision.event, 15).text);
    }
    player_close(player);
    return formatted("%s%s", words, fault.problem.text);
}

TEST(one_answer_to_swap2board_gives_a_whole_turn)
{
    assert_string_equal(swap2_turn("SWAP"), "swap;");
    assert_file_contains(scratch_at("heard.txt"), "INFO rule 1;INFO timeout_match 0;" LIMITS
                                                  "SWAP2BOARD;7,7;0,14;7,6;DONE;END;");
    assert_string_equal(swap2_turn("3,3"), "keep;D12;");
    assert_string_equal(swap2_turn("3,3 4,4"), "add_two;D12;E11;");
    assert_string_equal(swap2_turn("UNKNOWN"), "host: swap;");
    assert_string_equal(swap2_turn("ERROR no side"), "host: swap;");
    assert_file_contains(scratch_at("heard.txt"), "SWAP2BOARD;7,7,2;0,14,1;7,6,2;DONE;");
    assert_string_equal(swap2_turn("7,7"),
                        "Rogue answered \"7,7\", which Swap2 does not allow here");
    assert_contains(swap2_turn("1,1 2,2 3,3"), "does not allow");
}

TEST(a_file_that_cannot_run_is_named)
{
    Player *player = open_player(scratch_file("pbrain-text", "hello"));
    assert_contains(ask(player, "").text, "load: Text could not start");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_goes_by_turn_and_a_take_back_by_restart),
        SCRATCH_TEST(an_engine_without_restart_is_started_again),
        SCRATCH_TEST(an_engine_that_is_deaf_just_after_its_move_misses_nothing),
        SCRATCH_TEST(an_engine_can_be_started_ahead_of_its_first_move),
        SCRATCH_TEST(each_habit_is_borne_or_named),
        SCRATCH_TEST(a_timeout_quotes_what_was_not_understood),
        SCRATCH_TEST(a_refused_size_gives_the_reason_and_spoils_nothing),
        SCRATCH_TEST(one_answer_to_swap2board_gives_a_whole_turn),
        SCRATCH_TEST(a_file_that_cannot_run_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
