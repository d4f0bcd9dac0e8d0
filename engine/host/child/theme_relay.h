/* A theme sink that sends every call on to the parent. */
#ifndef ENGINE_HOST_CHILD_THEME_RELAY_H
#define ENGINE_HOST_CHILD_THEME_RELAY_H

#include "engine/host/run/wire.h"

FivelineThemeSink theme_relay(Channel *parent);

#endif
