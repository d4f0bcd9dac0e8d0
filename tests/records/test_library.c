#include "engine/base/file.h"
#include "engine/records/library.h"
#include "engine/rules/notation.h"
#include "tests/scratch.h"

#include <string.h>

#define BLACK_WINS "h8a1i8a2j8a3k8a4l8"
#define WHITE_WINS "h8a1i8a2j8a3k8a4o15a5"

enum { NOON = 1700049600 }; /* of 15 November 2023, UTC */

static Path folder;
static GameLibrary library;

static int set_up(void **state)
{
    int status = scratch_make(state);
    folder = scratch_path("games");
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
    assert_true(library_list(folder.text, NULL, &library, NULL));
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
    assert_true(library_keep_match(folder.text, match, "You", "Level", NULL));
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
    scratch_write(path_join("games", name).text, text);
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
    assert_true(library_withdraw(folder.text, match.stamp, NULL));
    assert_true(library_withdraw(folder.text, match.stamp, NULL));
    assert_int_equal(list(), 0);
    match_take_back(&match);
    assert_false(library_keep_match(folder.text, &match, "You", "Level", NULL));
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
    Path path = path_from(library.games[0].path);
    Record record;
    assert_true(record_read(path.text, 0, &record, NULL));
    strcpy(record.black, "Ann");
    assert_false(record_write(&record, path.text, false, NULL));
    assert_true(record_write(&record, path.text, true, NULL));
    keep(&match);
    list();
    assert_string_equal(library.games[0].black, "Ann");
    put_file(path_basename(path.text), "(;B[aa])");
    assert_false(library_keep_match(folder.text, &match, "You", "Level", NULL));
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
    Record record;
    record_init(&record, &match.round, "You", "Sharp");
    for (RecordKind kind = KIND_ONLINE; kind <= KIND_PRACTICE; kind++)
        assert_true(library_keep_round(folder.text, &record, kind, stamp((int)kind), NULL));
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
    assert_true(file_copy(library.games[0].path, path_join(folder.text, "copy.SGF").text, NULL));
    put_file("old.sgf", "(;DT[2000-03-01]RE[W+R];B[hh])");
    put_file("broken.psq", "Piskvorky");
    put_file("photo.png", "h8");
    put_file("._hidden.sgf", "h8");
    assert_true(folder_make(path_join(folder.text, "folder.sgf").text, NULL));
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
    assert_false(
        library_keep_match(path_join(folder.text, "blocked").text, &match, "", "", &problem));
    assert_non_null(strstr(problem.text, "blocked"));
}

TEST(a_missing_folder_is_an_empty_list_and_no_problem)
{
    Problem problem = {""};
    assert_true(library_list(folder.text, NULL, &library, &problem));
    assert_int_equal(library.game_count, 0);
    assert_string_equal(problem.text, "");
}

TEST(a_stopped_listing_is_empty)
{
    keep_new(1, "sharp", BLACK_WINS);
    atomic_bool stop = true;
    assert_true(library_list(folder.text, &stop, &library, NULL));
    assert_int_equal(library.game_count, 0);
    stop = false;
    assert_true(library_list(folder.text, &stop, &library, NULL));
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
        IN_FOLDER(a_stopped_listing_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
