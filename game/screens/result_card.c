#include "game/screens/result_card.h"

#include "engine/rules/notation.h"
#include "game/model/table.h"
#include "game/screens/board_view.h"
#include "game/screens/layout.h"
#include "game/screens/widgets.h"

#define RISE_DISTANCE 8.0F

enum { PAUSE_MS = 220, RISE_MS = 220 };

typedef struct {
    float padding, height;
    bool stacked; /* Play again has a row to itself */
    Font font;
} CardShape;

static int64_t rise_start(const App *app)
{
    return sweep_end(app) + PAUSE_MS;
}

bool result_card_has_risen(const App *app)
{
    int rise = app->settings.reduced_motion ? 0 : RISE_MS;
    return table_is_over(app) && app->now >= rise_start(app) + rise;
}

static Sentence title(const App *app)
{
    if (table_winner(app) == STONE_NONE)
        return say(S_DRAW);
    Seat seat = table_seat_of(app, table_winner(app));
    if (table_has_you(app) && seat == SEAT_ONE)
        return say(S_YOU_WIN);
    return say(S_NAME_WINS, table_name(app, seat));
}

static Sentence explanation(const App *app)
{
    static const StringId sentences[] = {[SHAPE_NONE] = S_DECIDED_BY_FOUR,
                                         [SHAPE_OPEN_THREE] = S_DECIDED_BY_FOUR,
                                         [SHAPE_FOUR] = S_DECIDED_BY_FOUR,
                                         [SHAPE_OPEN_FOUR] = S_DECIDED_BY_OPEN_FOUR,
                                         [SHAPE_DOUBLE_THREAT] = S_DECIDED_BY_DOUBLE_THREAT};
    const Game *round = table_round(app);
    if (round->result == RESULT_DRAW)
        return say(S_DRAW_TEXT);
    if (round->result == RESULT_PLAYING && app->online.ending == ONLINE_END_FORFEIT)
        return say(S_FORFEITED);
    if (round->result == RESULT_PLAYING)
        return say(app->online.ending == ONLINE_END_WE_LEFT ? S_WE_LEFT : S_THEY_LEFT);
    Note note = story_deciding_move(round);
    return say(sentences[note.shape], note.move,
               point_name(round->moves[note.move - 1], round->board.size).text);
}

static Sentence rematch_label(const OnlineSnapshot *online, bool *disabled)
{
    *disabled = online->opponent_gone || online->hosting == online->rematch_offered;
    if (online->opponent_gone)
        return say(S_OPPONENT_GONE);
    if (online->hosting)
        return say(online->rematch_offered ? S_REMATCH_OFFERED : S_OFFER_REMATCH);
    return say(online->rematch_offered ? S_ACCEPT_REMATCH : S_AWAIT_REMATCH);
}

static Sentence again_label(const App *app, bool *disabled)
{
    if (app->table == TABLE_ONLINE)
        return rematch_label(&app->online, disabled);
    if (app->table == TABLE_PRACTICE)
        return say(S_TRY_AGAIN);
    Seat next_black = table_seat_of(app, STONE_WHITE);
    if (table_has_you(app) && next_black == SEAT_ONE)
        return say(S_PLAY_AGAIN_YOU);
    return say(S_PLAY_AGAIN_NAME, table_name(app, next_black));
}

static CardShape card_shape(const Frame *frame, float width)
{
    CardShape shape = {.padding = width > 480 ? 18 : 12, .font = FONT_BODY};
    shape.stacked = width < 480 && frame->display.height >= 600 && frame->display.width > 600;
    if (width < 480 && !shape.stacked)
        shape.font = FONT_SMALL;
    float text = paragraph_height(frame, width - 2 * shape.padding, explanation(frame->app).text,
                                  shape.font);
    shape.height = 2.8F * shape.padding + 26 + text + CONTROL_HEIGHT +
                   (shape.stacked ? CONTROL_HEIGHT + GAP * 1.5F : 0);
    return shape;
}

