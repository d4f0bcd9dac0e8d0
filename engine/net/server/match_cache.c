#include "engine/net/server/match_cache.h"

#include "engine/net/monotonic.h"
#include "engine/rules/notation.h"

#include <glib.h>
#include <string.h>

enum { ENTRIES_MAX = 4096, IDLE_MS = 60000 };

/* A match ends in two long arrays that are mostly empty, so only their used parts are kept. */
#define HEAD_BYTES offsetof(HostedMatch, game.moves)
G_STATIC_ASSERT(HEAD_BYTES + sizeof(Point[GAME_MOVES_MAX]) + sizeof(Event[GAME_EVENTS_MAX]) +
                    _Alignof(HostedMatch) >
                sizeof(HostedMatch));

typedef struct {
    int64_t id;
    int64_t changed_ms, used_ms;
    Digest tickets[TICKET_COUNT]; /* zero until used */
    char head[HEAD_BYTES];
    Point *moves;
    Event *events;
    /* The text of the first `text_events` events of match number `text_number`, or NULL. */
    char *text;
    int text_number, text_events;
} Entry;

struct MatchCache {
    GHashTable *by_id;
    GHashTable *by_ticket;
};

static guint hash_ticket(const void *ticket)
{
    guint hash;
    memcpy(&hash, ticket, sizeof hash);
    return hash;
}

static gboolean tickets_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Digest)) == 0;
}

static void free_entry(void *data)
{
    Entry *entry = data;
    g_free(entry->moves);
    g_free(entry->events);
    g_free(entry->text);
    g_free(entry);
}

MatchCache *match_cache_new(void)
{
    MatchCache *cache = g_new(MatchCache, 1);
    cache->by_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_entry);
    cache->by_ticket = g_hash_table_new(hash_ticket, tickets_equal);
    return cache;
}

void match_cache_free(MatchCache *cache)
{
    g_hash_table_unref(cache->by_ticket);
    g_hash_table_unref(cache->by_id);
    g_free(cache);
}

static void pack(Entry *entry, const HostedMatch *match, int64_t changed_ms)
{
    const Game *game = &match->game;
    entry->changed_ms = changed_ms;
    memcpy(entry->head, match, HEAD_BYTES);
    g_free(entry->moves);
    g_free(entry->events);
    entry->moves = g_memdup2(game->moves, (size_t)game->count * sizeof(Point));
    entry->events = g_memdup2(game->events, (size_t)game->event_count * sizeof(Event));
}

static void unpack(const Entry *entry, HostedMatch *match)
{
    Game *game = &match->game;
    memset(match, 0, sizeof *match);
    memcpy(match, entry->head, HEAD_BYTES);
    for (int i = 0; i < game->count; i++)
        game->moves[i] = entry->moves[i];
    for (int i = 0; i < game->event_count; i++)
        game->events[i] = entry->events[i];
}

bool match_cache_find(MatchCache *cache, const Digest *ticket, int64_t expiry_ms,
                      HostedMatch *match, Seat *seat)
{
    Entry *entry = g_hash_table_lookup(cache->by_ticket, ticket);
    if (!entry || entry->changed_ms <= expiry_ms)
        return false;
    entry->used_ms = monotonic_ms();
    *seat = tickets_equal(ticket, &entry->tickets[SEAT_ONE]) ? SEAT_ONE : SEAT_TWO;
    unpack(entry, match);
    return true;
}

void match_cache_add(MatchCache *cache, const Digest *ticket, Seat seat, const HostedMatch *match,
                     int64_t changed_ms)
{
    Entry *entry = g_hash_table_lookup(cache->by_id, &match->id);
    if (!entry && g_hash_table_size(cache->by_id) >= ENTRIES_MAX)
        return;
    if (!entry) {
        entry = g_new0(Entry, 1);
        entry->id = match->id;
        g_hash_table_insert(cache->by_id, &entry->id, entry);
    }
    entry->used_ms = monotonic_ms();
    entry->tickets[seat] = *ticket;
    g_hash_table_insert(cache->by_ticket, &entry->tickets[seat], entry);
    pack(entry, match, changed_ms);
}

char *match_cache_events_text(const MatchCache *cache, const HostedMatch *match)
{
    const Game *game = &match->game;
    const Entry *entry = g_hash_table_lookup(cache->by_id, &match->id);
    /* Within one match, events are only ever added. */
    bool known = entry && entry->text && entry->text_number == match->number;
    g_assert(!known || entry->text_events <= game->event_count);
    GString *text = g_string_new(known ? entry->text : "");
    for (int i = known ? entry->text_events : 0; i < game->event_count; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        g_string_append(text, event_text(game->events[i], game->terms.size).text);
    }
    return g_string_free(text, FALSE);
}

void match_cache_update(MatchCache *cache, const HostedMatch *match, const char *events,
                        int64_t changed_ms)
{
    Entry *entry = g_hash_table_lookup(cache->by_id, &match->id);
    if (!entry)
        return;
    pack(entry, match, changed_ms);
    g_free(entry->text);
    entry->text = g_strdup(events);
    entry->text_number = match->number;
    entry->text_events = match->game.event_count;
}

static void forget_tickets(MatchCache *cache, const Entry *entry)
{
    for (int seat = 0; seat < TICKET_COUNT; seat++)
        g_hash_table_remove(cache->by_ticket, &entry->tickets[seat]);
}

void match_cache_remove(MatchCache *cache, int64_t id)
{
    const Entry *entry = g_hash_table_lookup(cache->by_id, &id);
    if (entry)
        forget_tickets(cache, entry);
    g_hash_table_remove(cache->by_id, &id);
}

void match_cache_drop_idle(MatchCache *cache)
{
    int64_t now_ms = monotonic_ms();
    GHashTableIter at;
    g_hash_table_iter_init(&at, cache->by_id);
    for (void *entry; g_hash_table_iter_next(&at, NULL, &entry);) {
        if (now_ms - ((const Entry *)entry)->used_ms >= IDLE_MS) {
            forget_tickets(cache, entry);
            g_hash_table_iter_remove(&at);
        }
    }
}
