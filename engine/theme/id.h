/* A theme folder's id, which comes from its name. */
#ifndef ENGINE_THEME_ID_H
#define ENGINE_THEME_ID_H

enum { THEME_ID_SIZE = 33 };

/* Always a valid id. "My Theme" is my-theme. A name that is too long, or has letters beyond ASCII,
 * gets a hash at the end to keep it apart from others. */
void theme_id_from_name(const char *name, char id[THEME_ID_SIZE]);

#endif
