/* A property's values as a list, and the points that they name. */
#ifndef ENGINE_RECORDS_EDIT_VALUES_H
#define ENGINE_RECORDS_EDIT_VALUES_H

#include "engine/records/tree.h"

/* A list owns its values, which have SGF's escapes. */
GPtrArray *values_new(void);
GPtrArray *values_of(const GameTree *tree, NodeId node, const char *name);
bool values_equal(const GPtrArray *a, const GPtrArray *b);
/* In place of all that the property had. */
void values_put(GameTree *tree, NodeId node, const char *name, const GPtrArray *values);
void values_add_point(GPtrArray *values, Point point);

/* A rectangle of points, both corners included. */
typedef struct {
    Point first, last;
} PointRange;

/* Reads two letters that name a point of the board, and returns what follows them; or NULL. */
const char *value_point(const char *value, int size, Point *point);
/* A whole value such as "hh" or "aa:cc". */
bool value_range(const char *value, int size, PointRange *range);

#endif
