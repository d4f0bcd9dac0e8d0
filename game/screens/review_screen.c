#include "game/screens/screens.h"

#include "engine/rules/notation.h"
#include "game/model/review.h"
#include "game/screens/board_view.h"
#include "game/screens/layout.h"
#include "game/screens/status_bar.h"
#include "game/screens/widgets.h"

#define BELOW_BOARD 180.0F

enum { MOVE_COLUMNS = 4, SEEK_SLIDER = 0, SEEK_LIST = 2, SEEK_ENDS = 3 };

static Sentence outcome(const Replay *record)
{
    static const StringId sentences[] = {[RESULT_PLAYING] = S_RECORD_UNFINISHED,
                                         [RESULT_BLACK] = S_RECORD_BLACK_WON,
                                         [RESULT_WHITE] = S_RECORD_WHITE_WON,
                                         [RESULT_DRAW] = S_RECORD_DRAWN};
    Stone winner = result_winner(record->result);
    if (record->game.result == RESULT_PLAYING && winner != STONE_NONE)
        return say(winner == STONE_BLACK ? S_RECORDED_BLACK : S_RECORDED_WHITE);
    return say(sentences[record->result], record->game.count);
}

static void draw_header(Frame *frame, Rect row)
{
    const Replay *record = frame->app->review.replay;
    button(frame, cut_right(&row, 84, GAP), (Button){.label = tr(S_DONE), ACT(ACTION_BACK)});
    row = rect_inset(row, 4, 2);
    Sentence players = say(S_VERSUS, record->info.black[0] ? record->info.black : tr(S_BLACK),
                           record->info.white[0] ? record->info.white : tr(S_WHITE));
    draw_label(frame, cut_top(&row, 22, 0), players.text, FONT_HEADING, frame_ink(frame, INK_TEXT),
               ALIGN_LEFT);
    draw_label(frame, row, outcome(record).text, FONT_SMALL, frame_ink(frame, INK_TEXT_DIM),
               ALIGN_LEFT);
}

static void add_steps(Frame *frame, Rect *column, bool compact)
{
    const ReviewPage *study = &frame->app->review;
    int last = study->replay->game.count;
    bool at_start = review_page_step(study) == 0;
    bool at_end = review_page_step(study) == last;
    Button steps[] = {
        {.action = {.kind = ACTION_SEEK, SEEK_ENDS, 0}, .disabled = at_start, .icon = ICON_FIRST},
        {.action = {.kind = ACTION_STEP, -1, 0}, .disabled = at_start, .icon = ICON_PREVIOUS},
        {.action = {.kind = ACTION_STEP, 1, 0}, .disabled = at_end, .icon = ICON_NEXT},
        {.action = {.kind = ACTION_SEEK, SEEK_ENDS, last}, .disabled = at_end, .icon = ICON_LAST}};
    Rect row = cut_top(column, CONTROL_HEIGHT, compact ? GAP : 0);
    for (int i = 0; i < 4; i++)
        button(frame, compact ? cut_left(&row, CONTROL_HEIGHT, 4) : rect_part(row, i, 4, GAP),
               steps[i]);
    slider(frame, compact ? row : cut_top(column, CONTROL_HEIGHT, 4),
           ACT(ACTION_SEEK, SEEK_SLIDER, 0), review_page_step(study), last, 1);
}

static void draw_move(Frame *frame, Rect rect, int move)
{
    const ReviewPage *study = &frame->app->review;
    const Game *round = &study->replay->game;
    Action seek = {.kind = ACTION_SEEK, SEEK_LIST, move};
    Rgba ink = button_face(
        frame, rect,
        (Button){.action = seek, move == review_page_step(study) ? STYLE_SELECTED : STYLE_QUIET});
    frame->controls[frame->control_count - 1].skips_tab = true; /* the arrow keys do this */
    rect = rect_inset(rect, 7, 0);
    draw_label(frame, cut_left(&rect, 20, 5), say(S_NUMBER, move).text, (Font){11, WEIGHT_REGULAR},
               ink, ALIGN_RIGHT);
    PointName name = point_name(round->moves[move - 1], round->board.size);
    bool mistake = review_page_mistake(study, move) || move == review_page_losing_move(study);
    draw_label(frame, rect_inset(rect, -1, 0),
               mistake ? say(S_DOUBTFUL, name.text).text : name.text, FONT_STRONG,
               frame_ink(frame, mistake ? INK_ACCENT : INK_TEXT), ALIGN_LEFT);
}

static void add_move_list(Frame *frame, Rect *column)
{
    int count = frame->app->review.replay->game.count;
    if (count == 0)
        return;
    add_heading(frame, column, tr(S_MOVES_HEADING));
    int rows = (count + MOVE_COLUMNS - 1) / MOVE_COLUMNS;
    Rect grid = cut_top(column, CONTROL_HEIGHT * (float)rows + 24, GAP);
    draw_panel(frame, grid);
    Rect row = cut_top(&grid, 24, 0);
    for (int i = 0; i < MOVE_COLUMNS; i++) {
        Vec center = rect_center(rect_part(row, i, MOVE_COLUMNS, 0));
        draw_stone_icon(frame, (Vec){center.x, center.y + 3}, 10, stone_of_move(i));
    }
    for (int i = 0; i < count; i++) {
        if (i % MOVE_COLUMNS == 0)
            row = cut_top(&grid, CONTROL_HEIGHT, 0);
        draw_move(frame, rect_part(row, i % MOVE_COLUMNS, MOVE_COLUMNS, 0), i + 1);
    }
}

