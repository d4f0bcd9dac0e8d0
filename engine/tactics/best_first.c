#include "engine/tactics/best_first.h"

#include "engine/tactics/attacks.h"
#include "engine/tactics/defences.h"

#include <stddef.h>

/* Guesses at the work that is left after a move that has not been looked at. */
enum {
    AFTER_FOUR = 4,
    AFTER_THREE = 16,
    AFTER_QUIET_MOVE = 40,
    AFTER_REPLY = 6,
    AFTER_COUNTER_FOUR = 1,
};
/* A move with no threat takes this much, and so many times the work of winning against a pass. */
enum { PASS_WORK = 40, PASS_FACTOR = 5 };
enum { REPLAY_NODES = 1000, NODES_PER_LISTING = 8 };
/* Leaves room in a line for the closing fours. */
enum { DEPTH_MAX = SOLVE_LINE_MAX - FOURS_LINE_MAX - 4 };

typedef struct {
    Prover *prover;
    Position *position;
    Estimates *estimates;
} Search;

static int add(int a, int b)
{
    return a + b < WORK_HOPELESS ? a + b : WORK_HOPELESS;
}

static const Estimate *find(const Search *search, uint64_t hash)
{
    return estimates_find(search->estimates, hash);
}

static const Estimate *find_proof(const Search *search, uint64_t hash)
{
    const Estimate *estimate = find(search, hash);
    return estimate && estimate->work == WORK_PROVED ? estimate : NULL;
}

static Estimate keep(const Search *search, Estimate estimate)
{
    estimate.hash = search->position->hash;
    estimates_store(search->estimates, estimate);
    return estimate;
}

static Estimate keep_work(const Search *search, int work)
{
    return keep(search, (Estimate){.work = work});
}

static Estimate proof_by(Cell move, Estimate rest)
{
    return (Estimate){.move = move, .stones = (uint8_t)(rest.stones + 1)};
}

static bool wins_by_fours(const Search *search, Estimate *proof)
{
    int stones = prove_by_fours(search->prover);
    if (stones)
        *proof = keep(search, (Estimate){.move = search->prover->fours.line[0],
                                         .stones = (uint8_t)stones,
                                         .by_fours = true});
    return stones > 0;
}

static bool is_threatened(const Position *position)
{
    return position_faces_four(position) || position_faces_three(position);
}

/* For a defender who loses if it passes: every reply that might not lose in the same way. */
static int replies_to_quiet_move(const Search *search, Cell *cells)
{
    Position *position = search->position;
    CellSet spoilers;
    position_pass(position);
    bool few = prove_by_fours(search->prover) &&
               fours_spoilers(position, &search->prover->fours, &spoilers);
    position_pass(position);
    int count = few ? cells_list(&spoilers, cells) : 0;
    for (int i = 0; !few && i < position->size * position->size; i++) {
        Cell cell = cell_at((Point){i % position->size, i / position->size});
        if (position_is_free(position, cell))
            cells[count++] = cell;
    }
    return position_drop_fouls(position, cells, count);
}

/* If every move loses, the likeliest one stands for them all, and may be a foul. */
static int replies_to_threat(const Position *position, Cell *cells)
{
    bool four = position_faces_four(position);
    int count = four ? defences_to_four(position, cells) : defences_to_three(position, cells);
    if (count > 0)
        return count;
    Cell block = position_find(position, position->side ^ 1, four ? MAKES_FIVE : MAKES_OPEN_FOUR);
    cells[0] = four ? block : position_legal_move(position, block);
    return 1;
}

static bool replay_defence(const Search *search, uint64_t twin, uint64_t until, Estimate *proof);

/* Tries the proof of a twin, a position that differs by a stone or two. `before` is the twin's
 * position a move earlier, which serves again once a counter-four has been blocked. */
static bool replay_attack(const Search *search, uint64_t twin, uint64_t before, uint64_t until,
                          Estimate *proof)
{
    Position *position = search->position;
    const Estimate *own = find_proof(search, position->hash);
    if (own) {
        *proof = *own;
        return true;
    }
    if (prover_must_stop(search->prover) || search->prover->nodes > until ||
        position->placed >= DEPTH_MAX)
        return false;
    const Estimate *model = find_proof(search, twin);
    if ((!model || model->by_fours) && wins_by_fours(search, proof))
        return true;
    Cell blocks[FOUR_DEFENCES_MAX];
    Cell move = model ? model->move : NO_CELL;
    if (position_faces_four(position))
        move = defences_to_four(position, blocks) ? blocks[0] : NO_CELL;
    if (!position_is_free(position, move) || position_is_foul(position, move) ||
        position_makes(position, position->side, move) == MAKES_FIVE)
        return false;
    bool same = model && move == model->move;
    uint64_t next = same ? twin ^ position->hash ^ position_hash_after(position, move) : before;
    position_play(position, move);
    bool won = replay_defence(search, next, until, proof);
    position_undo(position);
    if (won)
        *proof = keep(search, proof_by(move, *proof));
    return won;
}

