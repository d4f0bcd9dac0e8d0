#include "engine/records/fields.h"

#include "engine/records/scan.h"

#include <string.h>

enum { YEAR_MIN = 1000, NOON = 12 };

/* SGF's letter and word for each ending that the board does not show. */
static const struct {
    Ending ending;
    const char *letter, *word;
} REASONS[] = {{ENDING_RESIGNATION, "R", "resign"},
               {ENDING_TIME, "T", "time"},
               {ENDING_FORFEIT, "F", "forfeit"}};

/* Only with the year first: 01/02/2024 could be either month. */
GDateTime *field_date(const char *text)
{
    int parts[3];
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if ((i > 0 && (!*text || !strchr("-./", *text++))) || !scan_number(&text, &parts[i]))
            return NULL;
    }
    return parts[0] < YEAR_MIN ? NULL
                               : g_date_time_new_utc(parts[0], parts[1], parts[2], NOON, 0, 0);
}

char *field_day_of(int64_t time)
{
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(time);
    return local ? g_date_time_format(local, "%F") : g_strdup("");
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
        for (size_t i = 0; i < G_N_ELEMENTS(COLORS); i++) {
            if (scan_starts_with(text, COLORS[i].words))
                named = COLORS[i].result;
        }
        if (named == RESULT_PLAYING)
            continue;
        if (scan_starts_with(text, "胜") || scan_starts_with(text, "勝"))
            return named;
        if (scan_starts_with(text, "负") || scan_starts_with(text, "負"))
            return named == RESULT_BLACK ? RESULT_WHITE : RESULT_BLACK;
    }
    return RESULT_PLAYING;
}

Result field_result(const char *text)
{
    static const Phrase STARTS[] = {
        {"b+", RESULT_BLACK},        {"w+", RESULT_WHITE},        {"black+", RESULT_BLACK},
        {"white+", RESULT_WHITE},    {"black win", RESULT_BLACK}, {"white win", RESULT_WHITE},
        {"black won", RESULT_BLACK}, {"white won", RESULT_WHITE}, {"1-0", RESULT_BLACK},
        {"0-1", RESULT_WHITE},       {"1/2", RESULT_DRAW},        {"1:0", RESULT_BLACK},
        {"0:1", RESULT_WHITE},       {"½", RESULT_DRAW},          {"draw", RESULT_DRAW},
        {"jigo", RESULT_DRAW},       {"和", RESULT_DRAW},         {"平", RESULT_DRAW},
    };
    static const Phrase WHOLE[] = {{"0", RESULT_DRAW},
                                   {"b", RESULT_BLACK},
                                   {"w", RESULT_WHITE},
                                   {"black", RESULT_BLACK},
                                   {"white", RESULT_WHITE}};
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        if (scan_starts_with(text, STARTS[i].words))
            return STARTS[i].result;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WHOLE); i++) {
        if (g_ascii_strcasecmp(text, WHOLE[i].words) == 0)
            return WHOLE[i].result;
    }
    return chinese_result_of(text);
}

Ending field_ending(const char *text)
{
    const char *plus = strchr(text, '+');
    for (size_t i = 0; plus && i < G_N_ELEMENTS(REASONS); i++) {
        const char *reason = scan_blanks(plus + 1);
        if (g_ascii_strcasecmp(reason, REASONS[i].letter) == 0 ||
            scan_starts_with(reason, REASONS[i].word))
            return REASONS[i].ending;
    }
    return ENDING_NONE;
}

char *field_result_text(Result result, Ending ending)
{
    static const char *const RESULTS[] = {"", "B+", "W+", "0"};
    const char *reason = "";
    for (size_t i = 0; i < G_N_ELEMENTS(REASONS); i++) {
        if (ending == REASONS[i].ending)
            reason = REASONS[i].letter;
    }
    return g_strconcat(RESULTS[result], reason, NULL);
}

bool field_rule(const char *text, Rule *rule)
{
    /* Patterns for the text in lower case, without its spaces and hyphens. */
    static const struct {
        const char *pattern;
        Rule rule;
    } NAMES[] = {
        {"0", RULE_FREESTYLE},
        {"free", RULE_FREESTYLE},
        {"freestyle*", RULE_FREESTYLE},
        {"无禁手", RULE_FREESTYLE},
        {"1", RULE_STANDARD},
        {"standard*", RULE_STANDARD},
        {"exactfive", RULE_STANDARD},
        {"exact5", RULE_STANDARD},
        {"4", RULE_RENJU},
        {"renju*", RULE_RENJU},
        {"rif", RULE_RENJU},
        {"soosyrv*", RULE_RENJU},
        {"taraguchi*", RULE_RENJU},
        {"yamaguchi", RULE_RENJU},
        {"tarannikov", RULE_RENJU},
        {"sakata", RULE_RENJU},
        {"有禁手", RULE_RENJU},
        {"连珠", RULE_RENJU},
        {"連珠", RULE_RENJU},
        {"9", RULE_CARO_EXACT},
        {"caroexact", RULE_CARO_EXACT},
        {"8", RULE_CARO},
        {"caro*", RULE_CARO},
    };
    if (rule_parse(text, rule))
        return true;
    g_autoptr(GString) name = g_string_ascii_down(g_string_new(text));
    g_string_replace(name, " ", "", 0);
    g_string_replace(name, "-", "", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_pattern_match_simple(NAMES[i].pattern, name->str)) {
            *rule = NAMES[i].rule;
            return true;
        }
    }
    return false;
}
