/* Links made of handles. */
#ifndef ENGINE_OS_WINDOWS_LINK_H
#define ENGINE_OS_WINDOWS_LINK_H

#include "engine/os/link.h"

#include <windows.h>

/* A child with a private channel finds its two handles in its start-up title. */
#define PRIVATE_TITLE "fiveline-channel %p %p"
/* The exit code that stands for abort(). */
enum { ABORTED_CODE = 0x40000015 };

/* Takes `input` and `output` over; either may be NULL. With a `process`, which is borrowed,
 * they are overlapped pipes to it; without, they are ordinary handles. */
Link *link_create(HANDLE input, HANDLE output, HANDLE process);

/* Accepts NULL, and leaves it. */
void handle_close(HANDLE *handle);

#endif
