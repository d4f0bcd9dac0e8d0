/* The user's games, those of them that the filter lets through, and the words for each. */
#ifndef GAME_MODEL_GAME_LIST_H
#define GAME_MODEL_GAME_LIST_H

#include "engine/host/catalog/catalog.h"
#include "engine/records/library.h"
#include "game/model/sentence.h"

typedef enum {
    GAMES_ALL,
    GAMES_WON, /* by the person, against the computer or online */
    GAMES_LOST,
    GAMES_COMPUTER,
    GAMES_TWO_PLAYERS,
    GAMES_ONLINE,
    GAMES_OTHER, /* practice, watched rounds and other people's files */
    GAMES_FILTER_COUNT
} GamesFilter;

typedef struct {
    GameLibrary library;
    bool ready; /* it has been listed at least once */
    GamesFilter filter;
    char *search; /* words that a game's players, date, rule or file name must hold; may be NULL */
    int row_count;
    int *rows; /* indices of the library's games, in its order */
} GameList;

/* Brings the rows in step with the library, the filter and the search. */
void game_list_select(GameList *list, const Catalog *catalog);
void game_list_free(GameList *list);

const char *games_filter_label(GamesFilter filter);
/* What the page says while it has no rows. */
const char *game_list_placeholder(const GameList *list);

typedef struct {
    Sentence title;   /* "You vs Sharp", or the file's name */
    Sentence result;  /* "You won", "Sharp won", "Draw" */
    Sentence details; /* "2026-03-01 18:05 · 31 moves · 15×15" */
    bool won;         /* by the person */
} GameWords;

void game_words(const LibraryGame *game, const Catalog *catalog, GameWords *words);

#endif
