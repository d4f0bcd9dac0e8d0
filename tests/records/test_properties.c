/* Seeded: writing then reading gives the same tree and the same game, and no damage to a file
 * upsets a parser. FIVELINE_FUZZ_RUNS and FIVELINE_FUZZ_SEED give a longer or another run. */
#include "engine/base/charset.h"
#include "tests/records/reading.h"
#include "tests/records/support.h"

#define PICK(random, array) ((array)[random_below(random, sizeof(array) / sizeof *(array))])

static const char *const PIECES[] = {"]",
                                     "[",
                                     "\\",
                                     "(",
                                     ")",
                                     ";",
                                     ":",
                                     ",",
                                     " ",
                                     "\n",
                                     "\r\n",
                                     "%s%n",
                                     "Ann",
                                     "é",
                                     "黑胜",
                                     "\xff",
                                     "\xcc\xec",
                                     "\xe9\xbb",
                                     "\x1a",
                                     "\xc2\xa0",
                                     "\xef\xbb\xbf",
                                     "8,8",
                                     "-1",
                                     "0",
                                     "99999999999",
                                     "?",
                                     "h8",
                                     "size 9",
                                     "];W[aa]",
                                     "(;B[hh])",
                                     "AB[aa:vv]",
                                     "AW[bb]",
                                     "AE[hh]",
                                     "PL[W]",
                                     "SZ[9]",
                                     "CA[gbk]",
                                     "RE[B+]",
                                     "DT[2020-1-1]",
                                     "FL[version=1 kind=match opponents=a,b]",
                                     "1,Renju",
                                     "Piskvorky 9x9",
                                     "FE[swap]",
                                     "FM[12]",
                                     "W[]",
                                     " pass ",
                                     "(;",
                                     "FT[version=1 opening=swap2 clock=1+1]",
                                     "RU[renju]",
                                     " 1-0 ",
                                     " white ",
                                     " -- ",
                                     "#3",
                                     "[Black \"a\"]",
                                     "playok.com/p/?g=gm+",
                                     "\b",
                                     "\x1e"};

static int setting(const char *name, int fallback)
{
    const char *value = g_getenv(name);
    return value ? (int)g_ascii_strtoll(value, NULL, 10) : fallback;
}

static char *random_text(Random *random)
{
    GString *text = g_string_new(NULL);
    for (int i = random_below(random, 50) ? random_below(random, 8) : 2000; i > 0; i--)
        g_string_append(text, PICK(random, PIECES));
    return g_string_free(text, FALSE);
}

static Replay *random_replay(Random *random, const Game *game)
{
    g_autofree char *black = random_text(random);
    g_autofree char *white = random_text(random);
    return replay_of_game(game, black, white, random_below(random, INT32_MAX));
}

/* Variations anywhere, with moves, set-ups, empty nodes, and properties known and unknown. */
static void grow(Random *random, GameTree *tree)
{
    static const char *const NAMES[] = {"C", "LB", "N", "5A", "XYZ", "TR"};
    for (int left = random_below(random, 60); left > 0; left--) {
        NodeId node = tree_add_node(tree, random_below(random, tree_node_count(tree)), 0);
        int kind = random_below(random, 8);
        Point point = {random_below(random, BOARD_MIN_SIZE), random_below(random, 26)};
        if (kind == 0)
            tree_set_text(tree, node, "AW", "aa:bc");
        else if (kind > 1)
            tree_set_event(tree, node,
                           kind == 2 ? (Event){.kind = EVENT_PASS}
                                     : (Event){EVENT_PLACE, .point = point},
                           (Stone)(STONE_BLACK + random_below(random, 2)));
        for (int i = random_below(random, 3); i > 0; i--) {
            g_autofree char *text = random_text(random);
            tree_set_text(tree, node, PICK(random, NAMES), text);
        }
    }
}

