#include "engine/theme/svg_support.h"

#include <math.h>
#include <string.h>

#include "engine/base/i18n.h"
#include "engine/theme/media.h"
#include "engine/theme/svg_style.h"

/* The rasteriser's own limits, and how much checking a file may cost. */
enum { DEPTH_MAX = 100, ID_LENGTH_MAX = 61, REFERENCES_MAX = 32, CHECK_LIMIT_US = 2000000 };

/* What an element hands down to those inside it. */
typedef struct {
    bool hidden;   /* nothing inside is drawn, and nothing need be */
    bool in_defs;  /* shapes are not drawn, but gradients and styles count */
    bool in_style; /* its text is CSS */
    bool stretched, stroke_first;
    const char *fill, *stroke; /* interned in the walk's strings */
    int translucent;           /* the depth of the group that has an opacity, or 0 */
    int shapes;                /* drawn so far inside such a group */
} Scope;

typedef struct {
    GHashTable *properties;
    bool radial, has_stops;
} Gradient;

typedef struct {
    SvgFaults *faults;
    SvgSheet *sheet;
    GHashTable *gradients; /* by id */
    Gradient *last_gradient;
    GStringChunk *strings;
    bool box_at_origin; /* percentages are worked out rightly */
    bool any_class;
    int64_t deadline;
    int depth;
    Scope scopes[DEPTH_MAX + 1];
} SvgWalk;

static const char *text_of(GHashTable *properties, const char *name, const char *absent)
{
    const char *value = g_hash_table_lookup(properties, name);
    return value ? value : absent;
}

static double number_of(GHashTable *properties, const char *name, const char *absent)
{
    return g_ascii_strtod(text_of(properties, name, absent), NULL);
}

static bool differ(double a, double b)
{
    return fabs(a - b) > 0.02 * fmax(fabs(a), fabs(b));
}

/* Returns how many there were. */
static int read_numbers(const char *text, double *numbers, int most)
{
    for (int count = 0; count < most; count++) {
        char *end;
        text += strspn(text, " ,\t\r\n");
        numbers[count] = g_ascii_strtod(text, &end);
        if (end == text)
            return count;
        text = end;
    }
    return most;
}

/* Whether it would make a circle into an ellipse. */
static bool stretches(const char *transform)
{
    double m[4];
    for (const char *at = strchr(transform, '('); at; at = strchr(at + 1, '(')) {
        int count = read_numbers(at + 1, m, 4);
        const char *end = at;
        while (end > transform && end[-1] == ' ')
            end--;
        bool is_scale = end - transform >= 5 && strncmp(end - 5, "scale", 5) == 0;
        if (is_scale && count == 2 && differ(fabs(m[0]), fabs(m[1])))
            return true;
        if (count == 4 && (differ(hypot(m[0], m[1]), hypot(m[2], m[3])) ||
                           fabs(m[0] * m[2] + m[1] * m[3]) > 0.02 * (m[0] * m[0] + m[1] * m[1])))
            return true;
    }
    return strstr(transform, "skew") != NULL;
}

static void judge_root(SvgWalk *walk, GHashTable *properties)
{
    double box[4];
    bool has_box = read_numbers(text_of(properties, "viewBox", ""), box, 4) == 4;
    double width = number_of(properties, "width", "0"),
           height = number_of(properties, "height", "0");
    bool sized = width > 0 && height > 0 && !strchr(text_of(properties, "width", ""), '%');
    walk->box_at_origin = has_box && box[0] == 0 && box[1] == 0;
    if (has_box && sized && differ(width * box[3], height * box[2]) &&
        !g_hash_table_contains(properties, "preserveAspectRatio"))
        svg_fault(walk->faults, "%s", _("a viewBox of another shape than its width and height"));
}

static const char *const GRADIENT_LENGTHS[] = {"x1", "y1", "x2", "y2", "cx", "cy", "r", NULL};

