#include "game/screens/diagram.h"

#include "game/screens/board_view.h"

#include <string.h>

#define RIM 3.0F

static Point grid_of(const char *diagram)
{
    size_t width = strcspn(diagram, "/");
    return (Point){(int)width, (int)((strlen(diagram) + 1) / (width + 1))};
}

Vec diagram_size(const char *diagram, float cell)
{
    Point grid = grid_of(diagram);
    return (Vec){(float)grid.x * cell + 2 * RIM, (float)grid.y * cell + 2 * RIM};
}

/* One pixel wide, through the points or between them, across all of `area`. */
static void draw_fine_grid(const BoardView *view, Point count, Rect area, float strength)
{
    Gui *gui = view->gui;
    const BoardGeometry *board = &view->geometry;
    int squares = view->look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES;
    float pixel = 1 / gui->display.scale;
    float before = (board->cell * (float)squares + pixel) / 2;
    Rgba ink = rgba_fade(view->look->inks[INK_GRID], squares ? sqrtf(strength) : strength);
    for (int x = 0; x < count.x + squares; x++)
        draw_box(gui,
                 (Rect){board->origin.x + board->cell * (float)x - before, area.y, pixel, area.h},
                 0, ink);
    for (int y = 0; y < count.y + squares; y++)
        draw_box(gui,
                 (Rect){area.x, board->origin.y + board->cell * (float)y - before, area.w, pixel},
                 0, ink);
}

static void draw_symbol(const BoardView *view, Point point, char symbol)
{
    bool numbered = g_ascii_isdigit(symbol);
    bool white = numbered ? symbol % 2 == 0 : symbol == 'O';
    Stone color = white ? STONE_WHITE : STONE_BLACK;
    if (symbol == '!')
        draw_point_cross(view, point);
    else if (symbol != '.' && symbol != '#')
        draw_stone(view, point, color, symbol == '?' ? 0.55F : 1);
    if (numbered)
        draw_stone_number(view, point, color, symbol - '0');
    if (symbol == '?')
        draw_point_ring(view, point, INK_CURSOR);
}

/* A stone between two shaded points stands on the shade. */
static bool is_shaded(const char *diagram, const char *at)
{
    return *at == '#' || (*at != '.' && at > diagram && at[-1] == '#' && at[1] == '#');
}

void draw_diagram(Frame *frame, Rect rect, const char *diagram, const char *description)
{
    Gui *gui = frame->gui;
    const Look *look = &frame->app->look;
    Point grid = grid_of(diagram);
    gui_add(gui, (Node){.role = ROLE_IMAGE, .label = description, .rect = rect});
    draw_box(gui, rect, fminf(6, gui->styles.radius), look->inks[INK_BOARD]);
    Rect inside = rect_inset(rect, RIM, RIM);
    float pixel = 1 / gui->display.scale;
    float cell =
        pixel * floorf(fminf(inside.w / (float)grid.x, inside.h / (float)grid.y) / pixel + 0.01F);
    Vec center = rect_center(rect);
    Vec origin = {gui_snap(gui, center.x - cell * (float)(grid.x - 1) / 2) + pixel / 2,
                  gui_snap(gui, center.y - cell * (float)(grid.y - 1) / 2) + pixel / 2};
    BoardView view = {gui, look, .geometry = {grid.x, rect, origin, cell}};
    draw_fine_grid(&view, grid, inside, 0.7F);
    for (int i = 0; i < grid.x * grid.y; i++) {
        Point point = {i % grid.x, i / grid.x};
        const char *symbol = diagram + i + point.y;
        if (is_shaded(diagram, symbol))
            draw_box(gui, rect_around(board_position(&view.geometry, point), cell, cell), 0,
                     rgba_fade(gui->styles.scrim, 0.42F));
        draw_symbol(&view, point, *symbol);
    }
}

/* A square that holds every stone, with a line to spare where the board has one. */
static int crop(const Board *board, Point *corner)
{
    Point low = {board->size, board->size};
    Point high = {-1, -1};
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (board_at(board, point) == STONE_NONE)
            continue;
        low = (Point){MIN(low.x, point.x), MIN(low.y, point.y)};
        high = (Point){MAX(high.x, point.x), MAX(high.y, point.y)};
    }
    int side = CLAMP(MAX(high.x - low.x, high.y - low.y) + 2, BOARD_MIN_SIZE, board->size);
    *corner = (Point){CLAMP((low.x + high.x + 1 - side) / 2, 0, board->size - side),
                      CLAMP((low.y + high.y + 1 - side) / 2, 0, board->size - side)};
    return side;
}

void draw_thumbnail(Frame *frame, Rect rect, const Board *board)
{
    Gui *gui = frame->gui;
    const Look *look = &frame->app->look;
    float radius = fminf(6, gui->styles.radius);
    draw_box(gui, rect_inset(rect, 1, 1), radius, look->inks[INK_BOARD]);
    draw_sprite(gui, &look->assets[ASSET_BOARD], 0, rect, radius, 1);
    Point corner;
    int side = crop(board, &corner);
    g_assert(side >= BOARD_MIN_SIZE);
    float cell = (rect.w - RIM) / (float)side;
    float span = cell * (float)(side - 1);
    BoardGeometry geometry = {
        side, rect, {rect.x + (rect.w - span) / 2, rect.y + (rect.w - span) / 2}, cell};
    bool squares = look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES;
    Rect lines = rect_around(rect_center(rect), span, span);
    draw_fine_grid(&(BoardView){gui, look, geometry, NULL}, (Point){side, side},
                   squares ? rect_inset(lines, -cell / 2, -cell / 2) : lines, 0.3F);
    for (int i = 0; i < side * side; i++) {
        Point point = {i % side, i / side};
        Stone color = board_at(board, (Point){corner.x + point.x, corner.y + point.y});
        Vec at = board_position(&geometry, point);
        if (color != STONE_NONE && squares)
            draw_ring(gui, at, cell, color == STONE_BLACK ? 0 : cell / 4,
                      look_number_ink(look, color == STONE_BLACK));
        else if (color != STONE_NONE)
            draw_disc(gui, at, cell, gui_style(gui, side_style(color))->fill);
    }
}

void draw_theme_preview(Gui *gui, Rect rect, const Look *look)
{
    static const Point stones[] = {{0, 0}, {1, 0}, {1, 1}};
    draw_box(gui, rect_inset(rect, 1, 1), 6, look->inks[INK_BOARD]);
    draw_sprite(gui, &look->assets[ASSET_BOARD], 0, rect, 6, 1);
    draw_outline(gui, rect, 6, 1, gui->styles.track);
    float cell = rect.w * 0.42F;
    BoardView view = {gui,
                      look,
                      {2, rect, {rect.x + (rect.w - cell) / 2, rect.y + (rect.h - cell) / 2}, cell},
                      NULL};
    if (look_has_grid(look))
        draw_fine_grid(&view, (Point){2, 2}, rect, 1);
    for (int i = 0; i < 3; i++)
        draw_stone(&view, stones[i], i % 2 ? STONE_WHITE : STONE_BLACK, 1);
}
