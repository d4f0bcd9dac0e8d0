/* Between our UTF-8 and errno, and the UTF-16 and error codes of Windows. */
#ifndef ENGINE_OS_WINDOWS_WIDE_H
#define ENGINE_OS_WINDOWS_WIDE_H

#include "engine/base/path.h"

#include <windows.h>

typedef struct {
    wchar_t text[PATH_TEXT_MAX];
} WidePath;

/* Empty if the text is too long. */
WidePath widen(const char *text);
Path narrow(const wchar_t *text);
/* Absolute, with backslashes. The file need not exist. */
WidePath widen_full(const char *path);

/* Passes `result` on, and sets errno from the last error if it is false. */
bool succeeded(bool result);

#endif
