#include "tests/theme/fixture.h"

#include "engine/os/library.h"
#include "engine/theme/color.h"
#include "engine/theme/folder_extension.h"

static const char *bundled(const char *id)
{
    return scratch_known(FOLDER_PRIVATE, scratch_format("bundled/%s%s", id, PATH_LIBRARY_SUFFIX));
}

static const FivelinePlugin *open_plugin(const char *path, Library **library)
{
    *library = library_open(path, NULL);
    assert_non_null(*library);
    typedef const FivelinePlugin *(*Entry)(void);
    return ((Entry)library_function(*library, "fiveline_plugin_entry"))();
}

/* The theme must load, and pass the check without a warning. */
static Look load_checked(const char *path, const char *id)
{
    Library *library;
    const FivelineTheme *entry = open_plugin(path, &library)->themes[0];
    assert_string_equal(entry->id, id);
    LookBuilder builder;
    look_builder_start(&builder);
    FivelineHost host = {.struct_size = sizeof host, .assets_folder = assets};
    int32_t status = entry->describe(&host, &builder.sink);
    library_close(library);
    Look look = {0};
    Problem problem;
    if (!look_builder_finish(&builder, status, assets, &look, &problem))
        fail_msg("%s", problem.text);
    assert_null(look.warnings);
    g_autoptr(GString) report = g_string_new(NULL);
    if (!theme_check_look(&look, decode_nothing, collect_finding, report) ||
        strstr(report->str, "warn: "))
        fail_msg("%s: %s", id, report->str);
    return look;
}

TEST(the_bundled_themes_pass_the_check_and_differ)
{
    Look wood = load_checked(bundled("wood"), "wood");
    Look night = load_checked(bundled("night"), "night");
    Look contrast = load_checked(bundled("contrast"), "contrast");
    assert_true(color_contrast(night.inks[INK_BACKGROUND], 0x000000ff) < 2);
    assert_true(color_contrast(night.inks[INK_BOARD], 0x000000ff) >= 3); /* for its black stones */
    assert_true(color_contrast(wood.inks[INK_BOARD], night.inks[INK_BOARD]) > 3);
    assert_true(color_contrast(contrast.inks[INK_GRID], contrast.inks[INK_BOARD]) > 12);
    assert_int_equal(contrast.assets[ASSET_SHADOW].count, 0);
    look_free(&wood);
    look_free(&night);
    look_free(&contrast);
}

TEST(the_compiled_example_passes_the_check)
{
    Look chalk = load_checked(CHALK_LIBRARY, "chalk");
    assert_int_equal(chalk.assets[ASSET_BLACK].count, 4);
    look_free(&chalk);
}

static void collect_folder(void *context, const ThemeFolder *found)
{
    g_string_append_printf(context, "%s|%s|%s;", found->id, found->name,
                           found->problem ? "broken" : "good");
}

TEST(the_folder_plugin_lists_themes_and_nothing_else)
{
    put("theme.cfg", "name = \"Mine\";");
    put("../broken/theme.cfg", "name = ");
    put("../.hidden/theme.cfg", "");
    put("../other/notes.txt", "");
    put("../theme.cfg", "");
    Library *library;
    const FivelinePlugin *plugin = open_plugin(bundled("folder"), &library);
    assert_null(plugin->get_extension(FIVELINE_EXT_OPTIONS));
    const ThemeFolders *folders = plugin->get_extension(THEME_FOLDERS_EXTENSION);
    g_autoptr(GString) found = g_string_new(NULL);
    folders->list(scratch, collect_folder, found);
    folders->list(scratch_join(scratch, "missing"), collect_folder, found);
    assert_string_equal(found->str, "my-theme|Mine|good;broken|broken|broken;");
    library_close(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEME_TEST(the_bundled_themes_pass_the_check_and_differ),
        THEME_TEST(the_compiled_example_passes_the_check),
        THEME_TEST(the_folder_plugin_lists_themes_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
