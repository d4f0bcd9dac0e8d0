#include "plugins/ai/master/search/engine.h"
#include "tests/check.h"
#include "tests/master/bundled.h"
#include "tests/tactics/scatter.h"
#include "tests/usage.h"

enum { LIMIT = 20 << 20 };

/* Alone in its program, since the peak is the whole process's. */
TEST(a_long_search_with_every_thread_keeps_within_the_limit)
{
    uint64_t before = program_peak_memory();
    Engine *engine = engine_create(LIMIT);
    Task task = {.network = bundled_network(RULE_FREESTYLE),
                 .board = board_with(15, "b5 a4", "a8 e5"),
                 .to_move = STONE_BLACK,
                 .depth = 11,
                 .threads = THREADS_MAX};
    SearchResult verdict;
    engine_think(engine, &task, &verdict);
    engine_destroy(engine);
    assert_true(verdict.nodes > 10000); /* enough to touch every page of the table */
    assert_in_range(program_peak_memory() - before, 1, LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_search_with_every_thread_keeps_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
