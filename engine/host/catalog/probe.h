/* Finds out what a library holds. Several probes can be under way at once, so that libraries that
 * hang cost one wait between them. */
#ifndef ENGINE_HOST_CATALOG_PROBE_H
#define ENGINE_HOST_CATALOG_PROBE_H

#include "engine/host/catalog/manifest.h"
#include "engine/host/run/supervisor.h"

typedef struct {
    char path[ENTRY_PATH_SIZE];
    Origin origin;
    Supervisor child;
    Fault fault;
} Probe;

/* Does not wait. Every begun probe must be finished. */
void probe_begin(Probe *probe, const char *path, Origin origin, const atomic_bool *stop);
/* The caller frees the manifest, whose entries have their path and origin. NULL on failure, and
 * then the probe's fault names the file. */
Manifest *probe_finish(Probe *probe);

/* Both, for a library that a command line names. */
Manifest *probe_path(const char *path, Fault *fault);

#endif
