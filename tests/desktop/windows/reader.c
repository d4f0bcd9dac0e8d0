/* A small screen reader: windows_reader [NAME...] finds the game's window, presses the controls
 * with those names in turn, and prints the events that follow each, and at last all the controls.
 * A line is a kind, a role, a state and a name, with tabs between. */
#define COBJMACROS
#include <windows.h>

#include <oleacc.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 2048, WAIT_MS = 60000 };

static int alerts;

static VARIANT number(LONG value)
{
    VARIANT variant;
    V_VT(&variant) = VT_I4;
    V_I4(&variant) = value;
    return variant;
}

static void read_name(IAccessible *object, VARIANT child, char name[NAME_SIZE])
{
    BSTR wide = NULL;
    IAccessible_get_accName(object, child, &wide);
    WideCharToMultiByte(CP_UTF8, 0, wide ? wide : L"", -1, name, NAME_SIZE, NULL, NULL);
    SysFreeString(wide);
}

static void print(const char *kind, IAccessible *object, VARIANT child)
{
    char name[NAME_SIZE] = "";
    VARIANT role = number(0);
    VARIANT state = number(0);
    read_name(object, child, name);
    IAccessible_get_accRole(object, child, &role);
    IAccessible_get_accState(object, child, &state);
    printf("%s\t%ld\t%ld\t%s\n", kind, V_I4(&role), V_I4(&state), name);
}

static void CALLBACK on_event(HWINEVENTHOOK hook, DWORD event, HWND window, LONG id, LONG child,
                              DWORD thread, DWORD time)
{
    (void)hook, (void)thread, (void)time;
    IAccessible *object = NULL;
    VARIANT within;
    if (id != OBJID_CLIENT ||
        AccessibleObjectFromEvent(window, (DWORD)id, (DWORD)child, &object, &within) != S_OK)
        return;
    print(event == EVENT_SYSTEM_ALERT ? "alert" : "focus", object, within);
    alerts += event == EVENT_SYSTEM_ALERT;
    IAccessible_Release(object);
}

/* Presses the first control with that name, or prints them all if it is NULL. */
static bool walk(IAccessible *object, const char *wanted)
{
    char name[NAME_SIZE] = "";
    read_name(object, number(CHILDID_SELF), name);
    if (!wanted)
        print("control", object, number(CHILDID_SELF));
    else if (strcmp(name, wanted) == 0)
        return IAccessible_accDoDefaultAction(object, number(CHILDID_SELF)) == S_OK;
    LONG count = 0;
    IAccessible_get_accChildCount(object, &count);
    bool pressed = false;
    for (LONG i = 1; i <= count && !pressed; i++) {
        IDispatch *child = NULL;
        IAccessible *inner = NULL;
        if (IAccessible_get_accChild(object, number(i), &child) != S_OK)
            continue;
        IDispatch_QueryInterface(child, &IID_IAccessible, (void **)&inner);
        IDispatch_Release(child);
        pressed = walk(inner, wanted);
        IAccessible_Release(inner);
    }
    return pressed;
}

static void take_messages(void)
{
    MsgWaitForMultipleObjects(0, NULL, FALSE, 50, QS_ALLINPUT);
    for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);)
        DispatchMessageW(&message);
}

/* Until its first frame is shown, the game's window has the system's empty object. */
static IAccessible *find_game(void)
{
    for (DWORD began = GetTickCount(); GetTickCount() - began < WAIT_MS; take_messages()) {
        HWND window = FindWindowW(NULL, L"Fiveline");
        IAccessible *client = NULL;
        LONG count = 0;
        if (!window || AccessibleObjectFromWindow(window, (DWORD)OBJID_CLIENT, &IID_IAccessible,
                                                  (void **)&client) != S_OK)
            continue;
        if (IAccessible_get_accChildCount(client, &count) == S_OK && count > 0)
            return client;
        IAccessible_Release(client);
    }
    return NULL;
}

int main(int argc, char **argv)
{
    CoInitialize(NULL);
    IAccessible *game = find_game();
    if (!game)
        return 1;
    const DWORD events[] = {EVENT_SYSTEM_ALERT, EVENT_OBJECT_FOCUS};
    for (int i = 0; i < 2; i++)
        SetWinEventHook(events[i], events[i], NULL, on_event, 0, 0, WINEVENT_OUTOFCONTEXT);
    for (int i = 1; i < argc; i++) {
        int before = alerts;
        if (!walk(game, argv[i]))
            return 2;
        for (DWORD began = GetTickCount(); alerts == before && GetTickCount() - began < WAIT_MS;)
            take_messages();
    }
    walk(game, NULL);
    IAccessible_Release(game);
    CoUninitialize();
    return 0;
}
