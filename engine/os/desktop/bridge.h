/* The bridge to screen readers: ATK on Linux, and MSAA on Windows. A process has one Bridge at a
 * time, and calls it from the window's thread. */
#ifndef ENGINE_OS_DESKTOP_BRIDGE_H
#define ENGINE_OS_DESKTOP_BRIDGE_H

#include "engine/os/desktop/native_window.h"
#include "engine/os/desktop/outline.h"

/* The last two may come whenever the window's events are being taken. */
typedef struct {
    void *context;
    /* From any thread: bridge_serve has work. */
    void (*wake)(void *context);
    /* The first reader has come. Call bridge_show now, and after every change from then on. */
    void (*started)(void *context);
    /* Keep it for later, and do not call the Bridge from here. */
    void (*request)(void *context, ReaderRequest request);
} ReaderHooks;

typedef struct Bridge Bridge;

/* Waits for a screen reader, which takes no processor time. */
Bridge *bridge_open(NativeWindow window, ReaderHooks hooks);
void bridge_close(Bridge *bridge);

/* Answers what has been asked. Call it last before waiting for events. */
void bridge_serve(Bridge *bridge);
/* The outline must last until another has been shown. */
void bridge_show(Bridge *bridge, const Outline *outline);
/* Has it spoken, wherever the focus is. */
void bridge_announce(Bridge *bridge, const char *text);

#endif
