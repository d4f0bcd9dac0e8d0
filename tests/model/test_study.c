#include "tests/model/study.h"

#include "engine/records/edit/turn.h"
#include "game/model/study/analysis.h"

#include <string.h>

static App *app;
static Study *study;

static void open_study(const char *record)
{
    app = fixture_started("human");
    study = study_with(app, record);
}

static const Game *shown(void)
{
    return &study->document->diagram.game;
}

static Stone stone_at(const char *name)
{
    return board_at(&shown()->board, study_point(app, name));
}

static void assert_tree(const char *sgf)
{
    assert_string_equal(study_sgf(app), sgf);
}

TEST(a_different_move_starts_a_variation_and_the_match_stays)
{
    app = fixture_started("human");
    play_moves(app, "a1");
    study = study_with(app, NULL);
    study_play(app, "h8 h9 h9");
    app_apply(app, ACT(ACTION_STUDY_STEP, -1));
    study_play(app, "i9");
    app_apply(app, ACT(ACTION_STUDY_SEEK));
    study_play(app, "h8");
    assert_tree(";B[hh](;W[hg])(;W[ig])");
    app_apply(app, ACT(ACTION_STUDY_STEP, 1)); /* along the line last walked */
    assert_int_equal(stone_at("i9"), STONE_WHITE);
    app_apply(app, ACT(ACTION_STUDY_PROMOTE));
    assert_tree(";B[hh](;W[ig])(;W[hg])");
    app_apply(app, ACT(ACTION_STUDY_VARIATION, 1));
    app_apply(app, ACT(ACTION_STUDY_DELETE));
    assert_tree(";B[hh];W[ig]");
    app_apply(app, ACT(ACTION_STUDY_UNDO));
    assert_int_equal(stone_at("h9"), STONE_WHITE);
    assert_int_equal(app_game(app)->count, 1);
}

TEST(either_colour_plays_anywhere_even_after_a_five)
{
    open_study(NULL);
    study_play(app, "a1");
    for (int x = 1; x < 5; x++)
        app_apply(app, ACT(ACTION_STUDY_POINT_OTHER, x, 14));
    assert_int_equal(shown()->result, RESULT_BLACK);
    study_play(app, "h8");
    app_apply(app, ACT(ACTION_STUDY_OTHER_SIDE));
    study_play(app, "h9");
    assert_tree(";B[ao];B[bo];B[co];B[do];B[eo];W[hh];W[hg]");
    assert_int_equal(stone_at("h9"), STONE_WHITE);
}

TEST(a_set_up_after_moves_is_a_node_of_its_own)
{
    open_study("h8 h9");
    app_apply(app, ACT(ACTION_STUDY_SEEK, .value = 2));
    app_apply(app, ACT(ACTION_STUDY_MODE, STUDY_SET_UP));
    study_play(app, "a15 b15 h8 b15 h9");
    app_apply(app, ACT(ACTION_STUDY_SIDE, STONE_WHITE));
    const GameTree *tree = document_tree(study->document);
    NodeId node = document_cursor(study->document);
    assert_int_equal(study->document->depth, 3);
    assert_string_equal(tree_value(tree, node, "AE"), "hh");
    assert_int_equal(board_stone_count(&shown()->board), 2);
    assert_int_equal(stone_at("h9"), STONE_BLACK);
    assert_int_equal(game_to_move(shown()), STONE_WHITE);
}

TEST(marks_split_a_rectangle_and_turn_with_the_board)
{
    open_study("(;GM[4];B[ba]TR[aa:ba]AR[aa:bb]ZZ[aa])");
    app_apply(app, ACT(ACTION_STUDY_STEP, 1));
    app_apply(app, ACT(ACTION_STUDY_MODE, STUDY_MARKS));
    study_play(app, "a15 c15 d15 c15");
    app_apply(app, ACT(ACTION_STUDY_TURN, SYMMETRY_CLOCKWISE));
    assert_tree(";B[ob]ZZ[aa]TR[ob]AR[oa:nb]LB[oa:A][od:C]");
}

