/* The empty board: where its points lie, its picture, its grid and its coordinates. */
#include "game/screens/board_facts.h"

#include <stdio.h>

/* Narrower margins leave the coordinates out. */
/* Under this, only every other line has room for its coordinate. */
#define CROWDED_CELL 8.5F
#define LABEL_BAND_MIN 9.0F

static bool is_printed(const Look *look, int size)
{
    return look->assets[ASSET_BOARD_OF_SIZE(size)].count > 0;
}

/* How far the outermost line lies beyond the outermost point, in cells. */
static float overhang(const Look *look)
{
    return look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES ? 0.5F : 0;
}

/* The most particular one that the theme gives, or a negative number. */
static float margin_of(const Look *look, int size, Margin edge)
{
    const float *own = &look->measures[MEASURE_MARGINS_OF_SIZE(size)];
    const float *any = &look->measures[MEASURE_MARGINS];
    const float ranked[] = {own[edge], own[MARGIN_ALL], any[edge]};
    for (size_t i = 0; i < G_N_ELEMENTS(ranked); i++)
        if (ranked[i] >= 0)
            return ranked[i];
    return any[MARGIN_ALL];
}

static bool has_margins(const Look *look, int size)
{
    return is_printed(look, size) || margin_of(look, size, MARGIN_LEFT) >= 0 ||
           margin_of(look, size, MARGIN_TOP) >= 0 || margin_of(look, size, MARGIN_RIGHT) >= 0;
}

/* Follows a picture's own grid exactly. One that the game draws falls on whole pixels. */
static BoardGeometry geometry_within_margins(const Gui *gui, const Look *look, Rect rect, int size)
{
    float margins[MARGIN_COUNT];
    for (Margin edge = MARGIN_LEFT; edge < MARGIN_COUNT; edge++) {
        float share = margin_of(look, size, edge);
        margins[edge] = rect.w * (share >= 0 ? share : (0.5F - overhang(look)) / (float)size);
    }
    float span = rect.w - fmaxf(margins[MARGIN_LEFT] + margins[MARGIN_RIGHT], margins[MARGIN_TOP]);
    float cells = (float)(size - 1) + 2 * overhang(look);
    float cell = span / cells;
    if (!is_printed(look, size) && look_has_grid(look))
        cell = floorf(cell * gui->display.scale) / gui->display.scale;
    float inset = (span - cell * cells) / 2 + cell * overhang(look);
    return (BoardGeometry){
        size,
        rect,
        {rect.x + margins[MARGIN_LEFT] + inset, rect.y + margins[MARGIN_TOP] + inset},
        cell};
}

static BoardGeometry geometry_of(const Gui *gui, const Look *look, Rect rect, int size)
{
    float scale = gui->display.scale;
    float side = gui_snap(gui, rect.w);
    rect = (Rect){gui_snap(gui, rect.x), gui_snap(gui, rect.y), side, side};
    if (has_margins(look, size))
        return geometry_within_margins(gui, look, rect, size);
    float labels = fmaxf(size < 13 ? 18 : 14, side * 0.036F);
    float rim = side * (side < 420 ? 0.008F : 0.018F);
    float cell = floorf((side - labels - rim) / (float)size * scale) / scale;
    float slack = (side - labels - rim - cell * (float)(size - 1)) / 2;
    return (BoardGeometry){size, rect, {rect.x + labels + slack, rect.y + rim + slack}, cell};
}

/* Moves the first line onto whole pixels. */
static void snap_to_pixels(BoardView *view)
{
    const Gui *gui = view->gui;
    Vec *origin = &view->geometry.origin;
    float beyond = view->geometry.cell * overhang(view->look);
    float centre = fmodf(line_pixels(view), 2) > 0 ? 0.5F / gui->display.scale : 0;
    origin->x = gui_snap(gui, origin->x - beyond) + beyond + centre;
    origin->y = gui_snap(gui, origin->y - beyond) + beyond + centre;
}

/* From the first line to the last. */
static Rect grid_rect(const BoardView *view)
{
    const BoardGeometry *board = &view->geometry;
    float span = board->cell * (float)(board->size - 1);
    float beyond = board->cell * overhang(view->look);
    return rect_inset((Rect){board->origin.x, board->origin.y, span, span}, -beyond, -beyond);
}

