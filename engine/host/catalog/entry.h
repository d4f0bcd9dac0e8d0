/* What is known of an AI or a theme without running it. Plain data, with no pointers. */
#ifndef ENGINE_HOST_CATALOG_ENTRY_H
#define ENGINE_HOST_CATALOG_ENTRY_H

#include <fiveline/plugin.h>

#include "engine/host/run/fault.h"
#include "engine/rules/terms.h"

enum {
    ENTRY_ID_SIZE = 33,
    ENTRY_NAME_SIZE = 64,
    ENTRY_DESCRIPTION_SIZE = 256,
    ENTRY_PATH_SIZE = 1024,
    AI_OPTIONS_MAX = 16,
    OPTION_CHOICES_MAX = 16,
    OPTION_CHOICE_SIZE = 32,
    PLAYER_DEFAULT_MEMORY = 256 << 20,
};

/* When ids clash, the earlier origin wins. */
typedef enum { ORIGIN_BUNDLED, ORIGIN_SETTINGS, ORIGIN_USER, ORIGIN_SYSTEM, ORIGIN_PATH } Origin;

typedef struct {
    char id[ENTRY_ID_SIZE];
    char name[ENTRY_NAME_SIZE];
    uint32_t type; /* FIVELINE_OPTION_ */
    /* Filled for every type: a switch runs from 0 to 1, and a choice from 0 to its last index. */
    int32_t min, max, step;
    int32_t default_value;
    int32_t value; /* what the player is given: the default, or what the settings or spec say */
    char choices[OPTION_CHOICES_MAX][OPTION_CHOICE_SIZE];
} AiOption;

typedef struct {
    char id[ENTRY_ID_SIZE];
    char name[ENTRY_NAME_SIZE];
    char description[ENTRY_DESCRIPTION_SIZE];
    char path[ENTRY_PATH_SIZE]; /* of the library or program */
    bool gomocup;
    bool deterministic;
    bool has_analysis;
    bool has_lines;   /* a Gomocup program shows only when asked whether it reports them */
    bool has_opening; /* it is asked for the steps of an opening */
    Origin origin;
    int32_t rank;
    uint32_t sizes; /* FIVELINE_SIZE bits; a Gomocup program is only asked when it plays */
    uint32_t rules; /* rule_bit of each, likewise */
    int option_count;
    AiOption options[AI_OPTIONS_MAX];
} AiEntry;

typedef struct {
    char id[ENTRY_ID_SIZE];
    char name[ENTRY_NAME_SIZE];
    char description[ENTRY_DESCRIPTION_SIZE];
    char path[ENTRY_PATH_SIZE]; /* of the library or folder */
    Origin origin;
    int32_t rank;
    bool is_folder;
    char extends[ENTRY_ID_SIZE]; /* a folder's base, or "" */
} ThemeEntry;

typedef struct {
    char path[ENTRY_PATH_SIZE];
    Problem reason; /* a sentence that names the file */
    FaultKind kind; /* FAULT_LOAD, unless a library misbehaved while it was loading */
} Refusal;

/* "bundled", "settings", "user", "system" or "path". */
const char *origin_name(Origin origin);
bool entry_id_is_valid(const char *id);
/* `human`, `pbrain` and the bundled plugins' ids. */
bool entry_id_is_reserved(const char *id);
/* The nearest valid id: "My Bot 2" gives my-bot-2. */
void entry_id_from_name(const char *name, char id[ENTRY_ID_SIZE]);

/* For a name or a description: safe to show, and ending in an ellipsis if it had to be cut. */
void entry_copy_label(char *label, size_t capacity, const char *text);
/* The path is refused if it is too long. */
bool entry_copy_path(char to[ENTRY_PATH_SIZE], const char *path, Problem *problem);

/* The libraries that come with the game, without their suffix, then NULL. */
extern const char *const BUNDLED_PLUGIN_IDS[];

/* Its FIVELINE_RULE_ bit. */
static inline uint32_t rule_bit(Rule rule)
{
    return 1U << rule;
}

enum { ALL_RULE_BITS = (1 << RULE_COUNT) - 1 };

/* Whether it can be asked for live analysis. */
static inline bool ai_evaluates(const AiEntry *ai)
{
    return ai->has_lines || ai->has_analysis;
}

/* Whether it has the rule and the size. Every AI can play every opening and clock. */
bool ai_plays(const AiEntry *ai, Terms terms, Problem *problem);
/* If not, `problem` (or NULL) says so: "Tiny does not play on 9x9". */
bool ai_plays_size(const AiEntry *ai, int size, Problem *problem);

/* The value as the settings and a spec write it: "3", "true" or a choice's name. */
void ai_option_text(const AiOption *option, char text[OPTION_CHOICE_SIZE]);

/* Sets an option from such a text, in any letter case. */
bool ai_set_option(AiEntry *ai, const char *id, const char *text, Problem *problem);

#endif
