/* The clipboard of each window system. Both return whether it took the picture. */
#ifndef ENGINE_OS_DESKTOP_POSIX_CLIPBOARDS_H
#define ENGINE_OS_DESKTOP_POSIX_CLIPBOARDS_H

#include <glib.h>
#include <stdbool.h>

#define PNG_TYPE "image/png"

bool x11_copy_picture(GBytes *png);
bool wayland_copy_picture(void *display, GBytes *png);

#endif
