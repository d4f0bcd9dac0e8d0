/* Rules, openings and clocks, as a player meets them on the screen. */
#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"
#include "game/screens/diagram.h"
#include "game/screens/help_text.h"

#include <string.h>

static const Clock BLITZ = {60000, 0};

static Stage *open_terms(Terms terms, int width, int height)
{
    return stage_open(fixture_on_terms("human", terms), width, height, 1);
}

static void assert_in_sight(const Stage *stage, const char *id)
{
    const Node *node = stage_node(stage, id);
    if (node->rect.y < node->clip.y || rect_bottom(node->rect) > rect_bottom(node->clip))
        fail_msg("%s is cut off, %g wide, at \"%s\"", id, stage->display.width,
                 stage_node(stage, "status")->label);
}

/* Presses any point that is allowed, or else any of the buttons. */
static void take_a_step(Stage *stage, Random *random)
{
    const Game *game = app_game(stage->app);
    if (!play_accepts_point(stage->app)) {
        int choice = random_below(random, words_of(stage->app)->choice_count);
        g_autofree char *id = g_strdup_printf("choice.%d", choice);
        stage_press(stage, id);
        return;
    }
    Point point;
    do
        point = (Point){random_below(random, 15), random_below(random, 15)};
    while (game_judge(game, point) != MOVE_OK);
    stage_play(stage, point_name(point, 15).text);
}

TEST(every_step_of_every_opening_shows_its_words_and_the_running_clock)
{
    static const int sizes[][2] = {{360, 640}, {700, 700}, {1280, 800}};
    Random random = {1};
    for (int run = 0; run < 12 * (OPENING_COUNT - 1); run++) {
        Terms terms = {RULE_RENJU, 15, (Opening)(1 + run / 12), {600000, 0}};
        Stage *stage = open_terms(terms, sizes[run % 3][0], sizes[run % 3][1]);
        for (Step step; (step = game_step(app_game(stage->app))).in_opening;) {
            int events = app_game(stage->app)->event_count;
            assert_in_sight(stage, "step");
            const char *clock = step.seat == SEAT_ONE ? "clock.1" : "clock.2";
            assert_in_sight(stage, stage_has(stage, "clock") ? "clock" : clock);
            take_a_step(stage, &random);
            assert_int_equal(app_game(stage->app)->event_count, events + 1);
        }
    }
}

TEST(the_status_bar_says_who_does_what_and_the_list_notes_a_swap)
{
    Stage *stage = open_terms((Terms){RULE_STANDARD, 15, .opening = OPENING_SWAP2}, 1280, 800);
    stage_play(stage, "h8");
    assert_string_equal(stage_node(stage, "status")->label, "Place a white stone");
    assert_string_equal(stage_node(stage, "status")->value, "Seat one");
    stage_play(stage, "i9 c3");
    assert_string_equal(stage_node(stage, "status")->label, "Choose a colour");
    assert_string_equal(stage_node(stage, "status")->value, "Seat two");
    stage_press(stage, "choice.0");
    assert_string_equal(stage_node(stage, "move.2")->value, "");
    assert_string_equal(stage_node(stage, "move.3")->value, "then a swap");
    stage_press(stage, "menu");
    assert_string_equal(stage_node(stage, "menu.resign")->label, "Resign for Seat one");
    stage_press(stage, "menu.resign");
    stage_wait(stage, 5000);
    assert_true(stage_shows(stage, "Seat one resigned."));
}

TEST(the_rules_page_sets_every_rule_and_opening_in_a_narrow_window)
{
    Stage *stage = open_terms(terms_plain(15), 360, 640);
    for (int i = 0; i < RULE_COUNT + OPENING_COUNT; i++) {
        bool is_rule = i < RULE_COUNT;
        Opening opening = is_rule ? OPENING_FREE : (Opening)(i - RULE_COUNT);
        g_autofree char *id = is_rule ? g_strconcat("rule.", rule_id((Rule)i), NULL)
                                      : g_strconcat("opening.", opening_id(opening), NULL);
        stage_press(stage, "change");
        stage_press(stage, id);
        assert_true(stage_node(stage, id)->state & STATE_CHECKED);
        stage_press(stage, "apply");
        Terms terms = app_game(stage->app)->terms;
        assert_true(terms_are_valid(terms) && terms.opening == opening);
        assert_true(!is_rule || terms.rule == (Rule)i);
    }
}

