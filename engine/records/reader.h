/* What the three parsers share: messages that name a place, and replaying the moves they found. */
#ifndef ENGINE_RECORDS_READER_H
#define ENGINE_RECORDS_READER_H

#include "engine/records/record.h"

typedef struct {
    Point point;
    Stone color; /* STONE_NONE if the format does not say */
    bool pass;
    const char *at; /* in the text */
} ReadMove;

typedef struct {
    const char *text; /* the whole file, ending in a NUL */
    const char *source;
    Problem *problem;
    Record record;
    int size;
    bool size_named;
    bool decided;   /* the file says that somebody won, but not who */
    int move_count; /* may pass the array's end: those moves cannot be legal */
    ReadMove moves[BOARD_MAX_POINTS + 1];
} Reader;

typedef struct {
    char text[24];
} Quote;

/* The start of the line's rest, safe to print. */
Quote reader_quote(const char *at);
int reader_line(const Reader *reader, const char *at);

/* Reports "SOURCE: line L, column C: ...". */
void reader_report(Reader *reader, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
#define READER_FAIL(...) (reader_report(__VA_ARGS__), false)
void reader_warn(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

bool reader_set_size(Reader *reader, const char *at, int width, int height);
void reader_add_move(Reader *reader, ReadMove move);
/* Plays the moves, and warns of whatever the board does not bear out. */
void reader_finish(Reader *reader);

#endif
