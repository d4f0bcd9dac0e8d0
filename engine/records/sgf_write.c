#include "engine/records/fields.h"
#include "engine/records/formats.h"
#include "engine/records/scan.h"

#include <string.h>

enum { MOVES_A_LINE = 12 };

static void write_text(Buffer *output, const char *name, const char *text, bool keep_lines)
{
    char clean[RECORD_COMMENT_SIZE];
    scan_copy(clean, sizeof clean, text, strlen(text), keep_lines);
    if (!clean[0])
        return;
    buffer_printf(output, "%s[", name);
    for (const char *c = clean; *c; c++)
        buffer_printf(output, "%s%c", *c == ']' || *c == '\\' ? "\\" : "", *c);
    buffer_printf(output, "]");
}

static bool is_standard_result(const char *text)
{
    return strncmp(text, "B+", 2) == 0 || strncmp(text, "W+", 2) == 0;
}

/* What the file said stays, even against the board, but in the form that other programs read. */
static const char *result_value(const Record *record)
{
    static const char *const VALUES[] = {"", "B+", "W+", "0"};
    const char *text = record->result_text;
    if (record->recorded == RESULT_PLAYING)
        return text[0] ? text : VALUES[record->round.result];
    bool keep = is_standard_result(text) && field_result_of(text) == record->recorded;
    return keep ? text : VALUES[record->recorded];
}

void sgf_write(const Record *record, Buffer *output)
{
    const Game *round = &record->round;
    buffer_printf(output, "(;FF[4]GM[4]CA[UTF-8]AP[Fiveline:" FIVELINE_VERSION "]SZ[%d]",
                  round->board.size);
    write_text(output, "RU", record->rule, false);
    buffer_printf(output, "\n");
    write_text(output, "PB", record->black, false);
    write_text(output, "PW", record->white, false);
    write_text(output, "DT", record->date, false);
    write_text(output, "RE", result_value(record), false);
    write_text(output, "GC", record->comment, true);
    if (record->origin.kind != KIND_OTHER) {
        buffer_printf(output, "\nFL[");
        field_write_origin(&record->origin, output);
        buffer_printf(output, "]");
    }
    for (int i = 0; i < round->count; i++)
        buffer_printf(output, "%s;%c[%c%c]", i % MOVES_A_LINE ? "" : "\n",
                      stone_of_move(i) == STONE_BLACK ? 'B' : 'W', 'a' + round->moves[i].x,
                      'a' + round->moves[i].y);
    buffer_printf(output, ")\n");
}
