#include "engine/learn/forcing.h"

#include "engine/tactics/defences.h"
#include "engine/tactics/fours.h"
#include "engine/tactics/solve.h"

#include <glib.h>

enum {
    MEMO_SIZE = 1 << 14,
    MOVES_MAX = 24,
    NEVER = UINT8_MAX,
    FOURS_BUDGET = 200,
    SHORTEST_ONE_IN = 6, /* of the nodes left, the share for finding the shortest win */
    GLANCE_NODES = 1500,
    SOLVE_START_NODES = 500, /* what starting the solver costs */
};

typedef enum { OUTCOME_NEVER, OUTCOME_NOT_YET, OUTCOME_WINS } Outcome;

typedef struct {
    uint64_t hash;
    Cell move;
    uint8_t wins_in, fails_in; /* 0 if not known */
} Memo;

typedef struct {
    Position position;
    Board board; /* follows the position only outside the search */
    int nodes_left;
    int stop_at; /* the search gives up when no more nodes than these are left */
    Cell killers[MOVES_MAX + 1];
    Memo memo[MEMO_SIZE];
} Search;

static Search *search_new(const Board *board, Stone to_move, int nodes)
{
    Search *search = g_new0(Search, 1);
    position_load(&search->position, board, to_move);
    search->board = *board;
    search->nodes_left = nodes;
    return search;
}

static bool is_spent(const Search *search)
{
    return search->nodes_left <= search->stop_at;
}

static Stone side_to_move(const Search *search)
{
    return search->position.side ? STONE_WHITE : STONE_BLACK;
}

/* Every answer to a four or a three that is worth trying; none if there is no such threat. */
static int list_blocks(const Position *position, Cell *cells)
{
    int attacker = position->side ^ 1;
    Makes threat = position_count(position, attacker, MAKES_FIVE) ? MAKES_FIVE : MAKES_OPEN_FOUR;
    if (!position_count(position, attacker, threat))
        return 0;
    int count = threat == MAKES_FIVE ? defences_to_four(position, cells)
                                     : defences_to_three(position, cells);
    if (count > 0)
        return count;
    /* Every move loses, so the likeliest one stands for them all. */
    cells[0] = position_legal_move(position, position_find(position, attacker, threat));
    return position_is_free(position, cells[0]) && !position_is_foul(position, cells[0]);
}

static int list_threats(const Position *position, int moves, Cell *cells)
{
    int side = position->side;
    if (position_faces_four(position))
        return defences_to_four(position, cells);
    int count = position_collect(position, side, MAKES_OPEN_FOUR,
                                 moves > 2 ? MAKES_TWO_THREES : MAKES_FOUR, cells);
    for (int y = 0; moves > 2 && y < position->size; y++) {
        for (int x = 0; x < position->size; x++) {
            Cell cell = cell_at((Point){x, y});
            if (position_makes(position, side, cell) == MAKES_THREE)
                cells[count++] = cell;
        }
    }
    return position_drop_fouls(position, cells, count);
}

static Outcome attack(Search *search, int moves, Cell *first);

static Outcome defend(Search *search, int moves)
{
    Position *position = &search->position;
    if (position_count(position, position->side, MAKES_FIVE))
        return OUTCOME_NEVER;
    Cell cells[BOARD_MAX_POINTS], first;
    int count = list_blocks(position, cells);
    Outcome outcome = count ? OUTCOME_WINS : OUTCOME_NEVER;
    for (int i = 0; i < count && outcome == OUTCOME_WINS; i++) {
        search->nodes_left--;
        position_play(position, cells[i]);
        outcome = attack(search, moves, &first);
        position_undo(position);
    }
    return outcome;
}

static Outcome try_threats(Search *search, int moves, Cell *first)
{
    Position *position = &search->position;
    Cell cells[BOARD_MAX_POINTS];
    int count = list_threats(position, moves, cells);
    for (int i = 1; i < count; i++) {
        if (cells[i] == search->killers[moves]) {
            cells[i] = cells[0];
            cells[0] = search->killers[moves];
        }
    }
    Outcome best = moves > 2 ? OUTCOME_NEVER : OUTCOME_NOT_YET;
    for (int i = 0; i < count && best != OUTCOME_WINS; i++) {
        if (is_spent(search))
            return OUTCOME_NOT_YET;
        search->nodes_left--;
        *first = cells[i];
        position_play(position, cells[i]);
        Outcome outcome = defend(search, moves - 1);
        position_undo(position);
        best = MAX(best, outcome);
    }
    if (best == OUTCOME_WINS)
        search->killers[moves] = *first;
    return best;
}

/* In two moves only an open four wins, or a four whose block is a foul. */
static bool may_win_in_two(const Position *position)
{
    return position_count(position, position->side, MAKES_OPEN_FOUR) ||
           position_has_fouls(position, position->side ^ 1);
}

/* Whether the side to move makes five within so many moves, each of them a four, a three or a
 * forced block. */