TEST(keys_go_from_the_board_straight_to_a_choice_and_back)
{
    static const Key keys[] = {KEY_TAB, KEY_ENTER, KEY_SPACE, KEY_RIGHT, KEY_DOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        Stage *stage = open_terms((Terms){.size = 15, .opening = OPENING_SWAP2}, 1280, 800);
        stage_play(stage, "h8 i9 c3");
        stage_key(stage, keys[i]);
        assert_string_equal(stage->ui.gui.focus, "choice.0");
        assert_int_equal(app_game(stage->app)->event_count, 3);
        stage_key(stage, KEY_RIGHT);
        stage_key(stage, KEY_ENTER);
        assert_int_equal(app_game(stage->app)->events[3].kind, EVENT_KEEP);
        assert_string_equal(stage->ui.gui.focus, "board");
    }
}

TEST(an_offer_keeps_its_number_under_the_pointer)
{
    Stage *stage = open_terms((Terms){RULE_RENJU, 15, .opening = OPENING_RIF}, 1280, 800);
    stage_play(stage, "h8 h9 j10");
    stage_press(stage, "choice.0");
    stage_play(stage, "i9 g9 g7");
    Vec at = stage_point(stage, "g7");
    stage_input(stage, (Input){INPUT_MOVE, DEVICE_MOUSE, .at = at});
    const DrawList *list = &stage->ui.gui.list;
    const Draw *top = list->draws + list->count - 1;
    while (!rect_contains(top->rect, at))
        top--;
    assert_int_equal(top->kind, DRAW_TEXT);
    assert_string_equal(top->text, "5");
}

TEST(hours_fit_inside_a_small_clock)
{
    Stage *stage = open_terms((Terms){.size = 15, .clock = {90 * 60000, 30000}}, 360, 640);
    const Gui *gui = &stage->ui.gui;
    int clocks = 0;
    for (const Draw *draw = gui->list.draws; draw < gui->list.draws + gui->list.count; draw++) {
        if (g_strcmp0(draw->text, "1:30:00") != 0)
            continue;
        assert_true(text_width(gui, draw->text, draw->font) + 8 <=
                    stage_node(stage, "clock.1")->rect.w);
        clocks++;
    }
    assert_int_equal(clocks, 2);
}

TEST(a_move_list_shows_the_last_two_moves_at_least)
{
    for (int height = 360; height <= 420; height += 3) {
        Stage *stage = open_terms(terms_plain(15), 640, height);
        stage_play(stage, "h8 a1 i9 a3 c7");
        if (stage_has(stage, "moves")) {
            assert_in_sight(stage, "move.4");
            assert_in_sight(stage, "move.5");
        }
    }
}

TEST(low_time_comes_to_the_status_bar)
{
    Stage *stage = open_terms((Terms){.size = 15, .clock = BLITZ}, 1280, 800);
    stage_play(stage, "h8");
    assert_false(stage_has(stage, "clock"));
    stage_wait(stage, 50000);
    assert_string_equal(stage_node(stage, "clock")->label, "Little time left");
    assert_string_equal(stage_node(stage, "clock")->value, "0:10");
    stage_play(stage, "i9");
    assert_false(stage_has(stage, "clock"));
}

TEST(the_rule_is_pictured_until_the_first_stone)
{
    Stage *stage = open_terms((Terms){RULE_CARO, .size = 20}, 1280, 800);
    assert_string_equal(stage_node(stage, "primer")->label, "Make five with a free end");
    stage_play(stage, "k10");
    assert_true(!stage_has(stage, "primer") && stage_has(stage, "move.1"));
}

