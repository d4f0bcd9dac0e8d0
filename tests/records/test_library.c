#include "engine/os/file.h"
#include "engine/records/library.h"
#include "engine/rules/notation.h"
#include "tests/rules/games.h"
#include "tests/scratch.h"

#include <string.h>

#define BLACK_WINS "h8a1i8a2j8a3k8a4l8"
#define WHITE_WINS "h8a1i8a2j8a3k8a4o15a5"

enum { NOON = 1700049600 }; /* of 15 November 2023, UTC */

static const char *folder;
static GameLibrary library;

static int set_up(void **state)
{
    int status = scratch_make(state);
    folder = scratch_at("games");
    return status;
}

static int tear_down(void **state)
{
    library_free(&library);
    return scratch_remove(state);
}

static int list(void)
{
    library_free(&library);
    assert_true(library_list(folder, NULL, &library, NULL));
    return library.game_count;
}

static RoundStamp stamp(int id)
{
    return (RoundStamp){id, NOON + id, 7};
}

static void play(Match *match, const char *moves)
{
    Point point;
    for (size_t used; (used = point_parse(moves, BOARD_DEFAULT_SIZE, &point)) > 0; moves += used)
        assert_int_equal(match_play(match, point), MOVE_OK);
}

static void keep(const Match *match)
{
    assert_true(library_keep_match(folder, match, "You", "Level", NULL));
}

static Match keep_new(int id, const char *opponent, const char *moves)
{
    Match match;
    match_init(&match, BOARD_DEFAULT_SIZE, opponent, stamp(id));
    play(&match, moves);
    keep(&match);
    return match;
}

static void put_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename("games", name, NULL);
    scratch_file(path, text);
}

static void assert_tally(int index, const char *id, int wins, int losses)
{
    assert_true(index < library.level_count);
    assert_string_equal(library.levels[index].id, id);
    assert_int_equal(library.levels[index].wins, wins);
    assert_int_equal(library.levels[index].losses, losses);
    assert_int_equal(library.levels[index].draws, 0);
}

TEST(a_round_is_kept_once_and_withdrawn)
{
    assert_int_equal(list(), 0);
    Match match = keep_new(1, "sharp", BLACK_WINS);
    keep(&match);
    assert_int_equal(list(), 1);
    const LibraryGame *game = &library.games[0];
    assert_string_equal(game->name, "2023-11-15-120001-0000000000000001.sgf");
    assert_string_equal(game->black, "You");
    assert_string_equal(game->white, "Level");
    assert_int_equal(game->result, RESULT_BLACK);
    assert_int_equal(game->length, 9);
    assert_int_equal(game->person, STONE_BLACK);
    assert_true(library_withdraw(folder, match.stamp, NULL));
    assert_true(library_withdraw(folder, match.stamp, NULL));
    assert_int_equal(list(), 0);
    match_take_back(&match);
    assert_false(library_keep_match(folder, &match, "You", "Level", NULL));
}

TEST(an_ending_that_was_never_withdrawn_is_replaced)
{
    Match match = keep_new(1, "sharp", BLACK_WINS);
    match_take_back(&match);
    play(&match, "o15a5");
    keep(&match);
    assert_int_equal(list(), 1);
    assert_tally(0, "sharp", 0, 1);
}

TEST(keeping_again_leaves_the_users_changes_alone)
{
    Match match = keep_new(1, "sharp", BLACK_WINS);
    list();
    g_autofree char *name = g_strdup(library.games[0].name);
    const char *path = library.games[0].path;
    g_autoptr(Replay) replay = record_read(path, (ReplayOptions){0}, NULL);
    tree_set_text(replay->tree, NODE_ROOT, "PB", "Ann");
    assert_false(record_write(replay, path, false, NULL, NULL));
    assert_true(record_write(replay, path, true, NULL, NULL));
    keep(&match);
    list();
    assert_string_equal(library.games[0].black, "Ann");
    put_file(name, "(;B[aa])");
    assert_false(library_keep_match(folder, &match, "You", "Level", NULL));
    list();
    assert_int_equal(library.games[0].length, 1);
}

TEST(tallies_follow_the_person_through_both_colours)
{
    Match match = keep_new(1, "sharp", BLACK_WINS);
    for (int id = 2; id <= 4; id++) {
        match_next_round(&match, stamp(id));
        play(&match, id == 4 ? BLACK_WINS : WHITE_WINS);
        keep(&match);
    }
    keep_new(5, "rookie", BLACK_WINS);
    assert_int_equal(list(), 5);
    assert_int_equal(library.level_count, 2);
    assert_tally(0, "rookie", 1, 0);
    assert_tally(1, "sharp", 2, 2);
    assert_string_equal(library.games[1].black, "Level");
    for (int i = 0; i < library.game_count; i++)
        assert_int_equal(library.games[i].time, NOON + 5 - i);
}

