#include "engine/theme/svg_style.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"

enum {
    FAULTS_MAX = 6,
    RULES_MAX = 2000,
    RULES_A_CLASS_MAX = 8,
    DASHES_MAX = 8,
    EXCERPT_LENGTH = 24
};

/* Which of two values should win. The rasteriser takes whichever it reads last. */
enum { RANK_ATTRIBUTE, RANK_FIRST_RULE, RANK_STYLE = RANK_FIRST_RULE + RULES_MAX };

typedef struct {
    char *class_name, *declarations;
} CssRule;

struct SvgSheet {
    GArray *rules; /* of CssRule */
};

void svg_fault(SvgFaults *faults, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *feature = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (faults->len < FAULTS_MAX &&
        !g_ptr_array_find_with_equal_func(faults, feature, g_str_equal, NULL))
        g_ptr_array_add(faults, g_steal_pointer(&feature));
}

static void clear_rule(gpointer data)
{
    CssRule *rule = data;
    g_free(rule->class_name);
    g_free(rule->declarations);
}

SvgSheet *svg_sheet_new(void)
{
    SvgSheet *sheet = g_new(SvgSheet, 1);
    sheet->rules = g_array_new(FALSE, FALSE, sizeof(CssRule));
    g_array_set_clear_func(sheet->rules, clear_rule);
    return sheet;
}

void svg_sheet_free(SvgSheet *sheet)
{
    g_array_unref(sheet->rules);
    g_free(sheet);
}

static bool consists_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

static void add_rule(SvgSheet *sheet, const char *selector, const char *declarations,
                     SvgFaults *faults)
{
    g_autofree char *excerpt = text_excerpt(selector, EXCERPT_LENGTH);
    if (selector[0] != '.' || strpbrk(selector + 1, " \t\r\n.#:[>+~*/"))
        svg_fault(faults, _("the CSS selector \"%s\""), excerpt);
    else if (sheet->rules->len == RULES_MAX || strlen(declarations) > RULES_MAX)
        svg_fault(faults, "%s", _("a style sheet too long to check"));
    else
        g_array_append_vals(sheet->rules,
                            &(CssRule){g_strdup(selector + 1), g_strdup(declarations)}, 1);
}

void svg_sheet_add(SvgSheet *sheet, const char *css, SvgFaults *faults)
{
    if (strstr(css, "/*")) {
        svg_fault(faults, "%s", _("a comment in CSS"));
        return;
    }
    g_auto(GStrv) rules = g_strsplit(css, "}", -1);
    for (char **rule = rules; *rule; rule++) {
        char *brace = strchr(*rule, '{');
        if (!brace)
            continue;
        *brace = '\0';
        g_auto(GStrv) selectors = g_strsplit(*rule, ",", -1);
        for (char **selector = selectors; *selector && faults->len < FAULTS_MAX; selector++)
            add_rule(sheet, g_strstrip(*selector), brace + 1, faults);
    }
}

typedef struct {
    GHashTable *values, *ranks;
    SvgFaults *faults;
} Cascade;

static void declare(Cascade *cascade, const char *name, const char *value, int rank)
{
    static const char *const ATTRIBUTES_ONLY[] = {"transform", "d", "r", "rx",    "ry",     "cx",
                                                  "cy",        "x", "y", "width", "height", NULL};
    g_autofree char *clean = g_strstrip(g_strdup(value));
    const char *before = g_hash_table_lookup(cascade->values, name);
    if (before && strcmp(before, clean) != 0 &&
        GPOINTER_TO_INT(g_hash_table_lookup(cascade->ranks, name)) > rank)
        svg_fault(cascade->faults, _("%s set twice, by CSS and otherwise"), name);
    if (rank != RANK_ATTRIBUTE && g_strv_contains(ATTRIBUTES_ONLY, name))
        svg_fault(cascade->faults, _("%s in CSS"), name);
    if (rank == RANK_ATTRIBUTE && strcmp(clean, value) != 0 &&
        (strcmp(name, "fill") == 0 || g_str_has_prefix(name, "stroke")))
        svg_fault(cascade->faults, _("spaces around the value of %s"), name);
    g_hash_table_insert(cascade->values, g_strdup(name), g_steal_pointer(&clean));
    g_hash_table_insert(cascade->ranks, g_strdup(name), GINT_TO_POINTER(rank));
}

static void declare_all(Cascade *cascade, const char *css, int rank)
{
    if (strstr(css, "/*"))
        svg_fault(cascade->faults, "%s", _("a comment in CSS"));
    if (strchr(css, '!'))
        svg_fault(cascade->faults, "!important");
    g_auto(GStrv) declarations = g_strsplit(css, ";", -1);
    for (char **declaration = declarations; *declaration; declaration++) {
        char *colon = strchr(*declaration, ':');
        if (colon) {
            *colon = '\0';
            declare(cascade, g_strstrip(*declaration), colon + 1, rank);
        }
    }
}

/* The rasteriser goes through the rules backwards, and compares the attribute as a whole. */
static void declare_class(Cascade *cascade, const SvgSheet *sheet, const char *attribute)
{
    if (sheet->rules->len > 0 && strpbrk(attribute, " \t\r\n"))
        svg_fault(cascade->faults, "%s", _("several classes on one element"));
    for (int i = (int)sheet->rules->len - 1, found = 0; i >= 0; i--) {
        const CssRule *rule = &g_array_index(sheet->rules, CssRule, i);
        if (strcmp(rule->class_name, attribute) != 0)
            continue;
        if (++found > RULES_A_CLASS_MAX) {
            svg_fault(cascade->faults, "%s", _("a style sheet too long to check"));
            return;
        }
        declare_all(cascade, rule->declarations, RANK_FIRST_RULE + i);
    }
}