TEST(a_small_board_of_any_size_leaves_no_stone_out)
{
    Stage *stage = open_terms(terms_plain(15), 700, 700);
    Gui *gui = &stage->ui.gui;
    Random random = {2};
    for (int run = 0; run < 500; run++) {
        Board board;
        int size = BOARD_MIN_SIZE + random_below(&random, BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
        board_init(&board, size);
        for (int i = 0; i < run % 5; i++)
            board_set(&board, (Point){random_below(&random, size), random_below(&random, size)},
                      STONE_WHITE);
        draw_list_clear(&gui->list);
        draw_thumbnail(&(Frame){gui, stage->app, ACT(ACTION_NONE), NULL}, (Rect){0, 0, 84, 84},
                       &board);
        int drawn = 0;
        for (int i = 0; i < gui->list.count; i++)
            drawn += gui->list.draws[i].color == gui_style(gui, STYLE_WHITE)->fill;
        assert_int_equal(drawn, board_stone_count(&board));
    }
}

/* On a board large enough that no edge is near. Returns how many points have a cross. */
static int read_figure(const char *diagram, Board *board, Point *cross)
{
    int crosses = 0;
    board_init(board, 15);
    for (Point at = {3, 3}; *diagram; diagram++, at.x++) {
        if (*diagram == 'X' || *diagram == 'O')
            board_set(board, at, *diagram == 'X' ? STONE_BLACK : STONE_WHITE);
        if (*diagram == '!' && ++crosses)
            *cross = at;
        if (*diagram == '/')
            at = (Point){2, at.y + 1};
    }
    return crosses;
}

static bool black_has_won(Rule rule, const Board *board)
{
    for (int i = 0; i < 15 * 15; i++) {
        Point point = {i % 15, i / 15};
        if (board_at(board, point) != STONE_BLACK)
            continue;
        Board before = *board;
        board_set(&before, point, STONE_NONE);
        Game game;
        game_start(&game, (Terms){rule, .size = 15}, SEAT_ONE);
        game_set_up(&game, &before, STONE_BLACK);
        if (game_play(&game, point) == MOVE_OK && game.result == RESULT_BLACK)
            return true;
    }
    return false;
}

TEST(how_to_play_pictures_every_rule_and_the_rules_agree)
{
    unsigned pictured = 0;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        for (const Topic *topic = CHAPTERS[chapter]; topic->title; topic++) {
            for (int i = 0; i < FIGURES_MAX && topic->figures[i].diagram; i++) {
                Board board;
                Point cross = {0};
                int crosses = read_figure(topic->figures[i].diagram, &board, &cross);
                board.rule = topic->rule;
                if (crosses > 0)
                    assert_int_not_equal(renju_foul(&board, cross, STONE_BLACK), FOUL_NONE);
                assert_int_equal(black_has_won(topic->rule, &board),
                                 topic->figures[i].claim == FIGURE_WINS);
                pictured |= 1U << topic->rule;
            }
        }
    }
    assert_int_equal(pictured, (1U << RULE_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_of_every_opening_shows_its_words_and_the_running_clock),
        cmocka_unit_test(the_status_bar_says_who_does_what_and_the_list_notes_a_swap),
        cmocka_unit_test(the_rules_page_sets_every_rule_and_opening_in_a_narrow_window),
        cmocka_unit_test(keys_go_from_the_board_straight_to_a_choice_and_back),
        cmocka_unit_test(an_offer_keeps_its_number_under_the_pointer),
        cmocka_unit_test(hours_fit_inside_a_small_clock),
        cmocka_unit_test(a_move_list_shows_the_last_two_moves_at_least),
        cmocka_unit_test(low_time_comes_to_the_status_bar),
        cmocka_unit_test(the_rule_is_pictured_until_the_first_stone),
        cmocka_unit_test(a_small_board_of_any_size_leaves_no_stone_out),
        cmocka_unit_test(how_to_play_pictures_every_rule_and_the_rules_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
