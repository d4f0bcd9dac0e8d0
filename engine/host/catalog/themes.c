#include "engine/host/catalog/themes.h"

#include "engine/host/catalog/module.h"
#include "engine/host/catalog/stamp.h"
#include "engine/host/run/host_options.h"
#include "engine/host/run/wire.h"
#include "engine/theme/stamp.h"

#include <string.h>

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

static bool load(const ThemeEntry *theme, const atomic_bool *stop, Look *look, Problem *unknown,
                 Problem *problem)
{
    LookBuilder builder;
    look_builder_start(&builder);
    int32_t status = !theme->is_folder && host_isolates(theme->origin)
                         ? describe_in_child(theme, stop, &builder.sink)
                         : describe_here(theme, &builder.sink);
    problem_set(unknown, "%s", builder.unknown.text);
    Problem cause;
    g_autofree char *assets = assets_folder();
    if (look_builder_finish(&builder, status, assets, look, &cause))
        return true;
    /* A folder's problems name their file, and a child's faults name the theme. */
    if (theme->is_folder || g_ascii_strncasecmp(cause.text, theme->name, strlen(theme->name)) == 0)
        return FAIL(problem, "%s", cause.text);
    return FAIL(problem, "%s: %s", theme->name, cause.text);
}

bool theme_load(const ThemeEntry *theme, ArtUse use, const atomic_bool *stop, Look *look,
                Problem *problem)
{
    Look loaded;
    Problem cause;
    if (!load(theme, stop, &loaded, NULL, problem))
        return false;
    if (theme->origin != ORIGIN_BUNDLED && !art_decode(&loaded, use, stop, &cause)) {
        look_free(&loaded);
        return FAIL(problem, "%s: %s", theme->name, cause.text);
    }
    *look = loaded;
    return true;
}

bool theme_load_for_author(const ThemeEntry *theme, Look *look, Problem *unknown, Problem *problem)
{
    return load(theme, NULL, look, unknown, problem);
}

uint64_t theme_stamp(const ThemeEntry *theme)
{
    return theme->is_folder ? theme_folder_stamp(theme->path) : file_stamp(theme->path);
}
