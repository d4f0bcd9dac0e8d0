#include "engine/records/formats/flatten.h"

#include "engine/base/i18n.h"

static bool play_next_stone(Game *flat, const Board *start)
{
    for (int i = 0; i < start->size * start->size; i++) {
        Point point = {i % start->size, i / start->size};
        if (start->cells[i] == game_to_move(flat) && game_judge(flat, point) == MOVE_OK)
            return game_play(flat, point) == MOVE_OK;
    }
    return false;
}

static bool play_set_up(Game *flat, const Game *game, GPtrArray *losses)
{
    int stones = board_stone_count(&game->start);
    while (flat->count < stones) {
        if (!play_next_stone(flat, &game->start))
            return false;
    }
    if (stones > 0)
        sentences_add(losses,
                      ngettext("%d set-up stone was written as a move.",
                               "%d set-up stones were written as moves, in a made-up order.",
                               stones),
                      stones);
    return game_to_move(flat) == game->first_color;
}

/* Returns how many moves it could not take. */
static int play_moves(Game *flat, const Game *game, Capacity capacity)
{
    int left = game->count;
    for (int i = 0; i < game->event_count; i++) {
        Event event = game->events[i];
        if (event.kind == EVENT_PASS && !capacity.passes)
            break;
        event.kind = event.kind == EVENT_PICK ? EVENT_PLACE : event.kind;
        left -= event_is_move(event.kind) && game_apply(flat, event) == MOVE_OK;
    }
    return left;
}

bool flatten(const Replay *replay, Capacity capacity, Game *flat, GPtrArray *losses)
{
    const Game *game = &replay->game;
    game_start(flat, (Terms){.rule = game->terms.rule, .size = game->terms.size}, SEAT_ONE);
    if (!play_set_up(flat, game, losses))
        return false;
    int cut = play_moves(flat, game, capacity);
    if (cut > 0)
        sentences_add(losses,
                      ngettext("The format has no pass, so the last %d move was left out.",
                               "The format has no pass, so the last %d moves were left out.", cut),
                      cut);
    if (replay->moves_left_out > 0)
        sentences_add(losses,
                      ngettext("%d move that is not part of the game shown was left out.",
                               "%d moves that are not part of the game shown were left out.",
                               replay->moves_left_out),
                      replay->moves_left_out);
    losses_list(replay, capacity, flat->result, losses);
    return true;
}
