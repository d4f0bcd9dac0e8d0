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

#endif
