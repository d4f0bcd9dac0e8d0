#include "engine/rules/match.h"
#include "engine/rules/notation.h"
#include "tests/check.h"
#include "tests/rules/games.h"

#include <string.h>

static Terms terms_of(Opening opening)
{
    return (Terms){.rule = opening_needs_renju(opening) ? RULE_RENJU : RULE_STANDARD,
                   .size = 15,
                   .opening = opening};
}

static Event event_of(const char *word)
{
    Event event;
    assert_int_equal(event_parse(word, 15, &event), strcspn(word, " "));
    return event;
}

/* `seats` has the seat that acts at each word, and then the one that is next. */
static Game assert_course(Opening opening, const char *words, const char *seats)
{
    Game game;
    game_start(&game, terms_of(opening), SEAT_ONE);
    for (; *words; words += strcspn(words, " "), words += *words == ' ') {
        assert_true(game_step(&game).in_opening);
        assert_int_equal('1' + game_step(&game).seat, *seats++);
        assert_int_equal(game_judge_event(&game, event_of(words)), MOVE_OK);
        game_apply(&game, event_of(words));
    }
    assert_int_equal('1' + game_step(&game).seat, *seats);
    return game;
}

static void assert_complete(Opening opening, const char *words, const char *seats, Seat black)
{
    Game game = assert_course(opening, words, seats);
    assert_false(game_step(&game).in_opening);
    assert_int_equal(game_seat_of(&game, STONE_BLACK), black);
}

TEST(each_opening_takes_its_course)
{
    assert_complete(OPENING_FREE, "", "1", SEAT_ONE);
    assert_complete(OPENING_PRO, "h8 i9 h11", "1212", SEAT_ONE);
    assert_complete(OPENING_SWAP, "a1 b2 c3 keep", "11122", SEAT_ONE);
    assert_complete(OPENING_SWAP, "a1 b2 c3 swap", "11121", SEAT_TWO);
    assert_complete(OPENING_SWAP2, "a1 b2 c3 swap", "11121", SEAT_TWO);
    assert_complete(OPENING_SWAP2, "a1 b2 c3 add_two d4 e5 keep", "11122212", SEAT_ONE);
    assert_complete(OPENING_SWAP2, "a1 b2 c3 add_two d4 e5 swap", "11122211", SEAT_TWO);
    assert_complete(OPENING_RIF, "h8 i9 j6 swap a1 offer:g7 offer:g8 pick:g8 b1", "1112122112",
                    SEAT_TWO);
    assert_complete(OPENING_SOOSYRV8, "h8 i9 j6 keep a1 declare:1 swap offer:g7 pick:g7 b1",
                    "11122212112", SEAT_TWO);
    assert_complete(OPENING_TARAGUCHI10, "h8 swap i9 swap j6 keep k11 swap d4 swap", "12121221212",
                    SEAT_ONE);
    assert_complete(OPENING_TARAGUCHI10,
                    "h8 keep i9 keep j6 keep k11 declare:10 offer:a1 offer:a2 offer:a3 offer:a4 "
                    "offer:a5 offer:a6 offer:a7 offer:a8 offer:a9 offer:a10 pick:a4 b1",
                    "122112211111111111221", SEAT_ONE);
}

static void assert_refused(Opening opening, const char *words, const char *seats, const char *word,
                           MoveVerdict verdict)
{
    Game game = assert_course(opening, words, seats);
    Game before = game;
    assert_int_equal(game_apply(&game, event_of(word)), verdict);
    assert_memory_equal(&game, &before, sizeof game);
}

TEST(an_opening_refuses_what_it_does_not_allow)
{
    assert_refused(OPENING_PRO, "", "1", "h9", MOVE_OUTSIDE_AREA);
    assert_refused(OPENING_PRO, "h8 i9", "121", "j10", MOVE_OUTSIDE_AREA);
    assert_refused(OPENING_SWAP, "a1 b2 c3", "1112", "add_two", MOVE_WRONG_STEP);
    assert_refused(OPENING_SWAP2, "a1 b2 c3", "1112", "d4", MOVE_WRONG_STEP);
    assert_refused(OPENING_RIF, "h8", "11", "pass", MOVE_WRONG_STEP);
    assert_refused(OPENING_RIF, "h8", "11", "j8", MOVE_OUTSIDE_AREA);
    assert_refused(OPENING_RIF, "h8 h9", "111", "k8", MOVE_OUTSIDE_AREA);
    assert_refused(OPENING_RIF, "h8 h9 h10 keep h7 offer:g9", "1112211", "offer:i9",
                   MOVE_ALIKE_OFFER);
    assert_refused(OPENING_RIF, "h8 h9 h10 keep g7 offer:g9", "1112211", "offer:g9",
                   MOVE_ALIKE_OFFER);
    assert_refused(OPENING_RIF, "h8 h9 h10 keep g7 offer:g9 offer:i9", "11122112", "pick:j9",
                   MOVE_NOT_OFFERED);
    assert_refused(OPENING_SOOSYRV8, "h8 h9 h10 keep g7", "111222", "declare:9", MOVE_BAD_COUNT);
    assert_refused(OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep", "1221122", "l8",
                   MOVE_OUTSIDE_AREA);
    assert_refused(OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep k8", "12211221", "declare:9",
                   MOVE_BAD_COUNT);
    assert_refused(OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep k8 keep", "122112211", "m8",
                   MOVE_OUTSIDE_AREA);
}

