/* The file dialog, against a mock of the desktop portal on a bus of the test's own. */
#include "engine/os/desktop/file_dialog.h"
#include "tests/scratch.h"

#include <gio/gio.h>

#define PORTAL "org.freedesktop.portal.Desktop"
#define HANDLE "/org/freedesktop/portal/desktop/request/1"
#define METHOD(name)                                                                               \
    "<method name='" name "'><arg type='s'/><arg type='s'/><arg type='a{sv}'/>"                    \
    "<arg type='o' direction='out'/></method>"

static const char INTERFACE[] =
    "<node><interface name='org.freedesktop.portal.FileChooser'>" METHOD("OpenFile")
        METHOD("SaveFile") "</interface></node>";

static const FileFilter FILTERS[] = {{"Games", ".sgf .psq"}, {"RenLib", ".lib"}, {"All", NULL}};

typedef enum { RESPONDS, IS_STOPPED, VANISHES, IS_ABSENT } Habit;

typedef struct {
    Habit habit;
    const char *response; /* as GVariant's text */
    FileDialog dialog;
    atomic_bool stop, done;
    const char *asked;
    FileDialogAnswer answer;
    const char *path;
} Trial;

static void on_call(GDBusConnection *bus, const char *sender, const char *path G_GNUC_UNUSED,
                    const char *interface G_GNUC_UNUSED, const char *method, GVariant *arguments,
                    GDBusMethodInvocation *call, void *context)
{
    Trial *trial = context;
    g_autofree char *text = g_variant_print(arguments, FALSE);
    trial->asked = scratch_format("%s%s", method, text);
    g_dbus_method_invocation_return_value(call, g_variant_new("(o)", HANDLE));
    if (trial->habit == RESPONDS)
        g_dbus_connection_emit_signal(bus, sender, HANDLE, "org.freedesktop.portal.Request",
                                      "Response", g_variant_new_parsed(trial->response), NULL);
    g_dbus_connection_flush_sync(bus, NULL, NULL);
    if (trial->habit == VANISHES)
        g_dbus_connection_close_sync(bus, NULL, NULL);
    trial->stop = trial->habit == IS_STOPPED;
}

static void *show_dialog(void *context)
{
    Trial *trial = context;
    g_autofree char *path = NULL;
    Problem problem;
    trial->answer = file_dialog_run(&trial->dialog, &path, &problem);
    trial->path = g_intern_string(path);
    trial->done = true;
    g_main_context_wakeup(NULL);
    return NULL;
}

static void serve_portal(GDBusConnection *bus, Trial *trial)
{
    static const GDBusInterfaceVTable CALLS = {.method_call = on_call};
    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(INTERFACE, NULL);
    g_dbus_connection_register_object(bus, "/org/freedesktop/portal/desktop", node->interfaces[0],
                                      &CALLS, trial, NULL, NULL);
    g_variant_unref(g_dbus_connection_call_sync(
        bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
        g_variant_new("(su)", PORTAL, 0U), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL));
}

static FileDialogAnswer run(Trial *trial)
{
    g_autoptr(GTestDBus) daemon = g_test_dbus_new(G_TEST_DBUS_NONE);
    g_test_dbus_up(daemon);
    g_autoptr(GDBusConnection) bus =
        g_dbus_connection_new_for_address_sync(g_test_dbus_get_bus_address(daemon),
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    if (trial->habit != IS_ABSENT)
        serve_portal(bus, trial);
    trial->dialog.title = "100% 五";
    trial->dialog.filters = FILTERS;
    trial->dialog.filter_count = G_N_ELEMENTS(FILTERS);
    trial->dialog.stop = &trial->stop;
    GThread *thread = g_thread_new("dialog", show_dialog, trial);
    while (!trial->done)
        g_main_context_iteration(NULL, TRUE);
    g_thread_join(thread);
    g_dbus_connection_close_sync(bus, NULL, NULL);
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, FALSE);
    g_test_dbus_down(daemon);
    return trial->answer;
}

static void assert_asked(const Trial *trial, const char *part)
{
    if (!strstr(trial->asked, part))
        fail_msg("expected %s in %s", part, trial->asked);
}

