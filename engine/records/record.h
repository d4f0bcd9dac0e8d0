/* A game record: SGF, Piskvork's psq, or a move string. docs/records.md describes the formats. */
#ifndef ENGINE_RECORDS_RECORD_H
#define ENGINE_RECORDS_RECORD_H

#include "engine/base/problem.h"
#include "engine/rules/match.h"

#include <stddef.h>

enum {
    RECORD_BYTES_MAX = 64 * 1024 * 1024,
    RECORD_NESTING_MAX = 10000, /* SGF variations, one inside another */
    RECORD_NAME_SIZE = 96,
    RECORD_DATE_SIZE = 32,
    RECORD_COMMENT_SIZE = 1024,
    RECORD_WARNINGS_MAX = 8,
    RECORD_WARNING_SIZE = 256,
    RECORD_MOVES_SIZE = BOARD_MAX_POINTS * 3 + 16,
};

typedef enum { RECORD_SGF, RECORD_PSQ, RECORD_TXT } RecordFormat;

typedef enum {
    KIND_OTHER, /* not kept by the game: somebody else's file, or the arena's */
    KIND_MATCH,
    KIND_ONLINE,
    KIND_WATCHED,
    KIND_PRACTICE,
} RecordKind;

/* What the game notes about a round that it keeps. Only SGF holds it. */
typedef struct {
    RecordKind kind;
    RoundStamp stamp;
    Stone person; /* seat one's colour in a match, or STONE_NONE */
    int take_backs;
    int opponent_count;
    char opponents[ROUND_OPPONENTS_MAX][ID_SIZE];
} RecordOrigin;

/* Plain data: copy it freely. Texts are valid UTF-8, empty if unknown, and all but the comment
 * are one line. Set them with record_set_text. */
typedef struct {
    Game round; /* the legal moves; round.result is what the board shows */
    char black[RECORD_NAME_SIZE];
    char white[RECORD_NAME_SIZE];
    char date[RECORD_DATE_SIZE];        /* YYYY-MM-DD wherever the file's can be understood */
    Result recorded;                    /* what the file says; RESULT_PLAYING if it names none */
    char result_text[RECORD_NAME_SIZE]; /* and in its words, such as "W+R"; may be left empty */
    char rule[RECORD_NAME_SIZE];        /* RULE_NAME unless the file names another */
    char comment[RECORD_COMMENT_SIZE];  /* on the game as a whole */
    int comments_left_out;              /* those on single moves, which are not kept */
    RecordOrigin origin;
    /* Whole sentences for the user: an illegal move, another rule, a result that the board does
     * not show, variations left out. */
    int warning_count;
    char warnings[RECORD_WARNINGS_MAX][RECORD_WARNING_SIZE];
} Record;

/* A freestyle record of the round, with no date. The names may be NULL. */
void record_init(Record *record, const Game *round, const char *black, const char *white);
/* Copies one line of text into a field, cut at a character if it is too long. */
void record_set_text(char *field, size_t size, const char *text);
/* Sets the date to the local day of a time in seconds since 1970. */
void record_set_date(Record *record, int64_t time);
/* The board's result or, if the board shows none, the recorded one. */
Result record_result(const Record *record);

/* Both go by the content, whatever the extension, and leave `record` alone on failure. `size` is
 * the board of a move string that names none; 0 means 15. `source` names the text in messages,
 * as in "the clipboard". */
bool record_read(const char *path, int size, Record *record, Problem *problem);
bool record_parse(const char *text, size_t length, const char *source, int size, Record *record,
                  Problem *problem);

/* By the extension, in any case. */
bool record_format_of(const char *path, RecordFormat *format, Problem *problem);
/* The file's text, to be freed, or NULL if memory ran out. */
char *record_format(const Record *record, RecordFormat format);
/* Writes the format of the extension, whole or not at all. Fails if the file exists, unless
 * `overwrite`. */
bool record_write(const Record *record, const char *path, bool overwrite, Problem *problem);

typedef struct {
    char text[RECORD_MOVES_SIZE];
} MoveString;

/* For the clipboard: "h8i9h9", after the size ("size 9: e5f6") unless that is 15. */
MoveString record_move_string(const Game *round);

#endif
