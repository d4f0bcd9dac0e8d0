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

/* Version 2 likewise. White has swapped, and seat two has then run out of time. */
static const char VERSION_2[] =
    "version = 2;\nrule = \"standard\";\nsize = 15;\nopening = \"swap2\";\nclock = \"5+3\";\n"
    "opener = \"seat_one\";\nopponent = \"human\";\n"
    "earlier = { seat_one = 1; seat_two = 0; draws = 0; };\n"
    "round = {\n    id = \"1\";\n    started = \"1798000000\";\n    seed = \"7\";\n"
    "    take_backs = 0;\n    opponents = [\"human\"];\n    opened_by = 1;\n    turn_ms = 250;\n"
    "    events = \"H8@1500 I9 H9 swap@20000 G8@4000 time_out:2@283000\";\n}";

static Match match;
static Problem problem;

static const char *state_file(const char *name)
{
    return scratch_known(FOLDER_STATE, name);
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
    assert_true(terms_equal(match.round.terms, terms_plain(9)));
    assert_int_equal(match.opener, OPENER_IN_TURN);
    assert_int_equal(match_seat_of(&match, STONE_BLACK), SEAT_TWO);
    assert_file_holds(state_file("match.cfg"), VERSION_1);

    Match old = match;
    assert_true(saved_match_save(NULL, &old, NULL));
    assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_LOADED);
    assert_memory_equal(&match, &old, sizeof match);
}

TEST(version_two_loads)
{
    put_text(state_file("match.cfg"), VERSION_2);
    assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_LOADED);
    assert_true(
        terms_equal(match.round.terms, (Terms){RULE_STANDARD, 15, OPENING_SWAP2, {300000, 3000}}));
    assert_int_equal(match.opener, OPENER_SEAT_ONE);
    assert_int_equal(match.turn_ms, 250);
    assert_int_equal(match.round.events[3].spent_ms, 20000);
    assert_int_equal(match_seat_of(&match, STONE_BLACK), SEAT_TWO);
    assert_int_equal(match.round.ending, ENDING_TIME);
    assert_int_equal(match_score(&match).wins[SEAT_ONE], 2);
}

static Terms random_terms(Random *random)
{
    Terms terms = {(Rule)random_below(random, RULE_COUNT),
                   BOARD_MIN_SIZE + random_below(random, 14),
                   (Opening)random_below(random, OPENING_COUNT),
                   {0, 0}};
    if (random_below(random, 2))
        terms.clock =
            (Clock){60000 * (1 + random_below(random, 600)), 500 * random_below(random, 9)};
    return terms_are_valid(terms) ? terms : (Terms){RULE_RENJU, 15, terms.opening, terms.clock};
}

static void play_at_random(Match *played, Random *random)
{
    for (int left = random_below(random, 40); left > 0; left--) {
        Event legal[LEGAL_EVENTS_MAX];
        int count = game_legal_events(&played->round, legal);
        if (count == 0)
            return;
        Event event = legal[random_below(random, count)];
        if (random_below(random, 40) == 0)
            event = (Event){.kind = (EventKind)(EVENT_RESIGN + random_below(random, 4))};
        if (event_names_loser(event.kind))
            event.seat = (Seat)random_below(random, 2);
        event.spent_ms = random_below(random, 2) * random_below(random, 2000);
        assert_int_equal(match_apply(played, event), MOVE_OK);
    }
}

