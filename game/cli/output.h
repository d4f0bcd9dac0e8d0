/* Results go to standard output, and messages to standard error. */
#ifndef GAME_CLI_OUTPUT_H
#define GAME_CLI_OUTPUT_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"
#include "engine/store/settings.h"

#include <jansson.h>

/* Prints "fiveline-cli: " and the message. Returns EXIT_BAD_INPUT. */
int output_error(const char *format, ...) PRINTF_LIKE(1, 2);
void output_warning(const char *format, ...) PRINTF_LIKE(1, 2);
/* A line on stdout, made safe for a terminal: for any line that holds a path or a name. */
void output_line(const char *format, ...) PRINTF_LIKE(1, 2);
/* settings_load, with its warnings printed. */
void output_load_settings(Settings *settings, const char *path);

/* Prints the value on one line and releases it. Returns the exit status. */
int output_json(json_t *value);
/* ["H8", ...] */
json_t *output_json_points(const Point *points, int count, int size);

/* "H8 I9", with no newline. */
void output_points(const Point *points, int count, int size);
/* The grid, then whose move it is or who has won. */
void output_board(const Game *round);

#endif
