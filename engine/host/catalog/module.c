#include "engine/host/catalog/module.h"

#include "engine/base/text.h"
#include "engine/host/catalog/host_extensions.h"
#include "engine/host/run/log.h"

#include <stdlib.h>
#include <string.h>

typedef const FivelinePlugin *(*EntryFunction)(void);

Path bundled_plugin_path(const char *id)
{
    return path_join(path_bundled_folder().text, path_format("%s%s", id, PATH_LIBRARY_SUFFIX).text);
}

Path assets_folder(void)
{
    return path_join(path_share_folder().text, "assets");
}

static void log_line(const FivelineHost *host, const char *line)
{
    const Module *module = host->host_data;
    if (line)
        log_write(module->log_source, line);
}

static bool load(Module *module, const char *path, Problem *problem)
{
    module->library = library_open(path, problem);
    if (!module->library)
        return false;
    EntryFunction entry = (EntryFunction)library_function(module->library, "fiveline_plugin_entry");
    if (!entry)
        return FAIL(problem, "it does not export fiveline_plugin_entry");
    module->plugin = entry();
    return manifest_read(module->plugin, &module->manifest, problem);
}

Module *module_open(const char *path, Problem *problem)
{
    Problem cause = {"out of memory"};
    Module *module = malloc(sizeof *module);
    if (module)
        memset(module, 0, offsetof(Module, manifest));
    if (!module || !load(module, path, &cause)) {
        problem_set(problem, "%s cannot be used: %s", path_basename(path), cause.text);
        module_close(module);
        return NULL;
    }
    module->folder = path_dirname(path);
    module->assets = assets_folder();
    module->host = (FivelineHost){.struct_size = sizeof(FivelineHost),
                                  .abi_version = FIVELINE_ABI_VERSION,
                                  .host_data = module,
                                  .plugin_folder = module->folder.text,
                                  .assets_folder = module->assets.text,
                                  .max_memory = PLAYER_DEFAULT_MEMORY,
                                  .log = log_line,
                                  .get_extension = host_get_extension};
    return module;
}

void module_close(Module *module)
{
    if (module && module->library)
        library_close(module->library);
    free(module);
}

int32_t module_describe_theme(Module *module, const char *id, const FivelineThemeSink *sink)
{
    text_copy(module->log_source, sizeof module->log_source, id);
    for (int i = 0; i < module->manifest.theme_count; i++)
        if (strcmp(module->manifest.themes[i].id, id) == 0)
            return module->plugin->themes[i]->describe(&module->host, sink);
    sink->problem(sink, "the library no longer holds this theme");
    return FIVELINE_FAILED;
}

Module *module_open_theme_folders(const ThemeFolders **folders, Problem *problem)
{
    Path path = bundled_plugin_path("folder");
    Module *module = module_open(path.text, problem);
    if (!module)
        return NULL;
    const FivelinePlugin *plugin = module->plugin;
    *folders = plugin->get_extension ? plugin->get_extension(THEME_FOLDERS_EXTENSION) : NULL;
    if (*folders)
        return module;
    problem_set(problem, "%s is from another version of Fiveline", path.text);
    module_close(module);
    return NULL;
}
