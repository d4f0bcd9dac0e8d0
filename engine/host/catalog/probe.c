#include "engine/host/catalog/probe.h"

#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/run/host_options.h"
#include "engine/host/run/wire.h"
#include "engine/os/paths.h"

#include <string.h>

void probe_begin(Probe *probe, const char *path, Origin origin, const atomic_bool *stop)
{
    *probe = (Probe){.origin = origin};
    g_autofree char *name = g_path_get_basename(path);
    if (!entry_copy_path(probe->path, path, &probe->fault.problem)) {
        probe->fault.kind = FAULT_LOAD;
    } else if (host_isolates(origin) &&
               wire_start_child(&probe->child, name, path, &probe->fault)) {
        supervisor_begin(
            &probe->child,
            (Errand){.activity = ACTIVITY_LOADING, .limit_ms = host_load_limit_ms(), .stop = stop});
        wire_tell_child(&probe->child, WIRE_LIST, NULL, 0, &probe->fault);
    }
}

static bool add_entry(const WireMessage *message, Manifest *manifest)
{
    if (manifest->ai_count < MANIFEST_ENTRIES_MAX &&
        wire_unpack(message, WIRE_AI, &manifest->ais[manifest->ai_count], sizeof(AiEntry)))
        manifest->ai_count++;
    else if (manifest->theme_count < MANIFEST_ENTRIES_MAX &&
             wire_unpack(message, WIRE_THEME, &manifest->themes[manifest->theme_count],
                         sizeof(ThemeEntry)))
        manifest->theme_count++;
    else
        return false;
    return true;
}

static bool read_from_child(Probe *probe, Manifest *manifest)
{
    WireMessage message = {0};
    bool heard;
    do
        heard = wire_hear_child(&probe->child, &message, &probe->fault);
    while (heard && add_entry(&message, manifest));
    wire_message_clear(&message);
    return heard && ((message.type == WIRE_DONE && manifest_verify(manifest, NULL)) ||
                     supervisor_nonsense(&probe->child, &probe->fault));
}

static bool read_here(Probe *probe, Manifest *manifest)
{
    Module *module = module_open(probe->path, &probe->fault.problem);
    if (!module) {
        probe->fault.kind = FAULT_LOAD;
        return false;
    }
    manifest->ai_count = module->manifest.ai_count;
    manifest->theme_count = module->manifest.theme_count;
    memcpy(manifest->ais, module->manifest.ais, sizeof(AiEntry) * manifest->ai_count);
    memcpy(manifest->themes, module->manifest.themes, sizeof(ThemeEntry) * manifest->theme_count);
    module_close(module);
    return true;
}

static void mark_source(const Probe *probe, Manifest *manifest)
{
    for (int i = 0; i < manifest->ai_count; i++) {
        text_copy(manifest->ais[i].path, ENTRY_PATH_SIZE, probe->path);
        manifest->ais[i].origin = probe->origin;
    }
    for (int i = 0; i < manifest->theme_count; i++) {
        text_copy(manifest->themes[i].path, ENTRY_PATH_SIZE, probe->path);
        manifest->themes[i].origin = probe->origin;
    }
}

Manifest *probe_finish(Probe *probe)
{
    Manifest *manifest = g_new(Manifest, 1);
    manifest->ai_count = manifest->theme_count = 0;
    bool read =
        probe->fault.kind == FAULT_NONE &&
        (probe->child.child ? read_from_child(probe, manifest) : read_here(probe, manifest));
    supervisor_end(&probe->child);
    if (read) {
        mark_source(probe, manifest);
        return manifest;
    }
    g_free(manifest);
    return NULL;
}

Manifest *probe_path(const char *path, Fault *fault)
{
    g_autofree char *real = path_resolve(path);
    if (!real || g_file_test(real, G_FILE_TEST_IS_DIR)) {
        (void)FAULT(fault, FAULT_LOAD, "%s: %s", path,
                    real ? "this is a folder, not a plugin's library" : "no such file");
        return NULL;
    }
    Probe probe;
    probe_begin(&probe, real, ORIGIN_PATH, NULL);
    Manifest *manifest = probe_finish(&probe);
    if (!manifest)
        *fault = probe.fault;
    return manifest;
}
