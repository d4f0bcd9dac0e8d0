/* Lessons, and the files that hold them. docs/learn.md describes the format. */
#ifndef ENGINE_LEARN_LESSON_H
#define ENGINE_LEARN_LESSON_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <glib.h>

enum { LESSON_STEPS_MAX = 12, LESSON_POINTS_MAX = 32 };

typedef enum {
    TASK_WIN,    /* by force, up to the five */
    TASK_DEFEND, /* leave the opponent no forced win */
    TASK_MAKE,   /* the step's shapes, with one stone */
    TASK_CENTRE, /* where a five has room every way */
    TASK_EDGE,   /* on the outer three lines */
    TASK_COLOUR, /* take the stronger one, in Swap2 */
    TASK_FOUL,   /* point at Black's forbidden move */
    TASK_COUNT
} Task;

/* What one stone makes. An open four counts as two fours; threes and twos are open ones. */
typedef struct {
    int fours, threes, twos;
} Made;

typedef struct {
    int count;
    Point points[LESSON_POINTS_MAX];
} PointList;

typedef struct {
    Task task;
    Game game;
    Made makes; /* at least: required to make or defend, and only claimed of a win's answers */
    /* The moves that the words are about. Others are judged all the same. */
    PointList answers;
    int moves;   /* that the quickest win takes, its five included */
    Stone color; /* the one to take */
    PointList rings;
    PointList refutation; /* of a wrong move that the solver cannot punish */
    /* In English, for _(). Only `wrong` may be NULL. */
    const char *ask, *right, *wrong;
} LessonStep;

typedef struct {
    char *id; /* the file's name, without its number and extension */
    const char *title;
    int step_count;
    LessonStep *steps;
    struct ConfigText *file; /* holds the sentences */
} Lesson;

/* NULL on failure. */
Lesson *lesson_load(const char *path, Problem *problem);
void lesson_free(Lesson *lesson);

/* The folder's lessons, by name, in an array that owns them. One that cannot be read is left out,
 * and the first such sets the problem, whose text is otherwise empty. */
GPtrArray *lessons_load(const char *folder, Problem *problem);

#endif
