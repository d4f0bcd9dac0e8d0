#include "engine/gomocup/lines.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define CUT "..."
#define BOM "\xEF\xBB\xBF"

static bool finish_line(LineReader *reader)
{
    char *line = reader->line;
    size_t end = reader->length;
    reader->length = 0;
    while (end > 0 && strchr(BLANKS, line[end - 1]))
        end--;
    line[end] = '\0';
    size_t start = strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    start += strspn(line + start, BLANKS);
    memmove(line, line + start, end - start + 1);
    return line[0] != '\0';
}

bool lines_next(LineReader *reader)
{
    while (reader->used < reader->size) {
        char c = reader->input[reader->used++];
        if (c == '\r' || c == '\n') {
            if (finish_line(reader))
                return true;
        } else if (c != '\0' && reader->length < sizeof reader->line - 1) {
            reader->line[reader->length++] = c;
        } else if (c != '\0') {
            memcpy(reader->line + reader->length - strlen(CUT), CUT, strlen(CUT));
        }
    }
    reader->used = reader->size = 0;
    return false;
}

bool lines_start_with(const char *line, const char *start)
{
    return g_ascii_strncasecmp(line, start, strlen(start)) == 0;
}

const char *lines_after_word(const char *line, const char *word)
{
    if (!lines_start_with(line, word))
        return NULL;
    const char *rest = line + strlen(word);
    size_t blanks = strspn(rest, BLANKS);
    return *rest == '\0' || blanks > 0 ? rest + blanks : NULL;
}

const char *lines_after_numbers(const char *text, int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0 && *text++ != ',')
            return NULL;
        char *end;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text)
            return NULL;
        text = end + strspn(end, BLANKS);
    }
    return text;
}

bool lines_numbers(const char *text, int64_t *numbers, int count)
{
    const char *rest = lines_after_numbers(text, numbers, count);
    return rest && *rest == '\0';
}

int lines_rule_number(Rule rule)
{
    static const int NUMBERS[RULE_COUNT] = {[RULE_FREESTYLE] = 0,
                                            [RULE_STANDARD] = 1,
                                            [RULE_RENJU] = 4,
                                            [RULE_CARO] = 8,
                                            [RULE_CARO_EXACT] = 9};
    return NUMBERS[rule];
}

int lines_coordinate(int64_t number)
{
    return number < INT_MIN ? INT_MIN : number > INT_MAX ? INT_MAX : (int)number;
}
