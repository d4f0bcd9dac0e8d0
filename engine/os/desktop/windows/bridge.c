/* A reader makes itself known by sending the window WM_GETOBJECT. Its later calls come through
 * the window's message queue, so all of this runs on one thread. */
#define COBJMACROS
#define CONST_VTABLE
#include "engine/os/desktop/bridge.h"

#include "engine/os/desktop/windows/accessible.h"

#include <glib.h>
#include <string.h>

struct Bridge {
    MsaaScene scene;
    WNDPROC next_procedure;
    bool started, has_com;
    char *announcement;
};

static Bridge only;

static LRESULT give_client_area(WPARAM flags)
{
    if (!only.started) {
        only.started = true;
        only.has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED));
        only.scene.hooks.started(only.scene.hooks.context);
    }
    IAccessible *client = accessible_new(&only.scene, WINDOW_ITEM);
    LRESULT result = LresultFromObject(&IID_IAccessible, flags, (IUnknown *)client);
    IAccessible_Release(client);
    return result;
}

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (message == WM_GETOBJECT && (LONG)second == OBJID_CLIENT)
        return give_client_area(first);
    return CallWindowProcW(only.next_procedure, window, message, first, second);
}

static WNDPROC swap_procedure(WNDPROC new_procedure)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Windows passes it */
    return (WNDPROC)SetWindowLongPtrW(only.scene.window, GWLP_WNDPROC, (LONG_PTR)new_procedure);
}

static void raise_event(DWORD event, int id)
{
    NotifyWinEvent(event, only.scene.window, OBJID_CLIENT, -id);
}

Bridge *bridge_open(NativeWindow window, ReaderHooks hooks)
{
    only = (Bridge){.scene = {window.handle, hooks,
                              .alert = {ALERT_ITEM, WINDOW_ITEM, NO_ITEM, NO_ITEM,
                                        .role = ITEM_STATUS, .name = "", "", "", ""}}};
    if (window.system != NATIVE_WINDOWS)
        return &only;
    only.next_procedure = swap_procedure(procedure);
    /* A reader that asked as the window opened was given the system's empty answer. */
    if (GetFocus() == only.scene.window)
        raise_event(EVENT_OBJECT_FOCUS, WINDOW_ITEM);
    return &only;
}

void bridge_close(Bridge *bridge)
{
    if (bridge->next_procedure)
        swap_procedure(bridge->next_procedure);
    bridge->scene.outline = NULL;
    g_clear_pointer(&bridge->announcement, g_free);
    if (bridge->has_com)
        CoUninitialize();
}

void bridge_serve(Bridge *bridge G_GNUC_UNUSED)
{
}

static void tell_changes(const Item *before, const Item *item)
{
    if (strcmp(before->name, item->name) != 0)
        raise_event(EVENT_OBJECT_NAMECHANGE, item->id);
    if (strcmp(before->description, item->description) != 0)
        raise_event(EVENT_OBJECT_DESCRIPTIONCHANGE, item->id);
    if (strcmp(before->value, item->value) != 0 || before->position != item->position)
        raise_event(EVENT_OBJECT_VALUECHANGE, item->id);
    if (before->state != item->state)
        raise_event(EVENT_OBJECT_STATECHANGE, item->id);
}

static bool has_same_children(const Outline *old, const Outline *outline, const Item *parent)
{
    const Item *before = outline_child(old, outline_item(old, parent->id), 0);
    const Item *child = outline_child(outline, parent, 0);
    while (before && child && before->id == child->id) {
        before = outline_item(old, before->next_sibling);
        child = outline_item(outline, child->next_sibling);
    }
    return !before && !child;
}

void bridge_show(Bridge *bridge, const Outline *outline)
{
    const Outline *old = bridge->scene.outline;
    bridge->scene.outline = outline;
    for (int i = 0; i < outline->count; i++) {
        const Item *item = &outline->items[i];
        const Item *before = outline_item(old, item->id);
        if (before)
            tell_changes(before, item);
        if (before && !has_same_children(old, outline, item))
            raise_event(EVENT_OBJECT_REORDER, item->id);
    }
    if (outline->active && (!old || !old->active || old->focus != outline->focus))
        raise_event(EVENT_OBJECT_FOCUS, outline->focus);
}

void bridge_announce(Bridge *bridge, const char *text)
{
    g_free(bridge->announcement);
    bridge->scene.alert.name = bridge->announcement = g_strdup(text);
    raise_event(EVENT_SYSTEM_ALERT, ALERT_ITEM);
}
