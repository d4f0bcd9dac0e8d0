/* The steps of the ladder that an option makes, through the host. */
#include "engine/host/run/player.h"
#include "engine/learn/ladder.h"
#include "engine/rules/notation.h"
#include "tests/levels/levels.h"
#include "tests/scratch.h"

enum { TRIES = 150, LAST_CHEAP_STEP = 9 };

static Player *open_step(int step)
{
    const char *ai = ladder_step(step)->ai;
    Player *player = player_open_spec(
        ladder_needs_option(step) ? scratch_format("%s:step=%d", ai, step) : ai, NULL, NULL);
    assert_non_null(player);
    return player;
}

static Point move_of(Player *player, const Game *game, int seed)
{
    Decision decision;
    Fault fault;
    const Turn turn = {.game = game, .turn_time_ms = 60000, .seed = (uint64_t)seed};
    assert_true(player_act(player, &turn, &decision, &fault));
    return decision.event.point;
}

/* How often the step leaves Black's three as it is. */
static int threes_overlooked(int step, const char *moves)
{
    Game game;
    MoveListError error;
    game_init(&game, BOARD_DEFAULT_SIZE);
    assert_true(game_play_list(&game, moves, &error));
    assert_true(count_threes(&game, STONE_BLACK) > 0);
    Player *player = open_step(step);
    int count = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        Game after = round_after(&game, move_of(player, &game, seed));
        count += count_threes(&after, STONE_BLACK) > 0;
    }
    player_close(player);
    return count;
}

TEST(the_steps_rise_evenly_and_each_can_be_opened)
{
    for (int step = 1; step <= LADDER_STEPS; step++) {
        assert_int_equal(ladder_find(ladder_step(step)->id), step);
        if (step > 1)
            assert_in_range(ladder_step(step)->rating - ladder_step(step - 1)->rating, 100, 280);
        Player *player = open_step(step);
        const AiEntry *ai = player_entry(player);
        for (int i = 0; i < ai->option_count; i++) {
            if (strcmp(ai->options[i].id, "step") == 0)
                assert_int_equal(ai->options[i].value, step);
        }
        player_close(player);
    }
}

TEST(a_split_three_gets_past_the_low_steps_and_a_plain_one_does_not)
{
    const char *plain = "h8 c3 i8 c12 j8", *split = "h8 c3 i8 c12 k8";
    assert_true(threes_overlooked(2, split) > 2 * threes_overlooked(2, plain));
    const int steps[] = {4, LADDER_FIRST_MASTER};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        assert_int_equal(threes_overlooked(steps[i], plain), 0);
        assert_in_range(threes_overlooked(steps[i], split), 3, TRIES / 3);
    }
    assert_int_equal(threes_overlooked(LAST_CHEAP_STEP, split), 0);
}

static bool can_win(const Board *board, Stone color)
{
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (board_is_free(board, point) && board_wins_at(board, point, color))
            return true;
    }
    return false;
}

static bool four_can_be_stopped(const Game *game)
{
    Stone me = game_to_move(game);
    Board board = game->board;
    bool stopped = false;
    for (int i = 0; !stopped && i < board.size * board.size; i++) {
        Point point = {i % board.size, i / board.size};
        if (game_judge(game, point) != MOVE_OK)
            continue;
        board_set(&board, point, me);
        stopped = !can_win(&board, stone_other(me));
        board_set(&board, point, STONE_NONE);
    }
    return stopped;
}

TEST(no_step_ignores_a_four_or_plays_a_foul_under_any_rule)
{
    int fours = 0;
    for (int step = 2; step <= LAST_CHEAP_STEP; step++) {
        Player *player = open_step(step);
        for (int seed = 0; seed < 2 * RULE_COUNT; seed++) {
            Game game;
            game_start(&game, (Terms){.rule = (Rule)(seed % RULE_COUNT), .size = 11}, SEAT_ONE);
            while (game.result == RESULT_PLAYING) {
                Stone me = game_to_move(&game);
                bool wins = can_win(&game.board, me);
                bool must_block =
                    !wins && can_win(&game.board, stone_other(me)) && four_can_be_stopped(&game);
                game = round_after(&game, move_of(player, &game, seed));
                assert_true(!wins || result_winner(game.result) == me);
                assert_true(!must_block || !can_win(&game.board, stone_other(me)));
                fours += must_block;
            }
        }
        player_close(player);
    }
    assert_true(fours > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_rise_evenly_and_each_can_be_opened),
        cmocka_unit_test(a_split_three_gets_past_the_low_steps_and_a_plain_one_does_not),
        cmocka_unit_test(no_step_ignores_a_four_or_plays_a_foul_under_any_rule),
    };
    return cmocka_run_group_tests(tests, scratch_make, scratch_remove);
}