TEST(random_matches_come_back_the_same)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        Game game = seed == 0 ? drawn_game(20) : random_game(seed);
        bool plain = seed < 30;
        RoundStamp stamp = {random_next(&random), (int64_t)random_next(&random),
                            random_next(&random)};
        Match saved = {0};
        Score earlier = {{random_below(&random, 9), random_below(&random, 9)}, 1};
        match_start(&saved, plain ? game.terms : random_terms(&random), (Opener)(seed % 3), earlier,
                    seed % 3 ? "my-ai_2" : OPPONENT_HUMAN, stamp);
        for (int i = 0; plain && i < game.count; i++)
            match_play(&saved, game.moves[i]);
        play_at_random(&saved, &random);
        for (int i = random_below(&random, 3); i > 0; i--)
            match_take_back(&saved);
        saved.opener = (Opener)random_below(&random, 3);
        saved.turn_ms = random_below(&random, 9000);
        assert_true(saved_match_save(NULL, &saved, NULL));
        assert_int_equal(saved_match_load(NULL, &match, NULL), SAVED_MATCH_LOADED);
        assert_string_equal(match.opponent, saved.opponent);
        assert_memory_equal(&match.earlier, &saved.earlier, sizeof match.earlier);
        assert_memory_equal(&match.round, &saved.round, sizeof match.round);
        assert_memory_equal(&match.stamp, &saved.stamp, sizeof match.stamp);
        assert_memory_equal(match.opponents, saved.opponents, sizeof match.opponents);
        assert_int_equal(match.take_backs, saved.take_backs);
        assert_int_equal(match.opener, saved.opener);
        assert_int_equal(match.turn_ms, saved.turn_ms);
    }
}

TEST(a_file_cut_short_anywhere_is_refused_and_peeking_moves_nothing)
{
    for (int version = 1; version <= 2; version++) {
        const char *text = version == 1 ? VERSION_1 : VERSION_2;
        for (size_t size = 0; size < strlen(text); size++) {
            put_bytes(state_file("match.cfg"), text, size);
            assert_int_equal(saved_match_peek(NULL, &match, &problem), SAVED_MATCH_UNREADABLE);
            assert_file_bytes(state_file("match.cfg"), text, size);
        }
    }
}

TEST(each_damaged_or_newer_file_is_set_aside_whole)
{
    /* Each spoils version 1, or else version 2. */
    static const char *const cases[][3] = {
        {"version = 1", "version = 3", ":1: version 3 is from a newer Fiveline"},
        {"freestyle", "chess", ":2: \"chess\" is not a rule that Fiveline knows"},
        {"swap2", "rif", ":4: the opening \"rif\" needs the rule \"renju\""},
        {"5+3", "soon", ":5: \"soon\" is not a clock"},
        {"opened_by = 1", "opened_by = 0", ":15: opened_by should be"},
        {"swap@", "swop@", ":17: \"swop@20000\" is neither a move nor"},
        {"swap@20000", "declare:3", ":17: move 4 (declare:3) "},
        {"size = 9", "size = 99", ":3: size should be a whole number from 9 to 22"},
        {"draws = 4", "draws = 2147483647", ":5: draws should be"},
        {"\"7\"", "\"-7\"", ":9: seed should be"},
        {"\"rookie\"", "a,b,c,d,e,f,g,h", ":11: opponents should be"},
        {"A1", "E5", ":12: move 2 (E5) is on a point that is already taken"},
    };
    match_init(&match, 15, OPPONENT_HUMAN, (RoundStamp){0});
    for (int i = 0; i < (int)(sizeof cases / sizeof *cases); i++) {
        const char *sound = strstr(VERSION_1, cases[i][0]) ? VERSION_1 : VERSION_2;
        const char *at = strstr(sound, cases[i][0]);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append_printf(text, "%.*s%s%s", (int)(at - sound), sound, cases[i][1],
                               at + strlen(cases[i][0]));
        put_text(state_file("match.cfg"), text->str);
        assert_int_equal(saved_match_load(NULL, &match, &problem), SAVED_MATCH_SET_ASIDE);
        g_autofree char *aside = g_strdup_printf("match.cfg.aside-%d", i + 1);
        assert_contains(problem.text, cases[i][2]);
        assert_contains(problem.text, aside);
        assert_file_holds(state_file(aside), text->str);
        assert_false(g_file_test(state_file("match.cfg"), G_FILE_TEST_EXISTS));
        assert_int_equal(match.round.board.size, 15);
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
        SCRATCH_TEST(version_two_loads),
        SCRATCH_TEST(random_matches_come_back_the_same),
        SCRATCH_TEST(a_file_cut_short_anywhere_is_refused_and_peeking_moves_nothing),
        SCRATCH_TEST(each_damaged_or_newer_file_is_set_aside_whole),
        SCRATCH_TEST(what_cannot_be_read_or_written_stays_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
