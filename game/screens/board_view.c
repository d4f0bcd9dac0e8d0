#include "game/screens/board_view.h"

#include <stdio.h>

enum { LAND_MS = 110, LIGHT_MS = 220, SWEEP_DELAY_MS = 160 };

static int sweep_ms(const Look *look)
{
    return (int)look->measures[MEASURE_SWEEP_MS];
}

int64_t sweep_end(const App *app)
{
    bool sweeps = !app->settings.reduced_motion && app_game(app)->ending == ENDING_FIVE;
    return app->play.ended_at + (sweeps ? SWEEP_DELAY_MS + sweep_ms(&app->look) : 0);
}

static BoardGeometry geometry_of(const Gui *gui, Rect rect, int size)
{
    float scale = gui->display.scale;
    float side = gui_snap(gui, rect.w);
    rect = (Rect){gui_snap(gui, rect.x), gui_snap(gui, rect.y), side, side};
    float labels = fmaxf(size < 13 ? 18 : 14, side * 0.036F);
    float rim = side * (side < 420 ? 0.008F : 0.018F);
    float cell = floorf((side - labels - rim) / (float)size * scale) / scale;
    float slack = (side - labels - rim - cell * (float)(size - 1)) / 2;
    Vec origin = {gui_snap(gui, rect.x + labels + slack), gui_snap(gui, rect.y + rim + slack)};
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

static float line_pixels(const BoardView *view)
{
    float width = view->geometry.cell * view->look->measures[MEASURE_GRID_WIDTH];
    return fmaxf(1, roundf(width * view->gui->display.scale));
}

/* A side whose parity is the grid line's, so that the sprite is centred on whole pixels. */
static float centred_side(const BoardView *view, float side)
{
    float line = line_pixels(view);
    return (line + 2 * floorf((side * view->gui->display.scale - line) / 2 + 0.25F)) /
           view->gui->display.scale;
}

float stone_side(const BoardView *view)
{
    return centred_side(view, view->geometry.cell * view->look->measures[MEASURE_STONE_SCALE]);
}

static Rect square_at(const BoardView *view, Point point, float side)
{
    return rect_around(board_position(&view->geometry, point), side, side);
}

void draw_lines_through(const BoardView *view, Point point, float extra, Rgba color)
{
    float width = (line_pixels(view) + extra) / view->gui->display.scale;
    const BoardGeometry *board = &view->geometry;
    Vec at = board_position(board, point);
    float length = board->cell * (float)(board->size - 1) + width;
    Vec start = {board->origin.x - width / 2, board->origin.y - width / 2};
    draw_box(view->gui, (Rect){start.x, at.y - width / 2, length, width}, 0, color);
    draw_box(view->gui, (Rect){at.x - width / 2, start.y, width, length}, 0, color);
}

static void draw_grid(const BoardView *view)
{
    const BoardGeometry *board = &view->geometry;
    Rgba ink = view->look->inks[INK_GRID];
    float width = line_pixels(view) / view->gui->display.scale;
    for (int i = 0; i < board->size; i++)
        draw_lines_through(view, (Point){i, i}, 0, ink);
    float span = board->cell * (float)(board->size - 1);
    Rect edge = {board->origin.x, board->origin.y, span, span};
    float outset = width / 2 + 1 / view->gui->display.scale;
    draw_outline(view->gui, rect_inset(edge, -outset, -outset), 0, 1 / view->gui->display.scale,
                 ink);

    int near = board->size < 13 ? 2 : 3;
    int far = board->size - 1 - near;
    int middle = board->size / 2;
    Point stars[] = {{near, near}, {near, far}, {far, near}, {far, far}, {middle, middle}};
    for (int i = 0; i < 4 + board->size % 2; i++)
        draw_disc(view->gui, board_position(board, stars[i]), fmaxf(4.5F, board->cell * 0.17F),
                  ink | 0xFF);
}

static void draw_coordinates(const BoardView *view)
{
    const BoardGeometry *board = &view->geometry;
    float size = fmaxf(11, board->rect.w * (board->size < 13 ? 0.023F : 0.019F));
    Font font = {fmaxf(9, fminf(board->cell * 0.5F, size)), WEIGHT_BOLD};
    Rgba ink = view->look->inks[INK_COORDINATES];
    float band = board->origin.x - board->cell / 2 - board->rect.x;
    for (int i = 0; i < board->size; i++) {
        Vec at = board_position(board, (Point){i, i});
        char text[12] = {(char)('A' + i)};
        Vec below = {at.x, rect_bottom(board->rect) - band * 0.58F};
        draw_text(view->gui, rect_around(below, 60, 10), text, font, ink, ALIGN_CENTER);
        snprintf(text, sizeof text, "%d", board->size - i);
        Vec left = {board->rect.x + band * 0.58F, at.y};
        draw_text(view->gui, rect_around(left, 60, 10), text, font, ink, ALIGN_CENTER);
    }
}

static void draw_stone_shadow(const BoardView *view, Point point)
{
    Rect rect = square_at(view, point, centred_side(view, stone_side(view) * 1.5F));
    draw_sprite(view->gui, &view->look->assets[ASSET_SHADOW], 0, rect, 0, 1);
}

void draw_stone(const BoardView *view, Point point, Stone color, float opacity)
{
    const AssetSet *set = &view->look->assets[color == STONE_BLACK ? ASSET_BLACK : ASSET_WHITE];
    Rect rect = square_at(view, point, stone_side(view));
    Random scatter = {(uint64_t)(point.y * BOARD_MAX_SIZE + point.x)};
    draw_sprite(view->gui, set, random_below(&scatter, 840), rect, 0, opacity);
    if (set->count == 0) /* no theme could be loaded at all */
        draw_disc(view->gui, rect_center(rect), rect.w,
                  rgba_fade(gui_style(view->gui, side_style(color))->fill, opacity));
}

static Rgba ink_on(const BoardView *view, Stone color)
{
    return view->look->inks[color == STONE_BLACK ? INK_ON_BLACK : INK_ON_WHITE];
}

void draw_stone_number(const BoardView *view, Point point, Stone color, int number)
{
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    Font font = {stone_side(view) * (number < 100 ? 0.46F : 0.38F), WEIGHT_BOLD};
    draw_text(view->gui, square_at(view, point, 4 * view->geometry.cell), text, font,
              ink_on(view, color), ALIGN_CENTER);
}

void draw_point_ring(const BoardView *view, Point point, Ink ink)
{
    float side = stone_side(view);
    float width = fmaxf(2, side * 0.07F);
    Vec at = board_position(&view->geometry, point);
    /* A thin gap sets the ring off from a stone of any colour. */
    float outer = fminf(side + width * 1.4F, view->geometry.cell + 0.5F);
    draw_ring(view->gui, at, outer - 1, width * 1.3F, view->look->inks[INK_BOARD]);
    draw_ring(view->gui, at, outer, width, view->look->inks[ink]);
}

void draw_point_cross(const BoardView *view, Point point)
{
    Vec at = board_position(&view->geometry, point);
    float arm = view->geometry.cell * 0.19F;
    float width = fmaxf(2, view->geometry.cell * 0.085F);
    draw_disc(view->gui, at, view->geometry.cell * 0.62F, view->look->inks[INK_BOARD]);
    for (int way = -1; way <= 1; way += 2)
        draw_line(view->gui, (Vec){at.x - arm, at.y - arm * (float)way},
                  (Vec){at.x + arm, at.y + arm * (float)way}, width, view->look->inks[INK_THREAT]);
}

static Point last_move(const Game *game)
{
    return game->count > 0 ? game->moves[game->count - 1] : POINT_PASS;
}

static void draw_marker(const BoardView *view, Asset asset, Point point)
{
    draw_sprite(view->gui, &view->look->assets[asset], 0, square_at(view, point, stone_side(view)),
                0, 1);
}

static void draw_marks(const BoardView *view, const Scene *scene)
{
    const Game *game = scene->game;
    for (int i = 0; scene->note && i < scene->note->cell_count; i++) {
        if (view->look->assets[ASSET_THREAT_MARKER].count > 0)
            draw_marker(view, ASSET_THREAT_MARKER, scene->note->cells[i]);
        else
            draw_point_ring(view, scene->note->cells[i], INK_THREAT);
    }
    for (int i = 0; scene->numbered && i < game->count; i++) {
        if (!point_is_pass(game->moves[i]))
            draw_stone_number(view, game->moves[i], game_color_of_move(game, i), i + 1);
    }
    Point last = last_move(game);
    if (point_is_pass(last) || (game->ending == ENDING_FIVE && !scene->numbered))
        return;
    Vec at = board_position(&view->geometry, last);
    Rgba ink = ink_on(view, board_at(&game->board, last));
    float side = stone_side(view);
    if (scene->numbered)
        draw_ring(view->gui, at, side * 0.86F, fmaxf(1.2F, side * 0.045F), ink);
    else if (view->look->assets[ASSET_LAST_MARKER].count > 0)
        draw_marker(view, ASSET_LAST_MARKER, last);
    else
        draw_disc(view->gui, at, fmaxf(5, side * 0.22F), ink);
}

static Vec between(Vec from, Vec to, float share)
{
    return (Vec){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void draw_sweep(const BoardView *view, Run run, float progress)
{
    Vec from = board_position(&view->geometry, run.first);
    Vec to = board_position(&view->geometry, point_step(run.first, run.direction, run.length - 1));
    float width = fmaxf(2.5F, view->geometry.cell * view->look->measures[MEASURE_SWEEP_WIDTH]);
    int dashes = view->look->sweep_style == SWEEP_DASHED ? 2 * run.length - 1 : 1;
    float period = 1 / ((float)dashes - (dashes > 1 ? 0.55F : 0));
    for (int i = 0; i < dashes && period * (float)i < progress; i++) {
        float end = dashes > 1 ? period * ((float)i + 0.45F) : 1;
        Vec head = between(from, to, fminf(end, progress));
        Vec tail = between(from, to, period * (float)i);
        draw_line(view->gui, tail, head, width + 2,
                  view->gui->styles.shadow); /* to show on white */
        draw_line(view->gui, tail, head, width, view->look->inks[INK_SWEEP]);
    }
}

static void draw_sweeps(const BoardView *view, const Scene *scene)
{
    Run runs[DIRECTION_COUNT];
    int count = game_winning_runs(scene->game, runs);
    if (count == 0)
        return;
    float time = gui_progress(view->gui, scene->ended_at + SWEEP_DELAY_MS, sweep_ms(view->look));
    for (int i = 0; i < count; i++)
        draw_sweep(view, runs[i], time * time * (3 - 2 * time));
}

static void draw_halo(const BoardView *view, Point point, float strength)
{
    bool glows = view->look->sweep_style == SWEEP_GLOW;
    float side = stone_side(view) * (glows ? 1.3F : 1.16F);
    Rgba ink = view->look->inks[INK_SWEEP];
    gui_draw(view->gui,
             (Draw){DRAW_BOX, square_at(view, point, side),
                    .color = rgba_fade(
                        glows ? rgba_mix(ink, view->gui->styles.highlight, 0.6F) : ink, strength),
                    .radius = side, .blur = glows ? side * 0.24F : 0});
}

void draw_scene(const BoardView *view, const Scene *scene)
{
    const Game *game = scene->game;
    Point winners[WINNING_STONES_MAX];
    int winner_count = game_winning_stones(game, winners);
    float lit = winner_count ? gui_progress(view->gui, scene->ended_at, LIGHT_MS) : 0;
    float landed = gui_progress(view->gui, scene->stone_at, LAND_MS);
    Point stones[BOARD_MAX_POINTS];

    int count = 0;
    for (int i = 0; i < game->board.size * game->board.size; i++) {
        Point point = {i % game->board.size, i / game->board.size};
        if (board_at(&game->board, point) == STONE_NONE)
            continue;
        stones[count++] = point;
        draw_stone_shadow(view, point);
    }
    for (int i = 0; i < winner_count; i++)
        draw_halo(view, winners[i], lit);
    if (scene->numbered)
        draw_sweeps(view, scene); /* under the stones, to leave their numbers clear */
    for (int i = 0; i < count; i++)
        draw_stone(view, stones[i], board_at(&game->board, stones[i]),
                   point_equal(stones[i], last_move(game)) ? 0.5F + landed / 2 : 1);
    if (!scene->numbered)
        draw_sweeps(view, scene);
    draw_marks(view, scene);
}

BoardView draw_board(Frame *frame, Rect rect, int size)
{
    Gui *gui = frame->gui;
    const Look *look = &frame->app->look;
    BoardView view = {gui, look, geometry_of(gui, rect, size)};
    if (fmodf(line_pixels(&view), 2) > 0) {
        view.geometry.origin.x += 0.5F / gui->display.scale;
        view.geometry.origin.y += 0.5F / gui->display.scale;
    }
    rect = view.geometry.rect;
    draw_box(gui, rect_inset(rect, 1, 1), gui->styles.radius, look->inks[INK_BOARD]);
    draw_sprite(gui, &look->assets[ASSET_BOARD], 0, rect, gui->styles.radius, 1);
    draw_outline(gui, rect, gui->styles.radius, 1, look->inks[INK_OUTLINE]);
    draw_grid(&view);
    draw_coordinates(&view);
    return view;
}
