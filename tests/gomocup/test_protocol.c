#include <fiveline/plugin.h>

#include "engine/gomocup/brain.h"
#include "engine/gomocup/lines.h"
#include "engine/gomocup/manager.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "tests/check.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static Brain brain;
static BrainTask task;

/* Feeds the brain in pieces of that size. Returns its replies, with THINK for each move due. */
static const char *tell_in_pieces(const char *text, size_t piece)
{
    g_autoptr(GString) replies = g_string_new(NULL);
    g_autoptr(GString) reply = g_string_new(NULL);
    LineReader lines = {0};
    for (size_t left = strlen(text); left > 0;) {
        size_t size = left < piece ? left : piece;
        memcpy(lines.input, text, size);
        lines.size = size;
        text += size;
        left -= size;
        while (lines_next(&lines)) {
            static const char *const NAMES[] = {
                [BRAIN_THINK] = "THINK", [BRAIN_FORGET] = "FORGET", [BRAIN_END] = "END"};
            BrainAction action = brain_hear(&brain, lines.line, reply, &task);
            if (action != BRAIN_SILENT)
                g_string_append_printf(replies, "%s;", NAMES[action] ? NAMES[action] : reply->str);
        }
    }
    return g_intern_string(replies->str);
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

static void apply_words(Game *game, const char *words)
{
    Event event;
    for (size_t length; (length = event_parse(words, game->terms.size, &event)) > 0;) {
        assert_int_equal(game_apply(game, event), MOVE_OK);
        words += length + strspn(words + length, " ");
    }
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
        {"INFO rule 2\nSTART 15\nBEGIN\nINFO rule 0\nBEGIN\n",
         "OK;ERROR the rule must be 0, 1, 4, 8 or 9;THINK;"},
        {"START 9\nTURN 9,0\nTURN 1\nTURN 1,1\nTURN 1,1\n",
         "OK;ERROR 9,0 is off the board;ERROR TURN needs x,y;THINK;ERROR 1,1 is already taken;"},
        {"START 9\nTURN 1,1\nTAKEBACK 1,1\nTAKEBACK 1,1\nBEGIN\n",
         "OK;THINK;OK;ERROR TAKEBACK needs the x,y of a stone;THINK;"},
        {"START 9\nBOARD\n1,1,3\n2,2,1\nDONE\nBOARD\n1,1,2\nDONE\nBOARD\n1,1,2\nDONE\n",
         "OK;ERROR each line of BOARD must be x,y,1 or x,y,2;THINK;THINK;"},
        {"START 9\nBOARD\nEND\n", "OK;END;"},
        {"yxshowinfo\nstart 15 15\nyxboard\n7,7,2\ndone\nyxstop\nyxhashclear\nyxnbest 3\n",
         "OK;FORGET;THINK;"},
        {"start 15 20\nyxnbest 1\n", "ERROR the board must be square;ERROR START must come first;"},
        {"START 9\nSWAP2BOARD\n1,1\nDONE\nSWAP2BOARD\n1\nDONE\nSWAP2BOARD\nDONE\n",
         "OK;ERROR SWAP2BOARD needs no stones, three or five;"
         "ERROR each line of SWAP2BOARD must be x,y;THINK;"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_string_equal(tell_afresh(CASES[i][0]), CASES[i][1]);
}

TEST(a_line_that_is_too_long_is_one_line)
{
    static char text[3 * LINES_INPUT_SIZE];
    snprintf(text, sizeof text, "%010000d\nSTART 9\n", 1);
    assert_string_equal(tell_afresh(text), "UNKNOWN command;OK;");
    snprintf(text, sizeof text, "TURN 1,1%2000d\n", 1);
    assert_string_equal(tell(text), "ERROR TURN needs x,y;");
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
        assert_int_equal(task.turn_time_ms, CASES[i].turn);
        assert_int_equal(task.match_time_ms, CASES[i].match);
    }
}

TEST(board_gives_sides_and_no_order)
{
    tell_afresh("START 9\nBOARD\n2,2,1\n0,0,2\n1,1,2\nDONE\n");
    assert_int_equal(game_to_move(&task.game), STONE_WHITE);
    assert_int_equal(board_at(&task.game.board, (Point){2, 2}), STONE_WHITE);
    assert_true(game_has_set_up(&task.game));
    tell("RESTART\nTURN 3,3\n");
    assert_false(game_has_set_up(&task.game));
    assert_int_equal(task.game.count, 1);
}

TEST(each_rule_has_its_number)
{
    static const char *const NUMBERS[RULE_COUNT] = {"0", "1", "4", "8", "9"};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        g_autofree char *text = g_strdup_printf("START 9\nINFO rule %s\nBEGIN\n", NUMBERS[rule]);
        assert_string_equal(tell_afresh(text), "OK;THINK;");
        assert_int_equal(task.game.terms.rule, rule);
    }
}

