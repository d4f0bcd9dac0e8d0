#include "game/model/learn/puzzles.h"

#include "engine/learn/puzzle_choice.h"
#include "engine/records/replay.h"
#include "game/model/learn/exercise.h"
#include "game/model/learn/learn.h"
#include "game/model/learn/lessons.h"
#include "game/model/learn/puzzle_words.h"
#include "game/model/saving.h"

static void moved(App *app, Event event);
static void hint(App *app);
static void go_on(App *app);
static void close_puzzles(App *app);

static const ExerciseKind PUZZLE = {
    .moved = moved, .hint = hint, .next = go_on, .close = close_puzzles};

void puzzles_free(Puzzles *puzzles)
{
    g_clear_pointer(&puzzles->collection, collection_unref);
    g_clear_pointer(&puzzles->collection_name, g_free);
}

static void close_puzzles(App *app)
{
    app->puzzles.work.task = PUZZLE_IDLE;
    puzzles_free(&app->puzzles);
}

static void ask_solver(Puzzles *puzzles, PuzzleTask task, Point move)
{
    puzzles->work = (PuzzleWork){task, puzzles->work.id + 1, puzzles->now, .move = move};
}

void puzzles_do_work(PuzzleWork *work, const atomic_bool *stop)
{
    work->challenge.stop = stop;
    if (work->task == PUZZLE_POSING) {
        challenge_pose(&work->challenge);
    } else if (work->task == PUZZLE_IN_LESSON) {
        lesson_judge(&work->lesson.attempt, work->lesson.event, &work->lesson.verdict);
    } else {
        challenge_judge(&work->challenge, work->move, &work->ruling);
        if (work->ruling.kind == RULING_WINS || work->ruling.kind == RULING_DELAYS)
            challenge_advance(&work->challenge, work->move, &work->ruling);
    }
    work->challenge.stop = NULL;
}

static void begin(App *app, const Game *game, const Puzzle *bundled, const char *title)
{
    Puzzles *puzzles = &app->puzzles;
    exercise_begin(app, &PUZZLE, game);
    app->exercise.card.title = sentence("%s", title);
    app->exercise.card.may_skip = true;
    puzzles->bundled = bundled;
    puzzles->day = app_today(app);
    puzzles->start = puzzles->now =
        bundled ? puzzle_challenge(bundled)
                : (Challenge){game->board, game_to_move(game), .effort = EFFORT_UNTRIED};
    puzzles->moves_made = 0;
    puzzles->standing = STANDING_CLEAN;
    puzzles->rating_before = rating_value(&app->progress.puzzles);
    puzzles->work.task = PUZZLE_IDLE;
    if (bundled) {
        /* Translators: how hard a puzzle is, such as "Rated 1310". */
        app->exercise.card.subtitle = sentence(_("Rated %d"), bundled->rating);
        puzzle_say_goal(app, NULL);
        return;
    }
    app->exercise.phase = EXERCISE_JUDGING;
    exercise_say(app, _("Looking for a forced win…"), NULL);
    ask_solver(puzzles, PUZZLE_POSING, POINT_PASS);
}

static void begin_bundled(App *app, PuzzleSource source, const Puzzle *last)
{
    int day = app_today(app);
    const Puzzle *puzzle =
        source == PUZZLES_DAILY
            ? puzzle_of_day(day)
            : puzzle_next(&app->progress, app->match_session.match.round.terms.rule, day, last,
                          random_next(&app->random));
    Game game;
    puzzle_game(puzzle, &game);
    app->puzzles.source = source;
    begin(app, &game, puzzle, source == PUZZLES_DAILY ? _("Today's puzzle") : _("Puzzle"));
}

int puzzles_missed_wins_due(const App *app, const MissedWin **first)
{
    const GArray *wins = app->progress.missed_wins;
    int today = app_today(app);
    int count = 0;
    for (guint i = 0; i < wins->len; i++) {
        const MissedWin *win = &g_array_index(wins, MissedWin, i);
        if (win->due <= today && count++ == 0)
            *first = win;
    }
    return count;
}

