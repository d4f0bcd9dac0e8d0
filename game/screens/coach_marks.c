#include "game/screens/coach_marks.h"

#define GHOST 0.5F

void draw_mistake_flag(Gui *gui, Vec at, float side, bool losing)
{
    const Style *style = gui_style(gui, losing ? STYLE_ERROR : STYLE_PRIMARY);
    draw_disc(gui, at, side, style->text);
    draw_disc(gui, at, side - 2, style->fill);
    draw_text(gui, rect_around(at, 2 * side, 2 * side), losing ? "!" : "?",
              (Font){side * 0.62F, WEIGHT_BOLD}, style->text, ALIGN_CENTER);
}

/* A stone that is still to come is faint. */
static void mark_stone(const BoardView *view, const Board *board, Point point, Stone color)
{
    if (board_is_free(board, point))
        draw_stone(view, point, color, GHOST);
    if (board_at(board, point) != stone_other(color))
        draw_point_ring(view, point, INK_THREAT);
}

static void mark_threat(const BoardView *view, const Board *board, const Threat *threat, Point skip)
{
    for (int i = 0; i < threat->cell_count; i++) {
        if (!point_equal(threat->cells[i], skip))
            mark_stone(view, board, threat->cells[i], threat->color);
    }
}

static void draw_tick(const BoardView *view, Point point)
{
    Gui *gui = view->gui;
    const Style *style = gui_style(gui, STYLE_GOOD);
    Vec at = board_position(&view->geometry, point);
    float side = stone_side(view) * 0.82F;
    float width = fmaxf(1.6F, side * 0.09F);
    Vec low = {at.x - side * 0.06F, at.y + side * 0.16F};
    draw_disc(gui, at, side, style->text);
    draw_disc(gui, at, side - 2.5F, style->fill);
    draw_line(gui, (Vec){at.x - side * 0.2F, at.y + side * 0.02F}, low, width, style->text);
    draw_line(gui, low, (Vec){at.x + side * 0.21F, at.y - side * 0.15F}, width, style->text);
}

void draw_moment_marks(const BoardView *view, const Board *board, const Moment *moment)
{
    const Reason *reason = &moment->reason;
    const Blow *blow = &reason->blow;
    bool missed = reason->cause == CAUSE_MISSED;
    Stone winner = missed ? moment->color : stone_other(moment->color);
    bool advises = moment->advice != ADVICE_NONE && board_contains(board, moment->better);
    Point ticked = advises ? moment->better : POINT_PASS;
    for (int i = 0; i < blow->threat_count; i++)
        mark_threat(view, board, &blow->threats[i], blow->point);
    if (blow->kind != BLOW_NONE && !(point_equal(blow->point, ticked) && blow->threat_count < 2))
        mark_stone(view, board, blow->point, winner);
    bool leads_up = reason->approach != APPROACH_AT_ONCE && board_is_free(board, reason->start);
    if (leads_up && !point_equal(reason->start, ticked)) {
        draw_stone(view, reason->start, winner, GHOST);
        draw_stone_number(view, reason->start, winner, 1);
    }
    if (advises)
        draw_tick(view, moment->better);
    if (board_contains(board, moment->played))
        draw_mistake_flag(view->gui, board_position(&view->geometry, moment->played),
                          fmaxf(13, stone_side(view) * 0.56F), moment->decisive);
}
