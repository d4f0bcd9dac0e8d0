/* Finds the installation that an executable belongs to. */
#ifndef ENGINE_OS_LAYOUT_H
#define ENGINE_OS_LAYOUT_H

/* Folders under the prefix, with slashes. */
typedef struct {
    const char *programs;  /* such as "bin" */
    const char *libraries; /* such as "lib"; ours are in its folder fiveline */
} Layout;

/* The prefix of `executable`, to be freed. `layout` is the one that the build was told to install,
 * and becomes the default one if the executable lies in that, as it does in the build tree. */
char *layout_find_prefix(const char *executable, Layout *layout);

#endif