TEST(typing_is_undone_as_one_and_undoing_to_the_file_is_saved)
{
    open_study("(;GM[4];B[hh]C[old])");
    app_apply(app, ACT(ACTION_STUDY_STEP, 1));
    app_apply(app, ACT(ACTION_STUDY_COMMENT, .text = "先"));
    app_apply(app, ACT(ACTION_STUDY_COMMENT, .text = "先手 ]\\"));
    assert_tree(";B[hh]C[先手 \\]\\\\]");
    assert_true(document_is_unsaved(study->document));
    app_apply(app, ACT(ACTION_STUDY_UNDO));
    assert_tree(";B[hh]C[old]");
    assert_false(document_is_unsaved(study->document));
}

static Action random_edit(Random *random)
{
    int x = random_below(random, 4);
    int y = random_below(random, 4);
    const Action actions[] = {ACT(ACTION_STUDY_POINT, x, y),
                              ACT(ACTION_STUDY_POINT_OTHER, x, y),
                              ACT(ACTION_STUDY_MOVE, x, y),
                              ACT(ACTION_STUDY_MOVE, -1, -1),
                              ACT(ACTION_STUDY_MODE, x % 3),
                              ACT(ACTION_STUDY_MARK, 1 + (x + y) % TOOL_NUMBER),
                              ACT(ACTION_STUDY_STEP, x - 3),
                              ACT(ACTION_STUDY_VARIATION, x % 2 * 2 - 1),
                              ACT(ACTION_STUDY_FORK, x % 2 * 2 - 1),
                              ACT(ACTION_STUDY_PROMOTE),
                              ACT(x ? ACTION_STUDY_CLEAR : ACTION_STUDY_DELETE),
                              ACT(ACTION_STUDY_TURN, x + y),
                              ACT(ACTION_STUDY_RULE, x),
                              ACT(ACTION_STUDY_COMMENT, .text = &"abc"[x]),
                              ACT(ACTION_STUDY_UNDO),
                              ACT(ACTION_STUDY_REDO)};
    return actions[random_below(random, G_N_ELEMENTS(actions))];
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* All of a tree but the order of a node's properties, which SGF gives no meaning. */
static void describe(GString *text, const GameTree *tree, NodeId node)
{
    Point point;
    Stone color = node_move(tree, node, &point);
    g_autoptr(GPtrArray) values = sentences_new();
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property))
        sentences_add(values, "%s[%s]", property.name, property.value);
    g_ptr_array_sort(values, compare_texts);
    g_string_append_printf(text, "(%d %d,%d", (int)color, point.x, point.y);
    for (guint i = 0; i < values->len; i++)
        g_string_append(text, values->pdata[i]);
    for (node = tree_first_child(tree, node); node != NODE_NONE;
         node = tree_next_sibling(tree, node))
        describe(text, tree, node);
    g_string_append_c(text, ')');
}

static void check_state(GHashTable *seen)
{
    const Document *document = study->document;
    const GameTree *tree = document_tree(document);
    GString *text = g_string_new(NULL);
    describe(text, tree, NODE_ROOT);
    gpointer state = GUINT_TO_POINTER(history_state(document->history));
    if (g_hash_table_contains(seen, state))
        assert_string_equal(text->str, g_hash_table_lookup(seen, state));
    g_hash_table_insert(seen, state, g_string_free(text, FALSE));
    int last = (int)document->line->len - 1;
    for (int depth = 1; depth <= last; depth++) {
        NodeId child = tree_first_child(tree, document_line_node(document, depth - 1));
        while (child != document_line_node(document, depth))
            child = tree_next_sibling(tree, child); /* asserts if the line has a deleted node */
    }
    assert_int_equal(tree_first_child(tree, document_line_node(document, last)), NODE_NONE);
}

