#include "engine/host/catalog/themes.h"
#include "tests/host/fixture.h"

static const char *refusal_of(const Catalog *catalog, const char *file)
{
    for (int i = 0; i < catalog->refusal_count; i++) {
        g_autofree char *name = g_path_get_basename(catalog->refusals[i].path);
        if (g_str_has_prefix(name, file))
            return catalog->refusals[i].reason.text;
    }
    return "not refused";
}

static Settings settings_from(const char *text)
{
    Settings settings;
    settings_load(&settings, scratch_file("my.cfg", text), NULL);
    return settings;
}

/* A scan starts no program, so an empty file will do. */
static const char *install_engine(const char *name)
{
    const char *path = user_plugin_path(formatted("pbrain-%s%s", name, PATH_PROGRAM_SUFFIX));
    assert_true(file_write(path, "", 0, NULL));
    return path;
}

static void write_theme(const char *name, const char *text)
{
    g_autofree char *themes = path_in(FOLDER_DATA, "themes");
    assert_true(folder_make(formatted("%s/%s", themes, name), NULL));
    assert_true(file_write(formatted("%s/%s/theme.cfg", themes, name), text, strlen(text), NULL));
}

TEST(bundled_plugins_are_listed_by_rank)
{
    Catalog catalog;
    catalog_scan_quick(&catalog, NULL);
    assert_int_equal(catalog.refusal_count, 0);
    assert_int_equal(catalog.ai_count, 4);
    static const char *const LEVELS[] = {"rookie", "steady", "sharp", "master"};
    for (int i = 0; i < 4; i++)
        assert_string_equal(catalog.ais[i].id, LEVELS[i]);
    assert_string_equal(catalog.themes[0].id, "wood");
    catalog_free(&catalog);
}

TEST(a_quick_scan_opens_no_library_of_the_user)
{
    install_rogue("crash-loading");
    install_engine("plain");
    write_theme("My Theme", "");
    Catalog catalog;
    catalog_scan_quick(&catalog, NULL);
    assert_int_equal(catalog.refusal_count, 0);
    assert_true(catalog_find_ai(&catalog, "plain")->gomocup);
    assert_true(catalog_find_theme(&catalog, "my-theme")->is_folder);
    catalog_free(&catalog);
}

TEST(each_bad_library_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"crash-loading", " crashed ("},
        {"exit-loading", "exited with status 3 while loading"},
        {"hang-loading", "did not answer within 3.0 s while loading"},
        {"flood-loading", "flooded its output while loading"},
        {"future", "version 2, and this game has version 1"},
        {"null", "returned NULL"},
        {"unsized", "FivelineAi.struct_size is 0: set it to sizeof(FivelineAi)"},
        {"moveless", "has no move function"},
        {"sizeless", "FIVELINE_SIZE(15)"},
        {"ruleless", "FIVELINE_RULE_FREESTYLE"},
        {"bad-default", "the default of option skip, 6, is not within 0 to 5"},
        {"Capital", "must be a small letter"},
        {"human", "reserved"},
        {"pbrain", "reserved"},
        {"sharp", "reserved"},
    };
    enum { COUNT = sizeof CASES / sizeof *CASES };
    for (int i = 0; i < COUNT; i++)
        install_rogue(CASES[i][0]);
    const char *text = user_plugin_path(formatted("text%s", PATH_LIBRARY_SUFFIX));
    assert_true(file_write(text, "not a library", 13, NULL));
    /* It is read after the one that hangs, when its own time is long past. */
    install_rogue("worthy");

    Catalog catalog;
    catalog_scan(&catalog, NULL, NULL);
    for (int i = 0; i < COUNT; i++) {
        assert_contains(refusal_of(&catalog, CASES[i][0]), CASES[i][0]);
        assert_contains(refusal_of(&catalog, CASES[i][0]), CASES[i][1]);
    }
    assert_contains(refusal_of(&catalog, "text"), "cannot be used");
    assert_int_equal(catalog.ai_count, 5);
    assert_int_equal(catalog_find_ai(&catalog, "worthy")->origin, ORIGIN_USER);
    assert_int_equal(catalog_find_ai(&catalog, "sharp")->origin, ORIGIN_BUNDLED);
    catalog_free(&catalog);
}

TEST(a_stopped_scan_blames_nobody)
{
    install_rogue("hang-loading");
    atomic_bool stop = true;
    Catalog catalog;
    catalog_scan(&catalog, NULL, &stop);
    assert_int_equal(catalog.refusal_count, 0);
    catalog_free(&catalog);
}

