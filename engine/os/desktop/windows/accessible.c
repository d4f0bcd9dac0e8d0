#define COBJMACROS
#define CONST_VTABLE
#include "engine/os/desktop/windows/accessible.h"

#include "engine/os/windows/wide.h"

#define UNUSED G_GNUC_UNUSED

typedef struct {
    IAccessible accessible;
    LONG references;
    const MsaaScene *scene;
    int id;
} Object;

static const LONG ROLES[ITEM_ROLE_COUNT] = {
    [ITEM_WINDOW] = ROLE_SYSTEM_CLIENT,      [ITEM_GROUP] = ROLE_SYSTEM_GROUPING,
    [ITEM_DIALOG] = ROLE_SYSTEM_DIALOG,      [ITEM_SCROLL] = ROLE_SYSTEM_PANE,
    [ITEM_HEADING] = ROLE_SYSTEM_STATICTEXT, [ITEM_LABEL] = ROLE_SYSTEM_STATICTEXT,
    [ITEM_STATUS] = ROLE_SYSTEM_STATUSBAR,   [ITEM_IMAGE] = ROLE_SYSTEM_GRAPHIC,
    [ITEM_BUTTON] = ROLE_SYSTEM_PUSHBUTTON,  [ITEM_RADIO] = ROLE_SYSTEM_RADIOBUTTON,
    [ITEM_SWITCH] = ROLE_SYSTEM_CHECKBUTTON, [ITEM_SLIDER] = ROLE_SYSTEM_SLIDER,
    [ITEM_TEXT_FIELD] = ROLE_SYSTEM_TEXT,    [ITEM_CANVAS] = ROLE_SYSTEM_DIAGRAM,
    [ITEM_GRID] = ROLE_SYSTEM_TABLE,         [ITEM_CELL] = ROLE_SYSTEM_CELL};

static const MsaaScene *scene_of(IAccessible *self)
{
    return ((Object *)self)->scene;
}

static const Outline *outline_of(IAccessible *self)
{
    return scene_of(self)->outline;
}

static const Item *item_with_id(IAccessible *self, int id)
{
    if (id == ALERT_ITEM && outline_of(self))
        return &scene_of(self)->alert;
    return outline_item(outline_of(self), id);
}

static const Item *own_item(IAccessible *self)
{
    return item_with_id(self, ((Object *)self)->id);
}

/* The object itself, one of its children counted from 1, or any item by minus its id. */
static const Item *item_of(IAccessible *self, VARIANT child)
{
    if (V_VT(&child) != VT_I4 || V_I4(&child) < -ALERT_ITEM)
        return NULL;
    if (V_I4(&child) == CHILDID_SELF)
        return own_item(self);
    if (V_I4(&child) < 0)
        return item_with_id(self, (int)-V_I4(&child));
    return outline_child(outline_of(self), own_item(self), (int)V_I4(&child) - 1);
}

static HRESULT give_number(VARIANT *result, LONG number)
{
    V_VT(result) = VT_I4;
    V_I4(result) = number;
    return S_OK;
}

static HRESULT give_item(IAccessible *self, const Item *item, VARIANT *result)
{
    VariantInit(result);
    if (!item)
        return S_FALSE;
    if (item == own_item(self))
        return give_number(result, CHILDID_SELF);
    V_VT(result) = VT_DISPATCH;
    V_DISPATCH(result) = (IDispatch *)accessible_new(scene_of(self), item->id);
    return S_OK;
}

/* NULL stands for an item that is not there. */
static HRESULT give_text(const char *text, BSTR *result)
{
    *result = NULL;
    if (!text || !text[0])
        return text ? S_FALSE : E_INVALIDARG;
    g_autofree wchar_t *wide = widen(text);
    *result = SysAllocString(wide);
    return *result ? S_OK : E_OUTOFMEMORY;
}

static HRESULT pass_on(IAccessible *self, const Item *item, ReaderRequest request)
{
    if (item->state & ITEM_DISABLED)
        return E_FAIL;
    request.id = item->id;
    scene_of(self)->hooks.request(scene_of(self)->hooks.context, request);
    return S_OK;
}

