#include "engine/os/desktop/posix/atk/objects.h"

#include "engine/os/desktop/posix/atk/interfaces.h"

#define BIT(state) ((guint64)1 << ATK_STATE_##state)

static const AtkRole ROLES[ITEM_ROLE_COUNT] = {
    [ITEM_WINDOW] = ATK_ROLE_FRAME,
    [ITEM_GROUP] = ATK_ROLE_PANEL,
    [ITEM_DIALOG] = ATK_ROLE_DIALOG,
    [ITEM_SCROLL] = ATK_ROLE_SCROLL_PANE,
    [ITEM_HEADING] = ATK_ROLE_HEADING,
    [ITEM_LABEL] = ATK_ROLE_LABEL,
    [ITEM_STATUS] = ATK_ROLE_STATUSBAR,
    [ITEM_IMAGE] = ATK_ROLE_IMAGE,
    [ITEM_BUTTON] = ATK_ROLE_PUSH_BUTTON,
    [ITEM_RADIO] = ATK_ROLE_RADIO_BUTTON,
    [ITEM_SWITCH] = ATK_ROLE_CHECK_BOX,
    [ITEM_SLIDER] = ATK_ROLE_SLIDER,
    [ITEM_TEXT_FIELD] = ATK_ROLE_ENTRY,
    [ITEM_CANVAS] = ATK_ROLE_CANVAS,
    [ITEM_GRID] = ATK_ROLE_TABLE,
    /* Not ATK_ROLE_TABLE_CELL, for which Orca reads the whole row at each step up or down. */
    [ITEM_CELL] = ATK_ROLE_PUSH_BUTTON};

guint64 item_atk_states(const Outline *outline, const Item *item)
{
    unsigned state = item->state;
    guint64 states = BIT(VISIBLE);
    states |= state & ITEM_OFF_SCREEN ? 0 : BIT(SHOWING);
    states |= state & ITEM_DISABLED ? 0 : BIT(ENABLED) | BIT(SENSITIVE);
    states |= state & ITEM_CHECKED ? BIT(CHECKED) : 0;
    states |= state & ITEM_FOCUSABLE ? BIT(FOCUSABLE) : 0;
    if (item->role == ITEM_WINDOW)
        states |= BIT(RESIZABLE) | (outline->active ? BIT(ACTIVE) : 0);
    else if (outline->active && outline->focus == item->id)
        states |= BIT(FOCUSED);
    if (item->role == ITEM_RADIO || item->role == ITEM_SWITCH)
        states |= BIT(CHECKABLE);
    else if (item->role == ITEM_TEXT_FIELD)
        states |= BIT(EDITABLE) | (state & ITEM_MULTI_LINE ? BIT(MULTI_LINE) : BIT(SINGLE_LINE));
    else if (item->role == ITEM_SLIDER)
        states |= BIT(HORIZONTAL);
    else if (item->role == ITEM_DIALOG)
        states |= BIT(MODAL);
    return states;
}

static AtkStateSet *ref_state_set(AtkObject *self)
{
    const Item *item = scene_item(self);
    guint64 states = item ? item_atk_states(scene.outline, item) : BIT(DEFUNCT);
    AtkStateSet *set = atk_state_set_new();
    for (int state = 0; state < ATK_STATE_LAST_DEFINED; state++) {
        if (states >> state & 1)
            atk_state_set_add_state(set, (AtkStateType)state);
    }
    return set;
}

static const char *get_name(AtkObject *self)
{
    const Item *item = scene_item(self);
    return item ? item->name : "";
}

static const char *get_description(AtkObject *self)
{
    const Item *item = scene_item(self);
    return item ? item->description : "";
}

static AtkObject *get_parent(AtkObject *self)
{
    const Item *item = scene_item(self);
    if (item && item->id == WINDOW_ITEM)
        return scene.application;
    return item ? scene_object(outline_item(scene.outline, item->parent)) : NULL;
}

static int get_place(AtkObject *self)
{
    const Item *item = scene_item(self);
    return item ? item->place : -1;
}

static int get_child_count(AtkObject *self)
{
    const Item *item = scene_item(self);
    return item ? item->child_count : 0;
}

static AtkObject *ref_child(AtkObject *self, int place)
{
    return scene_ref(outline_child(scene.outline, scene_item(self), place));
}

/* The bridge passes on a slider's number alone, and readers look for its words here. */
static AtkAttributeSet *get_attributes(AtkObject *self)
{
    const Item *item = scene_item(self);
    if (!item || item->role != ITEM_SLIDER || !item->value[0])
        return NULL;
    AtkAttribute *words = g_new(AtkAttribute, 1);
    *words = (AtkAttribute){g_strdup("valuetext"), g_strdup(item->value)};
    return g_slist_prepend(NULL, words);
}

