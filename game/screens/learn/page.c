#include "game/screens/learn/page.h"

#include "game/model/learn/lessons.h"
#include "game/screens/learn/card.h"
#include "game/screens/learn/lesson_list.h"
#include "game/screens/learn/progress_panel.h"
#include "game/screens/learn/puzzle_cards.h"

#define LEARN_WIDTH 1180.0F
#define CARD_MIN 300.0F
#define CARD_GAP 12.0F

/* Each draws itself with learn_card, in this order. */
static void (*const CARDS[])(Frame *, Rect) = {
    draw_daily_card,
    draw_missed_wins_card,
    draw_next_opponent_card,
};

static void add_cards(Frame *frame, Rect *column)
{
    int count = (int)G_N_ELEMENTS(CARDS);
    int across = CLAMP((int)((column->w + CARD_GAP) / (CARD_MIN + CARD_GAP)), 1, count);
    float height = learn_card_height(rect_part(*column, 0, across, CARD_GAP).w);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = cut_top(column, height, CARD_GAP);
        CARDS[i](frame, rect_part(row, i % across, across, CARD_GAP));
    }
}

static void add_links(Frame *frame, Rect *column)
{
    ActionButton links[] = {
        {{.id = "puzzles", _("More puzzles")}, ACT(ACTION_MORE_PUZZLES)},
        /* Translators: a button that opens a file of the player's own puzzles. */
        {{.id = "problems", _("Open puzzles…")}, ACT(ACTION_STUDY_OPEN, .value = 1)},
        {{.id = "help", _("How to play")}, ACT(ACTION_SCREEN, SCREEN_HELP)},
    };
    add_action_row(frame, column, links, G_N_ELEMENTS(links), GAP);
}

void draw_learn_page(Frame *frame, Page *page)
{
    Rect area = page_header(frame, _("Learn"), _("Done"), LEARN_WIDTH);
    Rect column = scroll_begin(frame->gui, "page", &page->scroll, area);
    /* One above another, the cards would hide the lessons from a beginner. */
    bool lessons_first = column.w < 2 * CARD_MIN + CARD_GAP && lessons_next(frame->app, 0) >= 0;
    if (lessons_first)
        add_lessons(frame, &column);
    add_cards(frame, &column);
    if (!lessons_first)
        add_lessons(frame, &column);
    add_progress(frame, &column);
    add_links(frame, &column);
    scroll_end(frame->gui, column.y - GAP);
}
