#include "engine/review/prover.h"

#include "engine/tactics/solve.h"

/* Fours that only delay are followed this many deep. */
enum { DELAYS_MAX = 4, SOLVE_MIN_MS = 2 };

typedef enum { REFUTED, HOLDS, OUT_OF_TIME } Trial;

typedef struct {
    Analyst *analyst;
    int64_t deadline_ms;
    int patience_ms;   /* a move that the solver cannot refute in this time is taken to hold */
    int known_after;   /* moves: the game's own position there needs no second proof */
    ReviewLine killer; /* the latest refutation, which usually fits the next move too */
} Defence;

typedef struct {
    const Analyst *analyst;
    int64_t deadline_ms;
} Attack;

static bool should_stop(void *context)
{
    const Attack *attack = context;
    return analyst_has_stopped(attack->analyst) || analyst_now_ms() >= attack->deadline_ms;
}

bool prover_find_win(Analyst *analyst, const Game *position, int time_ms, ReviewLine *line)
{
    Attack attack = {analyst, analyst_now_ms() + MAX(time_ms, SOLVE_MIN_MS)};
    SolveLimits limits = {.should_stop = should_stop, .context = &attack};
    Solution solution;
    if (position->result != RESULT_PLAYING ||
        !solve(&position->board, game_to_move(position), &limits, &solution))
        return false;
    *line = line_from(solution.line, solution.length);
    return true;
}

void prover_attack(Analyst *analyst, int moves, int time_ms)
{
    Finding *finding = &analyst->findings.at[moves];
    Game position = findings_position(&analyst->findings, moves);
    if (finding->forced == STONE_NONE &&
        prover_find_win(analyst, &position, time_ms, &finding->proof))
        finding->forced = game_to_move(&position);
}

/* Where the last stone's owner would make five, if that stone made a four. */
static bool find_five_point(const Game *position, Point *five)
{
    Point last = position->moves[position->count - 1];
    if (point_is_pass(last))
        return false;
    Stone owner = board_at(&position->board, last);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int step = 1 - WIN_LENGTH; step < WIN_LENGTH; step++) {
            *five = point_step(last, direction, step);
            if (board_is_free(&position->board, *five) &&
                board_wins_at(&position->board, *five, owner))
                return true;
        }
    }
    return false;
}

/* Whether the attacker's stones of `plan` win as one four after another, against a defender whose
 * last stone and whose blocks make no four. Far quicker than the solver. Under Caro a four has more
 * than one answer, so it proves nothing there. */
static bool wins_by_fours(Game position, const ReviewLine *plan, ReviewLine *line)
{
    if (!rule_line_wins(position.terms.rule, STONE_WHITE, WIN_LENGTH, true))
        return false;
    int start = position.count;
    Stone attacker = game_to_move(&position);
    Point five;
    for (int i = 0; i < plan->length && position.result == RESULT_PLAYING; i += 2) {
        bool in_check = find_five_point(&position, &five);
        if (game_play(&position, plan->moves[i]) != MOVE_OK)
            return false;
        if (position.result != RESULT_PLAYING)
            break;
        if (in_check || !find_five_point(&position, &five))
            return false;
        game_play(&position, five);
    }
    *line = line_from(position.moves + start, position.count - start);
    return result_winner(position.result) == attacker;
}

static bool refute(Defence *defence, const Game *position, ReviewLine *line)
{
    const Findings *findings = &defence->analyst->findings;
    int last = position->count - 1;
    if (position->count == defence->known_after &&
        point_equal(position->moves[last], findings->game.moves[last])) {
        *line = findings->at[position->count].proof;
        return true;
    }
    if (!wins_by_fours(*position, &defence->killer, line) &&
        !prover_find_win(defence->analyst, position, defence->patience_ms, line))
        return false;
    defence->killer = *line;
    return true;
}

static int add_candidate(const Game *position, Point point, Point *candidates, int count)
{
    if (!points_contain(candidates, count, point) && game_judge(position, point) == MOVE_OK)
        candidates[count++] = point;
    return count;
}

/* Every legal move, those of the hints first. */
static int list_candidates(const Game *position, const ReviewLine *hints, Point *candidates)
{
    int size = position->board.size;
    int count = 0;
    for (int i = 0; i < hints->length; i++)
        count = add_candidate(position, hints->moves[i], candidates, count);
    for (int i = 0; i < size * size; i++)
        count = add_candidate(position, (Point){i % size, i / size}, candidates, count);
    if (game_step(position).may_pass)
        candidates[count++] = POINT_PASS;
    return count;
}

