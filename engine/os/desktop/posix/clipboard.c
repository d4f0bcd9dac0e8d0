#include "engine/os/desktop/clipboard.h"

#include "engine/base/i18n.h"
#include "engine/os/desktop/posix/clipboards.h"

bool clipboard_set_picture(NativeWindow window, const ClipboardPicture *picture, Problem *problem)
{
    bool copied = window.system == NATIVE_WAYLAND
                      ? wayland_copy_picture(window.handle, picture->png)
                      : window.system == NATIVE_X11 && x11_copy_picture(picture->png);
    return copied || FAIL(problem, _("The clipboard did not take the picture."));
}
