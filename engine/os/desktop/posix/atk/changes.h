/* Turns the difference between two outlines into ATK's signals. */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_CHANGES_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_CHANGES_H

#include "engine/os/desktop/outline.h"

/* Makes it the scene's. */
void changes_show(const Outline *outline);

#endif
