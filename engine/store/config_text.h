/* Reads libconfig files as people really save them: with a BOM, in UTF-16, with CRLF or no last
 * newline, with capitals in names, "9" for 9 and 1 or "yes" for true. @include is refused.
 * Every problem starts with "FILE:LINE: ", or "FILE: " where there is no line. */
#ifndef ENGINE_STORE_CONFIG_TEXT_H
#define ENGINE_STORE_CONFIG_TEXT_H

#include "engine/base/problem.h"

#include <libconfig.h>
#include <stddef.h>

enum { CONFIG_TEXT_MAX_BYTES = 256 * 1024 };

typedef struct ConfigText ConfigText;

typedef enum {
    CONFIG_TEXT_OK,
    CONFIG_TEXT_MISSING,    /* there is no such file */
    CONFIG_TEXT_UNREADABLE, /* the system would not read it */
    CONFIG_TEXT_INVALID,    /* too large, not text, or bad syntax */
} ConfigTextStatus;

/* Unless the status is CONFIG_TEXT_OK, *file is NULL and the problem is set. */
ConfigTextStatus config_text_load(const char *path, ConfigText **file, Problem *problem);
/* The same, but a name may have dots, as in board.color. It stays one name. */
ConfigTextStatus config_text_load_dotted(const char *path, ConfigText **file, Problem *problem);
/* config_text_load from memory; `path` is only for messages. Returns NULL on failure. */
ConfigText *config_text_parse(const char *path, const char *bytes, size_t size, Problem *problem);
void config_text_free(ConfigText *file);

/* Walk it with libconfig's config_setting_length, _get_elem, _name and _is_group. Names are in
 * lower case, and every plain value is a string: read it with the functions below. */
const config_setting_t *config_text_root(const ConfigText *file);
/* NULL if `group` is NULL, is not a group or has no such member. */
const config_setting_t *config_text_member(const config_setting_t *group, const char *name);

/* Each leaves *value alone, and says what the setting should be, when it returns false. */
bool config_text_int(const ConfigText *file, const config_setting_t *setting, int min, int max,
                     int *value, Problem *problem);
bool config_text_number(const ConfigText *file, const config_setting_t *setting, double min,
                        double max, double *value, Problem *problem);
bool config_text_bool(const ConfigText *file, const config_setting_t *setting, bool *value,
                      Problem *problem);
/* The string lives as long as the file. */
bool config_text_string(const ConfigText *file, const config_setting_t *setting, const char **value,
                        Problem *problem);
/* The file's `version`, or 1 if it has none. 0, with a problem, unless it is from 1 to `newest`. */
int config_text_version(const ConfigText *file, int newest, Problem *problem);

/* The same readings of a bare value. */
bool config_text_parse_int(const char *text, int min, int max, int *value);
bool config_text_parse_bool(const char *text, bool *value);

/* `format` is such as "%s should be true or false, not %s", for the setting's name and its value.
 * Returns false. */
bool config_text_expected(const ConfigText *file, const config_setting_t *setting,
                          const char *format, Problem *problem);
/* Sets the problem to "FILE:LINE: " and the message. */
void config_text_problem(const ConfigText *file, const config_setting_t *setting, Problem *problem,
                         const char *format, ...) PRINTF_LIKE(4, 5);
/* Says that the setting's name is unknown, and suggests the nearest of `known`. */
void config_text_unknown(const ConfigText *file, const config_setting_t *setting,
                         const char *const *known, int known_count, Problem *problem);

#endif
