#include "engine/records/fields.h"

#include "engine/base/clock.h"
#include "engine/records/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ORIGIN_VERSION = 1, SECONDS_A_DAY = 86400 };

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *const KIND_NAMES[] = {"other", "match", "online", "watched", "practice"};

/* Only with the year first: 01/02/2024 could be either month. Returns the rest, or NULL. */
static const char *parse_date(const char *at, Date *date)
{
    int *parts[] = {&date->year, &date->month, &date->day};
    for (size_t i = 0; i < COUNT(parts); i++) {
        if (i > 0 && (!*at || !strchr("-./", *at++)))
            return NULL;
        if (!scan_number(&at, parts[i]))
            return NULL;
    }
    bool valid = date->year >= 1000 && date->year <= 9999 && date->month >= 1 &&
                 date->month <= 12 && date->day >= 1 && date->day <= 31;
    return valid ? at : NULL;
}

void field_read_date(Record *record, const char *text)
{
    Date date;
    if (parse_date(text, &date))
        snprintf(record->date, sizeof record->date, "%04d-%02d-%02d", date.year, date.month,
                 date.day);
    else
        record_set_text(record->date, sizeof record->date, text);
}

bool field_time_of_date(const char *date, int64_t *time)
{
    Date day;
    if (!parse_date(date, &day))
        return false;
    /* Years start in March here, which puts the leap day last. */
    int64_t year = day.year - (day.month <= 2);
    int64_t month = (day.month + 9) % 12;
    int64_t days =
        year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 + day.day;
    const int64_t days_until_1970 = 719469;
    *time = (days - days_until_1970) * SECONDS_A_DAY + SECONDS_A_DAY / 2;
    return true;
}

typedef struct {
    const char *words;
    Result result;
} Phrase;

/* In Chinese and Japanese, the colour named last before "wins" or "loses". */
static Result chinese_result_of(const char *text)
{
    static const Phrase COLORS[] = {
        {"黑", RESULT_BLACK}, {"黒", RESULT_BLACK}, {"白", RESULT_WHITE}};
    Result named = RESULT_PLAYING;
    for (; *text; text++) {
        for (size_t i = 0; i < COUNT(COLORS); i++) {
            if (text_starts_with_nocase(text, COLORS[i].words))
                named = COLORS[i].result;
        }
        if (named == RESULT_PLAYING)
            continue;
        if (text_starts_with_nocase(text, "胜") || text_starts_with_nocase(text, "勝"))
            return named;
        if (text_starts_with_nocase(text, "负") || text_starts_with_nocase(text, "負"))
            return named == RESULT_BLACK ? RESULT_WHITE : RESULT_BLACK;
    }
    return RESULT_PLAYING;
}

Result field_result_of(const char *text)
{
    static const Phrase STARTS[] = {
        {"b+", RESULT_BLACK},        {"w+", RESULT_WHITE},        {"black+", RESULT_BLACK},
        {"white+", RESULT_WHITE},    {"black win", RESULT_BLACK}, {"white win", RESULT_WHITE},
        {"black won", RESULT_BLACK}, {"white won", RESULT_WHITE}, {"1-0", RESULT_BLACK},
        {"0-1", RESULT_WHITE},       {"1/2", RESULT_DRAW},        {"draw", RESULT_DRAW},
        {"jigo", RESULT_DRAW},       {"和", RESULT_DRAW},         {"平", RESULT_DRAW},
    };
    static const Phrase WHOLE[] = {{"0", RESULT_DRAW},
                                   {"b", RESULT_BLACK},
                                   {"w", RESULT_WHITE},
                                   {"black", RESULT_BLACK},
                                   {"white", RESULT_WHITE}};
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        if (text_starts_with_nocase(text, STARTS[i].words))
            return STARTS[i].result;
    }
    for (size_t i = 0; i < COUNT(WHOLE); i++) {
        if (text_equal_nocase(text, WHOLE[i].words))
            return WHOLE[i].result;
    }
    return chinese_result_of(text);
}

void field_read_result(Record *record, const char *text)
{
    bool unknown = text_equal_nocase(text, "?") || text_equal_nocase(text, "void") ||
                   text_equal_nocase(text, "*");
    record_set_text(record->result_text, sizeof record->result_text, unknown ? "" : text);
    record->recorded = field_result_of(record->result_text);
}

void field_read_rule(Record *record, const char *text)
{
    /* The numbers are the Gomocup protocol's. */
    static const char *const NAMES[][2] = {{"", RULE_NAME},
                                           {"0", RULE_NAME},
                                           {RULE_NAME, RULE_NAME},
                                           {"free", RULE_NAME},
                                           {"free-style", RULE_NAME},
                                           {"free style", RULE_NAME},
                                           {"无禁手", RULE_NAME},
                                           {"1", "standard"},
                                           {"4", "renju"},
                                           {"freestyle gomoku", RULE_NAME}};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        if (text_equal_nocase(text, NAMES[i][0])) {
            text = NAMES[i][1];
            break;
        }
    }
    record_set_text(record->rule, sizeof record->rule, text);
}

/* The value of `key` in "key=value key=value", which ends at a space; "" if it is not there. */
static const char *origin_value(const char *text, const char *key)
{
    size_t length = strlen(key);
    while (*text) {
        if (strncmp(text, key, length) == 0 && text[length] == '=')
            return text + length + 1;
        text += strcspn(text, " ");
        text += strspn(text, " ");
    }
    return "";
}

static bool value_is(const char *value, const char *word)
{
    return strcspn(value, " ") == strlen(word) && text_starts_with_nocase(value, word);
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

void field_read_origin(Record *record, const char *text)
{
    if (strtol(origin_value(text, "version"), NULL, 10) != ORIGIN_VERSION)
        return;
    RecordOrigin origin = {.stamp = {.id = strtoull(origin_value(text, "id"), NULL, 16),
                                     .started = strtoll(origin_value(text, "started"), NULL, 10),
                                     .seed = strtoull(origin_value(text, "seed"), NULL, 10)}};
    for (size_t kind = 0; kind < COUNT(KIND_NAMES); kind++) {
        if (value_is(origin_value(text, "kind"), KIND_NAMES[kind]))
            origin.kind = (RecordKind)kind;
    }
    for (Stone color = STONE_BLACK; color <= STONE_WHITE; color++) {
        if (value_is(origin_value(text, "person"), stone_name(color)))
            origin.person = color;
    }
    const char *take_backs = origin_value(text, "takebacks");
    scan_number(&take_backs, &origin.take_backs);
    read_opponents(&origin, origin_value(text, "opponents"));
    if (origin.kind != KIND_OTHER)
        record->origin = origin;
}

void field_write_origin(const RecordOrigin *origin, Buffer *output)
{
    buffer_printf(output,
                  "version=%d kind=%s id=%016" PRIx64 " started=%" PRId64 " seed=%" PRIu64
                  " person=%s takebacks=%d opponents=",
                  ORIGIN_VERSION, KIND_NAMES[origin->kind], origin->stamp.id, origin->stamp.started,
                  origin->stamp.seed, stone_name(origin->person), origin->take_backs);
    for (int i = 0; i < origin->opponent_count; i++)
        buffer_printf(output, "%s%s", i ? "," : "", origin->opponents[i]);
}
