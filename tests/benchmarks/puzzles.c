/* Times the judge on the bundled puzzles, in processor time, and checks their answers. It judges
 * every legal first move and, at each later turn, the right move and a few threats at random.
 * Usage: puzzles_bench [ONE_IN] */
#include "engine/learn/hint.h"
#include "engine/learn/puzzle_choice.h"
#include "engine/rules/random.h"

#include <stdio.h>
#include <time.h>

enum { THREATS_PER_TURN = 2, DRAWS_MAX = 200, TARGET_MS = 100 };

typedef struct {
    double slowest_ms; /* of the puzzle in hand */
    int first_moves[RULING_UNPROVED + 1];
    int faults;
} Figures;

static Ruling judge(const Challenge *challenge, Point move, Figures *figures)
{
    Ruling ruling;
    clock_t start = clock();
    challenge_judge(challenge, move, &ruling);
    double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    figures->slowest_ms = MAX(figures->slowest_ms, ms);
    return ruling;
}

static bool is_legal(const Challenge *challenge, Point move)
{
    return board_is_free(&challenge->board, move) &&
           renju_foul(&challenge->board, move, challenge->player) == FOUL_NONE;
}

static bool first_moves_agree(const Puzzle *puzzle, Figures *figures)
{
    Challenge challenge = puzzle_challenge(puzzle);
    bool agree = true;
    for (int i = 0; i < puzzle->size * puzzle->size; i++) {
        Point move = {i % puzzle->size, i / puzzle->size};
        if (!is_legal(&challenge, move))
            continue;
        RulingKind kind = judge(&challenge, move, figures).kind;
        figures->first_moves[kind]++;
        agree &= (kind == RULING_SOLVED || kind == RULING_WINS) ==
                 points_contain(puzzle->answers, puzzle->answer_count, move);
    }
    return agree;
}

static void try_threats(const Challenge *challenge, Random *random, Figures *figures)
{
    for (int draws = 0, tried = 0; draws < DRAWS_MAX && tried < THREATS_PER_TURN; draws++) {
        Point move = {.x = random_below(random, challenge->board.size)};
        move.y = random_below(random, challenge->board.size);
        if (is_legal(challenge, move) && hint_force(&challenge->board, move, challenge->player)) {
            judge(challenge, move, figures);
            tried++;
        }
    }
}

static bool line_agrees(const Puzzle *puzzle, Random *random, Figures *figures)
{
    Challenge challenge = puzzle_challenge(puzzle);
    for (int left = puzzle->length; left > 1; left--) {
        Ruling ruling = judge(&challenge, challenge.known.first, figures);
        if (ruling.kind != RULING_WINS)
            return false;
        challenge_advance(&challenge, challenge.known.first, &ruling);
        try_threats(&challenge, random, figures);
    }
    return judge(&challenge, challenge.known.first, figures).kind == RULING_SOLVED;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    guint step = argc > 1 ? (guint)CLAMP(strtol(argv[1], NULL, 10), 1, 1000) : 1;
    const GArray *puzzles = puzzles_bundled();
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    Figures figures = {0};
    Random random = {1};
    int in_time = 0;
    for (guint i = 0; i < puzzles->len; i += step) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        figures.slowest_ms = 0;
        if (!first_moves_agree(puzzle, &figures) || !line_agrees(puzzle, &random, &figures)) {
            printf("%s: the judge and the file disagree\n", puzzle->id.text);
            figures.faults++;
        }
        in_time += figures.slowest_ms <= TARGET_MS;
        g_array_append_val(times, figures.slowest_ms);
    }
    g_array_sort(times, compare);
    printf("%u puzzles, %d with every move within %d ms\n", times->len, in_time, TARGET_MS);
    printf("a puzzle's slowest move: median %.1f ms, 99th percentile %.1f ms, most %.1f ms\n",
           g_array_index(times, double, times->len / 2),
           g_array_index(times, double, times->len * 99 / 100),
           g_array_index(times, double, times->len - 1));
    printf("first moves: %d right, %d proved to lose, %d unproved\n",
           figures.first_moves[RULING_SOLVED] + figures.first_moves[RULING_WINS],
           figures.first_moves[RULING_LOSES], figures.first_moves[RULING_UNPROVED]);
    return figures.faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
