#include "game/services/study/draft.h"

#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/records/record.h"
#include "game/services/study/records.h"
#include "game/services/study/report.h"

#include <string.h>

#define INDEX_NAME "study.ini"
#define GROUP "study"

enum {
    INDEX_VERSION = 1,
    INDEX_BYTES_MAX = 16 << 20,
    PAUSE_MS = 200,
    NODES_FOR_A_MS = 400, /* a large library is written less often */
    RETRY_MS = 5000,
};

static char *games_path(int slot)
{
    return path_in(FOLDER_STATE, slot ? "study-1.sgf" : "study-0.sgf");
}

/* A path need not be UTF-8, which a key file must be. */
static char *escaped(const char *path)
{
    return g_uri_escape_string(path, "/\\: ", TRUE);
}

static char *read_path(GKeyFile *index, const char *key)
{
    g_autofree char *text = g_key_file_get_string(index, GROUP, key, NULL);
    return text ? g_uri_unescape_string(text, NULL) : NULL;
}

static void write_path(GKeyFile *index, const char *key, const char *path)
{
    g_autofree char *text = escaped(path);
    g_key_file_set_string(index, GROUP, key, text);
}

static bool load_index(GKeyFile *index, Problem *problem)
{
    g_autofree char *path = path_in(FOLDER_STATE, INDEX_NAME);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    FileStatus status = file_load_text(path, INDEX_BYTES_MAX, &text, NULL, problem);
    if (status != FILE_OK)
        return status == FILE_MISSING;
    if (!g_key_file_load_from_data(index, text, strlen(text), G_KEY_FILE_NONE, &error))
        return FAIL(problem, "%s: %s", path, error->message);
    return g_key_file_get_integer(index, GROUP, "version", NULL) == INDEX_VERSION ||
           FAIL(problem, _("%s is damaged, or is from a newer Fiveline"), path);
}

/* NULL with no problem set if there is none. */
static Document *load_document(Draft *draft, GKeyFile *index, Problem *problem)
{
    g_autofree char *path = read_path(index, "path");
    draft->has_games = g_key_file_has_key(index, GROUP, "slot", NULL);
    draft->slot = g_key_file_get_integer(index, GROUP, "slot", NULL) != 0;
    g_autofree char *source = draft->has_games ? games_path(draft->slot) : g_strdup(path);
    FileStamp stamp = draft->has_games
                          ? (FileStamp){g_key_file_get_uint64(index, GROUP, "file_size", NULL),
                                        g_key_file_get_int64(index, GROUP, "file_modified", NULL)}
                          : study_file_stamp(path);
    g_autoptr(Collection) collection = source ? record_read_collection(source, 0, problem) : NULL;
    Document *document = collection ? document_new(collection, path) : NULL;
    if (!document)
        return NULL;
    document->stamp = stamp;
    document->never_saved = g_key_file_get_boolean(index, GROUP, "unsaved", NULL);
    document->read_in_part |= g_key_file_get_boolean(index, GROUP, "read_in_part", NULL);
    document_show_game(document, g_key_file_get_integer(index, GROUP, "game", NULL));
    gsize length = 0;
    g_autofree int *place = g_key_file_get_integer_list(index, GROUP, "cursor", &length, NULL);
    document_go_to_place(document, place, length);
    return document;
}

/* What could not be read may hold somebody's work, so later drafts must not replace it. */
static void set_aside(Draft *draft, const Port *port, const Problem *cause)
{
    static const char *const NAMES[] = {INDEX_NAME, "study-0.sgf", "study-1.sgf"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *path = path_in(FOLDER_STATE, NAMES[i]);
        g_autofree char *aside =
            g_strdup_printf("%s.%" G_GINT64_FORMAT ".bad", path, port->app->wall_seconds);
        if (g_file_test(path, G_FILE_TEST_EXISTS) && !file_rename(path, aside, NULL))
            draft->enabled = false;
    }
    draft->has_games = false;
    port_notify(port, TOPIC_START,
                sentence(_("The last study could not be brought back, and its files are set aside "
                           "as .bad: %s"),
                         cause->text)
                    .text);
}

void draft_restore(Draft *draft, const Port *port)
{
    g_autoptr(GKeyFile) index = g_key_file_new();
    Problem problem = {""};
    bool readable = !draft->enabled || load_index(index, &problem);
    if (readable) /* a missing file is no problem */
        problem.text[0] = '\0';
    Document *document = readable ? load_document(draft, index, &problem) : NULL;
    if (!readable || (draft->has_games && !document))
        set_aside(draft, port, &problem);
    else if (!document && problem.text[0])
        port_notify(port, TOPIC_IMPORT, problem.text);

    char *recent[RECENT_FILES_MAX + 1] = {NULL};
    for (int i = 0; i < RECENT_FILES_MAX && (i == 0 || recent[i - 1]); i++)
        recent[i] = read_path(index, sentence("recent%d", i).text);
    g_autofree char *analyst = g_key_file_get_string(index, GROUP, "analyst", NULL);
    draft->document_id = port->app->study.document_id + (document != NULL);
    STUDY_REPORT(port, STUDY_RESTORED,
                 .restored = {document, (const char *const *)recent, analyst,
                              g_key_file_get_integer(index, GROUP, "lines", NULL)});
    for (int i = 0; i < RECENT_FILES_MAX; i++)
        g_free(recent[i]);
}

