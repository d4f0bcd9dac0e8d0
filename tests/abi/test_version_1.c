#include "engine/host/catalog/host_extensions.h"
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

/* It knows nothing of openings and clocks, and needs to know nothing. */
TEST(a_version_1_ai_finishes_a_game_with_any_opening_under_its_own_rule)
{
    Player *players[] = {open_player(frozen_plugin("rogue", "")), open_player("rookie")};
    assert_int_equal(player_entry(players[0])->rules, rule_bit(RULE_FREESTYLE));
    for (Opening opening = OPENING_FREE; opening <= OPENING_SWAP2; opening++) {
        Game game;
        game_start(&game, (Terms){RULE_FREESTYLE, 15, opening, {60000, 0}}, SEAT_ONE);
        while (game.result == RESULT_PLAYING) {
            Decision decision;
            Fault fault;
            const Turn turn = {.game = &game, .turn_time_ms = 5000};
            assert_true(player_act(players[game_step(&game).seat], &turn, &decision, &fault));
            assert_int_equal(game_apply(&game, decision.event), MOVE_OK);
        }
    }
    player_close(players[0]);
    player_close(players[1]);
}

TEST(a_version_1_host_has_no_extension)
{
    /* Were the member read, this would be called. */
    FivelineHost host = {offsetof(FivelineHost, get_extension),
                         .get_extension = host_get_extension};
    assert_null(fiveline_host_extension(&host, FIVELINE_EXT_CLOCK));
    host.struct_size = sizeof host;
    assert_non_null(fiveline_host_extension(&host, FIVELINE_EXT_CLOCK));
    assert_null(fiveline_host_extension(&host, "fiveline.clock/2"));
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
        SCRATCH_TEST(a_version_1_ai_finishes_a_game_with_any_opening_under_its_own_rule),
        SCRATCH_TEST(a_version_1_host_has_no_extension),
        SCRATCH_TEST(version_1_extensions_work),
        SCRATCH_TEST(a_version_1_theme_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
