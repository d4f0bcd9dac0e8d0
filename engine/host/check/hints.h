/* What to do about the slips that authors usually make. Each returns NULL if it sees none. */
#ifndef ENGINE_HOST_CHECK_HINTS_H
#define ENGINE_HOST_CHECK_HINTS_H

#include "engine/host/check/trial.h"

/* For a file that could not be used as a library. */
const char *hint_for_library(const char *path, const Fault *fault);
/* For the trial's last fault. It may ask the AI more, to see how its coordinates are wrong. */
const char *hint_for_trial(Trial *trial);

#endif
