/* Notices that a theme folder was edited. */
#ifndef ENGINE_THEME_STAMP_H
#define ENGINE_THEME_STAMP_H

#include <stdint.h>

/* Changes when a file in the folder or its subfolders is saved, added or removed. It opens no
 * file, so it is cheap enough to ask twice a second. */
uint64_t theme_folder_stamp(const char *folder);

#endif
