#include "engine/gomocup/reports.h"

#include "engine/gomocup/lines.h"
#include "engine/rules/notation.h"

#include <fiveline/plugin.h>
#include <glib.h>
#include <math.h>
#include <string.h>

enum { SCORE_SCALE = 200, RANK_MAX = 1000 };

static int number_in(const char *text, int limit)
{
    int64_t number = g_ascii_strtoll(text, NULL, 10);
    return (int)CLAMP(number, -limit, limit);
}

/* A number, or "+M7" for a win in seven stones. */
static bool read_score(const char *text, EngineReport *report)
{
    int sign = *text == '-' ? -1 : 1;
    const char *rest = text + (*text == '-' || *text == '+');
    bool decided = g_ascii_toupper(*rest) == 'M';
    report->score = decided ? sign * FIVELINE_SCORE_LIMIT : number_in(text, FIVELINE_SCORE_LIMIT);
    report->win_in = decided ? sign * number_in(rest + 1, BOARD_MAX_POINTS) : 0;
    return decided || g_ascii_isdigit(*rest);
}

/* Each engine has its own scale of scores, so its chance is the better guide. */
static void read_chance(const char *text, EngineReport *report)
{
    double chance = g_ascii_strtod(text, NULL);
    if (chance > 0 && chance < 1 && report->win_in == 0)
        report->score = (int)lround(SCORE_SCALE * log(chance / (1 - chance)));
}

static void read_points(const char *text, EngineReport *report)
{
    int64_t numbers[2];
    report->length = 0;
    while (report->length < REPORT_MOVES_MAX && (text = lines_after_numbers(text, numbers, 2)))
        report->moves[report->length++] =
            (Point){lines_coordinate(numbers[0]), lines_coordinate(numbers[1])};
}

bool report_read_info(const char *line, EngineReport *report)
{
    const char *key = lines_after_word(line, "INFO");
    const char *value;
    if (!key)
        return false;
    if ((value = lines_after_word(key, "PV"))) {
        if (lines_after_word(value, "DONE"))
            return true;
        *report = (EngineReport){.rank = number_in(value, RANK_MAX), .line_count = 1};
    } else if ((value = lines_after_word(key, "NUMPV"))) {
        report->line_count = number_in(value, RANK_MAX);
    } else if ((value = lines_after_word(key, "DEPTH"))) {
        report->depth = number_in(value, BOARD_MAX_POINTS);
    } else if ((value = lines_after_word(key, "TOTALNODES"))) {
        report->nodes = g_ascii_strtoull(value, NULL, 10);
    } else if ((value = lines_after_word(key, "EVAL"))) {
        read_score(value, report);
    } else if ((value = lines_after_word(key, "WINRATE"))) {
        read_chance(value, report);
    } else if ((value = lines_after_word(key, "BESTLINE"))) {
        read_points(value, report);
    }
    return false;
}

/* Such as "1500", "12k" or "3M". */
static uint64_t read_count(const char *text)
{
    static const char UNITS[] = "KMG";
    char *unit;
    uint64_t count = g_ascii_strtoull(text, &unit, 10);
    const char *found = *unit ? strchr(UNITS, g_ascii_toupper(*unit)) : NULL;
    for (const char *at = UNITS; found && at <= found; at++)
        count *= 1000;
    return count;
}

/* If the word is one, as "7,7" or "H8". */
static void add_move(const char *word, int size, EngineReport *report)
{
    int64_t numbers[2];
    Point point;
    bool lettered = point_parse(word, size, &point) == strlen(word);
    if (report->length == REPORT_MOVES_MAX || (!lettered && !lines_numbers(word, numbers, 2)))
        return;
    report->lettered |= lettered;
    report->moves[report->length++] =
        lettered ? point : (Point){lines_coordinate(numbers[0]), lines_coordinate(numbers[1])};
}

bool report_read_message(const char *line, int size, EngineReport *report)
{
    static const char *const SCORES[] = {"ev", "eval", "evaluation", "score", "val", NULL};
    static const char *const NODES[] = {"n", "node", "nodes", NULL};
    if (!lines_start_with(line, "MESSAGE") && !lines_start_with(line, "DEBUG"))
        return false;
    g_autofree char *lower = g_ascii_strdown(line, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " \t|:=[]", -1);
    EngineReport read = {.line_count = 1};
    bool scored = false;
    const char *key = "";
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (g_strv_contains(SCORES, key))
            scored = read_score(*word, &read);
        else if (g_strv_contains(NODES, key))
            read.nodes = read_count(*word);
        else if (g_str_equal(key, "depth"))
            read.depth = number_in(*word, BOARD_MAX_POINTS);
        else
            add_move(*word, size, &read);
        key = *word;
    }
    if (scored && read.length > 0)
        *report = read;
    return scored && read.length > 0;
}

bool report_align(EngineReport *report, Point played, int size)
{
    enum { ROWS_MIRRORED = 2 };
    if (report->length == 0)
        return false;
    bool as_read = point_equal(report->moves[0], played);
    bool mirrored = report->lettered &&
                    point_equal(point_turned(report->moves[0], size, ROWS_MIRRORED), played);
    /* A move on the middle row does not show which way the others are meant. */
    if (as_read && mirrored)
        report->length = 1;
    for (int i = 0; mirrored && i < report->length; i++)
        report->moves[i] = point_turned(report->moves[i], size, ROWS_MIRRORED);
    return as_read || mirrored;
}