static void judge_reference(SvgWalk *walk, GHashTable *own, GHashTable *other)
{
    static const char *const OTHERS[] = {"gradientUnits", "gradientTransform", NULL};
    GHashTableIter iterator;
    gpointer name;
    g_hash_table_iter_init(&iterator, other);
    while (g_hash_table_iter_next(&iterator, &name, NULL))
        if ((g_strv_contains(GRADIENT_LENGTHS, name) || g_strv_contains(OTHERS, name)) &&
            !g_hash_table_contains(own, name))
            svg_fault(walk->faults, "%s", _("a gradient that takes its place from another"));
}

static bool finds_stops(SvgWalk *walk, const Gradient *gradient)
{
    GHashTable *own = gradient->properties;
    for (int i = 0; gradient && i < REFERENCES_MAX; i++) {
        if (gradient->has_stops && i > 0)
            return true;
        const char *link = text_of(gradient->properties, "xlink:href", "");
        const Gradient *next = *link ? g_hash_table_lookup(walk->gradients, link + 1) : NULL;
        if (next)
            judge_reference(walk, own, next->properties);
        if (gradient->has_stops)
            return true;
        gradient = next;
    }
    return false;
}

/* In the box of its shape, a gradient is scaled evenly and a bare number is taken for pixels. */
static void judge_boxed_gradient(SvgWalk *walk, const Gradient *gradient, bool square)
{
    GHashTable *own = gradient->properties;
    for (const char *const *name = GRADIENT_LENGTHS; *name; name++)
        if (!strchr(text_of(own, *name, "%"), '%'))
            svg_fault(walk->faults, "%s",
                      _("a gradient placed by fractions, where percentages would do"));
    if (g_hash_table_contains(own, "gradientTransform"))
        svg_fault(walk->faults, "%s", _("gradientTransform without userSpaceOnUse"));
    bool slanted = number_of(own, "x1", "0") != number_of(own, "x2", "100") &&
                   number_of(own, "y1", "0") != number_of(own, "y2", "0");
    if (!square && (gradient->radial || slanted))
        svg_fault(walk->faults, "%s", _("a gradient stretched to fit its shape"));
}

static void judge_paint(SvgWalk *walk, const char *paint, bool square)
{
    if (!g_str_has_prefix(paint, "url("))
        return;
    const char *start = paint + strlen("url(");
    g_autofree char *link = g_strndup(start, strcspn(start, ")"));
    const Gradient *gradient = *link == '#' && strlen(link + 1) <= ID_LENGTH_MAX
                                   ? g_hash_table_lookup(walk->gradients, link + 1)
                                   : NULL;
    if (!gradient) {
        svg_fault(walk->faults, "%s",
                  _("a pattern, or a url() that is quoted or comes before its gradient"));
        return;
    }
    GHashTable *own = gradient->properties;
    if (!finds_stops(walk, gradient))
        svg_fault(walk->faults, "%s", _("a gradient whose stops come later, or by a plain href"));
    const char *cx = text_of(own, "cx", "50"), *cy = text_of(own, "cy", "50");
    if (differ(number_of(own, "fx", cx), g_ascii_strtod(cx, NULL)) ||
        differ(number_of(own, "fy", cy), g_ascii_strtod(cy, NULL)))
        svg_fault(walk->faults, "%s", _("a gradient's focal point (fx, fy)"));
    if (strcmp(text_of(own, "gradientUnits", ""), "userSpaceOnUse") != 0)
        judge_boxed_gradient(walk, gradient, square);
}

static void judge_lengths(SvgWalk *walk, GHashTable *properties)
{
    static const char *const LENGTHS[] = {"x",  "y",  "width", "height",      "r",
                                          "rx", "ry", "cx",    "cy",          "x1",
                                          "y1", "x2", "y2",    "stroke-width"};
    for (size_t i = 0; i < G_N_ELEMENTS(LENGTHS); i++) {
        const char *value = text_of(properties, LENGTHS[i], "");
        if (strchr(value, '%') && !walk->box_at_origin)
            svg_fault(walk->faults, "%s", _("percentages without a viewBox that starts at 0 0"));
        if (strstr(value, "em") || strstr(value, "ex") || strpbrk(value, "v("))
            svg_fault(walk->faults, _("a relative unit for %s"), LENGTHS[i]);
    }
}

