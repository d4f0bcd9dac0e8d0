#include "game/screens/move_list.h"

#include "engine/words/moves.h"

#define PADDING 8.0F
/* The stone, the point and a tag's padding. */
#define BEFORE_REMARK 66.0F
#define TWO_COLUMNS 320.0F

typedef struct {
    int columns, rows;
    int skipped; /* cells before the first move, so that Black's are always on the left */
    float row_height;
} Grid;

static Grid grid_of(const Gui *gui, float width, Moves moves)
{
    Grid grid = {.columns = width >= TWO_COLUMNS ? 2 : 1, .row_height = 28};
    grid.skipped = grid.columns == 2 && moves.game->first_color == STONE_WHITE;
    grid.rows = (moves.game->count + grid.skipped + grid.columns - 1) / grid.columns;
    if (moves.review && gui->touched)
        grid.row_height = CONTROL_HEIGHT;
    return grid;
}

float move_list_height(const Gui *gui, float width, Moves moves)
{
    Grid grid = grid_of(gui, width, moves);
    return fmaxf(MOVE_LIST_MIN, grid.row_height * (float)grid.rows + 2 * PADDING);
}

static const char *made_shape(const Game *game, int move)
{
    bool decisive = point_equal(game->moves[move - 1], game->decisive);
    if (decisive && game->ending == ENDING_FIVE)
        return C_("shape", "five");
    if (decisive && game->ending == ENDING_FOUL)
        return foul_title(game_foul(game).foul);
    return shape_title(story_note(game, move).shape);
}

/* What the opening did about a move, which leaves no trace on the board. */
static const char *opening_remark(Gui *gui, const Game *game, int move)
{
    int moves = 0;
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        moves += event_is_move(event->kind);
        if (moves == move && event->kind == EVENT_SWAP)
            return _("then a swap");
        if (moves == move && event->kind == EVENT_PICK)
            return gui_format(gui, ngettext("of %d offer", "of %d offers", game->offer_count),
                              game->offer_count);
    }
    return "";
}

const char *mistake_name(const ReviewPage *review, int move)
{
    static const char *const names[] = {[MISTAKE_SLIP] = N_("slip"),
                                        [MISTAKE_BLUNDER] = N_("blunder"),
                                        [MISTAKE_LOSING] = N_("losing move"),
                                        [MISTAKE_MISSED_WIN] = N_("missed win")};
    const Mistake *mistake = review_page_mistake(review, move);
    if (move == review_page_losing_move(review))
        return _(names[MISTAKE_LOSING]);
    return mistake ? _(names[mistake->kind]) : NULL;
}

static void draw_move(Frame *frame, Rect rect, Moves moves, int move, bool with_stone)
{
    Gui *gui = frame->gui;
    Point point = moves.game->moves[move - 1];
    PointName name = point_name(point, moves.game->board.size);
    const char *place = point_is_pass(point) ? _("Pass") : name.text;
    const char *mistake = moves.review ? mistake_name(moves.review, move) : NULL;
    const char *remark = mistake ? mistake : made_shape(moves.game, move);
    bool shaped = remark[0];
    if (!shaped)
        remark = opening_remark(gui, moves.game, move);
    bool current = move == moves.current;
    const Node *node = gui_add(
        gui, (Node){gui_format(gui, "move.%d", move), moves.review ? ROLE_RADIO : ROLE_LABEL, place,
                    remark, STATE_SKIPS_TAB | (current ? STATE_CHECKED : 0U), .rect = rect});
    if (moves.review)
        draw_face(gui, rect, current ? STYLE_SELECTED : STYLE_QUIET, node->state);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_SEEK, .value = move);

    const Style *style = gui_style(gui, STYLE_PANEL);
    rect = rect_inset(rect, 4, (rect.h - 28) / 2);
    draw_text(gui, cut_left(&rect, 22, 6), gui_format(gui, "%d", move), FONT_SMALL, style->dim,
              ALIGN_RIGHT);
    bool crowded = with_stone && !text_shows_whole(gui, (Vec){rect.w - BEFORE_REMARK, rect.h},
                                                   remark, FONT_SMALL);
    if (with_stone && !crowded)
        draw_stone_icon(frame, rect_center(cut_left(&rect, 14, 2)), 10,
                        game_color_of_move(moves.game, move - 1));
    cut_left(&rect, 4, 0);
    draw_text(gui, cut_left(&rect, remark[0] ? 34 : rect.w, with_stone ? 2 : 8), place, FONT_STRONG,
              style->text, ALIGN_LEFT);
    if (mistake) {
        Rect tag = rect;
        tag.w = fminf(tag.w - 2, text_width(gui, mistake, FONT_SMALL) + 12);
        if (text_shows_whole(gui, (Vec){tag.w - 8, tag.h - 8}, mistake, FONT_SMALL))
            tag = rect_inset(tag, 0, 4);
        StyleRole role = move == review_page_losing_move(moves.review) ? STYLE_ERROR : STYLE_THREAT;
        draw_surface(gui, tag, role);
        draw_text(gui, rect_inset(tag, 4, 0), mistake, FONT_SMALL, gui_style(gui, role)->text,
                  ALIGN_CENTER);
    } else {
        draw_text(gui, rect, remark, (Font){12, WEIGHT_REGULAR},
                  shaped ? gui->styles.accent : style->dim, ALIGN_LEFT);
    }
}

static void follow(MoveList *list, Grid grid, float height, int current)
{
    int row = MAX(0, current - 1 + grid.skipped) / grid.columns;
    float top = grid.row_height * (float)row;
    if (current == list->followed && top == list->top && height == list->height)
        return;
    list->followed = current;
    list->top = top;
    list->height = height;
    float last = fmaxf(0, grid.row_height * (float)grid.rows - height);
    list->scroll.offset =
        clampf(clampf(list->scroll.offset, top + 2 * grid.row_height - height, top), 0, last);
}

void draw_move_list(Frame *frame, Rect rect, MoveList *list, Moves moves)
{
    Gui *gui = frame->gui;
    draw_surface(gui, rect, STYLE_PANEL);
    Grid grid = grid_of(gui, rect.w, moves);
    /* The least height still shows two rows. */
    rect = rect_inset(rect, PADDING, clampf(rect.h / 2 - grid.row_height, PADDING / 2, PADDING));
    if (moves.game->count == 0)
        label(gui, rect, _("The moves will be listed here."), FONT_SMALL, TONE_DIM, ALIGN_CENTER);
    if (grid.row_height * (float)grid.rows > rect.h) /* so that no row is cut in half */
        rect = rect_inset(rect, 0, fmodf(rect.h, grid.row_height) / 2);
    follow(list, grid, rect.h, moves.current);
    Rect column = scroll_begin(gui, "moves", &list->scroll, rect);
    for (int i = 0; i < moves.game->count; i++) {
        int cell = i + grid.skipped;
        int line = cell / grid.columns;
        Rect row = {column.x, column.y + grid.row_height * (float)line, column.w, grid.row_height};
        if (rect_overlaps(row, gui->clip))
            draw_move(frame, rect_part(row, cell % grid.columns, grid.columns, 0), moves, i + 1,
                      grid.columns == 1);
    }
    scroll_end(gui, column.y + grid.row_height * (float)grid.rows);
}
