#include "engine/os/private_module.h"

#include "engine/base/path.h"
#include "engine/os/library.h"

#include <string.h>

const void *private_module_load(const char *name, const char *entry, Problem *problem)
{
    Path file = path_format("%s%s", name, PATH_LIBRARY_SUFFIX);
    Path path = path_join(path_private_folder().text, file.text);
    Problem cause;
    Library *library = library_open(path.text, &cause);
    if (!library) {
        problem_set(problem, "%s: %s", path.text, cause.text);
        return NULL;
    }
    LibraryFunction function = library_function(library, entry);
    const void *module = function ? ((const void *(*)(void))function)() : NULL;
    if (module && strcmp(*(const char *const *)module, FIVELINE_VERSION) == 0)
        return module;
    library_close(library);
    problem_set(problem, "%s is from another version", path.text);
    return NULL;
}