static void judge_shape(SvgWalk *walk, const char *element, GHashTable *properties)
{
    const Scope *scope = &walk->scopes[walk->depth];
    bool square = strcmp(element, "circle") == 0 ||
                  (strcmp(element, "rect") == 0 && !differ(number_of(properties, "width", "0"),
                                                           number_of(properties, "height", "0")));
    bool stroked = strcmp(scope->stroke, "none") != 0;
    bool filled = strcmp(scope->fill, "none") != 0 && strcmp(element, "line") != 0;
    judge_paint(walk, scope->fill, square);
    judge_paint(walk, scope->stroke, square);
    if (stroked && scope->stretched)
        svg_fault(walk->faults, "%s", _("a stroke that a transform stretches or skews"));
    if (stroked && filled && scope->stroke_first)
        svg_fault(walk->faults, "paint-order");
    /* Each fill and stroke is faded by itself, so they show through each other. */
    if (scope->translucent && (walk->scopes[scope->translucent].shapes += stroked + filled) > 1)
        svg_fault(walk->faults, "%s",
                  _("opacity on a group, or on a shape with both fill and stroke"));
}

static void hand_down(SvgWalk *walk, GHashTable *properties)
{
    Scope *scope = &walk->scopes[walk->depth];
    scope->fill =
        g_string_chunk_insert_const(walk->strings, text_of(properties, "fill", scope->fill));
    scope->stroke =
        g_string_chunk_insert_const(walk->strings, text_of(properties, "stroke", scope->stroke));
    scope->stretched |= stretches(text_of(properties, "transform", ""));
    const char *order = text_of(properties, "paint-order", NULL);
    const char *stroke = order ? strstr(order, "stroke") : NULL;
    if (order)
        scope->stroke_first = stroke && (!strstr(order, "fill") || strstr(stroke, "fill"));
    /* An inner opacity replaces the outer one, where it should multiply it. */
    if (scope->translucent && g_hash_table_contains(properties, "opacity"))
        svg_fault(walk->faults, "%s", _("an opacity inside another"));
    if (number_of(properties, "opacity", "1") < 1)
        scope->translucent = walk->depth;
}

static void free_gradient(gpointer data)
{
    Gradient *gradient = data;
    g_hash_table_unref(gradient->properties);
    g_free(gradient);
}

static void judge_element(SvgWalk *walk, const char *element, GHashTable *properties)
{
    static const char *const SHAPES[] = {"path", "rect",     "circle",  "ellipse",
                                         "line", "polyline", "polygon", NULL};
    Scope *scope = &walk->scopes[walk->depth];
    bool radial = strcmp(element, "radialGradient") == 0;
    bool shape = g_strv_contains(SHAPES, element);
    bool root = walk->depth == 1;
    if (radial || strcmp(element, "linearGradient") == 0) {
        walk->last_gradient =
            g_memdup2(&(Gradient){g_hash_table_ref(properties), radial, false}, sizeof(Gradient));
        g_hash_table_insert(walk->gradients, g_strdup(text_of(properties, "id", "")),
                            walk->last_gradient);
    } else if (strcmp(element, "stop") == 0 && walk->last_gradient) {
        walk->last_gradient->has_stops = true;
    } else if (strcmp(element, "defs") == 0 || strcmp(element, "style") == 0) {
        scope->in_defs = true;
        scope->in_style = element[0] == 's';
    } else if (scope->in_defs) {
        return; /* it matters only if something refers to it, and that is found there */
    } else if (strcmp(text_of(properties, "display", ""), "none") == 0) {
        scope->in_defs = true;
        return;
    } else if (shape || root || strcmp(element, "g") == 0) {
        if (root)
            judge_root(walk, properties);
        else
            judge_lengths(walk, properties);
        hand_down(walk, properties);
        if (shape)
            judge_shape(walk, element, properties);
    } else {
        svg_fault(walk->faults, "<%.32s>", element);
        scope->hidden = true;
    }
    svg_judge_properties(properties, walk->faults);
}