static void set_up_item_class(void *class, void *unused G_GNUC_UNUSED)
{
    AtkObjectClass *object = class;
    object->get_name = get_name;
    object->get_description = get_description;
    object->get_parent = get_parent;
    object->get_index_in_parent = get_place;
    object->get_n_children = get_child_count;
    object->ref_child = ref_child;
    object->ref_state_set = ref_state_set;
    object->get_attributes = get_attributes;
}

static GType register_type(const char *name, GClassInitFunc set_up)
{
    return g_type_register_static_simple(ATK_TYPE_OBJECT, name, sizeof(AtkObjectClass), set_up,
                                         sizeof(ItemObject), NULL, 0);
}

static void add_interface(GType type, GType interface, GInterfaceInitFunc implement)
{
    g_type_add_interface_static(type, interface, &(GInterfaceInfo){.interface_init = implement});
}

static GType type_of_role(ItemRole role)
{
    g_autofree char *name = g_strdup_printf("FivelineItem%d", role);
    GType type = g_type_from_name(name);
    if (type)
        return type;
    type = register_type(name, set_up_item_class);
    add_interface(type, ATK_TYPE_COMPONENT, implement_component);
    if (role == ITEM_BUTTON || role == ITEM_RADIO || role == ITEM_SWITCH || role == ITEM_CELL)
        add_interface(type, ATK_TYPE_ACTION, implement_action);
    if (role == ITEM_HEADING || role == ITEM_LABEL || role == ITEM_TEXT_FIELD)
        add_interface(type, ATK_TYPE_TEXT, implement_text);
    if (role == ITEM_WINDOW)
        add_interface(type, ATK_TYPE_WINDOW, NULL);
    else if (role == ITEM_SLIDER)
        add_interface(type, ATK_TYPE_VALUE, implement_value);
    else if (role == ITEM_TEXT_FIELD)
        add_interface(type, ATK_TYPE_EDITABLE_TEXT, implement_editable_text);
    else if (role == ITEM_GRID)
        add_interface(type, ATK_TYPE_TABLE, implement_table);
    else if (role == ITEM_CELL)
        add_interface(type, ATK_TYPE_TABLE_CELL, implement_table_cell);
    return type;
}

ItemObject *item_object_new(const Item *item)
{
    ItemObject *made = g_object_new(type_of_role(item->role), NULL);
    made->id = item->id;
    made->object.role = ROLES[item->role];
    atk_object_set_accessible_id(&made->object, item->handle);
    return made;
}

static int window_count(AtkObject *self G_GNUC_UNUSED)
{
    return scene.outline != NULL;
}

static AtkObject *ref_window(AtkObject *self G_GNUC_UNUSED, int place)
{
    return place == 0 ? scene_ref(outline_item(scene.outline, WINDOW_ITEM)) : NULL;
}

static void set_up_application_class(void *class, void *unused G_GNUC_UNUSED)
{
    AtkObjectClass *object = class;
    object->get_n_children = window_count;
    object->ref_child = ref_window;
}

AtkObject *application_object_new(void)
{
    static GType type;
    if (!type)
        type = register_type("FivelineApplication", set_up_application_class);
    AtkObject *made = g_object_new(type, NULL);
    made->role = ATK_ROLE_APPLICATION;
    atk_object_set_name(made, "Fiveline");
    return made;
}

static AtkStateSet *ref_shown_states(AtkObject *self G_GNUC_UNUSED)
{
    AtkStateSet *set = atk_state_set_new();
    atk_state_set_add_state(set, ATK_STATE_VISIBLE);
    atk_state_set_add_state(set, ATK_STATE_SHOWING);
    atk_state_set_add_state(set, ATK_STATE_ENABLED);
    atk_state_set_add_state(set, ATK_STATE_SENSITIVE);
    return set;
}

static void set_up_notification_class(void *class, void *unused G_GNUC_UNUSED)
{
    ((AtkObjectClass *)class)->ref_state_set = ref_shown_states;
}

AtkObject *notification_object_new(AtkObject *parent, const char *text)
{
    static GType type;
    if (!type)
        type = register_type("FivelineNotification", set_up_notification_class);
    AtkObject *made = g_object_new(type, NULL);
    made->role = ATK_ROLE_NOTIFICATION;
    made->accessible_parent = g_object_ref(parent);
    atk_object_set_name(made, text);
    return made;
}
