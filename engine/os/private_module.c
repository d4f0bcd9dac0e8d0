#include "engine/os/private_module.h"

#include "engine/base/i18n.h"
#include "engine/os/library.h"
#include "engine/os/paths.h"

#include <glib.h>
#include <string.h>

const void *private_module_load(const char *name, const char *entry, Problem *problem)
{
    g_autofree char *file = g_strconcat(name, PATH_LIBRARY_SUFFIX, NULL);
    g_autofree char *path = path_in(FOLDER_PRIVATE, file);
    Problem cause;
    Library *library = library_open(path, &cause);
    if (!library) {
        problem_set(problem, "%s: %s", path, cause.text);
        return NULL;
    }
    LibraryFunction function = library_function(library, entry);
    const void *module = function ? ((const void *(*)(void))function)() : NULL;
    if (module && strcmp(*(const char *const *)module, FIVELINE_VERSION) == 0)
        return module;
    library_close(library);
    problem_set(problem, _("%s is from another version of Fiveline"), path);
    return NULL;
}
