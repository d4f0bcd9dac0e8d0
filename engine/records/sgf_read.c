/* SGF's syntax, in one pass and with no tree: the main line is all that comes before the first
 * closing bracket, and the rest is only counted and checked. */
#include "engine/records/formats.h"
#include "engine/records/scan.h"
#include "engine/records/sgf_properties.h"

#include <string.h>

typedef struct {
    Reader *reader;
    const char *at;
    SgfGame *game; /* NULL once the main line has ended */
    int depth;
    int variations;
    bool too_deep;
} Scanner;

static bool is_name_character(char c)
{
    return scan_is_letter(c) || scan_is_digit(c) || c == '_';
}

static size_t name_length(const char *at)
{
    size_t length = 0;
    while (is_name_character(at[length]))
        length++;
    return length;
}

static bool opens_game(const char *at)
{
    if (*at != '(')
        return false;
    at = scan_blanks(at + 1);
    size_t length = name_length(at);
    return *at == ';' || (length > 0 && at[length] == '[');
}

const char *sgf_find(const char *text)
{
    const char *at = strchr(scan_comments(text), '(');
    while (at && !opens_game(at))
        at = strchr(at + 1, '(');
    return at;
}

/* Old files spell names out, as in "AddBlack", and only the capitals count. */
static void read_name(const char *at, size_t length, SgfValue *value)
{
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        bool lower = at[i] >= 'a' && at[i] <= 'z';
        if (lower && length > 2)
            continue;
        if (used == sizeof value->name - 1) {
            used = 0;
            break;
        }
        value->name[used++] = (char)(lower ? at[i] - 'a' + 'A' : at[i]);
    }
    value->name[used] = '\0';
}

/* The closing bracket of a value, or NULL. */
static const char *value_end(const char *at)
{
    for (; *at != ']'; at++) {
        at += *at == '\\';
        if (!*at)
            return NULL;
    }
    return at;
}

/* Whether `at` is a move such as "B[hh]". */
static bool is_move(const char *at)
{
    return (at[0] == 'B' || at[0] == 'W') && at[1] == '[' && scan_is_letter(at[2]) &&
           scan_is_letter(at[3]) && at[4] == ']';
}

/* A value that lacks its own ] ends at that of the next move, which is then lost. */
static void check_for_swallowed_move(Reader *reader, const SgfValue *value)
{
    const size_t move_length = strlen(";B[hh");
    if (value->length < move_length)
        return;
    const char *tail = value->value + value->length - move_length;
    if (*tail == ';' && is_move(tail + 1))
        reader_warn(reader, "%s on line %d seems to lack its ], so %.5s was read as its text.",
                    value->name[0] ? value->name : "A property", reader_line(reader, value->at),
                    tail + 1);
}

static bool scan_property(Scanner *scanner)
{
    SgfValue value = {.at = scanner->at};
    size_t length = name_length(value.at);
    const char *at = scan_blanks(value.at + length);
    if (length == 0 || *at != '[')
        return READER_FAIL(scanner->reader, value.at,
                           "expected a property such as B[hh], but found \"%s\"",
                           reader_quote(value.at).text);
    read_name(value.at, length, &value);
    while (*at == '[') {
        const char *end = value_end(at + 1);
        if (!end)
            return READER_FAIL(scanner->reader, at, "this [ is never closed: the text is cut off");
        value.value = at + 1;
        value.length = (size_t)(end - value.value);
        if (scanner->game && !sgf_take_value(scanner->game, &value))
            return false;
        if (scanner->game && scanner->reader->record.warning_count == 0)
            check_for_swallowed_move(scanner->reader, &value);
        at = scan_blanks(end + 1);
    }
    scanner->at = at;
    return true;
}

static bool scan_bracket(Scanner *scanner)
{
    if (*scanner->at == ')') {
        scanner->depth--;
        scanner->game = NULL;
    } else if (++scanner->depth > RECORD_NESTING_MAX) {
        scanner->too_deep = true;
        return READER_FAIL(scanner->reader, scanner->at,
                           "variations are nested more than %d deep, which is the limit",
                           RECORD_NESTING_MAX);
    }
    const char *next = scan_blanks(scanner->at + 1);
    scanner->variations += *scanner->at == ')' && *next == '(' && scanner->depth > 0;
    scanner->at = next;
    return true;
}

/* From a game's opening bracket to past its closing one. */
static bool scan_game(Scanner *scanner)
{
    do {
        char next = *scanner->at;
        if (!next)
            return READER_FAIL(scanner->reader, scanner->at,
                               "the game has no closing ): the text is cut off");
        if (next == ';')
            scanner->at = scan_blanks(scanner->at + 1);
        else if (!(next == '(' || next == ')' ? scan_bracket(scanner) : scan_property(scanner)))
            return false;
    } while (scanner->depth > 0);
    return true;
}

/* Damage past the first game costs nothing that would have been shown, so it is only a warning. */
static bool scan_other_games(Scanner *scanner)
{
    int games = 1;
    const char *rest = scanner->at;
    while (*rest == '(' && scan_game(scanner)) {
        games++;
        rest = scanner->at;
    }
    if (scanner->too_deep)
        return false;
    if (games > 1)
        reader_warn(scanner->reader, "The record holds %d games. The first is shown.", games);
    if (*rest)
        reader_warn(scanner->reader,
                    "The text from line %d on (\"%s\") is not a whole game, and was left out.",
                    reader_line(scanner->reader, rest), reader_quote(rest).text);
    return true;
}

/* Prose may come before a game. Moves there mean that its start is damaged, and that what looks
 * like the game is one of its variations. */
static bool check_preamble(Reader *reader, const char *start)
{
    for (const char *at = scan_comments(reader->text); at < start; at++) {
        if (is_move(at))
            return READER_FAIL(reader, at,
                               "the move %.5s comes before any \"(;\": the game's start is damaged",
                               at);
    }
    return true;
}

bool sgf_read(Reader *reader, const char *start)
{
    SgfGame game = {.reader = reader};
    Scanner scanner = {.reader = reader, .at = start, .game = &game};
    if (!check_preamble(reader, start) || !scan_game(&scanner) || !sgf_end_game(&game))
        return false;
    if (scanner.variations > 0)
        reader_warn(reader, "The game has %d variation%s. Only its first main line is shown.",
                    scanner.variations, scanner.variations == 1 ? "" : "s");
    return scan_other_games(&scanner);
}