TEST(renju_keeps_the_order_and_the_colours_after_passes)
{
    tell_afresh("START 9\nINFO rule 4\nBOARD\n4,4,1\n0,0,2\nDONE\n");
    assert_int_equal(task.game.count, 2);
    tell("BOARD\n4,4,1\n0,0,2\n0,2,2\n0,4,2\nDONE\n");
    assert_int_equal(game_to_move(&task.game), STONE_BLACK);
}

TEST(yixin_board_is_shown_the_fouls_and_may_play_on)
{
    tell_afresh("info rule 2\nstart 15 15\nyxboard\n5,3,1\n0,0,2\n6,3,1\n0,2,2\n7,4,1\n0,14,2\n"
                "7,5,1\n14,0,2\ndone\n");
    assert_string_equal(tell("yxshowforbid\n"), "FORBID 0703.;");
    assert_string_equal(tell("turn 10,10\n"), "THINK;");
    assert_int_equal(game_to_move(&task.game), STONE_WHITE);
    assert_int_equal(board_at(&task.game.board, (Point){5, 3}), STONE_BLACK);
    assert_string_equal(tell("yxshowforbid\n"), "FORBID .;");
}

/* Each answer is made by the brain, read by the manager, and must come to the same game. */
TEST(both_ends_agree_on_every_answer_of_swap2)
{
    static const char *const CASES[][3] = {
        {"", "a9 b9 c9", "0,0 1,0 2,0"},
        {"a9 b9 c9", "swap", "SWAP"},
        {"a9 b9 c9", "keep e5", "4,4"},
        {"a9 b9 c9", "add_two e5 e4", "4,4 4,5"},
        {"a9 b9 c9 add_two e5 e4", "keep", "SWAP"},
        {"a9 b9 c9 add_two e5 e4", "swap a1", "0,8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Game game;
        game_start(&game, (Terms){RULE_STANDARD, 9, .opening = OPENING_SWAP2}, SEAT_ONE);
        apply_words(&game, CASES[i][0]);
        Manager manager;
        manager_new_game(&manager, game.terms);
        g_autoptr(GString) text = g_string_new("START 9\n");
        manager_ask_swap2(&manager, &(ManagerTurn){&game, 100, .swap2_sides = i % 2}, text);
        assert_string_equal(tell_afresh(text->str), "OK;THINK;");
        apply_words(&task.game, CASES[i][1]);
        brain_answer(&brain.board, &task.game, text);
        assert_string_equal(text->str, CASES[i][2]);
        Reply reply = manager_read_reply(text->str);
        assert_true(manager_apply_swap2(&reply, &game));
        assert_int_equal(game.event_count, task.game.event_count);
        assert_memory_equal(game.events, task.game.events, sizeof(Event) * game.event_count);

        assert_string_equal(tell("TURN 8,8\n"), "THINK;");
        assert_int_equal(task.game.count, game.count + 1);
    }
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
    const ManagerTurn turn = {round, .turn_time_ms = 100};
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
            assert_int_equal(game_to_move(&task.game), game_to_move(&round));
            assert_memory_equal(task.game.board.cells, round.board.cells, size * size);
            Point move = play_at_random(&round, &random);
            manager_moved(&manager, move);
            brain_board_add(&brain.board, (int64_t[]){move.x, move.y}, true, NULL);
            if (round.result == RESULT_PLAYING)
                play_at_random(&round, &random);
            if (round.result != RESULT_PLAYING || random_below(&random, 8) == 0)
                game_truncate(&round, random_below(&random, round.count));
        }
    }
}

TEST(no_jumble_of_words_upsets_either_end)
{
    static const char *const WORDS[] = {
        "START ", "9",     "22",    ",",         "1",       "2",          "\n",           "\n",
        "\n",     "-",     "TURN ", "BOARD",     "DONE",    " ",          "BEGIN",        "\xff",
        "%s",     "INFO ", "rule ", "TAKEBACK ", "YXBOARD", "SWAP2BOARD", "YXSHOWFORBID", "YXNBEST",
        "4"};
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
        cmocka_unit_test(each_rule_has_its_number),
        cmocka_unit_test(renju_keeps_the_order_and_the_colours_after_passes),
        cmocka_unit_test(yixin_board_is_shown_the_fouls_and_may_play_on),
        cmocka_unit_test(both_ends_agree_on_every_answer_of_swap2),
        cmocka_unit_test(both_ends_agree_through_take_backs_and_changes_of_side),
        cmocka_unit_test(no_jumble_of_words_upsets_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
