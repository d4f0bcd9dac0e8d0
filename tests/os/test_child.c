#include "tests/scratch.h"

#include "engine/os/child.h"
#include "engine/os/paths.h"
#include "tests/os/lines.h"

#include <stdlib.h>

enum { PATIENCE_MS = 60000, BIG = 300000 };

static char *actor(void)
{
    g_autofree char *name = g_strconcat("test-bin/os_actor", PATH_PROGRAM_SUFFIX, NULL);
    return path_in(FOLDER_PREFIX, name);
}

static Child *start(ChildLink link, const char *part, const char *argument)
{
    g_autofree char *program = actor();
    const char *argv[] = {program, part, argument, NULL};
    Problem problem;
    Child *child = child_start(&(ChildOptions){.argv = argv, .link = link}, &problem);
    if (!child)
        fail_msg("%s", problem.text);
    return child;
}

static void say(Child *child, const char *text)
{
    assert_int_equal(channel_write(child_channel(child), text, strlen(text), PATIENCE_MS),
                     CHANNEL_OK);
}

static ChannelStatus next_line(Child *child, int64_t timeout_ms, const char *expected)
{
    g_autoptr(GString) line = g_string_new(NULL);
    ChannelStatus status = read_line(child_channel(child), line, timeout_ms);
    assert_string_equal(line->str, expected);
    return status;
}

static void hear(Child *child, const char *expected)
{
    assert_int_equal(next_line(child, PATIENCE_MS, expected), CHANNEL_OK);
}

static void assert_ends(Child *child, EndingKind kind, const char *detail)
{
    ChildExit ending;
    assert_true(child_wait(child, PATIENCE_MS, &ending));
    assert_int_equal(ending.kind, kind);
    assert_string_equal(ending.detail, detail);
}

static void assert_log_ends_with(Child *child, const char *text)
{
    g_autoptr(GString) log = g_string_new(NULL);
    child_move_log(child, log);
    assert_in_range(log->len, strlen(text), 16384);
    assert_string_equal(log->str + log->len - strlen(text), text);
}

TEST(lines_go_both_ways_until_the_input_closes)
{
    Child *child = start(CHILD_STDIO, "echo", NULL);
    assert_int_equal(next_line(child, 0, ""), CHANNEL_TIMEOUT);
    assert_false(child_wait(child, 0, NULL));
    say(child, "one\r\n\ntwo\x1a\nno end");
    hear(child, "one");
    hear(child, "");
    hear(child, "two\x1a");
    channel_close_writing(child_channel(child));
    assert_ends(child, ENDING_EXITED, "3");
    hear(child, "no end");
    assert_int_equal(next_line(child, PATIENCE_MS, ""), CHANNEL_CLOSED);
    child_free(child);
}

TEST(a_read_that_times_out_loses_nothing)
{
    Child *child = start(CHILD_STDIO, "echo", NULL);
    char bytes[9] = "";
    say(child, "ab\n");
    assert_int_equal(channel_read_exactly(child_channel(child), bytes, 8, 200), CHANNEL_TIMEOUT);
    say(child, "cd\n");
    assert_int_equal(channel_read_exactly(child_channel(child), bytes, 8, PATIENCE_MS), CHANNEL_OK);
    assert_string_equal(bytes, "ab\r\ncd\r\n");
    child_free(child);
}

TEST(a_private_channel_is_apart_from_what_the_child_prints)
{
    Child *child = start(CHILD_PRIVATE, "private", NULL);
    static char big[BIG];
    memset(big, 'x', BIG - 1);
    say(child, big);
    say(child, "\n");
    hear(child, big);
    channel_close_writing(child_channel(child));
    assert_ends(child, ENDING_EXITED, "3");
    assert_log_ends_with(child, "chatter\nstdin gave -1\n");
    child_free(child);
}

TEST(only_a_private_child_has_a_channel_to_its_parent)
{
    Child *child = start(CHILD_STDIO, "private", NULL);
    channel_close_writing(child_channel(child));
    char bytes[4096];
    size_t size;
    while (channel_read(child_channel(child), bytes, sizeof bytes, &size, PATIENCE_MS) ==
           CHANNEL_OK)
        assert_in_range(size, 1, sizeof bytes);
    assert_ends(child, ENDING_EXITED, "9");
    child_free(child);
}

