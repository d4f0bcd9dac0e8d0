#include "engine/records/reader.h"

#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LETTER_COUNT = 26, ROW_MAX = 999 };

Quote reader_quote(const char *at)
{
    Quote quote;
    scan_copy(quote.text, sizeof quote.text, at, strcspn(at, "\r\n"), false);
    return quote;
}

static const char *find_line(const Reader *reader, const char *at, int *line)
{
    const char *start = reader->text;
    *line = 1;
    for (const char *c = start; c < at; c++) {
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            start = c + 1;
            ++*line;
        }
    }
    return start;
}

int reader_line(const Reader *reader, const char *at)
{
    int line;
    find_line(reader, at, &line);
    return line;
}

void reader_report(Reader *reader, const char *at, const char *format, ...)
{
    char cause[RECORD_WARNING_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    int line;
    int column = 1;
    for (const char *c = find_line(reader, at, &line); c < at; c++)
        column += (*c & 0xc0) != 0x80;
    problem_set(reader->problem, "%s: line %d, column %d: %s", reader->source, line, column, cause);
}

void reader_warn(Reader *reader, const char *format, ...)
{
    Record *record = &reader->record;
    if (record->warning_count == RECORD_WARNINGS_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record->warnings[record->warning_count++], RECORD_WARNING_SIZE, format, arguments);
    va_end(arguments);
}

bool reader_set_size(Reader *reader, const char *at, int width, int height)
{
    if (width != height || !board_size_is_valid(width))
        return READER_FAIL(reader, at,
                           "the board is %dx%d, but its size must be square and from %d to %d",
                           width, height, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    reader->size = width;
    reader->size_named = true;
    return true;
}

void reader_add_move(Reader *reader, ReadMove move)
{
    if (reader->move_count <= BOARD_MAX_POINTS)
        reader->moves[reader->move_count] = move;
    reader->move_count++;
}

/* As a coordinate where there is one; otherwise as the file has it. */
static Quote name_move(const ReadMove *move, int size)
{
    Quote name = reader_quote(move->at);
    Point point = move->point;
    int row = size - point.y;
    if (!move->pass && point.x >= 0 && point.x < LETTER_COUNT && row > 0 && row <= ROW_MAX)
        snprintf(name.text, sizeof name.text, "%s", point_name(point, size).text);
    else if (name.text[0])
        name.text[1 + strcspn(name.text + 1, " ;()")] = '\0';
    return name;
}

/* Why the move cannot be played, or NULL. */
static const char *fault_of(const Game *round, const ReadMove *move)
{
    MoveVerdict verdict = game_judge(round, move->point);
    if (verdict == MOVE_AFTER_END)
        return round->result == RESULT_DRAW ? "comes after the board was full"
                                            : "comes after the win";
    if (move->pass)
        return "is illegal: it is a pass";
    if (move->color != STONE_NONE && move->color != game_to_move(round))
        return move->color == STONE_BLACK ? "is illegal: black plays out of turn"
                                          : "is illegal: white plays out of turn";
    if (verdict == MOVE_OK)
        return NULL;
    return verdict == MOVE_OCCUPIED ? "is illegal: the point is already taken"
                                    : "is illegal: it is off the board";
}

static void play_moves(Reader *reader)
{
    Game *round = &reader->record.round;
    game_init(round, reader->size);
    for (int i = 0; i < reader->move_count; i++) {
        const ReadMove *move = &reader->moves[i];
        const char *fault = fault_of(round, move);
        if (!fault) {
            game_play(round, move->point);
            continue;
        }
        reader_warn(reader, "Move %d (%s, line %d) %s. The game is shown up to there.", i + 1,
                    name_move(move, reader->size).text, reader_line(reader, move->at), fault);
        if (!reader->size_named && !move->pass && !board_contains(&round->board, move->point))
            reader_warn(reader, "The record names no board size, so %dx%d was assumed.",
                        reader->size, reader->size);
        return;
    }
}

static void check_result(Reader *reader)
{
    static const char *const OUTCOMES[] = {"no result", "a win for black", "a win for white",
                                           "a draw"};
    const Record *record = &reader->record;
    Result shown = record->round.result;
    if (record->recorded != RESULT_PLAYING && record->recorded != shown)
        reader_warn(reader, "The recorded result is %s (%s), but the board shows %s.",
                    OUTCOMES[record->recorded], record->result_text, OUTCOMES[shown]);
    else if (reader->decided && result_winner(shown) == STONE_NONE)
        reader_warn(reader,
                    "The recorded result is a win, perhaps by forfeit, but the board shows %s.",
                    OUTCOMES[shown]);
    else if (record->recorded == RESULT_PLAYING && record->result_text[0])
        reader_warn(reader, "The recorded result, \"%s\", names neither a winner nor a draw.",
                    record->result_text);
}

void reader_finish(Reader *reader)
{
    play_moves(reader);
    check_result(reader);
    if (strcmp(reader->record.rule, RULE_NAME) != 0)
        reader_warn(reader, "The game's rule is %s. It is shown under " RULE_NAME ".",
                    reader->record.rule);
}
