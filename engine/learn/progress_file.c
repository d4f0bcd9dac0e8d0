#include "engine/learn/progress_file.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/store/config_tokens.h"
#include "engine/store/set_aside.h"
#include "engine/store/settings_fields.h"

#include <inttypes.h>
#include <string.h>

enum { PROGRESS_VERSION = 1, DAY_MAX = 10000000 };

static const char FILE_NAME[] = "progress.cfg";
static const char STONE_LETTERS[] = ".xo"; /* by Stone */

typedef struct {
    const ConfigText *file;
    Problem *problem;
} Reader;

typedef const config_setting_t *Setting;
typedef bool (*ReadItem)(const Reader *reader, Setting item, void *value);

static Setting member(const Reader *reader, Setting group, const char *name)
{
    Setting setting = config_text_member(group, name);
    if (!setting)
        config_text_problem(reader->file, group, reader->problem, _("%s is missing"), name);
    return setting;
}

/* Returns false. */
static bool refuse(const Reader *reader, Setting setting)
{
    while (!config_setting_name(setting))
        setting = config_setting_parent(setting);
    config_text_problem(reader->file, setting, reader->problem, _("%s is damaged"),
                        config_setting_name(setting));
    return false;
}

static bool read_int(const Reader *reader, Setting group, const char *name, int max, int *value)
{
    Setting setting = member(reader, group, name);
    return setting && config_text_int(reader->file, setting, 0, max, value, reader->problem);
}

static bool read_number(const Reader *reader, Setting group, const char *name, double min,
                        double max, double *value)
{
    Setting setting = member(reader, group, name);
    return setting && config_text_number(reader->file, setting, min, max, value, reader->problem);
}

static bool read_list(const Reader *reader, Setting group, const char *name, int limit,
                      ReadItem read, GArray *list)
{
    Setting items = member(reader, group, name);
    if (!items)
        return false;
    if (!config_setting_is_aggregate(items) || config_setting_length(items) > limit)
        return refuse(reader, items);
    g_array_set_size(list, (guint)config_setting_length(items));
    for (guint i = 0; i < list->len; i++) {
        void *value = list->data + (size_t)i * g_array_get_element_size(list);
        if (!read(reader, config_setting_get_elem(items, i), value))
            return false;
    }
    return true;
}

/* The long lists are single strings, since a file may hold only so many values. */
static bool read_words(const Reader *reader, Setting group, const char *name, guint limit,
                       bool (*parse)(const char *word, void *value), GArray *list)
{
    Setting setting = member(reader, group, name);
    const char *text = "";
    if (!setting || !config_text_string(reader->file, setting, &text, reader->problem))
        return false;
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    if (g_strv_length(words) > limit)
        return refuse(reader, setting);
    g_array_set_size(list, g_strv_length(words));
    for (guint i = 0; i < list->len; i++) {
        if (!parse(words[i], list->data + (size_t)i * g_array_get_element_size(list)))
            return refuse(reader, setting);
    }
    return true;
}

static bool parse_point(const char *word, void *value)
{
    RatingPoint *point = value;
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    return g_strv_length(parts) == 2 && config_text_parse_int(parts[0], 0, DAY_MAX, &point->day) &&
           config_text_parse_int(parts[1], 0, PROGRESS_RATING_MAX, &point->rating);
}

static bool read_rating(const Reader *reader, Setting root, const char *name, Rating *rating)
{
    Setting group = member(reader, root, name);
    Glicko *now = &rating->now;
    return group && read_number(reader, group, "rating", 0, PROGRESS_RATING_MAX, &now->rating) &&
           read_number(reader, group, "deviation", 1, GLICKO_DEVIATION_MAX, &now->deviation) &&
           read_number(reader, group, "volatility", 0.001, 1, &now->volatility) &&
           read_words(reader, group, "history", PROGRESS_HISTORY_MAX, parse_point, rating->history);
}

static bool read_results(const Reader *reader, Setting item, void *value)
{
    StepResults *results = value;
    return read_int(reader, item, "wins", PROGRESS_COUNT_MAX, &results->wins) &&
           read_int(reader, item, "losses", PROGRESS_COUNT_MAX, &results->losses) &&
           read_int(reader, item, "draws", PROGRESS_COUNT_MAX, &results->draws);
}

