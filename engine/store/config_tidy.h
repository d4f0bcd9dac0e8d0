/* Rewrites what people type into what every version of libconfig reads alike, line for line. */
#ifndef ENGINE_STORE_CONFIG_TIDY_H
#define ENGINE_STORE_CONFIG_TIDY_H

#include "engine/base/problem.h"

#include <glib.h>

/* Stands for a dot in a name, which libconfig does not allow, when those are asked for. */
#define CONFIG_DOT '*'

enum { CONFIG_VALUES_MAX = 4096 };

/* Names go to lower case and every plain value into quotes, which keeps libconfig from wrapping a
 * large number. Comments are dropped. `path` is only for messages. */
bool config_tidy(const char *path, const char *text, bool dotted, GString *tidy, Problem *problem);

#endif
