/* Live analysis, by each way of running an AI. */
#include "engine/gomocup/reports.h"
#include "engine/rules/notation.h"
#include "tests/host/fixture.h"

typedef struct {
    atomic_bool stop;
    int depth_wanted, reports_wanted;
    int reports, depth;
} Watcher;

static void watch(void *context, const Candidates *candidates)
{
    Watcher *watcher = context;
    assert_true(candidates->lines[0].depth >= watcher->depth);
    watcher->depth = candidates->lines[0].depth;
    for (int i = 1; i < candidates->count; i++)
        assert_true(candidates->lines[i].score <= candidates->lines[i - 1].score);
    if (++watcher->reports >= watcher->reports_wanted && watcher->depth >= watcher->depth_wanted)
        watcher->stop = true;
}

/* With no end to the time. The game's clock must not give it one. */
static FaultKind evaluate(Player *player, const char *moves, int lines, Watcher *watcher,
                          Candidates *result)
{
    Game game;
    MoveListError error;
    game_start(&game, (Terms){.size = BOARD_DEFAULT_SIZE, .clock = {.time_ms = 1000}}, SEAT_ONE);
    assert_true(game_play_list(&game, moves, &error));
    Turn turn = {&game, TURN_UNTIL_STOPPED, .stop = &watcher->stop};
    Fault fault;
    return player_evaluate(player, &turn, lines, watch, watcher, result, &fault) ? FAULT_NONE
                                                                                 : fault.kind;
}

static const char *line_text(const Evaluation *line)
{
    const char *text = "";
    for (int i = 0; i < line->line_length; i++)
        text = formatted("%s%s", text, point_name(line->line[i], BOARD_DEFAULT_SIZE).text);
    return text;
}

static Player *open_engine(const char *habit)
{
    g_setenv("ROGUE_HABIT", habit, TRUE);
    return open_player(
        formatted("pbrain:%s%s", beside_tests("host_reporting_engine"), PATH_PROGRAM_SUFFIX));
}

TEST(master_gives_several_lines_until_it_is_stopped_here_and_in_the_child)
{
    for (int isolated = 0; isolated < 2; isolated++) {
        AiEntry ai = resolve("master:time=1,threads=2");
        ai.origin = isolated ? ORIGIN_PATH : ai.origin;
        Player *player = player_open(&ai);
        for (int lines = 1; lines <= CANDIDATES_MAX; lines += 2) {
            Watcher watcher = {.depth_wanted = 8};
            Candidates result;
            assert_int_equal(evaluate(player, "h8 i9 j8 i8", lines, &watcher, &result), FAULT_NONE);
            assert_true(watcher.stop);
            assert_int_equal(result.count, lines);
            assert_true(result.nodes > 0);
        }
        player_close(player);
    }
}

TEST(master_ends_by_itself_once_every_line_is_decided)
{
    Player *player = open_player("master");
    Candidates result;
    Watcher never = {.depth_wanted = INT_MAX};
    assert_int_equal(evaluate(player, "h8 a1 i8 a3 j8 a5", 5, &never, &result), FAULT_NONE);
    assert_int_equal(result.lines[0].win_in, 3);
    /* Either block of one open three leaves the other. */
    never.depth = 0;
    assert_int_equal(evaluate(player, "h8 a1 i8 a3 j9 o1 j10 o3 j8", 5, &never, &result),
                     FAULT_NONE);
    assert_int_equal(result.lines[0].win_in, -4);
    assert_false(never.stop);
    player_close(player);
}

TEST(the_only_defences_are_the_only_lines)
{
    Player *player = open_player("master");
    Candidates result;
    assert_int_equal(evaluate(player, "h8 a1 i8 o3 j8", 5, &(Watcher){.depth_wanted = 3}, &result),
                     FAULT_NONE);
    assert_int_equal(result.count, 2);
    Point firsts[] = {result.lines[0].line[0], result.lines[1].line[0]};
    assert_true(points_contain(firsts, 2, (Point){6, 7}) &&
                points_contain(firsts, 2, (Point){10, 7}));
    player_close(player);
}