TEST(open_gives_the_path_that_was_chosen)
{
    Trial trial = {.response = "(@u 0, {'uris': <['file:///my%20games/%E4%BA%94']>})",
                   .dialog = {.folder = "/games", .parent = {NATIVE_X11, .id = 0x2a}}};
    assert_int_equal(run(&trial), FILE_DIALOG_CHOSEN);
    assert_string_equal(trial.path, "/my games/五");
    assert_asked(&trial, "OpenFile('x11:2a', '100% 五',");
    assert_asked(&trial, "'current_folder': <b'/games'>");
    assert_asked(&trial, "'*.[sS][gG][fF]'), (0, '*.[pP][sS][qQ]')])");
    assert_asked(&trial, "('All', [(0, '*')])");
}

TEST(save_adds_the_filters_extension_and_says_if_that_names_a_file)
{
    g_autofree char *uri = g_filename_to_uri(scratch_at("study"), NULL, NULL);
    const char *response = scratch_format(
        "(@u 0, {'uris': <['%s']>, 'current_filter': <('RenLib', @a(us) [])>})", uri);
    Trial first = {.response = response, .dialog = {.saving = true, .name = "a.sgf"}};
    assert_int_equal(run(&first), FILE_DIALOG_CHOSEN);
    assert_asked(&first, "SaveFile('', ");
    assert_asked(&first, "'current_name': <'a.sgf'>");
    assert_string_equal(first.path, scratch_file("study.lib", ""));
    Trial second = {.response = response, .dialog.saving = true};
    assert_int_equal(run(&second), FILE_DIALOG_UNCONFIRMED);
    assert_string_equal(second.path, scratch_at("study.lib"));
}

TEST(a_dot_in_a_name_is_no_extension)
{
    const char *names[][2] = {{"Ann vs. Bob", "Ann vs. Bob.sgf"}, {"OLD.LIB", "OLD.LIB"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *uri = g_filename_to_uri(scratch_at(names[i][0]), NULL, NULL);
        Trial trial = {.response = scratch_format("(@u 0, {'uris': <['%s']>})", uri),
                       .dialog.saving = true};
        assert_int_equal(run(&trial), FILE_DIALOG_CHOSEN);
        assert_string_equal(trial.path, scratch_at(names[i][1]));
    }
}

TEST(every_other_ending_has_its_answer)
{
    assert_int_equal(run(&(Trial){.response = "(@u 1, @a{sv} {})"}), FILE_DIALOG_CANCELLED);
    assert_int_equal(run(&(Trial){.habit = IS_STOPPED}), FILE_DIALOG_CANCELLED);
    assert_int_equal(run(&(Trial){.response = "(@u 0, {'uris': <['trash:///a']>})"}),
                     FILE_DIALOG_FAILED);
    assert_int_equal(run(&(Trial){.response = "(@u 0, {'uris': <7>})"}), FILE_DIALOG_FAILED);
    assert_int_equal(run(&(Trial){.habit = VANISHES}), FILE_DIALOG_FAILED);
    assert_int_equal(run(&(Trial){.habit = IS_ABSENT}), FILE_DIALOG_UNAVAILABLE);
}

TEST(a_system_with_no_bus_has_no_dialog)
{
    g_autofree char *socket = g_dbus_address_escape_value(scratch_at("bus"));
    g_setenv("DBUS_SESSION_BUS_ADDRESS", scratch_format("unix:path=%s", socket), TRUE);
    char *path = NULL;
    Problem problem;
    assert_int_equal(file_dialog_run(&(FileDialog){.title = ""}, &path, &problem),
                     FILE_DIALOG_UNAVAILABLE);
    assert_true(g_str_has_prefix(problem.text, "This system has no file dialog"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(open_gives_the_path_that_was_chosen),
        SCRATCH_TEST(save_adds_the_filters_extension_and_says_if_that_names_a_file),
        SCRATCH_TEST(a_dot_in_a_name_is_no_extension),
        SCRATCH_TEST(every_other_ending_has_its_answer),
        SCRATCH_TEST(a_system_with_no_bus_has_no_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
