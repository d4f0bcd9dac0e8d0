#include "engine/records/edit/marks.h"

#include "engine/records/edit/values.h"

#include <string.h>

enum { LETTERS = 26 };

static const char *const NAMES[] = {[MARK_TRIANGLE] = "TR",
                                    [MARK_SQUARE] = "SQ",
                                    [MARK_CIRCLE] = "CR",
                                    [MARK_CROSS] = "MA",
                                    [MARK_LABEL] = "LB"};

/* The points that a value marks. */
static bool read_range(MarkShape shape, const char *value, int size, PointRange *range)
{
    if (shape != MARK_LABEL)
        return value_range(value, size, range);
    const char *rest = value_point(value, size, &range->first);
    range->last = range->first;
    return rest && *rest == ':';
}

void marks_read(const GameTree *tree, NodeId node, Marks *marks)
{
    int size = tree_size(tree);
    *marks = (Marks){0};
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        MarkShape shape = MARK_LABEL;
        while (shape != MARK_NONE && strcmp(property.name, NAMES[shape]) != 0)
            shape--;
        PointRange range = {0};
        if (shape == MARK_NONE || !read_range(shape, property.value, size, &range))
            continue;
        if (shape == MARK_LABEL) {
            marks->labels[range.first.y * size + range.first.x] = strchr(property.value, ':') + 1;
            continue;
        }
        for (int y = range.first.y; y <= range.last.y; y++) {
            for (int x = range.first.x; x <= range.last.x; x++)
                marks->shapes[y * size + x] = (uint8_t)shape;
        }
    }
}

/* A rectangle that holds the point is split into its other points. */
static GPtrArray *values_without(const GameTree *tree, NodeId node, MarkShape shape, Point point)
{
    g_autoptr(GPtrArray) all = values_of(tree, node, NAMES[shape]);
    GPtrArray *kept = values_new();
    for (guint i = 0; i < all->len; i++) {
        PointRange range = {0};
        if (!read_range(shape, all->pdata[i], tree_size(tree), &range) || point.x < range.first.x ||
            point.x > range.last.x || point.y < range.first.y || point.y > range.last.y) {
            g_ptr_array_add(kept, g_strdup(all->pdata[i]));
            continue;
        }
        for (Point at = range.first; at.y <= range.last.y; at.y++) {
            for (at.x = range.first.x; at.x <= range.last.x; at.x++) {
                if (!point_equal(at, point))
                    values_add_point(kept, at);
            }
        }
    }
    return kept;
}

static char *label_value(Point point, const char *label)
{
    GString *value = g_string_new(NULL);
    g_string_printf(value, "%c%c:", 'a' + point.x, 'a' + point.y);
    for (const char *at = label; *at; at++) {
        if (strchr("]:\\", *at))
            g_string_append_c(value, '\\');
        g_string_append_c(value, *at);
    }
    return g_string_free(value, FALSE);
}

void marks_put(History *history, NodeId node, Point point, MarkShape shape, const char *label)
{
    for (MarkShape other = MARK_TRIANGLE; other <= MARK_LABEL; other++) {
        g_autoptr(GPtrArray) values = values_without(history_tree(history), node, other, point);
        if (other == shape && shape == MARK_LABEL)
            g_ptr_array_add(values, label_value(point, label));
        else if (other == shape)
            values_add_point(values, point);
        history_set_values(history, node, NAMES[other], values);
    }
}

void marks_clear(History *history, NodeId node)
{
    for (MarkShape shape = MARK_TRIANGLE; shape <= MARK_LABEL; shape++)
        history_set_text(history, node, NAMES[shape], NULL);
}

static char *nth_label(int index, bool number)
{
    if (number)
        return g_strdup_printf("%d", index + 1);
    if (index < LETTERS)
        return g_strdup_printf("%c", 'A' + index);
    return g_strdup_printf("%c%c", 'A' + index / LETTERS - 1, 'A' + index % LETTERS);
}

char *marks_next_label(const Marks *marks, bool number)
{
    for (int index = 0;; index++) {
        g_autofree char *label = nth_label(index, number);
        int at = 0;
        while (at < BOARD_MAX_POINTS && g_strcmp0(marks->labels[at], label) != 0)
            at++;
        if (at == BOARD_MAX_POINTS)
            return g_steal_pointer(&label);
    }
}
