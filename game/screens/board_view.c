#include "game/screens/board_view.h"

#include "engine/rules/notation.h"
#include "game/model/play.h"
#include "game/screens/layout.h"
#include "game/screens/text.h"

#include <stdio.h>

enum { LAND_MS = 110, LIGHT_MS = 220, SWEEP_DELAY_MS = 160 };

static int sweep_ms(const Look *look)
{
    return (int)look->measures[MEASURE_SWEEP_MS];
}

int64_t sweep_end(const App *app)
{
    bool sweeps = !app->settings.reduced_motion && session_winner(app_session(app)) != STONE_NONE;
    return app->play.ended_at + (sweeps ? SWEEP_DELAY_MS + sweep_ms(&app->look) : 0);
}

static float line_pixels(const Frame *frame)
{
    float width = frame->board.cell * frame->look->measures[MEASURE_GRID_WIDTH];
    return fmaxf(1, roundf(width * frame->display.scale));
}

/* A side whose parity is the grid line's, so that the sprite is centred on whole pixels. */
static float centred_side(const Frame *frame, float side)
{
    float line = line_pixels(frame);
    return (line + 2 * floorf((side * frame->display.scale - line) / 2 + 0.25F)) /
           frame->display.scale;
}

static float stone_side(const Frame *frame)
{
    return centred_side(frame, frame->board.cell * frame->look->measures[MEASURE_STONE_SCALE]);
}

static Rect square_at(const Frame *frame, Point point, float side)
{
    return rect_around(board_position(&frame->board, point), side, side);
}

static void draw_lines_through(Frame *frame, Point point, float width, Rgba color)
{
    const BoardGeometry *board = &frame->board;
    Vec at = board_position(board, point);
    float length = board->cell * (float)(board->size - 1) + width;
    Vec start = {board->origin.x - width / 2, board->origin.y - width / 2};
    draw_box(frame, (Rect){start.x, at.y - width / 2, length, width}, 0, color);
    draw_box(frame, (Rect){at.x - width / 2, start.y, width, length}, 0, color);
}

static void draw_grid(Frame *frame)
{
    const BoardGeometry *board = &frame->board;
    Rgba ink = frame_ink(frame, INK_GRID);
    float width = line_pixels(frame) / frame->display.scale;
    for (int i = 0; i < board->size; i++)
        draw_lines_through(frame, (Point){i, i}, width, ink);
    float span = board->cell * (float)(board->size - 1);
    Rect edge = {board->origin.x, board->origin.y, span, span};
    float outset = width / 2 + 1 / frame->display.scale;
    draw_outline(frame, rect_inset(edge, -outset, -outset), 0, 1 / frame->display.scale, ink);

    int near = board->size < 13 ? 2 : 3;
    int far = board->size - 1 - near;
    int middle = board->size / 2;
    Point stars[] = {{near, near}, {near, far}, {far, near}, {far, far}, {middle, middle}};
    for (int i = 0; i < 4 + board->size % 2; i++)
        draw_disc(frame, board_position(board, stars[i]), fmaxf(4.5F, board->cell * 0.17F),
                  ink | 0xFF);
}

static void draw_coordinates(Frame *frame)
{
    const BoardGeometry *board = &frame->board;
    float size = fmaxf(11, board->rect.w * (board->size < 13 ? 0.023F : 0.019F));
    Font font = {fmaxf(9, fminf(board->cell * 0.5F, size)), WEIGHT_BOLD};
    Rgba ink = frame_ink(frame, INK_COORDINATES);
    float band = board->origin.x - board->cell / 2 - board->rect.x;
    for (int i = 0; i < board->size; i++) {
        Vec at = board_position(board, (Point){i, i});
        char text[12] = {(char)('A' + i)};
        Vec below = {at.x, rect_bottom(board->rect) - band * 0.58F};
        draw_label(frame, rect_around(below, 60, 10), text, font, ink, ALIGN_CENTER);
        snprintf(text, sizeof text, "%d", board->size - i);
        Vec left = {board->rect.x + band * 0.58F, at.y};
        draw_label(frame, rect_around(left, 60, 10), text, font, ink, ALIGN_CENTER);
    }
}

static void draw_stone_shadow(Frame *frame, Point point, float opacity)
{
    Rect rect = square_at(frame, point, centred_side(frame, stone_side(frame) * 1.5F));
    draw_sprite(frame, &frame->look->assets[ASSET_SHADOW], 0, rect, 0, opacity);
}

void draw_stone(Frame *frame, Point point, Stone color, float opacity)
{
    const AssetSet *set = &frame->look->assets[color == STONE_BLACK ? ASSET_BLACK : ASSET_WHITE];
    Rect rect = square_at(frame, point, stone_side(frame));
    Random scatter = {(uint64_t)(point.y * BOARD_MAX_SIZE + point.x)};
    draw_sprite(frame, set, random_below(&scatter, 840), rect, 0, opacity);
    if (set->count == 0) /* no theme could be loaded at all */
        draw_disc(frame, rect_center(rect), rect.w,
                  rgba_fade(color == STONE_BLACK ? 0x101010FF : 0xF4F4F4FF, opacity));
}

