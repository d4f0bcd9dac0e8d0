/* A POSITION on the command line: --moves with --size, or a record's path as the operand. */
#ifndef GAME_CLI_POSITION_H
#define GAME_CLI_POSITION_H

#include "engine/base/flags.h"
#include "engine/records/record.h"

/* Start with {0}. */
typedef struct {
    const char *moves;
    const char *rule;
    ReplayOptions options;
} PositionFlags;

/* Entries of a command's flag table. */
#define RECORD_FLAGS(position)                                                                     \
    FLAG_INT("--size", "N", &(position)->options.size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,             \
             "the board's size, 9 to 22, unless a record names it (default 15)"),                  \
        FLAG_TEXT("--rule", "ID", &(position)->rule,                                               \
                  "freestyle, standard, renju, caro or caro-exact; overrides a record's"),         \
        FLAG_INT("--game", "N", &(position)->options.game, 1, RECORD_GAMES_MAX,                    \
                 "which game of a file of several (default 1)"),                                   \
        FLAG_INT("--variation", "N", &(position)->options.variation, 1, RECORD_NODES_MAX,          \
                 "which line of a record's tree (default 1, the main line)")
#define POSITION_FLAGS(position)                                                                   \
    FLAG_TEXT("--moves", "LIST", &(position)->moves,                                               \
              "the moves so far, such as \"h8 i9 pass h9\""),                                      \
        RECORD_FLAGS(position)

#define POSITION_HELP "A POSITION is --moves, with --size if need be, or the path of a game record."

/* `path` is the operand, or NULL. With neither it nor --moves, the board is empty. Returns
 * EXIT_OK, or the exit status after printing why not. */
int position_read_replay(const Usage *usage, const PositionFlags *flags, const char *path,
                         Replay **replay);
/* The same, for playing on: a resignation, a draw by agreement or the like is taken back. */
int position_read(const Usage *usage, const PositionFlags *flags, const char *path, Game *game);

#endif
