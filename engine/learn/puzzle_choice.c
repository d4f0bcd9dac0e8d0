#include "engine/learn/puzzle_choice.h"

#include "engine/rules/random.h"

enum { DAILY_LENGTH_MIN = 3, DAILY_LENGTH_MAX = 8, RATING_SPREAD = 100 };
/* Each outweighs any difference of ratings. */
enum { COST_OF_TRIED = 10000, COST_OF_FREESTYLE = 100000 };

extern const unsigned char BUNDLED_PUZZLES[];

static void *parse_bundled(void *unused G_GNUC_UNUSED)
{
    Problem problem;
    GArray *puzzles = puzzles_parse((const char *)BUNDLED_PUZZLES, "puzzles.txt", &problem);
    if (!puzzles)
        g_error("%s", problem.text);
    return puzzles;
}

const GArray *puzzles_bundled(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, parse_bundled, NULL);
}

static bool suits_a_day(const Puzzle *puzzle)
{
    return puzzle->rule == RULE_FREESTYLE && puzzle->goal == GOAL_WIN &&
           puzzle->length >= DAILY_LENGTH_MIN && puzzle->length <= DAILY_LENGTH_MAX;
}

const Puzzle *puzzle_of_day(int day)
{
    const GArray *puzzles = puzzles_bundled();
    g_autoptr(GPtrArray) suitable = g_ptr_array_new();
    for (guint i = 0; i < puzzles->len; i++)
        if (suits_a_day(&g_array_index(puzzles, Puzzle, i)))
            g_ptr_array_add(suitable, &g_array_index(puzzles, Puzzle, i));
    g_assert(suitable->len > 0);
    return suitable->pdata[(guint)day % suitable->len];
}

static const Puzzle *find_by_id(const char *id)
{
    const GArray *puzzles = puzzles_bundled();
    for (guint i = 0; i < puzzles->len; i++)
        if (g_str_equal(g_array_index(puzzles, Puzzle, i).id.text, id))
            return &g_array_index(puzzles, Puzzle, i);
    return NULL;
}

static const Puzzle *find_due(const Progress *progress, int day)
{
    const Puzzle *longest = NULL;
    for (guint i = 0; i < progress->failed->len; i++) {
        const ProgressEntry *entry = &g_array_index(progress->failed, ProgressEntry, i);
        const Puzzle *puzzle = entry->due <= day ? find_by_id(entry->id) : NULL;
        if (puzzle) {
            longest = puzzle;
            day = entry->due - 1;
        }
    }
    return longest;
}

static const Puzzle *find_nearest(const Progress *progress, Rule rule, int rating,
                                  const Puzzle *last)
{
    const GArray *puzzles = puzzles_bundled();
    const Puzzle *nearest = NULL;
    int least = G_MAXINT;
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        int cost = ABS(puzzle->rating - rating) + (puzzle->rule == rule ? 0 : COST_OF_FREESTYLE);
        if (cost >= least || puzzle == last ||
            (puzzle->rule != rule && puzzle->rule != RULE_FREESTYLE))
            continue;
        if (progress_find(progress->solved, puzzle->id.text) ||
            progress_find(progress->failed, puzzle->id.text))
            cost += COST_OF_TRIED;
        if (cost < least) {
            least = cost;
            nearest = puzzle;
        }
    }
    return nearest;
}

const Puzzle *puzzle_next(const Progress *progress, Rule rule, int day, const Puzzle *last,
                          uint64_t seed)
{
    Random random = {seed};
    int offset = random_below(&random, 2 * RATING_SPREAD + 1) - RATING_SPREAD;
    /* A failure, or a skipped old one, is followed by a new one. */
    bool after_failure = last && progress_find(progress->failed, last->id.text);
    const Puzzle *due = after_failure ? NULL : find_due(progress, day);
    return due ? due
               : find_nearest(progress, rule, rating_value(&progress->puzzles) + offset, last);
}
