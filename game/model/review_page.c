#include "game/model/review_page.h"

void review_page_stop_analysis(ReviewPage *page, Effects *effects)
{
    if (page->analysing)
        effects_add(effects, (Effect){.kind = EFFECT_STOP_ANALYSIS});
    page->analysing = false;
}

void review_page_close(ReviewPage *page, Effects *effects)
{
    review_page_stop_analysis(page, effects);
    page->open = false;
    page->has_analysis = false;
    page->line = LINE_NONE;
}

void review_page_seek(ReviewPage *page, int step)
{
    page->step = CLAMP(step, 0, page->replay->game.count);
    page->line = LINE_NONE;
}

const Game *review_page_game(const ReviewPage *page)
{
    return &page->replay->game;
}

Game review_page_shown(const ReviewPage *page)
{
    Game game = page->replay->game;
    game_truncate(&game, page->step);
    return game;
}

const Mistake *review_page_mistake(const ReviewPage *page, int move)
{
    if (!page->has_analysis || move < 1 || move > page->replay->game.count)
        return NULL;
    return review_mistake_at(&page->analysis, page->replay->nodes[move]);
}

int review_page_losing_move(const ReviewPage *page)
{
    return page->has_analysis ? page->analysis.lost_after : 0;
}

const ReviewLine *review_page_line(const ReviewPage *page)
{
    const Mistake *mistake = review_page_mistake(page, page->step + 1);
    if (page->line == LINE_BETTER && mistake)
        return &mistake->better;
    bool proved =
        page->step == review_page_losing_move(page) && page->analysis.winning_line.length > 0;
    return page->line == LINE_PROOF && proved ? &page->analysis.winning_line : NULL;
}

bool review_page_can_play_on(const ReviewPage *page)
{
    return page->step < page->replay->game.count || page->replay->game.result == RESULT_PLAYING;
}