static Rgba ink_on(const Frame *frame, Stone color)
{
    return frame_ink(frame, color == STONE_BLACK ? INK_ON_BLACK : INK_ON_WHITE);
}

void draw_stone_number(Frame *frame, Point point, Stone color, int number)
{
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    Font font = {stone_side(frame) * (number < 100 ? 0.46F : 0.38F), WEIGHT_BOLD};
    draw_label(frame, square_at(frame, point, 4 * frame->board.cell), text, font,
               ink_on(frame, color), ALIGN_CENTER);
}

void draw_point_ring(Frame *frame, Point point, Ink ink)
{
    float side = stone_side(frame);
    float width = fmaxf(2, side * 0.07F);
    Vec at = board_position(&frame->board, point);
    /* A thin gap sets the ring off from a stone of any colour. */
    float outer = fminf(side + width * 1.4F, frame->board.cell + 0.5F);
    draw_ring(frame, at, outer - 1, width * 1.3F, frame_ink(frame, INK_BOARD));
    draw_ring(frame, at, outer, width, frame_ink(frame, ink));
}

static void draw_marker(Frame *frame, Asset asset, Point point)
{
    draw_sprite(frame, &frame->look->assets[asset], 0, square_at(frame, point, stone_side(frame)),
                0, 1);
}

static void draw_marks(Frame *frame, const Scene *scene)
{
    const Game *round = scene->round;
    for (int i = 0; scene->note && i < scene->note->cell_count; i++) {
        if (frame->look->assets[ASSET_THREAT_MARKER].count > 0)
            draw_marker(frame, ASSET_THREAT_MARKER, scene->note->cells[i]);
        else
            draw_point_ring(frame, scene->note->cells[i], INK_THREAT);
    }
    for (int i = 0; scene->numbered && i < round->count; i++)
        draw_stone_number(frame, round->moves[i], stone_of_move(i), i + 1);
    if (round->count == 0 || (result_winner(round->result) != STONE_NONE && !scene->numbered))
        return;
    Point last = round->moves[round->count - 1];
    Vec at = board_position(&frame->board, last);
    Rgba ink = ink_on(frame, stone_of_move(round->count - 1));
    float side = stone_side(frame);
    if (scene->numbered)
        draw_ring(frame, at, side * 0.86F, fmaxf(1.2F, side * 0.045F), ink);
    else if (frame->look->assets[ASSET_LAST_MARKER].count > 0)
        draw_marker(frame, ASSET_LAST_MARKER, last);
    else
        draw_disc(frame, at, fmaxf(5, side * 0.22F), ink);
}

