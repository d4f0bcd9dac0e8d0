#include "game/screens/board_view.h"

#include "game/screens/board_facts.h"

#include <stdio.h>

enum { LIGHT_MS = 220, SWEEP_DELAY_MS = 160 };

static int sweep_ms(const Look *look)
{
    return (int)look->measures[MEASURE_SWEEP_MS];
}

int64_t sweep_end(const App *app)
{
    bool sweeps = !app->settings.reduced_motion && app_game(app)->ending == ENDING_FIVE;
    return app->play.ended_at + (sweeps ? SWEEP_DELAY_MS + sweep_ms(&app->look) : 0);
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

Point point_towards(Point from, Key arrow)
{
    return (Point){from.x + (arrow == KEY_RIGHT) - (arrow == KEY_LEFT),
                   from.y + (arrow == KEY_DOWN) - (arrow == KEY_UP)};
}

float line_pixels(const BoardView *view)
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

static bool in_squares(const BoardView *view)
{
    return view->look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES;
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

static void draw_stone_shadow(const BoardView *view, Point point)
{
    Rect rect = square_at(view, point, centred_side(view, stone_side(view) * 1.5F));
    draw_sprite(view->gui, &view->look->assets[ASSET_SHADOW], 0, rect, 0, 1);
}

static void draw_stone_in(const BoardView *view, Rect rect, Point point, Stone color, float opacity)
{
    const AssetSet *set = &view->look->assets[color == STONE_BLACK ? ASSET_BLACK : ASSET_WHITE];
    Random scatter = {(uint64_t)(point.y * BOARD_MAX_SIZE + point.x)};
    draw_sprite(view->gui, set, random_below(&scatter, 840), rect, 0, opacity);
    if (set->count == 0) /* no theme could be loaded at all */
        draw_disc(view->gui, rect_center(rect), rect.w,
                  rgba_fade(gui_style(view->gui, side_style(color))->fill, opacity));
}

void draw_stone(const BoardView *view, Point point, Stone color, float opacity)
{
    draw_stone_in(view, square_at(view, point, stone_side(view)), point, color, opacity);
}

static int frame_at(const AssetSet *frames, float progress)
{
    return MIN((int)(progress * (float)frames->count), frames->count - 1);
}

static void draw_landing_stone(const BoardView *view, Point point, Stone color, float progress)
{
    Gui *gui = view->gui;
    int style = progress < 1 ? view->look->choices[CHOICE_LANDING] : LANDING_NONE;
    float rest = 1 - progress;
    float side = stone_side(view);
    Rect rect = square_at(
        view, point,
        style == LANDING_DROP ? centred_side(view, side * (1 + 0.4F * rest * rest)) : side);
    Rect outer = gui->clip;
    if (style == LANDING_WIPE)
        gui->clip = rect_intersect(outer, (Rect){rect.x, rect.y, rect.w, rect.h * progress});
    draw_stone_in(view, rect, point, color,
                  style == LANDING_FADE || style == LANDING_DROP ? 1 - rest / 2 : 1);
    gui->clip = outer;
}

/* A single picture fades away. */
static void draw_landing_sprite(const BoardView *view, Point point, float progress)
{
    const AssetSet *frames = &view->look->assets[ASSET_LANDING];
    if (progress < 1)
        draw_sprite(view->gui, frames, frame_at(frames, progress),
                    square_at(view, point, centred_side(view, 2 * stone_side(view))), 0,
                    frames->count == 1 ? 1 - progress : 1);
}

static Rgba ink_on(const BoardView *view, Stone color)
{
    return look_number_ink(view->look, color == STONE_BLACK);
}

Rgba draw_stone_backing(const BoardView *view, Point point, Stone color)
{
    float patch = in_squares(view) ? view->geometry.cell * 0.88F : stone_side(view) * 0.72F;
    draw_box(view->gui, square_at(view, point, patch), in_squares(view) ? patch / 6 : patch,
             look_number_backing(view->look));
    return ink_on(view, color);
}

void draw_stone_number(const BoardView *view, Point point, Stone color, int number)
{
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    facts_note_number(view, point, number);
    float side = stone_side(view);
    Rgba ink = draw_stone_backing(view, point, color);
    float size =
        (in_squares(view) ? view->geometry.cell * 1.14F : side) * (number < 100 ? 0.46F : 0.38F);
    Font font = {size / view->look->measures[MEASURE_TEXT_SCALE], WEIGHT_BOLD};
    draw_text(view->gui, square_at(view, point, 4 * view->geometry.cell), text, font, ink,
              ALIGN_CENTER);
}

/* In a square, a ring would be taken for a nought. */
static void draw_frame(const BoardView *view, Point point, float width, Rgba color)
{
    float cell = view->geometry.cell;
    draw_outline(view->gui, square_at(view, point, cell + 1), cell / 8, width, color);
}

void draw_point_ring(const BoardView *view, Point point, Ink ink)
{
    float side = stone_side(view);
    float width = fmaxf(2, side * 0.07F);
    Vec at = board_position(&view->geometry, point);
    if (in_squares(view)) {
        draw_frame(view, point, width, view->look->inks[ink]);
        return;
    }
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
    /* In a square it is cut out of a disc, so as not to be taken for a player's cross. */
    const Rgba *inks = view->look->inks;
    bool cut_out = in_squares(view);
    arm *= cut_out ? 0.62F : 1;
    draw_disc(view->gui, at, view->geometry.cell * 0.62F, inks[cut_out ? INK_THREAT : INK_BOARD]);
    for (int way = -1; way <= 1; way += 2)
        draw_line(view->gui, (Vec){at.x - arm, at.y - arm * (float)way},
                  (Vec){at.x + arm, at.y + arm * (float)way}, width,
                  inks[cut_out ? INK_BOARD : INK_THREAT]);
}

void draw_board_cursor(const BoardView *view, Point point)
{
    float cell = view->geometry.cell;
    Rect rect = rect_around(board_position(&view->geometry, point), cell + 2, cell + 2);
    float width = fmaxf(2, cell * 0.07F);
    draw_outline(view->gui, rect, rect.w / 5, width + 1, view->look->inks[INK_BOARD]);
    draw_outline(view->gui, rect, rect.w / 5, width, view->look->inks[INK_CURSOR]);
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
    if (in_squares(view) && (scene->numbered || view->look->assets[ASSET_LAST_MARKER].count == 0))
        draw_frame(view, last, 1.5F, ink);
    else if (scene->numbered)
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

/* The picture is made for five squares in a row, and stretched to the run. Frames take turns, while
 * a single picture is uncovered from its left. */
static void draw_sweep_sprite(const BoardView *view, Run run, Vec from, Vec to, float progress)
{
    const AssetSet *frames = &view->look->assets[ASSET_SWEEP];
    const Blob *sprite = &frames->variants[frame_at(frames, progress)];
    float beyond = 0.5F / (float)(run.length - 1);
    bool backwards = from.x > to.x; /* so that it is never upside down */
    Vec start = between(from, to, backwards ? 1 + beyond : -beyond);
    Vec end = between(from, to, backwards ? -beyond : 1 + beyond);
    if (progress > 0)
        gui_draw(view->gui, (Draw){DRAW_STRIP,
                                   {start.x, start.y, end.x - start.x, end.y - start.y},
                                   .color = view->gui->styles.highlight,
                                   .stroke = view->geometry.cell * fminf(5 / sprite->aspect, 5),
                                   .share = frames->count > 1 ? 1 : progress,
                                   .sprite = sprite});
}

static void draw_sweep(const BoardView *view, Run run, float progress)
{
    Vec from = board_position(&view->geometry, run.first);
    Vec to = board_position(&view->geometry, point_step(run.first, run.direction, run.length - 1));
    if (view->look->assets[ASSET_SWEEP].count > 0) {
        draw_sweep_sprite(view, run, from, to, progress);
        return;
    }
    float width = fmaxf(2.5F, view->geometry.cell * view->look->measures[MEASURE_SWEEP_WIDTH]);
    int dashes = view->look->choices[CHOICE_SWEEP] == SWEEP_DASHED ? 2 * run.length - 1 : 1;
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
    bool framed = view->look->assets[ASSET_SWEEP].count > 1;
    for (int i = 0; i < count; i++)
        draw_sweep(view, runs[i], framed ? time : time * time * (3 - 2 * time));
}

static void draw_halo(const BoardView *view, Point point, float strength)
{
    bool glows = view->look->choices[CHOICE_SWEEP] == SWEEP_GLOW;
    if (!glows && (in_squares(view) || view->look->assets[ASSET_SWEEP].count > 0))
        return;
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
    facts_note_stones(view, &game->board, last_move(game));
    Point winners[WINNING_STONES_MAX];
    int winner_count = game_winning_stones(game, winners);
    for (int i = 0; i < winner_count; i++)
        /* Translators: a screen reader says this after a point: "H8, Black, winning line". */
        facts_note(view, winners[i], _("winning line"));
    float lit = winner_count ? gui_progress(view->gui, scene->ended_at, LIGHT_MS) : 0;
    float landed =
        gui_progress(view->gui, scene->stone_at, (int)view->look->measures[MEASURE_LANDING_MS]);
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
        draw_landing_stone(view, stones[i], board_at(&game->board, stones[i]),
                           point_equal(stones[i], last_move(game)) ? landed : 1);
    if (!point_is_pass(last_move(game)))
        draw_landing_sprite(view, last_move(game), landed);
    if (!scene->numbered)
        draw_sweeps(view, scene);
    draw_marks(view, scene);
}
