/* Shared libraries. */
#ifndef ENGINE_OS_LIBRARY_H
#define ENGINE_OS_LIBRARY_H

#include "engine/base/problem.h"

typedef struct Library Library;
/* Cast it to the function's real type. */
typedef void (*LibraryFunction)(void);

/* Opens exactly that file, with no search, and binds every symbol now. The Problem gives the
 * cause alone, without the path. */
Library *library_open(const char *path, Problem *problem);
/* NULL if there is no such symbol. */
LibraryFunction library_function(Library *library, const char *name);
void library_close(Library *library);

/* AddressSanitizer must be loaded before all else. If the library was built with it and this
 * program was not, this starts the program again with it, and does not return. Call it first. */
void library_preload_sanitizer(const char *path, char *const *argv);

#endif
