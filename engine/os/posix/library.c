#include "engine/os/library.h"

#include "engine/base/path.h"

#include <dlfcn.h>
#include <string.h>

Library *library_open(const char *path, Problem *problem)
{
    /* A name without a slash would be searched for. */
    Path exact = strchr(path, '/') ? path_from(path) : path_format("./%s", path);
    if (!exact.text[0]) {
        problem_set(problem, "its path is too long");
        return NULL;
    }
    Library *library = dlopen(exact.text, RTLD_NOW | RTLD_LOCAL);
    if (library)
        return library;
    const char *cause = dlerror();
    size_t length = strlen(exact.text);
    if (strncmp(cause, exact.text, length) == 0 && strncmp(cause + length, ": ", 2) == 0)
        cause += length + 2;
    problem_set(problem, "%s", cause);
    return NULL;
}

LibraryFunction library_function(Library *library, const char *name)
{
    union {
        void *object;
        LibraryFunction function;
    } symbol = {dlsym(library, name)};
    return symbol.function;
}

void library_close(Library *library)
{
    if (library)
        dlclose(library);
}
