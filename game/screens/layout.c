#include "game/screens/layout.h"

#define SIDE_MIN 272.0F
#define SIDE_MAX 344.0F
#define LOW_HEIGHT 520.0F
#define TALL_BELOW_MIN 142.0F
#define SMALL_GAP 4.0F

static Layout wide_layout(Vec size)
{
    bool low = size.y < LOW_HEIGHT;
    float margin = low ? 8 : 16;
    float status = low ? CONTROL_HEIGHT : 52;
    float note = low ? 28 : 32;
    float gap = low ? SMALL_GAP : 6;
    float header = low ? 0 : status + note + 2 * gap;
    float board = floorf(fminf(size.y - 2 * margin - header, size.x - 3 * margin - SIDE_MIN));
    float side = fminf(SIDE_MAX, size.x - 3 * margin - board);
    float height = fmaxf(board + header, fminf(size.y - 2 * margin, 600));
    Rect area = {roundf((size.x - board - margin - side) / 2), roundf((size.y - height) / 2),
                 board + margin + side, height};

    Layout layout = {.kind = low ? LAYOUT_LOW : LAYOUT_WIDE};
    layout.side = cut_right(&area, side, margin);
    Rect *holder = low ? &layout.side : &area;
    layout.status = cut_top(holder, status, gap);
    layout.note = cut_top(holder, note, gap);
    layout.board = cut_top(&area, board, 0);
    return layout;
}

static Layout tall_layout(Vec size, int top_rows, float below)
{
    float margin = size.x < 480 ? 8 : 16;
    float top = (float)top_rows * (CONTROL_HEIGHT + SMALL_GAP);
    float header = CONTROL_HEIGHT + 28 + 2 * SMALL_GAP;
    float board =
        floorf(fminf(size.x - 2 * margin, size.y - 2 * margin - top - header - below - 6));
    float width = fmaxf(board, fminf(size.x - 2 * margin, 440));
    Rect area = {roundf((size.x - width) / 2), margin, width, size.y - 2 * margin};

    Layout layout = {.kind = LAYOUT_TALL};
    layout.top = cut_top(&area, top, 0);
    layout.status = cut_top(&area, CONTROL_HEIGHT, SMALL_GAP);
    layout.note = cut_top(&area, 28, SMALL_GAP);
    layout.board = rect_inset(cut_top(&area, board, 6), (width - board) / 2, 0);
    layout.side = area;
    return layout;
}

Layout layout_board_screen(Display display, int top_rows, float below)
{
    Vec size = {display.width, display.height};
    /* Judged with fixed controls, so that only resizing changes the kind. */
    Layout wide = wide_layout(size);
    if (wide.board.w >= tall_layout(size, 2, TALL_BELOW_MIN).board.w)
        return wide;
    return tall_layout(size, top_rows, fmaxf(below, TALL_BELOW_MIN));
}

BoardGeometry board_geometry(Display display, Rect rect, int size)
{
    float scale = display.scale;
    rect = (Rect){roundf(rect.x * scale) / scale, roundf(rect.y * scale) / scale,
                  roundf(rect.w * scale) / scale, roundf(rect.w * scale) / scale};
    float labels = fmaxf(size < 13 ? 18 : 14, rect.w * 0.04F);
    float rim = rect.w * (rect.w < 420 ? 0.012F : 0.026F);
    float cell = floorf((rect.w - labels - rim) / (float)size * scale) / scale;
    float slack = (rect.w - labels - rim - cell * (float)(size - 1)) / 2;
    Vec origin = {roundf((rect.x + labels + slack) * scale) / scale,
                  roundf((rect.y + rim + slack) * scale) / scale};
    return (BoardGeometry){size, rect, origin, cell};
}

Vec board_position(const BoardGeometry *board, Point point)
{
    return (Vec){board->origin.x + board->cell * (float)point.x,
                 board->origin.y + board->cell * (float)point.y};
}

Point board_point_near(const BoardGeometry *board, Vec at)
{
    return (Point){(int)lroundf((at.x - board->origin.x) / board->cell),
                   (int)lroundf((at.y - board->origin.y) / board->cell)};
}

float layout_scale(int pixel_width, int pixel_height, float density)
{
    float longer = fmaxf((float)pixel_width, (float)pixel_height);
    float shorter = fminf((float)pixel_width, (float)pixel_height);
    float roomy = floorf(fminf(longer / 1150, shorter / 850) * 4) / 4;
    return fminf(fmaxf(density, roomy), fminf(longer / 640, shorter / 360));
}
