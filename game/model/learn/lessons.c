#include "game/model/learn/lessons.h"

#include "engine/learn/lesson_judge.h"
#include "engine/rules/notation.h"
#include "game/model/learn/exercise.h"
#include "game/model/saving.h"

typedef struct LessonRun {
    int lesson, step;
    LessonAttempt attempt;
    bool on_topic; /* the player has made a move that the step's words are about */
} LessonRun;

int lessons_count(const App *app)
{
    return app->learn.lessons ? (int)app->learn.lessons->len : 0;
}

const Lesson *lessons_get(const App *app, int index)
{
    return g_ptr_array_index(app->learn.lessons, index);
}

bool lessons_is_done(const App *app, int index)
{
    return progress_find(app->progress.lessons, lessons_get(app, index)->id);
}

int lessons_next(const App *app, int index)
{
    int count = lessons_count(app);
    for (int i = index; i < index + count; i++) {
        if (!lessons_is_done(app, i % count))
            return i % count;
    }
    return -1;
}

static void finish_step(App *app)
{
    const LessonRun *run = app->learn.run;
    const Lesson *lesson = lessons_get(app, run->lesson);
    const LessonStep *step = run->attempt.step;
    bool last = run->step + 1 == lesson->step_count;
    const char *heading = last ? _("Lesson complete") : NULL;
    if (run->on_topic || step->task != TASK_WIN) {
        exercise_say(app, heading, _(step->right));
    } else {
        PointName quickest = point_name(step->answers.points[0], step->game.board.size);
        /* Translators: %s is a point, such as H8. */
        Sentence text = sentence(_("That wins too. The quickest way began at %s."), quickest.text);
        exercise_say(app, heading, text.text);
    }
    exercise_answer(app, EXERCISE_SOLVED, NULL, 0);
    if (!last)
        return;
    progress_finish_lesson(&app->progress, lesson->id);
    save_progress(app);
    app->exercise.card.next_label =
        lessons_next(app, run->lesson) < 0 ? _("All lessons") : _("Next lesson");
}

static void go_on(App *app, const LessonVerdict *verdict)
{
    const LessonRun *run = app->learn.run;
    const LessonStep *step = run->attempt.step;
    if (run->on_topic)
        exercise_say(app, _("Good. Keep going"), _(step->right));
    else if (step->task == TASK_WIN)
        exercise_say(app, _("You can still win, but more slowly"), _(step->ask));
    else
        exercise_say(app, _("The threat is still there"), _(step->ask));
    app->exercise.card.may_restart = true;
    exercise_answer(app, EXERCISE_ASKING, verdict->line, verdict->length);
}

static const char *loss_words(const LessonVerdict *verdict, Stone player)
{
    bool black = player == STONE_BLACK;
    if (verdict->length == 1)
        return black ? _("White makes five first.") : _("Black makes five first.");
    return black ? _("Now White wins by force. Follow the numbers.")
                 : _("Now Black wins by force. Follow the numbers.");
}

static void refute(App *app, const LessonVerdict *verdict)
{
    const LessonAttempt *attempt = &app->learn.run->attempt;
    const LessonStep *step = attempt->step;
    Stone player = attempt->challenge.player;
    const char *text = player == STONE_BLACK
                           ? _("White has time to block, and the chance is gone.")
                           : _("Black has time to block, and the chance is gone.");
    if (verdict->outcome == LESSON_LOSES)
        text = loss_words(verdict, player);
    else if (step->wrong && attempt->moves == 0)
        text = _(step->wrong);
    else if (step->task == TASK_DEFEND)
        text = _("That four only puts off the loss.");
    exercise_say(app, NULL, text);
    exercise_answer(app, EXERCISE_WRONG, verdict->line, verdict->length);
}

/* A move that nearly wins takes the solver too long for the window to wait. */
static void moved(App *app, Event event)
{
    PuzzleWork *work = &app->puzzles.work;
    *work = (PuzzleWork){PUZZLE_IN_LESSON, work->id + 1,
                         .lesson = {app->learn.run->attempt, .event = event}};
}

static void forget_move(App *app)
{
    app->puzzles.work.task = PUZZLE_IDLE;
}

