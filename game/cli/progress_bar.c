#include "game/cli/progress_bar.h"

#include "engine/os/program.h"

#include <glib.h>

enum { BAR_WIDTH = 20, LOG_INTERVAL_US = 5000000 };

ProgressBar progress_bar_begin(void)
{
    return (ProgressBar){.shown_us = g_get_monotonic_time()};
}

void progress_bar_show(ProgressBar *bar, int done, int total, const char *detail)
{
    bool is_terminal = program_is_terminal(stderr);
    if (!is_terminal && g_get_monotonic_time() - bar->shown_us < LOG_INTERVAL_US)
        return;
    bar->shown_us = g_get_monotonic_time();
    g_autoptr(GString) line = g_string_new("[");
    for (int i = 0; i < BAR_WIDTH; i++)
        g_string_append_c(line, i < done * BAR_WIDTH / total ? '#' : '.');
    g_string_append_printf(line, "] %d/%d  %s", done, total, detail);
    if (is_terminal)
        bar->length = fprintf(stderr, "\r%-*s", bar->length, line->str) - 1;
    else
        fprintf(stderr, "%s\n", line->str);
    fflush(stderr);
}

void progress_bar_clear(ProgressBar *bar)
{
    if (bar->length > 0)
        fprintf(stderr, "\r%*s\r", bar->length, "");
    bar->length = 0;
}
