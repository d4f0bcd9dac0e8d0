#include "tests/model/puzzles.h"

#include "game/model/learn/exercise.h"
#include "game/model/learn/puzzles.h"
#include "tests/model/study.h"

void puzzle_do_work(App *app)
{
    PuzzleWork work = app->puzzles.work;
    puzzles_do_work(&work, NULL);
    app_update(app, MESSAGE(MESSAGE_PUZZLE_WORK, .puzzle_work = &work));
}

void puzzle_serve(App *app)
{
    while (app->puzzles.work.task != PUZZLE_IDLE)
        puzzle_do_work(app);
    while (exercise_next_tick(app) != NEVER)
        wait_ms(app, 1000);
}

void puzzle_play(App *app, Point point)
{
    assert_true(exercise_accepts_step(app));
    app_apply(app, action_play(point));
    puzzle_serve(app);
}

void puzzle_finish(App *app)
{
    while (app->exercise.phase != EXERCISE_SOLVED)
        puzzle_play(app, app->puzzles.now.known.first);
}

void puzzle_open_text(App *app, const char *record)
{
    Collection *collection = record_parse_collection(record, strlen(record), "set.sgf", 0, NULL);
    assert_non_null(collection);
    send_study(app, (StudyMessage){STUDY_PUZZLES_READ, .read = {collection, .path = "set.sgf"}});
    puzzle_serve(app);
}
