#include "engine/net/peer/last_seen.h"

#include "engine/os/file.h"

#include <stdlib.h>

/* Its format is that of version 1 of the API. */
#define FILE_NAME "progress-v1.json"

enum { FILE_MAX_BYTES = 1 << 20, OWNER_FILE = 0600 };

void last_seen_save(const Online *online, const json_t *reply)
{
    /* Without a score from the server, a restored round would be counted again. */
    if (!online->folder || online->server || !online->progress.has_score)
        return;
    g_autofree char *path = online_file_path(online->folder, online->file.about.key, FILE_NAME);
    char *text = json_dumps(reply, JSON_COMPACT);
    g_assert(text);
    /* Not flushed, since the window waits for the lock. GLib 2.74 then fails to truncate. */
    file_remove(path, NULL);
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, OWNER_FILE, NULL);
    free(text);
}

void last_seen_restore(Online *online)
{
    g_autofree char *path = online_file_path(online->folder, online->file.about.key, FILE_NAME);
    g_autofree char *text = NULL;
    Problem ignored;
    if (file_load_text(path, FILE_MAX_BYTES, &text, NULL, &ignored) != FILE_OK)
        return;
    json_t *reply = json_loads(text, 0, NULL);
    Progress seen;
    if (progress_read(reply, &seen)) {
        online->progress.game = seen.game;
        online->progress.earlier = seen.earlier;
        online->progress.stamp = seen.stamp;
        online->progress.turn_ms = seen.turn_ms;
    }
    json_decref(reply);
}
