#include "engine/host/check/trial_rounds.h"
#include "tests/host/fixture.h"

enum { FOR_EVER_MS = 3600000 };

static Problem ask_once(const char *spec, const char *moves, Turn turn)
{
    Player *player = open_player(spec);
    Problem answer = ask_turn(player, moves, turn);
    player_close(player);
    return answer;
}

static void *stop_soon(void *stop)
{
    g_usleep(200 * G_TIME_SPAN_MILLISECOND);
    atomic_store((atomic_bool *)stop, true);
    return NULL;
}

/* Were the stop not heard, this would outlast the test's time limit. */
static Problem ask_and_stop(Player *player)
{
    atomic_bool stop = false;
    GThread *timer = g_thread_new("test", stop_soon, &stop);
    Problem answer = ask_turn(player, "h8", (Turn){.turn_time_ms = FOR_EVER_MS, .stop = &stop});
    g_thread_join(timer);
    return answer;
}

TEST(each_misbehaviour_is_named)
{
    static const char *const CASES[][2] = {
        {"crash-creating", "crash: crash-creating crashed ("},
        {"flood-creating", "flood: flood-creating flooded its output while starting"},
        {"unwilling", "load: unwilling could not start"},
        {"crash-thinking", "crash: crash-thinking crashed ("},
        {"exit-thinking", "crash: exit-thinking exited with status 3 while thinking"},
        {"flood-thinking", "flood: flood-thinking flooded its output while thinking"},
        {"off-board", "illegal: off-board played an illegal move: x 15, y 0 is off the 15x15"},
        {"occupied", "illegal: occupied played an illegal move: H8 is already taken"},
        {"eraser", "illegal: eraser played an illegal move: H8 is already taken"},
        {"resigns", "refused: resigns gave no move"},
        {"crash-closing", "A15"},
        {"hang-closing", "A15"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_contains(
            ask_once(install_rogue(CASES[i][0]), "h8", (Turn){.turn_time_ms = 5000}).text,
            CASES[i][1]);
    assert_string_equal(
        ask_once(install_rogue("hang-thinking"), "", (Turn){.turn_time_ms = 100}).text,
        "timeout: hang-thinking did not answer within 1.6 s while thinking");
}

TEST(the_log_has_last_words_and_the_fault)
{
    assert_contains(
        ask_once(install_rogue("crash-thinking"), "", (Turn){.turn_time_ms = 5000}).text,
        "while thinking; it last logged \"last words\"");
    assert_file_contains(log_path(), "crash-thinking: thinking about 100%s of it\n");
    assert_file_contains(log_path(), "crash-thinking: last words\n");
    assert_file_contains(log_path(), "fiveline: crash-thinking crashed");
}

TEST(a_player_starts_afresh_after_a_fault)
{
    Player *player = open_player(install_rogue("second-crash"));
    assert_string_equal(ask(player, "").text, "A15");
    assert_contains(ask(player, "a15 h8").text, "crash: ");
    assert_string_equal(ask(player, "a15 h8").text, "B15");
    player_close(player);
}

TEST(a_stop_ends_any_wait)
{
    static const char *const CASES[] = {"hang-thinking", "hang-creating", "deaf"};
    for (int i = 0; i < 3; i++) {
        Player *player = open_player(install_rogue(CASES[i]));
        assert_contains(ask_and_stop(player).text, "stopped: ");
        player_close(player);
    }
}

TEST(a_stop_reaches_the_plugin_and_does_not_linger)
{
    const char *library = install_rogue("patient");
    for (int isolated = 0; isolated < 2; isolated++) {
        host_configure((HostOptions){.no_isolation = !isolated});
        Player *player = open_player(library);
        /* A busy machine may make it too late to answer now and then. */
        int tries = 0;
        for (Fault fault; tries < 10; tries++) {
            assert_true(player_start(player, NULL, &fault));
            if (strcmp(ask_and_stop(player).text, "A15") == 0)
                break;
        }
        assert_true(tries < 10);
        int64_t began = g_get_monotonic_time() / 1000;
        assert_string_equal(ask_turn(player, "", (Turn){.turn_time_ms = 50}).text, "A15");
        assert_true(g_get_monotonic_time() / 1000 - began >= 50);
        player_close(player);
    }
}

TEST(options_reach_the_plugin)
{
    const char *spec = formatted("%s:skip=2, from=BOTTOM", install_rogue("bot"));
    assert_string_equal(ask_once(spec, "", (Turn){.turn_time_ms = 5000}).text, "M1");
}

TEST(a_rebuilt_library_is_picked_up)
{
    const char *library = install_rogue("bot");
    Player *player = open_player(library);
    assert_string_equal(ask(player, "").text, "A15");
    g_usleep(20 * G_TIME_SPAN_MILLISECOND); /* files' times are coarse */
    install_rogue_as("other", "bot");
    assert_contains(ask(player, "").text, "load: bot is no longer in ");
    install_rogue_as("future", "bot");
    assert_contains(ask(player, "").text, "version 2");
    player_close(player);
}

TEST(an_impossible_question_is_not_asked)
{
    Player *player = open_player(install_rogue("crash-thinking"));
    assert_contains(ask(player, "a1 a2 b1 b2 c1 c2 d1 d2 e1").text, "refused: the game is over");
    Game game;
    game_init(&game, 20);
    assert_string_equal(ask_turn(player, "", (Turn){.game = &game}).text,
                        "refused: crash-thinking does not play on 20x20");
    player_close(player);
}

static void count_report(void *count, const Evaluation *evaluation)
{
    assert_int_equal(evaluation->depth, ++*(int *)count);
}

static FaultKind analyze(const char *spec, int *reports, Evaluation *result)
{
    Game round;
    game_init(&round, 9);
    Fault fault;
    Player *player = open_player(spec);
    player_analyze(player, &(Turn){.game = &round, .turn_time_ms = 5000}, count_report, reports,
                   result, &fault);
    player_close(player);
    return fault.kind;
}

TEST(analysis_is_checked)
{
    int reports = 0;
    Evaluation result;
    assert_int_equal(analyze(install_rogue("off-board"), &reports, &result), FAULT_ILLEGAL);
    assert_int_equal(analyze(install_rogue("silent"), &reports, &result), FAULT_REFUSED);
    assert_int_equal(analyze("rookie", &reports, &result), FAULT_REFUSED);
    assert_int_equal(reports, 0);
    assert_int_equal(analyze(install_rogue("bot"), &reports, &result), FAULT_NONE);
    assert_int_equal(reports, 3);
    assert_int_equal(result.score, FIVELINE_SCORE_LIMIT);
    assert_int_equal(result.line_length, 2);
}

typedef struct {
    AiEntry ai;
    Game round;
} Duel;

static void *play_alone(void *context)
{
    Duel *game = context;
    Player *player = player_open(&game->ai);
    game_init(&game->round, BOARD_DEFAULT_SIZE);
    const Turn turn = {.game = &game->round, .turn_time_ms = 5000, .seed = 7};
    Point move;
    Fault fault;
    while (player_move(player, &turn, &move, &fault))
        game_play(&game->round, move);
    player_close(player);
    return NULL;
}

TEST(isolation_changes_no_move_even_on_several_threads)
{
    static Duel games[4];
    GThread *threads[4];
    for (int i = 0; i < 4; i++) {
        games[i].ai = resolve("steady");
        games[i].ai.origin = i % 2 ? ORIGIN_PATH : ORIGIN_BUNDLED;
        threads[i] = g_thread_new("test", play_alone, &games[i]);
    }
    for (int i = 0; i < 4; i++) {
        g_thread_join(threads[i]);
        assert_int_not_equal(games[i].round.result, RESULT_PLAYING);
        assert_int_equal(games[i].round.count, games[0].round.count);
        assert_memory_equal(games[i].round.moves, games[0].round.moves,
                            sizeof(Point) * games[0].round.count);
    }
}

TEST(trial_rounds_are_what_they_claim)
{
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        for (int n = 1; n <= 11; n++) {
            Game round;
            trial_round_nearly_full(&round, terms_plain(size), n);
            assert_int_equal(round.count, size * size - n);
            assert_int_equal(round.result, RESULT_PLAYING);
            trial_round_quiet(&round, terms_plain(size), n, (uint64_t)size);
            assert_int_equal(round.count, n);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_misbehaviour_is_named),
        SCRATCH_TEST(the_log_has_last_words_and_the_fault),
        SCRATCH_TEST(a_player_starts_afresh_after_a_fault),
        SCRATCH_TEST(a_stop_ends_any_wait),
        SCRATCH_TEST(a_stop_reaches_the_plugin_and_does_not_linger),
        SCRATCH_TEST(options_reach_the_plugin),
        SCRATCH_TEST(a_rebuilt_library_is_picked_up),
        SCRATCH_TEST(an_impossible_question_is_not_asked),
        SCRATCH_TEST(analysis_is_checked),
        SCRATCH_TEST(isolation_changes_no_move_even_on_several_threads),
        SCRATCH_TEST(trial_rounds_are_what_they_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
