/* What a game tree says about its game as a whole, and the tree of a game that was played here. */
#ifndef ENGINE_RECORDS_INFO_H
#define ENGINE_RECORDS_INFO_H

#include "engine/records/origin.h"
#include "engine/records/tree.h"

/* A longer text is shown up to here, and then "…". The tree keeps all of it. */
enum { INFO_CHARACTERS_MAX = 200, INFO_COMMENT_CHARACTERS_MAX = 2000 };

/* Each text is clean, one line but for the comment, and "" if the record has none. */
typedef struct {
    char *black, *white;
    char *date;        /* YYYY-MM-DD wherever the record's can be understood */
    char *comment;     /* on the game as a whole */
    char *result_text; /* such as "W+R" */
    Result result;     /* that the text names, or RESULT_PLAYING */
    Ending ending;     /* likewise, or ENDING_NONE */
    bool decided;      /* somebody won, but the record does not say who */
    char *rule_text;
    bool rule_named; /* the text is a rule that Fiveline knows; if not, `rule` is freestyle */
    Rule rule;
    char *opening_text, *clock_text; /* ids, in records that Fiveline wrote */
    RecordOrigin origin;
} GameInfo;

GameInfo info_read(const GameTree *tree);
void info_clear(GameInfo *info);

/* With its terms, set-up, events and result. The names may be NULL. `time` is in seconds since
 * 1970, and 0 for no date. */
GameTree *tree_of_game(const Game *game, const char *black, const char *white, int64_t time);
void info_set_result(GameTree *tree, Result result, Ending ending);
void info_set_decided(GameTree *tree);
void info_set_origin(GameTree *tree, const RecordOrigin *origin);

#endif