static Outcome attack(Search *search, int moves, Cell *first)
{
    Position *position = &search->position;
    if (position_count(position, position->side, MAKES_FIVE)) {
        *first = position_find(position, position->side, MAKES_FIVE);
        return OUTCOME_WINS;
    }
    if (moves < 2 || (moves == 2 && !may_win_in_two(position)))
        return OUTCOME_NOT_YET;
    Memo *slot = &search->memo[position->hash % MEMO_SIZE];
    Memo memo = slot->hash == position->hash ? *slot : (Memo){.hash = position->hash};
    *first = memo.move;
    if (memo.wins_in && memo.wins_in <= moves)
        return OUTCOME_WINS;
    if (memo.fails_in >= moves)
        return memo.fails_in == NEVER ? OUTCOME_NEVER : OUTCOME_NOT_YET;
    Outcome outcome = try_threats(search, moves, first);
    if (outcome == OUTCOME_WINS) {
        memo.wins_in = (uint8_t)moves;
        memo.move = *first;
    } else if (!is_spent(search)) {
        memo.fails_in = outcome == OUTCOME_NEVER ? NEVER : (uint8_t)moves;
    }
    *slot = memo;
    return outcome;
}

/* A line that ends in a foul is a move short of the five. */
static int moves_of(int stones)
{
    return stones ? stones / 2 + 1 : 0;
}

static Win win_by_fours(Search *search)
{
    Fours fours = {.budget = FOURS_BUDGET};
    int stones = fours_find(&search->position, &fours);
    search->nodes_left -= 1 + FOURS_BUDGET - fours.budget;
    return (Win){moves_of(stones), cell_point(fours.line[0])};
}

static Win win_by_solver(Search *search, bool quiet_moves)
{
    search->nodes_left -= SOLVE_START_NODES;
    if (search->nodes_left <= 0)
        return (Win){0};
    Solution solution;
    int nodes = quiet_moves ? search->nodes_left : search->nodes_left - search->nodes_left / 3;
    SolveLimits limits = {.nodes = (uint64_t)nodes, .quiet_moves = quiet_moves};
    solve(&search->board, side_to_move(search), &limits, &solution);
    search->nodes_left -= (int)solution.nodes;
    return (Win){moves_of(solution.length), solution.line[0]};
}

static Win find_win(Search *search)
{
    Win fours = win_by_fours(search);
    int longest = fours.moves ? fours.moves - 1 : MOVES_MAX;
    search->stop_at = search->nodes_left - search->nodes_left / SHORTEST_ONE_IN;
    Outcome outcome = OUTCOME_NOT_YET;
    for (int moves = 1; moves <= longest && outcome == OUTCOME_NOT_YET && !is_spent(search);
         moves++) {
        Cell first;
        outcome = attack(search, moves, &first);
        if (outcome == OUTCOME_WINS)
            return (Win){moves, cell_point(first)};
    }
    /* A win with no quiet move is the shorter and the easier to follow. */
    Win win = fours.moves ? fours : win_by_solver(search, false);
    return win.moves ? win : win_by_solver(search, true);
}

static bool surely_wins_within(Search *search, int moves)
{
    Win fours = win_by_fours(search);
    if (fours.moves && fours.moves <= moves)
        return true;
    Cell first;
    search->stop_at = MAX(0, search->nodes_left - GLANCE_NODES);
    return attack(search, MIN(moves, MOVES_MAX), &first) == OUTCOME_WINS;
}

/* After a quiet move: if it threatens to win, every legal point, outwards from that win's first. */
static int list_everything(Search *search, Cell *cells)
{
    Position *position = &search->position;
    position_pass(position);
    Win threat = find_win(search);
    position_pass(position);
    int size = position->size;
    int count = 0;
    for (int distance = 0; threat.moves && distance < size; distance++) {
        for (int i = 0; i < size * size; i++) {
            Point point = {i % size, i / size};
            if (MAX(ABS(point.x - threat.first.x), ABS(point.y - threat.first.y)) == distance &&
                position_is_free(position, cell_at(point)))
                cells[count++] = cell_at(point);
        }
    }
    return position_drop_fouls(position, cells, count);
}

Win forcing_win(const Board *board, Stone to_move, int nodes)
{
    g_autofree Search *search = search_new(board, to_move, nodes);
    return find_win(search);
}

Resistance forcing_resist(const Board *board, Stone defender, int nodes)
{
    g_autofree Search *search = search_new(board, defender, nodes);
    Position *position = &search->position;
    if (position_count(position, position->side, MAKES_FIVE))
        return (Resistance){
            true, cell_point(position_find(position, position->side, MAKES_FIVE)), {0}};
    Cell cells[BOARD_MAX_POINTS];
    int count = list_blocks(position, cells);
    if (count == 0)
        count = list_everything(search, cells);
    Resistance longest = {0};
    for (int i = 0; i < count; i++) {
        Point reply = cell_point(cells[i]);
        position_play(position, cells[i]);
        board_set(&search->board, reply, defender);
        if (i == 0 || !surely_wins_within(search, longest.win.moves)) {
            Win win = find_win(search);
            if (!win.moves)
                return (Resistance){true, reply, {0}};
            if (win.moves > longest.win.moves)
                longest = (Resistance){true, reply, win};
        }
        board_set(&search->board, reply, STONE_NONE);
        position_undo(position);
    }
    return longest;
}
