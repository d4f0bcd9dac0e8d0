#include "engine/host/catalog/themes.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/catalog/stamp.h"
#include "engine/host/run/host_options.h"
#include "engine/host/run/wire.h"
#include "engine/theme/files.h"
#include "engine/theme/folder.h"
#include "engine/theme/stamp.h"
#include "engine/theme/svg_support.h"

#include <string.h>

enum { BASES_MAX = 4 };

/* A theme that is being described, and the one that extends it. */
typedef struct Lineage {
    const ThemeEntry *theme;
    const struct Lineage *heir;
    const atomic_bool *stop;
} Lineage;

static int32_t describe_here(const ThemeEntry *theme, const FivelineThemeSink *sink)
{
    Problem problem;
    const ThemeFolders *folders = NULL;
    Module *module = theme->is_folder ? module_open_theme_folders(&folders, &problem)
                                      : module_open(theme->path, &problem);
    if (!module) {
        sink->problem(sink, problem.text);
        return FIVELINE_FAILED;
    }
    int32_t status = folders ? folders->describe(theme->path, sink)
                             : module_describe_theme(module, theme->id, sink);
    module_close(module);
    return status;
}

/* False if the message is not a call of the sink. */
static bool replay(const WireMessage *message, const FivelineThemeSink *sink)
{
    SinkCall call;
    if (message->type != WIRE_SINK || message->payload->len < sizeof call)
        return false;
    memcpy(&call, message->payload->str, sizeof call);
    call.name[sizeof call.name - 1] = '\0';
    const char *rest = message->payload->str + sizeof call;
    if (call.method == SINK_COLOR)
        sink->color(sink, call.name, call.color);
    else if (call.method == SINK_NUMBER)
        sink->number(sink, call.name, call.number);
    else if (call.method == SINK_TEXT)
        sink->text(sink, call.name, rest);
    else if (call.method == SINK_FILE)
        sink->file(sink, call.name, rest);
    else if (call.method == SINK_DATA)
        sink->data(sink, call.name, rest, message->payload->len - sizeof call);
    else
        sink->problem(sink, rest);
    return true;
}

static bool listen_to_child(Supervisor *child, const FivelineThemeSink *sink, int32_t *status,
                            Fault *fault)
{
    WireMessage message = {0};
    bool heard;
    do
        heard = wire_hear_child(child, &message, fault);
    while (heard && replay(&message, sink));
    bool done = heard && (wire_unpack(&message, WIRE_DONE, status, sizeof *status) ||
                          supervisor_nonsense(child, fault));
    wire_message_clear(&message);
    return done;
}

static int32_t describe_in_child(const ThemeEntry *theme, const atomic_bool *stop,
                                 const FivelineThemeSink *sink)
{
    Supervisor child;
    Fault fault;
    int32_t status = FIVELINE_FAILED;
    bool done = wire_start_child(&child, theme->name, theme->path, &fault);
    if (done) {
        supervisor_begin(
            &child,
            (Errand){.activity = ACTIVITY_LOADING, .limit_ms = LOAD_LIMIT_MS, .stop = stop});
        done = wire_tell_child(&child, WIRE_DESCRIBE, theme->id, strlen(theme->id), &fault) &&
               listen_to_child(&child, sink, &status, &fault);
    }
    supervisor_end(&child);
    if (!done)
        sink->problem(sink, fault.problem.text);
    return status;
}

static int32_t describe(LookBuilder *builder, Lineage lineage)
{
    const ThemeEntry *theme = lineage.theme;
    void *heir = builder->context;
    bool heir_is_bundled = builder->bundled;
    builder->context = &lineage;
    builder->bundled = theme->origin == ORIGIN_BUNDLED;
    int32_t status = !theme->is_folder && host_isolates(theme->origin)
                         ? describe_in_child(theme, lineage.stop, &builder->sink)
                         : describe_here(theme, &builder->sink);
    builder->context = heir;
    builder->bundled = heir_is_bundled;
    return status;
}

/* Other people's libraries are run only if it takes that to find the id. */
static bool find_base(const char *id, const atomic_bool *stop, ThemeEntry *base)
{
    Catalog catalog;
    catalog_scan_quick(&catalog, NULL);
    if (!catalog_find_theme(&catalog, id)) {
        catalog_free(&catalog);
        catalog_scan(&catalog, NULL, stop);
    }
    const ThemeEntry *found = catalog_find_theme(&catalog, id);
    if (found)
        *base = *found;
    catalog_free(&catalog);
    return found != NULL;
}

