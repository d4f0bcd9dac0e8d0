#include "engine/net/server/matches.h"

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

static bool begin_with_random_colors(HostedMatch *match, Terms terms, Problem *problem)
{
    uint8_t coin = 0;
    if (!entropy_fill(&coin, sizeof coin, problem))
        return false;
    hosted_match_begin(match, terms, coin % 2 ? SEAT_ONE : SEAT_TWO);
    return true;
}

static bool has_room(const Matches *matches, Problem *problem)
{
    return matches->open_matches < matches->max_open_matches ||
           FAIL(problem, "the server is at its limit of %d open matches",
                matches->max_open_matches);
}

ChangeStatus matches_create(Matches *matches, Terms terms, const char *opponent, HostedMatch *match,
                            Secret tickets[TICKET_COUNT], Problem *problem)
{
    if (!has_room(matches, problem))
        return CHANGE_NO_ROOM;
    Digest digests[TICKET_COUNT];
    for (int seat = 0; seat < TICKET_COUNT; seat++) {
        if (!secret_create(&tickets[seat], problem))
            return CHANGE_FAILED;
        digests[seat] = secret_digest(tickets[seat].text, strlen(tickets[seat].text));
    }
    *match = (HostedMatch){.now_ms = database_uptime_ms(matches->database)};
    g_assert(strlen(opponent) < sizeof match->opponent);
    g_strlcpy(match->opponent, opponent, sizeof match->opponent);
    Secret name;
    if (!secret_create(&name, problem) || !begin_with_random_colors(match, terms, problem))
        return CHANGE_FAILED;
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
    if (agreed && !has_room(matches, problem))
        return CHANGE_NO_ROOM;
    if ((agreed && !begin_with_random_colors(match, match->game.terms, problem)) ||
        !matches_store(matches, match, problem))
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

void matches_expire(Matches *matches)
{
    matches->open_matches -= database_expire(matches->database);
}