static void assert_survives_being_written(const Game *game)
{
    static Game again;
    game_start(&again, game->terms, game->opener);
    for (int i = 0; i < game->event_count; i++) {
        EventText word = event_text(game->events[i], game->terms.size);
        assert_int_equal(game_apply(&again, event_of(word.text)), MOVE_OK);
    }
    assert_memory_equal(&again, game, sizeof again);
}

static Event random_event(const Game *game, Random *random)
{
    static Event events[LEGAL_EVENTS_MAX];
    int count = game_legal_events(game, events);
    assert_true(count > 0);
    Event event = events[random_below(random, count)];
    if (random_below(random, 40) == 0)
        event = (Event){.kind = (EventKind)(EVENT_RESIGN + random_below(random, 4)),
                        .seat = (Seat)random_below(random, 2)};
    event.spent_ms = random_below(random, 3000);
    return event;
}

TEST(random_walks_take_back_and_restart_at_each_step)
{
    static Match match, before, trial, fresh;
    for (int seed = 0; seed < 40 * OPENING_COUNT; seed++) {
        Random random = {seed};
        Terms terms = terms_of((Opening)(seed % OPENING_COUNT));
        terms.clock = (Clock){60000, 1000};
        match_start(&match, terms, (Opener)(seed % 3), (Score){{seed % 2, 0}, 0}, OPPONENT_HUMAN,
                    (RoundStamp){0});
        fresh = match;
        while (match.round.count < 8 && match.round.result == RESULT_PLAYING) {
            before = match;
            assert_int_equal(match_apply(&match, random_event(&match.round, &random)), MOVE_OK);
            assert_survives_being_written(&match.round);
            trial = match;
            assert_true(match_take_back(&trial));
            assert_memory_equal(&trial.round, &before.round, sizeof trial.round);
            trial = match;
            if (match_restart(&trial, 0, (RoundStamp){0}))
                assert_memory_equal(&trial.round, &fresh.round, sizeof trial.round);
        }
    }
}

TEST(against_the_computer_take_back_returns_to_the_persons_last_step)
{
    Match match;
    match_start(&match, terms_of(OPENING_SWAP2), OPENER_SEAT_TWO, (Score){{0, 0}, 0}, "sharp",
                (RoundStamp){0});
    static const char *const words[] = {"h8", "i9", "j8", "swap", "a1", "resign:1"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        assert_int_equal(match_can_take_back(&match), i > 3);
        match_apply(&match, event_of(words[i]));
    }
    assert_int_equal(match_score(&match).wins[SEAT_TWO], 1);
    assert_true(match_take_back(&match));
    assert_int_equal(match.round.event_count, 5);
    assert_true(match_take_back(&match));
    assert_int_equal(game_step(&match.round).kind, STEP_CHOOSE);
}

TEST(clocks_follow_the_seat_and_grow_with_each_move)
{
    Game game;
    game_start(&game, (Terms){.size = 15, .opening = OPENING_SWAP, .clock = {60000, 2000}},
               SEAT_ONE);
    static const char *const words[] = {"h8@1000", "i9@1000", "j8@1000", "swap@7000", "a1@500"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        game_apply(&game, event_of(words[i]));
    assert_int_equal(game.time_left_ms[SEAT_ONE], 64500);
    assert_int_equal(game.time_left_ms[SEAT_TWO], 53000);
    game_apply(&game, event_of("time_out:2@53000"));
    assert_int_equal(game.ending, ENDING_TIME);
    assert_int_equal(game.result, RESULT_WHITE);
    assert_int_equal(game.time_left_ms[SEAT_TWO], 0);
}

TEST(clocks_are_read_as_people_type_them)
{
    static const char *const good[][2] = {{"5+3", "5+3"},   {" 10 + 0 ", "10+0"},
                                          {"90", "90+0"},   {"0.50+0.125", "0.5+0.125"},
                                          {"None", "none"}, {"600+600", "600+600"}};
    static const char *const bad[] = {"",    "+3",   "5+",  "0+3",         "5+3+1", "-1",
                                      "601", "5:00", "1,5", "99999999999", "1.2345"};
    Clock clock;
    for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
        assert_true(clock_parse(good[i][0], &clock));
        ClockText text = clock_text(clock);
        assert_string_equal(text.text, good[i][1]);
    }
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(clock_parse(bad[i], &clock));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opening_takes_its_course),
        cmocka_unit_test(an_opening_refuses_what_it_does_not_allow),
        cmocka_unit_test(random_walks_take_back_and_restart_at_each_step),
        cmocka_unit_test(against_the_computer_take_back_returns_to_the_persons_last_step),
        cmocka_unit_test(clocks_follow_the_seat_and_grow_with_each_move),
        cmocka_unit_test(clocks_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
