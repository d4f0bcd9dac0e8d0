/* Each picture has a connection and a thread, which answers for it until it is replaced. This is
 * xcb because Xlib ends the process when a program that asked has gone. */
#include "engine/os/desktop/posix/clipboards.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

#define XCB_FUNCTIONS(EACH)                                                                        \
    EACH(connect);                                                                                 \
    EACH(connection_has_error);                                                                    \
    EACH(disconnect);                                                                              \
    EACH(get_setup);                                                                               \
    EACH(setup_roots_iterator);                                                                    \
    EACH(generate_id);                                                                             \
    EACH(create_window);                                                                           \
    EACH(intern_atom);                                                                             \
    EACH(intern_atom_reply);                                                                       \
    EACH(set_selection_owner);                                                                     \
    EACH(get_selection_owner);                                                                     \
    EACH(get_selection_owner_reply);                                                               \
    EACH(get_maximum_request_length);                                                              \
    EACH(change_property);                                                                         \
    EACH(send_event);                                                                              \
    EACH(flush);                                                                                   \
    EACH(wait_for_event)

enum { REQUEST_HEADER_MAX = 64, EVENT_SIZE = 32, EVENT_SENT_BIT = 0x80 };

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration
#define DECLARE(name) __typeof__(xcb_##name) *(name)
static struct {
    XCB_FUNCTIONS(DECLARE);
} xcb;

typedef struct {
    xcb_connection_t *connection;
    xcb_atom_t targets, png_type;
    GBytes *png;
} Owner;

/* SDL has it open, so it need not be installed where there is no X11. */
static void *load_xcb(void *unused G_GNUC_UNUSED)
{
    void *library = dlopen("libxcb.so.1", RTLD_NOW | RTLD_LOCAL);
#define LOAD(name)                                                                                 \
    library = library && (*(void **)&xcb.name = dlsym(library, "xcb_" #name)) ? library : NULL
    XCB_FUNCTIONS(LOAD);
    return library;
}

static xcb_atom_t atom_named(xcb_connection_t *connection, const char *name)
{
    xcb_intern_atom_reply_t *reply = xcb.intern_atom_reply(
        connection, xcb.intern_atom(connection, 0, (uint16_t)strlen(name), name), NULL);
    xcb_atom_t atom = reply ? reply->atom : XCB_NONE;
    free(reply);
    return atom;
}

static void answer(const Owner *owner, const xcb_selection_request_event_t *request)
{
    const xcb_atom_t offered[] = {owner->targets, owner->png_type};
    xcb_atom_t property = request->property ? request->property : request->target;
    if (request->target == owner->targets)
        xcb.change_property(owner->connection, XCB_PROP_MODE_REPLACE, request->requestor, property,
                            XCB_ATOM_ATOM, 32, G_N_ELEMENTS(offered), offered);
    else if (request->target == owner->png_type)
        xcb.change_property(owner->connection, XCB_PROP_MODE_REPLACE, request->requestor, property,
                            owner->png_type, 8, (uint32_t)g_bytes_get_size(owner->png),
                            g_bytes_get_data(owner->png, NULL));
    else
        property = XCB_NONE;
    union {
        char bytes[EVENT_SIZE];
        xcb_selection_notify_event_t event;
    } notice = {{0}};
    notice.event = (xcb_selection_notify_event_t){.response_type = XCB_SELECTION_NOTIFY,
                                                  .time = request->time,
                                                  .requestor = request->requestor,
                                                  .selection = request->selection,
                                                  .target = request->target,
                                                  .property = property};
    xcb.send_event(owner->connection, 0, request->requestor, XCB_EVENT_MASK_NO_EVENT, notice.bytes);
    xcb.flush(owner->connection);
}

static void release(Owner *owner)
{
    xcb.disconnect(owner->connection);
    g_bytes_unref(owner->png);
    g_free(owner);
}

static void *serve(void *context)
{
    Owner *owner = context;
    for (int type = 0; type != XCB_SELECTION_CLEAR;) {
        xcb_generic_event_t *event = xcb.wait_for_event(owner->connection);
        type = event ? event->response_type & ~EVENT_SENT_BIT : XCB_SELECTION_CLEAR;
        if (type == XCB_SELECTION_REQUEST)
            answer(owner, (xcb_selection_request_event_t *)event);
        free(event);
    }
    release(owner);
    return NULL;
}

static bool take_selection(Owner *owner)
{
    xcb_connection_t *connection = owner->connection;
    /* The picture goes in one request, which may have 16 MiB on any server in use. */
    if (xcb.connection_has_error(connection) ||
        g_bytes_get_size(owner->png) + REQUEST_HEADER_MAX >
            (size_t)xcb.get_maximum_request_length(connection) * 4)
        return false;
    xcb_window_t window = xcb.generate_id(connection);
    xcb_window_t root = xcb.setup_roots_iterator(xcb.get_setup(connection)).data->root;
    xcb.create_window(connection, XCB_COPY_FROM_PARENT, window, root, 0, 0, 1, 1, 0,
                      XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, 0, NULL);
    owner->targets = atom_named(connection, "TARGETS");
    owner->png_type = atom_named(connection, PNG_TYPE);
    xcb_atom_t clipboard = atom_named(connection, "CLIPBOARD");
    xcb.set_selection_owner(connection, window, clipboard, XCB_CURRENT_TIME);
    xcb_get_selection_owner_reply_t *reply = xcb.get_selection_owner_reply(
        connection, xcb.get_selection_owner(connection, clipboard), NULL);
    bool taken = reply && reply->owner == window;
    free(reply);
    return taken;
}

bool x11_copy_picture(GBytes *png)
{
    static GOnce loaded = G_ONCE_INIT;
    if (!g_once(&loaded, load_xcb, NULL))
        return false;
    Owner *owner = g_new(Owner, 1);
    *owner = (Owner){xcb.connect(NULL, NULL), .png = g_bytes_ref(png)};
    if (!take_selection(owner)) {
        release(owner);
        return false;
    }
    g_thread_unref(g_thread_new("clipboard", serve, owner));
    return true;
}
