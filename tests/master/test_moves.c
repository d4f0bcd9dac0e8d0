#include "plugins/ai/master/search/moves.h"

#include "engine/tactics/defences.h"
#include "plugins/ai/master/search/search.h"
#include "tests/check.h"
#include "tests/master/bundled.h"
#include "tests/tactics/scatter.h"

static Searcher searcher;

/* Takes every move of the position, and checks that none comes twice. */
static int take_all(Move *taken)
{
    Moves moves;
    CellSet seen = {0};
    int count = 0;
    for (moves_list(&moves, &searcher); moves_next(&moves, &taken[count]); count++) {
        assert_true(position_is_free(&searcher.position, taken[count].cell));
        assert_false(cells_have(&seen, taken[count].cell));
        cells_add(&seen, taken[count].cell);
    }
    return count;
}

static bool threatens_fours(void)
{
    position_pass(&searcher.position);
    bool wins = searcher_find_fours(&searcher) > 0;
    position_pass(&searcher.position);
    return wins;
}

TEST(a_shortlist_loses_no_move_and_reads_the_same_again)
{
    static Task task;
    static Shared shared;
    Random random = {1};
    int long_lists = 0;
    shared.task = &task;
    shared.kernels = kernels_fastest();
    task.network = bundled_network(RULE_FREESTYLE);
    for (int i = 0; i < 200; i++) {
        Game round = scatter_stones(&random, BOARD_MIN_SIZE + i % 14, 1 + i % 30);
        Cell cells[NEARBY_LIST_SIZE];
        task.board = round.board;
        task.to_move = game_to_move(&round);
        searcher_start(&searcher, &shared, true);
        if (position_faces_four(&searcher.position) || search_quick_win(&searcher.position, cells))
            continue;
        Move fresh[BOARD_MAX_POINTS] = {0}, remembered[BOARD_MAX_POINTS] = {0};
        int count = take_all(fresh);
        assert_int_equal(take_all(remembered), count);
        for (int j = 0; j < count; j++) {
            assert_int_equal(remembered[j].cell, fresh[j].cell);
            assert_int_equal(remembered[j].surprise, fresh[j].surprise);
        }
        if (position_faces_three(&searcher.position))
            assert_int_equal(count, defences_to_three(&searcher.position, cells));
        else if (!threatens_fours())
            assert_int_equal(count, nearby_list(&searcher.root_nearby, cells));
        long_lists += count > SHORTLIST_MAX;
    }
    assert_true(long_lists >= 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shortlist_loses_no_move_and_reads_the_same_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