static void assert_same_nodes(const GameTree *a, NodeId left, const GameTree *b, NodeId right)
{
    Event events[2] = {0};
    Stone colors[2];
    assert_int_equal(tree_event(a, left, &events[0], &colors[0]),
                     tree_event(b, right, &events[1], &colors[1]));
    assert_memory_equal(&events[0], &events[1], sizeof(Event));
    assert_int_equal(colors[0], colors[1]);
    Property x = tree_first_property(a, left);
    Property y = tree_first_property(b, right);
    for (; x.name && y.name; x = tree_next_property(a, x), y = tree_next_property(b, y)) {
        assert_string_equal(x.name, y.name);
        assert_string_equal(x.value, y.value);
    }
    assert_true(!x.name && !y.name);
    left = tree_first_child(a, left);
    right = tree_first_child(b, right);
    for (; left != NODE_NONE && right != NODE_NONE;
         left = tree_next_sibling(a, left), right = tree_next_sibling(b, right))
        assert_same_nodes(a, left, b, right);
    assert_int_equal(left, right);
}

static bool fits(const Replay *replay, const RecordFormat *format)
{
    return !format->only_size || format->only_size == tree_size(replay->tree);
}

/* NULL if the format cannot hold the board or the start position. */
static Replay *write_and_read(const Replay *replay, const RecordFormat *format)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) losses = sentences_new();
    if (!fits(replay, format) || !format->write(replay, text, losses))
        return NULL;
    assert_true(format->recognises || g_utf8_validate(text->str, (gssize)text->len, NULL));
    g_autofree char *name = g_strconcat("written", format->extension, NULL);
    Problem problem;
    Replay *again = record_parse(text->str, text->len, name, (ReplayOptions){0}, &problem);
    if (!again)
        fail_msg("%s\n%s", problem.text, text->str);
    g_assert(again);
    if (losses->len == 0) {
        assert_int_equal(again->game.count, replay->game.count);
        assert_memory_equal(&again->game.board, &replay->game.board, sizeof(Board));
        assert_int_equal(again->result, replay->result);
    }
    return again;
}

static void assert_sgf_keeps_all(const Replay *replay)
{
    g_autoptr(Replay) again = write_and_read(replay, &FORMAT_SGF);
    const GPtrArray *games = replay->collection->games;
    assert_int_equal(again->collection->games->len, games->len);
    for (guint i = 0; i < games->len; i++) {
        const CollectionGame *before = games->pdata[i];
        const CollectionGame *after = again->collection->games->pdata[i];
        assert_int_equal(tree_size(after->tree), tree_size(before->tree));
        assert_same_nodes(before->tree, NODE_ROOT, after->tree, NODE_ROOT);
    }
}

TEST(sgf_gives_back_the_same_trees)
{
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        g_autoptr(Collection) collection = collection_new();
        for (int games = 1 + random_below(&random, 3); games > 0; games--) {
            Game game = random_game(&random);
            grow(&random, collection_add(collection, tree_of_game(&game, "A", "B", 1))->tree);
        }
        g_autoptr(Replay) replay = replay_new(collection, (ReplayOptions){0}, "grown", NULL);
        assert_sgf_keeps_all(replay);
    }
}

TEST(sgf_gives_back_the_game_with_its_terms_events_times_and_origin)
{
    Random random = {2};
    guint kinds = 0;
    for (int i = 0; i < 1000; i++) {
        Game game = random_game(&random);
        g_autoptr(Replay) replay = random_replay(&random, &game);
        RecordOrigin origin = {
            .kind = (RecordKind)(KIND_MATCH + random_below(&random, KIND_PRACTICE)),
            .stamp = {random_next(&random), random_below(&random, INT32_MAX), random_next(&random)},
            .person = (Stone)random_below(&random, STONE_WHITE + 1),
            .take_backs = random_below(&random, 100),
            .opponent_count = 2,
            .opponents = {"rookie", "my_ai-2"}};
        info_set_origin(replay->tree, &origin);
        g_autoptr(Replay) again = write_and_read(replay, &FORMAT_SGF);
        game_give_color(&again->game, game.black_seat, STONE_BLACK);
        assert_true(terms_equal(again->game.terms, game.terms));
        assert_int_equal(again->game.event_count, game.event_count);
        assert_memory_equal(again->game.events, game.events, sizeof(Event) * game.event_count);
        assert_memory_equal(&again->game.board, &game.board, sizeof game.board);
        assert_memory_equal(again->game.time_left_ms, game.time_left_ms, sizeof game.time_left_ms);
        assert_int_equal(again->ending, game.ending);
        assert_int_equal(again->info.result, game.result);
        assert_string_equal(again->info.black, replay->info.black);
        g_autofree char *written = origin_text(&origin);
        g_autofree char *read = origin_text(&again->info.origin);
        assert_string_equal(read, written);
        for (int event = 0; event < game.event_count; event++)
            kinds |= 1U << game.events[event].kind;
    }
    assert_int_equal(kinds, (1U << EVENT_KIND_COUNT) - 1);
}