static void start_element(GMarkupParseContext *context, const char *element, const char **names,
                          const char **values, gpointer data, GError **error)
{
    static const char *const NOTES[] = {"title", "desc", "metadata", NULL};
    (void)context;
    SvgWalk *walk = data;
    if (walk->depth == DEPTH_MAX || g_get_monotonic_time() > walk->deadline) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "too intricate");
        return;
    }
    Scope *scope = &walk->scopes[++walk->depth];
    *scope = scope[-1];
    scope->shapes = 0;
    /* Editors keep their own elements under a prefix. */
    scope->hidden |= g_strv_contains(NOTES, element) ||
                     (strchr(element, ':') && !g_str_has_prefix(element, "svg:"));
    if (scope->hidden)
        return;
    walk->any_class |= g_strv_contains(names, "class");
    g_autoptr(GHashTable) properties = svg_properties(walk->sheet, names, values, walk->faults);
    judge_element(walk, element, properties);
}

static void end_element(GMarkupParseContext *context, const char *element, gpointer data,
                        GError **error)
{
    (void)context, (void)element, (void)error;
    ((SvgWalk *)data)->depth--;
}

static void take_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                      GError **error)
{
    (void)context, (void)error;
    SvgWalk *walk = data;
    if (!walk->scopes[walk->depth].in_style || !memchr(text, '{', length))
        return;
    g_autofree char *css = g_strndup(text, length);
    if (walk->any_class)
        svg_fault(walk->faults, "%s", _("a <style> after the shapes that use it"));
    svg_sheet_add(walk->sheet, css, walk->faults);
}

/* The rasteriser skips these only as far as their first >. */
static void take_aside(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                       GError **error)
{
    (void)context, (void)error;
    SvgWalk *walk = data;
    g_autofree char *aside = g_strndup(text, length);
    const char *rest = strchr(aside, '>');
    if (walk->scopes[walk->depth].in_style && strchr(aside, '{'))
        svg_fault(walk->faults, "%s", _("CSS in a CDATA section"));
    else if (g_str_has_prefix(aside, "<!--") && rest && strchr(rest, '<'))
        svg_fault(walk->faults, "%s", _("several elements inside a comment"));
    else if (g_str_has_prefix(aside, "<?xml-stylesheet"))
        svg_fault(walk->faults, "xml-stylesheet");
}

static void find_faults(const char *bytes, SvgFaults *faults)
{
    static const GMarkupParser PARSER = {start_element, end_element, take_text, take_aside, NULL};
    /* Entities are left unexpanded, as the rasteriser leaves them. */
    g_autofree char *text = g_strdelimit(g_utf8_make_valid(bytes, -1), "&", '_');
    SvgWalk walk = {faults,
                    svg_sheet_new(),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_gradient),
                    .strings = g_string_chunk_new(256),
                    .deadline = g_get_monotonic_time() + CHECK_LIMIT_US,
                    .scopes = {{.fill = "black", .stroke = "none"}}};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, &walk, NULL);
    const char *start = text + strcspn(text, "<");
    if (!g_markup_parse_context_parse(context, start, -1, NULL) ||
        !g_markup_parse_context_end_parse(context, NULL))
        svg_fault(faults, "%s", _("XML that is malformed or too intricate to check"));
    svg_sheet_free(walk.sheet);
    g_hash_table_unref(walk.gradients);
    g_string_chunk_free(walk.strings);
}

bool svg_is_drawn_wrongly(const ThemeKey *key, const Blob *blob, Problem *fault)
{
    MediaInfo info;
    if (!media_is_picture(key->media) ||
        !media_inspect(key->media, blob->bytes, blob->size, &info, blob->name, NULL) ||
        info.format != FORMAT_SVG)
        return false;
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    find_faults((const char *)blob->bytes, faults);
    if (faults->len == 0)
        return false;
    g_ptr_array_add(faults, NULL);
    g_autofree char *features = g_strjoinv("; ", (char **)faults->pdata);
    /* Translators: a setting, a file, and a list such as "<use>; clip-path". Its items are not
     * inflected, so put the list after a colon. */
    problem_set(fault, _("%s: \"%s\" is drawn wrongly, since it has %s. Export it as a PNG."),
                key->name, blob->name, features);
    return true;
}