static void set_up(Game *game, const Board *board, Stone to_move)
{
    game_start(game, (Terms){board->rule, .size = board->size}, SEAT_ONE);
    game_set_up(game, board, to_move);
}

static bool begin_missed_win(App *app)
{
    const MissedWin *win = NULL;
    int count = puzzles_missed_wins_due(app, &win);
    if (!win)
        return false;
    Game game;
    set_up(&game, &win->board, win->to_move);
    app->puzzles.source = PUZZLES_MISSED;
    begin(app, &game, NULL, _("Your missed wins"));
    app->exercise.card.subtitle =
        sentence(ngettext("%d to try again", "%d to try again", count), count);
    return true;
}

/* The moves after a set-up are its solution. With no set-up, they lead to the problem. */
static bool read_problem(Puzzles *puzzles, Game *game, Problem *refusal)
{
    g_autoptr(Replay) replay =
        replay_new(puzzles->collection, (ReplayOptions){.game = puzzles->problem + 1},
                   puzzles->collection_name, refusal);
    if (!replay)
        return false;
    const Game *record = &replay->game;
    int moves = game_has_set_up(record) ? 0 : record->count;
    Board board = game_board_after(record, moves);
    set_up(game, &board, game_color_of_move(record, moves));
    return true;
}

static bool begin_problem(App *app)
{
    Puzzles *puzzles = &app->puzzles;
    int count = (int)puzzles->collection->games->len;
    for (; puzzles->problem < count; puzzles->problem++) {
        Game game;
        Problem refusal;
        if (!read_problem(puzzles, &game, &refusal)) {
            app_warn(app, TOPIC_IMPORT, refusal.text);
            continue;
        }
        puzzles->source = PUZZLES_COLLECTION;
        begin(app, &game, NULL, puzzles->collection_name);
        app->exercise.card.subtitle = sentence(_("%d of %d"), puzzles->problem + 1, count);
        return true;
    }
    return false;
}

void puzzles_open_collection(App *app, Collection *collection, const char *path, int first)
{
    Puzzles *puzzles = &app->puzzles;
    learn_enter(app);
    exercise_close(app);
    puzzles->collection = collection;
    puzzles->collection_name = path ? g_filename_display_basename(path) : g_strdup(_("Puzzle"));
    puzzles->problem = first;
    for (guint i = 0; i < collection->warnings->len; i++)
        app_warn(app, TOPIC_IMPORT, collection->warnings->pdata[i]);
    if (!begin_problem(app))
        puzzles_free(puzzles);
}

static void record(App *app, bool solved, bool rated)
{
    const Puzzles *puzzles = &app->puzzles;
    if (puzzles->source == PUZZLES_COLLECTION)
        return;
    if (puzzles->bundled)
        progress_add_attempt(&app->progress, puzzles->bundled->id.text,
                             rated ? puzzles->bundled->rating : 0, solved, app_today(app));
    else
        progress_retry_missed_win(&app->progress, &puzzles->start.board, puzzles->start.player,
                                  solved, app_today(app));
    save_progress(app);
}

/* At once, so that leaving does not undo it. */
static void fail(App *app, bool rated)
{
    if (app->puzzles.standing != STANDING_FAILED)
        record(app, false, rated && app->puzzles.standing == STANDING_CLEAN);
    app->puzzles.standing = STANDING_FAILED;
}

static void hint(App *app)
{
    fail(app, false);
    puzzle_give_hint(app);
}

static void go_on(App *app)
{
    Puzzles *puzzles = &app->puzzles;
    if (puzzles->bundled) {
        begin_bundled(app, PUZZLES_RATED, puzzles->bundled);
        return;
    }
    puzzles->problem++;
    if (app->exercise.phase != EXERCISE_SOLVED)
        fail(app, false); /* a skipped missed win waits for another day */
    if (!(puzzles->source == PUZZLES_MISSED ? begin_missed_win(app) : begin_problem(app)))
        exercise_close(app);
}

static void moved(App *app, Event event)
{
    if (event.kind == EVENT_PLACE) {
        ask_solver(&app->puzzles, PUZZLE_JUDGING, event.point);
        return;
    }
    exercise_answer(app, EXERCISE_WRONG, NULL, 0); /* a pass, which Renju allows */
    exercise_say(app, NULL, NULL);
}

