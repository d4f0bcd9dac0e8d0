/* Fiveline's plugin interface: all that an AI or a board theme needs. C99 or C++.
 *
 * A plugin is a shared library that exports one function, fiveline_plugin_entry.
 *
 * - Every struct but FivelinePoint and FivelineStone starts with its own size and only ever grows
 *   at the end. Set struct_size to sizeof the struct, and leave unused members zero.
 * - Optional abilities are extensions, asked for by a versioned name: the plugin's of the plugin,
 *   and the host's of the host. Options and analysis are below; each of the others has a header in
 *   <fiveline/ext/>.
 * - Whoever allocates, frees. Strings and paths are UTF-8.
 * - x runs right and y runs down, from 0 at the top left.
 */
#ifndef FIVELINE_PLUGIN_H
#define FIVELINE_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_ABI_VERSION 1

#if defined(_WIN32)
#define FIVELINE_EXPORT __declspec(dllexport)
#else
#define FIVELINE_EXPORT __attribute__((visibility("default")))
#endif

#define FIVELINE_EMPTY 0
#define FIVELINE_BLACK 1
#define FIVELINE_WHITE 2

#define FIVELINE_OK 0
#define FIVELINE_FAILED 1

/* Rules are bits, so that an AI can list several. <fiveline/ext/referee.h> judges a point under
 * each. There is no "all": a later version may add a rule. */
#define FIVELINE_RULE_FREESTYLE 1u /* five or more in a row win */
#define FIVELINE_RULE_STANDARD 2u  /* exactly five */
/* Black needs exactly five, and loses by an overline, a double four or a double three. */
#define FIVELINE_RULE_RENJU 4u
#define FIVELINE_RULE_CARO 8u        /* five, unless opposing stones touch both ends; or more */
#define FIVELINE_RULE_CARO_EXACT 16u /* as Caro, but a longer line does not win */

/* Board sizes are bits too: FIVELINE_SIZE(9) | FIVELINE_SIZE(15). */
#define FIVELINE_MIN_SIZE 9
#define FIVELINE_MAX_SIZE 22
#define FIVELINE_SIZE(n) (1u << (n))
#define FIVELINE_ALL_SIZES (FIVELINE_SIZE(FIVELINE_MAX_SIZE + 1) - FIVELINE_SIZE(FIVELINE_MIN_SIZE))

typedef struct FivelinePoint {
    int32_t x, y;
} FivelinePoint;

typedef struct FivelineStone {
    int32_t x, y;
    int32_t color; /* FIVELINE_BLACK or FIVELINE_WHITE */
} FivelineStone;

/* What the host offers. It lives until destroy, or describe, has returned. */
typedef struct FivelineHost {
    uint32_t struct_size;
    uint32_t abi_version;
    void *host_data;           /* the host's own */
    const char *plugin_folder; /* the folder that holds the library */
    const char *assets_folder; /* the game's own sprites and sounds */
    uint64_t max_memory;       /* bytes that one instance may use */
    /* Writes one line to the plugin's log. Any thread. */
    void (*log)(const struct FivelineHost *host, const char *line);
    /* Not in the first release: call it through fiveline_host_extension. */
    const void *(*get_extension)(const struct FivelineHost *host, const char *name);
} FivelineHost;

/* The named extension of the host, which lives as long as the host does, or NULL. Any thread. */
static inline const void *fiveline_host_extension(const FivelineHost *host, const char *name)
{
    if (host->struct_size < offsetof(FivelineHost, get_extension) + sizeof host->get_extension ||
        !host->get_extension)
        return NULL;
    return host->get_extension(host, name);
}

/* ---- AIs ---- */

/* A whole position, so an AI keeps no history. It and all it points to live for one call.
 * Nobody has won, and at least one point is empty. Take colours from to_move and the stones: after
 * a pass, or in a position that was set up, they do not follow from the count. */
typedef struct FivelineRequest {
    uint32_t struct_size;
    uint32_t rule;               /* one FIVELINE_RULE_ bit */
    int32_t size;                /* the board is size by size */
    int32_t to_move;             /* FIVELINE_BLACK or FIVELINE_WHITE */
    const uint8_t *cells;        /* cells[y * size + x] is FIVELINE_EMPTY, _BLACK or _WHITE */
    const FivelineStone *stones; /* the same stones, as a list */
    uint32_t stone_count;
    uint32_t order_known;   /* 1 if the list is in the order of play */
    uint32_t turn_time_ms;  /* answer within this time */
    uint32_t match_time_ms; /* what is left for the whole game; 0 if there is no such clock */
    uint64_t seed;          /* take every random choice from this */
    void *host_data;        /* the host's own */
    /* Nonzero once the host wants the call to end: return at once, with the best move so far.
     * It does not watch turn_time_ms. Any thread; ask every few milliseconds. */
    int32_t (*should_stop)(const struct FivelineRequest *request);
} FivelineRequest;

/* The same position, options and seed always give the same move. */
#define FIVELINE_AI_DETERMINISTIC 1u

/* Several instances may think at once, each on its own thread. Calls on one instance never
 * overlap, but may come from different threads. */