static bool replay_defence(const Search *search, uint64_t twin, uint64_t until, Estimate *proof)
{
    Position *position = search->position;
    if (position_count(position, position->side, MAKES_FIVE))
        return false;
    Cell cells[BOARD_MAX_POINTS];
    int count = 0;
    if (is_threatened(position)) {
        count = replies_to_threat(position, cells);
    } else {
        position_pass(position);
        bool threatened = wins_by_fours(search, proof);
        position_pass(position);
        count = threatened ? replies_to_quiet_move(search, cells) : 0;
    }
    Estimate longest = {0};
    for (int i = 0; i < count; i++) {
        Estimate rest = {0};
        if (!position_is_foul(position, cells[i])) {
            uint64_t next = twin ^ position->hash ^ position_hash_after(position, cells[i]);
            position_play(position, cells[i]);
            bool won = replay_attack(search, next, twin, until, &rest);
            position_undo(position);
            if (!won)
                return false;
        }
        if (rest.stones >= longest.stones)
            longest = proof_by(cells[i], rest);
    }
    if (count > 0)
        *proof = keep(search, longest);
    return count > 0;
}

static int guess_after(const Position *position, Cell attack)
{
    Makes makes = position_makes(position, position->side, attack);
    if (makes >= MAKES_FOUR)
        return AFTER_FOUR;
    return makes >= MAKES_THREE ? AFTER_THREE : AFTER_QUIET_MOVE;
}

static Estimate defend(const Search *search, int bound);

/* Works until the position is proved, or looks like `bound` or more. */
static Estimate attack(const Search *search, int bound)
{
    Position *position = search->position;
    const Estimate *known = find(search, position->hash);
    Estimate proof;
    if (known && (known->work == WORK_PROVED || known->work >= bound))
        return *known;
    if (!known && wins_by_fours(search, &proof))
        return proof;
    if (position->placed >= DEPTH_MAX)
        return keep_work(search, WORK_HOPELESS);

    Attack attacks[BOARD_MAX_POINTS];
    int works[BOARD_MAX_POINTS];
    int count = attacks_list(position, attacks);
    search->prover->nodes += NODES_PER_LISTING;
    for (int i = 0; i < count; i++) {
        const Estimate *after = find(search, position_hash_after(position, attacks[i].cell));
        if (after && after->work == WORK_PROVED)
            return keep(search, proof_by(attacks[i].cell, *after));
        works[i] =
            add(attacks[i].cost, after ? after->work : guess_after(position, attacks[i].cell));
    }
    for (;;) {
        int best = 0, least = WORK_HOPELESS, second = WORK_HOPELESS;
        for (int i = 0; i < count; i++) {
            if (works[i] < least) {
                second = least;
                least = works[i];
                best = i;
            } else if (works[i] < second) {
                second = works[i];
            }
        }
        if (least >= bound || prover_must_stop(search->prover))
            return keep_work(search, least);
        /* Going well past the second best saves changing between the two again and again. */
        int turn = add(second, 1 + second / 2);
        position_play(position, attacks[best].cell);
        Estimate after = defend(search, (turn < bound ? turn : bound) - attacks[best].cost);
        position_undo(position);
        if (after.work == WORK_PROVED)
            return keep(search, proof_by(attacks[best].cell, after));
        works[best] = add(attacks[best].cost, after.work);
    }
}

typedef struct {
    Cell cell;
    bool seen;
    bool counter_four;
    int work;
} Reply;

