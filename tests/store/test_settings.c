#include "engine/rules/random.h"
#include "engine/store/settings_fields.h"
#include "tests/store/files.h"

#include <string.h>

static const char *const STYLES[] = {"Calm", "All \"in\"", "007", NULL};
static const FivelineOption DEPTH = {
    .type = FIVELINE_OPTION_NUMBER, .id = "depth", .default_value = 4, .min = -9, .max = 9};
static const FivelineOption BOOK = {.type = FIVELINE_OPTION_SWITCH, .id = "book"};
static const FivelineOption STYLE = {
    .type = FIVELINE_OPTION_CHOICE, .id = "style", .choices = STYLES};

static Settings settings;
static Settings changed;
static SettingsWarnings warnings;
static Problem problem;

static const char *users_file(void)
{
    return scratch_known(FOLDER_CONFIG, "fiveline.cfg");
}

static void load(int warning_count)
{
    settings_load(&settings, NULL, &warnings);
    if (warnings.count != warning_count)
        fail_msg("%d warnings, the first: %s", warnings.count, warnings.items[0].text);
    changed = settings;
}

static void load_text(const char *text, int warning_count)
{
    put_text(users_file(), text);
    load(warning_count);
}

static int option_value(const char *ai, const FivelineOption *option)
{
    int32_t value;
    assert_true(settings_option(&settings, ai, option, &value, NULL));
    return value;
}

static void assert_same_fields(const Settings *a, const Settings *b)
{
    assert_memory_equal(a, b, offsetof(Settings, option_count));
}

TEST(the_installed_file_lists_every_default)
{
    ConfigText *file;
    assert_int_equal(config_text_load(scratch_known(FOLDER_SHARE, "fiveline.cfg"), &file, NULL),
                     CONFIG_TEXT_OK);
    for (int i = 0; SETTINGS_FIELDS[i].name; i++)
        assert_non_null(config_text_member(config_text_root(file), SETTINGS_FIELDS[i].name));
    config_text_free(file);
    load(0);
    settings_defaults(&changed);
    assert_same_fields(&settings, &changed);
}

TEST(what_people_type_is_forgiven)
{
    load_text("Board_Size = \"9\"\nSOUND = 0;\nnew_match = \"Yes\";\nconfirm_on_mouse = 1\n"
              "opponent = \"Sharp\"; theme = night; # no last newline",
              0);
    assert_int_equal(settings.board_size, 9);
    assert_false(settings.sound);
    assert_true(settings.new_match && settings.confirm_on_mouse && settings.confirm_on_touch);
    assert_string_equal(settings.opponent, "sharp");
    assert_string_equal(settings.theme, "night");
}

