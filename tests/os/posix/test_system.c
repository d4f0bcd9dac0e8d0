/* What only POSIX has: links, permissions, named pipes, signals and process groups. */
#include "tests/scratch.h"

#include "engine/os/child.h"
#include "engine/os/paths.h"
#include "engine/os/program.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fcntl.h>

enum { PATIENCE_MS = 60000 };

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

TEST(writing_keeps_links_and_permissions)
{
    const char *target = scratch_file("dotfiles/real", "old");
    const char *link = scratch_at("link");
    assert_int_equal(chmod(target, 0600), 0);
    assert_int_equal(symlink("dotfiles/real", link), 0);
    scratch_file("link", "new");
    assert_file_holds(target, "new");
    assert_int_equal(mode_of(target) & 0777, 0600);

    assert_true(file_remove(target, NULL));
    scratch_file("link", "through a dangling link");
    assert_file_holds(target, "through a dangling link");
    assert_true(S_ISLNK(mode_of(link)));
}

TEST(a_write_that_runs_out_of_room_keeps_the_old_file)
{
    const char *path = scratch_file("save", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = file_write(path, "too long", 8, NULL);
    FileStatus created = file_create(scratch_at("new"), "too long", 8, NULL);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_int_equal(created, FILE_FAILED);
    assert_file_holds(path, "old");
    g_auto(GStrv) names = NULL;
    folder_names(scratch_at(""), &names, NULL);
    assert_int_equal(g_strv_length(names), 1);
}

TEST(a_named_pipe_neither_hangs_nor_is_replaced)
{
    const char *pipe = scratch_at("pipe");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    assert_file_holds(pipe, "");
    assert_false(file_write(pipe, "x", 1, NULL));
    assert_true(S_ISFIFO(mode_of(pipe)));
    GString *content;
    assert_int_equal(file_load("/dev/zero", 100000, &content, NULL), FILE_TOO_BIG);
}

TEST(removing_a_tree_does_not_follow_links)
{
    const char *kept = scratch_file("kept/file", "kept");
    scratch_file("tree/file", "");
    assert_int_equal(symlink("../kept", scratch_at("tree/link")), 0);
    assert_true(folder_remove_tree(scratch_at("tree"), NULL));
    assert_file_holds(kept, "kept");
}

TEST(a_relative_xdg_folder_is_ignored)
{
    g_setenv("HOME", "/home/player", TRUE);
    g_setenv("XDG_STATE_HOME", "relative", TRUE);
    g_autofree char *folder = path_in(FOLDER_STATE, NULL);
    assert_string_equal(folder, "/home/player/.local/state/fiveline");
}

/* A shell whose own child writes one byte to the pipe, then holds it open while it lives. */
static Child *start_family(const char *pipe)
{
    const char *argv[] = {"/bin/sh", "-c", "(echo; exec sleep 120) >\"$0\" & wait", pipe, NULL};
    return child_start(&(ChildOptions){.argv = argv}, NULL);
}

static ssize_t await_read(int pipe)
{
    assert_int_equal(poll(&(struct pollfd){pipe, POLLIN, 0}, 1, PATIENCE_MS), 1);
    char byte;
    return read(pipe, &byte, 1);
}

static int open_family_pipe(const char *path)
{
    assert_int_equal(mkfifo(path, 0600), 0);
    return open(path, O_RDONLY | O_NONBLOCK);
}

TEST(killing_a_child_kills_its_descendants)
{
    const char *path = scratch_at("pipe");
    int pipe = open_family_pipe(path);
    Child *child = start_family(path);
    assert_int_equal(await_read(pipe), 1);
    child_free(child);
    assert_int_equal(await_read(pipe), 0);
    close(pipe);
}

TEST(descendants_die_with_a_parent_that_is_killed)
{
    const char *path = scratch_at("pipe");
    int pipe = open_family_pipe(path);
    pid_t parent = fork();
    assert_true(parent >= 0);
    if (parent == 0)
        _exit(child_wait(start_family(path), PATIENCE_MS, NULL));
    assert_int_equal(await_read(pipe), 1);
    kill(parent, SIGKILL);
    waitpid(parent, NULL, 0);
    assert_int_equal(await_read(pipe), 0);
    close(pipe);
}

TEST(a_fatal_signal_is_named)
{
    static const struct {
        const char *script;
        ChildExit ending;
    } CASES[] = {{"ulimit -c 0; kill -SEGV $$", {ENDING_CRASHED, "segmentation fault"}},
                 {"kill -KILL $$", {ENDING_KILLED, "9"}},
                 {"kill -TERM $$", {ENDING_SIGNALLED, "15"}}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *argv[] = {"/bin/sh", "-c", CASES[i].script, NULL};
        Child *child = child_start(&(ChildOptions){.argv = argv}, NULL);
        ChildExit ending;
        assert_true(child_wait(child, PATIENCE_MS, &ending));
        assert_int_equal(ending.kind, CASES[i].ending.kind);
        assert_string_equal(ending.detail, CASES[i].ending.detail);
        child_free(child);
    }
}

TEST(sigterm_asks_for_a_stop)
{
    program_catch_stop();
    assert_false(program_wait_for_stop(1));
    raise(SIGTERM);
    assert_true(program_wait_for_stop(-1));
    assert_true(program_stop_requested());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(writing_keeps_links_and_permissions),
        SCRATCH_TEST(a_write_that_runs_out_of_room_keeps_the_old_file),
        SCRATCH_TEST(a_named_pipe_neither_hangs_nor_is_replaced),
        SCRATCH_TEST(removing_a_tree_does_not_follow_links),
        cmocka_unit_test(a_relative_xdg_folder_is_ignored),
        SCRATCH_TEST(killing_a_child_kills_its_descendants),
        SCRATCH_TEST(descendants_die_with_a_parent_that_is_killed),
        cmocka_unit_test(a_fatal_signal_is_named),
        cmocka_unit_test(sigterm_asks_for_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
