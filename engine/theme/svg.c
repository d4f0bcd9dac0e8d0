#include "engine/theme/svg.h"
#include "engine/base/i18n.h"

#include <glib.h>
#include <string.h>

#define SPACE " \t\r\n"

/* Not g_str_has_prefix, which measures the whole text. */
static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The first tag that opens with `opening`, such as "<svg", and is not in a comment. */
static const char *find_tag(const char *text, const char *opening)
{
    for (const char *at = strchr(text, '<'); at; at = at ? strchr(at + 1, '<') : NULL) {
        if (starts_with(at, "<!--"))
            at = strstr(at, "-->");
        else if (starts_with(at, opening) && strspn(at + strlen(opening), SPACE "/>") > 0)
            return at;
    }
    return NULL;
}

/* The start of the attribute's value, or "". */
static const char *attribute(const char *tag, const char *name)
{
    for (;;) {
        tag += strspn(tag, SPACE);
        size_t length = strcspn(tag, SPACE "=>");
        const char *quote = tag + length + strspn(tag + length, SPACE "=");
        if (*quote != '"' && *quote != '\'')
            return "";
        if (length == strlen(name) && starts_with(tag, name))
            return quote + 1;
        const char *end = strchr(quote + 1, *quote);
        if (!end)
            return "";
        tag = end + 1;
    }
}

/* 0 for a percentage, which leaves the size to the viewBox. */
static double pixels(const char *length)
{
    static const struct {
        const char *name;
        double pixels;
    } UNITS[] = {{"%", 0},   {"mm", 96 / 25.4}, {"cm", 96 / 2.54},
                 {"in", 96}, {"pt", 96 / 72.0}, {"pc", 16}};
    char *unit;
    double value = g_ascii_strtod(length, &unit);
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++)
        if (starts_with(unit, UNITS[i].name))
            return value * UNITS[i].pixels;
    return value;
}

static void read_size(const char *root, SvgInfo *info)
{
    double box[4];
    const char *at = attribute(root, "viewBox");
    for (int i = 0; i < 4; i++) {
        char *end;
        box[i] = g_ascii_strtod(at + strspn(at, SPACE ","), &end);
        at = end;
    }
    double width = pixels(attribute(root, "width")), height = pixels(attribute(root, "height"));
    info->width = width != 0 ? width : box[2];
    info->height = height != 0 ? height : box[3];
}

static bool inspect_text(const char *text, SvgInfo *info, const char *subject, Problem *problem)
{
    const char *root = find_tag(text, "<svg");
    if (!root)
        return FAIL(problem, _("%s is not a PNG, JPEG or SVG image"), subject);
    const char *root_end = strchr(root, '>');
    if (!root_end || (root_end[-1] != '/' && !strstr(root_end, "</svg")))
        return FAIL(problem, _("%s is cut short: it has no </svg>"), subject);
    read_size(root + strlen("<svg"), info);
    if (!(info->width > 0 && info->height > 0))
        return FAIL(problem, _("%s has no size: give its <svg> a viewBox, or a width and a height"),
                    subject);
    return true;
}

bool svg_inspect(const uint8_t *bytes, size_t size, SvgInfo *info, const char *subject,
                 Problem *problem)
{
    g_autofree char *text = g_strndup((const char *)bytes, size);
    return inspect_text(text, info, subject, problem);
}

static void reverse(char *from, char *to)
{
    while (from < --to) {
        char kept = *from;
        *from++ = *to;
        *to = kept;
    }
}

void svg_hoist_definitions(char *text)
{
    const char *root = find_tag(text, "<svg");
    char *body = root ? strchr(root, '>') : NULL;
    const char *found = body ? find_tag(body, "<defs") : NULL;
    char *end = found ? strstr(found, "</defs>") : NULL;
    if (!end || strchr(found, '>')[-1] == '/')
        return;
    char *definitions = text + (found - text);
    end += strlen("</defs>");
    reverse(body + 1, definitions);
    reverse(definitions, end);
    reverse(body + 1, end);
}
