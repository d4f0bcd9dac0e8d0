#include "engine/os/library.h"

#include "engine/base/i18n.h"
#include "engine/os/windows/wide.h"

#include <errno.h>

Library *library_open(const char *path, Problem *problem)
{
    /* What it needs may lie beside it or beside the program, but not in the working folder. */
    DWORD search = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    g_autofree wchar_t *full = widen_full(path);
    DWORD mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
    HMODULE library = LoadLibraryExW(full, NULL, search);
    DWORD error = GetLastError();
    SetThreadErrorMode(mode, NULL);
    if (library)
        return (Library *)library;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        problem_set(problem, "%s", g_strerror(ENOENT));
    else if (error == ERROR_MOD_NOT_FOUND || error == ERROR_PROC_NOT_FOUND)
        problem_set(problem, _("a DLL or function that it needs is missing"));
    else if (error == ERROR_NOACCESS)
        problem_set(problem, _("it crashed (access violation) while loading"));
    else if (error == ERROR_BAD_EXE_FORMAT)
        problem_set(problem, _("it is not a 64-bit Windows library"));
    else
        problem_set(problem, _("Windows cannot load it (error %lu)"), error);
    return NULL;
}

LibraryFunction library_function(Library *library, const char *name)
{
    return (LibraryFunction)GetProcAddress((HMODULE)library, name);
}

void library_close(Library *library)
{
    if (library)
        FreeLibrary((HMODULE)library);
}

/* MinGW has no AddressSanitizer, and the other compilers' needs no preloading. */
void library_preload_sanitizer(const char *path, char *const *argv)
{
    (void)path, (void)argv;
}