static Trial try_every_move(Defence *defence, Game *position, const ReviewLine *hints, int delays,
                            ReviewLine *line);

/* `line` starts with the move and, if it is refuted, goes on with the refutation. */
static Trial try_move(Defence *defence, Game *position, Point move, const ReviewLine *hints,
                      int delays, ReviewLine *line)
{
    int64_t left = defence->deadline_ms - analyst_now_ms();
    if (left <= 0 || analyst_has_stopped(defence->analyst))
        return OUT_OF_TIME;
    int count = position->count;
    play_move(position, move);
    ReviewLine rest = {0};
    Trial trial = refute(defence, position, &rest) ? REFUTED : HOLDS;
    Point block;
    if (trial == HOLDS && position->result == RESULT_PLAYING && delays < DELAYS_MAX &&
        find_five_point(position, &block)) {
        game_play(position, block);
        if (position->result == RESULT_PLAYING)
            trial = try_every_move(defence, position, hints, delays + 1, &rest);
        else if (position->ending == ENDING_FIVE)
            trial = REFUTED;
        rest = line_after(block, &rest);
    }
    game_truncate(position, count);
    *line = line_after(move, &rest);
    return trial;
}

/* `line` is the move that holds or, if none does, the longest resistance. */
static Trial try_every_move(Defence *defence, Game *position, const ReviewLine *hints, int delays,
                            ReviewLine *line)
{
    Point candidates[LEGAL_EVENTS_MAX];
    int count = list_candidates(position, hints, candidates);
    line->length = 0;
    for (int i = 0; i < count; i++) {
        ReviewLine tried;
        Trial trial = try_move(defence, position, candidates[i], hints, delays, &tried);
        if (trial == OUT_OF_TIME)
            return trial;
        if (trial == HOLDS || tried.length > line->length)
            *line = tried;
        if (trial == HOLDS)
            return trial;
    }
    return REFUTED;
}

void prover_defend(Analyst *analyst, int moves, int time_ms)
{
    Findings *findings = &analyst->findings;
    Finding *finding = &findings->at[moves];
    Game position = findings_position(findings, moves);
    bool played = moves < findings->game.count;
    if (!finding->has_defence && finding->win_in >= 0)
        analyst_evaluate(analyst, &position, time_ms / 4, finding);
    if (!finding->evaluated)
        return;
    Defence defence = {.analyst = analyst,
                       .deadline_ms = analyst_now_ms() + time_ms / 2,
                       .patience_ms = time_ms / 4,
                       .known_after = played ? moves + 1 : 0};
    const ReviewLine *threat = &findings->at[played ? moves + 1 : moves - 1].proof;
    ReviewLine hints = line_after(finding->best.moves[0], threat);
    ReviewLine line;
    Trial trial = try_every_move(&defence, &position, &hints, 0, &line);
    if (trial == REFUTED) {
        finding->forced = findings_to_move(findings, moves + 1);
        finding->proof = line;
        finding->has_defence = false;
    } else if (trial == HOLDS) {
        analyst_prefer(analyst, moves, line.moves[0], time_ms / 4);
        finding->has_defence = !analyst_has_stopped(analyst);
    }
}

void prover_spread(Findings *findings)
{
    Finding *at = findings->at;
    const Point *played = findings->game.moves;
    /* The winner played the first move of its proof, against which every reply loses. */
    for (int moves = 0; moves < findings->game.count; moves++) {
        const ReviewLine *proof = &at[moves].proof;
        if (at[moves].forced == findings_to_move(findings, moves) && proof->length > 0 &&
            at[moves + 1].forced == STONE_NONE && point_equal(proof->moves[0], played[moves])) {
            at[moves + 1].forced = at[moves].forced;
            at[moves + 1].proof = line_from(proof->moves + 1, proof->length - 1);
            at[moves + 1].proof.cut = proof->cut;
        }
    }
    /* The move played leads to a proved win. */
    for (int moves = findings->game.count - 1; moves >= 0; moves--) {
        if (at[moves].forced == STONE_NONE &&
            at[moves + 1].forced == findings_to_move(findings, moves)) {
            at[moves].forced = at[moves + 1].forced;
            at[moves].proof = line_after(played[moves], &at[moves + 1].proof);
        }
    }
}