static char *index_text(const Draft *draft, const Study *study)
{
    const Document *document = study->document;
    g_autoptr(GKeyFile) index = g_key_file_new();
    g_autoptr(GArray) place = document_place(document);
    g_key_file_set_integer(index, GROUP, "version", INDEX_VERSION);
    if (document->path) {
        write_path(index, "path", document->path);
        g_key_file_set_uint64(index, GROUP, "file_size", document->stamp.size);
        g_key_file_set_int64(index, GROUP, "file_modified", document->stamp.modified_ns);
    }
    if (draft->has_games)
        g_key_file_set_integer(index, GROUP, "slot", draft->slot);
    g_key_file_set_boolean(index, GROUP, "unsaved", document_is_unsaved(document));
    g_key_file_set_boolean(index, GROUP, "read_in_part", document->read_in_part);
    g_key_file_set_integer(index, GROUP, "game", document->game);
    if (place->len > 0)
        g_key_file_set_integer_list(index, GROUP, "cursor", &g_array_index(place, int, 0),
                                    place->len);
    g_key_file_set_string(index, GROUP, "analyst", study->analysis.chosen);
    g_key_file_set_integer(index, GROUP, "lines", study->analysis.lines);
    for (guint i = 0; i < study->files.recent->len; i++)
        write_path(index, sentence("recent%u", i).text, study->files.recent->pdata[i]);
    return g_key_file_to_data(index, NULL, NULL);
}

static void write_files(void *context)
{
    Draft *draft = context;
    g_autofree char *folder = path_in(FOLDER_STATE, NULL);
    g_autofree char *index = path_in(FOLDER_STATE, INDEX_NAME);
    g_autofree char *games = games_path(draft->slot);
    Problem *problem = &draft->problem;
    draft->written = folder_make(folder, problem) &&
                     (!draft->snapshot || collection_save(draft->snapshot, games, problem)) &&
                     file_write(index, draft->index_text, strlen(draft->index_text), problem);
    for (int slot = 0; draft->written && slot < 2; slot++) {
        g_autofree char *stale = games_path(slot);
        if (!draft->has_games || slot != draft->slot)
            file_remove(stale, NULL);
    }
}

static int node_count(const Document *document)
{
    int count = 0;
    for (guint i = 0; i < document->collection->games->len; i++)
        count += tree_node_count(document_game(document, (int)i)->tree);
    return count;
}

/* Returns whether there is anything to write. A study that its file holds needs no copy. */
static bool prepare(Draft *draft, const App *app)
{
    const Study *study = &app->study;
    const Document *document = study->document;
    unsigned state = history_state(document->history);
    bool needs_games =
        document->path ? document_is_unsaved(document) : !document_is_blank(document);
    draft->next_write = app->now + PAUSE_MS;
    if (needs_games && (!draft->has_games || draft->document_id != study->document_id ||
                        draft->history_state != state)) {
        draft->snapshot = collection_copy(document->collection);
        draft->slot = !draft->slot;
        draft->next_write += node_count(document) / NODES_FOR_A_MS;
    }
    draft->has_games = needs_games;
    draft->document_id = study->document_id;
    draft->history_state = state;
    g_autofree char *old = draft->index_text;
    draft->index_text = index_text(draft, study);
    return g_strcmp0(old, draft->index_text) != 0;
}

static void finish(Draft *draft, const Port *port)
{
    if (draft->written) {
        if (draft->reported.text[0])
            port_notify(port, TOPIC_SAVE_STUDY, NULL);
        draft->reported.text[0] = '\0';
    } else {
        if (draft->snapshot) { /* the other slot is still the one that counts */
            draft->slot = !draft->slot;
            draft->document_id = 0;
        }
        g_clear_pointer(&draft->index_text, g_free);
        draft->next_write = port->app->now + RETRY_MS;
        if (strcmp(draft->reported.text, draft->problem.text) != 0)
            port_notify(port, TOPIC_SAVE_STUDY,
                        sentence(_("Save your study: Fiveline cannot keep a spare copy of it. %s"),
                                 draft->problem.text)
                            .text);
        draft->reported = draft->problem;
    }
    g_clear_pointer(&draft->snapshot, collection_unref);
}

void draft_sync(Draft *draft, const Port *port)
{
    const App *app = port->app;
    if (job_collect(&draft->job))
        finish(draft, port);
    if (draft->enabled && app->study.document && !draft->job.busy &&
        draft->next_write <= app->now && prepare(draft, app))
        job_start(&draft->job, write_files, draft, port->wake);
}

void draft_stop(Draft *draft, const Port *port)
{
    if (job_cancel(&draft->job))
        finish(draft, port);
    if (draft->enabled && port->app->study.document && prepare(draft, port->app)) {
        write_files(draft);
        finish(draft, port);
    }
    g_clear_pointer(&draft->index_text, g_free);
}
