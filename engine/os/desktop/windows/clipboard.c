#include "engine/os/desktop/clipboard.h"

#include "engine/base/i18n.h"

#include <string.h>
#include <windows.h>

/* A clipboard viewer may hold it open for a moment. */
enum { OPEN_TRIES = 10, OPEN_PAUSE_MS = 10 };

static bool offer(UINT format, const void *bytes, size_t size)
{
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, size);
    void *copy = memory ? GlobalLock(memory) : NULL;
    if (copy) {
        memcpy(copy, bytes, size);
        GlobalUnlock(memory);
    }
    if (copy && SetClipboardData(format, memory))
        return true;
    GlobalFree(memory);
    return false;
}

/* From the bottom row up, which is the form that every program reads. */
static GByteArray *bitmap_of(const ClipboardPicture *picture)
{
    guint row = (guint)picture->width * sizeof *picture->pixels;
    BITMAPINFOHEADER header = {.biSize = sizeof header,
                               .biWidth = picture->width,
                               .biHeight = picture->height,
                               .biPlanes = 1,
                               .biBitCount = 32,
                               .biCompression = BI_RGB,
                               .biSizeImage = row * (guint)picture->height};
    GByteArray *bitmap = g_byte_array_append(g_byte_array_new(), (guint8 *)&header, sizeof header);
    for (int y = picture->height - 1; y >= 0; y--)
        g_byte_array_append(bitmap, (const guint8 *)(picture->pixels + (size_t)y * picture->width),
                            row);
    return bitmap;
}

bool clipboard_set_picture(NativeWindow window, const ClipboardPicture *picture, Problem *problem)
{
    for (int tries = 1; !OpenClipboard(window.handle); tries++) {
        if (tries == OPEN_TRIES)
            return FAIL(problem, _("Another program is using the clipboard."));
        Sleep(OPEN_PAUSE_MS);
    }
    g_autoptr(GByteArray) bitmap = bitmap_of(picture);
    gsize size;
    const void *png = g_bytes_get_data(picture->png, &size);
    bool copied = EmptyClipboard() && offer(RegisterClipboardFormatW(L"PNG"), png, size) &&
                  offer(CF_DIB, bitmap->data, bitmap->len);
    CloseClipboard();
    return copied || FAIL(problem, _("The clipboard did not take the picture."));
}
