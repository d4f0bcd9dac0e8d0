#include "engine/records/origin.h"

#include "engine/records/scan.h"

#include <inttypes.h>
#include <string.h>

enum { ORIGIN_VERSION = 1 };

static const char *const KIND_NAMES[] = {"other", "match", "online", "watched", "practice"};

static uint64_t number_of(const char *text, const char *key, guint base)
{
    g_autofree char *value = scan_key(text, key);
    return g_ascii_strtoull(value, NULL, base);
}

static void read_opponents(RecordOrigin *origin, const char *at)
{
    while (origin->opponent_count < ROUND_OPPONENTS_MAX) {
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789_-");
        if (length == 0 || length >= ID_SIZE)
            return;
        memcpy(origin->opponents[origin->opponent_count++], at, length);
        if (at[length] != ',')
            return;
        at += length + 1;
    }
}

RecordOrigin origin_parse(const char *text)
{
    RecordOrigin origin = {0};
    g_autofree char *kind = scan_key(text, "kind");
    for (size_t i = 0; i < G_N_ELEMENTS(KIND_NAMES); i++) {
        if (g_ascii_strcasecmp(kind, KIND_NAMES[i]) == 0)
            origin.kind = (RecordKind)i;
    }
    if (origin.kind == KIND_OTHER || number_of(text, "version", 10) != ORIGIN_VERSION)
        return (RecordOrigin){0};
    origin.stamp = (RoundStamp){.id = number_of(text, "id", 16),
                                .started = (int64_t)number_of(text, "started", 10),
                                .seed = number_of(text, "seed", 10)};
    g_autofree char *person = scan_key(text, "person");
    for (Stone color = STONE_BLACK; color <= STONE_WHITE; color++) {
        if (g_ascii_strcasecmp(person, stone_name(color)) == 0)
            origin.person = color;
    }
    origin.take_backs = (int)(number_of(text, "takebacks", 10) & G_MAXINT);
    g_autofree char *opponents = scan_key(text, "opponents");
    read_opponents(&origin, opponents);
    return origin;
}

char *origin_text(const RecordOrigin *origin)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "version=%d kind=%s id=%016" PRIx64 " started=%" PRId64 " seed=%" PRIu64
                    " person=%s takebacks=%d opponents=",
                    ORIGIN_VERSION, KIND_NAMES[origin->kind], origin->stamp.id,
                    origin->stamp.started, origin->stamp.seed, stone_name(origin->person),
                    origin->take_backs);
    for (int i = 0; i < origin->opponent_count; i++)
        g_string_append_printf(text, "%s%s", i ? "," : "", origin->opponents[i]);
    return g_string_free(text, FALSE);
}
