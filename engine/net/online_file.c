#include "engine/net/online_file.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"

#include <errno.h>
#include <string.h>

#define FILE_NAME "match.ini"
#define GROUP "match"

enum { VERSION = 1, FILE_MAX_BYTES = 65536, OWNER_FOLDER = 0700, OWNER_FILE = 0600 };

static const char *const REACHES[] = {"this_machine", "other_machines", "server"};

char *online_file_path(const char *folder, const char *key, const char *name)
{
    return g_build_filename(folder, key, name, NULL);
}

bool online_file_make_folder(const char *folder, const char *key, Problem *problem)
{
    g_autofree char *path = online_file_path(folder, key, NULL);
    return g_mkdir_with_parents(path, OWNER_FOLDER) == 0 ||
           FAIL(problem, "%s: %s", path, g_strerror(errno));
}

/* "" if it is absent. It lasts as long as `texts`. */
static const char *text_of(GKeyFile *keys, const char *name, GPtrArray *texts)
{
    char *text = g_key_file_get_string(keys, GROUP, name, NULL);
    g_ptr_array_add(texts, text);
    return text ? text : "";
}

static bool read_reach(const char *text, OnlineReach *reach)
{
    for (size_t i = 0; i < G_N_ELEMENTS(REACHES); i++) {
        *reach = (OnlineReach)i;
        if (strcmp(text, REACHES[i]) == 0)
            return true;
    }
    return false;
}

/* Returns the name of the first bad value, or NULL. */
static const char *read_values(GKeyFile *keys, OnlineFile *file)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    SavedOnline *about = &file->about;
    about->time = g_key_file_get_int64(keys, GROUP, "time", NULL);
    about->set_aside = g_key_file_get_boolean(keys, GROUP, "set_aside", NULL);
    about->hosting = g_key_file_has_key(keys, GROUP, "guest", NULL);
    file->port = g_key_file_get_integer(keys, GROUP, "port", NULL);
    const char *opponent = text_of(keys, "opponent", texts);
    Terms terms = terms_plain(g_key_file_get_integer(keys, GROUP, "size", NULL));
    if (!rule_parse(text_of(keys, "rule", texts), &terms.rule))
        return "rule";
    if (!opening_parse(text_of(keys, "opening", texts), &terms.opening))
        return "opening";
    if (!clock_parse(text_of(keys, "clock", texts), &terms.clock))
        return "clock";
    if (!terms_are_valid(terms))
        return "size";
    about->terms = terms;
    if (!player_name_check(opponent, NULL))
        return "opponent";
    g_strlcpy(about->opponent_name, opponent, sizeof about->opponent_name);
    if (!read_reach(text_of(keys, "reach", texts), &about->reach))
        return "reach";
    if (about->reach != ONLINE_SERVER && (file->port < 1 || file->port > G_MAXUINT16))
        return "port";
    if (!invitation_parse(text_of(keys, "own", texts), &file->own, NULL))
        return "own";
    return !about->hosting || invitation_parse(text_of(keys, "guest", texts), &file->guest, NULL)
               ? NULL
               : "guest";
}

static bool read_text(const char *path, const char *text, OnlineFile *file, Problem *problem)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    /* GLib's message would quote the line, and so perhaps a ticket. */
    if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_NONE, NULL))
        return FAIL(problem, _("%s is damaged."), path);
    int version = g_key_file_get_integer(keys, GROUP, "version", NULL);
    if (version > VERSION)
        return FAIL(problem, _("%s needs a newer version of Fiveline."), path);
    const char *bad = version == VERSION ? read_values(keys, file) : "version";
    return !bad || FAIL(problem, _("%s is damaged: \"%s\" is missing or wrong."), path, bad);
}

bool online_file_load(const char *folder, const char *key, OnlineFile *file)
{
    *file =
        (OnlineFile){.about = {.reach = ONLINE_SERVER, .terms = terms_plain(BOARD_DEFAULT_SIZE)}};
    SavedOnline *about = &file->about;
    if (strlen(key) != SAVED_ONLINE_KEY_SIZE - 1 || key[strspn(key, "0123456789abcdef")])
        return false;
    memcpy(about->key, key, sizeof about->key);
    g_autofree char *path = online_file_path(folder, key, FILE_NAME);
    g_autofree char *text = NULL;
    FileStatus status = file_load_text(path, FILE_MAX_BYTES, &text, NULL, &about->unreadable);
    if (status != FILE_OK || !read_text(path, text, file, &about->unreadable))
        about->set_aside = true;
    return status != FILE_MISSING;
}

static void set_invitation(GKeyFile *keys, const char *name, const Invitation *invitation)
{
    g_autofree char *text = invitation_format(invitation);
    g_key_file_set_string(keys, GROUP, name, text);
}

bool online_file_save(const char *folder, const OnlineFile *file, Problem *problem)
{
    const SavedOnline *about = &file->about;
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_integer(keys, GROUP, "version", VERSION);
    g_key_file_set_int64(keys, GROUP, "time", about->time);
    g_key_file_set_boolean(keys, GROUP, "set_aside", about->set_aside);
    g_key_file_set_string(keys, GROUP, "rule", rule_id(about->terms.rule));
    g_key_file_set_integer(keys, GROUP, "size", about->terms.size);
    g_key_file_set_string(keys, GROUP, "opening", opening_id(about->terms.opening));
    g_key_file_set_string(keys, GROUP, "clock", clock_text(about->terms.clock).text);
    g_key_file_set_string(keys, GROUP, "opponent", about->opponent_name);
    g_key_file_set_string(keys, GROUP, "reach", REACHES[about->reach]);
    if (about->reach != ONLINE_SERVER)
        g_key_file_set_integer(keys, GROUP, "port", file->port);
    set_invitation(keys, "own", &file->own);
    if (about->hosting)
        set_invitation(keys, "guest", &file->guest);
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    g_autofree char *path = online_file_path(folder, about->key, FILE_NAME);
    g_autoptr(GError) error = NULL;
    return online_file_make_folder(folder, about->key, problem) &&
           (g_file_set_contents_full(path, text, -1,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     OWNER_FILE, &error) ||
            FAIL(problem, "%s", error->message));
}
