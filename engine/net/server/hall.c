#include "engine/net/server/hall.h"

#include "engine/os/entropy.h"
#include "engine/os/text.h"

#include <stdarg.h>
#include <stdio.h>

void hall_log(const Hall *hall, const char *format, ...)
{
    if (!hall->log)
        return;
    Problem sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    hall->log(sentence.text);
}

static bool announce(Hall *hall, bool stored, const HallMatch *match, Problem *problem)
{
    if (!stored && !hall->storage_failing)
        hall_log(hall, "cannot write to the database, so changes are refused: %s", problem->text);
    if (stored && hall->storage_failing)
        hall_log(hall, "the database can be written again");
    hall->storage_failing = !stored;
    if (stored)
        hall->changed(hall->context, match);
    return stored;
}

static bool begin_with_random_colors(HallMatch *match, Problem *problem)
{
    uint8_t coin = 0;
    if (!entropy_fill(&coin, sizeof coin, problem))
        return false;
    hall_match_begin(match, coin % SLOT_COUNT);
    return true;
}

static bool has_room(const Hall *hall, Problem *problem)
{
    return hall->open_matches < hall->max_open_matches ||
           FAIL(problem, "the server is at its limit of %d open matches", hall->max_open_matches);
}

HallStatus hall_create(Hall *hall, const char *opponent, HallMatch *match,
                       Secret tickets[SLOT_COUNT], Problem *problem)
{
    if (!has_room(hall, problem))
        return HALL_FULL;
    Digest digests[SLOT_COUNT];
    problem_set(problem, "cannot hash a ticket");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!secret_create(&tickets[slot], problem) ||
            !secret_digest(tickets[slot].text, &digests[slot]))
            return HALL_FAILED;
    }
    *match = (HallMatch){0};
    text_copy(match->opponent, sizeof match->opponent, opponent);
    Secret name;
    if (!secret_create(&name, problem) || !begin_with_random_colors(match, problem))
        return HALL_FAILED;
    text_copy(match->name, sizeof match->name, name.text);
    if (!announce(hall, database_add(hall->database, match, digests, problem), match, problem))
        return HALL_FAILED;
    hall->open_matches++;
    return HALL_DONE;
}

bool hall_store(Hall *hall, const HallMatch *match, Problem *problem)
{
    return announce(hall, database_save(hall->database, match, problem), match, problem);
}

bool hall_store_play(Hall *hall, const HallMatch *match, Problem *problem)
{
    if (!hall_store(hall, match, problem))
        return false;
    hall->open_matches -= match->ending != ENDING_NONE;
    return true;
}

HallStatus hall_answer_rematch(Hall *hall, HallMatch *match, int slot, Rematch answer,
                               Problem *problem)
{
    if (!hall_match_answer_rematch(match, slot, answer))
        return HALL_DONE;
    bool agreed = hall_match_rematch_is_agreed(match);
    if (agreed && !has_room(hall, problem))
        return HALL_FULL;
    if ((agreed && !begin_with_random_colors(match, problem)) || !hall_store(hall, match, problem))
        return HALL_FAILED;
    hall->open_matches += agreed;
    return HALL_DONE;
}

void hall_expire(Hall *hall)
{
    hall->open_matches -= database_expire(hall->database);
}