TEST(forty_plugins_are_all_found)
{
    for (int i = 0; i < 39; i++)
        install_rogue(formatted("bot%02d", i));
    install_rogue("first");
    Catalog catalog;
    catalog_scan(&catalog, NULL, NULL);
    assert_int_equal(catalog.refusal_count, 0);
    assert_int_equal(catalog.ai_count, 44);
    assert_string_equal(catalog.ais[0].id, "first");
    assert_string_equal(catalog.ais[43].id, "bot38");
    catalog_free(&catalog);
}

TEST(an_id_clash_names_both_files)
{
    install_rogue_as("twin", "a");
    install_rogue_as("twin", "b");
    Catalog catalog;
    catalog_scan(&catalog, NULL, NULL);
    const char *winner = catalog_find_ai(&catalog, "twin")->path;
    assert_contains(winner, G_DIR_SEPARATOR_S "a.");
    assert_contains(refusal_of(&catalog, "b."), winner);
    catalog_free(&catalog);
}

TEST(names_are_made_safe_to_show)
{
    assert_string_equal(resolve(install_rogue("garbled")).name, "Two lines ?");
    AiEntry wordy = resolve(install_rogue("wordy"));
    assert_true(g_str_has_prefix(wordy.name, "五五") && g_str_has_suffix(wordy.name, "五…"));
}

TEST(programs_are_found_by_name_and_in_the_settings)
{
    const char *plain = install_engine("My_Engine2");
    scratch_file("elsewhere/engine", "");
    assert_true(folder_make(user_plugin_path("own"), NULL));
    static const char *const FILES[] = {"own/pbrain-nested", "pbrain-x.toml", "pbrain-x~", "notes"};
    for (int i = 0; i < 4; i++)
        scratch_copy(plain, user_plugin_path(FILES[i]));
    Settings settings =
        settings_from("gomocup = { far = \"elsewhere/engine\"; gone = \"lost\"; };");
    Catalog catalog;
    catalog_scan(&catalog, &settings, NULL);
    assert_int_equal(catalog.ai_count, 7);
    assert_string_equal(catalog_find_ai(&catalog, "my_engine2")->name, "My_Engine2");
    assert_non_null(catalog_find_ai(&catalog, "nested"));
    assert_int_equal(catalog_find_ai(&catalog, "far")->origin, ORIGIN_SETTINGS);
    assert_contains(refusal_of(&catalog, "lost"), "there is no Gomocup program at");
    catalog_free(&catalog);
}

TEST(options_come_from_the_settings_and_go_back)
{
    install_rogue("bot");
    Settings settings =
        settings_from("ai = { bot = {\nskip = 9;\nloud = \"yes\";\nFrom = \"bottom\"; }; };");
    Catalog catalog;
    catalog_scan(&catalog, &settings, NULL);
    AiEntry ai = *catalog_find_ai(&catalog, "bot");
    assert_contains(refusal_of(&catalog, "my.cfg"), "my.cfg:2");
    catalog_free(&catalog);
    assert_int_equal(ai.options[0].value, 0);
    assert_int_equal(ai.options[1].value, 1);
    assert_int_equal(ai.options[2].value, 1);

    ai.options[0].value = 4;
    assert_true(ai_store_option(&ai, &ai.options[0], &settings));
    assert_true(ai_resolve("BOT:loud=off", &settings, &ai, NULL));
    assert_int_equal(ai.options[0].value, 4);
    assert_int_equal(ai.options[1].value, 0);
}