TEST(a_crash_is_described_and_writing_to_it_is_harmless)
{
    Child *child = start(CHILD_PRIVATE, "abort", NULL);
    assert_ends(child, ENDING_CRASHED, "aborted");
    assert_log_ends_with(child, "last words");
    assert_int_equal(channel_write(child_channel(child), "x", 1, PATIENCE_MS), CHANNEL_CLOSED);
    child_free(child);
}

TEST(a_write_to_a_child_that_never_reads_times_out)
{
    Child *child = start(CHILD_STDIO, "hold", scratch_at("lock"));
    static char flood[8 << 20];
    assert_int_equal(channel_write(child_channel(child), flood, sizeof flood, 50), CHANNEL_TIMEOUT);
    child_free(child);
}

TEST(arguments_and_folder_arrive_as_given)
{
    g_autofree char *program = actor();
    g_autofree char *folder = path_resolve(scratch_at(""));
    const char *argv[] = {program,      "arguments", "",      "a b",    "\"",     "\\",
                          "a\\\"b\\\\", "%PATH% $X", "*.sgf", "五目 ё", "a\\b c", NULL};
    Child *child = child_start(&(ChildOptions){.argv = argv, .folder = folder}, NULL);
    assert_non_null(child);
    hear(child, folder);
    for (int i = 2; argv[i]; i++)
        hear(child, argv[i]);
    assert_ends(child, ENDING_EXITED, "0");
    child_free(child);
}

TEST(what_cannot_start_is_named)
{
    const char *files[] = {scratch_at("absent.exe"), scratch_file("text.exe", "no program")};
    for (int i = 0; i < 2; i++) {
        const char *argv[] = {files[i], NULL};
        Problem problem;
        assert_null(child_start(&(ChildOptions){.argv = argv}, &problem));
        assert_non_null(strstr(problem.text, files[i]));
    }
}

TEST(a_child_dies_with_its_killed_parent)
{
    const char *path = scratch_at("lock");
    Child *parent = start(CHILD_STDIO, "parent", path);
    hear(parent, "ready");
    FileLock *lock;
    assert_int_equal(file_lock(path, &lock, NULL), FILE_EXISTS);
    child_free(parent);
    for (int waited = 0; file_lock(path, &lock, NULL) != FILE_OK; waited += 10) {
        assert_in_range(waited, 0, PATIENCE_MS);
        g_usleep(10 * 1000);
    }
    file_unlock(lock);
}

static void *start_echo(void *unused)
{
    (void)unused;
    g_autofree char *program = actor();
    const char *argv[] = {program, "echo", NULL};
    return child_start(&(ChildOptions){.argv = argv}, NULL);
}

TEST(a_child_outlives_the_thread_that_started_it)
{
    enum { COUNT = 4 };
    Child *children[COUNT];
    GThread *threads[COUNT];
    for (int i = 0; i < COUNT; i++)
        threads[i] = g_thread_new(NULL, start_echo, NULL);
    for (int i = 0; i < COUNT; i++)
        children[i] = g_thread_join(threads[i]);
    for (int i = 0; i < COUNT; i++) {
        assert_non_null(children[i]);
        say(children[i], "alive\n");
        hear(children[i], "alive");
        /* It would not see the end of its input if a sibling had inherited the pipe. */
        channel_close_writing(child_channel(children[i]));
        assert_ends(children[i], ENDING_EXITED, "3");
        child_free(children[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_go_both_ways_until_the_input_closes),
        cmocka_unit_test(a_read_that_times_out_loses_nothing),
        cmocka_unit_test(a_private_channel_is_apart_from_what_the_child_prints),
        cmocka_unit_test(only_a_private_child_has_a_channel_to_its_parent),
        cmocka_unit_test(a_crash_is_described_and_writing_to_it_is_harmless),
        SCRATCH_TEST(a_write_to_a_child_that_never_reads_times_out),
        SCRATCH_TEST(arguments_and_folder_arrive_as_given),
        SCRATCH_TEST(what_cannot_start_is_named),
        SCRATCH_TEST(a_child_dies_with_its_killed_parent),
        cmocka_unit_test(a_child_outlives_the_thread_that_started_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
