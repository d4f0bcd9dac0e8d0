/* What only POSIX has: links, permissions, named pipes, signals and process groups. */
#include "tests/scratch.h"

#include "engine/os/child.h"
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
    Path target = scratch_write("dotfiles/real", "old");
    Path link = scratch_path("link");
    assert_int_equal(chmod(target.text, 0600), 0);
    assert_int_equal(symlink("dotfiles/real", link.text), 0);
    scratch_write("link", "new");
    assert_file_holds(target.text, "new");
    assert_int_equal(mode_of(target.text) & 0777, 0600);

    assert_true(file_remove(target.text, NULL));
    scratch_write("link", "through a dangling link");
    assert_file_holds(target.text, "through a dangling link");
    assert_true(S_ISLNK(mode_of(link.text)));
}

TEST(a_write_that_runs_out_of_room_keeps_the_old_file)
{
    Path path = scratch_write("save", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = file_write(path.text, "too long", 8, NULL);
    FileStatus created = file_create(scratch_path("new").text, "too long", 8, NULL);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_int_equal(created, FILE_FAILED);
    assert_file_holds(path.text, "old");
    FolderList list;
    folder_list(scratch_path("").text, &list, NULL);
    assert_int_equal(list.count, 1);
    folder_list_free(&list);
}

TEST(a_named_pipe_neither_hangs_nor_is_replaced)
{
    Path pipe = scratch_path("pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    assert_file_holds(pipe.text, "");
    assert_false(file_write(pipe.text, "x", 1, NULL));
    assert_true(S_ISFIFO(mode_of(pipe.text)));
    Buffer content;
    assert_int_equal(file_read("/dev/zero", 100000, &content, NULL), FILE_TOO_BIG);
}

TEST(removing_a_tree_does_not_follow_links)
{
    Path kept = scratch_write("kept/file", "kept");
    scratch_write("tree/file", "");
    assert_int_equal(symlink("../kept", scratch_path("tree/link").text), 0);
    assert_true(folder_remove_tree(scratch_path("tree").text, NULL));
    assert_file_holds(kept.text, "kept");
}

TEST(a_relative_xdg_folder_is_ignored)
{
    path_set_environment("HOME", "/home/player");
    path_set_environment("XDG_STATE_HOME", "relative");
    Path folder = path_state_folder();
    assert_string_equal(folder.text, "/home/player/.local/state/fiveline");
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
    Path path = scratch_path("pipe");
    int pipe = open_family_pipe(path.text);
    Child *child = start_family(path.text);
    assert_int_equal(await_read(pipe), 1);
    child_kill(child);
    assert_int_equal(await_read(pipe), 0);
    child_free(child);
    close(pipe);
}

TEST(descendants_die_with_a_parent_that_is_killed)
{
    Path path = scratch_path("pipe");
    int pipe = open_family_pipe(path.text);
    pid_t parent = fork();
    assert_true(parent >= 0);
    if (parent == 0)
        _exit(child_wait(start_family(path.text), PATIENCE_MS, NULL));
    assert_int_equal(await_read(pipe), 1);
    kill(parent, SIGKILL);
    waitpid(parent, NULL, 0);
    assert_int_equal(await_read(pipe), 0);
    close(pipe);
}

TEST(a_segmentation_fault_is_named)
{
    const char *argv[] = {"/bin/sh", "-c", "ulimit -c 0; kill -SEGV $$", NULL};
    Child *child = child_start(&(ChildOptions){.argv = argv}, NULL);
    ChildExit ending;
    assert_true(child_wait(child, PATIENCE_MS, &ending));
    assert_string_equal(ending.text, "crashed (segmentation fault)");
    child_free(child);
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
        cmocka_unit_test(a_segmentation_fault_is_named),
        cmocka_unit_test(sigterm_asks_for_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