static ULONG WINAPI add_ref(IAccessible *self)
{
    return (ULONG)InterlockedIncrement(&((Object *)self)->references);
}

static ULONG WINAPI release(IAccessible *self)
{
    LONG left = InterlockedDecrement(&((Object *)self)->references);
    if (left == 0)
        g_free(self);
    return (ULONG)left;
}

static HRESULT WINAPI query_interface(IAccessible *self, REFIID wanted, void **result)
{
    bool known = IsEqualIID(wanted, &IID_IUnknown) || IsEqualIID(wanted, &IID_IDispatch) ||
                 IsEqualIID(wanted, &IID_IAccessible);
    *result = known ? self : NULL;
    if (known)
        add_ref(self);
    return known ? S_OK : E_NOINTERFACE;
}

/* MSAA lets a server do without IDispatch's own methods. */
static HRESULT WINAPI get_type_info_count(IAccessible *self UNUSED, UINT *count)
{
    *count = 0;
    return S_OK;
}

static HRESULT WINAPI get_type_info(IAccessible *self UNUSED, UINT index UNUSED, LCID locale UNUSED,
                                    ITypeInfo **info)
{
    *info = NULL;
    return E_NOTIMPL;
}

static HRESULT WINAPI get_ids_of_names(IAccessible *self UNUSED, REFIID iid UNUSED,
                                       LPOLESTR *names UNUSED, UINT count UNUSED,
                                       LCID locale UNUSED, DISPID *ids UNUSED)
{
    return E_NOTIMPL;
}

static HRESULT WINAPI invoke(IAccessible *self UNUSED, DISPID member UNUSED, REFIID iid UNUSED,
                             LCID locale UNUSED, WORD flags UNUSED, DISPPARAMS *arguments UNUSED,
                             VARIANT *result UNUSED, EXCEPINFO *exception UNUSED,
                             UINT *bad_argument UNUSED)
{
    return E_NOTIMPL;
}

static HRESULT WINAPI get_parent(IAccessible *self, IDispatch **parent)
{
    const Item *item = own_item(self);
    *parent = NULL;
    if (!item)
        return CO_E_OBJNOTCONNECTED;
    if (item->id == WINDOW_ITEM)
        return CreateStdAccessibleObject(scene_of(self)->window, OBJID_WINDOW, &IID_IDispatch,
                                         (void **)parent);
    *parent = (IDispatch *)accessible_new(scene_of(self), item->parent);
    return S_OK;
}

static HRESULT WINAPI get_child_count(IAccessible *self, LONG *count)
{
    const Item *item = own_item(self);
    *count = item ? item->child_count : 0;
    return item ? S_OK : CO_E_OBJNOTCONNECTED;
}

static HRESULT WINAPI get_child(IAccessible *self, VARIANT child, IDispatch **result)
{
    const Item *item = item_of(self, child);
    *result = item ? (IDispatch *)accessible_new(scene_of(self), item->id) : NULL;
    return item ? S_OK : E_INVALIDARG;
}

static HRESULT WINAPI get_name(IAccessible *self, VARIANT child, BSTR *name)
{
    const Item *item = item_of(self, child);
    return give_text(item ? item->name : NULL, name);
}

static HRESULT WINAPI get_value(IAccessible *self, VARIANT child, BSTR *value)
{
    const Item *item = item_of(self, child);
    if (!item || item->role != ITEM_SLIDER || item->value[0])
        return give_text(item ? item->value : NULL, value);
    g_autofree char *number = g_strdup_printf("%d", item->position);
    return give_text(number, value);
}

static HRESULT WINAPI get_description(IAccessible *self, VARIANT child, BSTR *description)
{
    const Item *item = item_of(self, child);
    return give_text(item ? item->description : NULL, description);
}