typedef struct FivelineAi {
    uint32_t struct_size;
    int32_t rank;            /* lists sort by it, weakest first: Rookie is 100, Master 400 */
    const char *id;          /* [a-z][a-z0-9_-]{0,31} */
    const char *name;        /* shown in the level row */
    const char *description; /* one sentence */
    uint32_t sizes;          /* FIVELINE_SIZE bits */
    uint32_t rules;          /* FIVELINE_RULE_ bits */
    uint32_t flags;          /* FIVELINE_AI_ bits */
    uint32_t reserved;       /* 0 */
    /* Optional. Returns the instance, or NULL on failure. Without it the instance is NULL. */
    void *(*create)(const FivelineHost *host);
    /* Optional. The last call on an instance. */
    void (*destroy)(void *instance);
    /* Stores an empty point in *move and returns FIVELINE_OK. A foul loses the game. */
    int32_t (*move)(void *instance, const FivelineRequest *request, FivelinePoint *move);
    /* Optional. Returns the named extension, which lives as long as the library, or NULL.
     * Any thread. */
    const void *(*get_extension)(const char *name);
} FivelineAi;

/* ---- AI extension: options, shown in Settings and kept in the settings file ---- */

#define FIVELINE_EXT_OPTIONS "fiveline.options/1"

#define FIVELINE_OPTION_NUMBER 1 /* a whole number from min to max */
#define FIVELINE_OPTION_SWITCH 2 /* 0 or 1 */
#define FIVELINE_OPTION_CHOICE 3 /* an index into choices */

typedef struct FivelineOption {
    uint32_t struct_size;
    uint32_t type;    /* FIVELINE_OPTION_ */
    const char *id;   /* [a-z][a-z0-9_-]{0,31} */
    const char *name; /* shown in Settings */
    int32_t default_value;
    int32_t min, max, step;     /* numbers only; step is one click in Settings, and 0 means 1 */
    const char *const *choices; /* choices only: names, then NULL */
} FivelineOption;

typedef struct FivelineOptions {
    uint32_t struct_size;
    uint32_t count;
    const FivelineOption *const *options;
    /* Called for every option after create, and between moves when one changes. The value is
     * always in range. id lives for the call. */
    void (*set)(void *instance, const char *id, int32_t value);
} FivelineOptions;

/* ---- AI extension: analysis, for Review ---- */

#define FIVELINE_EXT_ANALYSIS "fiveline.analysis/1"

#define FIVELINE_SCORE_LIMIT 10000

/* The search so far, as the side to move sees it. */
typedef struct FivelineReport {
    uint32_t struct_size;
    /* Within FIVELINE_SCORE_LIMIT either way. The chance of winning is about
     * 1 / (1 + exp(-score / 200)). */
    int32_t score;
    /* n > 0: the search sees a win in n stones, counting both sides'; n < 0: a loss; else 0. */
    int32_t win_in;
    int32_t depth;
    uint64_t nodes;
    const FivelinePoint *line; /* best play, starting with the side to move */
    uint32_t line_length;
    uint32_t reserved; /* 0 */
} FivelineReport;

/* The report and its line need only live for the call. */
typedef void (*FivelineReportFn)(void *context, const FivelineReport *report);

typedef struct FivelineAnalysis {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* Searches at full strength within the request's time, as move does. Calls report at least
     * once, from the calling thread, and returns FIVELINE_OK. The last report counts. */
    int32_t (*analyze)(void *instance, const FivelineRequest *request, FivelineReportFn report,
                       void *context);
} FivelineAnalysis;

/* ---- Themes ---- */

/* A theme never draws: it hands over named values, with the names of theme.cfg. What it leaves
 * out comes from the default theme. The host copies everything, and the sink lives for one call. */
typedef struct FivelineThemeSink {
    uint32_t struct_size;
    uint32_t reserved;
    void *host_data; /* the host's own */
    void (*color)(const struct FivelineThemeSink *sink, const char *name, uint32_t rrggbbaa);
    void (*number)(const struct FivelineThemeSink *sink, const char *name, double value);
    void (*text)(const struct FivelineThemeSink *sink, const char *name, const char *value);
    /* A sprite (PNG, JPEG, SVG), sound (WAV, OGG, MP3) or font (TTF, OTF), from a file or from
     * memory. Giving the name of a list again adds a variant or a frame. */
    void (*file)(const struct FivelineThemeSink *sink, const char *name, const char *path);
    void (*data)(const struct FivelineThemeSink *sink, const char *name, const void *bytes,
                 uint64_t size);
    /* Says why the theme cannot be used. */
    void (*problem)(const struct FivelineThemeSink *sink, const char *message);
} FivelineThemeSink;

typedef struct FivelineTheme {
    uint32_t struct_size;
    int32_t rank;            /* lists sort by it: Wood is 100 */
    const char *id;          /* [a-z][a-z0-9_-]{0,31} */
    const char *name;        /* shown in Settings */
    const char *description; /* one sentence */
    /* Fills the sink and returns FIVELINE_OK. Any thread, any number of times. */
    int32_t (*describe)(const FivelineHost *host, const FivelineThemeSink *sink);
} FivelineTheme;

/* ---- The entry ---- */

typedef struct FivelinePlugin {
    uint32_t struct_size;
    uint32_t abi_version; /* FIVELINE_ABI_VERSION */
    uint32_t ai_count;
    uint32_t theme_count;
    const FivelineAi *const *ais;
    const FivelineTheme *const *themes;
    /* Optional. Extensions of the plugin as a whole, as in FivelineAi. */
    const void *(*get_extension)(const char *name);
} FivelinePlugin;

/* Called after loading, before anything else, and perhaps again later. What it returns must live,
 * unchanged, as long as the library. Keep it quick: load big files in create. */
FIVELINE_EXPORT const FivelinePlugin *fiveline_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
