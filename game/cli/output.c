#include "game/cli/output.h"

#include "engine/base/flags.h"
#include "engine/base/text.h"
#include "engine/rules/notation.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { JSON_DIGITS = 10 };

static void print_message(const char *prefix, const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *clean = text_clean(message);
    fprintf(stderr, "fiveline-cli: %s%s\n", prefix, clean);
}

int output_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message("", format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

void output_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message("warning: ", format, arguments);
    va_end(arguments);
}

void output_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *clean = text_clean(line);
    puts(clean);
}

void output_load_settings(Settings *settings, const char *path)
{
    SettingsWarnings warnings;
    settings_load(settings, path, &warnings);
    for (int i = 0; i < warnings.count; i++)
        output_warning("%s", warnings.items[i].text);
}

int output_json(json_t *value)
{
    char *text = json_dumps(value, JSON_REAL_PRECISION(JSON_DIGITS));
    json_decref(value);
    if (!text)
        return output_error("the result could not be written as JSON");
    /* JSON allows some controls as they are, and a terminal would obey them. */
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (text_is_unsafe(g_utf8_get_char(at)))
            printf("\\u%04X", g_utf8_get_char(at));
        else
            fwrite(at, 1, (size_t)(g_utf8_next_char(at) - at), stdout);
    }
    putchar('\n');
    free(text);
    return EXIT_OK;
}

json_t *output_json_points(const Point *points, int count, int size)
{
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(names, json_string(point_name(points[i], size).text));
    return names;
}

void output_points(const Point *points, int count, int size)
{
    for (int i = 0; i < count; i++)
        printf("%s%s", i ? " " : "", point_name(points[i], size).text);
}

static void print_row(const Game *round, int y)
{
    Point last = round->count ? round->moves[round->count - 1] : (Point){-1, -1};
    printf("%2d ", round->board.size - y);
    for (int x = 0; x <= round->board.size; x++) {
        if (y == last.y && (x == last.x || x == last.x + 1))
            putchar(x == last.x ? '(' : ')');
        else if (x < round->board.size)
            putchar(' ');
        if (x < round->board.size)
            putchar(".XO"[board_at(&round->board, (Point){x, y})]);
    }
    putchar('\n');
}

void output_board(const Game *round)
{
    static const char *const sides[] = {"", "Black (X)", "White (O)"};
    for (int y = 0; y < round->board.size; y++)
        print_row(round, y);
    printf("   ");
    for (int x = 0; x < round->board.size; x++)
        printf(" %c", 'A' + x);
    printf("\n\n");
    static const char *const endings[] = {[ENDING_FOUL] = "%s won: the last move was a foul.\n",
                                          [ENDING_BOARD_FULL] = "The board is full: a draw.\n",
                                          [ENDING_PASSES] = "Both sides passed: a draw.\n",
                                          [ENDING_RESIGNATION] = "%s won by resignation.\n",
                                          [ENDING_AGREEMENT] = "Drawn by agreement.\n",
                                          [ENDING_TIME] = "%s won on time.\n",
                                          [ENDING_FORFEIT] = "%s won by forfeit.\n"};
    const char *winner = sides[result_winner(round->result)];
    if (round->result == RESULT_PLAYING)
        printf("%s to play move %d.\n", sides[game_to_move(round)], round->count + 1);
    else if (round->ending == ENDING_FIVE)
        printf("%s won with move %d.\n", winner, round->count);
    else
        printf(endings[round->ending], winner);
}
