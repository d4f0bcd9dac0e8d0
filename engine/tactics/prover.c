#include "engine/tactics/prover.h"

#include "engine/tactics/defences.h"

enum { NODES_PER_CHECK = 1000, FOURS_BUDGET = 200 };

static const uint64_t FOURS_ONLY_HASH = 0xbb67ae8584caa73bU;
static const Proof FAILED = {0};
static const Proof CUT_SHORT = {.cut_short = true};

bool prover_must_stop(Prover *prover)
{
    const SolveLimits *limits = &prover->limits;
    prover->nodes++;
    prover->stopped |= limits->nodes && prover->nodes > limits->nodes;
    if (prover->nodes >= prover->next_check) {
        prover->next_check = prover->nodes + NODES_PER_CHECK;
        prover->stopped |= limits->should_stop && limits->should_stop(limits->context);
    }
    return prover->stopped;
}

int prove_by_fours(Prover *prover)
{
    prover->fours.budget = FOURS_BUDGET;
    int stones = fours_find(&prover->position, &prover->fours);
    prover->nodes += (uint64_t)(FOURS_BUDGET - prover->fours.budget);
    return stones;
}

static Proof after_move(Prover *prover, Cell move, Proof (*prove)(Prover *, int), int threats)
{
    position_play(&prover->position, move);
    Proof proof = prove(prover, threats);
    position_undo(&prover->position);
    proof.move = move;
    if (proof.stones)
        proof.stones++;
    return proof;
}

static Proof longest_defence(Prover *prover, const Cell *defences, int count, int threats)
{
    Proof longest = FAILED;
    for (int i = 0; i < count; i++) {
        Proof proof = after_move(prover, defences[i], prove_attack, threats);
        if (!proof.stones)
            return proof;
        if (proof.stones > longest.stones)
            longest = proof;
    }
    return longest;
}

Proof prove_defence(Prover *prover, int threats)
{
    const Position *position = &prover->position;
    int defender = position->side;
    int attacker = defender ^ 1;
    if (position_count(position, defender, MAKES_FIVE))
        return FAILED;
    Cell defences[BOARD_MAX_POINTS];
    int count;
    Makes threat = position_count(position, attacker, MAKES_FIVE) ? MAKES_FIVE : MAKES_OPEN_FOUR;
    if (threat == MAKES_FIVE)
        count = defences_to_four(position, defences);
    else if (!prover->limits.fours_only && position_count(position, attacker, threat))
        count = defences_to_three(position, defences);
    else
        return FAILED;
    if (count > 0)
        return longest_defence(prover, defences, count, threats);

    /* Every move loses, so the likeliest one stands for them all. */
    Cell block = position_find(position, attacker, threat);
    if (threat == MAKES_FIVE && position_is_foul(position, block))
        return (Proof){.stones = 1, .move = block};
    return after_move(prover, position_legal_move(position, block), prove_attack, threats);
}

static int list_threes(const Position *position, Cell *cells)
{
    int count =
        position_collect(position, position->side, MAKES_TWO_THREES, MAKES_TWO_THREES, cells);
    for (int y = 0; y < position->size; y++) {
        for (int x = 0; x < position->size; x++) {
            Cell cell = cell_at((Point){x, y});
            if (position_makes(position, position->side, cell) == MAKES_THREE)
                cells[count++] = cell;
        }
    }
    return count;
}

/* The likeliest first. */
static int list_threats(const Prover *prover, Cell *cells)
{
    const Position *position = &prover->position;
    int side = position->side;
    int count = position_collect(position, side, MAKES_FOUR_THREE, MAKES_FOUR_AND_MORE, cells);
    if (!prover->limits.fours_only)
        count += list_threes(position, cells + count);
    count += position_collect(position, side, MAKES_FOUR, MAKES_FOUR, cells + count);
    return position_drop_fouls(position, cells, count);
}

static Proof try_threats(Prover *prover, int threats)
{
    const Position *position = &prover->position;
    int stones = prove_by_fours(prover);
    if (stones)
        return (Proof){.stones = (uint16_t)stones, .move = prover->fours.line[0]};
    Cell cells[BOARD_MAX_POINTS];
    /* Blocking a counter-four is free, since the earlier threat may still stand. */
    bool blocks = position_faces_four(position);
    int count = blocks ? defences_to_four(position, cells) : list_threats(prover, cells);
    if (count > 0 && threats == 0 && !blocks)
        return CUT_SHORT;
    Proof failure = FAILED;
    for (int i = 0; i < count && !prover->stopped; i++) {
        Proof proof = after_move(prover, cells[i], prove_defence, blocks ? threats : threats - 1);
        if (proof.stones)
            return proof;
        failure.cut_short |= proof.cut_short;
    }
    return failure;
}

Proof prove_attack(Prover *prover, int threats)
{
    uint64_t hash = prover->position.hash ^ (prover->limits.fours_only ? FOURS_ONLY_HASH : 0);
    ProofMemo *memo = &prover->memo[hash & (prover->memo_size - 1)];
    if (memo->hash == hash &&
        (memo->proof.stones ? memo->threats <= threats : memo->threats >= threats))
        return memo->proof;
    if (prover_must_stop(prover) || prover->position.placed >= SOLVE_LINE_MAX)
        return CUT_SHORT;
    Proof proof = try_threats(prover, threats);
    if (!proof.stones && prover->stopped)
        return CUT_SHORT;
    bool hopeless = !proof.stones && !proof.cut_short;
    *memo = (ProofMemo){hash, proof, (uint8_t)(hopeless ? THREATS_MAX : threats)};
    return proof;
}
