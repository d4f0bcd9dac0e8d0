#include "tests/services/fixture.h"

#include "tests/model/study.h"

static Services *services;
static App *app;
static Study *study;

static void start(void)
{
    services = open_services((Launch){0});
    app = &services->app;
    study = &app->study;
    act(services, ACT(ACTION_STUDY));
}

/* As if a dialog had given the name. */
static void save_as(const char *path)
{
    app_apply(app, ACT(ACTION_STUDY_SAVE_AS));
    take_effects(app, EFFECT_STUDY);
    send_study(app, (StudyMessage){STUDY_CHOSEN, .path = path});
    act(services, ACT(ACTION_NONE));
}

static bool draft_is_written(const char *part)
{
    const Draft *draft = &services->study.draft;
    return !draft->job.busy && draft->index_text && strstr(draft->index_text, part);
}

/* Leaves the state folder as it is now, as a kill would. */
static void kill_and_restart(void)
{
    static const char *const NAMES[] = {"study.ini", "study-0.sgf", "study-1.sgf"};
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        char *content = NULL;
        file_load_text(scratch_known(FOLDER_STATE, NAMES[i]), SIZE_MAX, &content, NULL, NULL);
        g_ptr_array_add(contents, content);
    }
    close_services(services);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        file_remove(scratch_known(FOLDER_STATE, NAMES[i]), NULL);
        if (contents->pdata[i])
            scratch_put(scratch_known(FOLDER_STATE, NAMES[i]), contents->pdata[i],
                        strlen(contents->pdata[i]));
    }
    start();
}

TEST(unsaved_changes_and_the_cursor_survive_a_kill)
{
    const char *path = scratch_file("a.sgf", "(;GM[4];B[hh];W[hg])");
    start();
    services_open_path(services, path);
    study_play(app, "h8");
    app_apply(app, ACT(ACTION_STUDY_COMMENT, .text = "黑先"));
    study_play(app, "i9");
    SERVE_UNTIL(draft_is_written("cursor=0;1;"));
    kill_and_restart();
    assert_string_equal(study_sgf(app), ";B[hh]C[黑先](;W[hg])(;W[ig])");
    assert_true(point_equal(study->document->diagram.last, study_point(app, "i9")));
    assert_true(document_is_unsaved(study->document));
    assert_file_holds(path, "(;GM[4];B[hh];W[hg])");

    act(services, ACT(ACTION_BACK));
    act(services, ACT(ACTION_STUDY_SAVE));
    assert_int_equal(app->screen, SCREEN_BOARD);
    close_services(services);
    start();
    assert_string_equal(study_sgf(app), ";B[hh]C[黑先](;W[hg])(;W[ig])");
    assert_false(document_is_unsaved(study->document));
    assert_string_equal(study->files.recent->pdata[0], path);
    close_services(services);
}

TEST(a_draft_that_cannot_be_read_is_set_aside)
{
    const char *newer = "[study]\nversion=2\n";
    scratch_put(scratch_known(FOLDER_STATE, "study.ini"), newer, strlen(newer));
    start();
    assert_true(has_notice(app, "newer"));
    const char *aside = scratch_format("study.ini.%" G_GINT64_FORMAT ".bad", app->wall_seconds);
    close_services(services);
    assert_file_holds(scratch_known(FOLDER_STATE, aside), newer);
}

TEST(a_lesser_format_asks_and_leaves_the_study_unsaved)
{
    start();
    study_play(app, "h8 h9");
    app_apply(app, ACT(ACTION_STUDY_COMMENT, .text = "Direct"));
    save_as(scratch_at("a.pos"));
    assert_int_equal(study->sheet, SHEET_LOSSES);
    assert_non_null(strstr(study->files.losses->pdata[0], "comment"));
    assert_false(g_file_test(scratch_at("a.pos"), G_FILE_TEST_EXISTS));
    act(services, ACT(ACTION_STUDY_CONFIRM));
    assert_file_holds(scratch_at("a.pos"), "\x02\x70\x61");
    assert_true(document_is_unsaved(study->document));

    save_as(scratch_at("no folder/a.sgf"));
    assert_true(has_notice(app, "not saved") && document_is_unsaved(study->document));
    close_services(services);
}