void lessons_receive_verdict(App *app, const PuzzleWork *work)
{
    LessonRun *run = app->learn.run;
    const PointList *answers = &run->attempt.step->answers;
    const LessonVerdict *verdict = &work->lesson.verdict;
    run->attempt = work->lesson.attempt;
    if (verdict->outcome >= LESSON_LOSES) {
        refute(app, verdict);
        return;
    }
    run->on_topic |= points_contain(answers->points, answers->count, work->lesson.event.point);
    if (verdict->outcome == LESSON_DONE)
        finish_step(app);
    else
        go_on(app, verdict);
}

static void fouled(App *app)
{
    if (app->learn.run->attempt.step->task == TASK_FOUL)
        finish_step(app);
}

/* First the stones that matter, and then the point. Both are named, for those who cannot see it. */
static void hint(App *app)
{
    const LessonAttempt *attempt = &app->learn.run->attempt;
    ExerciseCard *card = &app->exercise.card;
    int size = attempt->challenge.board.size;
    Point clue[BOARD_MAX_POINTS];
    int count = lesson_clue(attempt, clue);
    if (app->exercise.hints > 1 || count == 0) {
        Point point = attempt->challenge.known.first;
        exercise_mark(app, point, POINT_GOOD);
        /* Translators: a hint. %s is a point, such as H8. */
        card->heading = sentence(_("Try %s"), point_name(point, size).text);
        card->no_more_hints = true;
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        bool ours = board_at(&attempt->challenge.board, clue[i]) == attempt->challenge.player;
        exercise_mark(app, clue[i], ours ? POINT_RINGED : POINT_THREAT);
        g_string_append_printf(names, "%s%s", i ? " " : "", point_name(clue[i], size).text);
    }
    /* Translators: a hint. %s is a list of points, such as H8 I9 J10. */
    card->heading = sentence(_("Look at %s"), names->str);
}

static void begin_step(App *app, const ExerciseKind *kind, int index, int step_index)
{
    const Lesson *lesson = lessons_get(app, index);
    const LessonStep *step = &lesson->steps[step_index];
    exercise_begin(app, kind, &step->game);
    forget_move(app);
    LessonRun *run = app->learn.run;
    *run = (LessonRun){index, step_index, .on_topic = false};
    lesson_start(&run->attempt, step);
    ExerciseCard *card = &app->exercise.card;
    card->title = sentence("%s", _(lesson->title));
    card->subtitle =
        sentence(_("Lesson %d · Step %d of %d"), index + 1, step_index + 1, lesson->step_count);
    card->hides_fouls = step->task == TASK_FOUL;
    exercise_say(app, NULL, _(step->ask));
    for (int i = 0; i < step->rings.count; i++) {
        Point point = step->rings.points[i];
        bool theirs = board_at(&step->game.board, point) == stone_other(game_to_move(&step->game));
        exercise_mark(app, point, theirs ? POINT_THREAT : POINT_RINGED);
    }
}

static void restart(App *app)
{
    begin_step(app, app->exercise.kind, app->learn.run->lesson, app->learn.run->step);
}

static void next(App *app)
{
    const LessonRun *run = app->learn.run;
    int following = lessons_next(app, run->lesson);
    if (run->step + 1 < lessons_get(app, run->lesson)->step_count)
        begin_step(app, app->exercise.kind, run->lesson, run->step + 1);
    else if (following >= 0)
        begin_step(app, app->exercise.kind, following, 0);
    else
        exercise_close(app);
}

void lessons_open(App *app, int index)
{
    static const ExerciseKind lesson = {
        moved, hint, .fouled = fouled, .restart = restart, .next = next, .close = forget_move};
    if (app->screen == SCREEN_LEARN && index >= 0 && index < lessons_count(app))
        begin_step(app, &lesson, index, 0);
}

void lessons_receive(App *app, GPtrArray *lessons)
{
    if (app->learn.lessons) { /* one of those may be open */
        g_ptr_array_unref(lessons);
        return;
    }
    app->learn.lessons = lessons;
    app->learn.run = g_new0(LessonRun, 1);
}

void lessons_free(LearnPage *page)
{
    g_clear_pointer(&page->lessons, g_ptr_array_unref);
    g_clear_pointer(&page->run, g_free);
}
