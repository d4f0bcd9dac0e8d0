/* A finished analysis on disk. A file is named after its game's rule and moves, so it can never be
 * taken for that of another. */
#ifndef ENGINE_REVIEW_FINDINGS_FILE_H
#define ENGINE_REVIEW_FINDINGS_FILE_H

#include "engine/review/findings.h"

bool findings_save(const Findings *findings, const char *folder, Problem *problem);
/* Into findings that findings_init has made. False if there is no file, or it is damaged, or of a
 * later version: the findings are then of no use. */
bool findings_load(Findings *findings, const char *folder);

#endif
