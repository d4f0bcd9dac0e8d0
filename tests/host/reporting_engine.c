/* A Gomocup engine that reports its search as ROGUE_HABIT says: in "blocks", in "messages", or not
 * at all. It always plays 1,2, and says on standard error what it hears. */
#include "engine/os/program.h"

#include <glib.h>
#include <stdio.h>

static bool is(const char *habit)
{
    return g_strcmp0(g_getenv("ROGUE_HABIT"), habit) == 0;
}

static void print_blocks(void)
{
    static const char *const LINES[] = {"EVAL 9\nINFO WINRATE 0.75\nINFO BESTLINE 1,2 3,4 1,2",
                                        "EVAL -M4\nINFO WINRATE 0\nINFO BESTLINE 5,5",
                                        "EVAL +M7\nINFO WINRATE 1\nINFO BESTLINE 6,6"};
    for (int i = 0; i < 3; i++)
        printf("INFO PV %d\nINFO NUMPV 3\nINFO DEPTH 8\nINFO TOTALNODES 1234\nINFO %s\n"
               "INFO PV DONE\nMESSAGE thinking\n",
               i, LINES[i]);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    setvbuf(stdout, NULL, _IONBF, 0);
    char line[256];
    while (fgets(line, sizeof line, stdin) && !g_str_has_prefix(line, "END")) {
        fprintf(stderr, "%s;", g_strchomp(line));
        if (g_str_has_prefix(line, "START") || g_str_equal(line, "RESTART"))
            puts("OK");
        else if (g_str_has_prefix(line, "YX") && !is("blocks"))
            puts("UNKNOWN");
        else if (g_str_has_prefix(line, "YXNBEST"))
            print_blocks();
        else if (g_str_equal(line, "DONE") && is("messages"))
            puts("MESSAGE Depth 6-11 | Eval -35 | Node 12K | B3 D5\nMESSAGE done\n1,2");
        else if (g_str_equal(line, is("blocks") ? "YXSTOP" : "DONE"))
            puts("1,2");
    }
    return 0;
}
