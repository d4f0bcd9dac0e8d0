/* The match in progress, kept in the state folder so that the next start resumes it.
 * A NULL path means that usual place. */
#ifndef ENGINE_STORE_SAVED_MATCH_H
#define ENGINE_STORE_SAVED_MATCH_H

#include "engine/base/problem.h"
#include "engine/rules/match.h"

typedef enum {
    SAVED_MATCH_NONE,
    SAVED_MATCH_LOADED,
    SAVED_MATCH_SET_ASIDE,  /* damaged or from a newer version, and now under another name */
    SAVED_MATCH_UNREADABLE, /* still in its place: do not save over it */
} SavedMatchStatus;

/* Both change the match only for SAVED_MATCH_LOADED, and set the problem for the last two. */
SavedMatchStatus saved_match_load(const char *path, Match *match, Problem *problem);
/* Moves nothing, so a damaged file is SAVED_MATCH_UNREADABLE. */
SavedMatchStatus saved_match_peek(const char *path, Match *match, Problem *problem);

/* Atomic: a failure or a kill leaves the earlier file whole. Makes the folder if need be. */
bool saved_match_save(const char *path, const Match *match, Problem *problem);

#endif
