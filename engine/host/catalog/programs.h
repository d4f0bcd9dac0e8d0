/* Gomocup programs as files. */
#ifndef ENGINE_HOST_CATALOG_PROGRAMS_H
#define ENGINE_HOST_CATALOG_PROGRAMS_H

#include "engine/host/catalog/entry.h"

/* Whether a file's name is pbrain-SOMETHING, and not that of a data file or library. */
bool program_is_gomocup(const char *path);

/* The PATH of `pbrain:PATH`, or NULL for any other way to name an AI. */
const char *program_named_by(const char *spec);

/* The same, or a script or a Windows program by any name: for a path that the user has given. */
bool program_is_runnable(const char *path);
/* Whether it starts with a #! line that ends in CR LF, which Linux cannot run. */
bool program_has_crlf_interpreter(const char *path);

/* Starts nothing. With a NULL `id`, pbrain-Rapfi.exe is "Rapfi" and has the id rapfi. */
bool program_entry(const char *path, const char *id, Origin origin, AiEntry *ai, Problem *problem);

/* For a script that cannot start by itself; to be freed, or NULL if PATH has none. */
char *program_find_python(void);

#endif
