#include "tests/theme/fixture.h"

#include "engine/rules/random.h"
#include "engine/theme/folder.h"
#include "engine/theme/keys.h"
#include "engine/theme/stamp.h"

TEST(what_is_left_out_comes_from_the_default)
{
    put("theme.cfg", "sweep = { color = \"#123456\"; };");
    Look look = load_theme(), plain;
    look_init(&plain);
    plain.inks[INK_SWEEP] = 0x123456ff;
    assert_memory_equal(look.inks, plain.inks, sizeof look.inks);
    assert_memory_equal(look.measures, plain.measures, sizeof look.measures);
    assert_string_equal(look.assets[ASSET_BOARD].variants[0].name, "board.png");
    assert_int_equal(look.assets[ASSET_WHITE].count, 4);
    assert_int_equal(look.assets[ASSET_WIN_SOUND].count, 1);
    look_free(&look);
}

TEST(variants_replace_the_default_and_none_removes_it)
{
    put("a.svg", SQUARE_SVG);
    put_png("art/b.png", 128, 128);
    put("theme.cfg", "stones = { white = [\"a.svg\", \"art/b.png\"]; shadow = \"none\"; };\n"
                     "sounds = { win = \"None\"; }; sweep = { style = \"Dashed\"; };");
    Look look = load_theme();
    assert_int_equal(look.assets[ASSET_WHITE].count, 2);
    assert_string_equal(look.assets[ASSET_WHITE].variants[1].name, "b.png");
    assert_memory_equal(look.assets[ASSET_WHITE].variants[0].bytes, SQUARE_SVG, strlen(SQUARE_SVG));
    assert_int_equal(look.assets[ASSET_SHADOW].count, 0);
    assert_int_equal(look.assets[ASSET_WIN_SOUND].count, 0);
    assert_int_equal(look.choices[CHOICE_SWEEP], SWEEP_DASHED);
    look_free(&look);
}

TEST(gradients_are_moved_ahead_of_the_shapes_that_use_them)
{
    put("a.svg", "<svg viewBox='0 0 1 1'><!-- <defs> --><path/><defs><g/></defs>\n</svg>");
    put("theme.cfg", "stones = { black = \"a.svg\"; };");
    Look look = load_theme();
    assert_string_equal((const char *)look.assets[ASSET_BLACK].variants[0].bytes,
                        "<svg viewBox='0 0 1 1'><defs><g/></defs><!-- <defs> --><path/>\n</svg>");
    look_free(&look);
}

TEST(a_board_colour_alone_is_not_hidden_by_the_wood)
{
    put("theme.cfg", "board = { color = \"#0a0\"; };");
    Look look = load_theme();
    assert_int_equal(look.inks[INK_BOARD], 0x00aa00ff);
    assert_int_equal(look.assets[ASSET_BOARD].count, 1);
    assert_string_not_equal(look.assets[ASSET_BOARD].variants[0].name, "board.png");
    look_free(&look);
}

TEST(a_theme_made_on_windows_loads)
{
    put("art/black.svg", "\xef\xbb\xbf" SQUARE_SVG);
    g_autoptr(GString) bytes =
        charset_encode("Stones = { Black = \"Art\\\\BLACK.svg\"; Scale = \"0.75\"; };\n"
                       "GRID = { Colour = \"AABBCC80\"; }",
                       (Encoding){"UTF-16LE", .bom = true, .crlf = true});
    put_bytes("Theme.cfg", bytes->str, bytes->len);
    Look look = load_theme();
    assert_int_equal(look.assets[ASSET_BLACK].count, 1);
    assert_int_equal(look.inks[INK_GRID], 0xaabbcc80);
    assert_true(look.measures[MEASURE_STONE_SCALE] == 0.75F);
    look_free(&look);
}

