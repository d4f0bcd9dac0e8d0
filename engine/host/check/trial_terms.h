/* Trials of the rules and the openings, on the trial's size. Each leaves a finding. */
#ifndef ENGINE_HOST_CHECK_TRIAL_TERMS_H
#define ENGINE_HOST_CHECK_TRIAL_TERMS_H

#include "engine/host/check/trial.h"

/* Each rule that the AI claims. A Gomocup program claims none, so it is only said which it plays.
 */
bool trial_rules(Trial *trial);
/* Each opening that its rules and sizes allow, against itself. */
bool trial_openings(Trial *trial);

#endif