TEST(undo_and_redo_bring_back_every_state_of_random_edits)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = {seed};
        g_autoptr(GHashTable) seen = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        open_study("(;SZ[9]AB[aa:bb]XY[z](;W[cc]LB[dd:x];B[dd])(;W[ca]MA[aa:ac]))");
        check_state(seen);
        for (int i = 0; i < 200; i++) {
            app_apply(app, random_edit(&random));
            check_state(seen);
        }
        assert_true(g_hash_table_size(seen) > 20);
        for (; history_can_undo(study->document->history); check_state(seen))
            app_apply(app, ACT(ACTION_STUDY_UNDO));
        for (; history_can_redo(study->document->history); check_state(seen))
            app_apply(app, ACT(ACTION_STUDY_REDO));
    }
}

TEST(closing_replacing_and_quitting_ask_first)
{
    const Action ways[] = {ACT(ACTION_BACK), ACT(ACTION_STUDY_NEW, 9), ACT(ACTION_QUIT)};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        open_study(NULL);
        study_play(app, "h8");
        app_apply(app, ways[i]);
        assert_int_equal(study->sheet, SHEET_UNSAVED);
        assert_int_equal(take_effects(app, EFFECT_QUIT), 0);
        app_apply(app, ACT(ACTION_BACK));
        assert_int_equal(app->screen, SCREEN_STUDY);
        assert_tree(";B[hh]");
        app_apply(app, ways[i]);
        app_apply(app, ACT(ACTION_STUDY_CONFIRM));
        assert_true(document_is_blank(study->document));
        assert_int_equal(take_effects(app, EFFECT_QUIT), i == 2);
        assert_int_equal(study->key.size, i == 1 ? 9 : 15);
    }
}

TEST(review_stays_as_it_was)
{
    open_study(NULL);
    app_apply(app, ACT(ACTION_BACK));
    open_moves(app, "h8 h9 h10");
    app_apply(app, ACT(ACTION_STEP, -1));
    app_apply(app, ACT(ACTION_STUDY_FROM_REVIEW));
    app_apply(app, ACT(ACTION_STUDY_DELETE));
    assert_tree(";B[hh]");
    assert_int_equal(tree_counts(app->review.replay->tree).moves, 3);
}

TEST(pasted_moves_join_the_tree)
{
    open_study("h8 h9");
    const char *link = "https://www.gomocalc.com/#/h8i9j10";
    Collection *pasted = record_parse_collection(link, strlen(link), NULL, 0, NULL);
    send_study(app, (StudyMessage){STUDY_READ, .read = {.collection = pasted}});
    assert_tree(";B[hh](;W[hg])(;W[ig];B[jf])");
}

TEST(results_follow_the_cursor_and_are_kept_through_a_turn)
{
    open_study(NULL);
    study_play(app, "h8 h9 j10");
    app_apply(app, ACT(ACTION_STUDY_ANALYSE));
    unsigned first = study->analysis.request.id;
    report_candidates(app, 9, "i9 g7");
    app_apply(app, ACT(ACTION_STUDY_STEP, -1));
    assert_int_not_equal(study->analysis.request.id, first);
    assert_int_equal(study->analysis.shown.count, 0);
    app_apply(app, ACT(ACTION_STUDY_STEP, 1));
    report_candidates(app, 2, "a1 a2"); /* shallower */
    app_apply(app, ACT(ACTION_STUDY_TURN, SYMMETRY_CLOCKWISE));
    assert_true(point_equal(study->analysis.shown.lines[0].line[0], study_point(app, "i7")));
    assert_in_range(study_black_chance(study, 3) * 100, 26, 27);
    app_apply(app, ACT(ACTION_STUDY_ADD_LINE, 0));
    assert_int_equal(stone_at("i7"), STONE_WHITE);
}

TEST(the_graph_is_filled_in_and_the_engine_comes_back)
{
    open_study(NULL);
    study_play(app, "h8 h9");
    app_apply(app, ACT(ACTION_STUDY_ANALYSE));
    for (int asked = 0; asked < 3; asked++) {
        assert_int_equal(study->analysis.request.game.count, 2 - asked);
        report_candidates(app, 5, "a1");
        wait_ms(app, 1000);
    }
    assert_int_equal(study->analysis.request.game.count, 2);
    assert_true(study_black_chance(study, 0) > 0.7 && study->analysis.due == NEVER);
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_HELP));
    assert_int_equal(study->analysis.request.id, 0);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_not_equal(study->analysis.request.id, 0);
}

