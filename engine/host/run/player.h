/* An AI that is ready to move: a bundled plugin, a library in a child process, or a Gomocup
 * program. Calls on one player must not overlap; different players may think at once. */
#ifndef ENGINE_HOST_RUN_PLAYER_H
#define ENGINE_HOST_RUN_PLAYER_H

#include "engine/host/catalog/entry.h"
#include "engine/rules/game.h"
#include "engine/store/settings.h"

typedef struct Player Player;

typedef struct {
    FaultKind kind;
    Problem problem; /* names the AI and the cause: "Tiny crashed (segmentation fault)" */
} Fault;

typedef struct {
    union {
        const Game *game;
        const Game *round; /* going: use `game` */
    };
    const Board *board; /* going, with `to_move`: give a game that game_set_up has made */
    Stone to_move;
    /* For this one event. On a clock the host shortens it, so that the time lasts. */
    uint32_t turn_time_ms;
    /* What the seat has left, if the caller knows better than the game does; otherwise 0. */
    uint32_t match_time_ms;
    uint64_t seed;
    /* NULL, or a flag that another thread may set. The call then returns within about 200 ms, with
     * the best move so far or FAULT_STOPPED. */
    const atomic_bool *stop;
} Turn;

typedef struct {
    Event event;  /* game_apply takes it; spent_ms is the caller's to fill */
    bool by_host; /* the AI left this step to the host: tell the players so */
} Decision;

/* As FivelineReport, checked: the line is legal from the position. */
enum { EVALUATION_LINE_MAX = 64 };
typedef struct {
    int score;
    int win_in;
    int depth;
    uint64_t nodes;
    int line_length; /* at least 1 */
    Point line[EVALUATION_LINE_MAX];
} Evaluation;

/* Called on the thread that called player_analyze, as the search deepens. */
typedef void (*EvaluationFn)(void *context, const Evaluation *evaluation);

/* For the whole process: call it before the first scan or player, or not at all. */
typedef struct {
    bool no_isolation;  /* --no-isolation: every library runs in this process, for a debugger */
    bool log_to_stderr; /* --log: besides plugins.log in the state folder */
} HostOptions;
void host_configure(HostOptions options);

/* Gives the options the values that the settings have for them (`settings` may be NULL), and the
 * rest their defaults. A scan has done this already. False, with the first, if a value was bad:
 * that one keeps its default. */
bool ai_apply_settings(AiEntry *ai, const Settings *settings, Problem *problem);

/* Puts `option->value` into the settings, ready for settings_save. False if they are full. */
bool ai_store_option(const AiEntry *ai, const AiOption *option, Settings *settings);

/* Finds what a command line names: an id or a library's path, either with `:option=value,...`
 * after it, or `pbrain:PATH`. It scans only as far as it must. `settings` may be NULL. */
bool ai_resolve(const char *spec, const Settings *settings, AiEntry *ai, Problem *problem);

/* The same, but a library that crashes, hangs or floods while loading is found too: `ai` is then
 * just named after the file, and `fault` has the cause. For a sound one its kind is FAULT_NONE. */
bool ai_resolve_even_broken(const char *spec, const Settings *settings, AiEntry *ai, Fault *fault);

/* Copies the entry, and starts nothing: the AI is loaded, from the file as it is then, by the first
 * call below. So this never blocks, and is NULL only when memory has run out. */
Player *player_open(const AiEntry *ai);

/* ai_resolve, player_open and player_start together. NULL on failure. */
Player *player_open_spec(const char *spec, const Settings *settings, Problem *problem);

/* Lowers or raises the memory that the AI is told it may use. A running one starts afresh. */
enum { PLAYER_DEFAULT_MEMORY = 256 << 20 };
void player_set_memory(Player *player, uint64_t bytes);

/* Optional: loads the AI now. `stop` may be NULL. */
bool player_start(Player *player, const atomic_bool *stop, Fault *fault);
/* The same. A Gomocup program, which needs the terms, gets ready too. */
bool player_start_for(Player *player, Terms terms, const atomic_bool *stop, Fault *fault);

/* These block. An AI in another process that overruns its time by a second and a half is stopped.
 * After any fault the player may be asked again: it starts afresh. */

/* The next event of the seat that game_step names, at any step of any opening. A stone may be a
 * foul, which loses. If only fouls are left, it is a pass. */
bool player_act(Player *player, const Turn *turn, Decision *decision, Fault *fault);
/* An empty point for the colour to move, whatever the opening asks for. */
bool player_move(Player *player, const Turn *turn, Point *move, Fault *fault);
bool player_analyze(Player *player, const Turn *turn, EvaluationFn progress, void *context,
                    Evaluation *result, Fault *fault); /* `progress` may be NULL */

const AiEntry *player_entry(const Player *player);

/* Ends its process, if it has one, within about 200 ms. `player` may be NULL. */
void player_close(Player *player);

/* "crash", "timeout", "illegal" and so on. */
const char *fault_kind_name(FaultKind kind);

#endif