TEST(a_collection_is_listed_and_saved_whole)
{
    const char *path = scratch_file("club.sgf", "(;SZ[15];B[aa])(;SZ[9]XX[1];B[bb])");
    services = open_services((Launch){0});
    app = &services->app;
    assert_true(services_open_operand(services, &(Launch){0}, path));
    assert_int_equal(app->study.sheet, SHEET_COLLECTION);
    act(services, ACT(ACTION_STUDY_GAME, 1));
    study_play(app, "e5");
    act(services, ACT(ACTION_STUDY_SAVE));
    assert_file_holds(path, "(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[aa])\n"
                            "(;FF[4]GM[4]CA[UTF-8]SZ[9]XX[1]\n\n(;B[bb])\n(;B[ee]))\n");
    close_services(services);
}

TEST(a_file_that_was_read_in_part_is_not_replaced_unasked)
{
    const char *damaged = "(;SZ[15];B[aa])(;SZ[15];B[bb]C[cut";
    const char *path = scratch_file("cut.sgf", damaged);
    start();
    services_open_path(services, path);
    study_play(app, "h8");
    app_apply(app, ACT(ACTION_STUDY_SAVE));
    assert_int_equal(study->sheet, SHEET_WAITING);
    close_services(services);
    assert_file_holds(path, damaged);
}

TEST(saving_asks_if_the_file_has_changed_even_across_a_restart)
{
    const char *theirs = "(;GM[4];B[hh];W[aa])";
    const char *path = scratch_file("a.sgf", "(;GM[4];B[hh])");
    start();
    services_open_path(services, path);
    study_play(app, "a1");
    close_services(services);
    start();
    for (int i = 0; i < 2; i++) { /* neither a restart nor its own saving is a change */
        study_play(app, i ? "c1" : "b1");
        act(services, ACT(ACTION_STUDY_SAVE));
        assert_false(document_is_unsaved(study->document));
    }
    study_play(app, "d1");
    close_services(services);
    scratch_put(path, theirs, strlen(theirs));
    start();
    act(services, ACT(ACTION_STUDY_SAVE));
    assert_int_equal(study->sheet, SHEET_CHANGED);
    act(services, ACT(ACTION_STUDY_CANCEL));
    assert_file_holds(path, theirs);

    act(services, ACT(ACTION_BACK));
    act(services, ACT(ACTION_STUDY_SAVE));
    assert_int_equal(study->sheet, SHEET_CHANGED);
    act(services, ACT(ACTION_STUDY_CONFIRM));
    assert_false(document_is_unsaved(study->document));
    assert_int_equal(app->screen, SCREEN_BOARD);
    close_services(services);
}

TEST(a_lesser_format_over_its_own_file_is_no_change_and_undo_does_not_make_it_saved)
{
    start();
    study_play(app, "h8");
    save_as(scratch_at("a.txt"));
    act(services, ACT(ACTION_STUDY_CONFIRM));
    services_open_path(services, scratch_at("a.txt"));
    act(services, ACT(ACTION_STUDY_CONFIRM));
    study_play(app, "a1");
    for (int i = 0; i < 2; i++) {
        act(services, ACT(ACTION_STUDY_SAVE));
        assert_int_equal(study->sheet, SHEET_LOSSES);
        act(services, ACT(ACTION_STUDY_CONFIRM));
    }
    act(services, ACT(ACTION_STUDY_UNDO));
    assert_true(document_is_unsaved(study->document));
    close_services(services);
}

