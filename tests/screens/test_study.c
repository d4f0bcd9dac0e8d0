#include "tests/screens/fixture.h"

#include "game/screens/study/tree_layout.h"
#include "tests/model/study.h"

static Stage *stage;
static Study *study;

static void open_study(const char *record)
{
    App *app = fixture_started("human");
    play_moves(app, "a1");
    study = study_with(app, record);
    stage = stage_open(app, 1280, 800, 1);
}

static void click(const char *name)
{
    stage_wait(stage, 500);
    stage_tap(stage, DEVICE_MOUSE,
              board_position(&stage->ui.study.pointing.board, study_point(stage->app, name)));
}

static void type(const char *text)
{
    stage_input(stage, (Input){INPUT_TEXT, .text = text});
}

static void shortcut(char letter)
{
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, letter, .control = true});
}

TEST(the_matchs_shortcuts_do_not_reach_it)
{
    open_study(NULL);
    click("h8");
    click("h9");
    shortcut('z');
    shortcut('r');
    assert_string_equal(study_sgf(stage->app), ";B[hh]");
    assert_int_equal(app_game(stage->app)->count, 1);
}

TEST(a_comment_takes_lines_and_an_input_method_and_stays_with_its_node)
{
    open_study("(;GM[4];B[hh];W[hg]C[second])");
    stage_key(stage, KEY_RIGHT);
    stage_press(stage, COMMENT_ID);
    type("one");
    stage_key(stage, KEY_ENTER);
    stage_input(stage, (Input){INPUT_PREEDIT, .text = "xian", .cursor = 4});
    assert_string_equal(study_sgf(stage->app), ";B[hh]C[one];W[hg]C[second]");
    type("先手");
    stage_key(stage, KEY_UP);
    stage_key(stage, KEY_HOME);
    type("1 ");
    g_autofree char *comment = document_comment(study->document);
    assert_string_equal(comment, "1 one\n先手");
    stage_key(stage, KEY_ESCAPE);
    stage_key(stage, KEY_RIGHT);
    assert_string_equal(stage_node(stage, COMMENT_ID)->value, "second");
    shortcut('z');
    assert_string_equal(study_sgf(stage->app), ";B[hh];W[hg]C[second]");
    assert_string_equal(stage_node(stage, COMMENT_ID)->value, "");
}

TEST(the_caret_stays_in_sight_in_a_long_comment)
{
    open_study(NULL);
    stage_press(stage, COMMENT_ID);
    for (int i = 0; i < 60; i++)
        type("words that wrap ");
    Rect box = stage_node(stage, COMMENT_ID)->rect;
    assert_true(stage->ui.study.comment.area.scroll.offset > 0);
    assert_true(rect_contains(box, rect_center(stage->ui.gui.caret)));
    stage_tap(stage, DEVICE_MOUSE, rect_center(box));
    assert_true(vec_distance(rect_center(stage->ui.gui.caret), rect_center(box)) < 14);
}

TEST(the_wheel_walks_and_a_click_in_the_tree_jumps)
{
    open_study("(;GM[4];B[hh](;W[hg];B[aa])(;W[ig]))");
    Rect tree = stage_node(stage, TREE_ID)->rect;
    stage_input(stage, (Input){INPUT_MOVE, .at = rect_center(tree)});
    for (int i = 0; i < 6; i++)
        stage_input(stage, (Input){INPUT_WHEEL, .notches = -0.5F});
    assert_int_equal(study->document->depth, 3);
    stage_tap(stage, DEVICE_MOUSE, (Vec){tree.x + 88, tree.y + 55});
    assert_true(point_equal(study->document->diagram.last, study_point(stage->app, "i9")));
}

TEST(a_right_click_on_the_board_steps_back_and_deletes_nothing)
{
    open_study(NULL);
    click("h8");
    click("i9");
    stage_input(stage, (Input){INPUT_MOVE, .at = rect_center(stage->ui.study.pointing.board.rect)});
    stage_input(stage, (Input){.kind = INPUT_RIGHT_CLICK});
    assert_int_equal(study->document->depth, 1);
    assert_string_equal(study_sgf(stage->app), ";B[hh];W[ig]");
    stage_input(stage, (Input){INPUT_MOVE, .at = rect_center(stage_node(stage, COMMENT_ID)->rect)});
    stage_input(stage, (Input){.kind = INPUT_RIGHT_CLICK});
    assert_int_equal(study->document->depth, 1);
}

TEST(what_cannot_be_played_as_written_is_said)
{
    open_study("(;GM[4]RU[Pente];B[hh];W[hh];B[aa])");
    assert_true(stage_shows(stage, "The file's rule is unknown. Choose one in Set up."));
    stage_act(stage, ACT(ACTION_STUDY_STEP, 2));
    assert_true(stage_shows(stage, "The file has a move here on a point that is taken."));
    stage_key(stage, KEY_RIGHT);
    assert_true(stage_shows(stage, "Last move: Black at A15"));
}

TEST(escape_closes_the_list_of_files)
{
    open_study(NULL);
    shortcut('o');
    FolderListing listing = {g_strdup("/"), .names = g_ptr_array_new()};
    send_study(stage->app, (StudyMessage){STUDY_LISTED, .listing = listing});
    stage_wait(stage, 0);
    type("a.sgf");
    assert_string_equal(stage_node(stage, "study.name")->value, "a.sgf");
    stage_key(stage, KEY_ESCAPE);
    assert_true(stage_has(stage, STUDY_BOARD_ID));
}

