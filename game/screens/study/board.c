#include "game/screens/study/board.h"

#include "engine/base/text.h"
#include "game/screens/board_facts.h"
#include "game/screens/rule_marks.h"
#include "game/screens/study/chances.h"

const char *mark_shape_name(MarkShape shape)
{
    static const char *const NAMES[] = {[MARK_TRIANGLE] = N_("Triangle"),
                                        [MARK_SQUARE] = N_("Square"),
                                        [MARK_CIRCLE] = N_("Circle"),
                                        [MARK_CROSS] = N_("Cross")};
    return _(NAMES[shape]);
}

void draw_mark_shape(Gui *gui, Vec at, float side, MarkShape shape, Rgba ink)
{
    float width = fmaxf(1.6F, side * 0.075F);
    float arm = side * 0.2F;
    if (shape == MARK_CIRCLE) {
        draw_ring(gui, at, side * 0.56F, width, ink);
    } else if (shape == MARK_SQUARE) {
        draw_outline(gui, rect_around(at, side * 0.5F, side * 0.5F), 1, width, ink);
    } else if (shape == MARK_CROSS) {
        draw_line(gui, (Vec){at.x - arm, at.y - arm}, (Vec){at.x + arm, at.y + arm}, width, ink);
        draw_line(gui, (Vec){at.x - arm, at.y + arm}, (Vec){at.x + arm, at.y - arm}, width, ink);
    } else if (shape == MARK_TRIANGLE) {
        Vec corners[] = {{at.x, at.y - side * 0.29F},
                         {at.x + side * 0.26F, at.y + side * 0.17F},
                         {at.x - side * 0.26F, at.y + side * 0.17F}};
        for (int i = 0; i < 3; i++)
            draw_line(gui, corners[i], corners[(i + 1) % 3], width, ink);
    }
}

static void draw_label(const BoardView *view, Point point, const char *value, Rgba ink)
{
    Vec at = board_position(&view->geometry, point);
    g_autofree char *plain = property_text(value);
    char text[32];
    text_copy_clean(text, sizeof text, plain);
    facts_note(view, point, gui_format(view->gui, "%s", text));
    float cell = view->geometry.cell;
    float share = g_utf8_strlen(text, -1) > 2 ? 0.36F : 0.54F;
    draw_text(view->gui, rect_around(at, cell * 1.1F, cell * 0.8F), text,
              (Font){cell * share, WEIGHT_BOLD}, ink, ALIGN_CENTER);
}

/* Returns whether the point has any. */
static bool draw_marks_at(const BoardView *view, const Marks *marks, Point point, Stone stone)
{
    int index = point.y * view->geometry.size + point.x;
    if (!marks->labels[index] && marks->shapes[index] == MARK_NONE)
        return false;
    Vec at = board_position(&view->geometry, point);
    Rgba ink = 0xFF | (stone == STONE_NONE ? view->look->inks[INK_COORDINATES]
                                           : draw_stone_backing(view, point, stone));
    if (stone == STONE_NONE) /* hides the grid */
        draw_disc(view->gui, at, view->geometry.cell * 0.74F, view->look->inks[INK_BOARD]);
    draw_mark_shape(view->gui, at, stone_side(view) * (marks->labels[index] ? 1.5F : 1),
                    (MarkShape)marks->shapes[index], ink);
    if (marks->labels[index])
        draw_label(view, point, marks->labels[index], ink);
    else
        facts_note(view, point, mark_shape_name((MarkShape)marks->shapes[index]));
    return true;
}

static void draw_stones(const BoardView *view, const Document *document)
{
    Game stones = document->diagram.game;
    stones.count = 0; /* its numbers are the diagram's, and give way to marks */
    draw_scene(view, &(Scene){&stones, true, NULL, LONG_AGO, LONG_AGO});
    facts_note_stones(view, &stones.board, document->diagram.last);
}

static void draw_numbers_and_marks(const BoardView *view, const Document *document)
{
    const Diagram *diagram = &document->diagram;
    const Board *board = &diagram->game.board;
    Marks marks;
    marks_read(document_tree(document), document_cursor(document), &marks);
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (!draw_marks_at(view, &marks, point, board_at(board, point)) && diagram->numbers[i] > 0)
            draw_stone_number(view, point, board_at(board, point), diagram->numbers[i]);
    }
    if (!point_is_pass(diagram->last))
        draw_point_ring(view, diagram->last, INK_CURSOR);
}

void draw_study_position(const BoardView *view, const Document *document)
{
    draw_stones(view, document);
    draw_numbers_and_marks(view, document);
}

