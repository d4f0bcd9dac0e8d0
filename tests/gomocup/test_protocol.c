#include <fiveline/plugin.h>

#include "engine/gomocup/brain.h"
#include "engine/gomocup/lines.h"
#include "engine/gomocup/manager.h"
#include "engine/rules/random.h"
#include "tests/check.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static Brain brain;
static BrainPosition position;

/* Feeds the brain in pieces of that size. Returns its replies, with THINK for each move due. */
static const char *tell_in_pieces(const char *text, size_t piece)
{
    static Problem replies;
    LineReader lines = {0};
    replies.text[0] = '\0';
    for (size_t left = strlen(text); left > 0;) {
        size_t size = left < piece ? left : piece;
        memcpy(lines.input, text, size);
        lines.size = size;
        text += size;
        left -= size;
        while (lines_next(&lines)) {
            Problem reply = {"END"};
            BrainAction action = brain_hear(&brain, lines.line, &reply);
            if (action == BRAIN_THINK)
                brain_position(&brain, &position);
            if (action != BRAIN_SILENT)
                problem_set(&replies, "%s%s;", replies.text,
                            action == BRAIN_THINK ? "THINK" : reply.text);
        }
    }
    return replies.text;
}

static const char *tell(const char *text)
{
    return tell_in_pieces(text, LINES_INPUT_SIZE);
}

static const char *tell_afresh(const char *text)
{
    brain_init(&brain, "name=\"Test\"", FIVELINE_ALL_SIZES);
    return tell(text);
}