TEST(psq_and_move_strings_give_back_the_moves_whatever_the_names)
{
    Random random = {3};
    for (int i = 0; i < 1000; i++) {
        Game game = random_round(&random, random_terms(&random).size, random_below(&random, 300));
        g_autoptr(Replay) replay = random_replay(&random, &game);
        g_autoptr(Replay) string = write_and_read(replay, &FORMAT_MOVE_STRING);
        g_autoptr(Replay) psq = write_and_read(replay, &FORMAT_PSQ);
        assert_int_equal(string->warnings->len + psq->warnings->len, 0);
        assert_memory_equal(string->game.moves, game.moves, sizeof game.moves);
        assert_memory_equal(psq->game.moves, game.moves, sizeof game.moves);
        g_autofree char *white = g_strstrip(g_strdup(replay->info.white));
        if (!g_str_has_suffix(white, "…"))
            assert_string_equal(psq->info.white, strcmp(white, "?") == 0 ? "" : white);
    }
}

/* Replaces a stretch with nothing, a random byte, a piece of syntax or another stretch. */
static void damage(Random *random, GString *text)
{
    int start = random_below(random, (int)text->len + 1);
    int left = (int)text->len - start;
    int removed = random_below(random, 8) ? random_below(random, 3) : random_below(random, 2000);
    g_autoptr(GString) added = g_string_new(NULL);
    int kind = random_below(random, 5);
    if (kind == 0)
        g_string_append_c(added, (char)random_below(random, 256));
    else if (kind == 1)
        g_string_append_len(added, text->str + start, random_below(random, left + 1));
    else if (kind > 2)
        g_string_append(added, PICK(random, PIECES));
    g_string_erase(text, start, MIN(removed, left));
    g_string_insert_len(text, start, added->str, (gssize)added->len);
}

static void assert_sound(const Replay *replay)
{
    const GameInfo *info = &replay->info;
    const char *texts[] = {info->black, info->white, info->date, info->rule_text,
                           info->result_text};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_true(g_utf8_validate(texts[i], -1, NULL));
    for (guint i = 0; i < replay->warnings->len; i++)
        assert_true(g_utf8_validate(warning_of(replay, i), -1, NULL));
    assert_sgf_keeps_all(replay);
    for (const RecordFormat *const *lesser = RECORD_FORMATS + 1; *lesser; lesser++)
        replay_free(write_and_read(replay, *lesser));
}

static GString *random_file(Random *random, const RecordFormat *format)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) losses = sentences_new();
    for (bool written = false; !written;) {
        Game game = random_game(random);
        g_autoptr(Replay) replay = random_replay(random, &game);
        if (random_below(random, 2))
            grow(random, replay->tree);
        written = fits(replay, format) && format->write(replay, text, losses);
    }
    if (format->recognises)
        return g_steal_pointer(&text);
    return charset_encode(
        text->str, random_below(random, 20) ? (Encoding){0} : (Encoding){"UTF-16LE", .bom = true});
}

static GString *random_playok(Random *random, const RecordFormat *format G_GNUC_UNUSED)
{
    GString *text = g_string_new(random_below(random, 4)
                                     ? "[Black \"a\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n"
                                     : "https://www.playok.com/p/?g=gm+");
    Game game = random_round(random, BOARD_DEFAULT_SIZE, random_below(random, 30));
    for (int i = 0; i < game.count; i++)
        g_string_append_printf(text, "%d. %s%s ", i + 1, i == 3 ? "white -- " : "",
                               point_name(game.moves[i], BOARD_DEFAULT_SIZE).text);
    return g_string_append(text, "0-1\n");
}

