/* Where an item is, and how it is pressed and slid. */
#include "engine/os/desktop/posix/atk/interfaces.h"
#include "engine/os/desktop/posix/atk/scene.h"

/* Where the window's top left is, as such coordinates count for the item. */
static ItemBox origin_for(const Item *item, AtkCoordType kind)
{
    const Item *parent = outline_item(scene.outline, item->parent);
    if (kind == ATK_XY_WINDOW)
        return (ItemBox){0};
    if (kind == ATK_XY_PARENT && parent)
        return (ItemBox){.x = -parent->box.x, -parent->box.y};
    return (ItemBox){.x = scene.outline->left, scene.outline->top};
}

static void get_extents(AtkComponent *self, int *x, int *y, int *width, int *height,
                        AtkCoordType kind)
{
    const Item *item = scene_item(self);
    *x = *y = *width = *height = -1;
    if (!item)
        return;
    ItemBox origin = origin_for(item, kind);
    *x = origin.x + item->box.x;
    *y = origin.y + item->box.y;
    *width = item->box.width;
    *height = item->box.height;
}

static AtkObject *ref_at_point(AtkComponent *self, int x, int y, AtkCoordType kind)
{
    const Item *item = scene_item(self);
    if (!item)
        return NULL;
    ItemBox origin = origin_for(item, kind);
    return scene_ref(outline_child_at(scene.outline, item, x - origin.x, y - origin.y));
}

static gboolean grab_focus(AtkComponent *self)
{
    const Item *item = scene_item(self);
    return item && item->state & ITEM_FOCUSABLE &&
           scene_request(self, (ReaderRequest){.kind = REQUEST_FOCUS});
}

void implement_component(void *table, void *unused G_GNUC_UNUSED)
{
    AtkComponentIface *component = table;
    component->get_extents = get_extents;
    component->ref_accessible_at_point = ref_at_point;
    component->grab_focus = grab_focus;
}

static int action_count(AtkAction *self)
{
    const Item *item = scene_item(self);
    return item && item->state & ITEM_PRESSABLE;
}

static bool has_action(AtkAction *self, int index)
{
    return index >= 0 && index < action_count(self);
}

static gboolean do_action(AtkAction *self, int index)
{
    return has_action(self, index) && scene_request(self, (ReaderRequest){.kind = REQUEST_PRESS});
}

static const char *action_name(AtkAction *self, int index)
{
    return has_action(self, index) ? "click" : NULL;
}

static const char *localized_action_name(AtkAction *self, int index)
{
    return has_action(self, index) ? scene.outline->press_name : NULL;
}

void implement_action(void *table, void *unused G_GNUC_UNUSED)
{
    AtkActionIface *action = table;
    action->get_n_actions = action_count;
    action->do_action = do_action;
    action->get_name = action_name;
    action->get_localized_name = localized_action_name;
}

static void get_value_and_text(AtkValue *self, double *value, char **text)
{
    const Item *item = scene_item(self);
    *value = item ? item->position : 0;
    if (text)
        *text = g_strdup(item ? item->value : "");
}

static AtkRange *get_range(AtkValue *self)
{
    const Item *item = scene_item(self);
    return atk_range_new(0, item ? item->max : 0, NULL);
}

static double get_increment(AtkValue *self)
{
    const Item *item = scene_item(self);
    return item ? item->step : 0;
}

static void set_value(AtkValue *self, double value)
{
    const Item *item = scene_item(self);
    if (!item)
        return;
    int position = value > 0 ? (int)MIN(value + 0.5, item->max) : 0;
    scene_request(self, (ReaderRequest){REQUEST_SLIDE, .position = position});
}

void implement_value(void *table, void *unused G_GNUC_UNUSED)
{
    AtkValueIface *value = table;
    value->get_value_and_text = get_value_and_text;
    value->get_range = get_range;
    value->get_increment = get_increment;
    value->set_value = set_value;
}