static bool read_steps(const Reader *reader, Setting root, Progress *progress)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, TRUE, sizeof(StepResults));
    if (!read_list(reader, root, "steps", PROGRESS_STEPS_MAX, read_results, steps))
        return false;
    for (guint i = 0; i < steps->len; i++)
        progress->steps[i] = g_array_index(steps, StepResults, i);
    Setting round = member(reader, root, "last_rated_round");
    const char *text = "";
    return round && config_text_string(reader->file, round, &text, reader->problem) &&
           (g_ascii_string_to_unsigned(text, 10, 0, UINT64_MAX, &progress->last_rated_round,
                                       NULL) ||
            refuse(reader, round));
}

static bool parse_id(const char *word, void *value)
{
    ProgressEntry *entry = value;
    return word && text_copy(entry->id, sizeof entry->id, word);
}

static bool read_counted(const Reader *reader, Setting item, void *value)
{
    ProgressEntry *entry = value;
    Setting id = member(reader, item, "id");
    return id && (parse_id(config_setting_get_string(id), entry) || refuse(reader, id)) &&
           read_int(reader, item, "count", PROGRESS_COUNT_MAX, &entry->count) &&
           (!config_text_member(item, "due") ||
            read_int(reader, item, "due", DAY_MAX, &entry->due));
}

static bool parse_stones(const char *text, Board *board)
{
    size_t count = (size_t)board->size * (size_t)board->size;
    g_autofree char *lower = g_ascii_strdown(text ? text : "", -1);
    if (strlen(lower) != count || strspn(lower, STONE_LETTERS) != count)
        return false;
    for (size_t i = 0; i < count; i++)
        board->cells[i] = (uint8_t)(strchr(STONE_LETTERS, lower[i]) - STONE_LETTERS);
    return true;
}

static bool read_missed_win(const Reader *reader, Setting item, void *value)
{
    MissedWin *win = value;
    Setting rule = member(reader, item, "rule"), size = member(reader, item, "size");
    Setting stones = member(reader, item, "stones"), black = member(reader, item, "black_to_move");
    bool black_to_move = false;
    bool ok =
        rule && size && stones && black &&
        settings_read_text(reader->file, rule, FIELD_RULE, &win->board.rule, reader->problem) &&
        config_text_int(reader->file, size, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &win->board.size,
                        reader->problem) &&
        config_text_bool(reader->file, black, &black_to_move, reader->problem) &&
        read_int(reader, item, "due", DAY_MAX, &win->due) &&
        (parse_stones(config_setting_get_string(stones), &win->board) || refuse(reader, stones));
    win->to_move = black_to_move ? STONE_BLACK : STONE_WHITE;
    return ok;
}

static bool read_progress(const Reader *reader, Progress *progress)
{
    Setting root = config_text_root(reader->file);
    return config_text_version(reader->file, PROGRESS_VERSION, reader->problem) &&
           read_rating(reader, root, "playing", &progress->playing) &&
           read_rating(reader, root, "puzzles", &progress->puzzles) &&
           read_steps(reader, root, progress) &&
           read_int(reader, root, "daily_done", DAY_MAX, &progress->daily_done) &&
           read_words(reader, root, "lessons", PROGRESS_LESSONS_MAX, parse_id, progress->lessons) &&
           read_words(reader, root, "reviewed", PROGRESS_REVIEWED_MAX, parse_id,
                      progress->reviewed) &&
           read_words(reader, root, "solved", PROGRESS_SOLVED_MAX, parse_id, progress->solved) &&
           read_list(reader, root, "mistakes", PROGRESS_MISTAKES_MAX, read_counted,
                     progress->mistakes) &&
           read_list(reader, root, "failed", PROGRESS_FAILED_MAX, read_counted, progress->failed) &&
           read_list(reader, root, "missed_wins", PROGRESS_MISSED_WINS_MAX, read_missed_win,
                     progress->missed_wins);
}

ProgressStatus progress_load(Progress *progress, bool as_owner, Problem *problem)
{
    progress_init(progress);
    g_autofree char *path = path_in(FOLDER_DATA, FILE_NAME);
    ConfigText *file;
    ConfigTextStatus status = config_text_load(path, &file, problem);
    if (file && !read_progress(&(Reader){file, problem}, progress)) {
        status = CONFIG_TEXT_INVALID;
        progress_free(progress);
        progress_init(progress);
    }
    config_text_free(file);
    if (status == CONFIG_TEXT_OK || status == CONFIG_TEXT_MISSING)
        return PROGRESS_LOADED;
    g_autofree char *name =
        as_owner && status == CONFIG_TEXT_INVALID ? file_set_aside(path, NULL) : NULL;
    if (name)
        problem_set(problem, _("Your progress cannot be read, and is kept as %s: %s"), name,
                    problem->text);
    return name ? PROGRESS_SET_ASIDE : PROGRESS_UNREADABLE;
}