static void fuzz(const RecordFormat *format, GString *(*make)(Random *, const RecordFormat *))
{
    Random random = {(uint64_t)setting("FIVELINE_FUZZ_SEED", 3) + g_str_hash(format->extension)};
    int runs = setting("FIVELINE_FUZZ_RUNS", 2000);
    int opened = 0;
    g_autofree char *name = g_strconcat("damaged", format->extension, NULL);
    for (int i = 0; i < runs; i++) {
        g_autoptr(GString) text = make(&random, format);
        for (int hits = 1 + random_below(&random, 4); hits > 0; hits--)
            damage(&random, text);
        Problem problem = {""};
        g_autoptr(Replay) replay =
            record_parse(text->str, text->len, name, (ReplayOptions){0}, &problem);
        if (replay)
            assert_sound(replay);
        else
            assert_true(g_str_has_prefix(problem.text, name));
        opened += replay != NULL;
    }
    assert_in_range(opened, runs / 20, runs - runs / 20);
}

TEST(damaged_sgf_is_read_soundly_or_refused)
{
    fuzz(&FORMAT_SGF, random_file);
}

TEST(damaged_psq_is_read_soundly_or_refused)
{
    fuzz(&FORMAT_PSQ, random_file);
}

TEST(damaged_move_strings_are_read_soundly_or_refused)
{
    fuzz(&FORMAT_MOVE_STRING, random_file);
}

TEST(damaged_playok_text_is_read_soundly_or_refused)
{
    fuzz(&FORMAT_MOVE_STRING, random_playok);
}

TEST(damaged_libraries_are_read_soundly_or_refused)
{
    fuzz(&FORMAT_RENLIB, random_file);
}

TEST(damaged_positions_are_read_soundly_or_refused)
{
    fuzz(&FORMAT_POS, random_file);
}

/* Moves in turn, each with perhaps a comment, a label on its point and a mark. */
TEST(a_library_gives_back_the_same_tree)
{
    static const char *const TEXTS[] = {"a", "odd", "two\nlines ]\\", "花月是黑棋必胜的开局"};
    Random random = {4};
    for (int i = 0; i < 300; i++) {
        g_autoptr(Collection) collection = collection_new();
        GameTree *tree = collection_add(collection, tree_new(BOARD_DEFAULT_SIZE))->tree;
        tree_set_text(tree, NODE_ROOT, "RU", "renju");
        for (int cell = 0, left = random_below(&random, 100); left > 0; left--, cell += 2) {
            NodeId parent = random_below(&random, tree_node_count(tree));
            Event above;
            Stone color;
            tree_event(tree, parent, &above, &color);
            Event move = {EVENT_PLACE, .point = {cell % 15, cell / 15}};
            tree_set_event(tree, tree_add_node(tree, parent, 0),
                           random_below(&random, 9) ? move : (Event){.kind = EVENT_PASS},
                           stone_other(color));
        }
        for (NodeId node = NODE_ROOT; node < tree_node_count(tree); node++) {
            tree_set_text(tree, node, "HO", random_below(&random, 4) ? NULL : "1");
            tree_set_text(tree, node, "LB", random_below(&random, 2) ? NULL : "ca:X");
            tree_set_text(tree, node, "C", random_below(&random, 2) ? NULL : PICK(&random, TEXTS));
        }
        g_autoptr(Replay) replay = replay_new(collection, (ReplayOptions){0}, "grown", NULL);
        g_autoptr(Replay) again = write_and_read(replay, &FORMAT_RENLIB);
        assert_same_nodes(tree, NODE_ROOT, again->tree, NODE_ROOT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_gives_back_the_same_trees),
        cmocka_unit_test(sgf_gives_back_the_game_with_its_terms_events_times_and_origin),
        cmocka_unit_test(psq_and_move_strings_give_back_the_moves_whatever_the_names),
        cmocka_unit_test(damaged_sgf_is_read_soundly_or_refused),
        cmocka_unit_test(damaged_psq_is_read_soundly_or_refused),
        cmocka_unit_test(damaged_move_strings_are_read_soundly_or_refused),
        cmocka_unit_test(damaged_playok_text_is_read_soundly_or_refused),
        cmocka_unit_test(damaged_libraries_are_read_soundly_or_refused),
        cmocka_unit_test(damaged_positions_are_read_soundly_or_refused),
        cmocka_unit_test(a_library_gives_back_the_same_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