TEST(the_round_in_play_gets_no_hints_even_mirrored)
{
    app = fixture_started("human");
    play_moves(app, "a1 b1 a2 b2");
    study = study_with(app, NULL);
    study_play(app, "o1 n1 o2 n2");
    app_apply(app, ACT(ACTION_STUDY_SOLVE, SOLVER_PROVING));
    app_apply(app, ACT(ACTION_STUDY_ANALYSE));
    assert_int_equal(study->solver.task, SOLVER_IDLE);
    assert_true(study->analysis.request.for_graph);
    assert_non_null(strstr(study->remark.text, "No hints"));
}

TEST(the_graph_leaves_out_the_round_in_play)
{
    app = fixture_started("human");
    play_moves(app, "a1 b1 a2 b2");
    study = study_with(app, NULL);
    study_play(app, "a1 b1 a2 b2 a3");
    app_apply(app, ACT(ACTION_STUDY_ANALYSE));
    Candidates found = {.count = 1, .lines = {{.depth = 1, .line_length = 1, .line = {{7, 7}}}}};
    for (int i = 0; i < 8; i++) {
        assert_int_not_equal(study->analysis.request.game.count, 4);
        send_study(app, (StudyMessage){STUDY_CANDIDATES,
                                       .analysis = {study->analysis.request.id, &found, true}});
    }
    assert_true(study_black_chance(study, 3) >= 0 && study_black_chance(study, 4) < 0);
}

TEST(deleting_a_branch_says_how_much_went)
{
    open_study("(;GM[4];B[hh](;W[hg](;B[aa];W[bb])(;B[cc]))(;W[ig]))");
    app_apply(app, ACT(ACTION_STUDY_SEEK, .value = 2));
    app_apply(app, ACT(ACTION_STUDY_DELETE));
    assert_true(has_notice(app, "4 moves are deleted"));
    assert_string_equal(study_sgf(app), ";B[hh];W[ig]");
}

static void paste(const char *text)
{
    Collection *collection = record_parse_collection(text, strlen(text), NULL, 0, NULL);
    send_study(app, (StudyMessage){STUDY_READ, .read.collection = collection});
}

TEST(a_game_pasted_on_an_empty_board_keeps_its_names_and_rule)
{
    open_study(NULL);
    paste("(;GM[4]RU[renju]PB[Ann];B[hh])");
    assert_int_equal(study->document->rule, RULE_RENJU);
    assert_string_equal(tree_value(document_tree(study->document), NODE_ROOT, "PB"), "Ann");

    open_study(NULL);
    app_apply(app, ACT(ACTION_STUDY_RULE, RULE_RENJU));
    paste("h8 i9 h9\ng7 f6 f7\n");
    assert_int_equal(study->document->rule, RULE_RENJU);
    assert_true(has_notice(app, "one game"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_different_move_starts_a_variation_and_the_match_stays),
        cmocka_unit_test(either_colour_plays_anywhere_even_after_a_five),
        cmocka_unit_test(a_set_up_after_moves_is_a_node_of_its_own),
        cmocka_unit_test(marks_split_a_rectangle_and_turn_with_the_board),
        cmocka_unit_test(typing_is_undone_as_one_and_undoing_to_the_file_is_saved),
        cmocka_unit_test(undo_and_redo_bring_back_every_state_of_random_edits),
        cmocka_unit_test(closing_replacing_and_quitting_ask_first),
        cmocka_unit_test(the_graph_leaves_out_the_round_in_play),
        cmocka_unit_test(deleting_a_branch_says_how_much_went),
        cmocka_unit_test(a_game_pasted_on_an_empty_board_keeps_its_names_and_rule),
        cmocka_unit_test(review_stays_as_it_was),
        cmocka_unit_test(pasted_moves_join_the_tree),
        cmocka_unit_test(results_follow_the_cursor_and_are_kept_through_a_turn),
        cmocka_unit_test(the_graph_is_filled_in_and_the_engine_comes_back),
        cmocka_unit_test(the_round_in_play_gets_no_hints_even_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