/* Plays a reply for the first time, in the hope that a proof of its twin still holds. */
static Estimate meet_reply(const Search *search, const Reply *reply, uint64_t twin)
{
    Position *position = search->position;
    Estimate after = {0};
    if (position_is_foul(position, reply->cell))
        return after;
    uint64_t before = position->hash;
    position_play(position, reply->cell);
    const Estimate *known = find(search, position->hash);
    uint64_t until = search->prover->nodes + REPLAY_NODES;
    if (known)
        after = *known;
    else if (!(twin || reply->counter_four) ||
             !replay_attack(search, reply->counter_four ? 0 : twin, before, until, &after))
        after = attack(search, 1);
    position_undo(position);
    return after;
}

/* A new reply, or else the hardest, which is the likeliest to refute. Counter-fours come last,
 * since most only put off the same proof. */
static Reply *next_reply(Reply *replies, int count)
{
    Reply *next = NULL;
    int most = -1;
    for (Reply *reply = replies; reply < replies + count; reply++) {
        int urgency = reply->seen ? reply->work : reply->counter_four ? 0 : WORK_HOPELESS;
        if (!(reply->seen && reply->work == WORK_PROVED) && urgency > most) {
            most = urgency;
            next = reply;
        }
    }
    return next;
}

static Estimate refute_replies(const Search *search, const Cell *cells, int count, uint64_t twin,
                               int bound)
{
    Position *position = search->position;
    Reply replies[BOARD_MAX_POINTS];
    Estimate longest = {0};
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        uint64_t hash = position_hash_after(position, cells[i]);
        const Estimate *known = find(search, hash);
        bool four = !position_faces_four(position) &&
                    position_makes(position, position->side, cells[i]) >= MAKES_FOUR;
        /* Most replies to a quiet move fall to its twin's proof. */
        int guess = four ? AFTER_COUNTER_FOUR : AFTER_REPLY * !twin;
        replies[i] = (Reply){cells[i], known != NULL, four, known ? known->work : guess};
        total += replies[i].work;
        if (known && known->work == WORK_PROVED && known->stones >= longest.stones)
            longest = proof_by(cells[i], *known);
    }
    for (Reply *reply; (reply = next_reply(replies, count));) {
        if (total >= bound || prover_must_stop(search->prover))
            return keep_work(search, total < WORK_HOPELESS ? (int)total + !total : WORK_HOPELESS);
        Estimate after;
        total -= reply->work;
        if (reply->seen) {
            position_play(position, reply->cell);
            after = attack(search, bound - (int)total);
            position_undo(position);
        } else {
            uint64_t sibling = longest.stones ? position_hash_after(position, longest.move) : 0;
            after = meet_reply(search, reply, twin ? twin : sibling);
        }
        reply->seen = true;
        reply->work = after.work;
        total += after.work;
        if (after.work == WORK_PROVED && after.stones >= longest.stones)
            longest = proof_by(reply->cell, after);
    }
    return count > 0 ? keep(search, longest) : keep_work(search, WORK_HOPELESS);
}

static Estimate defend(const Search *search, int bound)
{
    Position *position = search->position;
    const Estimate *known = find(search, position->hash);
    if (known && (known->work == WORK_PROVED || known->work >= bound))
        return *known;
    if (position_count(position, position->side, MAKES_FIVE) ||
        (!known && !position_faces_four(position) && prove_by_fours(search->prover)))
        return keep_work(search, WORK_HOPELESS);
    Cell cells[BOARD_MAX_POINTS];
    if (is_threatened(position))
        return refute_replies(search, cells, replies_to_threat(position, cells), 0, bound);

    /* A quiet move is worth refuting every reply to only if it wins against a pass. */
    position_pass(position);
    uint64_t twin = position->hash;
    Estimate passed = attack(search, bound > PASS_WORK ? (bound - PASS_WORK) / PASS_FACTOR + 1 : 1);
    position_pass(position);
    if (passed.work != WORK_PROVED)
        return keep_work(search, passed.work < WORK_HOPELESS / PASS_FACTOR
                                     ? add(passed.work * PASS_FACTOR, PASS_WORK)
                                     : WORK_HOPELESS);
    return refute_replies(search, cells, replies_to_quiet_move(search, cells), twin, bound);
}

static Proof as_proof(Estimate estimate)
{
    return (Proof){.stones = estimate.stones, .move = estimate.move};
}

Proof best_first_attack(Prover *prover, Estimates *estimates)
{
    return as_proof(attack(&(Search){prover, &prover->position, estimates}, WORK_HOPELESS));
}

Proof best_first_defence(Prover *prover, Estimates *estimates)
{
    return as_proof(defend(&(Search){prover, &prover->position, estimates}, WORK_HOPELESS));
}