TEST(a_file_keeps_its_encoding_and_line_ends)
{
    static const char *const CHARSETS[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252"};
    for (int i = 0; i < 8; i++) {
        Encoding encoding = {CHARSETS[i / 2], .bom = i < 6, .crlf = i % 2};
        g_autoptr(GString) bytes = charset_encode("# café\nboard_size = 9;\n", encoding);
        put_bytes(users_file(), bytes->str, bytes->len);
        load(0);
        assert_int_equal(settings.board_size, 9);
        changed.sound = false;
        assert_true(settings_save(&settings, &changed, NULL));
        g_autoptr(GString) after =
            charset_encode("# café\nboard_size = 9;\nsound = false;\n", encoding);
        assert_file_bytes(users_file(), after->str, after->len);
    }
}

TEST(a_bad_value_falls_back_alone)
{
    load_text("board_size = 4294967305;\nvolume = 30;\nsound = \"loud\";\ntheme = \"../%s\";\n"
              "ai = 3;\nthink_time_ms = [1];\n",
              5);
    assert_int_equal(settings.board_size, 15);
    assert_int_equal(settings.volume, 30);
    assert_true(settings.sound);
    assert_string_equal(settings.theme, "wood");
    assert_contains(warnings.items[0].text,
                    ":1: board_size should be a whole number from 9 to 22, not \"4294967305\"");
    assert_contains(warnings.items[1].text, "fiveline.cfg:3: sound should be true or false");
    assert_contains(warnings.items[2].text, "not \"../%s\"");
    assert_contains(warnings.items[4].text, ":6: think_time_ms should be a whole number");
}

TEST(a_scale_is_a_factor_or_a_percentage)
{
    static const struct {
        const char *text;
        int percent, warnings;
    } cases[] = {{"scale = 1.25;", 125, 0}, {"scale = 2;", 200, 0},       {"scale = 150;", 150, 0},
                 {"scale = 0;", 0, 0},      {"scale = \"Auto\";", 0, 0},  {"scale = 0.2;", 0, 1},
                 {"scale = 5;", 0, 1},      {"scale = \"large\";", 0, 1}, {"scale = 401;", 0, 1},
                 {"scale = [1];", 0, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        load_text(cases[i].text, cases[i].warnings);
        assert_int_equal(settings.scale, cases[i].percent);
    }
}

TEST(a_misspelt_name_gets_a_suggestion)
{
    load_text("\nbaord_size = 9;\nconfirm-on-touch = false;\nzebra = 1;\nsize = 9;\nwindow = 1;\n",
              5);
    assert_contains(warnings.items[0].text,
                    ":2: unknown setting baord_size; did you mean board_size?");
    assert_contains(warnings.items[1].text, "did you mean confirm_on_touch?");
    assert_null(strstr(warnings.items[2].text, "did you mean"));
    assert_contains(warnings.items[3].text, "did you mean board_size?");
    assert_null(strstr(warnings.items[4].text, "did you mean"));
    assert_false(settings.unreadable);
}

TEST(the_last_warning_says_when_there_are_more)
{
    load_text("a=1 b=1 c=1 d=1 e=1 f=1 g=1 h=1 i=1 j=1 k=1 l=1 m=1", SETTINGS_WARNINGS_MAX);
    assert_contains(warnings.items[SETTINGS_WARNINGS_MAX - 1].text, "more faults");
}

TEST(a_file_that_cannot_be_read_gives_the_defaults_and_is_never_overwritten)
{
    static const char *const texts[] = {"board_size = 9;\nsound = ;\n",
                                        "board_size = 9;\nversion = 2;\n",
                                        "board_size = 9;\n@include \".\"\n"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        load_text(texts[i], 1);
        assert_true(settings.unreadable);
        assert_contains(warnings.items[0].text, "fiveline.cfg:2: ");
        assert_int_equal(settings.board_size, 15);
        changed.volume = 5;
        assert_false(settings_save(&settings, &changed, &problem));
        assert_contains(problem.text, "fiveline.cfg:2: ");
        assert_file_holds(users_file(), texts[i]);
    }
}

TEST(a_folder_in_the_files_place_is_reported)
{
    assert_true(folder_make(users_file(), NULL));
    load(1);
    changed.volume = 5;
    assert_false(settings_save(&settings, &changed, &problem));
    assert_contains(problem.text, "fiveline.cfg");
}

TEST(saving_keeps_comments_order_unknown_keys_and_later_edits)
{
    load_text("volume = 10;", 0);
    put_text(users_file(),
             "# mine\nTheme = \"wood\"; // dark\nfuture = { theme = 1; };\nvolume = 20;");
    strcpy(changed.theme, "night");
    assert_true(settings_save(&settings, &changed, NULL));
    assert_file_holds(users_file(),
                      "# mine\nTheme = \"night\"; // dark\nfuture = { theme = 1; };\nvolume = 20;");
}

TEST(nothing_is_written_when_nothing_has_changed)
{
    load(0);
    assert_true(settings_save(&settings, &changed, NULL));
    assert_false(g_file_test(users_file(), G_FILE_TEST_EXISTS));
}

TEST(a_named_file_takes_the_place_of_the_users)
{
    put_text(users_file(), "board_size = 9;");
    const char *other = scratch_known(FOLDER_CONFIG, "new folder/other.cfg");
    settings_load(&settings, other, &warnings);
    assert_int_equal(warnings.count, 1);
    assert_int_equal(settings.board_size, 15);
    changed = settings;
    changed.volume = 5;
    assert_true(settings_save(&settings, &changed, NULL));
    settings_load(&settings, other, &warnings);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(settings.volume, 5);
    assert_file_holds(users_file(), "board_size = 9;");
}

TEST(options_are_read_by_the_type_that_the_ai_declares)
{
    load_text("ai = { Tiny = { depth = \"7\"; book = yes; style = \"all \\\"IN\\\"\"; };\n"
              "       other = { depth = 70;\n stlye = 1; style = \"wild\"; }; };",
              0);
    assert_int_equal(option_value("tiny", &DEPTH), 7);
    assert_int_equal(option_value("tiny", &BOOK), 1);
    assert_int_equal(option_value("tiny", &STYLE), 1);
    assert_int_equal(option_value("third", &DEPTH), 4);
    settings_check_options(&settings, "other", (const FivelineOption *[]){&DEPTH, &STYLE}, 2,
                           &warnings);
    assert_int_equal(warnings.count, 3);
    assert_contains(warnings.items[0].text, ":2: other's depth should be a whole number from -9");
    assert_contains(warnings.items[1].text, ":3: other has no option stlye; did you mean style?");
    assert_contains(warnings.items[2].text, "one of \"Calm\", ");
}

TEST(a_programs_path_starts_from_the_settings_folder_or_home)
{
    load_text("gomocup = { near = \"bin/pbrain-a\"; mine = \"~/pbrain-b\"; bad = \"\"; };", 1);
    assert_int_equal(settings.program_count, 2);
    assert_string_equal(settings.programs[0].id, "near");
    g_autofree char *folder = path_resolve(scratch_known(FOLDER_CONFIG, NULL));
    g_autofree char *near_path = g_build_filename(folder, "bin/pbrain-a", NULL);
    g_autofree char *mine = g_build_filename(g_get_home_dir(), "pbrain-b", NULL);
    assert_string_equal(settings.programs[0].path, near_path);
    assert_string_equal(settings.programs[1].path, mine);
}

TEST(random_changes_read_back)
{
    static const char *const ais[] = {"a", "b-2", "ai"};
    static const FivelineOption *const options[] = {&DEPTH, &BOOK, &STYLE};
    static const char *const names[] = {"",          "007",  "true",     "Ann \"%s\" O'Neil; # }",
                                        "C:\\new\\", "A:\"", "Jörg Süß", "五目",
                                        " a\tb "};
    Random random = {1};
    load_text("# caf\xE9 first\nai = {\n  a = { }; # second\n};", 0);
    for (int step = 0; step < 100; step++) {
        changed.volume = random_below(&random, 101);
        changed.sound = random_below(&random, 2);
        Terms terms = {(Rule)random_below(&random, RULE_COUNT),
                       9 + random_below(&random, 14),
                       (Opening)random_below(&random, OPENING_COUNT),
                       {30000 * random_below(&random, 4), 0}};
        if (terms_are_valid(terms))
            settings_set_terms(&changed, terms);
        changed.opener = (Opener)random_below(&random, 3);
        changed.scale = random_below(&random, 2) * 150;
        assert_true(settings_set_name(&changed, (Seat)(step % 2),
                                      names[random_below(&random, G_N_ELEMENTS(names))]));
        const char *ai = ais[random_below(&random, 3)];
        const FivelineOption *option = options[random_below(&random, 3)];
        int value = option == &DEPTH ? random_below(&random, 19) - 9
                                     : random_below(&random, option == &BOOK ? 2 : 3);
        assert_true(settings_set_option(&changed, ai, option, value));
        assert_true(settings_save(&settings, &changed, NULL));
        settings_load(&settings, NULL, &warnings);
        assert_int_equal(warnings.count, 0);
        assert_same_fields(&settings, &changed);
        assert_int_equal(settings.option_count, changed.option_count);
        assert_int_equal(option_value(ai, option), value);
    }
}

TEST(the_terms_and_the_players_are_read)
{
    load_text("rule = Renju; opening = \"Taraguchi10\"; clock = 5+3; opener = seat_two;\n"
              "player_one = \" Thúy \"; player_two = '五目'; mark_forbidden = no;\n"
              "server = \" https://games.example.org \";",
              0);
    assert_string_equal(settings.server, "https://games.example.org");
    assert_true(terms_equal(settings_terms(&settings),
                            (Terms){RULE_RENJU, 15, OPENING_TARAGUCHI10, {300000, 3000}}));
    assert_int_equal(settings.opener, OPENER_SEAT_TWO);
    assert_string_equal(settings.names[SEAT_ONE], "Thúy");
    assert_string_equal(settings.names[SEAT_TWO], "五目");
    assert_false(settings.mark_forbidden);
    settings.board_size = 22;
    assert_int_equal(settings_terms(&settings).opening, OPENING_FREE);
}

TEST(unknown_terms_are_answered_with_the_known_ones)
{
    load_text(
        "rule = go;\nopening = sicilian;\nclock = \"5 min\";\nopener = me;\nboard_size = 23;\n"
        "player_one = \"a name of thirty-three characters\";\nplayer_two = [1];",
        7);
    assert_contains(warnings.items[0].text, ":1: \"go\" is not a rule");
    assert_contains(warnings.items[0].text, "freestyle, standard, renju, caro");
    assert_contains(warnings.items[1].text, "free, pro, swap, swap2");
    assert_contains(warnings.items[2].text, ":3: \"5 min\" is not a clock");
    assert_contains(warnings.items[3].text, "in_turn, seat_one or seat_two");
    assert_contains(warnings.items[5].text, ":6: a player's name may have at most 32");
    assert_contains(warnings.items[6].text, "not [ … ]");
    settings_defaults(&changed);
    assert_same_fields(&settings, &changed);
}

TEST(an_opening_that_does_not_go_with_the_rule_falls_back_alone)
{
    load_text("rule = caro;\nopening = rif;\nboard_size = 20;", 1);
    assert_contains(warnings.items[0].text, ":2: the opening \"rif\" needs the rule \"renju\"");
    assert_true(terms_equal(settings_terms(&settings), (Terms){.rule = RULE_CARO, .size = 20}));
}

TEST(a_name_survives_a_file_in_an_old_charset)
{
    static const char *const names[] = {"Éé Àà", "五目"};
    for (int i = 0; i < 2; i++) {
        load_text("# caf\xE9 au lait\n", 0);
        assert_true(settings_set_name(&changed, SEAT_ONE, names[i]));
        assert_true(settings_save(&settings, &changed, NULL));
        load(0);
        assert_string_equal(settings.names[SEAT_ONE], names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_installed_file_lists_every_default),
        SCRATCH_TEST(what_people_type_is_forgiven),
        SCRATCH_TEST(a_file_keeps_its_encoding_and_line_ends),
        SCRATCH_TEST(a_bad_value_falls_back_alone),
        SCRATCH_TEST(a_scale_is_a_factor_or_a_percentage),
        SCRATCH_TEST(a_misspelt_name_gets_a_suggestion),
        SCRATCH_TEST(the_last_warning_says_when_there_are_more),
        SCRATCH_TEST(a_file_that_cannot_be_read_gives_the_defaults_and_is_never_overwritten),
        SCRATCH_TEST(a_folder_in_the_files_place_is_reported),
        SCRATCH_TEST(saving_keeps_comments_order_unknown_keys_and_later_edits),
        SCRATCH_TEST(nothing_is_written_when_nothing_has_changed),
        SCRATCH_TEST(a_named_file_takes_the_place_of_the_users),
        SCRATCH_TEST(options_are_read_by_the_type_that_the_ai_declares),
        SCRATCH_TEST(a_programs_path_starts_from_the_settings_folder_or_home),
        SCRATCH_TEST(random_changes_read_back),
        SCRATCH_TEST(the_terms_and_the_players_are_read),
        SCRATCH_TEST(unknown_terms_are_answered_with_the_known_ones),
        SCRATCH_TEST(an_opening_that_does_not_go_with_the_rule_falls_back_alone),
        SCRATCH_TEST(a_name_survives_a_file_in_an_old_charset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