TEST(every_command_has_its_answer)
{
    static const char *const CASES[][2] = {
        {"about\n", "name=\"Test\";"},
        {"\xEF\xBB\xBFSTART 20\r\n\r\nSTART\t9 \rRESTART\nEND\n", "OK;OK;OK;END;"},
        {"START 8\nSTART 4294967311\n",
         "ERROR the size must be from 9 to 22;ERROR the size must be from 9 to 22;"},
        {"START\nSTARTED\n", "ERROR START needs a size;UNKNOWN command;"},
        {"RECTSTART 20,20\nRECTSTART 30,20\n", "OK;ERROR the board must be square;"},
        {"BEGIN\nBOARD\n1,1,1\nDONE\n", "ERROR START must come first;ERROR START must come first;"},
        {"INFO\nINFO folder C:\\a b\nINFO rule\nINFO timeout_turn soon\n", ""},
        {"INFO rule 4\nSTART 15\nBEGIN\nINFO rule 0\nBEGIN\n",
         "OK;ERROR only rule 0, freestyle, is supported;THINK;"},
        {"START 9\nTURN 9,0\nTURN 1\nTURN 1,1\nTURN 1,1\n",
         "OK;ERROR 9,0 is off the board;ERROR TURN needs x,y;THINK;ERROR 1,1 is already taken;"},
        {"START 9\nTURN 1,1\nTAKEBACK 1,1\nTAKEBACK 1,1\nBEGIN\n",
         "OK;THINK;OK;ERROR TAKEBACK needs the x,y of a stone;THINK;"},
        {"START 9\nBOARD\n1,1,3\n2,2,1\nDONE\nBOARD\n1,1,2\nDONE\nBOARD\n1,1,2\nDONE\n",
         "OK;ERROR each line of BOARD must be x,y,1 or x,y,2;THINK;THINK;"},
        {"START 9\nBOARD\nEND\n", "OK;END;"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_string_equal(tell_afresh(CASES[i][0]), CASES[i][1]);
}

TEST(a_line_that_is_too_long_is_one_line)
{
    static char text[3 * LINES_INPUT_SIZE];
    snprintf(text, sizeof text, "%010000d\nSTART 9\n", 1);
    assert_string_equal(tell_afresh(text), "UNKNOWN command;OK;");
}

TEST(time_is_planned_within_every_limit)
{
    static const struct {
        const char *info;
        uint32_t turn, match;
    } CASES[] = {
        {"INFO timeout_turn 1000", 939, 0},
        {"INFO timeout_turn 0", 1, 0},
        {"INFO timeout_turn 100", 93, 0},
        {"INFO timeout_turn 30000", 28470, 0},
        {"INFO timeout_turn 1000\nINFO timeout_match 0\nINFO time_left 0", 939, 0},
        {"INFO timeout_turn 1000\nINFO time_left 2147483647", 939, 0},
        {"INFO timeout_turn 1000\nINFO time_left 3000", 200, 3000},
        {"INFO timeout_turn 1000\nINFO timeout_match 1500", 100, 1500},
        {"INFO timeout_match 9000\nINFO time_left -20", 1, 1},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        tell_afresh("START 15\n");
        char text[128];
        snprintf(text, sizeof text, "%s\nBEGIN\n", CASES[i].info);
        assert_string_equal(tell(text), "THINK;");
        assert_int_equal(position.turn_time_ms, CASES[i].turn);
        assert_int_equal(position.match_time_ms, CASES[i].match);
    }
}

TEST(board_gives_sides_and_no_order)
{
    tell_afresh("START 9\nBOARD\n2,2,1\n0,0,2\n1,1,2\nDONE\n");
    assert_int_equal(position.to_move, STONE_WHITE);
    assert_int_equal(board_at(&position.board, (Point){2, 2}), STONE_WHITE);
    assert_false(position.order_known);
    tell("RESTART\nTURN 3,3\n");
    assert_true(position.order_known);
    assert_int_equal(position.round.count, 1);
}

static Point play_at_random(Game *round, Random *random)
{
    Point point;
    do {
        point.x = random_below(random, round->board.size);
        point.y = random_below(random, round->board.size);
    } while (game_play(round, point) != MOVE_OK);
    return point;
}

static void ask_brain(Manager *manager, const Game *round, Random *random)
{
    const ManagerTurn turn = {round, 100, 0};
    if (!manager_can_ask(manager, &turn)) {
        assert_string_equal(tell("RESTART\n"), "OK;");
        manager_new_game(manager, round->terms);
    }
    g_autoptr(GString) commands = g_string_new(NULL);
    manager_ask(manager, &turn, commands);
    assert_string_equal(tell_in_pieces(commands->str, 1 + random_below(random, 40)), "THINK;");
}

TEST(both_ends_agree_through_take_backs_and_changes_of_side)
{
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Random random = {(uint64_t)size};
        char start[16];
        snprintf(start, sizeof start, "START %d\n", size);
        tell_afresh(start);
        Manager manager;
        manager_new_game(&manager, terms_plain(size));
        Game round;
        game_init(&round, size);
        for (int step = 0; step < 300; step++) {
            ask_brain(&manager, &round, &random);
            assert_int_equal(position.to_move, game_to_move(&round));
            assert_memory_equal(position.board.cells, round.board.cells, size * size);
            Point move = play_at_random(&round, &random);
            manager_moved(&manager, move);
            brain_moved(&brain, move);
            if (round.result == RESULT_PLAYING)
                play_at_random(&round, &random);
            if (round.result != RESULT_PLAYING || random_below(&random, 8) == 0)
                game_truncate(&round, random_below(&random, round.count));
        }
    }
}

TEST(no_jumble_of_words_upsets_either_end)
{
    static const char *const WORDS[] = {"START ", "9",    "22", ",",     "1",     "2",        "\n",
                                        "\n",     "\n",   "-",  "TURN ", "BOARD", "DONE",     " ",
                                        "BEGIN",  "\xff", "%s", "INFO ", "rule ", "TAKEBACK "};
    Random random = {1};
    tell_afresh("START 9\n");
    for (int i = 0; i < 20000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int words = random_below(&random, 7); words >= 0; words--)
            g_string_append(text, WORDS[random_below(&random, sizeof WORDS / sizeof *WORDS)]);
        assert_null(strchr(manager_read_reply(text->str).text, '\n'));
        tell(g_string_append_c(text, '\n')->str);
    }
    tell("DONE\nINFO rule 0\n");
    assert_string_equal(tell("START 15\nBEGIN\n"), "OK;THINK;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_its_answer),
        cmocka_unit_test(a_line_that_is_too_long_is_one_line),
        cmocka_unit_test(time_is_planned_within_every_limit),
        cmocka_unit_test(board_gives_sides_and_no_order),
        cmocka_unit_test(both_ends_agree_through_take_backs_and_changes_of_side),
        cmocka_unit_test(no_jumble_of_words_upsets_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
