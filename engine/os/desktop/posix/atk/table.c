/* A grid and its cells. */
#include "engine/os/desktop/posix/atk/interfaces.h"
#include "engine/os/desktop/posix/atk/scene.h"

static int side_of(AtkTable *self)
{
    const Item *item = scene_item(self);
    return item ? item->side : 0;
}

static int index_at(AtkTable *self, int row, int column)
{
    int side = side_of(self);
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}

static AtkObject *ref_at(AtkTable *self, int row, int column)
{
    return scene_ref(outline_child(scene.outline, scene_item(self), index_at(self, row, column)));
}

static int row_at(AtkTable *self, int index)
{
    int side = side_of(self);
    return side > 0 && index >= 0 && index < side * side ? index / side : -1;
}

static int column_at(AtkTable *self, int index)
{
    int side = side_of(self);
    return side > 0 && index >= 0 && index < side * side ? index % side : -1;
}

static int extent_at(AtkTable *self, int row, int column)
{
    return index_at(self, row, column) >= 0;
}

void implement_table(void *table, void *unused G_GNUC_UNUSED)
{
    AtkTableIface *grid = table;
    grid->get_n_rows = grid->get_n_columns = side_of;
    grid->get_index_at = index_at;
    grid->ref_at = ref_at;
    grid->get_row_at_index = row_at;
    grid->get_column_at_index = column_at;
    grid->get_row_extent_at = grid->get_column_extent_at = extent_at;
}

static const Item *grid_of(AtkTableCell *self)
{
    const Item *item = scene_item(self);
    return item ? outline_item(scene.outline, item->parent) : NULL;
}

static gboolean get_position(AtkTableCell *self, int *row, int *column)
{
    const Item *grid = grid_of(self);
    *row = grid ? scene_item(self)->place / grid->side : -1;
    *column = grid ? scene_item(self)->place % grid->side : -1;
    return grid != NULL;
}

static int get_span(AtkTableCell *self G_GNUC_UNUSED)
{
    return 1;
}

static AtkObject *get_table(AtkTableCell *self)
{
    return scene_ref(grid_of(self));
}

static GPtrArray *get_no_headers(AtkTableCell *self G_GNUC_UNUSED)
{
    return g_ptr_array_new();
}

void implement_table_cell(void *table, void *unused G_GNUC_UNUSED)
{
    AtkTableCellIface *cell = table;
    cell->get_position = get_position;
    cell->get_row_span = cell->get_column_span = get_span;
    cell->get_row_header_cells = cell->get_column_header_cells = get_no_headers;
    cell->get_table = get_table;
}
