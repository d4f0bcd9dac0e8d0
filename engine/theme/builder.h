/* Turns what a theme says to a FivelineThemeSink into a checked Look, laid over the default. */
#ifndef ENGINE_THEME_BUILDER_H
#define ENGINE_THEME_BUILDER_H

#include <fiveline/plugin.h>

#include "engine/base/problem.h"
#include "engine/theme/keys.h"

typedef struct LookBuilder LookBuilder;

/* Finds the theme with that id and has it describe itself to the builder's sink, with `bundled` set
 * meanwhile if it is the game's own. False, with a problem, if there is no such theme. */
typedef bool (*InheritFn)(LookBuilder *builder, const char *id, Problem *problem);

/* The first four members are for the caller. The sink points back here, so do not move one. */
struct LookBuilder {
    FivelineThemeSink sink;
    InheritFn inherit; /* with NULL, `extends` is passed over */
    void *context;
    bool bundled; /* the files that are now being given are the game's own */

    void *listener; /* for whoever replaces the sink's `problem` */
    Look look;
    bool asset_given[ASSET_COUNT];
    bool asset_inherited[ASSET_COUNT]; /* so the next file starts a new list */
    bool board_color_given;
    bool anything_given;
    bool failed;
    Problem problem; /* the first one */
};

/* The sink checks every name, value and file header, so it may be fed from a child's pipe. */
void look_builder_start(LookBuilder *builder);

/* Ends every started builder. `status` is what describe returned. What the theme left out is read
 * from `assets_folder`. On success the caller frees `look`; on failure it is untouched. */
bool look_builder_finish(LookBuilder *builder, int32_t status, const char *assets_folder,
                         Look *look, Problem *problem);

#endif
