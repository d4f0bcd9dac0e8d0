#include "engine/theme/builder.h"

#include <glib.h>
#include <string.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/theme/default.h"
#include "engine/theme/media.h"
#include "engine/theme/svg.h"
#include "engine/theme/value.h"

enum { WARNINGS_MAX = 100, ASPECT_MAX = 64 };

static void take_problem(const FivelineThemeSink *sink, const char *message)
{
    LookBuilder *builder = sink->host_data;
    if (!builder->failed)
        problem_set(&builder->problem, "%s",
                    message ? message : _("the theme gave no reason for failing"));
    builder->failed = true;
}

static void refuse(const FivelineThemeSink *sink, const ThemeKey *key, const char *cause)
{
    Problem problem;
    problem_set(&problem, "%s: %s", key->name, cause);
    take_problem(sink, problem.text);
}

static void warn(LookBuilder *builder, const char *text)
{
    guint count = builder->look.warnings ? g_strv_length(builder->look.warnings) : 0;
    Problem clean;
    problem_set(&clean, "%s",
                count < WARNINGS_MAX ? text : _("There are more warnings than can be listed."));
    look_add_warning(&builder->look, clean.text);
}

/* A name from a later version of the game is passed over, so that the theme still loads. */
static const ThemeKey *find_key(const FivelineThemeSink *sink, const char *name)
{
    LookBuilder *builder = sink->host_data;
    const ThemeKey *key = name ? theme_key_named(name) : NULL;
    builder->anything_given = true;
    if (!key) {
        g_autofree char *clean = text_excerpt(name, 63);
        Problem unknown;
        problem_set(&unknown, _("\"%s\" is not a name that a theme can set"), clean);
        warn(builder, unknown.text);
    }
    return key;
}

static bool is_kind(const FivelineThemeSink *sink, const ThemeKey *key, ThemeKeyKind kind)
{
    static const char *const WANTED[] = {[KEY_COLOR] = N_("this takes a colour"),
                                         [KEY_NUMBER] = N_("this takes a number"),
                                         [KEY_CHOICE] = N_("this takes text"),
                                         [KEY_SIDE_NAME] = N_("this takes text"),
                                         [KEY_FILE] = N_("this takes a file or data")};
    if (key && key->kind != kind)
        refuse(sink, key, _(WANTED[key->kind]));
    return key && key->kind == kind;
}

static void note_given(LookBuilder *builder, const ThemeKey *key)
{
    if (key->kind == KEY_FILE)
        builder->asset_given[key->slot] = true;
    if (key->kind == KEY_COLOR && key->slot == INK_BOARD)
        builder->board_color_given = true;
}

static void take_color(const FivelineThemeSink *sink, const char *name, uint32_t color)
{
    LookBuilder *builder = sink->host_data;
    const ThemeKey *key = find_key(sink, name);
    if (!is_kind(sink, key, KEY_COLOR))
        return;
    builder->look.inks[key->slot] = color;
    note_given(builder, key);
}

static void take_number(const FivelineThemeSink *sink, const char *name, double value)
{
    LookBuilder *builder = sink->host_data;
    const ThemeKey *key = find_key(sink, name);
    if (!is_kind(sink, key, KEY_NUMBER))
        return;
    if (value >= key->min && value <= key->max) {
        builder->look.measures[key->slot] = (float)value;
        return;
    }
    Problem cause;
    problem_set(&cause, _("%g should be from %g to %g"), value, key->min, key->max);
    refuse(sink, key, cause.text);
}

static void extend(LookBuilder *builder, const char *id)
{
    Problem cause;
    if (builder->anything_given)
        take_problem(&builder->sink, _("extends has to come before every other value"));
    else if (builder->inherit && !builder->inherit(builder, id, &cause))
        builder->sink.problem(&builder->sink, cause.text);
    for (int asset = 0; asset < ASSET_COUNT; asset++)
        builder->asset_inherited[asset] = true;
    builder->anything_given = true;
}

static void take_text(const FivelineThemeSink *sink, const char *name, const char *text)
{
    LookBuilder *builder = sink->host_data;
    text = text ? text : "";
    if (g_strcmp0(name, THEME_EXTENDS) == 0) {
        extend(builder, text);
        return;
    }
    if (g_strcmp0(name, THEME_WARNING_NOTE) == 0) {
        warn(builder, text);
        return;
    }
    const ThemeKey *key = find_key(sink, name);
    if (!key)
        return;
    Problem cause;
    if (key->kind == KEY_FILE && !key->stone && value_is_none(text))
        look_clear_asset(&builder->look, (Asset)key->slot);
    else if (key->kind != KEY_COLOR && key->kind != KEY_SIDE_NAME &&
             !is_kind(sink, key, KEY_CHOICE))
        return;
    else if (!value_set_text(&builder->look, key, text, &cause))
        refuse(sink, key, cause.text);
    note_given(builder, key);
}

