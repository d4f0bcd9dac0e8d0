#include "game/cli/report.h"

#include "engine/rules/notation.h"
#include "engine/words/terms.h"
#include "game/cli/output.h"

#include <stdio.h>

static const char *or_null(const char *text)
{
    return text[0] ? text : NULL;
}

json_t *report_game_json(const Game *game)
{
    Terms terms = game->terms;
    bool playing = game->result == RESULT_PLAYING;
    json_t *events = json_array();
    for (int i = 0; i < game->event_count; i++)
        json_array_append_new(events, json_string(event_text(game->events[i], terms.size).text));
    return json_pack(
        "{si ss ss ss so so ss? ss ss?}", "size", terms.size, "rule", rule_id(terms.rule),
        "opening", opening_id(terms.opening), "clock", clock_text(terms.clock).text, "moves",
        output_json_points(game->moves, game->count, terms.size), "events", events, "toMove",
        playing ? stone_name(game_to_move(game)) : NULL, "result", result_name(game->result),
        "reason", playing ? NULL : ending_name(game->ending));
}

/* As the record has it, but a number or another word for freestyle becomes the id. */
static const char *recorded_rule(const GameInfo *info)
{
    bool as_id = !*info->rule_text ||
                 (info->rule_named && (info->rule == RULE_FREESTYLE || !info->rule_text[1]));
    return as_id ? rule_id(info->rule) : info->rule_text;
}

static Result recorded_result(const Replay *replay)
{
    return replay->game.result == RESULT_PLAYING ? replay->result : replay->info.result;
}

json_t *report_record_json(const Replay *replay)
{
    const GameInfo *info = &replay->info;
    json_t *warnings = json_array();
    for (guint i = 0; i < replay->warnings->len; i++)
        json_array_append_new(warnings, json_string(replay->warnings->pdata[i]));
    Result result = recorded_result(replay);
    TreeCounts counts = tree_counts(replay->tree);
    return json_pack(
        "{ss? ss? ss? ss sb ss? ss? ss? si si si si so}", "black", or_null(info->black), "white",
        or_null(info->white), "date", or_null(info->date), "rule", recorded_rule(info), "ruleNamed",
        info->rule_named, "result", result == RESULT_PLAYING ? NULL : result_name(result),
        "resultText", or_null(info->result_text), "reason",
        replay->ending == ENDING_NONE ? NULL : ending_name(replay->ending), "games",
        (int)replay->collection->games->len, "nodes", counts.moves, "variations", counts.variations,
        "comments", counts.comments, "warnings", warnings);
}

static char *result_words(const Replay *replay)
{
    static const char *const RESULTS[] = {"", "Black won", "White won", "a draw"};
    Result result = recorded_result(replay);
    const char *text = replay->info.result_text;
    if (result == RESULT_PLAYING)
        return g_strdup(*text || !replay->info.decided || replay->result != RESULT_PLAYING
                            ? text
                            : "a win, but the file does not say whose");
    if (!*text && replay->ending == ENDING_NONE)
        return g_strdup(RESULTS[result]);
    return g_strdup_printf("%s (%s)", RESULTS[result], *text ? text : ending_name(replay->ending));
}

void report_print_record(const Replay *replay)
{
    const GameInfo *info = &replay->info;
    Terms terms = replay->game.terms;
    g_autofree char *title = terms_title(terms);
    g_autofree char *result = result_words(replay);
    const char *rows[][2] = {
        {"Black", info->black},
        {"White", info->white},
        {"Date", info->date},
        {"Terms", terms_equal(terms, terms_plain(terms.size)) ? "" : title},
        {"Recorded result", result},
    };
    bool printed = false;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i][1][0])
            output_line("%s: %s", rows[i][0], rows[i][1]);
        printed |= rows[i][1][0] != '\0';
    }
    if (printed)
        putchar('\n');
}
