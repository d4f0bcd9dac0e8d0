#include "game/model/learn/exercise.h"

#include <string.h>

/* Between the stones of an answer: slow enough to follow. */
enum { ANSWER_PAUSE_MS = 450 };

static void drop(App *app)
{
    const ExerciseKind *kind = app->exercise.kind;
    app->exercise.kind = NULL;
    if (kind && kind->close)
        kind->close(app);
}

void exercise_begin(App *app, const ExerciseKind *kind, const Game *start)
{
    if (app->exercise.kind != kind)
        drop(app);
    app->exercise =
        (Exercise){kind, *start, .position = app->exercise.position + 1, .stone_at = LONG_AGO};
    app->screen = SCREEN_EXERCISE;
}

void exercise_close(App *app)
{
    drop(app);
    app->screen = SCREEN_LEARN;
}

void exercise_settle(App *app)
{
    if (app->screen != SCREEN_EXERCISE && app->screen != SCREEN_HELP)
        drop(app);
    else if (app->screen == SCREEN_EXERCISE && !app->exercise.kind)
        app->screen = SCREEN_LEARN;
}

static bool is_answering(const Exercise *exercise)
{
    return exercise->line_played < exercise->line_length;
}

static void sound_if_won(App *app)
{
    const Exercise *exercise = &app->exercise;
    if (exercise->phase == EXERCISE_SOLVED && !is_answering(exercise) &&
        exercise->game.result != RESULT_PLAYING)
        app_emit(app, (Effect){EFFECT_SOUND, .index = ASSET_WIN_SOUND});
}

void exercise_answer(App *app, ExercisePhase phase, const Point *line, int length)
{
    Exercise *exercise = &app->exercise;
    exercise->phase = phase;
    exercise->line_played = 0;
    exercise->line_length = MIN(length, SOLVE_LINE_MAX);
    for (int i = 0; i < exercise->line_length; i++)
        exercise->line[i] = line[i];
    if (phase == EXERCISE_ASKING) {
        exercise->hints = 0;
        exercise->card.no_more_hints = false;
    }
    sound_if_won(app);
}

void exercise_say(App *app, const char *heading, const char *text)
{
    app->exercise.card.heading = sentence("%s", heading ? heading : "");
    app->exercise.card.text = sentence("%s", text ? text : "");
}

void exercise_mark(App *app, Point point, PointMark mark)
{
    const Board *board = &app->exercise.game.board;
    if (board_contains(board, point))
        app->exercise.card.marks[point.y * board->size + point.x] = (uint8_t)mark;
}

bool exercise_accepts_step(const App *app)
{
    const Exercise *exercise = &app->exercise;
    return app->screen == SCREEN_EXERCISE && app->dialog.kind == DIALOG_NONE &&
           exercise->phase == EXERCISE_ASKING && !is_answering(exercise);
}

static void apply_event(App *app, Event event)
{
    Exercise *exercise = &app->exercise;
    if (game_apply(&exercise->game, event) != MOVE_OK)
        return;
    exercise->position++;
    if (!event_has_point(event.kind))
        return;
    exercise->stone_at = app->now;
    app_emit(app, (Effect){EFFECT_SOUND, .index = ASSET_STONE_SOUND});
}

static void take_step(App *app, Event event)
{
    Exercise *exercise = &app->exercise;
    MoveVerdict verdict = game_judge_event(&exercise->game, event);
    if (!exercise_accepts_step(app) || event_is_ending(event.kind) || verdict == MOVE_OCCUPIED ||
        verdict == MOVE_OFF_BOARD)
        return;
    exercise->refusal = verdict;
    exercise->refused = event.point;
    if (verdict != MOVE_OK) {
        if (verdict == MOVE_FORBIDDEN && exercise->kind->fouled)
            exercise->kind->fouled(app);
        return;
    }
    exercise->asked_events = exercise->game.event_count;
    exercise->asked_moves = exercise->game.count;
    exercise->asked_card = exercise->card;
    memset(exercise->card.marks, POINT_PLAIN, sizeof exercise->card.marks);
    exercise->phase = EXERCISE_JUDGING;
    exercise->stone_at = LONG_AGO;
    apply_event(app, event);
    exercise->kind->moved(app, event);
}

static void retry(App *app)
{
    Exercise *exercise = &app->exercise;
    game_rewind(&exercise->game, exercise->asked_events);
    exercise->card = exercise->asked_card;
    exercise->phase = EXERCISE_ASKING;
    exercise->line_length = exercise->line_played = 0;
    exercise->stone_at = LONG_AGO;
    exercise->position++;
    if (exercise->kind->retried)
        exercise->kind->retried(app);
}

bool exercise_has_hint(const App *app)
{
    const Exercise *exercise = &app->exercise;
    return exercise_accepts_step(app) && exercise->kind->hint && !exercise->card.no_more_hints;
}

void exercise_apply(App *app, Action action)
{
    Exercise *exercise = &app->exercise;
    if (app->screen != SCREEN_EXERCISE)
        return;
    if (action.kind == ACTION_PLAY) {
        take_step(app, game_event_at(&exercise->game, (Point){action.index, action.value}));
    } else if (action.kind == ACTION_CHOOSE) {
        take_step(app, (Event){.kind = (EventKind)action.index, .count = action.value});
    } else if (action.kind == ACTION_TAKE_BACK && exercise->phase == EXERCISE_WRONG) {
        retry(app);
    } else if (action.kind == ACTION_RESTART && exercise->card.may_restart) {
        exercise->kind->restart(app);
    } else if (action.kind == ACTION_EXERCISE_HINT && exercise_has_hint(app)) {
        exercise->hints++;
        exercise->refusal = MOVE_OK;
        exercise->kind->hint(app);
    } else if (action.kind == ACTION_EXERCISE_NEXT &&
               (exercise->phase == EXERCISE_SOLVED || exercise->card.may_skip)) {
        exercise->kind->next(app);
    }
}

int64_t exercise_next_tick(const App *app)
{
    const Exercise *exercise = &app->exercise;
    if (app->screen != SCREEN_EXERCISE || !is_answering(exercise))
        return NEVER;
    return MAX(exercise->stone_at + ANSWER_PAUSE_MS, app->now);
}

bool exercise_tick(App *app)
{
    Exercise *exercise = &app->exercise;
    if (exercise_next_tick(app) > app->now)
        return false;
    Point point = exercise->line[exercise->line_played++];
    apply_event(app, point_is_pass(point) ? (Event){.kind = EVENT_PASS}
                                          : game_event_at(&exercise->game, point));
    sound_if_won(app);
    return true;
}
