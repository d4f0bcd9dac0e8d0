#include "tests/scratch.h"

#include "engine/base/clock.h"

static void assert_listing(const char *path, const char *expected)
{
    FolderList list;
    assert_int_equal(folder_list(path, &list, NULL), FILE_OK);
    Buffer names = {0};
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(&names, "%s|", list.names[i]);
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
    folder_list_free(&list);
}

TEST(paths_come_apart)
{
    static const char *const CASES[][4] = {
        {"a/b.c/d.SGF", "a/b.c", "d.SGF", ".SGF"},
        {"a/b.c/d", "a/b.c", "d", ""},
        {"a//b/", "a", "", ""},
        {".hidden", ".", ".hidden", ""},
        {"/a.tar.gz", "/", "a.tar.gz", ".gz"},
        {"/", "/", "", ""},
        {"", "", "", ""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Path folder = path_dirname(CASES[i][0]);
        assert_string_equal(folder.text, CASES[i][1]);
        assert_string_equal(path_basename(CASES[i][0]), CASES[i][2]);
        assert_string_equal(path_extension(CASES[i][0]), CASES[i][3]);
    }
    assert_true(path_has_extension("game.SGF", ".sgf"));
    assert_false(path_has_extension("game.sgfx", ".sgf"));
}

TEST(an_unknown_or_overlong_path_reaches_no_file)
{
    Path overlong = path_format("%*s", PATH_TEXT_MAX, "x");
    Path joined = path_join(overlong.text, "name");
    assert_int_equal(joined.text[0], '\0');
    assert_false(file_write(joined.text, "x", 1, NULL));
    assert_false(folder_make(joined.text, NULL));
    assert_false(file_exists(joined.text));
}

TEST(the_users_folders_follow_the_environment)
{
    Path home = scratch_path("");
    Path folders[] = {path_config_folder(), path_state_folder(), path_data_folder()};
    for (int i = 0; i < 3; i++)
        assert_memory_equal(folders[i].text, home.text, strlen(home.text));
}

TEST(reading_tells_its_failures_apart)
{
    Path path = scratch_write("five", "12345");
    Buffer content;
    Problem problem;
    assert_int_equal(file_read(path.text, 4, &content, &problem), FILE_TOO_BIG);
    assert_non_null(strstr(problem.text, "limit of 4 bytes"));
    assert_int_equal(file_read(scratch_path("none").text, 9, &content, &problem), FILE_MISSING);
    assert_non_null(strstr(problem.text, "none"));
    assert_int_equal(file_read(scratch_path("").text, 9, &content, NULL), FILE_FAILED);
    assert_int_equal(file_read(path.text, 5, &content, NULL), FILE_OK);
    buffer_free(&content);
    assert_int_equal(file_read(scratch_write("empty", "").text, 0, &content, NULL), FILE_OK);
    assert_non_null(content.data);
    buffer_free(&content);
}

TEST(writing_replaces_and_leaves_nothing_else)
{
    scratch_write("a", "a long first text");
    Path path = scratch_write("a", "\r\n\x1a\n");
    assert_file_holds(path.text, "\r\n\x1a\n");
    assert_false(file_write(scratch_path("no/folder").text, "x", 1, NULL));
    assert_false(file_write(scratch_path("").text, "x", 1, NULL));
    assert_listing(scratch_path("").text, "a|");

    FileInfo info;
    assert_true(file_info(path.text, &info));
    assert_true(info.is_regular);
    assert_int_equal(info.size, 4);
    int64_t hour_ms = 3600000;
    assert_in_range(info.modified_ns / 1000000, clock_wall_ms() - hour_ms,
                    clock_wall_ms() + hour_ms);
}

TEST(creating_never_overwrites_and_appending_adds)
{
    Path path = scratch_path("new");
    assert_int_equal(file_create(path.text, "1", 1, NULL), FILE_OK);
    assert_int_equal(file_create(path.text, "2", 1, NULL), FILE_EXISTS);
    FILE *file = file_open(path.text, "ab", NULL);
    assert_non_null(file);
    fputs("3", file);
    fclose(file);
    assert_file_holds(path.text, "13");
}

TEST(files_are_copied_renamed_and_removed)
{
    Path a = scratch_write("a", "first");
    Path b = scratch_write("b", "second");
    Path c = scratch_write("c", "third");
    assert_true(file_copy(a.text, b.text, NULL));
    assert_true(file_rename(b.text, c.text, NULL));
    assert_false(file_rename(b.text, c.text, NULL));
    assert_file_holds(c.text, "first");
    assert_true(file_remove(a.text, NULL));
    assert_true(file_remove(a.text, NULL));
    assert_listing(scratch_path("").text, "c|");
}

TEST(folders_are_made_listed_in_order_and_removed)
{
    scratch_write("top/目/deep/file", "");
    scratch_write("top/b", "");
    Path file = scratch_write("top/.a", "");
    Path top = scratch_path("top");
    assert_listing(top.text, ".a|b|目|");
    assert_true(folder_make(top.text, NULL));
    assert_false(folder_make(file.text, NULL));
    assert_false(folder_make(path_join(file.text, "below").text, NULL));
    assert_false(file_remove(top.text, NULL));
    assert_true(folder_remove_tree(top.text, NULL));
    FolderList list;
    assert_int_equal(folder_list(top.text, &list, NULL), FILE_MISSING);
}

TEST(a_lock_has_one_holder)
{
    Path path = scratch_path("lock");
    FileLock *first;
    FileLock *second;
    assert_int_equal(file_lock(path.text, &first, NULL), FILE_OK);
    assert_int_equal(file_lock(path.text, &second, NULL), FILE_EXISTS);
    file_unlock(first);
    assert_int_equal(file_lock(path.text, &second, NULL), FILE_OK);
    file_unlock(second);
    assert_int_equal(file_lock(scratch_path("no/lock").text, &first, NULL), FILE_FAILED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_come_apart),
        cmocka_unit_test(an_unknown_or_overlong_path_reaches_no_file),
        SCRATCH_TEST(the_users_folders_follow_the_environment),
        SCRATCH_TEST(reading_tells_its_failures_apart),
        SCRATCH_TEST(writing_replaces_and_leaves_nothing_else),
        SCRATCH_TEST(creating_never_overwrites_and_appending_adds),
        SCRATCH_TEST(files_are_copied_renamed_and_removed),
        SCRATCH_TEST(folders_are_made_listed_in_order_and_removed),
        SCRATCH_TEST(a_lock_has_one_holder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