static void write_number(GString *text, const char *name, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, "    %s = %s;\n", name,
                           g_ascii_formatd(digits, sizeof digits, "%.6f", value));
}

static void write_rating(GString *text, const char *name, const Rating *rating)
{
    g_string_append_printf(text, "%s = {\n", name);
    write_number(text, "rating", rating->now.rating);
    write_number(text, "deviation", rating->now.deviation);
    write_number(text, "volatility", rating->now.volatility);
    g_string_append(text, "    history = \"");
    for (guint i = 0; i < rating->history->len; i++) {
        RatingPoint point = g_array_index(rating->history, RatingPoint, i);
        g_string_append_printf(text, "%s%d:%d", i ? " " : "", point.day, point.rating);
    }
    g_string_append(text, "\";\n};\n");
}

static void write_steps(GString *text, const Progress *progress)
{
    int count = PROGRESS_STEPS_MAX;
    while (count > 0 &&
           !memcmp(&progress->steps[count - 1], &(StepResults){0}, sizeof(StepResults)))
        count--;
    g_string_append(text, "steps = (");
    for (int i = 0; i < count; i++) {
        StepResults results = progress->steps[i];
        g_string_append_printf(text, "%s\n    { wins = %d; losses = %d; draws = %d; }",
                               i ? "," : "", results.wins, results.losses, results.draws);
    }
    g_string_append_printf(text, "\n);\nlast_rated_round = \"%" PRIu64 "\";\n",
                           progress->last_rated_round);
}

static void write_ids(GString *text, const char *name, const GArray *list)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++)
        g_string_append_printf(ids, "%s%s", i ? " " : "", g_array_index(list, ProgressEntry, i).id);
    g_string_append_printf(text, "%s = ", name);
    config_quote(text, ids->str, ids->len);
    g_string_append(text, ";\n");
}

static void write_counted(GString *text, const char *name, const GArray *list)
{
    g_string_append_printf(text, "%s = (", name);
    for (guint i = 0; i < list->len; i++) {
        const ProgressEntry *entry = &g_array_index(list, ProgressEntry, i);
        g_string_append_printf(text, "%s\n    { id = ", i ? "," : "");
        config_quote(text, entry->id, strlen(entry->id));
        g_string_append_printf(text, "; count = %d;", entry->count);
        if (entry->due)
            g_string_append_printf(text, " due = %d;", entry->due);
        g_string_append(text, " }");
    }
    g_string_append(text, "\n);\n");
}

static void write_missed_wins(GString *text, const GArray *list)
{
    g_string_append(text, "missed_wins = (");
    for (guint i = 0; i < list->len; i++) {
        const MissedWin *win = &g_array_index(list, MissedWin, i);
        g_string_append_printf(
            text, "%s\n    { rule = \"%s\"; size = %d; black_to_move = %s; due = %d; stones = \"",
            i ? "," : "", rule_id(win->board.rule), win->board.size,
            win->to_move == STONE_BLACK ? "true" : "false", win->due);
        for (int cell = 0; cell < win->board.size * win->board.size; cell++)
            g_string_append_c(text, STONE_LETTERS[win->board.cells[cell]]);
        g_string_append(text, "\"; }");
    }
    g_string_append(text, "\n);\n");
}

bool progress_save(const Progress *progress, Problem *problem)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "# Your progress in Fiveline. Days count from 1 January 1970.\n"
                    "version = %d;\ndaily_done = %d;\n",
                    PROGRESS_VERSION, progress->daily_done);
    write_rating(text, "playing", &progress->playing);
    write_rating(text, "puzzles", &progress->puzzles);
    write_steps(text, progress);
    write_ids(text, "lessons", progress->lessons);
    write_counted(text, "mistakes", progress->mistakes);
    write_ids(text, "reviewed", progress->reviewed);
    write_ids(text, "solved", progress->solved);
    write_counted(text, "failed", progress->failed);
    write_missed_wins(text, progress->missed_wins);
    g_autofree char *folder = path_in(FOLDER_DATA, NULL);
    g_autofree char *path = path_in(FOLDER_DATA, FILE_NAME);
    return folder_make(folder, problem) && file_write(path, text->str, text->len, problem);
}