static bool keep(LookBuilder *builder, const ThemeKey *key, const char *label, const void *bytes,
                 size_t size, Problem *problem)
{
    AssetSet *set = &builder->look.assets[key->slot];
    if (key->list_max == 0 || builder->asset_inherited[key->slot])
        look_clear_asset(&builder->look, (Asset)key->slot);
    builder->asset_inherited[key->slot] = false;
    if (set->count > 0 && set->count == key->list_max)
        return FAIL(problem,
                    ngettext("%s is past the limit of %d variant",
                             "%s is past the limit of %d variants", key->list_max),
                    label, key->list_max);
    set->variants = g_renew(Blob, set->variants, (gsize)set->count + 1);
    Blob *blob = &set->variants[set->count];
    *blob = (Blob){g_malloc0(size + 1), size, .aspect = 1, .bundled = builder->bundled};
    memcpy(blob->bytes, bytes, size);
    MediaInfo info;
    if (media_is_picture(key->media) &&
        media_inspect(key->media, blob->bytes, size, &info, label, NULL)) {
        blob->aspect = (float)CLAMP(info.width / info.height, 1.0 / ASPECT_MAX, ASPECT_MAX);
        if (info.format == FORMAT_SVG)
            svg_hoist_definitions((char *)blob->bytes);
    }
    text_copy_clean(blob->name, sizeof blob->name, label);
    set->count++;
    note_given(builder, key);
    return true;
}

static void take_data(const FivelineThemeSink *sink, const char *name, const void *bytes,
                      uint64_t size)
{
    const ThemeKey *key = find_key(sink, name);
    if (!is_kind(sink, key, KEY_FILE))
        return;
    MediaInfo info;
    Problem cause;
    if (media_fits(key->media, bytes ? size : 0, _("the data"), &cause) &&
        media_inspect(key->media, bytes, (size_t)size, &info, _("the data"), &cause) &&
        keep(sink->host_data, key, key->name, bytes, (size_t)size, &cause))
        return;
    refuse(sink, key, cause.text);
}

static void take_file(const FivelineThemeSink *sink, const char *name, const char *path)
{
    const ThemeKey *key = find_key(sink, name);
    if (!is_kind(sink, key, KEY_FILE))
        return;
    path = path ? path : "";
    Problem cause;
    g_autofree char *label = g_path_get_basename(path);
    g_autoptr(GString) content = value_read_file(key, path, path, &cause);
    if (!content || !keep(sink->host_data, key, label, content->str, content->len, &cause))
        refuse(sink, key, cause.text);
}

void look_builder_start(LookBuilder *builder)
{
    *builder = (LookBuilder){.sink = {.struct_size = sizeof builder->sink,
                                      .host_data = builder,
                                      .color = take_color,
                                      .number = take_number,
                                      .text = take_text,
                                      .file = take_file,
                                      .data = take_data,
                                      .problem = take_problem}};
    look_init(&builder->look);
}

/* A board with a colour and no sprite is plain: the default's wood would hide the colour. */
static void fill_board(LookBuilder *builder)
{
    bool plain = builder->board_color_given || builder->asset_given[ASSET_BOARD];
    if (!plain || builder->look.assets[ASSET_BOARD].count > 0)
        return;
    static const char CLEAR[] = "<svg width=\"1\" height=\"1\"></svg>";
    take_data(&builder->sink, "board.sprite", CLEAR, sizeof CLEAR - 1);
}

bool look_builder_finish(LookBuilder *builder, int32_t status, const char *assets_folder,
                         Look *look, Problem *problem)
{
    if (status != FIVELINE_OK)
        take_problem(&builder->sink, NULL);
    builder->bundled = true;
    fill_board(builder);
    for (int asset = 0; asset < ASSET_COUNT && !builder->failed; asset++)
        if (!builder->asset_given[asset])
            default_theme_give((Asset)asset, assets_folder, &builder->sink);
    if (builder->failed) {
        look_free(&builder->look);
        return FAIL(problem, "%s", builder->problem.text);
    }
    *look = builder->look;
    look->names_lose_sound = builder->asset_given[ASSET_LOSE_SOUND];
    look->has_music = look->assets[ASSET_MUSIC].count > 0;
    return true;
}
