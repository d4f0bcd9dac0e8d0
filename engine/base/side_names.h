/* A theme may call the sides something other than Black and White. Every sentence that goes through
 * gettext then says so, before any name of a player or a file is put into it. */
#ifndef ENGINE_BASE_SIDE_NAMES_H
#define ENGINE_BASE_SIDE_NAMES_H

/* "" keeps a side's usual name. Neither may hold a percent sign. Any thread, here and below. */
void side_names_set(const char *black, const char *white);

/* `text`, or a copy that lives for ever, with the names in place of the words in `usual`: the forms
 * of each side's name, with | between them. */
const char *side_names_apply(const char *text, const char *(*usual)(int side));
/* Call when the language changes. */
void side_names_forget(void);

#endif