TEST(a_name_that_gains_its_extension_asks_before_it_replaces)
{
    const char *path = scratch_file("Ann vs. Bob.sgf", "theirs");
    start();
    study_play(app, "h8");
    app_apply(app, ACT(ACTION_STUDY_SAVE_AS));
    take_effects(app, EFFECT_STUDY);
    send_study(app, (StudyMessage){STUDY_FILE_EXISTS, .path = path});
    assert_int_equal(study->sheet, SHEET_REPLACE);
    act(services, ACT(ACTION_STUDY_CANCEL));
    assert_int_equal(study->sheet, SHEET_NONE);

    app_apply(app, ACT(ACTION_STUDY_SAVE_AS));
    take_effects(app, EFFECT_STUDY);
    send_study(app, (StudyMessage){.kind = STUDY_LISTED});
    act(services, ACT(ACTION_STUDY_PICK, .text = scratch_at("Ann vs. Bob")));
    assert_string_equal(study->files.target, path);
    act(services, ACT(ACTION_STUDY_CANCEL));
    assert_int_equal(study->sheet, SHEET_FILES);
    assert_file_holds(path, "theirs");
    close_services(services);
}

TEST(master_analyses_and_the_solver_proves_and_defends)
{
    start();
    study_play(app, "h8 a1 i8 a3 j8");
    act(services, ACT(ACTION_STUDY_SOLVE, SOLVER_DEFENDING));
    SERVE_UNTIL(study->solver.task == SOLVER_IDLE);
    Point away = study_point(app, "o15");
    assert_int_equal(study->solver.defences.points[away.y * 15 + away.x], DEFENCE_LOSES);

    study_play(app, "a5");
    act(services, ACT(ACTION_STUDY_ANALYSE));
    SERVE_UNTIL(study->analysis.shown.count > 0 && study->analysis.shown.lines[0].win_in == 3);
    act(services, ACT(ACTION_STUDY_SOLVE, SOLVER_PROVING));
    SERVE_UNTIL(study->solver.task == SOLVER_IDLE);
    assert_non_null(strstr(study->remark.text, "Black wins in 2 moves."));
    act(services, ACT(ACTION_STUDY_SEEK, .value = 99));
    assert_int_equal(study->document->diagram.game.result, RESULT_BLACK);
    close_services(services);
}

TEST(own_games_are_found_mirrored)
{
    const char *game = "(;GM[4]SZ[15]PB[Ann];B[hh];W[ig];B[kg];W[aa])";
    scratch_put(scratch_join(scratch_known(FOLDER_DATA, "games"), "a.sgf"), game, strlen(game));
    start();
    study_play(app, "h8 g9 e9");
    SERVE_UNTIL(study->own_games.occurrences);
    assert_int_equal(study->own_games.occurrences->len, 1);
    assert_true(point_equal(g_array_index(study->own_games.continuations, Continuation, 0).move,
                            study_point(app, "o15")));
    act(services, ACT(ACTION_STUDY_OWN_GAME, 0));
    act(services, ACT(ACTION_STUDY_CONFIRM));
    assert_true(point_equal(study->document->diagram.last, study_point(app, "k9")));
    close_services(services);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(unsaved_changes_and_the_cursor_survive_a_kill),
        SCRATCH_TEST(a_draft_that_cannot_be_read_is_set_aside),
        SCRATCH_TEST(a_lesser_format_asks_and_leaves_the_study_unsaved),
        SCRATCH_TEST(a_collection_is_listed_and_saved_whole),
        SCRATCH_TEST(a_file_that_was_read_in_part_is_not_replaced_unasked),
        SCRATCH_TEST(saving_asks_if_the_file_has_changed_even_across_a_restart),
        SCRATCH_TEST(
            a_lesser_format_over_its_own_file_is_no_change_and_undo_does_not_make_it_saved),
        SCRATCH_TEST(a_name_that_gains_its_extension_asks_before_it_replaces),
        SCRATCH_TEST(master_analyses_and_the_solver_proves_and_defends),
        SCRATCH_TEST(own_games_are_found_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
