/* The outline that ATK is being shown, and the object that stands for each of its items. */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_SCENE_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_SCENE_H

#include "engine/os/desktop/bridge.h"

#include <atk/atk.h>

/* It holds nothing but the id, and looks all else up when asked. */
typedef struct {
    AtkObject object;
    int id;
} ItemObject;

typedef struct {
    ReaderHooks hooks;
    const Outline *outline; /* NULL until the first is shown */
    AtkObject *application;
    GHashTable *objects; /* by id */
} AtkScene;

extern AtkScene scene;

/* NULL once the item has gone. */
const Item *scene_item(void *object);
/* Not a new reference. NULL for NULL. */
AtkObject *scene_object(const Item *item);
/* A new reference, or NULL. */
AtkObject *scene_ref(const Item *item);
/* Passes it on, unless the item is gone or disabled. */
gboolean scene_request(void *object, ReaderRequest request);

#endif
