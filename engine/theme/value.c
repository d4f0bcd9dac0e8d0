#include "engine/theme/value.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/theme/color.h"
#include "engine/theme/media.h"

bool value_is_none(const char *text)
{
    return !*text || g_ascii_strcasecmp(text, "none") == 0;
}

static bool refuse(Problem *problem, const char *format, const char *text)
{
    g_autofree char *excerpt = text_excerpt(text, 40);
    return FAIL(problem, format, excerpt);
}

static bool set_choice(Look *look, const ThemeKey *key, const char *text, Problem *problem)
{
    for (int i = 0; key->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, key->choices[i]) == 0) {
            look->choices[key->slot] = i;
            return true;
        }
    }
    g_autofree char *excerpt = text_excerpt(text, 40);
    g_autofree char *choices = g_strjoinv("\", \"", (char **)key->choices);
    return FAIL(problem, _("\"%s\" should be one of \"%s\""), excerpt, choices);
}

/* The name goes into sentences that are then used as formats, so it may hold no percent sign. */
static bool set_side_name(Look *look, const ThemeKey *key, const char *text, Problem *problem)
{
    g_autofree char *name = g_strstrip(text_clean(text));
    if (g_utf8_strlen(name, -1) > SIDE_NAME_LENGTH_MAX || strchr(name, '%'))
        return FAIL(problem,
                    ngettext("a side's name may have at most %d character, and no percent sign",
                             "a side's name may have at most %d characters, and no percent sign",
                             SIDE_NAME_LENGTH_MAX),
                    SIDE_NAME_LENGTH_MAX);
    return text_copy(look->side_names[key->slot], SIDE_NAME_SIZE, name);
}

bool value_set_text(Look *look, const ThemeKey *key, const char *text, Problem *problem)
{
    if (key->kind == KEY_CHOICE)
        return set_choice(look, key, text, problem);
    if (key->kind == KEY_SIDE_NAME)
        return set_side_name(look, key, text, problem);
    if (!color_parse(text, &look->inks[key->slot]))
        return refuse(problem, _("\"%s\" should be a colour, as \"#rrggbb\" or \"#rrggbbaa\""),
                      text);
    return true;
}

static bool read_file(const ThemeKey *key, const char *path, GString **content, const char *subject,
                      Problem *problem)
{
    FileInfo file;
    if (!file_info(path, &file))
        return FAIL(problem, _("%s is missing"), subject);
    if (!file.is_regular)
        return FAIL(problem, _("%s is not a file"), subject);
    MediaInfo info;
    return media_fits(key->media, file.size, subject, problem) &&
           file_load(path, file.size, content, problem) == FILE_OK &&
           media_inspect(key->media, (const uint8_t *)(*content)->str, (*content)->len, &info,
                         subject, problem);
}

GString *value_read_file(const ThemeKey *key, const char *path, const char *subject,
                         Problem *problem)
{
    g_autoptr(GString) content = NULL;
    return read_file(key, path, &content, subject, problem) ? g_steal_pointer(&content) : NULL;
}
