/* A theme or an AI on its way from one person to another: a zip archive, a folder or a file. */
#ifndef ENGINE_HOST_SHARE_PACKAGE_H
#define ENGINE_HOST_SHARE_PACKAGE_H

#include "engine/host/share/contents.h"

typedef struct {
    char *source; /* its path, for messages */
    char *name;   /* of its folder */
    bool is_ai;   /* it holds code, which includes a compiled theme; else a theme, which is data */
    GPtrArray *files;
} Package;

/* Whether package_read is the one to try for a file: an archive, a library or a Gomocup program. */
bool package_is_file(const char *path);

/* Reads and judges it all in memory. Nothing is written and nothing is run. */
Package *package_read(const char *path, Problem *problem);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

/* Whether it is a library that exports a plugin's entry, for either system. */
bool package_file_is_plugin(const PackedFile *file);
bool package_file_is_program(const PackedFile *file);

#endif