GHashTable *svg_properties(const SvgSheet *sheet, const char **names, const char **values,
                           SvgFaults *faults)
{
    Cascade cascade = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), faults};
    for (; *names; names++, values++) {
        if (strchr(*values, '>'))
            svg_fault(faults, "%s", _("a > inside an attribute"));
        if (strcmp(*names, "style") == 0)
            declare_all(&cascade, *values, RANK_STYLE);
        else if (strcmp(*names, "class") == 0)
            declare_class(&cascade, sheet, *values);
        else
            declare(&cascade, *names, *values, RANK_ATTRIBUTE);
    }
    g_hash_table_unref(cascade.ranks);
    return cascade.values;
}

static bool is_plain_rgb(const char *arguments)
{
    g_auto(GStrv) parts = g_strsplit_set(arguments, ",)", -1);
    if (g_strv_length(parts) != 4)
        return false;
    for (int i = 0; i < 3; i++)
        if (!g_ascii_string_to_unsigned(g_strchug(parts[i]), 10, 0, 255, NULL, NULL))
            return false;
    return true;
}

static void judge_color(const char *value, SvgFaults *faults)
{
    static const char *const KNOWN[] = {"none",    "red",   "green", "blue", "yellow", "cyan",
                                        "magenta", "black", "grey",  "gray", "white",  NULL};
    size_t length = strlen(value);
    if (g_strv_contains(KNOWN, value) || g_str_has_prefix(value, "url(") ||
        (value[0] == '#' && (length == 4 || length == 7) &&
         consists_of(value + 1, "0123456789abcdefABCDEF")) ||
        (g_str_has_prefix(value, "rgb(") && is_plain_rgb(value + 4)))
        return;
    g_autofree char *excerpt = text_excerpt(value, EXCERPT_LENGTH);
    size_t function = strcspn(excerpt, "(");
    if (g_str_has_prefix(value, "rgb(") && strchr(value, '%'))
        svg_fault(faults, "%s", _("percentages in rgb()"));
    else if (excerpt[function] && !g_str_has_prefix(value, "rgb("))
        svg_fault(faults, _("an %.*s() colour"), (int)function, excerpt);
    else if (g_ascii_isalpha(value[0]) && !excerpt[function])
        svg_fault(faults, _("the colour name \"%s\""), excerpt);
    else
        svg_fault(faults, _("the colour \"%s\""), excerpt);
}

static int count_numbers(const char *list)
{
    int count = 0;
    for (list += strspn(list, " ,"); *list; count++) {
        list += strcspn(list, " ,");
        list += strspn(list, " ,");
    }
    return count;
}

/* An arc's two flags may be written with nothing after them, which the rasteriser reads as one
 * number. */
static bool has_packed_arc(const char *path)
{
    enum { ARC_NUMBERS = 7, FIRST_FLAG = 3, SECOND_FLAG = 4 };
    for (const char *at = strpbrk(path, "aA"); at; at = strpbrk(at, "aA")) {
        at++;
        for (int i = 0;; i = (i + 1) % ARC_NUMBERS) {
            at += strspn(at, " ,\t\r\n");
            char *end;
            g_ascii_strtod(at, &end);
            if (end == at)
                break;
            if ((i == FIRST_FLAG || i == SECOND_FLAG) && end - at > 1)
                return true;
            at = end;
        }
    }
    return false;
}

/* Properties that are passed over, with the values that ask for nothing. */
static bool is_ignored(const char *name, const char *value)
{
    static const char *const IGNORED[][2] = {{"clip-path", "none"},
                                             {"mask", "none"},
                                             {"filter", "none"},
                                             {"marker", "none"},
                                             {"marker-start", "none"},
                                             {"marker-mid", "none"},
                                             {"marker-end", "none"},
                                             {"visibility", "visible"},
                                             {"mix-blend-mode", "normal"},
                                             {"vector-effect", "none"},
                                             {"transform-origin", "0 0"},
                                             {"pathLength", ""},
                                             {"background", "none"},
                                             {"background-color", "transparent"},
                                             {"fr", "0"},
                                             {"spreadMethod", "pad"},
                                             {"rotate", "none"},
                                             {"scale", "none"},
                                             {"translate", "none"}};
    for (size_t i = 0; i < G_N_ELEMENTS(IGNORED); i++)
        if (strcmp(name, IGNORED[i][0]) == 0)
            return strcmp(value, IGNORED[i][1]) != 0;
    return false;
}

static void judge(const char *name, const char *value, SvgFaults *faults)
{
    static const char *const COLORS[] = {"fill", "stroke", "stop-color", NULL};
    bool is_paint = g_str_has_prefix(name, "fill") || g_str_has_prefix(name, "stroke");
    bool is_opacity = g_str_has_suffix(name, "opacity");
    if (is_ignored(name, value))
        svg_fault(faults, "%s", name);
    else if ((is_paint || is_opacity) && strcmp(value, "inherit") == 0)
        svg_fault(faults, "%s=\"inherit\"", name);
    else if (g_strv_contains(COLORS, name))
        judge_color(value, faults);
    else if (is_opacity && strchr(value, '%'))
        svg_fault(faults, _("a percentage for %s"), name);
    else if (strcmp(name, "stroke-dasharray") == 0 && count_numbers(value) > DASHES_MAX)
        svg_fault(faults, "%s", _("a stroke-dasharray of more than eight lengths"));
    else if (strcmp(name, "d") == 0 && has_packed_arc(value))
        svg_fault(faults, "%s", _("an arc whose flags have no spaces between them"));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(a, b);
}

void svg_judge_properties(GHashTable *properties, SvgFaults *faults)
{
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(properties), compare_names);
    for (const GList *name = names; name; name = name->next)
        judge(name->data, g_hash_table_lookup(properties, name->data), faults);
}
