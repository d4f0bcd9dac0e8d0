#include "engine/os/desktop/posix/atk/scene.h"

AtkScene scene;

const Item *scene_item(void *object)
{
    int id = ((ItemObject *)object)->id;
    return outline_item(scene.outline, id);
}

AtkObject *scene_object(const Item *item)
{
    return item ? g_hash_table_lookup(scene.objects, &item->id) : NULL;
}

AtkObject *scene_ref(const Item *item)
{
    AtkObject *object = scene_object(item);
    return object ? g_object_ref(object) : NULL;
}

gboolean scene_request(void *object, ReaderRequest request)
{
    const Item *item = scene_item(object);
    if (!item || item->state & ITEM_DISABLED)
        return FALSE;
    request.id = item->id;
    scene.hooks.request(scene.hooks.context, request);
    return TRUE;
}
