#include "engine/theme/value.h"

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

static bool set_sweep_style(Look *look, const char *text, Problem *problem)
{
    static const char *const NAMES[] = {
        [SWEEP_GLOW] = "glow", [SWEEP_SOLID] = "solid", [SWEEP_DASHED] = "dashed"};
    for (size_t style = 0; style < sizeof NAMES / sizeof *NAMES; style++) {
        if (g_ascii_strcasecmp(text, NAMES[style]) == 0) {
            look->sweep_style = (SweepStyle)style;
            return true;
        }
    }
    return refuse(problem, _("\"%s\" should be \"glow\", \"solid\" or \"dashed\""), text);
}

bool value_set_text(Look *look, const ThemeKey *key, const char *text, Problem *problem)
{
    if (key->kind == KEY_SWEEP_STYLE)
        return set_sweep_style(look, text, problem);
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
