#include "engine/records/edit/values.h"

#include "engine/records/scan.h"

#include <string.h>

GPtrArray *values_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

GPtrArray *values_of(const GameTree *tree, NodeId node, const char *name)
{
    GPtrArray *values = values_new();
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        if (strcmp(property.name, name) == 0)
            g_ptr_array_add(values, g_strdup(property.value));
    }
    return values;
}

bool values_equal(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        if (strcmp(a->pdata[i], b->pdata[i]) != 0)
            return false;
    }
    return a->len == b->len;
}

void values_put(GameTree *tree, NodeId node, const char *name, const GPtrArray *values)
{
    tree_set_text(tree, node, name, NULL);
    for (guint i = 0; i < values->len; i++)
        tree_add_value(tree, node, name, values->pdata[i], strlen(values->pdata[i]));
}

void values_add_point(GPtrArray *values, Point point)
{
    g_ptr_array_add(values, g_strdup_printf("%c%c", 'a' + point.x, 'a' + point.y));
}

const char *value_point(const char *value, int size, Point *point)
{
    const char *text = scan_blanks(value);
    if (!g_ascii_isalpha(text[0]) || !g_ascii_isalpha(text[1]))
        return NULL;
    *point = (Point){g_ascii_tolower(text[0]) - 'a', g_ascii_tolower(text[1]) - 'a'};
    return point->x < size && point->y < size ? text + 2 : NULL;
}

bool value_range(const char *value, int size, PointRange *range)
{
    Point from;
    const char *rest = value_point(value, size, &from);
    if (!rest)
        return false;
    Point to = from;
    if (*rest == ':')
        rest = value_point(rest + 1, size, &to);
    *range = (PointRange){{MIN(from.x, to.x), MIN(from.y, to.y)},
                          {MAX(from.x, to.x), MAX(from.y, to.y)}};
    return rest && !*scan_blanks(rest);
}