static bool inherit(LookBuilder *builder, const char *id, Problem *problem)
{
    const Lineage *lineage = builder->context;
    const char *path = lineage->theme->path;
    ThemeEntry base;
    if (!find_base(id, lineage->stop, &base))
        return FAIL(problem, _("%s extends the theme \"%s\", which is not installed"), path, id);
    int bases = 0;
    for (const Lineage *heir = lineage; heir; heir = heir->heir, bases++)
        if (strcmp(heir->theme->path, base.path) == 0 && strcmp(heir->theme->id, base.id) == 0)
            return FAIL(problem, _("%s extends \"%s\", and so extends itself"), path, id);
    if (bases > BASES_MAX)
        return FAIL(problem, _("%s extends \"%s\", past the limit of %d themes in a chain"), path,
                    id, BASES_MAX + 1);
    return describe(builder, (Lineage){&base, lineage, lineage->stop}) == FIVELINE_OK ||
           FAIL(problem, _("%s extends the theme \"%s\", which is broken"), path, id);
}

static bool load(const ThemeEntry *theme, const atomic_bool *stop, Look *look, Problem *problem)
{
    LookBuilder builder;
    look_builder_start(&builder);
    builder.inherit = inherit;
    int32_t status = describe(&builder, (Lineage){theme, NULL, stop});
    Problem cause;
    g_autofree char *assets = assets_folder();
    if (look_builder_finish(&builder, status, assets, look, &cause))
        return true;
    /* A folder's problems name their file, and a child's faults name the theme. */
    if (theme->is_folder || g_ascii_strncasecmp(cause.text, theme->name, strlen(theme->name)) == 0)
        return FAIL(problem, "%s", cause.text);
    return FAIL(problem, "%s: %s", theme->name, cause.text);
}

static void warn_of_svgs(const ThemeEntry *theme, Look *look)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        for (int i = 0; i < look->assets[asset].count; i++) {
            const Blob *blob = &look->assets[asset].variants[i];
            Problem fault;
            if (blob->bundled ||
                !svg_is_drawn_wrongly(theme_key_for(KEY_FILE, asset), blob, &fault))
                continue;
            problem_set(&fault, "%s: %s", theme->name, fault.text);
            look_add_warning(look, fault.text);
        }
    }
}

bool theme_load(const ThemeEntry *theme, ArtUse use, const atomic_bool *stop, Look *look,
                Problem *problem)
{
    Look loaded;
    Problem cause;
    if (!load(theme, stop, &loaded, problem))
        return false;
    if (use != ART_PREVIEW)
        warn_of_svgs(theme, &loaded);
    if (!art_decode(&loaded, use, stop, &cause)) {
        look_free(&loaded);
        return FAIL(problem, "%s: %s", theme->name, cause.text);
    }
    *look = loaded;
    return true;
}

bool theme_entry_of_folder(const char *path, ThemeEntry *theme, Problem *problem)
{
    g_autofree char *folder = theme_folder_path(path);
    g_autofree char *name = g_path_get_basename(folder);
    ThemeLabel label;
    theme_folder_label(folder, &label, NULL);
    *theme = (ThemeEntry){.origin = ORIGIN_PATH, .is_folder = true};
    theme_id_from_name(name, theme->id);
    entry_copy_label(theme->name, sizeof theme->name, label.name);
    text_copy(theme->extends, sizeof theme->extends, label.extends);
    return entry_copy_path(theme->path, folder, problem);
}

static bool decode_whole(Look *look, Problem *problem)
{
    return art_decode(look, ART_WHOLE, NULL, problem);
}

bool theme_check(const ThemeEntry *theme, ThemeFindingFn report, void *context)
{
    if (theme->is_folder) {
        LookBuilder builder;
        look_builder_start(&builder);
        builder.inherit = inherit;
        builder.context = &(Lineage){.theme = theme};
        g_autofree char *assets = assets_folder();
        return theme_check_folder(theme->path, &builder, assets, decode_whole, report, context);
    }
    Look look;
    Problem problem;
    if (!load(theme, NULL, &look, &problem)) {
        report(context, THEME_FAILED, problem.text);
        return false;
    }
    bool passed = theme_check_look(&look, decode_whole, report, context);
    look_free(&look);
    return passed;
}

uint64_t theme_stamp(const ThemeEntry *theme, const Catalog *catalog)
{
    uint64_t stamp = 0;
    for (int bases = 0; theme && bases <= BASES_MAX; bases++) {
        bool walks = theme->is_folder && theme->origin != ORIGIN_BUNDLED;
        stamp += walks ? theme_folder_stamp(theme->path) : file_stamp(theme->path);
        theme = catalog && theme->is_folder ? catalog_find_theme(catalog, theme->extends) : NULL;
    }
    return stamp;
}
