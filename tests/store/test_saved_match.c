#include "engine/store/saved_match.h"
#include "tests/rules/games.h"
#include "tests/store/files.h"

#include <string.h>

/* Version 1 as released: it must load for ever. */
static const char VERSION_1[] =
    "version = 1;\nrule = \"freestyle\";\nsize = 9;\nopponent = \"sharp\";\n"
    "earlier = { seat_one = 2; seat_two = 1; draws = 4; };\n"
    "round = {\n    id = \"18446744073709551615\";\n"
    "    started = \"1798000000\";\n    seed = \"7\";\n"
    "    take_backs = 3;\n    opponents = [\"rookie\", \"sharp\"];\n"
    "    moves = \"E5 A1 E6\";\n}";

static Match match;
static Problem problem;

static const char *state_file(const char *name)
{
    static Path path;
    path = path_join(path_state_folder().text, name);
    return path.text;
}

TEST(no_file_is_no_match)
{
    assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_NONE);
    assert_int_equal(saved_match_peek(NULL, &match, NULL), SAVED_MATCH_NONE);
}

TEST(version_one_loads)
{
    put_text(state_file("match.cfg"), VERSION_1);
    assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_LOADED);
    assert_int_equal(match_round_number(&match), 8);
    assert_int_equal(match.earlier.wins[SEAT_ONE], 2);
    assert_true(match.stamp.id == UINT64_MAX);
    assert_int_equal(match.stamp.started, 1798000000);
    assert_string_equal(match.opponents[1], "sharp");
    assert_points(match.round.moves, match.round.count, 9, "e5 a1 e6");
}

TEST(random_matches_come_back_the_same)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Game game = seed == 0 ? drawn_game(20) : random_game(seed);
        RoundStamp stamp = {random_next(&random), (int64_t)random_next(&random),
                            random_next(&random)};
        Match saved = {0};
        Score earlier = {{random_below(&random, 9), random_below(&random, 9)}, 1};
        match_start(&saved, game.terms, OPENER_IN_TURN, earlier,
                    seed % 3 ? "my-ai_2" : OPPONENT_HUMAN, stamp);
        for (int i = 0; i < game.count; i++)
            match_play(&saved, game.moves[i]);
        for (int i = random_below(&random, 3); i > 0; i--)
            match_take_back(&saved);
        assert_true(saved_match_save(NULL, &saved, NULL));
        assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_LOADED);
        assert_string_equal(match.opponent, saved.opponent);
        assert_memory_equal(&match.earlier, &saved.earlier, sizeof match.earlier);
        assert_memory_equal(&match.round, &saved.round, sizeof match.round);
        assert_memory_equal(&match.stamp, &saved.stamp, sizeof match.stamp);
        assert_memory_equal(match.opponents, saved.opponents, sizeof match.opponents);
        assert_int_equal(match.take_backs, saved.take_backs);
    }
}

TEST(a_file_cut_short_anywhere_is_refused_and_peeking_moves_nothing)
{
    for (size_t size = 0; size < strlen(VERSION_1); size++) {
        put_bytes(state_file("match.cfg"), VERSION_1, size);
        assert_int_equal(saved_match_peek(NULL, &match, &problem), SAVED_MATCH_UNREADABLE);
        assert_file_bytes(state_file("match.cfg"), VERSION_1, size);
    }
}

TEST(each_damaged_or_newer_file_is_set_aside_whole)
{
    static const char *const cases[][3] = {
        {"version = 1", "version = 2", ":1: version 2 is from a newer Fiveline"},
        {"freestyle", "renju", ":2: rule should be freestyle"},
        {"size = 9", "size = 99", ":3: size should be a whole number from 9 to 22"},
        {"draws = 4", "draws = 2147483647", ":5: draws should be"},
        {"\"7\"", "\"-7\"", ":9: seed should be"},
        {"\"rookie\"", "a,b,c,d,e,f,g,h", ":11: opponents should be"},
        {"A1", "E5", ":12: move 2 (E5) is on a point that is already taken"},
    };
    match_init(&match, 15, OPPONENT_HUMAN, (RoundStamp){0});
    for (int i = 0; i < (int)(sizeof cases / sizeof *cases); i++) {
        const char *at = strstr(VERSION_1, cases[i][0]);
        Buffer text = {0};
        buffer_printf(&text, "%.*s%s%s", (int)(at - VERSION_1), VERSION_1, cases[i][1],
                      at + strlen(cases[i][0]));
        put_text(state_file("match.cfg"), text.data);
        assert_int_equal(saved_match_load(NULL, &match, &problem), SAVED_MATCH_SET_ASIDE);
        Path aside = path_format("match.cfg.aside-%d", i + 1);
        assert_contains(problem.text, cases[i][2]);
        assert_contains(problem.text, aside.text);
        assert_file_holds(state_file(aside.text), text.data);
        assert_false(file_exists(state_file("match.cfg")));
        assert_int_equal(match.round.board.size, 15);
        buffer_free(&text);
    }
}

TEST(what_cannot_be_read_or_written_stays_in_place)
{
    put_text(state_file("match.cfg/inside"), "kept");
    assert_int_equal(saved_match_load(NULL, &match, &problem), SAVED_MATCH_UNREADABLE);
    match_init(&match, 15, OPPONENT_HUMAN, (RoundStamp){0});
    assert_false(saved_match_save(NULL, &match, &problem));
    assert_contains(problem.text, "match.cfg");
    assert_file_holds(state_file("match.cfg/inside"), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_file_is_no_match),
        SCRATCH_TEST(version_one_loads),
        SCRATCH_TEST(random_matches_come_back_the_same),
        SCRATCH_TEST(a_file_cut_short_anywhere_is_refused_and_peeking_moves_nothing),
        SCRATCH_TEST(each_damaged_or_newer_file_is_set_aside_whole),
        SCRATCH_TEST(what_cannot_be_read_or_written_stays_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