static HRESULT WINAPI get_role(IAccessible *self, VARIANT child, VARIANT *role)
{
    const Item *item = item_of(self, child);
    VariantInit(role);
    if (!item)
        return E_INVALIDARG;
    return give_number(role, item->id == ALERT_ITEM ? ROLE_SYSTEM_ALERT : ROLES[item->role]);
}

static HRESULT WINAPI get_state(IAccessible *self, VARIANT child, VARIANT *result)
{
    const Item *item = item_of(self, child);
    VariantInit(result);
    if (!item)
        return E_INVALIDARG;
    bool focused = outline_of(self)->active && outline_of(self)->focus == item->id;
    return give_number(result, (item->state & ITEM_DISABLED ? STATE_SYSTEM_UNAVAILABLE : 0) |
                                   (item->state & ITEM_CHECKED ? STATE_SYSTEM_CHECKED : 0) |
                                   (item->state & ITEM_FOCUSABLE ? STATE_SYSTEM_FOCUSABLE : 0) |
                                   (item->state & ITEM_OFF_SCREEN ? STATE_SYSTEM_OFFSCREEN : 0) |
                                   (focused ? STATE_SYSTEM_FOCUSED : 0));
}

static HRESULT WINAPI get_no_text(IAccessible *self, VARIANT child, BSTR *text)
{
    return give_text(item_of(self, child) ? "" : NULL, text);
}

static HRESULT WINAPI get_help_topic(IAccessible *self, BSTR *file, VARIANT child, LONG *topic)
{
    *topic = 0;
    return get_no_text(self, child, file);
}

static HRESULT WINAPI get_focus(IAccessible *self, VARIANT *result)
{
    const Outline *outline = outline_of(self);
    const Item *focus = outline && outline->active ? outline_item(outline, outline->focus) : NULL;
    const Item *around = focus;
    while (around && around != own_item(self))
        around = outline_item(outline, around->parent);
    return give_item(self, around ? focus : NULL, result);
}

static HRESULT WINAPI get_selection(IAccessible *self, VARIANT *result)
{
    return give_item(self, NULL, result);
}

static HRESULT WINAPI get_default_action(IAccessible *self, VARIANT child, BSTR *action)
{
    const Item *item = item_of(self, child);
    if (item && item->state & ITEM_PRESSABLE)
        return give_text(outline_of(self)->press_name, action);
    return get_no_text(self, child, action);
}

static HRESULT WINAPI select_item(IAccessible *self, LONG flags, VARIANT child)
{
    const Item *item = item_of(self, child);
    if (!item)
        return E_INVALIDARG;
    if (!(flags & SELFLAG_TAKEFOCUS) || !(item->state & ITEM_FOCUSABLE))
        return DISP_E_MEMBERNOTFOUND;
    return pass_on(self, item, (ReaderRequest){.kind = REQUEST_FOCUS});
}

/* The window may have moved since the outline was made. */
static POINT origin_of(IAccessible *self)
{
    POINT origin = {0, 0};
    ClientToScreen(scene_of(self)->window, &origin);
    return origin;
}

static HRESULT WINAPI locate(IAccessible *self, LONG *left, LONG *top, LONG *width, LONG *height,
                             VARIANT child)
{
    const Item *item = item_of(self, child);
    ItemBox box = item ? item->box : (ItemBox){0};
    POINT origin = origin_of(self);
    *left = origin.x + box.x;
    *top = origin.y + box.y;
    *width = box.width;
    *height = box.height;
    return item ? S_OK : E_INVALIDARG;
}

