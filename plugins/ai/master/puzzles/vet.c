#include "plugins/ai/master/puzzles/vet.h"

#include "engine/learn/hint.h"
#include "plugins/ai/master/puzzles/games.h"

enum {
    UNPROVED_MAX = 12,
    GLANCE_NODES = 2000,
    OPINION_NODES = 30000,
    DEEP_PROOF_NODES = 100000,
    PLAIN_THREAT_NODES = 800,
    /* Master's scores for chances of 60%, 18% and 8%. */
    SCORE_AHEAD = 80,
    SCORE_FAR_BEHIND = -300,
    SCORE_HOPELESS = -500,
};

/* The rating's terms, which docs/learn.md gives too. */
enum {
    RATING_BASE = 400,
    RATING_OF_DEFENCE = 100,
    RATING_PER_MOVE = 150,
    RATING_PER_LATE_MOVE = 60,
    EARLY_MOVES = 6,
    RATING_PER_SOFT_MOVE = 120,
    RATING_PER_DECOY = 15,
    DECOYS_MAX = 12,
    RATING_PER_STONE = 3,
    RATING_PER_OTHER_ANSWER = 60,
};

typedef struct {
    int moves;
    int soft_moves; /* those that are no four, so that the defender has a choice */
    int decoys;
} Difficulty;

/* Threats first and then the points that they would stop, since those most often rule a position
 * out. `threats` counts the first. */
static int list_moves(const Challenge *challenge, Point *moves, int *threats)
{
    const Board *board = &challenge->board;
    int points = board->size * board->size;
    int ranks[BOARD_MAX_POINTS];
    for (int i = 0; i < points; i++) {
        Point point = {i % board->size, i / board->size};
        if (!board_is_free(board, point) || renju_foul(board, point, challenge->player))
            ranks[i] = -1;
        else if (hint_force(board, point, challenge->player))
            ranks[i] = 0;
        else
            ranks[i] = hint_force(board, point, stone_other(challenge->player)) ? 1 : 2;
    }
    int count = 0;
    for (int rank = 0; rank <= 2; rank++) {
        for (int i = 0; i < points; i++)
            if (ranks[i] == rank)
                moves[count++] = (Point){i % board->size, i / board->size};
        if (rank == 0)
            *threats = count;
    }
    return count;
}

static int score_after(Engine *engine, const Challenge *challenge, Point move, int nodes)
{
    Board board = challenge->board;
    board_set(&board, move, challenge->player);
    return -games_score(engine, &board, stone_other(challenge->player), nodes);
}

/* Whether a move that nothing was proved of might win all the same. */
static bool is_promising(Engine *engine, const Challenge *challenge, Point move)
{
    int glance = score_after(engine, challenge, move, GLANCE_NODES);
    return glance > SCORE_AHEAD ||
           (glance > SCORE_FAR_BEHIND &&
            score_after(engine, challenge, move, OPINION_NODES) > SCORE_AHEAD);
}

static bool holds_up(Engine *engine, const Challenge *challenge, Point defence)
{
    Board board = challenge->board;
    board_set(&board, defence, challenge->player);
    Solution loss;
    return score_after(engine, challenge, defence, OPINION_NODES) > -SCORE_AHEAD &&
           !solve(&board, stone_other(challenge->player),
                  &(SolveLimits){.nodes = DEEP_PROOF_NODES, .quiet_moves = true}, &loss);
}

/* Spares the judge's work on the many positions that are won anyhow, or have a choice of defences.
 */
static bool has_too_many_good_moves(Engine *engine, const Challenge *challenge)
{
    int most = challenge->goal == GOAL_WIN ? PUZZLE_ANSWERS_MAX : 1;
    int scores[LINES_MAX];
    int count = games_scores(engine, &challenge->board, challenge->player, most + 1, scores);
    if (challenge->goal == GOAL_DEFEND)
        return count > 0 && (scores[0] < -SCORE_AHEAD || (count > 1 && scores[1] > SCORE_HOPELESS));
    return count > most && scores[most] > SCORE_AHEAD;
}

static bool add_answer(Puzzle *puzzle, Point move, int length)
{
    if (puzzle->answer_count == (puzzle->goal == GOAL_WIN ? PUZZLE_ANSWERS_MAX : 1))
        return false;
    puzzle->answers[puzzle->answer_count++] = move;
    if (puzzle->answer_count == 1 || length < puzzle->length) {
        puzzle->answers[puzzle->answer_count - 1] = puzzle->answers[0];
        puzzle->answers[0] = move;
        puzzle->length = length;
    }
    return true;
}

