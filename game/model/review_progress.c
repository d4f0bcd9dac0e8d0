#include "game/model/review_progress.h"

#include "engine/review/coach_words.h"
#include "game/model/saving.h"

/* A longer win would be no puzzle for the player who missed it. */
enum { PUZZLE_STONES_MAX = 15 };

static void add_missed_wins(App *app, const Game *game, const Review *review, Stone you)
{
    Point last = POINT_PASS;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        if (mistake->kind != MISTAKE_MISSED_WIN || review_mover(review, mistake->move) != you ||
            mistake->better.length > PUZZLE_STONES_MAX ||
            point_equal(mistake->better.moves[0], last))
            continue;
        last = mistake->better.moves[0]; /* a win that stays open for a while is one puzzle */
        Board board = game_board_after(game, mistake->move - 1);
        progress_add_missed_win(&app->progress, &board, you, app_today(app));
    }
}

void review_record_progress(App *app, const Replay *replay, const Review *review)
{
    const RecordOrigin *origin = &replay->info.origin;
    Stone you = review_person(replay);
    if (you == STONE_NONE || origin->kind == KIND_PRACTICE ||
        !progress_first_review(&app->progress, origin->stamp.id))
        return;
    const KeyMoments *key = review_moments(review, you);
    for (int i = 0; i < key->count; i++) {
        const char *habit = habit_of(&key->items[i].reason);
        if (habit)
            progress_add_mistake(&app->progress, habit);
    }
    add_missed_wins(app, &replay->game, review, you);
    save_progress(app);
}
