#include "game/screens/layout.h"

#define PANEL_MAX 400.0F
#define PANEL_USUAL 290.0F
#define PANEL_MIN 250.0F
#define SLIM_PANEL_MIN 170.0F
#define UNDER_BOARD_MIN 142.0F
#define LOW_HEIGHT 520.0F
#define NOTE_HEIGHT 28.0F
#define SMALL_GAP 4.0F
#define ROW_GAP 6.0F
#define SHEET_PANEL 640.0F
#define HEADER_HEIGHT (CONTROL_HEIGHT + NOTE_HEIGHT + 2 * SMALL_GAP)

/* With a point to spare, for rounding to pixels. */
static float least_board(Vec size)
{
    float shorter = fminf(size.x, size.y);
    bool nearly_square = fmaxf(size.x, size.y) < 1.249F * shorter;
    return ceilf(shorter * (nearly_square ? 0.7F : 0.8F)) + 1;
}

/* Leaves the panel its usual width, or less if the board needs it. */
static float board_beside_panel(Vec size, Vec room, float panel_min)
{
    float width = fminf(fmaxf(room.x - PANEL_USUAL, least_board(size)), room.x - panel_min);
    return floorf(fminf(width, room.y));
}

static Layout wide_layout(Vec size)
{
    bool low = size.y < LOW_HEIGHT;
    float margin = size.y < 720 ? 8 : 14;
    float extra = size.y < 720 ? 0 : 4;
    float header = low ? 0 : HEADER_HEIGHT + 3 * extra;
    Vec room = {size.x - 3 * margin, size.y - 2 * margin - header};
    float board = board_beside_panel(size, room, PANEL_MIN);
    float panel = fminf(PANEL_MAX, floorf(room.x - board));
    float height = fmaxf(board + header, fminf(size.y - 2 * margin, 600));
    Rect area = {roundf((size.x - board - margin - panel) / 2), roundf((size.y - height) / 2),
                 board + margin + panel, height};

    Layout layout = {.kind = low ? LAYOUT_LOW : LAYOUT_WIDE};
    layout.panel = cut_right(&area, panel, margin);
    Rect *holder = low ? &layout.panel : &area;
    layout.status = cut_top(holder, CONTROL_HEIGHT + 1.5F * extra, SMALL_GAP + extra / 4);
    layout.note = cut_top(holder, NOTE_HEIGHT + extra, SMALL_GAP + extra / 4);
    layout.board = cut_top(&area, board, 0);
    return layout;
}

static Layout tall_layout(Vec size, int top_rows)
{
    float margin = size.x < 720 ? 8 : 14;
    float room = size.x - 2 * margin;
    float top = (room >= DOUBLE_TOP_WIDTH ? 1 : (float)top_rows) * (CONTROL_HEIGHT + SMALL_GAP);
    float rest = 2 * margin + top + HEADER_HEIGHT + ROW_GAP + UNDER_BOARD_MIN;
    float board = floorf(fminf(room, size.y - rest));
    float width = fmaxf(board, fminf(room, DOUBLE_TOP_WIDTH));
    Rect area = {roundf((size.x - width) / 2), margin, width, size.y - 2 * margin};

    Layout layout = {.kind = LAYOUT_TALL};
    layout.top = cut_top(&area, top - SMALL_GAP, SMALL_GAP);
    layout.status = cut_top(&area, CONTROL_HEIGHT, SMALL_GAP);
    layout.note = cut_top(&area, NOTE_HEIGHT, SMALL_GAP);
    layout.board = rect_inset(cut_top(&area, board, ROW_GAP), (width - board) / 2, 0);
    layout.panel = area;
    return layout;
}

static Layout square_layout(Vec size)
{
    Rect area = rect_inset((Rect){0, 0, size.x, size.y}, GAP, GAP);
    float rows = 2 * (CONTROL_HEIGHT + ROW_GAP) + HEADER_HEIGHT;
    Vec room = {area.w - GAP, area.h - rows};
    float board = floorf(fminf(room.y, board_beside_panel(size, room, SLIM_PANEL_MIN)));
    area = rect_inset(area, 0, floorf((room.y - board) / 2));

    Layout layout = {.kind = LAYOUT_SQUARE};
    layout.top = cut_top(&area, CONTROL_HEIGHT, ROW_GAP);
    layout.foot = cut_bottom(&area, CONTROL_HEIGHT, ROW_GAP);
    layout.panel = cut_right(&area, room.x - board, GAP);
    layout.status = cut_top(&area, CONTROL_HEIGHT, SMALL_GAP);
    layout.note = cut_top(&area, NOTE_HEIGHT, SMALL_GAP);
    layout.board = cut_top(&area, board, 0);
    return layout;
}

/* Judged with the most controls, so that only resizing changes the kind. */
static Layout best_layout(Vec size)
{
    Layout wide = wide_layout(size);
    Layout tall = tall_layout(size, 2);
    Layout best = wide.board.w >= tall.board.w ? wide : tall;
    Layout square = square_layout(size);
    return best.board.w < least_board(size) && square.board.w > best.board.w ? square : best;
}

bool layout_needs_sheet(Display display)
{
    if (display.width > display.height)
        return display.width < 600 || display.height < 330;
    return display.width < 356 || display.height < 600;
}

/* The board and what is said of it share the first windowful, if they can. */
static Layout sheet_layout(Display display)
{
    bool narrow = display.width < NARROW_WINDOW;
    Rect area = {GAP, display.sheet_top + GAP, display.width - 2 * GAP, 0};
    float board = floorf(fminf(area.w, display.height - 2 * GAP));
    Layout layout = {.kind = LAYOUT_LOW};
    layout.status = cut_top(&area, CONTROL_HEIGHT + (narrow ? NOTE_HEIGHT : 0), SMALL_GAP);
    layout.note = cut_top(&area, narrow ? 2 * NOTE_HEIGHT : NOTE_HEIGHT, SMALL_GAP);
    layout.board = rect_inset(cut_top(&area, board, ROW_GAP), (area.w - board) / 2, 0);
    layout.panel = cut_top(&area, SHEET_PANEL + fmaxf(0, display.sheet_height - display.height), 0);
    return layout;
}

Layout layout_board_screen(Display display, int top_rows)
{
    if (layout_needs_sheet(display))
        return sheet_layout(display);
    Vec size = {display.width, display.height};
    Layout layout = best_layout(size);
    return layout.kind == LAYOUT_TALL ? tall_layout(size, top_rows) : layout;
}

float layout_scale(int pixel_width, int pixel_height, float density)
{
    Vec pixels = {(float)MAX(1, pixel_width), (float)MAX(1, pixel_height)};
    float longer = fmaxf(pixels.x, pixels.y);
    float shorter = fminf(pixels.x, pixels.y);
    float roomy = floorf(fminf(longer / 1150, shorter / 850) * 4) / 4;
    float scale = fminf(fmaxf(density, roomy), fminf(longer / 640, shorter / 360));
    for (;;) { /* the controls shrink with the scale, so this ends */
        Vec size = {pixels.x / scale, pixels.y / scale};
        if (best_layout(size).board.w >= least_board(size))
            return scale;
        scale *= 0.98F;
    }
}
