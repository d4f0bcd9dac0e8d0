/* One of the program's windows, as its window system knows it. */
#ifndef ENGINE_OS_DESKTOP_NATIVE_WINDOW_H
#define ENGINE_OS_DESKTOP_NATIVE_WINDOW_H

#include <stdint.h>

typedef enum { NATIVE_NONE, NATIVE_X11, NATIVE_WAYLAND, NATIVE_WINDOWS } NativeSystem;

/* All zero is no window. */
typedef struct {
    NativeSystem system;
    uint32_t id;  /* X11: the window */
    void *handle; /* Windows: the HWND. Wayland: the wl_display. */
} NativeWindow;

#endif
