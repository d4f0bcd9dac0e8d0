/* On standard error: redrawn in place on a terminal, and otherwise a line every few seconds. */
#ifndef GAME_CLI_PROGRESS_BAR_H
#define GAME_CLI_PROGRESS_BAR_H

#include <stdint.h>

typedef struct {
    int64_t shown_us;
    int length; /* of the line now on the terminal */
} ProgressBar;

ProgressBar progress_bar_begin(void);
/* `detail` follows the count, and is ASCII. */
void progress_bar_show(ProgressBar *bar, int done, int total, const char *detail);
/* Before anything else is printed. */
void progress_bar_clear(ProgressBar *bar);

#endif
