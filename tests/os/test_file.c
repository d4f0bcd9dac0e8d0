#include "tests/scratch.h"

#include "engine/os/paths.h"
#include "engine/os/system.h"

#include <glib/gstdio.h>

static void assert_listing(const char *path, const char *expected)
{
    g_auto(GStrv) names = NULL;
    assert_int_equal(folder_names(path, &names, NULL), FILE_OK);
    g_autofree char *listing = g_strjoinv("|", names);
    assert_string_equal(listing, expected);
}

TEST(an_extension_has_any_letter_case)
{
    assert_true(path_has_extension("a/b.c/game.SGF", ".sgf"));
    assert_false(path_has_extension("game.sgfx", ".sgf"));
    assert_false(path_has_extension("a.sgf/game", ".sgf"));
    assert_false(path_has_extension("a/.sgf", ".sgf"));
}

TEST(the_users_folders_follow_the_environment)
{
    for (KnownFolder folder = FOLDER_CONFIG; folder <= FOLDER_DATA; folder++) {
        g_autofree char *path = path_in(folder, "name");
        assert_true(g_str_has_prefix(path, scratch_at("")));
        assert_true(g_str_has_suffix(path, "iveline" G_DIR_SEPARATOR_S "name"));
    }
}

TEST(reading_tells_its_failures_apart)
{
    const char *path = scratch_file("five", "12345");
    GString *content;
    Problem problem;
    assert_int_equal(file_load(path, 4, &content, &problem), FILE_TOO_BIG);
    assert_non_null(strstr(problem.text, "limit of 4 bytes"));
    assert_int_equal(file_load(scratch_at("none"), 9, &content, &problem), FILE_MISSING);
    assert_non_null(strstr(problem.text, "none"));
    assert_int_equal(file_load(scratch_at(""), 9, &content, NULL), FILE_FAILED);
    assert_int_equal(file_load(path, 5, &content, NULL), FILE_OK);
    g_string_free(content, TRUE);
    assert_int_equal(file_load(scratch_file("empty", ""), 0, &content, NULL), FILE_OK);
    assert_string_equal(content->str, "");
    g_string_free(content, TRUE);
}

TEST(writing_replaces_and_leaves_nothing_else)
{
    scratch_file("a", "a long first text");
    const char *path = scratch_file("a", "\r\n\x1a\n");
    assert_file_holds(path, "\r\n\x1a\n");
    assert_false(file_write(scratch_at("no/folder"), "x", 1, NULL));
    assert_false(file_write(scratch_at(""), "x", 1, NULL));
    assert_listing(scratch_at(""), "a");

    FileInfo info;
    assert_true(file_info(path, &info));
    assert_true(info.is_regular);
    assert_int_equal(info.size, 4);
    int64_t hour_ms = 3600000;
    assert_in_range(info.modified_ns / 1000000, g_get_real_time() / 1000 - hour_ms,
                    g_get_real_time() / 1000 + hour_ms);
}

TEST(creating_never_overwrites_and_appending_adds)
{
    const char *path = scratch_at("new");
    assert_int_equal(file_create(path, "1", 1, NULL), FILE_OK);
    assert_int_equal(file_create(path, "2", 1, NULL), FILE_EXISTS);
    FILE *file = file_open(path, "ab", NULL);
    assert_non_null(file);
    fputs("3", file);
    fclose(file);
    assert_file_holds(path, "13");
}

TEST(files_are_renamed_and_removed)
{
    const char *a = scratch_file("a", "first");
    const char *b = scratch_file("b", "second");
    const char *c = scratch_file("c", "third");
    assert_true(file_rename(b, c, NULL));
    assert_false(file_rename(b, c, NULL));
    assert_file_holds(c, "second");
    assert_true(file_remove(a, NULL));
    assert_true(file_remove(a, NULL));
    assert_listing(scratch_at(""), "c");
}

TEST(folders_are_made_listed_in_order_and_removed)
{
    scratch_file("top/目/deep/file", "");
    scratch_file("top/b", "");
    const char *file = scratch_file("top/.a", "");
    const char *top = scratch_at("top");
    assert_listing(top, ".a|b|目");
    assert_true(folder_make(top, NULL));
    assert_false(folder_make(file, NULL));
    assert_false(folder_make(scratch_at("top/.a/below"), NULL));
    assert_false(file_remove(top, NULL));
    assert_true(folder_remove_tree(top, NULL));
    g_auto(GStrv) names = NULL;
    Problem problem;
    assert_int_equal(folder_names(top, &names, &problem), FILE_MISSING);
    assert_null(names[0]);
    assert_true(g_str_has_suffix(problem.text, "top: No such file or directory"));
}

TEST(a_lock_has_one_holder)
{
    const char *path = scratch_at("lock");
    FileLock *first;
    FileLock *second;
    assert_int_equal(file_lock(path, &first, NULL), FILE_OK);
    assert_int_equal(file_lock(path, &second, NULL), FILE_EXISTS);
    file_unlock(first);
    assert_int_equal(file_lock(path, &second, NULL), FILE_OK);
    file_unlock(second);
    assert_int_equal(file_lock(scratch_at("no/lock"), &first, NULL), FILE_FAILED);
}

/* The folder is renamed into place, since each is swept only once a run. */
TEST(writing_removes_what_killed_writers_left_and_nothing_else)
{
    scratch_file("before/.fiveline-0123456789abcdef.tmp", "half a sa");
    scratch_file("before/.fiveline-notes.tmp", "the user's");
    assert_int_equal(g_rename(scratch_at("before"), scratch_at("after")), 0);
    FILE *in_use = system_open(scratch_at("after/.fiveline-fedcba9876543210.tmp"), "xb");
    assert_non_null(in_use);
    scratch_file("after/match.cfg", "");
    fclose(in_use);
    assert_listing(scratch_at("after"),
                   ".fiveline-fedcba9876543210.tmp|.fiveline-notes.tmp|match.cfg");

    assert_int_equal(g_rename(scratch_at("after"), scratch_at("later")), 0);
    assert_int_equal(file_create(scratch_at("later/game.sgf"), "", 0, NULL), FILE_OK);
    assert_listing(scratch_at("later"), ".fiveline-notes.tmp|game.sgf|match.cfg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_extension_has_any_letter_case),
        SCRATCH_TEST(the_users_folders_follow_the_environment),
        SCRATCH_TEST(reading_tells_its_failures_apart),
        SCRATCH_TEST(writing_replaces_and_leaves_nothing_else),
        SCRATCH_TEST(creating_never_overwrites_and_appending_adds),
        SCRATCH_TEST(files_are_renamed_and_removed),
        SCRATCH_TEST(folders_are_made_listed_in_order_and_removed),
        SCRATCH_TEST(a_lock_has_one_holder),
        SCRATCH_TEST(writing_removes_what_killed_writers_left_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
