/* Finding a position among the user's games, and naming Renju's openings. */
#include "engine/records/library_search.h"
#include "engine/records/opening_names.h"
#include "tests/records/reading.h"
#include "tests/records/support.h"
#include "tests/scratch.h"

static Game game_of(const char *moves)
{
    return parse(moves)->game;
}

static Game turned(const Game *game, int count, int symmetry)
{
    Game copy;
    game_init(&copy, game->terms.size);
    for (int i = 0; i < count; i++)
        game_play(&copy, point_turned(game->moves[i], game->terms.size, symmetry));
    return copy;
}

/* Such as "2 games: H9 x2". */
static const char *found(const GameIndex *index, const char *position)
{
    Game game = game_of(position);
    PositionSearch search = game_index_search(index, &game.board, game_to_move(&game));
    const char *text = scratch_format("%u games:", search.occurrences->len);
    for (guint i = 0; i < search.continuations->len; i++) {
        Continuation next = g_array_index(search.continuations, Continuation, i);
        text = scratch_format("%s %s x%d", text, point_name(next.move, game.terms.size).text,
                              next.games);
    }
    position_search_clear(&search);
    return text;
}

TEST(a_position_is_found_in_any_order_of_moves_and_with_its_side_to_move)
{
    scratch_file("games/a.txt", "h8 h9 j10 g7 a1\nh8 g8 f6 1-0\nh8 i9 pass\nsize 9: e5");
    scratch_file("games/b.sgf", "(;DT[2001-01-01]PB[Ann]RE[W+R];B[jf];W[gi];B[hh];W[hg];B[ao])"
                                "(;AB[hh][jf]AW[hg]PL[W];W[aa])(;SZ[99])");
    scratch_file("games/broken.sgf", "(;B[");
    scratch_file("games/notes.doc", "h8 h9");
    g_autoptr(GameIndex) index = game_index_new(scratch_at("games"), NULL, NULL);
    assert_string_equal(found(index, "h8"), "3 games: H9 x2 I9 x1");
    assert_string_equal(found(index, "h8 h9 j10"), "3 games: G7 x1 A15 x1");
    assert_string_equal(found(index, "h8 h9 j10 g7"), "2 games: A1 x2");
    assert_string_equal(found(index, "h8 i9"), "1 games: pass x1");
    assert_string_equal(found(index, "h8 pass"), "0 games:");
    assert_string_equal(found(index, "size 9: e5"), "1 games:");

    Game game = game_of("h8 h9 j10 g7");
    PositionSearch search = game_index_search(index, &game.board, STONE_BLACK);
    Occurrence older = g_array_index(search.occurrences, Occurrence, 1);
    assert_string_equal(older.black, "Ann");
    assert_string_equal(older.path, scratch_join(scratch_at("games"), "b.sgf"));
    assert_int_equal(older.moves, 4);
    assert_int_equal(g_array_index(search.continuations, Continuation, 0).results[RESULT_WHITE], 1);
    position_search_clear(&search);
}

TEST(every_turn_of_a_position_finds_the_move_turned_with_it)
{
    Random random = {1};
    Game games[20];
    assert_true(folder_make(scratch_at("games"), NULL));
    for (int i = 0; i < 20; i++) {
        games[i] = random_round(&random, BOARD_MIN_SIZE + i % 14, 30);
        g_autoptr(Replay) replay = replay_of_game(&games[i], NULL, NULL, 0);
        assert_true(
            record_write(replay, scratch_at(scratch_format("games/%d.sgf", i)), false, NULL, NULL));
    }
    g_autoptr(GameIndex) index = game_index_new(scratch_at("games"), NULL, NULL);
    for (int i = 0; i < 20 * SYMMETRY_COUNT; i++) {
        const Game *game = &games[i / SYMMETRY_COUNT];
        int count = 6 + random_below(&random, game->count - 6), symmetry = i % SYMMETRY_COUNT;
        Game position = turned(game, count, symmetry);
        PositionSearch search = game_index_search(index, &position.board, game_to_move(&position));
        assert_int_equal(search.occurrences->len, 1);
        assert_true(point_equal(g_array_index(search.occurrences, Occurrence, 0).next,
                                point_turned(game->moves[count], game->terms.size, symmetry)));
        position_search_clear(&search);
    }
    atomic_bool stop = true;
    assert_null(game_index_new(scratch_at("games"), &stop, NULL));
    g_autoptr(GameIndex) none = game_index_new(scratch_at("missing"), NULL, NULL);
    assert_string_equal(found(none, "h8"), "0 games:");
}

TEST(each_lawful_start_of_renju_has_one_of_26_names)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < 9 * 25; i++) {
        Game game = game_of("h8");
        if (game_play(&game, (Point){6 + i % 3, 6 + i / 3 % 3}) != MOVE_OK ||
            game_play(&game, (Point){5 + i / 9 % 5, 5 + i / 45}) != MOVE_OK)
            continue;
        const RenjuOpening *opening = renju_opening_of(&game);
        assert_non_null(opening);
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
            Game other = turned(&game, 3, symmetry);
            assert_ptr_equal(renju_opening_of(&other), opening);
        }
        g_hash_table_add(names, (char *)opening->name);
    }
    assert_int_equal(g_hash_table_size(names), 26);
    assert_string_equal(renju_opening_of(&parse("h8 h9 i9 a1")->game)->name, "Kagetsu");
    assert_string_equal(renju_opening_of(&parse("h8 i9 i7")->game)->name, "Hogetsu");
    assert_string_equal(renju_opening_of(&parse("h8 g7 j10")->game)->code, "I13");
    static const char *const UNNAMED[] = {"h8 h9", "h8 h10 h9", "h8 h9 h11", "h7 h8 h9",
                                          "h8 h9 pass"};
    for (size_t i = 0; i < G_N_ELEMENTS(UNNAMED); i++)
        assert_null(renju_opening_of(&parse(UNNAMED[i])->game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_position_is_found_in_any_order_of_moves_and_with_its_side_to_move),
        SCRATCH_TEST(every_turn_of_a_position_finds_the_move_turned_with_it),
        cmocka_unit_test(each_lawful_start_of_renju_has_one_of_26_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
