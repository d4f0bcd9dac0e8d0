/* An item of the outline, as MSAA's IAccessible. */
#ifndef ENGINE_OS_DESKTOP_WINDOWS_ACCESSIBLE_H
#define ENGINE_OS_DESKTOP_WINDOWS_ACCESSIBLE_H

#include "engine/os/desktop/bridge.h"

#include <windows.h>

#include <oleacc.h>

/* The item that holds the last announcement. It is not in the outline. */
enum { ALERT_ITEM = 1 << 30 };

/* A reader may hold an object after the window has closed, so this outlives both. */
typedef struct {
    HWND window;
    ReaderHooks hooks;
    const Outline *outline; /* NULL while there is nothing to read */
    Item alert;
} MsaaScene;

/* In events, an item is the child of the window's client area whose number is minus its id. */
IAccessible *accessible_new(const MsaaScene *scene, int id);

#endif