/* Every line of the grid, continued as far as `area` goes. */
static void draw_ruling(const BoardView *view, Rect area, Rgba ink)
{
    Rect grid = grid_rect(view);
    float cell = view->geometry.cell;
    float width = line_pixels(view) / view->gui->display.scale;
    int reach = (int)((area.w - grid.w) / cell);
    for (int i = -reach; i <= view->geometry.size + reach; i++) {
        Vec at = {grid.x + cell * (float)i, grid.y + cell * (float)i};
        if (at.y > area.y && at.y < rect_bottom(area))
            draw_box(view->gui, (Rect){area.x, at.y - width / 2, area.w, width}, 0, ink);
        if (at.x > area.x && at.x < rect_right(area))
            draw_box(view->gui, (Rect){at.x - width / 2, area.y, width, area.h}, 0, ink);
    }
}

static void draw_stars(const BoardView *view)
{
    const BoardGeometry *board = &view->geometry;
    int near = board->size < 13 ? 2 : 3;
    int far = board->size - 1 - near;
    int middle = board->size / 2;
    Point stars[] = {{near, near}, {near, far}, {far, near}, {far, far}, {middle, middle}};
    for (int i = 0; i < 4 + board->size % 2; i++)
        draw_disc(view->gui, board_position(board, stars[i]), fmaxf(4.5F, board->cell * 0.17F),
                  view->look->inks[INK_GRID] | 0xFF);
}

static void draw_grid(const BoardView *view)
{
    Gui *gui = view->gui;
    int style = view->look->choices[CHOICE_GRID];
    Rgba ink = view->look->inks[INK_GRID];
    float pixel = 1 / gui->display.scale;
    float half = line_pixels(view) / gui->display.scale / 2;
    Rect lines = rect_inset(grid_rect(view), -half, -half);
    if (style == GRID_RULED)
        draw_ruling(view, rect_inset(view->geometry.rect, 1, 1), rgba_fade(ink, 0.4F));
    draw_ruling(view, lines, ink);
    draw_outline(gui, rect_inset(lines, -pixel, -pixel), 0, pixel, ink);
    if (style == GRID_STARS && overhang(view->look) == 0)
        draw_stars(view);
}

static void draw_coordinates(const BoardView *view)
{
    const BoardGeometry *board = &view->geometry;
    float size = fmaxf(11, board->rect.w * (board->size < 13 ? 0.023F : 0.019F));
    Font font = {fmaxf(9, fminf(board->cell * 0.5F, size)) /
                     view->look->measures[MEASURE_TEXT_SCALE],
                 WEIGHT_BOLD};
    Rgba ink = view->look->inks[INK_COORDINATES];
    float left = board->origin.x - board->cell / 2 - board->rect.x;
    float below = left;
    float inward = has_margins(view->look, board->size) ? 0.4F : 0.58F;
    if (has_margins(view->look, board->size))
        below =
            rect_bottom(board->rect) - board->origin.y - board->cell * ((float)board->size - 0.5F);
    int stride = board->cell < CROWDED_CELL ? 2 : 1;
    for (int i = 0; i < board->size && fminf(left, below) >= LABEL_BAND_MIN; i += stride) {
        Vec at = board_position(board, (Point){i, board->size - 1 - i});
        char text[12] = {(char)('A' + i)};
        Vec letter = {at.x, rect_bottom(board->rect) - below * 0.58F};
        draw_text(view->gui, rect_around(letter, 60, font_line_height(font)), text, font, ink,
                  ALIGN_CENTER);
        snprintf(text, sizeof text, "%d", i + 1);
        Vec number = {board->rect.x + left * inward, at.y};
        draw_text(view->gui, rect_around(number, 60, font_line_height(font)), text, font, ink,
                  ALIGN_CENTER);
    }
}

BoardView draw_board(Frame *frame, Rect rect, int size)
{
    Gui *gui = frame->gui;
    const Look *look = &frame->app->look;
    BoardView view = {gui, look, geometry_of(gui, look, rect, size), frame->facts};
    bool printed = is_printed(look, size);
    if (!printed)
        snap_to_pixels(&view);
    facts_begin(&view);
    rect = view.geometry.rect;
    draw_box(gui, rect_inset(rect, 1, 1), gui->styles.radius, look->inks[INK_BOARD]);
    draw_sprite(gui, &look->assets[printed ? ASSET_BOARD_OF_SIZE(size) : ASSET_BOARD], 0, rect,
                gui->styles.radius, 1);
    draw_outline(gui, rect, gui->styles.radius, 1, look->inks[INK_OUTLINE]);
    if (!printed && look_has_grid(look))
        draw_grid(&view);
    draw_coordinates(&view);
    return view;
}
