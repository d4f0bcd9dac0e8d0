/* A child process that plays the part named by its first argument. */
#include "engine/os/child.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/os/program.h"
#include "tests/os/lines.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_WAIT_MS = 120000, CHATTER_LINES = 20000 };

static int echo(Channel *channel)
{
    if (!channel)
        return 9;
    g_autoptr(GString) line = g_string_new(NULL);
    while (read_line(channel, line, -1) == CHANNEL_OK) {
        g_string_append(line, "\r\n");
        channel_write(channel, line->str, line->len, -1);
    }
    channel_free(channel);
    return 3;
}

static int chatter_then_echo(void)
{
    Channel *channel = channel_to_parent(NULL);
    for (int i = 0; i < CHATTER_LINES; i++)
        puts("chatter");
    printf("stdin gave %d\n", getchar());
    fflush(stdout);
    return echo(channel);
}

/* The lock tells the test whether this process still lives. */
static int hold(const char *lock)
{
    if (file_lock(lock, NULL, NULL) != FILE_OK)
        return 1;
    puts("ready");
    fflush(stdout);
    g_usleep(LONG_WAIT_MS * 1000);
    return 0;
}

static int hold_through_child(const char *lock)
{
    g_autofree char *self = path_of_executable();
    const char *argv[] = {self, "hold", lock, NULL};
    Child *child = child_start(&(ChildOptions){.argv = argv}, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    read_line(child_channel(child), line, -1);
    puts(line->str);
    fflush(stdout);
    g_usleep(LONG_WAIT_MS * 1000);
    child_free(child);
    return 0;
}

static int print_arguments(int argc, char **argv)
{
    g_autofree char *folder = path_resolve(".");
    puts(folder);
    for (int i = 2; i < argc; i++)
        puts(argv[i]);
    return 0;
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    const char *part = argc > 1 ? argv[1] : "";
    if (strcmp(part, "echo") == 0)
        return echo(channel_to_stdio(NULL));
    if (strcmp(part, "private") == 0)
        return chatter_then_echo();
    if (strcmp(part, "hold") == 0)
        return hold(argv[2]);
    if (strcmp(part, "parent") == 0)
        return hold_through_child(argv[2]);
    if (strcmp(part, "arguments") == 0)
        return print_arguments(argc, argv);
    channel_to_parent(NULL);
    fputs("last words", stderr);
    fflush(stderr);
    abort();
}
