/* The trial of live analysis. */
#ifndef ENGINE_HOST_CHECK_TRIAL_LINES_H
#define ENGINE_HOST_CHECK_TRIAL_LINES_H

#include "engine/host/check/trial.h"

bool try_lines(Trial *trial);

#endif
