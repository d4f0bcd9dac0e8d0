/* Pictures on the clipboard, which SDL 2 has only for text. */
#ifndef ENGINE_OS_DESKTOP_CLIPBOARD_H
#define ENGINE_OS_DESKTOP_CLIPBOARD_H

#include "engine/base/problem.h"
#include "engine/os/desktop/native_window.h"

#include <glib.h>

/* One picture in both of the forms that programs ask for. */
typedef struct {
    GBytes *png;
    int width, height;
    const uint32_t *pixels; /* 0xXXRRGGBB, by rows from the top, with no gaps */
} ClipboardPicture;

/* From the window's thread. On Linux the picture is served by a thread of this process, until
 * something else is copied. */
bool clipboard_set_picture(NativeWindow window, const ClipboardPicture *picture, Problem *problem);

#endif
