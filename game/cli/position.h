/* A POSITION on the command line: --moves with --size, or a record's path as the operand. */
#ifndef GAME_CLI_POSITION_H
#define GAME_CLI_POSITION_H

#include "engine/base/flags.h"
#include "engine/records/record.h"

/* Start with {0}. */
typedef struct {
    const char *moves;
    int size;
} PositionFlags;

/* Two entries of a command's flag table. */
#define POSITION_FLAGS(position)                                                                   \
    FLAG_TEXT("--moves", "LIST", &(position)->moves, "the moves so far, such as \"h8 i9 h9\""),    \
        FLAG_INT("--size", "N", &(position)->size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,                 \
                 "the board's size, 9 to 22 (default 15)")

#define POSITION_HELP "A POSITION is --moves, with --size if need be, or the path of a game record."

/* `path` is the operand, or NULL. With neither it nor --moves, the board is empty. Returns
 * EXIT_OK, or the exit status after printing why not. */
int position_read(const Usage *usage, const PositionFlags *flags, const char *path, Game *round);
/* The same, with the players and all else that a record says. */
int position_read_record(const Usage *usage, const PositionFlags *flags, const char *path,
                         Record *record);

#endif
