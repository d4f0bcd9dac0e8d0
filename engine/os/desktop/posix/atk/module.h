/* ATK and its bridge to AT-SPI, as a private module that loads when a screen reader is on. It uses
 * the system's ATK and GLib even in the tarball, so nothing of GLib's crosses this interface. */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_MODULE_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_MODULE_H

#include "engine/os/desktop/bridge.h"

#include <fiveline/plugin.h>

#define ATK_MODULE_NAME "fiveline-atk"
#define ATK_MODULE_ENTRY "fiveline_atk_module"

/* As in bridge.h. */
typedef struct {
    const char *version;
    bool (*open)(ReaderHooks hooks);
    void (*close)(void);
    void (*serve)(void);
    void (*show)(const Outline *outline);
    void (*announce)(const char *text);
} AtkModule;

FIVELINE_EXPORT const void *fiveline_atk_module(void);

#endif
