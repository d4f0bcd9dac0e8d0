#include "engine/host/catalog/module.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/host_extensions.h"
#include "engine/host/run/log.h"
#include "engine/os/paths.h"

#include <glib.h>
#include <string.h>

typedef const FivelinePlugin *(*EntryFunction)(void);

char *bundled_plugin_path(const char *id)
{
    g_autofree char *folder = path_in(FOLDER_PRIVATE, "bundled");
    return g_strconcat(folder, G_DIR_SEPARATOR_S, id, PATH_LIBRARY_SUFFIX, NULL);
}

char *assets_folder(void)
{
    return path_in(FOLDER_SHARE, "assets");
}

static _Thread_local Problem last_logged;

static void log_line(const FivelineHost *host, const char *line)
{
    const Module *module = host->host_data;
    if (!line)
        return;
    log_write(module->log_source, line);
    problem_set(&last_logged, "%s", line);
}

Problem module_take_last_logged(void)
{
    Problem line = last_logged;
    last_logged.text[0] = '\0';
    return line;
}

static bool load(Module *module, const char *path, Problem *problem)
{
    module->library = library_open(path, problem);
    if (!module->library)
        return false;
    EntryFunction entry = (EntryFunction)library_function(module->library, "fiveline_plugin_entry");
    if (!entry)
        return FAIL(problem, _("it does not export fiveline_plugin_entry"));
    module->plugin = entry();
    return manifest_read(module->plugin, &module->manifest, problem);
}

Module *module_open(const char *path, Problem *problem)
{
    Problem cause;
    Module *module = g_new(Module, 1);
    memset(module, 0, offsetof(Module, manifest));
    if (!load(module, path, &cause)) {
        g_autofree char *name = g_path_get_basename(path);
        problem_set(problem, _("%s cannot be used: %s"), name, cause.text);
        module_close(module);
        return NULL;
    }
    module->folder = g_path_get_dirname(path);
    module->assets = assets_folder();
    module->host = (FivelineHost){.struct_size = sizeof(FivelineHost),
                                  .abi_version = FIVELINE_ABI_VERSION,
                                  .host_data = module,
                                  .plugin_folder = module->folder,
                                  .assets_folder = module->assets,
                                  .max_memory = PLAYER_DEFAULT_MEMORY,
                                  .log = log_line,
                                  .get_extension = host_get_extension};
    return module;
}

void module_close(Module *module)
{
    if (!module)
        return;
    if (module->library)
        library_close(module->library);
    g_free(module->folder);
    g_free(module->assets);
    g_free(module);
}

int32_t module_describe_theme(Module *module, const char *id, const FivelineThemeSink *sink)
{
    text_copy(module->log_source, sizeof module->log_source, id);
    for (int i = 0; i < module->manifest.theme_count; i++)
        if (strcmp(module->manifest.themes[i].id, id) == 0)
            return module->plugin->themes[i]->describe(&module->host, sink);
    sink->problem(sink, _("the library no longer holds this theme"));
    return FIVELINE_FAILED;
}

Module *module_open_theme_folders(const ThemeFolders **folders, Problem *problem)
{
    g_autofree char *path = bundled_plugin_path("folder");
    Module *module = module_open(path, problem);
    if (!module)
        return NULL;
    const FivelinePlugin *plugin = module->plugin;
    *folders = plugin->get_extension ? plugin->get_extension(THEME_FOLDERS_EXTENSION) : NULL;
    if (*folders)
        return module;
    problem_set(problem, _("%s is from another version of Fiveline"), path);
    module_close(module);
    return NULL;
}