/* A small stone, or a rim where the point has something else to show. The line's is larger. */
static void draw_next_moves(const BoardView *view, const Study *study)
{
    const Document *document = study->document;
    const GameTree *tree = document_tree(document);
    const Board *board = &document->diagram.game.board;
    const Candidates *candidates = &study->analysis.shown;
    Marks marks;
    marks_read(tree, document_cursor(document), &marks);
    bool drawn[BOARD_MAX_POINTS] = {false};
    for (NodeId child = tree_first_child(tree, document_cursor(document)); child != NODE_NONE;
         child = tree_next_sibling(tree, child)) {
        Point point;
        Stone color = node_move(tree, child, &point);
        int index = point.y * board->size + point.x;
        if (color == STONE_NONE || !board_is_free(board, point) || drawn[index])
            continue;
        drawn[index] = true;
        bool taken = marks.labels[index] || marks.shapes[index] != MARK_NONE ||
                     study->solver.defences.points[index] >= DEFENCE_DELAYS;
        for (int i = 0; i < candidates->count; i++)
            taken |= point_equal(candidates->lines[i].line[0], point);
        bool in_hand = child == document_line_node(document, document->depth + 1);
        const Style *style = gui_style(view->gui, side_style(color));
        Vec at = board_position(&view->geometry, point);
        float side = stone_side(view) * (in_hand ? 0.42F : 0.3F);
        if (taken) {
            draw_ring(view->gui, at, view->geometry.cell + 1, in_hand ? 3.5F : 2, style->fill);
            continue;
        }
        draw_disc(view->gui, at, side + 2, rgba_fade(style->text, 0.6F));
        draw_disc(view->gui, at, side, style->fill);
    }
}

static void draw_token(const BoardView *view, Point point, Style style, const char *text)
{
    Vec at = board_position(&view->geometry, point);
    float side = stone_side(view) * 0.92F;
    facts_note(view, point, text);
    draw_disc(view->gui, at, side, style.fill);
    draw_ring(view->gui, at, side, fmaxf(1, side * 0.04F), rgba_fade(style.text, 0.8F));
    draw_text(view->gui, rect_around(at, side * 3, side), text,
              (Font){side * (g_utf8_strlen(text, -1) > 2 ? 0.38F : 0.46F), WEIGHT_BOLD}, style.text,
              ALIGN_CENTER);
}

static void draw_defences(const BoardView *view, const DefenceMap *map)
{
    int size = view->geometry.size;
    for (int i = 0; i < size * size; i++) {
        Point point = {i % size, i / size};
        Style style = chance_style(view->gui, map->points[i] == DEFENCE_HOLDS ? 0 : 1);
        if (map->points[i] >= DEFENCE_DELAYS)
            draw_token(view, point, style, map->points[i] == DEFENCE_DELAYS ? "4" : "");
        if (map->points[i] >= DEFENCE_DELAYS)
            /* Translators: a screen reader says one of these of a point in Study's map of defences.
             */
            facts_note(view, point,
                       map->points[i] == DEFENCE_HOLDS ? _("defends") : _("only delays"));
        if (map->points[i] == DEFENCE_HOLDS)
            draw_icon(view->gui, board_position(&view->geometry, point), ICON_CHECK, style.text);
    }
}

static void draw_candidate_line(const BoardView *view, const Evaluation *evaluation, Stone color)
{
    for (int ply = 0; ply < evaluation->line_length; ply++, color = stone_other(color)) {
        if (point_is_pass(evaluation->line[ply]))
            continue;
        draw_stone(view, evaluation->line[ply], color, ply == 0 ? 1 : 0.8F);
        draw_stone_number(view, evaluation->line[ply], color, ply + 1);
        if (ply == 0)
            draw_point_ring(view, evaluation->line[0], INK_CURSOR);
    }
}

void draw_study_board(Frame *frame, const BoardView *view, int line)
{
    const Study *study = &frame->app->study;
    const Game *game = &study->document->diagram.game;
    const Candidates *candidates = &study->analysis.shown;
    draw_stones(view, study->document);
    if (line >= 0) {
        draw_candidate_line(view, &candidates->lines[line], game_to_move(game));
        return;
    }
    draw_rule_marks(view, game);
    if (frame->app->settings.mark_forbidden)
        draw_forbidden_points(view, game);
    draw_numbers_and_marks(view, study->document);
    if (study->solver.defences.threatened)
        draw_defences(view, &study->solver.defences);
    for (int i = 0; i < candidates->count && !study->solver.defences.threatened; i++) {
        if (!point_is_pass(candidates->lines[i].line[0]))
            draw_token(view, candidates->lines[i].line[0],
                       candidate_style(frame->gui, candidates, i),
                       candidate_token(frame->gui, &candidates->lines[i], stone_side(view)));
    }
    draw_next_moves(view, study);
}
