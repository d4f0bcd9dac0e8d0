#include "engine/review/judge.h"

#include <math.h>
#include <string.h>

/* Only a proof reaches 0 or 1. */
#define CHANCE_MARGIN 0.01
#define SLIP_COST 0.2
#define BLUNDER_COST 0.35
#define SLIGHT_CHANCE 0.1
#define POOR_CHANCE 0.25
/* A game that slid away may have turned at a smaller fall than a slip's, but not at any. */
#define TURNING_COST 0.1

enum { PLAIN_WIN_STONES = 5 };

/* Turns black's chance into that of `color`, or back. */
static double seen_by(Stone color, double chance)
{
    return color == STONE_BLACK ? chance : 1 - chance;
}

static bool played_best(const Findings *findings, int moves)
{
    const ReviewLine *best = &findings->at[moves].best;
    return best->length > 0 && point_equal(best->moves[0], findings->game.moves[moves]);
}

/* With hindsight: a position is worth at least what the move played led to, and just that if the
 * AI would have played the same. */
static ReviewPosition judge_position(const Findings *findings, int moves,
                                     const ReviewPosition *next)
{
    const Finding *finding = &findings->at[moves];
    Stone mover = findings_to_move(findings, moves);
    ReviewPosition position = {.node = findings->nodes[moves],
                               .move = moves > 0 ? findings->game.moves[moves - 1] : POINT_PASS,
                               .to_move = mover,
                               .known = finding->forced != STONE_NONE || finding->evaluated,
                               .forced = finding->forced,
                               .black_chance = 0.5};
    if (finding->forced != STONE_NONE)
        position.black_chance = finding->forced == STONE_BLACK;
    if (finding->forced != STONE_NONE || !finding->evaluated)
        return position;
    double chance = finding->chance;
    if (next && next->known) {
        double played = seen_by(mover, next->black_chance);
        chance = played_best(findings, moves) ? played : fmax(chance, played);
    }
    chance = fmin(fmax(chance, CHANCE_MARGIN), 1 - CHANCE_MARGIN);
    position.black_chance = seen_by(mover, chance);
    return position;
}

double judge_cost_of(const Review *review, int move)
{
    const ReviewPosition *before = &review->positions[move - 1];
    const ReviewPosition *after = &review->positions[move];
    if (!before->known || !after->known)
        return 0;
    Stone mover = before->to_move;
    return seen_by(mover, before->black_chance) - seen_by(mover, after->black_chance);
}

/* The move after which the loser's chance stayed at `chance` or less. */
static int fell_at(const Review *review, double chance)
{
    Stone loser = review_mover(review, review->lost_after);
    int move = review->lost_after;
    while (move > 1 && review->positions[move - 1].known &&
           seen_by(loser, review->positions[move - 1].black_chance) <= chance)
        move--;
    return move;
}

int judge_turning_move(const Review *review)
{
    if (!review->lost_after)
        return 0;
    /* A blunder that left little was the turn, though the last of the hope went later. */
    int move = fell_at(review, POOR_CHANCE);
    if (judge_cost_of(review, move) < BLUNDER_COST)
        move = fell_at(review, SLIGHT_CHANCE);
    return move < review->lost_after && judge_cost_of(review, move) >= TURNING_COST ? move : 0;
}

/* A slower way of winning is no mistake. Where the solver cannot follow it, the AI's word is taken
 * for that, unless the win was plain to see. */
static bool let_win_go(const Findings *findings, int move)
{
    Stone mover = findings_to_move(findings, move - 1);
    const Finding *after = &findings->at[move];
    if (findings_forced(findings, move - 1) != mover || after->forced == mover)
        return false;
    if (after->forced != STONE_NONE)
        return true;
    if (!after->evaluated)
        return false;
    bool plain = findings->at[move - 1].proof.length <= PLAIN_WIN_STONES;
    if (move == findings->game.count || findings_forced(findings, move + 1) == mover)
        return plain ? after->has_defence : finding_can_escape(after);
    bool won_anyway = after->chance <= HOPELESS && result_winner(findings->game.result) == mover;
    return plain || !(won_anyway || after->win_in < 0);
}

/* Whether the side to move had the game in hand, and kept it with the move played. */
static bool kept_grip(const Findings *findings, int moves)
{
    const Finding *finding = &findings->at[moves];
    if (finding->forced == findings_to_move(findings, moves))
        return !let_win_go(findings, moves + 1);
    return finding->forced == STONE_NONE && finding->evaluated && finding->chance >= 1 - HOPELESS &&
           findings_forced(findings, moves + 1) == STONE_NONE;
}