static void receive_goal(App *app, const Challenge *posed)
{
    Puzzles *puzzles = &app->puzzles;
    bool missed = puzzles->source == PUZZLES_MISSED;
    if (posed->known.moves && (!missed || posed->goal == GOAL_WIN)) {
        puzzles->start = puzzles->now = *posed;
        exercise_answer(app, EXERCISE_ASKING, NULL, 0);
        puzzle_say_goal(app, NULL);
    } else if (missed) {
        /* Review had more time. What cannot be judged here leaves the list. */
        record(app, true, false);
        exercise_say(app, _("No win found"),
                     _("The solver cannot confirm this win, so it leaves your list."));
    } else {
        exercise_say(app, _("No win found"),
                     _("The solver finds nothing here to win or to defend."));
    }
}

static void receive_solved(App *app)
{
    Puzzles *puzzles = &app->puzzles;
    if (puzzles->standing != STANDING_FAILED)
        record(app, true, puzzles->standing == STANDING_CLEAN);
    if (puzzles->bundled && puzzles->bundled == puzzle_of_day(puzzles->day)) {
        app->progress.daily_done = puzzles->day;
        save_progress(app);
    }
    exercise_answer(app, EXERCISE_SOLVED, NULL, 0);
    puzzle_say_solved(app);
}

/* Only a bundled puzzle's first moves have been vetted beyond what the solver can prove. */
static void receive_refusal(App *app, const Ruling *ruling)
{
    Puzzles *puzzles = &app->puzzles;
    bool counts = ruling->kind == RULING_LOSES || (puzzles->bundled && puzzles->moves_made == 0);
    if (counts)
        fail(app, true);
    else if (puzzles->standing == STANDING_CLEAN)
        puzzles->standing = STANDING_UNRATED;
    exercise_answer(app, EXERCISE_WRONG, ruling->line, ruling->length);
    puzzle_say_refusal(app, ruling, counts);
}

static void receive_reply(App *app, const PuzzleWork *work)
{
    Puzzles *puzzles = &app->puzzles;
    bool slower = work->challenge.known.moves >= puzzles->now.known.moves;
    puzzles->now = work->challenge;
    puzzles->moves_made++;
    exercise_answer(app, EXERCISE_ASKING, work->ruling.line, work->ruling.length);
    puzzle_say_goal(app, work->ruling.kind == RULING_DELAYS ? _("The threat still stands.")
                         : slower                           ? _("That wins too, but takes longer.")
                                                            : _("Right. Keep going."));
}

void puzzles_receive(App *app, const PuzzleWork *work)
{
    PuzzleWork *asked = &app->puzzles.work;
    if (asked->task == PUZZLE_IDLE || asked->id != work->id)
        return;
    asked->task = PUZZLE_IDLE;
    if (work->task == PUZZLE_POSING)
        receive_goal(app, &work->challenge);
    else if (work->task == PUZZLE_IN_LESSON)
        lessons_receive_verdict(app, work);
    else if (work->ruling.kind == RULING_SOLVED)
        receive_solved(app);
    else if (work->ruling.kind == RULING_WINS || work->ruling.kind == RULING_DELAYS)
        receive_reply(app, work);
    else
        receive_refusal(app, &work->ruling);
}

void puzzles_apply(App *app, Action action)
{
    const Document *document = app->study.document;
    if (action.kind == ACTION_PUZZLES_FROM_STUDY) {
        if (app->screen != SCREEN_STUDY || app->study.sheet >= SHEET_FILES)
            return;
        app->study.sheet = SHEET_NONE;
        puzzles_open_collection(app, collection_copy(document->collection), document->path,
                                document->game);
    } else if (app->screen != SCREEN_LEARN) {
        return;
    } else if (action.kind == ACTION_MISSED_WINS) {
        begin_missed_win(app);
    } else {
        begin_bundled(app, action.kind == ACTION_DAILY_PUZZLE ? PUZZLES_DAILY : PUZZLES_RATED,
                      NULL);
    }
}
