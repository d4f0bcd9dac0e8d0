#include "game/model/review_page.h"

#include "engine/review/findings.h"

#include <string.h>

Stone review_person(const Replay *replay)
{
    const RecordOrigin *origin = &replay->info.origin;
    bool shared_window = origin->kind == KIND_MATCH;
    for (int i = 0; i < origin->opponent_count; i++)
        shared_window &= strcmp(origin->opponents[i], OPPONENT_HUMAN) == 0;
    return shared_window ? STONE_NONE : origin->person;
}

void review_page_start_analysis(ReviewPage *page, Effects *effects, bool recall)
{
    memset(&page->analysis, 0, sizeof page->analysis);
    page->analysing = true;
    page->has_analysis = true;
    page->line.stones = 0;
    effects_add(effects, (Effect){EFFECT_START_ANALYSIS, .value = recall});
}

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
    page->line.stones = 0;
}

void review_page_park(ReviewPage *page, bool keep)
{
    if (page->parked)
        replay_free(page->parked->replay);
    g_clear_pointer(&page->parked, g_free);
    if (!keep || !page->open)
        return;
    page->parked = g_memdup2(page, sizeof *page);
    page->replay = NULL;
}

void review_page_resume(ReviewPage *page, Effects *effects)
{
    g_autofree ReviewPage *parked = page->parked;
    if (!parked)
        return;
    replay_free(page->replay);
    *page = *parked;
    page->line.stones = 0;
    if (page->analysing)
        review_page_start_analysis(page, effects, true);
}

void review_page_free(ReviewPage *page)
{
    review_page_park(page, false);
    replay_free(page->replay);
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
    page->line.stones = 0;
    const KeyMoments *key = review_page_moments(page);
    for (int i = 0; i < key->count; i++) {
        if (key->items[i].move == step)
            page->moment = i;
    }
}

const Game *review_page_game(const ReviewPage *page)
{
    return &page->replay->game;
}

/* A line knows nothing of an opening's steps. */
static Game game_with_line(const Game *played, const ShownLine *line)
{
    Game game;
    game_start(&game, (Terms){.rule = played->terms.rule, .size = played->terms.size}, SEAT_ONE);
    game_set_up(&game, &played->start, played->first_color);
    for (int i = 0; i < line->start + line->stones; i++)
        play_move(&game, i < line->start ? played->moves[i] : line->moves.moves[i - line->start]);
    return game;
}

Game review_page_shown(const ReviewPage *page)
{
    if (review_page_line(page))
        return game_with_line(&page->replay->game, &page->line);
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

const ShownLine *review_page_line(const ReviewPage *page)
{
    return page->line.stones > 0 ? &page->line : NULL;
}

const KeyMoments *review_page_moments(const ReviewPage *page)
{
    static const KeyMoments none;
    return page->has_analysis ? review_moments(&page->analysis, page->pupil) : &none;
}

const Moment *review_page_moment(const ReviewPage *page)
{
    const KeyMoments *key = review_page_moments(page);
    return page->moment < key->count ? &key->items[page->moment] : NULL;
}

bool review_page_shows_moment(const ReviewPage *page)
{
    const Moment *moment = review_page_moment(page);
    return moment && !review_page_line(page) && moment->move == review_page_step(page);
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
    Stone you = review_person(replay);
    if (you != STONE_NONE && replay->ending == ENDING_FIVE)
        return sentence(result_winner(replay->result) == you ? _("You won after move %d")
                                                             : _("You lost after move %d"),
                        replay->game.count);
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
