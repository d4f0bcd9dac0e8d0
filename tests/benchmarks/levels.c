/* Benchmark: each level's slowest answer in processor time, in its own games and on crowded boards.
 */
#include "tests/levels/levels.h"
#include "tests/rules/games.h"
#include "tests/usage.h"

#include <stdio.h>

enum { GAMES = 140 };

typedef struct {
    int answers;
    int64_t total_us, slowest_us;
} Times;

static void time_positions(Level level, Game round, Times *times)
{
    while (round.count > 0) {
        game_truncate(&round, round.count - 1);
        int64_t started = program_cpu_us();
        level_answer(level, &round, 1);
        int64_t taken = program_cpu_us() - started;
        times->answers++;
        times->total_us += taken;
        times->slowest_us = taken > times->slowest_us ? taken : times->slowest_us;
    }
}

/* Stones that make no four, which leaves both sides many threats to work through. */
static Game crowded_game(uint64_t seed)
{
    Random random = {seed};
    Game round;
    game_init(&round, BOARD_MAX_SIZE);
    for (int tries = 0; tries < BOARD_MAX_POINTS / 2; tries++) {
        game_play(&round, random_move(&round, &random));
        Threat threats[MOVE_THREATS_MAX];
        for (int i = story_threats(&round, round.count, threats); i > 0; i--) {
            if (threats[i - 1].type != THREAT_LIVE_THREE || seed % 2) {
                game_truncate(&round, round.count - 1);
                break;
            }
        }
    }
    return round;
}

static void print_times(Level level, const char *positions, const Times *times)
{
    printf("%-7s %-14s %6d answers, mean %6.3f ms, slowest %6.2f ms\n", level_ai(level)->name,
           positions, times->answers, (double)times->total_us / times->answers / 1000,
           (double)times->slowest_us / 1000);
}

int main(void)
{
    for (Level level = ROOKIE; level < LEVEL_COUNT; level++) {
        Times own = {0};
        Times crowded = {0};
        for (int seed = 0; seed < GAMES; seed++) {
            int size = BOARD_MIN_SIZE + seed % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
            time_positions(level, level_game(level, level, terms_plain(size), seed), &own);
            if (seed < GAMES / 4)
                time_positions(level, crowded_game(seed), &crowded);
        }
        print_times(level, "own games", &own);
        print_times(level, "crowded 22x22", &crowded);
    }
    return 0;
}
