/* What the parsers share: the limits, messages that name a place, and building the trees. */
#ifndef ENGINE_RECORDS_FORMATS_READER_H
#define ENGINE_RECORDS_FORMATS_READER_H

#include "engine/base/problem.h"
#include "engine/records/collection.h"

/* For one file. Past any of them it is refused. */
enum {
    RECORD_BYTES_MAX = 64 * 1024 * 1024,
    RECORD_GAMES_MAX = 100000,
    RECORD_NODES_MAX = 5000000,
    RECORD_VALUES_MAX = 10000000, /* of properties */
    RECORD_NESTING_MAX = 10000,   /* SGF variations, one inside another */
};

typedef struct {
    const char *text;       /* the whole file: valid UTF-8 with LF line ends, unless it is binary */
    const char *binary_end; /* NULL unless it is */
    const char *source;     /* NULL if it was pasted */
    Problem *problem;
    int assumed_size;
    Collection *collection;
    CollectionGame *game; /* the one in hand */
    NodeId node;          /* its latest */
    int node_count, value_count;
    bool past_limit;
    /* Lines are counted only once, while places come in order. */
    size_t counted;
    int line_ends;
} Reader;

typedef struct {
    char text[112];
} Quote;

/* The start of the line's rest, safe to print. */
Quote reader_quote(const char *at);
int reader_line(Reader *reader, const char *at);

/* Reports the cause with the source and, unless `at` is NULL, the place. */
void reader_report(Reader *reader, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
#define READER_FAIL(...) (reader_report(__VA_ARGS__), false)
/* The same, but it refuses only the game in hand, and reading goes on. */
void reader_refuse_game(Reader *reader, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* Reads games while `read_game` leaves text after them. Damage past the first costs nothing that is
 * shown, so it is only a warning. */
bool reader_read_games(Reader *reader, const char *at,
                       bool (*read_game)(Reader *reader, const char **at));

/* Refuses the game if the board is impossible. */
bool reader_set_size(Reader *reader, const char *at, int width, int height);
/* These fail only at a limit. A new node is a child of the latest. */
bool reader_add_node(Reader *reader, const char *at);
bool reader_count_value(Reader *reader, const char *at);
/* For the formats in which Black begins and the colours take turns. */
bool reader_add_move(Reader *reader, const char *at, Event event);

#endif
