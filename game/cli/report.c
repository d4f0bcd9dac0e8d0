#include "game/cli/report.h"

#include "game/cli/output.h"

#include <stdio.h>
#include <string.h>

static const char *or_null(const char *text)
{
    return text[0] ? text : NULL;
}

json_t *report_record_json(const Record *record)
{
    json_t *warnings = json_array();
    for (int i = 0; i < record->warning_count; i++)
        json_array_append_new(warnings, json_string(record->warnings[i]));
    return json_pack("{ss? ss? ss? ss ss? ss? so}", "black", or_null(record->black), "white",
                     or_null(record->white), "date", or_null(record->date), "rule", record->rule,
                     "result",
                     record->recorded == RESULT_PLAYING ? NULL : result_name(record->recorded),
                     "resultText", or_null(record->result_text), "warnings", warnings);
}

void report_print_record(const Record *record)
{
    const char *rows[][2] = {
        {"Black", record->black},
        {"White", record->white},
        {"Date", record->date},
        {"Rule", strcmp(record->rule, RULE_NAME) == 0 ? "" : record->rule},
        {"Recorded result", record->result_text},
    };
    int printed = 0;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i][1][0])
            printed += printf("%s: %s\n", rows[i][0], rows[i][1]);
    }
    if (printed)
        putchar('\n');
}
