#include "engine/net/server/matches.h"

#include "engine/net/monotonic.h"
#include "engine/net/server/share.h"
#include "engine/os/entropy.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

void matches_log(const Matches *matches, const char *format, ...)
{
    if (!matches->log)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    matches->log(sentence);
}

static bool announce(Matches *matches, bool stored, const HostedMatch *match, Problem *problem)
{
    if (!stored && !matches->storage_failing)
        matches_log(matches, "cannot write to the database, so changes are refused: %s",
                    problem->text);
    if (stored && matches->storage_failing)
        matches_log(matches, "the database can be written again");
    matches->storage_failing = !stored;
    if (stored)
        matches->changed(matches->context, match);
    return stored;
}

static ChangeStatus check_room(const Matches *matches, const char *creator, Problem *problem)
{
    if (matches->open_matches >= matches->max_open_matches) {
        problem_set(problem, "the server is at its limit of %d open matches",
                    matches->max_open_matches);
        return CHANGE_NO_ROOM;
    }
    int share = share_of(matches->max_open_matches, matches->matches_per_address, creator);
    int own = matches->open_matches < share
                  ? 0
                  : database_count_open(matches->database, creator, problem);
    if (own < share)
        return own < 0 ? CHANGE_FAILED : CHANGE_STORED;
    problem_set(problem, "one address may have at most %d open matches", share);
    return CHANGE_OVER_SHARE;
}

ChangeStatus matches_create(Matches *matches, const NewMatch *wanted, HostedMatch *match,
                            Secret tickets[TICKET_COUNT], Problem *problem)
{
    ChangeStatus room = check_room(matches, wanted->creator, problem);
    if (room != CHANGE_STORED)
        return room;
    Digest digests[TICKET_COUNT];
    for (int seat = 0; seat < TICKET_COUNT; seat++) {
        if (!secret_create(&tickets[seat], problem))
            return CHANGE_FAILED;
        digests[seat] = secret_digest(tickets[seat].text, strlen(tickets[seat].text));
    }
    *match = (HostedMatch){.awaits_players = wanted->awaits_players,
                           .now_ms = database_uptime_ms(matches->database)};
    g_assert(strlen(wanted->opponent) < ID_SIZE && strlen(wanted->creator) < SOCKET_ADDRESS_MAX);
    g_strlcpy(match->opponent, wanted->opponent, sizeof match->opponent);
    g_strlcpy(match->creator, wanted->creator, sizeof match->creator);
    Secret name;
    uint8_t coin = 0;
    if (!secret_create(&name, problem) || !entropy_fill(&coin, sizeof coin, problem))
        return CHANGE_FAILED;
    hosted_match_begin(match, wanted->terms, coin % 2 ? SEAT_ONE : SEAT_TWO);
    memcpy(match->name, name.text, sizeof match->name - 1);
    if (!announce(matches, database_add(matches->database, match, digests, problem), match,
                  problem))
        return CHANGE_FAILED;
    matches->open_matches++;
    return CHANGE_STORED;
}

bool matches_store(Matches *matches, const HostedMatch *match, Problem *problem)
{
    return announce(matches, database_save(matches->database, match, problem), match, problem);
}

bool matches_store_play(Matches *matches, const HostedMatch *match, Problem *problem)
{
    if (!matches_store(matches, match, problem))
        return false;
    matches->open_matches -= hosted_match_is_over(match);
    return true;
}

ChangeStatus matches_answer_rematch(Matches *matches, HostedMatch *match, Seat seat, Rematch answer,
                                    Problem *problem)
{
    if (!hosted_match_answer_rematch(match, seat, answer))
        return CHANGE_STORED;
    bool agreed = hosted_match_rematch_is_agreed(match);
    ChangeStatus room = agreed ? check_room(matches, match->creator, problem) : CHANGE_STORED;
    if (room != CHANGE_STORED)
        return room;
    if (agreed)
        hosted_match_begin_next(match);
    if (!matches_store(matches, match, problem))
        return CHANGE_FAILED;
    matches->open_matches += agreed;
    return CHANGE_STORED;
}

bool matches_check_clock(Matches *matches, HostedMatch *match, Problem *problem)
{
    if (match->now_ms < hosted_match_deadline(match))
        return true;
    hosted_match_apply(match,
                       (Event){.kind = EVENT_TIME_OUT, .seat = game_step(&match->game).seat});
    return matches_store_play(matches, match, problem);
}

int64_t matches_check_clocks(Matches *matches)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    int64_t next = database_list_overdue(matches->database, ids);
    for (guint i = 0; i < ids->len; i++) {
        HostedMatch match;
        Problem problem;
        if (database_load(matches->database, g_array_index(ids, int64_t, i), &match, &problem) ==
            LOOKUP_FOUND)
            matches_check_clock(matches, &match, &problem);
    }
    return next;
}

typedef struct {
    int64_t key;
    int64_t until_ms;
    uint64_t connection_id;
} Expectation;

void matches_expect(Matches *matches, const HostedMatch *match, Seat seat, int seconds,
                    uint64_t connection_id)
{
    int64_t key = match->id * TICKET_COUNT + seat;
    Expectation *expected = g_hash_table_lookup(matches->present, &key);
    if (!expected) {
        expected = g_new(Expectation, 1);
        expected->key = key;
        g_hash_table_add(matches->present, expected);
    }
    expected->until_ms = monotonic_ms() + (int64_t)seconds * 1000;
    expected->connection_id = connection_id;
}

void matches_note_hang_up(Matches *matches, int64_t match_id, Seat seat, uint64_t connection_id)
{
    int64_t key = match_id * TICKET_COUNT + seat;
    Expectation *expected = g_hash_table_lookup(matches->present, &key);
    int64_t until_ms = monotonic_ms() + (int64_t)PRESENCE_GRACE_SECONDS * 1000;
    if (expected && expected->connection_id == connection_id)
        expected->until_ms = MIN(expected->until_ms, until_ms);
}

bool matches_is_present(const Matches *matches, const HostedMatch *match, Seat seat)
{
    int64_t key = match->id * TICKET_COUNT + seat;
    const Expectation *expected = g_hash_table_lookup(matches->present, &key);
    return (match->opponent[0] && seat == AI_SEAT) ||
           (expected && monotonic_ms() < expected->until_ms);
}

static gboolean has_lapsed(void *expected, G_GNUC_UNUSED void *value, void *now_ms)
{
    return ((const Expectation *)expected)->until_ms <= *(const int64_t *)now_ms;
}

void matches_expire(Matches *matches)
{
    matches->open_matches -= database_expire(matches->database);
    int64_t now_ms = monotonic_ms();
    g_hash_table_foreach_remove(matches->present, has_lapsed, &now_ms);
}
