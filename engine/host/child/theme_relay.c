#include "engine/host/child/theme_relay.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"

#include <string.h>

static void relay(const FivelineThemeSink *sink, SinkCall call, const char *name, const void *bytes,
                  size_t size)
{
    text_copy_clean(call.name, sizeof call.name, name);
    g_autoptr(GString) payload = g_string_new_len((const char *)&call, sizeof call);
    g_string_append_len(payload, bytes, (gssize)size);
    wire_tell_parent(sink->host_data, WIRE_SINK, payload->str, payload->len);
}

static void relay_string(const FivelineThemeSink *sink, SinkMethod method, const char *name,
                         const char *text)
{
    relay(sink, (SinkCall){.method = method}, name, text, text ? strlen(text) : 0);
}

static void relay_color(const FivelineThemeSink *sink, const char *name, uint32_t color)
{
    relay(sink, (SinkCall){.method = SINK_COLOR, .color = color}, name, NULL, 0);
}

static void relay_number(const FivelineThemeSink *sink, const char *name, double value)
{
    relay(sink, (SinkCall){.method = SINK_NUMBER, .number = value}, name, NULL, 0);
}

static void relay_text(const FivelineThemeSink *sink, const char *name, const char *value)
{
    relay_string(sink, SINK_TEXT, name, value);
}

static void relay_file(const FivelineThemeSink *sink, const char *name, const char *path)
{
    relay_string(sink, SINK_FILE, name, path);
}

static void relay_problem(const FivelineThemeSink *sink, const char *message)
{
    relay_string(sink, SINK_PROBLEM, "", message);
}

static void relay_data(const FivelineThemeSink *sink, const char *name, const void *bytes,
                       uint64_t size)
{
    if (size <= THEME_FILE_MAX) {
        relay(sink, (SinkCall){.method = SINK_DATA}, name, bytes, bytes ? (size_t)size : 0);
        return;
    }
    Problem problem;
    problem_set(&problem, _("%s is larger than %d MiB"), name ? name : "", THEME_FILE_MAX >> 20);
    relay_problem(sink, problem.text);
}

FivelineThemeSink theme_relay(Channel *parent)
{
    return (FivelineThemeSink){.struct_size = sizeof(FivelineThemeSink),
                               .host_data = parent,
                               .color = relay_color,
                               .number = relay_number,
                               .text = relay_text,
                               .file = relay_file,
                               .data = relay_data,
                               .problem = relay_problem};
}
