/* Links made of file descriptors. */
#ifndef ENGINE_OS_POSIX_LINK_H
#define ENGINE_OS_POSIX_LINK_H

#include "engine/os/link.h"

/* Where a child finds what it inherits beside the standard streams. */
enum { PRIVATE_INPUT = 3, PRIVATE_OUTPUT, LIFELINE, INHERITED_COUNT };

/* Takes `input` and `output` over. `ended` is borrowed, and becomes readable
 * when the other side is gone. Any may be -1. */
Link *link_create(int input, int output, int ended);

#endif
