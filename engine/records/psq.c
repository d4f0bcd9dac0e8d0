/* Piskvork's format: a header, a move a line, then perhaps names and a tournament's result. */
#include "engine/records/fields.h"
#include "engine/records/formats.h"
#include "engine/records/scan.h"

#include <string.h>

#define SIGNATURE "piskvorky"
/* Piskvork takes any other name for the path of an engine, and saves it in its settings. */
#define PERSON_PREFIX "homo-"

enum { NUMBERS_MAX = 3, HEADER_COMMAS = 2 };

/* A line, read as numbers with commas between. */
typedef struct {
    int count;
    int numbers[NUMBERS_MAX];
    const char *rest; /* what follows them */
} Numbers;

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static bool ends_line(const char *at)
{
    return !*at || *at == '\r' || *at == '\n' || *at == '\x1a';
}

static const char *next_line(const char *at)
{
    return scan_blanks(scan_next_line(at));
}

static Numbers read_numbers(const char *at)
{
    Numbers line = {.rest = at};
    while (line.count < NUMBERS_MAX && scan_number(&at, &line.numbers[line.count])) {
        line.count++;
        line.rest = skip_spaces(at);
        if (*line.rest != ',')
            break;
        at = line.rest = skip_spaces(line.rest + 1);
    }
    return line;
}

static bool is_move(const Numbers *line)
{
    return line->count >= 2 && ends_line(line->rest);
}

const char *psq_find(const char *text)
{
    const char *at = scan_comments(text);
    return text_starts_with_nocase(at, SIGNATURE) ? at : NULL;
}

/* The header's last number is 1 when the player named second had black. */
static bool read_header(Reader *reader, const char *start, bool *swapped)
{
    const char *at = scan_blanks(start + strlen(SIGNATURE));
    int width, height;
    if (!scan_number(&at, &width) || text_lower(*at++) != 'x' || !scan_number(&at, &height))
        return READER_FAIL(reader, start, "the header gives no board size, as \"Piskvorky 20x20\"");
    size_t length = strcspn(at, "\r\n");
    while (length > 0 && strchr(" \t", at[length - 1]))
        length--;
    int commas = 0;
    for (size_t i = 0; i < length; i++)
        commas += at[i] == ',';
    if (commas > HEADER_COMMAS)
        return READER_FAIL(reader, start, "the header runs on: each move needs a line of its own");
    *swapped = length >= 2 && at[length - 1] == '1' && strchr(" ,", at[length - 2]);
    return reader_set_size(reader, start, width, height);
}

/* Such as "2,Renju". The digit is 0 for a draw; otherwise it is the winner's place in the pairing,
 * which the file does not hold. A tournament's name starts with its rule. */
static void read_tournament(Reader *reader, const Numbers *line)
{
    static const char *const RULES[] = {"standard", "renju", "caro"};
    if (line->numbers[0] == 0)
        field_read_result(&reader->record, "0");
    reader->decided = line->numbers[0] > 0;
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
        if (text_starts_with_nocase(line->rest, RULES[i]))
            field_read_rule(&reader->record, RULES[i]);
    }
}

static bool fail_move(Reader *reader, const char *at)
{
    return READER_FAIL(reader, at, "expected a move such as 10,10 or 10,10,250, but found \"%s\"",
                       reader_quote(at).text);
}

/* Whether the line ends as a move does, in two numbers with a comma between. */
static bool ends_like_move(const char *at)
{
    for (const char *c = at; !ends_line(c); c++) {
        if (c > at && *c == ',' && scan_is_digit(c[-1]) && scan_is_digit(c[1]) &&
            ends_line(skip_spaces(c + 1 + strspn(c + 1, "0123456789"))))
            return true;
    }
    return false;
}

/* A name may start with a digit, but one that is all digits and punctuation is a damaged move. */
static bool is_damaged_move(const char *at, const Numbers *line)
{
    if (ends_like_move(at))
        return true;
    if (line->count == 0)
        return false;
    return line->count >= 2 || *skip_spaces(at + strspn(at, "-0123456789")) == ',' ||
           ends_line(at + strspn(at, "-0123456789 \t.;:"));
}

static bool read_trailer(Reader *reader, const char *at, bool swapped)
{
    char *names[] = {reader->record.black, reader->record.white};
    const char *start = at;
    int name_count = 0;
    bool coded = false;
    for (; *at; at = next_line(at)) {
        Numbers line = read_numbers(at);
        if (text_starts_with_nocase(at, SIGNATURE " ")) {
            reader_warn(reader, "Another game starts on line %d. The first is shown.",
                        reader_line(reader, at));
            return true;
        }
        if (is_move(&line))
            return fail_move(reader, start);
        bool lone_number =
            line.count == 1 && ends_line(line.rest) && !memchr(at, ',', line.rest - at);
        if (lone_number && at == start && line.numbers[0] > 0 && !*line.rest)
            return READER_FAIL(reader, at, "the text is cut off in the middle of a move");
        bool person = text_starts_with_nocase(at, PERSON_PREFIX);
        const char *name = person ? at + strlen(PERSON_PREFIX) : at;
        if (lone_number)
            coded = true;
        else if (line.count == 1 && (coded || name_count == 2))
            read_tournament(reader, &line);
        else if (!person && is_damaged_move(at, &line))
            return fail_move(reader, at);
        else if (name_count < 2 && !coded)
            scan_copy(names[name_count++ ^ swapped], RECORD_NAME_SIZE, name, strcspn(name, "\r\n"),
                      false);
    }
    return true;
}

static void forget_placeholder(char *name)
{
    if (strcmp(name, "?") == 0)
        name[0] = '\0';
}

bool psq_read(Reader *reader, const char *start)
{
    bool swapped;
    if (!read_header(reader, start, &swapped))
        return false;
    const char *at = next_line(start);
    for (; *at; at = next_line(at)) {
        Numbers line = read_numbers(at);
        if (!is_move(&line))
            break;
        Point point = {line.numbers[0] - 1, line.numbers[1] - 1};
        reader_add_move(reader, (ReadMove){.point = point, .at = at});
    }
    if (!read_trailer(reader, at, swapped))
        return false;
    forget_placeholder(reader->record.black);
    forget_placeholder(reader->record.white);
    return true;
}

static void write_name(Buffer *output, const char *name)
{
    char clean[RECORD_NAME_SIZE];
    record_set_text(clean, sizeof clean, name);
    buffer_printf(output, PERSON_PREFIX "%s\r\n", clean);
}

void psq_write(const Record *record, Buffer *output)
{
    const Game *round = &record->round;
    buffer_printf(output, "Piskvorky %dx%d, 0:0, 0\r\n", round->board.size, round->board.size);
    for (int i = 0; i < round->count; i++)
        buffer_printf(output, "%d,%d,0\r\n", round->moves[i].x + 1, round->moves[i].y + 1);
    write_name(output, record->black);
    write_name(output, record->white);
    buffer_printf(output, "-1\r\n");
}
