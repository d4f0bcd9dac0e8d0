#include "game/screens/result_card.h"

#include "game/model/play_words.h"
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
    return session_is_over(app_session(app)) && app->now >= rise_start(app) + rise;
}

static PlayWords words_of(const App *app)
{
    PlayWords words;
    play_words(app, &words);
    return words;
}

static CardShape card_shape(const Frame *frame, float width)
{
    CardShape shape = {.padding = width > 480 ? 18 : 12, .font = FONT_BODY};
    shape.stacked = width < 480 && frame->display.height >= 600 && frame->display.width > 600;
    if (width < 480 && !shape.stacked)
        shape.font = FONT_SMALL;
    float text = paragraph_height(frame, width - 2 * shape.padding,
                                  words_of(frame->app).reason.text, shape.font);
    shape.height = 2.8F * shape.padding + 26 + text + CONTROL_HEIGHT +
                   (shape.stacked ? CONTROL_HEIGHT + GAP * 1.5F : 0);
    return shape;
}

static bool hides_run(const Frame *frame, Rect card)
{
    Point stones[WINNING_STONES_MAX];
    int count = game_winning_stones(app_game(frame->app), stones);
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
    if (!session_is_over(app_session(frame->app)))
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
    PlayWords words = words_of(app);
    Button buttons[] = {
        {words.again.text, ACT(ACTION_PLAY_AGAIN), STYLE_PRIMARY, words.again_disabled, ICON_NONE},
        {.label = tr(S_REVIEW), ACT(ACTION_REVIEW)},
        {.label = tr(S_LEAVE), ACT(ACTION_LEAVE, .index = 1)}};
    if (app_session(app)->kind->policy.undo)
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
    Score score = match_score(&app_session(app)->match);
    if (app_session(app)->kind->policy.scored) {
        Sentence figures = say(S_SCORE, score.wins[SEAT_ONE], score.wins[SEAT_TWO]);
        heading.w -= GAP + draw_label(frame, heading, figures.text, font,
                                      frame_ink(frame, INK_ACCENT), ALIGN_RIGHT);
    }
    draw_label(frame, heading, words_of(app).result.text, font, frame_ink(frame, INK_TEXT),
               ALIGN_LEFT);
    draw_paragraph(frame, inside, words_of(app).reason.text, shape.font,
                   frame_ink(frame, INK_TEXT_DIM), ALIGN_LEFT);
    draw_buttons(frame, inside, shape.stacked);
    frame->opacity = 1;
}

void add_result_card(Frame *frame, Rect *column)
{
    frame->card = cut_top(column, card_shape(frame, column->w).height, GAP);
    draw_result_card(frame, frame->card);
}