TEST(the_released_extension_gives_one_line_from_longer_and_longer_searches)
{
    Player *player = open_player(install_rogue("bot"));
    Candidates result;
    /* Each search reports depths 1 to 3, and only the first may show the shallow ones. */
    Watcher watcher = {.reports_wanted = 5};
    assert_int_equal(evaluate(player, "h8", 3, &watcher, &result), FAULT_NONE);
    assert_true(watcher.stop);
    assert_int_equal(result.count, 1);
    player_close(player);
    player = open_player("rookie");
    assert_int_equal(evaluate(player, "h8", 3, &(Watcher){0}, &result), FAULT_REFUSED);
    player_close(player);
}

TEST(an_engines_blocks_become_lines_and_the_short_side_passes)
{
    Player *player = open_engine("blocks");
    Candidates result;
    assert_int_equal(evaluate(player, "h8 pass a1", 3, &(Watcher){0}, &result), FAULT_NONE);
    assert_int_equal(result.count, 3);
    assert_int_equal(result.nodes, 1234);
    assert_int_equal(result.lines[0].win_in, 7);
    assert_string_equal(line_text(&result.lines[1]), "B13D11");
    assert_int_equal((int)(1000 * evaluation_chance(&result.lines[1])), 750);
    assert_int_equal(result.lines[2].win_in, -4);
    player_close(player);
    assert_file_contains(log_path(), "YXBOARD;7,7,2;-1,-1,1;0,14,2;DONE;YXNBEST 3;");
}

TEST(an_engines_messages_become_one_line_and_silence_is_a_refusal)
{
    Player *player = open_engine("messages");
    Candidates result;
    assert_int_equal(evaluate(player, "h8 i9", 3, &(Watcher){.reports_wanted = 2}, &result),
                     FAULT_NONE);
    assert_string_equal(line_text(&result.lines[0]), "B13D11");
    assert_int_equal(result.lines[0].score, -35);
    assert_int_equal(result.lines[0].depth, 6);
    assert_true(result.nodes >= 24000);
    player_close(player);
    player = open_engine("silent");
    assert_int_equal(evaluate(player, "h8 i9", 3, &(Watcher){0}, &result), FAULT_REFUSED);
    assert_string_equal(ask(player, "h8 i9").text, "B13");
    player_close(player);
}

TEST(a_message_counts_only_as_far_as_its_rows_are_certain)
{
    EngineReport report;
    assert_false(report_read_message("MESSAGE depth 3 pv H8", 15, &report));
    assert_false(report_read_message("MESSAGE eval 5", 15, &report));
    assert_true(report_read_message("message depth 3 ev 12 pv a8 b2", 15, &report));
    assert_true(report_align(&report, (Point){0, 7}, 15));
    assert_int_equal(report.length, 1);
    assert_true(report_read_message("MESSAGE depth 3 eval 120 pv 7,7 8,9", 15, &report));
    assert_true(report_align(&report, (Point){7, 7}, 15));
    assert_true(report.length == 2 && point_equal(report.moves[1], (Point){8, 9}));
    assert_false(report_align(&report, (Point){1, 1}, 15));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(master_gives_several_lines_until_it_is_stopped_here_and_in_the_child),
        SCRATCH_TEST(master_ends_by_itself_once_every_line_is_decided),
        SCRATCH_TEST(the_only_defences_are_the_only_lines),
        SCRATCH_TEST(the_released_extension_gives_one_line_from_longer_and_longer_searches),
        SCRATCH_TEST(an_engines_blocks_become_lines_and_the_short_side_passes),
        SCRATCH_TEST(an_engines_messages_become_one_line_and_silence_is_a_refusal),
        cmocka_unit_test(a_message_counts_only_as_far_as_its_rows_are_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
