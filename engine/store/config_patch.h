/* Changes one value in a libconfig text. libconfig's own writer would drop the comments. */
#ifndef ENGINE_STORE_CONFIG_PATCH_H
#define ENGINE_STORE_CONFIG_PATCH_H

#include <glib.h>

/* `names` leads through the groups to the setting, and ends with NULL. What is missing is added.
 * `value` is written as it is, and the text must be one that config_text_parse accepts. */
void config_patch(GString *text, const char *const *names, const char *value);

#endif