TEST(a_bad_spec_says_why)
{
    install_rogue("bot");
    install_rogue("future");
    static const char *const CASES[][2] = {
        {"shrap", "did you mean \"sharp\"?"},
        {"", "there is no AI \"\""},
        {"future", "version 2"},
        {"bot:skip=6", "skip must be a whole number from 0 to 5, not \"6\""},
        {"bot:skip=4294967297", "from 0 to 5"},
        {"bot:skip=", "from 0 to 5"},
        {"bot:skip=1x", "from 0 to 5"},
        {"bot:skip", "name=value"},
        {"bot:loud=2", "true or false"},
        {"bot:from=left", "one of Top, Bottom"},
        {"bot:skip=1,%s=1", "no option \"%s\"; it has skip, loud, from"},
        {"./nothing.so", "no such file"},
        {"pbrain:nothing", "there is no Gomocup program at nothing"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        AiEntry ai;
        Problem problem;
        assert_false(ai_resolve(CASES[i][0], NULL, &ai, &problem));
        assert_contains(problem.text, CASES[i][1]);
    }
}

static void assert_stamp_changed(uint64_t *stamp)
{
    assert_int_not_equal(catalog_stamp(), *stamp);
    *stamp = catalog_stamp();
}

TEST(the_stamp_follows_plugins_and_themes_only)
{
    uint64_t stamp = catalog_stamp();
    const char *library = install_rogue("bot");
    assert_stamp_changed(&stamp);
    assert_true(file_write(library, "rebuilt", 7, NULL));
    assert_stamp_changed(&stamp);
    install_engine("plain");
    assert_stamp_changed(&stamp);
    write_theme("mine", "");
    assert_stamp_changed(&stamp);
    assert_true(file_write(user_plugin_path("pbrain-plain.log"), "", 0, NULL));
    assert_int_equal(catalog_stamp(), stamp);
}

TEST(a_compiled_theme_is_copied_out_of_the_child)
{
    install_rogue("bot");
    ThemeEntry theme;
    Look look;
    assert_true(theme_resolve("bot", &theme));
    assert_true(theme_load(&theme, ART_WHOLE, NULL, &look, NULL));
    assert_int_equal(look.inks[INK_GRID], 0x123456ff);
    assert_true(look.measures[MEASURE_STONE_SCALE] == 0.75F);
    assert_int_equal(look.choices[CHOICE_SWEEP], SWEEP_DASHED);
    const Blob *stone = &look.assets[ASSET_BLACK].variants[0]; /* a disc around the top left */
    assert_int_equal(((const uint32_t *)stone->bytes)[0], 0xff000000);
    assert_int_equal(((const uint32_t *)stone->bytes)[stone->width * stone->height - 1], 0);
    assert_true(look.assets[ASSET_WHITE].count > 0);
    look_free(&look);
}

TEST(a_bad_compiled_theme_is_named)
{
    static const char *const CASES[][2] = {
        {"crash-describing", "crash-describing crashed ("},
        {"hang-describing", "hang-describing did not answer"},
        {"flood-describing", "flood-describing flooded"},
        {"resigns", "resigns: not today"},
        {"huge", "huge: stones.black is larger than 16 MiB"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ThemeEntry theme;
        Look look;
        Problem problem;
        install_rogue(CASES[i][0]);
        assert_true(theme_resolve(CASES[i][0], &theme));
        assert_false(theme_load(&theme, ART_WHOLE, NULL, &look, &problem));
        assert_contains(problem.text, CASES[i][1]);
    }
}

TEST(a_theme_folder_loads_and_its_edits_show)
{
    write_theme("mine", "grid = { color = \"#102030\"; };");
    ThemeEntry theme;
    Look look;
    Problem problem;
    assert_true(theme_resolve("mine", &theme));
    assert_true(theme_load(&theme, ART_WHOLE, NULL, &look, NULL));
    assert_int_equal(look.inks[INK_GRID], 0x102030ff);
    look_free(&look);
    uint64_t stamp = theme_stamp(&theme, NULL);
    write_theme("mine", "\ngrid = ;");
    assert_int_not_equal(theme_stamp(&theme, NULL), stamp);
    assert_false(theme_load(&theme, ART_WHOLE, NULL, &look, &problem));
    assert_contains(problem.text, "theme.cfg:2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(bundled_plugins_are_listed_by_rank),
        SCRATCH_TEST(a_quick_scan_opens_no_library_of_the_user),
        SCRATCH_TEST(each_bad_library_is_refused_with_its_cause),
        SCRATCH_TEST(a_stopped_scan_blames_nobody),
        SCRATCH_TEST(forty_plugins_are_all_found),
        SCRATCH_TEST(an_id_clash_names_both_files),
        SCRATCH_TEST(names_are_made_safe_to_show),
        SCRATCH_TEST(programs_are_found_by_name_and_in_the_settings),
        SCRATCH_TEST(options_come_from_the_settings_and_go_back),
        SCRATCH_TEST(a_bad_spec_says_why),
        SCRATCH_TEST(the_stamp_follows_plugins_and_themes_only),
        SCRATCH_TEST(a_compiled_theme_is_copied_out_of_the_child),
        SCRATCH_TEST(a_bad_compiled_theme_is_named),
        SCRATCH_TEST(a_theme_folder_loads_and_its_edits_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
