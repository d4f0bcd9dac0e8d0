/* The review in words. "Forced" and "by force" stand only where there is a proof. */
#include "engine/review/study.h"
#include "engine/rules/notation.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { MISSED_WINS_NAMED = 4 };

static const char *side_name(Stone color)
{
    return color == STONE_BLACK ? "Black" : "White";
}

static const char *mover_name(int move)
{
    return side_name(stone_of_move(move - 1));
}

static PointName name_of(const Study *study, Point point)
{
    return point_name(point, study->round.board.size);
}

static PointName played_at(const Study *study, int move)
{
    return name_of(study, study->round.moves[move - 1]);
}

/* The chance of whoever made `move`, in the position after `moves`. */
static long percent_of(const Review *review, int move, int moves)
{
    double black = review->positions[moves].black_chance;
    return lround(100 * (stone_of_move(move - 1) == STONE_BLACK ? black : 1 - black));
}

void study_describe_mistake(const Study *study, const Review *review, Mistake *mistake)
{
    int move = mistake->move;
    const char *mover = mover_name(move);
    const char *other = mover_name(move + 1);
    PointName played = played_at(study, move);
    PointName better = name_of(study, mistake->better.moves[0]);
    char *text = mistake->text;
    const size_t size = sizeof mistake->text;
    if (mistake->kind == MISTAKE_MISSED_WIN && study_forced(study, move) != STONE_NONE)
        snprintf(text, size, "%s had a forced win with %s, but played %s, which gives %s one.",
                 mover, better.text, played.text, other);
    else if (mistake->kind == MISTAKE_MISSED_WIN)
        snprintf(text, size, "%s had a forced win with %s, but played %s.", mover, better.text,
                 played.text);
    else if (mistake->kind == MISTAKE_LOSING && study->findings[move - 1].chance <= HOPELESS)
        snprintf(text, size, "%s lets %s win by force. %s was the best try in a bad position.",
                 played.text, other, better.text);
    else if (mistake->kind == MISTAKE_LOSING)
        snprintf(text, size, "%s lets %s win by force. %s was better.", played.text, other,
                 better.text);
    else
        snprintf(text, size, "%s cuts %s's chance from %ld%% to %ld%%. %s was better.", played.text,
                 mover, percent_of(review, move, move - 1), percent_of(review, move, move),
                 better.text);
}

PRINTF_LIKE(3, 4) static void say(Review *review, int move, const char *format, ...)
{
    if (review->verdict_count == REVIEW_VERDICT_MAX)
        return;
    ReviewSentence *sentence = &review->verdict[review->verdict_count++];
    sentence->move = move;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
}

static const Mistake *mistake_at(const Review *review, int move)
{
    for (int i = 0; i < review->mistake_count; i++) {
        if (review->mistakes[i].move == move)
            return &review->mistakes[i];
    }
    return NULL;
}

static void say_loss(const Study *study, Review *review)
{
    int move = review->lost_after;
    PointName played = played_at(study, move);
    PointName start = name_of(study, review->winning_line.moves[0]);
    const Mistake *mistake = mistake_at(review, move);
    if (mistake && mistake->kind == MISTAKE_LOSING && study->findings[move - 1].chance > HOPELESS)
        say(review, move,
            "%s was lost by force after move %d (%s): %s wins, starting with %s. %s was better.",
            mover_name(move), move, played.text, mover_name(move + 1), start.text,
            name_of(study, mistake->better.moves[0]).text);
    else
        say(review, move, "%s was lost by force after move %d (%s): %s wins, starting with %s.",
            mover_name(move), move, played.text, mover_name(move + 1), start.text);
}

static void say_outcome(const Study *study, Review *review)
{
    int count = study->round.count;
    Stone winner = result_winner(study->round.result);
    if (review->lost_after)
        say_loss(study, review);
    else if (winner != STONE_NONE)
        say(review, count, "%s won with move %d.", side_name(winner), count);
    else if (study->round.result == RESULT_DRAW)
        say(review, count, "The round was drawn on a full board.");
    else
        say(review, count,
            "No forced result was proved where the moves end. %s gives Black a %ld%% chance.",
            study->analyst, percent_of(review, 1, count));
}

static void say_turning_move(const Study *study, Review *review)
{
    int move = review_turning_move(review);
    const Mistake *mistake = mistake_at(review, move);
    if (mistake)
        say(review, move, "%s sees the game turn earlier, at move %d: %s", study->analyst, move,
            mistake->text);
    else if (move)
        say(review, move, "%s sees little hope for %s from move %d (%s) on.", study->analyst,
            mover_name(review->lost_after), move, played_at(study, move).text);
}

/* The costliest mistake that no other sentence names: the loser's, if there is one. */
static void say_costliest(const Study *study, Review *review)
{
    const Mistake *worst = NULL;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        bool by_winner = review->lost_after && (review->lost_after - mistake->move) % 2 != 0;
        if (by_winner || mistake->kind == MISTAKE_MISSED_WIN)
            continue;
        if (!worst || review_cost_of(review, mistake->move) > review_cost_of(review, worst->move))
            worst = mistake;
    }
    if (!worst || worst->move == review->lost_after || worst->move == review_turning_move(review))
        return;
    say(review, worst->move, "%s rates move %d as %s's costliest: %s", study->analyst, worst->move,
        mover_name(worst->move), worst->text);
}

static void say_missed_wins(const Study *study, Review *review)
{
    int missed = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        if (mistake->kind != MISTAKE_MISSED_WIN || ++missed > MISSED_WINS_NAMED)
            continue;
        say(review, mistake->move, "%s missed a forced win at move %d: %s wins, but %s was played.",
            mover_name(mistake->move), mistake->move, name_of(study, mistake->better.moves[0]).text,
            played_at(study, mistake->move).text);
    }
    if (missed > MISSED_WINS_NAMED)
        say(review, 0, "Further missed wins are among the mistakes: %d more.",
            missed - MISSED_WINS_NAMED);
}

void study_conclude(const Study *study, Review *review)
{
    review->verdict_count = 0;
    say_outcome(study, review);
    say_turning_move(study, review);
    say_costliest(study, review);
    say_missed_wins(study, review);
    if (review->mistake_count == 0 && !review->lost_after)
        say(review, 0, "%s found no clear mistake.", study->analyst);
}
