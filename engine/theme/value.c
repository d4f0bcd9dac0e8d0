#include "engine/theme/value.h"

#include "engine/base/text.h"
#include "engine/theme/color.h"
#include "engine/theme/media.h"

bool value_is_none(const char *text)
{
    return !*text || text_equal_nocase(text, "none");
}

static bool set_sweep_style(Look *look, const char *text, Problem *problem)
{
    static const char *const NAMES[] = {
        [SWEEP_GLOW] = "glow", [SWEEP_SOLID] = "solid", [SWEEP_DASHED] = "dashed"};
    for (size_t style = 0; style < sizeof NAMES / sizeof *NAMES; style++) {
        if (text_equal_nocase(text, NAMES[style])) {
            look->sweep_style = (SweepStyle)style;
            return true;
        }
    }
    return FAIL(problem, "\"%.40s\" should be \"glow\", \"solid\" or \"dashed\"", text);
}

bool value_set_text(Look *look, const ThemeKey *key, const char *text, Problem *problem)
{
    if (key->kind == KEY_SWEEP_STYLE)
        return set_sweep_style(look, text, problem);
    if (!color_parse(text, &look->inks[key->slot]))
        return FAIL(problem, "\"%.40s\" should be a colour, as \"#rrggbb\" or \"#rrggbbaa\"", text);
    return true;
}

bool value_read_file(const ThemeKey *key, const char *path, Buffer *content, Problem *problem)
{
    FileInfo file;
    if (!file_info(path, &file))
        return FAIL(problem, "is missing");
    if (!file.is_regular)
        return FAIL(problem, "is not a file");
    if (!media_fits(key->media, file.size, problem))
        return false;
    Problem cause;
    if (file_read(path, file.size, content, &cause) != FILE_OK)
        return FAIL(problem, "cannot be read (%s)", cause.text);
    MediaInfo info;
    return media_inspect(key->media, (const uint8_t *)content->data, content->size, &info, problem);
}
