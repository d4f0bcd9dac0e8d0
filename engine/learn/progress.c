#include "engine/learn/progress.h"

#include "engine/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* How far a step's or a puzzle's rating may be from what a person meets in it. */
enum { STEP_DEVIATION = 60, PUZZLE_DEVIATION = 100, LONGEST_WAIT_DAYS = 7 };

static GArray *list_of(size_t item_size)
{
    return g_array_new(FALSE, TRUE, (guint)item_size);
}

void progress_init(Progress *progress)
{
    Glicko first = glicko_start(PROGRESS_FIRST_RATING);
    *progress = (Progress){.playing = {first, list_of(sizeof(RatingPoint))},
                           .puzzles = {first, list_of(sizeof(RatingPoint))},
                           .lessons = list_of(sizeof(ProgressEntry)),
                           .mistakes = list_of(sizeof(ProgressEntry)),
                           .reviewed = list_of(sizeof(ProgressEntry)),
                           .solved = list_of(sizeof(ProgressEntry)),
                           .failed = list_of(sizeof(ProgressEntry)),
                           .missed_wins = list_of(sizeof(MissedWin))};
}

void progress_free(Progress *progress)
{
    GArray **lists[] = {&progress->playing.history, &progress->puzzles.history, &progress->lessons,
                        &progress->mistakes,        &progress->reviewed,        &progress->solved,
                        &progress->failed,          &progress->missed_wins};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_clear_pointer(lists[i], g_array_unref);
}

static void append(GArray *list, const void *item, guint limit)
{
    if (list->len >= limit)
        g_array_remove_index(list, 0);
    g_array_append_vals(list, item, 1);
}

static void count_one(int *count)
{
    *count = MIN(*count + 1, PROGRESS_COUNT_MAX);
}

int rating_value(const Rating *rating)
{
    return (int)lround(rating->now.rating);
}

/* Each result is a rating period, and so is each day away. */
static void rate(Rating *rating, GlickoResult result, int day)
{
    GArray *history = rating->history;
    if (history->len > 0) {
        int last_day = g_array_index(history, RatingPoint, history->len - 1).day;
        rating->now = glicko_rest(rating->now, day - last_day);
    }
    rating->now = glicko_update(rating->now, &result, 1);
    rating->now.rating = CLAMP(rating->now.rating, 0, PROGRESS_RATING_MAX);
    rating->now.volatility = CLAMP(rating->now.volatility, 0.01, 0.5);
    append(history, &(RatingPoint){day, rating_value(rating)}, PROGRESS_HISTORY_MAX);
}

static ProgressEntry entry_for(const char *id)
{
    ProgressEntry entry = {0};
    text_copy_clean(entry.id, sizeof entry.id, *id ? id : " ");
    g_strdelimit(entry.id, " ", '_');
    return entry;
}

ProgressEntry *progress_find(const GArray *list, const char *id)
{
    ProgressEntry wanted = entry_for(id);
    for (guint i = 0; i < list->len; i++) {
        if (strcmp(g_array_index(list, ProgressEntry, i).id, wanted.id) == 0)
            return &g_array_index(list, ProgressEntry, i);
    }
    return NULL;
}

static ProgressEntry *find_or_add(GArray *list, const char *id, guint limit)
{
    ProgressEntry *found = progress_find(list, id);
    if (found)
        return found;
    ProgressEntry entry = entry_for(id);
    append(list, &entry, limit);
    return &g_array_index(list, ProgressEntry, list->len - 1);
}

void progress_add_round(Progress *progress, uint64_t round, int step, int step_rating, double score,
                        int day)
{
    g_assert(step >= 1 && step <= PROGRESS_STEPS_MAX);
    StepResults *results = &progress->steps[step - 1];
    count_one(score > 0.5 ? &results->wins : score < 0.5 ? &results->losses : &results->draws);
    progress->last_rated_round = round;
    rate(&progress->playing, (GlickoResult){step_rating, STEP_DEVIATION, score}, day);
}

void progress_finish_lesson(Progress *progress, const char *id)
{
    find_or_add(progress->lessons, id, PROGRESS_LESSONS_MAX);
}

bool progress_first_review(Progress *progress, uint64_t round)
{
    g_autofree char *id = g_strdup_printf("%" PRIx64, round);
    bool first = !progress_find(progress->reviewed, id);
    find_or_add(progress->reviewed, id, PROGRESS_REVIEWED_MAX);
    return first;
}

void progress_add_mistake(Progress *progress, const char *kind)
{
    count_one(&find_or_add(progress->mistakes, kind, PROGRESS_MISTAKES_MAX)->count);
}

void progress_add_attempt(Progress *progress, const char *id, int rating, bool solved, int day)
{
    ProgressEntry *failed = progress_find(progress->failed, id);
    if (rating > 0 && !failed && !progress_find(progress->solved, id))
        rate(&progress->puzzles, (GlickoResult){rating, PUZZLE_DEVIATION, solved}, day);
    if (!solved) {
        failed = find_or_add(progress->failed, id, PROGRESS_FAILED_MAX);
        count_one(&failed->count);
        failed->due = day + MIN(failed->count, LONGEST_WAIT_DAYS);
        return;
    }
    find_or_add(progress->solved, id, PROGRESS_SOLVED_MAX);
    if (failed)
        g_array_remove_index(progress->failed,
                             (guint)(failed - &g_array_index(progress->failed, ProgressEntry, 0)));
}

static int find_missed_win(const Progress *progress, const Board *board, Stone to_move)
{
    for (guint i = 0; i < progress->missed_wins->len; i++) {
        const MissedWin *win = &g_array_index(progress->missed_wins, MissedWin, i);
        if (win->to_move == to_move && win->board.size == board->size &&
            win->board.rule == board->rule &&
            memcmp(win->board.cells, board->cells, (size_t)board->size * (size_t)board->size) == 0)
            return (int)i;
    }
    return -1;
}

bool progress_add_missed_win(Progress *progress, const Board *board, Stone to_move, int day)
{
    if (find_missed_win(progress, board, to_move) >= 0)
        return false;
    append(progress->missed_wins, &(MissedWin){*board, to_move, day}, PROGRESS_MISSED_WINS_MAX);
    return true;
}

void progress_retry_missed_win(Progress *progress, const Board *board, Stone to_move, bool solved,
                               int day)
{
    int index = find_missed_win(progress, board, to_move);
    if (index >= 0 && solved)
        g_array_remove_index(progress->missed_wins, (guint)index);
    else if (index >= 0)
        g_array_index(progress->missed_wins, MissedWin, index).due = day + 1;
}
