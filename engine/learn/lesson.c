#include "engine/learn/lesson.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/rules/notation.h"
#include "engine/store/config_text.h"

#include <string.h>

#define EXTENSION ".cfg"

enum { LESSON_VERSION = 1, WIN_MOVES_MAX = 30, SHAPES_MAX = 8 };

static const char *const TASKS[TASK_COUNT] = {"win",  "defend", "make", "centre",
                                              "edge", "colour", "foul"};
static const char *const LESSON_KEYS[] = {"version", "title", "rule", "opening", "size", "steps"};
static const char *const STEP_KEYS[] = {"task",  "black",  "white", "answers",   "moves",
                                        "fours", "threes", "twos",  "colour",    "rings",
                                        "ask",   "right",  "wrong", "refutation"};

typedef struct {
    const ConfigText *file;
    const config_setting_t *group;
    Problem *problem;
} Reader;

/* Returns false. */
static bool refuse(const Reader *reader, const char *name)
{
    const config_setting_t *setting = config_text_member(reader->group, name);
    if (setting)
        /* Translators: a setting in a lesson's file, and its value. */
        return config_text_expected(reader->file, setting, _("%s cannot be %s here"),
                                    reader->problem);
    config_text_problem(reader->file, reader->group, reader->problem, _("%s is missing"), name);
    return false;
}

static bool knows_keys(const Reader *reader, const char *const *keys, int count)
{
    for (int i = 0; i < config_setting_length(reader->group); i++) {
        const config_setting_t *setting = config_setting_get_elem(reader->group, (unsigned)i);
        int key = 0;
        while (key < count && g_strcmp0(config_setting_name(setting), keys[key]) != 0)
            key++;
        if (key == count) {
            config_text_unknown(reader->file, setting, keys, count, reader->problem);
            return false;
        }
    }
    return true;
}

/* These leave the value alone if the setting is missing. */

static bool read_text(const Reader *reader, const char *name, const char **text)
{
    const config_setting_t *setting = config_text_member(reader->group, name);
    return !setting || config_text_string(reader->file, setting, text, reader->problem);
}

static bool read_int(const Reader *reader, const char *name, int min, int max, int *value)
{
    const config_setting_t *setting = config_text_member(reader->group, name);
    return !setting || config_text_int(reader->file, setting, min, max, value, reader->problem);
}

static bool read_sentence(const Reader *reader, const char *name, const char **text)
{
    return read_text(reader, name, text) && ((*text && **text) || refuse(reader, name));
}

static bool read_points(const Reader *reader, const char *name, const Board *board, PointList *list)
{
    const char *text = "";
    if (!read_text(reader, name, &text))
        return false;
    while (*(text += strspn(text, " ,"))) {
        Point point;
        size_t used = point_parse(text, board->size, &point);
        if (!used || !board_contains(board, point) || list->count == LESSON_POINTS_MAX ||
            points_contain(list->points, list->count, point))
            return refuse(reader, name);
        list->points[list->count++] = point;
        text += used;
    }
    return true;
}

static bool read_task(const Reader *reader, Task *task)
{
    const char *text = "";
    if (!read_text(reader, "task", &text))
        return false;
    for (*task = 0; *task < TASK_COUNT; (*task)++) {
        if (g_ascii_strcasecmp(text, TASKS[*task]) == 0)
            return true;
    }
    return refuse(reader, "task");
}

/* The stones are played in turn, so a position is one that a game could reach. */
static bool read_position(const Reader *reader, Terms terms, Game *game)
{
    static const char *const names[] = {"black", "white"};
    game_start(game, terms, SEAT_ONE);
    PointList stones[2] = {{0}};
    if (!read_points(reader, names[0], &game->board, &stones[0]) ||
        !read_points(reader, names[1], &game->board, &stones[1]))
        return false;
    for (int move = 0; move < stones[0].count + stones[1].count; move++) {
        if (game_step(game).may_add_two)
            game_apply(game, (Event){.kind = EVENT_ADD_TWO});
        const PointList *list = &stones[move % 2];
        if (move / 2 >= list->count || game_play(game, list->points[move / 2]) != MOVE_OK ||
            game->result != RESULT_PLAYING)
            return refuse(reader, names[move % 2]);
    }
    return true;
}

static bool read_color(const Reader *reader, LessonStep *step)
{
    const char *text = "";
    if (!read_text(reader, "colour", &text))
        return false;
    for (step->color = STONE_BLACK; step->color <= STONE_WHITE; step->color++) {
        if (g_ascii_strcasecmp(text, stone_name(step->color)) == 0)
            return true;
    }
    return refuse(reader, "colour");
}