/* Even behind a sheet. */
static bool is_drawn(const char *id)
{
    const Tree *tree = &stage->ui.gui.tree;
    for (int i = 0; i < tree_count(tree); i++) {
        if (g_strcmp0(tree_node(tree, i)->id, id) == 0)
            return true;
    }
    return false;
}

TEST(a_file_of_puzzles_is_chosen_over_the_learn_page)
{
    open_study(NULL);
    stage_act(stage, ACT(ACTION_BACK));
    stage_press(stage, "learn");
    stage_press(stage, "problems");
    FolderListing listing = {g_strdup("/"), .names = g_ptr_array_new()};
    send_study(stage->app, (StudyMessage){STUDY_LISTED, .listing = listing});
    stage_wait(stage, 0);
    assert_true(stage_has(stage, "study.name"));
    assert_false(is_drawn(STUDY_BOARD_ID));
    assert_true(is_drawn("problems"));
    stage_key(stage, KEY_ESCAPE);
    assert_int_equal(stage->app->screen, SCREEN_LEARN);
}

static void do_anything(Random *random)
{
    const Gui *gui = &stage->ui.gui;
    int live = tree_count(&gui->tree) - gui->tree.first_live;
    Rect rect = tree_node(&gui->tree, gui->tree.first_live + random_below(random, live))->rect;
    int kind = random_below(random, 10);
    if (kind < 6)
        stage_tap(stage, (Device)(kind == 0),
                  (Vec){rect.x + rect.w * (float)random_below(random, 100) / 100,
                        rect.y + rect.h * (float)random_below(random, 100) / 100});
    else if (kind < 8)
        stage_input(stage, (Input){INPUT_KEY, .key = (Key)random_below(random, KEY_F1),
                                   .shift = random_below(random, 4) == 0});
    else if (kind == 8)
        shortcut("zyntpdcsor"[random_below(random, 10)]);
    else
        stage_input(stage, (Input){random_below(random, 2) ? INPUT_TEXT : INPUT_PREEDIT,
                                   .text = "五 ]\n%s"});
    stage_wait(stage, 500);
    if (study->analysis.request.id != 0)
        report_candidates(stage->app, 3, "a9 b9");
    stage_act(stage, ACT(stage->app->screen == SCREEN_STUDY ? ACTION_NONE : ACTION_STUDY));
}

TEST(no_input_changes_the_match_or_makes_a_study_that_cannot_be_read_back)
{
    static const int WINDOWS[][2] = {{1280, 800}, {360, 640}, {700, 700}};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = {seed};
        open_study("(;C[a](;B[hh];W[hg]LB[aa:A])(;B[zz];W[?]))(;SZ[9]AB[aa:cc];W[ee])(;GM[3])");
        stage = stage_open(stage->app, WINDOWS[seed % 3][0], WINDOWS[seed % 3][1], 1);
        for (int i = 0; i < 300; i++)
            do_anything(&random);
        assert_int_equal(stage->app->match_session.match.round.count, 1);
        const Document *document = study->document;
        g_autoptr(GString) sgf = g_string_new(NULL);
        FORMAT_SGF.write(&(Replay){document->collection, .tree = document_tree(document)}, sgf,
                         NULL);
        g_autoptr(Collection) read = record_parse_collection(sgf->str, sgf->len, NULL, 0, NULL);
        assert_non_null(read);
        const CollectionGame *game = read->games->pdata[document->game];
        TreeCounts before = tree_counts(document_tree(document));
        TreeCounts after = tree_counts(game->tree);
        assert_null(game->refusal);
        assert_memory_equal(&before, &after, sizeof before);
    }
}

static Document *random_document(Random *random, int nodes)
{
    Document *document = document_new_blank(15, RULE_FREESTYLE);
    GameTree *tree = document_tree(document);
    for (int count = 1; count < nodes; count++)
        tree_add_node(tree, random_below(random, 3) ? count - 1 : random_below(random, count), 0);
    return document;
}

TEST(no_two_nodes_share_a_place_and_a_large_tree_is_folded)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(TreeCell));
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Random random = {seed};
        int nodes = seed % 4 ? 300 : 50000;
        Document *document = random_document(&random, nodes);
        document_go_to(document, random_below(&random, nodes));
        int cursor = tree_lay_out(document, cells);
        assert_int_equal(g_array_index(cells, TreeCell, cursor).node, document_cursor(document));
        assert_true(nodes == 300 ? cells->len == 300 : cells->len < 1000);
        g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < cells->len; i++) {
            const TreeCell *cell = &g_array_index(cells, TreeCell, i);
            assert_true(g_hash_table_add(places, GINT_TO_POINTER(cell->row * 1000 + cell->column)));
            assert_true(i == 0 || g_array_index(cells, TreeCell, cell->parent).node ==
                                      tree_parent(document_tree(document), cell->node));
        }
        document_free(document);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matchs_shortcuts_do_not_reach_it),
        cmocka_unit_test(a_comment_takes_lines_and_an_input_method_and_stays_with_its_node),
        cmocka_unit_test(the_caret_stays_in_sight_in_a_long_comment),
        cmocka_unit_test(the_wheel_walks_and_a_click_in_the_tree_jumps),
        cmocka_unit_test(a_right_click_on_the_board_steps_back_and_deletes_nothing),
        cmocka_unit_test(escape_closes_the_list_of_files),
        cmocka_unit_test(a_file_of_puzzles_is_chosen_over_the_learn_page),
        cmocka_unit_test(what_cannot_be_played_as_written_is_said),
        cmocka_unit_test(no_input_changes_the_match_or_makes_a_study_that_cannot_be_read_back),
        cmocka_unit_test(no_two_nodes_share_a_place_and_a_large_tree_is_folded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