static void add_ways_on(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    const ReviewPage *study = &app->review;
    Button buttons[] = {{.label = tr(S_PLAY_FROM_HERE),
                         ACT(ACTION_PLAY_FROM_HERE),
                         .disabled = !review_page_can_play_on(study)},
                        {.label = tr(study->analysing ? S_CANCEL_ANALYSIS : S_ANALYSE),
                         ACT(ACTION_ANALYSE),
                         study->has_analysis ? STYLE_PLAIN : STYLE_PRIMARY}};
    bool analyses = review_can_analyse(app);
    button_row(frame, add_row(column), buttons, 1 + analyses);
    if (analyses && review_analyst_count(app) > 1)
        add_stepper(frame, column, tr(S_ANALYST), review_analyst(app)->name, ACT(ACTION_ANALYST));
}

static void add_details(Frame *frame, Rect *column)
{
    const ReviewPage *study = &frame->app->review;
    for (guint i = 0; i < study->replay->warnings->len; i++)
        add_paragraph(frame, column, study->replay->warnings->pdata[i], FONT_SMALL, INK_ACCENT);
    if (study->has_analysis)
        add_analysis(frame, column);
    Button exports[] = {{.label = tr(S_COPY_MOVES), ACT(ACTION_COPY_MOVES)},
                        {.label = tr(S_SAVE_PICTURE), ACT(ACTION_SAVE_PICTURE)}};
    button_row(frame, add_row(column), exports, 2);
    add_move_list(frame, column);
    add_paragraph(frame, column, study->replay->info.date, FONT_SMALL, INK_TEXT_DIM);
    add_paragraph(frame, column, study->replay->info.comment, FONT_SMALL, INK_TEXT_DIM);
}

static void draw_analysis_line(Frame *frame, const Layout *layout, const ReviewLine *line)
{
    const ReviewPage *study = &frame->app->review;
    const Game *round = &study->replay->game;
    for (int i = 0; i < line->length; i++) {
        Stone color = stone_of_move(review_page_step(study) + i);
        draw_stone(frame, line->moves[i], color, i == 0 ? 1 : 0.75F);
        draw_stone_number(frame, line->moves[i], color, i + 1);
    }
    draw_point_ring(frame, line->moves[0], INK_CURSOR);
    int size = round->board.size;
    Stone mover = stone_of_move(review_page_step(study));
    if (study->line == LINE_PROOF) {
        draw_status(frame, layout->status, mover, tr(S_FORCED_WIN),
                    say(S_AFTER_MOVE, review_page_step(study)).text);
        return;
    }
    Point played = round->moves[review_page_step(study)];
    if (!points_contain(line->moves, line->length, played))
        draw_icon(frame, board_position(&frame->board, played), ICON_CLOSE,
                  frame_ink(frame, INK_THREAT));
    draw_status(frame, layout->status, mover,
                say(S_BETTER, point_name(line->moves[0], size).text).text,
                say(S_INSTEAD_OF, review_page_step(study) + 1, point_name(played, size).text).text);
}

static void draw_step_status(Frame *frame, const Layout *layout, const Game *shown)
{
    int last = frame->app->review.replay->game.count;
    if (shown->count == 0) {
        draw_status(frame, layout->status, STONE_NONE, tr(S_EMPTY_BOARD), "");
        return;
    }
    Stone color = stone_of_move(shown->count - 1);
    PointName name = point_name(shown->moves[shown->count - 1], shown->board.size);
    draw_status(frame, layout->status, color, say(S_MOVE_OF, shown->count, last).text,
                say(color == STONE_BLACK ? S_BLACK_AT : S_WHITE_AT, name.text).text);
}

void draw_review_screen(Frame *frame)
{
    const ReviewPage *study = &frame->app->review;
    Layout layout = layout_board_screen(frame->display, 1, BELOW_BOARD);
    Game shown = review_page_shown(study);
    Note note = story_note(&shown, shown.count);
    const ReviewLine *line = review_page_line(study);
    draw_board(frame, layout.board,
               &(Scene){&shown, !line, line ? NULL : &note, LONG_AGO, LONG_AGO});
    if (line) {
        draw_analysis_line(frame, &layout, line);
    } else {
        draw_step_status(frame, &layout, &shown);
        draw_note(frame, layout.note, &note, shown.board.size);
    }

    Rect side = layout.side;
    draw_header(frame, layout.kind == LAYOUT_TALL ? cut_top(&layout.top, CONTROL_HEIGHT, 0)
                                                  : add_row(&side));
    add_steps(frame, &side, layout.kind != LAYOUT_WIDE);
    frame->first_focus = ACT(ACTION_SEEK, SEEK_SLIDER, 0);
    bool wide = layout.kind == LAYOUT_WIDE;
    if (wide)
        add_ways_on(frame, &side);
    if (wide && !study->has_analysis) /* else the graph is what should stay in sight */
        frame->followed =
            ACT(ACTION_SEEK, SEEK_LIST, review_page_step(study) > 0 ? review_page_step(study) : 1);
    Rect column = scroll_begin(frame, SCROLL_SIDE, side);
    if (!wide)
        add_ways_on(frame, &column);
    add_details(frame, &column);
    scroll_end(frame, column);
}
