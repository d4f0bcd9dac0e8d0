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

/* How many moves lead to the node, or -1 if the replay does not pass it. */
static int moves_to(const Replay *replay, NodeId node)
{
    int moves = replay->game.count;
    while (moves >= 0 && replay->nodes[moves] != node)
        moves--;
    return moves;
}

void review_page_show(ReviewPage *page, Replay *replay)
{
    replay_free(page->replay);
    page->replay = replay;
    page->has_analysis = false;
    int step = moves_to(replay, page->cursor);
    review_page_seek(page, step < 0 ? replay->game.count : step);
}

int review_page_step(const ReviewPage *page)
{
    return moves_to(page->replay, page->cursor);
}

void review_page_seek(ReviewPage *page, int step)
{
    page->cursor = page->replay->nodes[CLAMP(step, 0, page->replay->game.count)];
    page->line = LINE_NONE;
}

const Game *review_page_game(const ReviewPage *page)
{
    return &page->replay->game;
}

Game review_page_shown(const ReviewPage *page)
{
    Game game = page->replay->game;
    game_truncate(&game, review_page_step(page));
    /* A resignation or a fallen flag is no part of the position. */
    if (game.event_count > 0 && event_is_ending(game.events[game.event_count - 1].kind))
        game_rewind(&game, game.event_count - 1);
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
    const Mistake *mistake = review_page_mistake(page, review_page_step(page) + 1);
    if (page->line == LINE_BETTER && mistake)
        return &mistake->better;
    bool proved = review_page_step(page) == review_page_losing_move(page) &&
                  page->analysis.winning_line.length > 0;
    return page->line == LINE_PROOF && proved ? &page->analysis.winning_line : NULL;
}

bool review_page_can_play_on(const ReviewPage *page)
{
    return review_page_shown(page).result == RESULT_PLAYING;
}

bool review_page_can_pick_rule(const ReviewPage *page)
{
    return !page->replay->info.rule_named;
}

static const char *win_format(bool black, Ending ending)
{
    switch (ending) {
    case ENDING_FIVE:
        return black ? _("Black won after move %d") : _("White won after move %d");
    case ENDING_FOUL:
        return _("White won by Black's foul at move %d");
    case ENDING_RESIGNATION:
        return black ? _("Black won by resignation after move %d")
                     : _("White won by resignation after move %d");
    case ENDING_TIME:
        return black ? _("Black won on time after move %d") : _("White won on time after move %d");
    case ENDING_FORFEIT:
        return black ? _("Black won by forfeit after move %d")
                     : _("White won by forfeit after move %d");
    default:
        return black ? _("Recorded as Black's win after move %d")
                     : _("Recorded as White's win after move %d");
    }
}

Sentence review_page_outcome(const ReviewPage *page)
{
    const Replay *replay = page->replay;
    const char *format = win_format(replay->result == RESULT_BLACK, replay->ending);
    if (replay->result == RESULT_PLAYING)
        format = _("No result after move %d");
    else if (replay->ending == ENDING_AGREEMENT)
        format = _("Drawn by agreement after move %d");
    else if (replay->result == RESULT_DRAW)
        format = _("Drawn after move %d");
    return sentence(format, replay->game.count);
}

static bool has_times(const Game *game)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].spent_ms > 0)
            return true;
    }
    return false;
}

int review_page_thinking_ms(const ReviewPage *page)
{
    const Game *game = review_page_game(page);
    int step = review_page_step(page);
    int64_t spent[2] = {0, 0};
    int moves = 0;
    for (const Event *event = game->events; moves < step; event++) {
        if (moves == step - 1)
            spent[event->seat] += event->spent_ms;
        moves += event_is_move(event->kind);
        /* A stone that was picked is the work of the seat that offered it. */
        Seat mover = event->kind == EVENT_PICK ? seat_other(event->seat) : event->seat;
        if (moves == step)
            return (int)MIN(spent[mover], EVENT_SPENT_MS_MAX);
    }
    return 0;
}

int review_page_time_left_ms(const ReviewPage *page, Stone color)
{
    Game game = *review_page_game(page);
    if (!clock_is_on(game.terms.clock) || !has_times(&game))
        return -1;
    Seat seat = game_seat_of(&game, color);
    game_truncate(&game, review_page_step(page));
    return game.time_left_ms[seat];
}
