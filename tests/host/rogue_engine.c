/* A Gomocup engine that misbehaves as ROGUE_HABIT says. It plays along the top row, and copies what
 * it hears to heard.txt in the test's scratch folder. */
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "tests/host/rogue.h"

#include <string.h>

static bool is(const char *habit)
{
    return g_strcmp0(g_getenv("ROGUE_HABIT"), habit) == 0;
}

static int lines_to_miss;

static void answer(int x)
{
    lines_to_miss = is("dazed") ? 3 : 0;
    if (is("crash"))
        rogue_crash();
    if (is("flood"))
        rogue_flood("MESSAGE still here\n");
    if (is("endless"))
        rogue_flood("no end to this line, ");
    if (is("chatty")) {
        printf("\r\n\nMESSAGE 1,1\rdebug 2,2\nMESSAGE %09000d\n stray words\n", 7);
        fputs("3,3\n", stderr);
    }
    if (is("mumbles"))
        puts("H8");
    else if (is("error"))
        puts("ERROR out of ideas");
    else if (is("off-board"))
        puts("99999999999999999999,-1");
    else if (is("suggests"))
        printf("SUGGEST %d,0\n", x);
    else
        printf(is("chatty") ? " %d , 0 \r" : "%d,0\n", x);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    /* Real engines look for their data in the working directory. */
    g_autofree char *own_name = g_path_get_basename(argv[0]);
    if (!g_file_test(own_name, G_FILE_TEST_EXISTS))
        return 2;
    setvbuf(stdout, NULL, _IONBF, 0);
    g_autofree char *heard_path = g_build_filename(g_getenv("FIVELINE_SCRATCH"), "heard.txt", NULL);
    FILE *heard = file_open(heard_path, "ab", NULL);
    if (!heard)
        return 1;
    char line[256];
    const char *swap2_answer = NULL;
    for (int moves = 0; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\r\n")] = '\0';
        fprintf(heard, "%s;", line);
        fflush(heard);
        if (lines_to_miss > 0)
            lines_to_miss--;
        else if (strcmp(line, "ABOUT") == 0)
            puts(is("dazed") ? "name=\"Rogue\"" : "UNKNOWN");
        else if (strncmp(line, "START", 5) == 0)
            puts(strcmp(line, "START 9") == 0 ? "ERROR too small" : "OK");
        else if (strcmp(line, "RESTART") == 0 && !is("quits"))
            puts(is("basic") ? "UNKNOWN" : "OK");
        else if (strcmp(line, "RESTART") == 0 || strcmp(line, "END") == 0)
            break;
        else if (strcmp(line, "SWAP2BOARD") == 0)
            swap2_answer = g_getenv("ROGUE_SWAP2");
        else if (swap2_answer && strcmp(line, "DONE") == 0)
            puts(g_steal_pointer(&swap2_answer));
        else if (strncmp(line, "PLAY ", 5) == 0)
            puts(line + 5);
        else if (!strcmp(line, "BEGIN") || !strcmp(line, "DONE") || !strncmp(line, "TURN", 4))
            answer(moves++);
    }
    fclose(heard);
    return 0;
}
