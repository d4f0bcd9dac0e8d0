/* Only the program that has the keyboard may copy, so this shares SDL's connection, and SDL's
 * event loop calls its listeners. The library is SDL's too, so the generated stubs, which would
 * link to it, are not used. */
#include "engine/os/desktop/posix/clipboards.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <wayland-client.h>

#define WAYLAND_SYMBOLS(EACH)                                                                      \
    EACH(proxy_marshal);                                                                           \
    EACH(proxy_marshal_constructor_versioned);                                                     \
    EACH(proxy_add_dispatcher);                                                                    \
    EACH(proxy_destroy);                                                                           \
    EACH(proxy_get_class);                                                                         \
    EACH(proxy_get_user_data);                                                                     \
    EACH(display_roundtrip);                                                                       \
    EACH(registry_interface);                                                                      \
    EACH(seat_interface);                                                                          \
    EACH(keyboard_interface);                                                                      \
    EACH(callback_interface);                                                                      \
    EACH(data_device_manager_interface);                                                           \
    EACH(data_device_interface);                                                                   \
    EACH(data_source_interface)

enum {
    SEAT_VERSION = WL_SEAT_RELEASE_SINCE_VERSION,
    DATA_VERSION = WL_DATA_DEVICE_RELEASE_SINCE_VERSION
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration
#define DECLARE(name) __typeof__(wl_##name) *(name)
static struct {
    WAYLAND_SYMBOLS(DECLARE);
} wl;

typedef struct {
    uint32_t seat, manager; /* the globals' names, or 0 */
    bool is_mutter, has_keyboard;
    /* Some compositors want the serial of the keyboard's focus, and others a newer one. */
    uint32_t serials[2];
    bool selected;
    GPtrArray *offers;
} Findings;

typedef struct {
    GBytes *png;
    int descriptor;
} Transfer;

static void *load_wayland(void *unused G_GNUC_UNUSED)
{
    void *library = dlopen("libwayland-client.so.0", RTLD_NOW | RTLD_LOCAL);
#define LOAD(name)                                                                                 \
    library = library && (*(void **)&wl.name = dlsym(library, "wl_" #name)) ? library : NULL
    WAYLAND_SYMBOLS(LOAD);
    return library;
}

/* The reader may be slow, or may be this program, so the window's thread must not wait for it. */
static void *transfer_picture(void *context)
{
    Transfer *transfer = context;
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, NULL);
    fcntl(transfer->descriptor, F_SETFL, 0);
    gsize left;
    const char *bytes = g_bytes_get_data(transfer->png, &left);
    while (left > 0) {
        ssize_t written = write(transfer->descriptor, bytes, left);
        if (written < 0 && errno != EINTR)
            break;
        bytes += MAX(written, 0);
        left -= (gsize)MAX(written, 0);
    }
    close(transfer->descriptor);
    g_bytes_unref(transfer->png);
    g_free(transfer);
    return NULL;
}

static void dispose(struct wl_proxy *proxy, uint32_t opcode)
{
    wl.proxy_marshal(proxy, opcode);
    wl.proxy_destroy(proxy);
}

static int hear_source(const void *unused G_GNUC_UNUSED, void *source,
                       uint32_t opcode G_GNUC_UNUSED, const struct wl_message *event,
                       union wl_argument *arguments)
{
    GBytes *png = wl.proxy_get_user_data(source);
    if (g_str_equal(event->name, "send")) {
        Transfer *transfer = g_new(Transfer, 1);
        *transfer = (Transfer){g_bytes_ref(png), arguments[1].h};
        g_thread_unref(g_thread_new("clipboard", transfer_picture, transfer));
    } else if (g_str_equal(event->name, "cancelled")) {
        dispose(source, WL_DATA_SOURCE_DESTROY);
        g_bytes_unref(png);
    }
    return 0;
}

static void note_global(Findings *findings, uint32_t name, const char *interface, uint32_t version)
{
    if (!findings->seat && g_str_equal(interface, "wl_seat") && version >= SEAT_VERSION)
        findings->seat = name;
    if (g_str_equal(interface, "wl_data_device_manager") && version >= DATA_VERSION)
        findings->manager = name;
    findings->is_mutter |= g_str_equal(interface, "gtk_shell1");
}

/* The events of all the objects that last for one call. */
static int hear(const void *unused G_GNUC_UNUSED, void *proxy, uint32_t opcode G_GNUC_UNUSED,
                const struct wl_message *event, union wl_argument *arguments)
{
    Findings *findings = wl.proxy_get_user_data(proxy);
    g_autofree char *name = g_strconcat(wl.proxy_get_class(proxy), ".", event->name, NULL);
    if (g_str_equal(name, "wl_registry.global"))
        note_global(findings, arguments[0].u, arguments[1].s, arguments[2].u);
    else if (g_str_equal(name, "wl_seat.capabilities"))
        findings->has_keyboard = arguments[0].u & WL_SEAT_CAPABILITY_KEYBOARD;
    else if (g_str_equal(name, "wl_keyboard.keymap"))
        close(arguments[1].h);
    else if (g_str_equal(name, "wl_keyboard.enter"))
        findings->serials[0] = arguments[0].u;
    else if (g_str_equal(name, "wl_callback.done"))
        findings->serials[1] = arguments[0].u;
    else if (g_str_equal(name, "wl_data_device.data_offer"))
        g_ptr_array_add(findings->offers, arguments[0].o);
    else if (g_str_equal(name, "wl_data_device.selection"))
        findings->selected = arguments[0].o != NULL;
    return 0;
}

/* By a request whose arguments are the new object and, if it has another, `argument`. */
static struct wl_proxy *create(void *maker, uint32_t opcode, const struct wl_interface *interface,
                               uint32_t version, void *argument, Findings *findings)
{
    struct wl_proxy *proxy =
        wl.proxy_marshal_constructor_versioned(maker, opcode, interface, version, NULL, argument);
    if (findings)
        wl.proxy_add_dispatcher(proxy, hear, NULL, findings);
    return proxy;
}

static struct wl_proxy *bind_global(struct wl_proxy *registry, uint32_t name,
                                    const struct wl_interface *interface, uint32_t version,
                                    Findings *findings)
{
    struct wl_proxy *proxy = wl.proxy_marshal_constructor_versioned(
        registry, WL_REGISTRY_BIND, interface, version, name, interface->name, version, NULL);
    wl.proxy_add_dispatcher(proxy, hear, NULL, findings);
    return proxy;
}

static void find_serials(void *display, struct wl_proxy *seat, Findings *findings)
{
    struct wl_proxy *keyboard =
        create(seat, WL_SEAT_GET_KEYBOARD, wl.keyboard_interface, SEAT_VERSION, NULL, findings);
    struct wl_proxy *sync =
        create(display, WL_DISPLAY_SYNC, wl.callback_interface, 1, NULL, findings);
    wl.display_roundtrip(display);
    wl.proxy_destroy(sync);
    dispose(keyboard, WL_KEYBOARD_RELEASE);
}

static void discard_offer(void *offer)
{
    dispose(offer, WL_DATA_OFFER_DESTROY);
}

static bool select_picture(void *display, struct wl_proxy *manager, struct wl_proxy *seat,
                           GBytes *png, Findings *findings)
{
    findings->offers = g_ptr_array_new_with_free_func(discard_offer);
    struct wl_proxy *device = create(manager, WL_DATA_DEVICE_MANAGER_GET_DATA_DEVICE,
                                     wl.data_device_interface, DATA_VERSION, seat, findings);
    wl.display_roundtrip(display);
    findings->selected = false;
    for (size_t i = 0; i < G_N_ELEMENTS(findings->serials) && !findings->selected; i++) {
        struct wl_proxy *source = create(manager, WL_DATA_DEVICE_MANAGER_CREATE_DATA_SOURCE,
                                         wl.data_source_interface, DATA_VERSION, NULL, NULL);
        wl.proxy_add_dispatcher(source, hear_source, NULL, g_bytes_ref(png));
        wl.proxy_marshal(source, WL_DATA_SOURCE_OFFER, PNG_TYPE);
        wl.proxy_marshal(device, WL_DATA_DEVICE_SET_SELECTION, source, findings->serials[i]);
        wl.display_roundtrip(display);
    }
    /* An offer that is on its way must still find the device. */
    wl.proxy_marshal(device, WL_DATA_DEVICE_RELEASE);
    wl.display_roundtrip(display);
    wl.proxy_destroy(device);
    g_ptr_array_unref(findings->offers);
    return findings->selected;
}

static bool copy_with_seat(void *display, struct wl_proxy *registry, GBytes *png,
                           Findings *findings)
{
    struct wl_proxy *seat =
        bind_global(registry, findings->seat, wl.seat_interface, SEAT_VERSION, findings);
    struct wl_proxy *manager = bind_global(
        registry, findings->manager, wl.data_device_manager_interface, DATA_VERSION, findings);
    wl.display_roundtrip(display);
    if (findings->has_keyboard)
        find_serials(display, seat, findings);
    bool copied = findings->has_keyboard && select_picture(display, manager, seat, png, findings);
    wl.proxy_destroy(manager);
    dispose(seat, WL_SEAT_RELEASE);
    return copied;
}

bool wayland_copy_picture(void *display, GBytes *png)
{
    static GOnce loaded = G_ONCE_INIT;
    if (!g_once(&loaded, load_wayland, NULL))
        return false;
    Findings findings = {0};
    struct wl_proxy *registry =
        create(display, WL_DISPLAY_GET_REGISTRY, wl.registry_interface, 1, NULL, &findings);
    wl.display_roundtrip(display);
    /* Mutter serves one data device for each program, so a second would end SDL's pasting. It takes
     * up X11's clipboard whichever window has the focus. */
    bool copied = findings.is_mutter ? x11_copy_picture(png)
                                     : findings.seat && findings.manager &&
                                           copy_with_seat(display, registry, png, &findings);
    wl.proxy_destroy(registry);
    return copied;
}