static Vec between(Vec from, Vec to, float share)
{
    return (Vec){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void draw_sweep(Frame *frame, Run run, float progress)
{
    Vec from = board_position(&frame->board, run.first);
    Vec to = board_position(&frame->board, point_step(run.first, run.direction, run.length - 1));
    float width = fmaxf(2.5F, frame->board.cell * frame->look->measures[MEASURE_SWEEP_WIDTH]);
    int dashes = frame->look->sweep_style == SWEEP_DASHED ? 2 * run.length - 1 : 1;
    float period = 1 / ((float)dashes - (dashes > 1 ? 0.55F : 0));
    for (int i = 0; i < dashes && period * (float)i < progress; i++) {
        float end = dashes > 1 ? period * ((float)i + 0.45F) : 1;
        Vec head = between(from, to, fminf(end, progress));
        Vec tail = between(from, to, period * (float)i);
        draw_line(frame, tail, head, width + 2, 0x00000080); /* so that it shows on white too */
        draw_line(frame, tail, head, width, frame_ink(frame, INK_SWEEP));
    }
}

static void draw_sweeps(Frame *frame, const Scene *scene)
{
    Run runs[DIRECTION_COUNT];
    int count = game_winning_runs(scene->round, runs);
    if (count == 0)
        return;
    float time = frame_progress(frame, scene->ended_at + SWEEP_DELAY_MS, sweep_ms(frame->look));
    for (int i = 0; i < count; i++)
        draw_sweep(frame, runs[i], time * time * (3 - 2 * time));
}

static void draw_halo(Frame *frame, Point point, float strength)
{
    bool glows = frame->look->sweep_style == SWEEP_GLOW;
    float side = stone_side(frame) * (glows ? 1.3F : 1.16F);
    Rgba ink = frame_ink(frame, INK_SWEEP);
    frame_draw(frame,
               (Draw){DRAW_BOX, square_at(frame, point, side),
                      .color = rgba_fade(glows ? rgba_mix(ink, 0xFFFFFFFF, 0.6F) : ink, strength),
                      .radius = side, .blur = glows ? side * 0.24F : 0});
}

static void draw_stones(Frame *frame, const Scene *scene)
{
    const Game *round = scene->round;
    Point winners[WINNING_STONES_MAX];
    int winner_count = game_winning_stones(round, winners);
    float lit = winner_count ? frame_progress(frame, scene->ended_at, LIGHT_MS) : 0;
    float landed = frame_progress(frame, scene->stone_at, LAND_MS);
    float opacities[BOARD_MAX_POINTS];
    for (int i = 0; i < round->count; i++) {
        bool dims = !scene->numbered && !points_contain(winners, winner_count, round->moves[i]);
        opacities[i] = i == round->count - 1 ? 0.5F + landed / 2 : 1 - (dims ? lit * 0.34F : 0);
        draw_stone_shadow(frame, round->moves[i], dims ? 1 - lit : 1);
    }
    for (int i = 0; i < winner_count; i++)
        draw_halo(frame, winners[i], lit);
    if (scene->numbered)
        draw_sweeps(frame, scene); /* under the stones, to leave their numbers clear */
    for (int i = 0; i < round->count; i++)
        draw_stone(frame, round->moves[i], stone_of_move(i), opacities[i]);
    if (!scene->numbered)
        draw_sweeps(frame, scene);
}

void draw_board(Frame *frame, Rect rect, const Scene *scene)
{
    frame->board = board_geometry(frame->display, rect, scene->round->board.size);
    if (fmodf(line_pixels(frame), 2) > 0) {
        frame->board.origin.x += 0.5F / frame->display.scale;
        frame->board.origin.y += 0.5F / frame->display.scale;
    }
    rect = frame->board.rect;
    draw_box(frame, rect_inset(rect, 1, 1), frame_radius(frame), frame_ink(frame, INK_BOARD));
    draw_sprite(frame, &frame->look->assets[ASSET_BOARD], 0, rect, frame_radius(frame), 1);
    draw_outline(frame, rect, frame_radius(frame), 1, frame_ink(frame, INK_OUTLINE));
    draw_grid(frame);
    if (frame->view->has_pending)
        draw_lines_through(frame, frame->view->pending,
                           (line_pixels(frame) + 2) / frame->display.scale,
                           rgba_fade(frame_ink(frame, INK_CURSOR), 0.55F));
    draw_stones(frame, scene);
    draw_coordinates(frame);
    draw_marks(frame, scene);
}

/* `clearance` keeps it out from under a finger. */
static void draw_bubble(Frame *frame, Point point, const char *text, float clearance)
{
    Vec at = board_position(&frame->board, point);
    Rect bubble = rect_around((Vec){at.x, at.y - clearance}, 52, 32);
    bubble.x = clampf(bubble.x, 2, frame->display.width - bubble.w - 2);
    if (bubble.y < 2) /* no room above: beside it, towards the middle */
        bubble =
            rect_around((Vec){at.x + (point.x < frame->board.size / 2 ? 70.F : -70.F), at.y + 4},
                        bubble.w, bubble.h);
    draw_box(frame, bubble, 8, frame_ink(frame, INK_BACKGROUND));
    draw_outline(frame, bubble, 8, 1, rgba_fade(frame_ink(frame, INK_TEXT), 0.5F));
    draw_label(frame, bubble, text, FONT_HEADING, frame_ink(frame, INK_TEXT), ALIGN_CENTER);
}

static void draw_cursor(Frame *frame, Point point)
{
    Rect rect = square_at(frame, point, frame->board.cell + 2);
    float width = fmaxf(2, frame->board.cell * 0.07F);
    draw_outline(frame, rect, rect.w / 5, width + 1, frame_ink(frame, INK_BOARD));
    draw_outline(frame, rect, rect.w / 5, width, frame_ink(frame, INK_CURSOR));
}

void draw_aim(Frame *frame)
{
    const App *app = frame->app;
    const View *view = frame->view;
    const Game *round = app_game(app);
    Stone color = game_to_move(round);
    bool accepts = play_accepts_point(app);
    bool has_cursor = view->focus_visible && view->focus.kind == ACTION_PLAY &&
                      app_shows_session(app) && !session_is_over(app_session(app));
    Point aim = has_cursor ? view->cursor : board_point_near(&frame->board, view->mouse);
    if (app_session(app)->has_unconfirmed)
        draw_stone(frame, app_session(app)->unconfirmed, color, 0.7F);
    if (view->has_pending) {

        draw_stone(frame, view->pending, color, 0.7F);
        draw_point_ring(frame, view->pending, INK_CURSOR);
        draw_bubble(frame, view->pending, point_name(view->pending, round->board.size).text,
                    fmaxf(58, frame->board.cell / 2 + 26));
        return;
    }
    if (accepts && (has_cursor || view->hover.kind == ACTION_PLAY) &&
        board_is_free(&round->board, aim))
        draw_stone(frame, aim, color, 0.5F);
    if (has_cursor)
        draw_cursor(frame, aim);
    if (has_cursor && view->typed[0])
        draw_bubble(frame, aim, view->typed, frame->board.cell / 2 + 24);
}
