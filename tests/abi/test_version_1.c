#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/themes.h"
#include "engine/host/run/player.h"
#include "tests/abi/layout.h"
#include "tests/host/fixture.h"

static const char *frozen_plugin(const char *name, const char *options)
{
    return formatted("%s%s%s%s", beside_tests("abi_"), name, PATH_LIBRARY_SUFFIX, options);
}

TEST(structs_have_only_grown_at_the_end)
{
    static const Fact TODAY[] = {
#include "tests/abi/facts.inc"
    };
    for (size_t i = 0; i < sizeof TODAY / sizeof *TODAY; i++) {
        const Fact *now = &TODAY[i], *then = &FROZEN_FACTS[i];
        if (now->value != then->value || now->size < then->size ||
            (now->size > then->size && !then->may_grow))
            fail_msg("%s differs from version 1", now->name);
    }
    assert_string_equal(FIVELINE_EXT_OPTIONS, FROZEN_EXTENSIONS[0]);
    assert_string_equal(FIVELINE_EXT_ANALYSIS, FROZEN_EXTENSIONS[1]);
}

TEST(a_version_1_ai_finishes_a_game)
{
    Player *players[] = {player_open_spec(frozen_plugin("ai", ""), NULL, NULL),
                         player_open_spec("rookie", NULL, NULL)};
    assert_true(players[0] && players[1]);
    Game round;
    game_init(&round, BOARD_DEFAULT_SIZE);
    while (round.result == RESULT_PLAYING) {
        Point move;
        Fault fault;
        const Turn turn = {.game = &round, .turn_time_ms = 5000};
        assert_true(player_move(players[round.count % 2], &turn, &move, &fault));
        assert_int_equal(game_play(&round, move), MOVE_OK);
    }
    player_close(players[0]);
    player_close(players[1]);
}

TEST(version_1_extensions_work)
{
    Player *player = player_open_spec(frozen_plugin("rogue", ":from=bottom"), NULL, NULL);
    assert_non_null(player);
    Game round;
    game_init(&round, 9);
    Evaluation result;
    Fault fault;
    assert_true(player_analyze(player, &(Turn){.game = &round, .turn_time_ms = 5000}, NULL, NULL,
                               &result, &fault));
    assert_true(point_equal(result.line[0], (Point){8, 8}));
    player_close(player);
}

TEST(a_version_1_theme_loads)
{
    Look look;
    g_autofree Manifest *manifest = probe_path(frozen_plugin("theme", ""), &(Fault){0});
    assert_non_null(manifest);
    assert_true(theme_load(&manifest->themes[0], ART_WHOLE, NULL, &look, NULL));
    assert_int_equal(look.inks[INK_BOARD], 0x2f4f43ff);
    assert_int_equal(look.assets[ASSET_BLACK].count, 4);
    look_free(&look);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(structs_have_only_grown_at_the_end),
        SCRATCH_TEST(a_version_1_ai_finishes_a_game),
        SCRATCH_TEST(version_1_extensions_work),
        SCRATCH_TEST(a_version_1_theme_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
