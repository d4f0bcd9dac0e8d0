/* One path through a game tree, played out as a Game. It is what the window and the commands hold
 * of a record. */
#ifndef ENGINE_RECORDS_REPLAY_H
#define ENGINE_RECORDS_REPLAY_H

#include "engine/base/problem.h"
#include "engine/records/collection.h"
#include "engine/records/info.h"

/* All zero is the first game's main line, under its own rule. */
typedef struct {
    int game;      /* counted from 1 */
    int variation; /* as tree_line_end counts */
    int size;      /* of a record that names none; 0 means 15 */
    bool has_rule; /* `rule` overrides the record's */
    Rule rule;
} ReplayOptions;

typedef struct {
    Collection *collection;
    GameTree *tree; /* the collection's */
    ReplayOptions options;
    GameInfo info; /* `info.rule_named` is false where the user may want to pick the rule */
    Game game;     /* as far as it is legal. Seat one is the opener. */
    NodeId nodes[GAME_MOVES_MAX + 1]; /* [n]: the position after n moves */
    int moves_left_out;               /* of this path, that are not in `game` */
    /* The game's or, where that is unfinished, what the record says. A record may name a winner
     * and no ending. */
    Result result;
    Ending ending;
    GPtrArray *warnings; /* whole sentences for the user, the file's own included */
} Replay;

/* NULL on failure. `source` names the record in the problem. */
Replay *replay_new(Collection *collection, ReplayOptions options, const char *source,
                   Problem *problem);
/* Of a game that was played here: see tree_of_game. */
Replay *replay_of_game(const Game *game, const char *black, const char *white, int64_t time);
/* Another replay of the same path. */
Replay *replay_under_rule(const Replay *replay, Rule rule);
/* NULL is allowed. */
void replay_free(Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

#endif
