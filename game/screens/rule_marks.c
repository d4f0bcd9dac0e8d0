#include "game/screens/rule_marks.h"

#include "game/screens/board_facts.h"

#define SHADE 0.42F

void draw_allowed_area(const BoardView *view, const Game *game)
{
    Area area = game_step(game).area;
    if (area.side == 0)
        return;
    Gui *gui = view->gui;
    const BoardGeometry *board = &view->geometry;
    float side = board->cell * (float)area.side;
    Rect square = rect_around(board_position(board, board_center(&game->board)), side, side);
    Rgba shade = rgba_fade(gui->styles.scrim, SHADE);
    if (area.outside) {
        draw_box(gui, square, 0, shade);
    } else {
        /* The whole board, seen through four windows that leave the square out. */
        Rect outer = gui->clip;
        Rect rest = board->rect;
        Rect parts[4];
        parts[0] = cut_top(&rest, square.y - rest.y, 0);
        parts[1] = cut_bottom(&rest, rect_bottom(rest) - rect_bottom(square), 0);
        parts[2] = cut_left(&rest, square.x - rest.x, 0);
        parts[3] = cut_right(&rest, rect_right(rest) - rect_right(square), 0);
        for (int i = 0; i < 4; i++) {
            gui->clip = rect_intersect(outer, parts[i]);
            draw_box(gui, board->rect, gui->styles.radius, shade);
        }
        gui->clip = outer;
    }
    draw_outline(gui, rect_inset(square, -1, -1), 3, 2.5F, view->look->inks[INK_CURSOR]);
}

void draw_foul(const BoardView *view, const Board *board, Point point)
{
    FoulLines foul = renju_foul_lines(board, point, STONE_BLACK);
    float width = fmaxf(2.5F, view->geometry.cell * 0.1F);
    for (int i = 0; i < foul.count; i++) {
        Run run = foul.lines[i];
        Vec from = board_position(&view->geometry, run.first);
        Vec to =
            board_position(&view->geometry, point_step(run.first, run.direction, run.length - 1));
        draw_line(view->gui, from, to, width + 3, view->look->inks[INK_BOARD]);
        draw_line(view->gui, from, to, width, view->look->inks[INK_THREAT]);
    }
    if (foul.count > 0)
        draw_point_cross(view, point);
}

void draw_forbidden_points(const BoardView *view, const Game *game)
{
    Step step = game_step(game);
    if (game->terms.rule != RULE_RENJU || step.kind != STEP_PLACE || step.color != STONE_BLACK)
        return;
    for (int i = 0; i < game->board.size * game->board.size; i++) {
        Point point = {i % game->board.size, i / game->board.size};
        if (!board_is_free(&game->board, point) ||
            renju_foul(&game->board, point, STONE_BLACK) == FOUL_NONE)
            continue;
        draw_point_cross(view, point);
        facts_note(view, point, _("Forbidden for Black"));
    }
}

void draw_rule_marks(const BoardView *view, const Game *game)
{
    StepKind step = game_step(game).kind;
    for (int i = 0; (step == STEP_OFFER || step == STEP_PICK) && i < game->offer_count; i++) {
        draw_stone(view, game->offers[i], STONE_BLACK, 0.62F);
        draw_stone_number(view, game->offers[i], STONE_BLACK, game->count + 1);
        draw_point_ring(view, game->offers[i], INK_CURSOR);
        /* Translators: a screen reader says this of a point offered for an opening's fifth stone.
         */
        facts_note(view, game->offers[i], _("offered"));
    }
    if (game->ending == ENDING_FOUL)
        draw_foul(view, &game->board, game->decisive);
}