static bool find_answers(Engine *engine, const Challenge *challenge, Puzzle *puzzle, int *threats)
{
    Point moves[BOARD_MAX_POINTS];
    int count = list_moves(challenge, moves, threats);
    int unproved = 0;
    puzzle->answer_count = 0;
    for (int i = 0; i < count; i++) {
        Ruling ruling;
        challenge_judge(challenge, moves[i], &ruling);
        bool fair = ruling.kind == RULING_LOSES;
        if (ruling.kind == RULING_SOLVED || ruling.kind == RULING_WINS)
            fair = add_answer(puzzle, moves[i], 1 + ruling.next.moves);
        else if (ruling.kind == RULING_UNPROVED)
            fair = ++unproved <= UNPROVED_MAX && !is_promising(engine, challenge, moves[i]);
        if (!fair)
            return false;
    }
    return puzzle->answer_count > 0;
}

/* Follows the hints to the five. Each must bring it exactly one move nearer, with no more work
 * than any other move gets. */
static bool measure_win(const Puzzle *puzzle, Difficulty *difficulty)
{
    Challenge challenge = puzzle_challenge(puzzle);
    difficulty->moves = puzzle->length;
    for (int left = puzzle->length - 1; left > 0; left--) {
        Point move = challenge.known.first;
        Ruling ruling;
        challenge.known.moves = 0;
        challenge_judge(&challenge, move, &ruling);
        if (ruling.kind != RULING_WINS || ruling.next.moves != left)
            return false;
        difficulty->soft_moves += hint_force(&challenge.board, move, challenge.player) < FORCE_FOUR;
        challenge_advance(&challenge, move, &ruling);
    }
    return true;
}

/* A defence is as hard as the threat is to see. */
static void measure_threat(const Challenge *challenge, const Solution *threat,
                           Difficulty *difficulty)
{
    Board board = challenge->board;
    Stone opponent = stone_other(challenge->player);
    difficulty->moves = threat->length / 2 + 1;
    for (int i = 0; i < threat->length; i++) {
        difficulty->soft_moves +=
            i % 2 == 0 && hint_force(&board, threat->line[i], opponent) < FORCE_FOUR;
        board_set(&board, threat->line[i], i % 2 ? challenge->player : opponent);
    }
}

static int rate(const Puzzle *puzzle, Difficulty difficulty)
{
    int early = MIN(difficulty.moves, EARLY_MOVES);
    return RATING_BASE + (puzzle->goal == GOAL_DEFEND ? RATING_OF_DEFENCE : 0) +
           RATING_PER_MOVE * (early - 1) + RATING_PER_LATE_MOVE * (difficulty.moves - early) +
           RATING_PER_SOFT_MOVE * difficulty.soft_moves +
           RATING_PER_DECOY * CLAMP(difficulty.decoys, 0, DECOYS_MAX) +
           RATING_PER_STONE * puzzle->move_count -
           RATING_PER_OTHER_ANSWER * (puzzle->answer_count - 1);
}

/* Blocking a four takes no thought, so a win may not start with that. */
static bool starts_with_a_block(const Challenge *challenge)
{
    const Board *board = &challenge->board;
    if (challenge->goal != GOAL_WIN || forcing_win(board, challenge->player, 1).moves == 1)
        return false;
    return forcing_win(board, stone_other(challenge->player), 1).moves == 1;
}

bool vet_puzzle(Engine *engine, Puzzle *puzzle)
{
    Challenge challenge = puzzle_challenge(puzzle);
    challenge.known.moves = 0;
    Solution threat;
    int threats = 0;
    if (starts_with_a_block(&challenge))
        return false;
    /* With a plain threat against the player, nearly every wrong move is soon proved to lose. */
    if (!solve(&challenge.board, stone_other(challenge.player),
               &(SolveLimits){.nodes = PLAIN_THREAT_NODES}, &threat) ||
        has_too_many_good_moves(engine, &challenge) ||
        !find_answers(engine, &challenge, puzzle, &threats))
        return false;
    Difficulty difficulty = {.decoys = threats - puzzle->answer_count};
    if (puzzle->goal == GOAL_WIN ? !measure_win(puzzle, &difficulty)
                                 : !holds_up(engine, &challenge, puzzle->answers[0]))
        return false;
    if (puzzle->goal == GOAL_DEFEND)
        measure_threat(&challenge, &threat, &difficulty);
    puzzle->id = puzzle_id(&challenge.board);
    puzzle->rating = rate(puzzle, difficulty);
    return true;
}