static HRESULT WINAPI navigate(IAccessible *self, LONG direction, VARIANT start, VARIANT *result)
{
    const Outline *outline = outline_of(self);
    const Item *item = item_of(self, start);
    VariantInit(result);
    if (!item)
        return E_INVALIDARG;
    if (direction == NAVDIR_FIRSTCHILD || direction == NAVDIR_LASTCHILD) {
        int place = direction == NAVDIR_FIRSTCHILD ? 0 : item->child_count - 1;
        return give_item(self, outline_child(outline, item, place), result);
    }
    const Item *parent = item->id == ALERT_ITEM ? NULL : outline_item(outline, item->parent);
    int side = parent ? parent->side : 0;
    int place = -1;
    if (direction == NAVDIR_NEXT || direction == NAVDIR_PREVIOUS)
        place = item->place + (direction == NAVDIR_NEXT ? 1 : -1);
    else if (side > 0 && (direction == NAVDIR_DOWN || direction == NAVDIR_UP))
        place = item->place + (direction == NAVDIR_DOWN ? side : -side);
    else if (side > 0 && direction == NAVDIR_LEFT && item->place % side > 0)
        place = item->place - 1;
    else if (side > 0 && direction == NAVDIR_RIGHT && item->place % side < side - 1)
        place = item->place + 1;
    return give_item(self, outline_child(outline, parent, place), result);
}

static HRESULT WINAPI hit_test(IAccessible *self, LONG left, LONG top, VARIANT *result)
{
    POINT origin = origin_of(self);
    int x = (int)(left - origin.x);
    int y = (int)(top - origin.y);
    const Item *hit = own_item(self);
    if (hit && (x < hit->box.x || x >= hit->box.x + hit->box.width || y < hit->box.y ||
                y >= hit->box.y + hit->box.height))
        hit = NULL;
    for (const Item *inner = hit; inner; inner = outline_child_at(outline_of(self), hit, x, y))
        hit = inner;
    return give_item(self, hit, result);
}

static HRESULT WINAPI do_default_action(IAccessible *self, VARIANT child)
{
    const Item *item = item_of(self, child);
    if (!item || !(item->state & ITEM_PRESSABLE))
        return item ? DISP_E_MEMBERNOTFOUND : E_INVALIDARG;
    return pass_on(self, item, (ReaderRequest){.kind = REQUEST_PRESS});
}

static HRESULT WINAPI put_name(IAccessible *self UNUSED, VARIANT child UNUSED, BSTR name UNUSED)
{
    return E_NOTIMPL;
}

static HRESULT WINAPI put_value(IAccessible *self, VARIANT child, BSTR value)
{
    const Item *item = item_of(self, child);
    if (!item)
        return E_INVALIDARG;
    g_autofree char *text = narrow(value ? value : L"");
    if (item->role == ITEM_TEXT_FIELD)
        return pass_on(self, item, (ReaderRequest){REQUEST_TYPE, .text = text});
    if (item->role != ITEM_SLIDER)
        return DISP_E_MEMBERNOTFOUND;
    gint64 position = 0;
    if (!g_ascii_string_to_signed(text, 10, 0, item->max, &position, NULL))
        return E_INVALIDARG;
    return pass_on(self, item, (ReaderRequest){REQUEST_SLIDE, .position = (int)position});
}

IAccessible *accessible_new(const MsaaScene *scene, int id)
{
    static const IAccessibleVtbl methods = {
        .QueryInterface = query_interface,
        .AddRef = add_ref,
        .Release = release,
        .GetTypeInfoCount = get_type_info_count,
        .GetTypeInfo = get_type_info,
        .GetIDsOfNames = get_ids_of_names,
        .Invoke = invoke,
        .get_accParent = get_parent,
        .get_accChildCount = get_child_count,
        .get_accChild = get_child,
        .get_accName = get_name,
        .get_accValue = get_value,
        .get_accDescription = get_description,
        .get_accRole = get_role,
        .get_accState = get_state,
        .get_accHelp = get_no_text,
        .get_accHelpTopic = get_help_topic,
        .get_accKeyboardShortcut = get_no_text,
        .get_accFocus = get_focus,
        .get_accSelection = get_selection,
        .get_accDefaultAction = get_default_action,
        .accSelect = select_item,
        .accLocation = locate,
        .accNavigate = navigate,
        .accHitTest = hit_test,
        .accDoDefaultAction = do_default_action,
        .put_accName = put_name,
        .put_accValue = put_value,
    };
    Object *object = g_new(Object, 1);
    *object = (Object){{&methods}, 1, scene, id};
    return &object->accessible;
}