static bool read_answers(const Reader *reader, LessonStep *step)
{
    if (game_step(&step->game).kind != (step->task == TASK_COLOUR ? STEP_CHOOSE : STEP_PLACE))
        return refuse(reader, "task");
    if (step->task == TASK_COLOUR)
        return read_color(reader, step);
    if (!read_points(reader, "answers", &step->game.board, &step->answers))
        return false;
    MoveVerdict wanted = step->task == TASK_FOUL ? MOVE_FORBIDDEN : MOVE_OK;
    bool fit = step->answers.count > 0;
    for (int i = 0; i < step->answers.count; i++)
        fit &= game_judge(&step->game, step->answers.points[i]) == wanted;
    return fit || refuse(reader, "answers");
}

static bool read_step(const Reader *reader, Terms terms, LessonStep *step)
{
    const Board *board = &step->game.board;
    return knows_keys(reader, STEP_KEYS, G_N_ELEMENTS(STEP_KEYS)) &&
           read_task(reader, &step->task) && read_position(reader, terms, &step->game) &&
           read_answers(reader, step) &&
           read_int(reader, "moves", 1, WIN_MOVES_MAX, &step->moves) &&
           read_int(reader, "fours", 0, SHAPES_MAX, &step->makes.fours) &&
           read_int(reader, "threes", 0, SHAPES_MAX, &step->makes.threes) &&
           read_int(reader, "twos", 0, SHAPES_MAX, &step->makes.twos) &&
           read_points(reader, "rings", board, &step->rings) &&
           read_points(reader, "refutation", board, &step->refutation) &&
           read_sentence(reader, "ask", &step->ask) &&
           read_sentence(reader, "right", &step->right) && read_text(reader, "wrong", &step->wrong);
}

static bool read_terms(const Reader *reader, Terms *terms)
{
    *terms = terms_plain(BOARD_DEFAULT_SIZE);
    const char *rule = rule_id(terms->rule);
    const char *opening = opening_id(terms->opening);
    if (!read_text(reader, "rule", &rule) || !read_text(reader, "opening", &opening) ||
        !read_int(reader, "size", BOARD_MIN_SIZE, BOARD_MAX_SIZE, &terms->size))
        return false;
    if (!rule_parse(rule, &terms->rule))
        return refuse(reader, "rule");
    return (opening_parse(opening, &terms->opening) && terms_are_valid(*terms)) ||
           refuse(reader, "opening");
}

static bool read_lesson(Lesson *lesson, Problem *problem)
{
    Reader reader = {lesson->file, config_text_root(lesson->file), problem};
    Terms terms;
    if (!config_text_version(lesson->file, LESSON_VERSION, problem) ||
        !knows_keys(&reader, LESSON_KEYS, G_N_ELEMENTS(LESSON_KEYS)) ||
        !read_sentence(&reader, "title", &lesson->title) || !read_terms(&reader, &terms))
        return false;
    const config_setting_t *steps = config_text_member(reader.group, "steps");
    int count = steps && config_setting_is_list(steps) ? config_setting_length(steps) : 0;
    if (count < 1 || count > LESSON_STEPS_MAX)
        return refuse(&reader, "steps");
    lesson->step_count = count;
    lesson->steps = g_new0(LessonStep, (gsize)count);
    for (int i = 0; i < count; i++) {
        Reader step = {lesson->file, config_setting_get_elem(steps, (unsigned)i), problem};
        if (!config_setting_is_group(step.group))
            return refuse(&reader, "steps");
        if (!read_step(&step, terms, &lesson->steps[i]))
            return false;
    }
    return true;
}

/* Without the number, so that lessons can be put in another order and still count as done. */
static char *id_of(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *id = name + strspn(name, "0123456789");
    id = id > name && *id == '-' ? id + 1 : name;
    return g_strndup(id, strcspn(id, "."));
}

Lesson *lesson_load(const char *path, Problem *problem)
{
    Lesson *lesson = g_new0(Lesson, 1);
    lesson->id = id_of(path);
    if (config_text_load(path, &lesson->file, problem) != CONFIG_TEXT_OK ||
        !read_lesson(lesson, problem))
        g_clear_pointer(&lesson, lesson_free);
    return lesson;
}

void lesson_free(Lesson *lesson)
{
    if (lesson->file)
        config_text_free(lesson->file);
    g_free(lesson->steps);
    g_free(lesson->id);
    g_free(lesson);
}

GPtrArray *lessons_load(const char *folder, Problem *problem)
{
    GPtrArray *lessons = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free);
    g_auto(GStrv) names = NULL;
    problem->text[0] = '\0';
    folder_names(folder, &names, problem);
    for (char **name = names; *name; name++) {
        if (!path_has_extension(*name, EXTENSION))
            continue;
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        Problem fault;
        Lesson *lesson = lesson_load(path, &fault);
        if (lesson)
            g_ptr_array_add(lessons, lesson);
        else if (!problem->text[0])
            *problem = fault;
    }
    return lessons;
}