/* The first proved win of the last stretch in which the winner never let go. */
static int find_lost_after(const Findings *findings)
{
    int count = findings->game.count;
    const Finding *last = &findings->at[count];
    Stone winner = last->forced;
    /* A game that was resigned on the loser's turn. */
    if (winner == STONE_NONE && last->evaluated && last->chance <= HOPELESS)
        winner = findings_to_move(findings, count + 1);
    if (winner == STONE_NONE)
        return 0;
    int moves = findings_to_move(findings, count) == winner ? count : count - 1;
    if (findings_forced(findings, moves) != winner)
        return 0;
    for (int earlier = moves - 2; earlier >= 0 && kept_grip(findings, earlier); earlier -= 2) {
        if (findings_forced(findings, earlier) == winner)
            moves = earlier;
    }
    return moves;
}

static bool let_other_win(const Findings *findings, const Review *review, int move)
{
    return move == review->lost_after ||
           (findings_forced(findings, move) == findings_to_move(findings, move) &&
            finding_can_escape(&findings->at[move - 1]));
}

static bool classify(const Findings *findings, const Review *review, int move, Mistake *mistake)
{
    const Finding *before = &findings->at[move - 1];
    double cost = judge_cost_of(review, move);
    *mistake =
        (Mistake){.node = findings->nodes[move],
                  .move = move,
                  .foul = move == findings->game.count && findings->game.ending == ENDING_FOUL,
                  .hopeless = before->chance <= HOPELESS,
                  .better = before->best};
    if (let_win_go(findings, move)) {
        mistake->kind = MISTAKE_MISSED_WIN;
        mistake->better = before->proof;
    } else if (let_other_win(findings, review, move)) {
        mistake->kind = MISTAKE_LOSING;
    } else if (before->forced == STONE_NONE && cost >= SLIP_COST) {
        double left =
            seen_by(findings_to_move(findings, move - 1), review->positions[move].black_chance);
        mistake->kind = cost >= BLUNDER_COST || left <= HOPELESS ? MISTAKE_BLUNDER : MISTAKE_SLIP;
    } else if (move == judge_turning_move(review)) {
        mistake->kind = MISTAKE_SLIP;
    } else {
        return false;
    }
    return mistake->better.length > 0 &&
           !point_equal(mistake->better.moves[0], findings->game.moves[move - 1]);
}

static double weight_of(const Review *review, const Mistake *mistake)
{
    bool proved = mistake->kind == MISTAKE_LOSING || mistake->kind == MISTAKE_MISSED_WIN;
    return judge_cost_of(review, mistake->move) + proved +
           2 * (mistake->move == review->lost_after);
}

static void add_mistake(Review *review, const Mistake *mistake)
{
    if (review->mistake_count == REVIEW_MISTAKES_MAX) {
        review->mistakes_left_out++;
        Mistake *slightest = review->mistakes;
        Mistake *end = review->mistakes + REVIEW_MISTAKES_MAX;
        for (Mistake *other = slightest; other < end; other++) {
            if (weight_of(review, other) < weight_of(review, slightest))
                slightest = other;
        }
        if (weight_of(review, mistake) < weight_of(review, slightest))
            return;
        memmove(slightest, slightest + 1, sizeof *slightest * (end - slightest - 1));
        review->mistake_count--;
    }
    review->mistakes[review->mistake_count++] = *mistake;
}

void judge_findings(const Findings *findings, Review *review)
{
    int count = findings->game.count;
    memcpy(review->analyst, findings->analyst, sizeof review->analyst);
    review->size = findings->game.terms.size;
    review->move_count = count;
    for (int moves = count; moves >= 0; moves--)
        review->positions[moves] =
            judge_position(findings, moves, moves < count ? &review->positions[moves + 1] : NULL);
    review->lost_after = find_lost_after(findings);
    review->winning_line =
        review->lost_after ? findings->at[review->lost_after].proof : (ReviewLine){0};
    review->mistake_count = review->mistakes_left_out = 0;
    for (int move = findings->opening_moves + 1; move <= count; move++) {
        Mistake mistake;
        if (classify(findings, review, move, &mistake))
            add_mistake(review, &mistake);
    }
}
