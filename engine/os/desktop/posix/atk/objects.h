/* The kinds of AtkObject: the application, and one for each role of item. */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_OBJECTS_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_OBJECTS_H

#include "engine/os/desktop/posix/atk/scene.h"

AtkObject *application_object_new(void);
/* It is not among its parent's children. */
AtkObject *notification_object_new(AtkObject *parent, const char *text);
ItemObject *item_object_new(const Item *item);
/* A bit for each AtkStateType. */
guint64 item_atk_states(const Outline *outline, const Item *item);

#endif
