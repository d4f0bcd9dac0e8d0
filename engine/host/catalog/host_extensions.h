/* What FivelineHost.get_extension offers. */
#ifndef ENGINE_HOST_CATALOG_HOST_EXTENSIONS_H
#define ENGINE_HOST_CATALOG_HOST_EXTENSIONS_H

#include <fiveline/ext/clock.h>

#include <stdatomic.h>

/* What FivelineRequest.host_data points to. */
typedef struct {
    const atomic_bool *stop;
    FivelineClock clock;
    FivelineReportFn report; /* for the reporter; NULL but during a move */
    void *report_context;
} RequestData;

const void *host_get_extension(const FivelineHost *host, const char *name);

#endif