TEST(other_rounds_are_listed_but_not_tallied)
{
    Match match;
    match_init(&match, BOARD_DEFAULT_SIZE, "sharp", stamp(9));
    play(&match, "h8a1");
    match_set_opponent(&match, "rookie");
    play(&match, "i8a2j8a3k8a4l8");
    keep(&match);
    keep_new(8, OPPONENT_HUMAN, BLACK_WINS);
    for (RecordKind kind = KIND_ONLINE; kind <= KIND_PRACTICE; kind++)
        assert_true(library_keep_round(folder, &match.round, "You", "Sharp",
                                       &(RecordOrigin){kind, .stamp = stamp((int)kind)}, NULL));
    assert_int_equal(list(), 5);
    assert_int_equal(library.level_count, 0);
    assert_string_equal(library.games[0].white, "sharp, rookie");
    assert_int_equal(library.games[1].person, STONE_NONE);
    assert_int_equal(library.games[2].kind, KIND_PRACTICE);
}

TEST(the_users_own_files_are_tolerated)
{
    keep_new(1, "sharp", BLACK_WINS);
    list();
    scratch_copy(library.games[0].path, scratch_at("games/copy.SGF"));
    put_file("old.sgf", "(;DT[2000-03-01]RE[W+R];B[hh])");
    put_file("broken.psq", "Piskvorky");
    put_file("photo.png", "h8");
    put_file("._hidden.sgf", "h8");
    assert_true(folder_make(scratch_at("games/folder.sgf"), NULL));
    assert_int_equal(list(), 4);
    assert_tally(0, "sharp", 1, 0);
    assert_string_equal(library.games[0].name, "broken.psq");
    assert_non_null(strstr(library.games[0].unreadable, "line 1"));
    assert_int_equal(library.games[3].time, 951912000);
    assert_int_equal(library.games[3].result, RESULT_WHITE);
}

TEST(a_folder_that_cannot_be_made_is_named)
{
    Match match = keep_new(1, "sharp", BLACK_WINS);
    put_file("blocked", "");
    Problem problem;
    assert_false(library_keep_match(scratch_at("games/blocked"), &match, "", "", &problem));
    assert_non_null(strstr(problem.text, "blocked"));
}

TEST(a_missing_folder_is_an_empty_list_and_no_problem)
{
    Problem problem = {""};
    assert_true(library_list(folder, NULL, &library, &problem));
    assert_int_equal(library.game_count, 0);
    assert_string_equal(problem.text, "");
}

TEST(a_resigned_round_is_listed_with_its_terms_ending_and_final_position)
{
    Match match;
    Terms terms = {RULE_STANDARD, BOARD_DEFAULT_SIZE, OPENING_SWAP, {60000, 1000}};
    match_start(&match, terms, OPENER_SEAT_ONE, (Score){0}, "sharp", stamp(1));
    play(&match, "h8a15o1");
    assert_int_equal(match_apply(&match, (Event){.kind = EVENT_SWAP}), MOVE_OK);
    play(&match, "b2c3");
    assert_int_equal(match_apply(&match, (Event){EVENT_RESIGN, .seat = SEAT_ONE}), MOVE_OK);
    keep(&match);
    assert_int_equal(list(), 1);
    const LibraryGame *game = &library.games[0];
    assert_true(terms_equal(game->terms, terms));
    assert_true(game->has_time_of_day);
    assert_string_equal(game->opponent, "sharp");
    assert_string_equal(game->white, "You");
    assert_int_equal(game->result, RESULT_BLACK);
    assert_int_equal(game->ending, ENDING_RESIGNATION);
    Board board = library_game_board(game);
    assert_memory_equal(&board, &match.round.board, sizeof board);
    assert_tally(0, "sharp", 0, 1);

    /* The same moves with another ending replace it. */
    game_rewind(&match.round, match.round.event_count - 1);
    assert_int_equal(match_apply(&match, (Event){EVENT_RESIGN, .seat = SEAT_TWO}), MOVE_OK);
    keep(&match);
    list();
    assert_tally(0, "sharp", 1, 0);
}

TEST(a_stopped_listing_is_empty)
{
    keep_new(1, "sharp", BLACK_WINS);
    atomic_bool stop = true;
    assert_true(library_list(folder, &stop, &library, NULL));
    assert_int_equal(library.game_count, 0);
    stop = false;
    assert_true(library_list(folder, &stop, &library, NULL));
    assert_int_equal(library.game_count, 1);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_round_is_kept_once_and_withdrawn),
        IN_FOLDER(an_ending_that_was_never_withdrawn_is_replaced),
        IN_FOLDER(keeping_again_leaves_the_users_changes_alone),
        IN_FOLDER(tallies_follow_the_person_through_both_colours),
        IN_FOLDER(other_rounds_are_listed_but_not_tallied),
        IN_FOLDER(the_users_own_files_are_tolerated),
        IN_FOLDER(a_folder_that_cannot_be_made_is_named),
        IN_FOLDER(a_missing_folder_is_an_empty_list_and_no_problem),
        IN_FOLDER(a_resigned_round_is_listed_with_its_terms_ending_and_final_position),
        IN_FOLDER(a_stopped_listing_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
