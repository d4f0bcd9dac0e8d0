/* What GET /v1/game answers: the rules version and the schemas. */
#ifndef ENGINE_NET_SERVER_SCHEMAS_H
#define ENGINE_NET_SERVER_SCHEMAS_H

#include "engine/rules/terms.h"

#include <glib.h>

void schemas_write(GString *json, Terms terms);

#endif