TEST(random_values_reach_their_own_slots)
{
    Random random = {7};
    for (const ThemeKey *key = THEME_KEYS; key->name; key++) {
        Look expected;
        look_init(&expected);
        const char *value;
        if (key->kind == KEY_COLOR) {
            expected.inks[key->slot] = (Rgba)random_next(&random);
            value = scratch_format("\"#%08x\"", (unsigned)expected.inks[key->slot]);
        } else if (key->kind == KEY_NUMBER) {
            double number = key->min + (key->max - key->min) * random_below(&random, 64) / 64;
            expected.measures[key->slot] = (float)number;
            value = scratch_format("%.17g", number);
        } else {
            continue;
        }
        int dot = (int)strcspn(key->name, ".");
        put("theme.cfg", random_below(&random, 2)
                             ? scratch_format("%s = %s;", key->name, value)
                             : scratch_format("%.*s = { %s = %s; };", dot, key->name,
                                              key->name + dot + 1, value));
        Look look = load_theme();
        assert_memory_equal(look.inks, expected.inks, sizeof look.inks);
        assert_memory_equal(look.measures, expected.measures, sizeof look.measures);
        look_free(&look);
    }
}

TEST(mistakes_name_the_file_and_line)
{
    assert_refused("\n\ngrid = { color = ; };", "theme.cfg:3: ");
    assert_refused("grid = {\ncolor = \"%s%n\"; };", "theme.cfg:2: grid.color: \"%s%n\" should");
    assert_refused("\ngrid = { width = 7; };", "theme.cfg:2: ");
    assert_refused("\nsweep = { style = \"wavy\"; };", "theme.cfg:2: sweep.style: \"wavy\"");
    assert_refused("\ngrid = \"#000\";", "theme.cfg:2: grid should be a group");
    assert_refused("stones = {\n\nblack = \"b.png\"; };",
                   "theme.cfg:3: stones.black: \"b.png\" is missing");
    assert_refused("stones = { black = \"none\"; };", "is missing");
    assert_refused("stones = { black = []; };", "takes 1 to 8 files, not 0");
    assert_refused("board = { sprite = [\"a\", \"b\"]; };", "takes one file");
    assert_refused("board = { sprite = \".\"; };", "is not a file");
    assert_refused("board = { sprite = \"theme.cfg\"; };", "is not a PNG, JPEG or SVG image");
    assert_refused("sounds = { win = \"theme.cfg\"; };", "is not a WAV, OGG or MP3 sound");
    assert_refused("interface = { font = \"theme.cfg\"; };", "is not a TTF or OTF font");
}

TEST(an_unknown_name_only_warns_with_its_line_and_a_suggestion)
{
    put("theme.cfg", "interface = { backgruond = \"#000\"; };\nstoens = { a = 1; };\n"
                     "grid.widht = 0.1;\nsparkles = [1, 2];\ngrid.color = \"#123\";");
    Look look = load_theme();
    assert_int_equal(look.inks[INK_GRID], 0x112233ff);
    assert_int_equal(g_strv_length(look.warnings), 4);
    assert_contains(look.warnings[0], ":1: unknown setting backgruond; did you mean background?");
    assert_contains(look.warnings[1], ":2: unknown setting stoens; did you mean stones?");
    assert_contains(look.warnings[2], ":3: unknown setting grid.widht; did you mean grid.width?");
    assert_contains(look.warnings[3], ":4: unknown setting sparkles");
    look_free(&look);
}

