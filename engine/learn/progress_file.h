/* The player's progress on disk: progress.cfg in the data folder. */
#ifndef ENGINE_LEARN_PROGRESS_FILE_H
#define ENGINE_LEARN_PROGRESS_FILE_H

#include "engine/base/problem.h"
#include "engine/learn/progress.h"

typedef enum {
    PROGRESS_LOADED,     /* or there was none yet */
    PROGRESS_SET_ASIDE,  /* damaged or from a newer version, and now under another name */
    PROGRESS_UNREADABLE, /* still in its place: do not save over it */
} ProgressStatus;

/* Always initialises the progress, which is empty unless it was loaded; the problem then says why.
 * Only the file's owner sets it aside. */
ProgressStatus progress_load(Progress *progress, bool as_owner, Problem *problem);
/* Atomic: a failure or a kill leaves the earlier file whole. */
bool progress_save(const Progress *progress, Problem *problem);

#endif