static bool hides_run(const Frame *frame, Rect card)
{
    Point stones[WINNING_STONES_MAX];
    int count = game_winning_stones(table_round(frame->app), stones);
    float side = frame->board.cell * 1.1F;
    for (int i = 0; i < count; i++) {
        Rect stone = rect_around(board_position(&frame->board, stones[i]), side, side);
        if (rect_overlaps(stone, (Rect){card.x, card.y, card.w, card.h + RISE_DISTANCE}))
            return true;
    }
    return false;
}

CardPlace result_card_place(Frame *frame)
{
    if (!table_is_over(frame->app))
        return CARD_NONE;
    if (frame->app->now < rise_start(frame->app)) {
        frame_redraw_at(frame, rise_start(frame->app));
        return CARD_NONE;
    }
    Rect board = frame->board.rect;
    float inset = board.w > 480 ? 6 : 3;
    Rect room = rect_inset(board, inset + fmaxf(0, board.w - 960) / 2, inset);
    float height = card_shape(frame, room.w).height;
    Rect ends[] = {{room.x, rect_bottom(room) - height, room.w, height},
                   {room.x, room.y, room.w, height}};
    for (int i = 0; i < 2 && room.w >= 290; i++) {
        if (!hides_run(frame, ends[i])) {
            frame->card = ends[i];
            return CARD_OVER_BOARD;
        }
    }
    return CARD_IN_PANEL;
}

static void draw_buttons(Frame *frame, Rect rect, bool stacked)
{
    const App *app = frame->app;
    bool disabled = false;
    Sentence again = again_label(app, &disabled);
    Button buttons[] = {{again.text, ACT(ACTION_PLAY_AGAIN), STYLE_PRIMARY, disabled, ICON_NONE},
                        {.label = tr(S_REVIEW), ACT(ACTION_REVIEW)},
                        {.label = tr(S_LEAVE), ACT(ACTION_LEAVE, .index = 1)}};
    if (app->table == TABLE_MATCH || app->table == TABLE_PRACTICE)
        buttons[2] = (Button){.label = tr(S_TAKE_IT_BACK), ACT(ACTION_TAKE_BACK, .index = 1)};
    Rect last_row = cut_bottom(&rect, CONTROL_HEIGHT, GAP);
    if (stacked)
        button(frame, cut_bottom(&rect, CONTROL_HEIGHT, 0), buttons[0]);
    button_row(frame, last_row, buttons + stacked, 3 - stacked);
}

void draw_result_card(Frame *frame, Rect rect)
{
    const App *app = frame->app;
    CardShape shape = card_shape(frame, rect.w);
    float risen = frame_progress(frame, rise_start(app), RISE_MS);
    frame->opacity = risen;
    rect.y += frame_snap(frame, RISE_DISTANCE * (1 - risen) * (1 - risen));
    if (frame->scroll == SCROLL_NONE)
        draw_shadow(frame, rect);
    draw_panel(frame, rect);
    frame_add_control(frame, CONTROL_BACKDROP, rect, ACT(ACTION_NONE));

    Rect inside = rect_inset(rect, shape.padding, shape.padding);
    Rect heading = cut_top(&inside, 26, shape.padding * 0.2F);
    Font font = {rect.w > 480 ? 24 : 20, WEIGHT_BOLD};
    Score score = table_score(app);
    if (app->table != TABLE_PRACTICE) {
        Sentence figures = say(S_SCORE, score.wins[SEAT_ONE], score.wins[SEAT_TWO]);
        heading.w -= GAP + draw_label(frame, heading, figures.text, font,
                                      frame_ink(frame, INK_ACCENT), ALIGN_RIGHT);
    }
    draw_label(frame, heading, title(app).text, font, frame_ink(frame, INK_TEXT), ALIGN_LEFT);
    draw_paragraph(frame, inside, explanation(app).text, shape.font, frame_ink(frame, INK_TEXT_DIM),
                   ALIGN_LEFT);
    draw_buttons(frame, inside, shape.stacked);
    frame->opacity = 1;
}

void add_result_card(Frame *frame, Rect *column)
{
    frame->card = cut_top(column, card_shape(frame, column->w).height, GAP);
    draw_result_card(frame, frame->card);
}