TEST(dotted_names_and_groups_mix_but_may_not_disagree)
{
    put_png("a.png", 300, 300);
    put("theme.cfg",
        "Board.Colour = \"#e8dcc0\"\r\nboard = { placement = Squares; size_9.margin = 0.1; };\n"
        "board.size_15 = { sprite = a.png; };\nsides.white = \" O \";");
    Look look = load_theme();
    assert_null(look.warnings);
    assert_int_equal(look.inks[INK_BOARD], 0xe8dcc0ff);
    assert_int_equal(look.choices[CHOICE_PLACEMENT], PLACEMENT_SQUARES);
    assert_true(look.measures[MEASURE_MARGINS_OF_SIZE(9) + MARGIN_ALL] == 0.1F);
    assert_int_equal(look.assets[ASSET_BOARD_OF_SIZE(15)].count, 1);
    assert_string_equal(look.side_names[1], "O");
    look_free(&look);
    assert_refused("grid.width = 0.1;\ngrid = { width = 0.2; };", ":2: grid.width is set twice");
    assert_refused("\nsides.black = \"%n\";", ":2: sides.black: a side's name");
    assert_refused("sides.black = \"Thirteen long\";", "at most 12 characters");
}

TEST(a_newer_version_is_refused)
{
    assert_refused("\nversion = 2;\nsparkles = true;", "theme.cfg:2: ");
    assert_refused("\nversion = 2;\nsparkles = true;", "newer");
}

TEST(paths_that_leave_the_folder_are_refused)
{
    put("../outside.svg", SQUARE_SVG);
    put("art/inside.svg", SQUARE_SVG);
    const char *names[] = {"../outside.svg", "art/../../outside.svg", "..\\\\outside.svg",
                           "/outside.svg",   "C:outside.svg",         "\\\\outside.svg"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_refused(scratch_format("board = { sprite = \"%s\"; };", names[i]),
                       "leaves the theme's folder");
}

TEST(images_past_the_limits_are_refused_from_their_headers)
{
    put_png("big.png", 1025, 1025);
    assert_refused("stones = { black = \"big.png\"; };",
                   "is 1025x1025, past the limit of 1024x1024");
    put("theme.cfg", "board = { sprite = \"big.png\"; };");
    Look look = load_theme();
    look_free(&look);
    put_png("big.png", 16, 4000000000U);
    assert_refused("board = { sprite = \"big.png\"; };",
                   "is 16x4000000000, past the limit of 4096");
}

TEST(the_label_falls_back_on_the_folder_name)
{
    ThemeLabel label;
    put("theme.cfg", "name = \"Sea\\nglass\"; description = \"Green.\"; author = \"A\";");
    assert_true(theme_folder_label(theme, &label, NULL));
    assert_string_equal(label.name, "Sea glass");
    assert_string_equal(label.description, "Green.");
    put("theme.cfg", "name = ");
    assert_false(theme_folder_label(theme, &label, NULL));
    assert_string_equal(label.name, "My Theme");
}

TEST(the_stamp_follows_files_in_subfolders_but_not_hidden_ones)
{
    put("theme.cfg", "");
    put("art/a.svg", "a");
    uint64_t stamp = theme_folder_stamp(theme);
    put(".theme.cfg.swp", "an editor's");
    assert_true(theme_folder_stamp(theme) == stamp);
    put("art/a.svg", "ab");
    assert_true(theme_folder_stamp(theme) != stamp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEME_TEST(gradients_are_moved_ahead_of_the_shapes_that_use_them),
        THEME_TEST(what_is_left_out_comes_from_the_default),
        THEME_TEST(variants_replace_the_default_and_none_removes_it),
        THEME_TEST(a_board_colour_alone_is_not_hidden_by_the_wood),
        THEME_TEST(a_theme_made_on_windows_loads),
        THEME_TEST(random_values_reach_their_own_slots),
        THEME_TEST(mistakes_name_the_file_and_line),
        THEME_TEST(an_unknown_name_only_warns_with_its_line_and_a_suggestion),
        THEME_TEST(dotted_names_and_groups_mix_but_may_not_disagree),
        THEME_TEST(a_newer_version_is_refused),
        THEME_TEST(paths_that_leave_the_folder_are_refused),
        THEME_TEST(images_past_the_limits_are_refused_from_their_headers),
        THEME_TEST(the_label_falls_back_on_the_folder_name),
        THEME_TEST(the_stamp_follows_files_in_subfolders_but_not_hidden_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
