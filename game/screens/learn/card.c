#include "game/screens/learn/card.h"

#include "game/screens/diagram.h"

#define PADDING 14.0F
#define BOARD_MAX 156.0F
#define BOARD_MIN 124.0F
/* In a narrower card the words go under the board. */
#define ABREAST_WIDTH 290.0F
#define WORDS_HEIGHT 150.0F

static float board_side(float width)
{
    return roundf(clampf(width * 0.4F, BOARD_MIN, BOARD_MAX));
}

float learn_card_height(float width)
{
    return board_side(width) + 2 * PADDING + (width < ABREAST_WIDTH ? GAP + WORDS_HEIGHT : 0);
}

void learn_card(Frame *frame, Rect rect, LearnCard card)
{
    Gui *gui = frame->gui;
    Panel panel =
        panel_begin(gui, rect, (Node){card.id, .label = card.title}, STYLE_PANEL, PADDING);
    Rect words = rect_inset(rect, PADDING, PADDING);
    float side = board_side(rect.w);
    Rect picture =
        rect.w < ABREAST_WIDTH ? cut_top(&words, side, GAP) : cut_left(&words, side, PADDING);
    picture.w = picture.h = side;
    Board empty;
    board_init(&empty, BOARD_DEFAULT_SIZE);
    draw_thumbnail(frame, picture, card.board ? card.board : &empty);

    Rect place = cut_bottom(&words, CONTROL_HEIGHT, 4);
    float line = fminf(words.h / 3, rect.w < ABREAST_WIDTH ? 34 : 28);
    label(gui, cut_top(&words, line + 2, 0), card.title, FONT_HEADING, TONE_PLAIN, ALIGN_LEFT);
    if (card.line)
        label(gui, cut_top(&words, line - 2, 0), card.line, FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
    if (card.detail)
        label(gui, cut_top(&words, line, 0), card.detail, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    action_button(frame, place, card.button);
    panel.min_height = rect.h;
    panel_end(gui, &panel, 0, &rect, 0);
}
