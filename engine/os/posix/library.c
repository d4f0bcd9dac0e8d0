#include "engine/os/library.h"

#include <dlfcn.h>
#include <glib.h>
#include <string.h>

Library *library_open(const char *path, Problem *problem)
{
    /* A name without a slash would be searched for. */
    g_autofree char *exact = g_strconcat(strchr(path, '/') ? "" : "./", path, NULL);
    Library *library = dlopen(exact, RTLD_NOW | RTLD_LOCAL);
    if (library)
        return library;
    const char *cause = dlerror();
    size_t length = strlen(exact);
    if (strncmp(cause, exact, length) == 0 && strncmp(cause + length, ": ", 2) == 0)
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
