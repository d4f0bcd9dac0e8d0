/* Checks what the bundled lessons claim, and how their files are read. */
#include "engine/learn/lesson_judge.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "engine/rules/threats.h"
#include "engine/tactics/solve.h"
#include "tests/scratch.h"

static const SolveLimits LIMITS = {.nodes = 200000};

static bool tries_all; /* every point, rather than one in four of those beside a stone */
static int faults;
static char place[64];

static void expect(bool holds, const Board *board, Point point, const char *fault)
{
    if (!holds)
        print_error("%s: %s %s\n", place, point_name(point, board->size).text, fault);
    faults += !holds;
}

static void check_every_step(void (*check)(const LessonStep *))
{
    Problem problem;
    g_autoptr(GPtrArray) lessons =
        lessons_load(scratch_known(FOLDER_SHARE, "assets/lessons"), &problem);
    assert_string_equal(problem.text, "");
    assert_true(lessons->len >= 12);
    faults = 0;
    for (guint i = 0; i < lessons->len; i++) {
        const Lesson *lesson = g_ptr_array_index(lessons, i);
        for (int step = 0; step < lesson->step_count; step++) {
            g_snprintf(place, sizeof place, "%s, step %d", lesson->id, step + 1);
            check(&lesson->steps[step]);
        }
    }
    assert_int_equal(faults, 0);
}

static bool is_answer(const LessonStep *step, Point point)
{
    return points_contain(step->answers.points, step->answers.count, point);
}

static Game after(const Game *start, Point move, const LessonVerdict *verdict)
{
    Game game = *start;
    assert_int_equal(game_play(&game, move), MOVE_OK);
    for (int i = 0; i < verdict->length; i++)
        assert_int_equal(game_play(&game, verdict->line[i]), MOVE_OK);
    return game;
}

/* Follows the hints to the end. Returns the player's moves. */
static int play_on(LessonAttempt *attempt, Game *game)
{
    LessonVerdict verdict = {.outcome = LESSON_GOES_ON};
    int moves = 0;
    for (; verdict.outcome == LESSON_GOES_ON; moves++) {
        Point move = attempt->challenge.known.first;
        lesson_judge(attempt, game_event_at(game, move), &verdict);
        *game = after(game, move, &verdict);
    }
    expect(verdict.outcome == LESSON_DONE, &game->board, game->moves[game->count - 1],
           "ends a hint that was refused");
    return moves;
}

/* By the rules' own definitions, where the judge goes by the solver's tables. */
static Made count_made(Board board, Point point, Stone color)
{
    Made made = {0};
    Threat threats[MOVE_THREATS_MAX];
    board_set(&board, point, color);
    unsigned three_lines = 0;
    for (int i = threats_of_move(&board, point, threats) - 1; i >= 0; i--) {
        if (threats[i].type == THREAT_LIVE_THREE)
            three_lines |= 1U << threats[i].direction;
        else
            made.fours += threats[i].win_point_count;
    }
    made.threes = __builtin_popcount(three_lines);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bool grows = false;
        for (int steps = -3; steps <= 3; steps++) {
            Point next = point_step(point, direction, steps);
            if (!board_is_free(&board, next))
                continue;
            Board grown = board;
            board_set(&grown, next, color);
            for (int i = threats_of_move(&grown, next, threats) - 1; i >= 0; i--)
                grows |= threats[i].type == THREAT_LIVE_THREE && threats[i].direction == direction;
        }
        made.twos += grows;
    }
    return made;
}

static bool makes_enough(const LessonStep *step, Point point)
{
    Made made = count_made(step->game.board, point, game_to_move(&step->game));
    return made.fours >= step->makes.fours && made.threes >= step->makes.threes &&
           made.twos >= step->makes.twos;
}

static void check_answers(const LessonStep *step)
{
    const Board *board = &step->game.board;
    Stone player = game_to_move(&step->game);
    for (int i = 0; i < step->answers.count && step->task != TASK_FOUL; i++) {
        Point answer = step->answers.points[i];
        LessonAttempt attempt;
        lesson_start(&attempt, step);
        attempt.challenge.known.first = answer;
        Game game = step->game;
        int moves = play_on(&attempt, &game);
        expect(makes_enough(step, answer), board, answer, "does not make what is claimed");
        Solution solution;
        if (step->task == TASK_WIN) {
            expect(solve(board, player, &LIMITS, &solution), board, answer, "is not proved");
            expect(result_winner(game.result) == player, board, answer, "does not win");
            expect(moves == step->moves, board, answer, "takes another number of moves");
        } else {
            expect(!solve(&game.board, stone_other(player), &LIMITS, &solution), board, answer,
                   "loses");
        }
        if (step->task == TASK_DEFEND)
            expect(solve(board, stone_other(player), &LIMITS, &solution), board, answer,
                   "answers no threat");
    }
}

TEST(every_answer_does_what_its_lesson_claims)
{
    check_every_step(check_answers);
}

static bool touches_stone(const Board *board, Point point)
{
    for (int ray = 0; ray < 2 * DIRECTION_COUNT; ray++) {
        Point next = point_step(point, ray / 2, ray % 2 ? 1 : -1);
        if (board_contains(board, next) && !board_is_free(board, next))
            return true;
    }
    return false;
}

static void check_other_move(const LessonStep *step, Point point)
{
    const Board *board = &step->game.board;
    Stone player = game_to_move(&step->game);
    LessonAttempt attempt;
    lesson_start(&attempt, step);
    LessonVerdict verdict;
    lesson_judge(&attempt, game_event_at(&step->game, point), &verdict);
    Game game = after(&step->game, point, &verdict);
    Solution solution;
    if (verdict.outcome == LESSON_LOSES) {
        expect(result_winner(game.result) == stone_other(player), board, point, "is not refuted");
    } else if (step->task == TASK_MAKE) {
        expect((verdict.outcome == LESSON_DONE) == makes_enough(step, point), board, point,
               "is misjudged");
    } else if (verdict.outcome == LESSON_GOES_ON) {
        int moves = 1 + play_on(&attempt, &game);
        expect(step->task != TASK_WIN || moves > step->moves, board, point, "wins as quickly");
    } else if (step->task == TASK_WIN) {
        expect(verdict.outcome == LESSON_MISSES && verdict.length > 0, board, point,
               "gets no answer");
        expect(verdict.length == 0 || !solve(&game.board, player, &LIMITS, &solution), board, point,
               "is refused, and still wins");
    } else if (step->task == TASK_DEFEND) {
        expect(verdict.outcome != LESSON_DONE, board, point, "defends too");
    } else if (step->task == TASK_FOUL) {
        expect(verdict.outcome == LESSON_MISSES, board, point, "passes for a foul");
    }
    if (verdict.outcome == LESSON_MISSES && step->task >= TASK_MAKE)
        expect(step->wrong, board, point, "is refused without a word");
}

static void check_other_moves(const LessonStep *step)
{
    const Board *board = &step->game.board;
    for (int i = 0; i < board->size * board->size && step->task != TASK_COLOUR; i++) {
        Point point = {i % board->size, i / board->size};
        MoveVerdict verdict = game_judge(&step->game, point);
        if (step->task == TASK_FOUL)
            expect((verdict == MOVE_FORBIDDEN) == is_answer(step, point), board, point,
                   "is a foul that is not listed");
        if (verdict == MOVE_OK && !is_answer(step, point) &&
            (tries_all || i == 0 || (i % 4 == 0 && touches_stone(board, point))))
            check_other_move(step, point);
    }
}

TEST(another_move_is_accepted_if_it_is_right_and_answered_if_not)
{
    check_every_step(check_other_moves);
}

static void check_colour(const LessonStep *step)
{
    for (int swaps = 0; swaps < 2 && step->task == TASK_COLOUR; swaps++) {
        Event choice = {.kind = swaps ? EVENT_SWAP : EVENT_KEEP};
        Game game = step->game;
        Seat seat = game_step(&game).seat;
        assert_int_equal(game_apply(&game, choice), MOVE_OK);
        LessonAttempt attempt;
        lesson_start(&attempt, step);
        LessonVerdict verdict;
        lesson_judge(&attempt, choice, &verdict);
        assert_int_equal(verdict.outcome == LESSON_DONE, game_color_of(&game, seat) == step->color);
        /* No search proves the first stones of a game, but the line must lead to a proof. */
        bool proved = false;
        for (int i = 0; i < verdict.length; i++) {
            Solution solution;
            if (i == 5 + (step->color == STONE_WHITE))
                proved = solve(&game.board, step->color, &LIMITS, &solution);
            assert_int_equal(game_play(&game, verdict.line[i]), MOVE_OK);
        }
        assert_true(verdict.outcome == LESSON_DONE ||
                    (proved && result_winner(game.result) == step->color));
    }
}

TEST(the_wrong_colour_is_shown_to_lose)
{
    check_every_step(check_colour);
}

#define STEP "task = \"win\"; black = \"d6 e6 f6 g6\"; white = \"c6 e5 f7 g5\";\n"
#define WORDS "ask = \"Win.\"; right = \"Yes.\";"
#define LESSON(step) "version = 1;\ntitle = \"Five\";\nsteps = ({\n" step "});\n"
#define GOOD LESSON(STEP "answers = \"h6\"; " WORDS)

TEST(a_fault_names_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"version = 2;", ":1: version 2 is from a newer"},
        {"title = \"Five\";", "steps is missing"},
        {"title = \"Five\";\nsteps = (1);", ":2: steps cannot be"},
        {GOOD "rule = \"go\";", ":6: rule cannot be"},
        {GOOD "opening = \"rif\";", ":6: opening cannot be"},
        {GOOD "size = 4;", ":6: size should be"},
        {LESSON(STEP "answers = \"g6\"; " WORDS), ":5: answers cannot be"},
        {LESSON(STEP "answers = \"z99\"; " WORDS), ":5: answers cannot be"},
        {LESSON(STEP "answer = \"h6\"; " WORDS),
         ":5: unknown setting answer; did you mean answers"},
        {LESSON(STEP "answers = \"h6\";"), "ask is missing"},
        {LESSON("task = \"win\"; black = \"a1 a2 a3\"; white = \"b1\";"), ":4: white cannot be"},
        {LESSON("task = \"win\"; black = \"a1\"; white = \"a1\";"), ":4: white cannot be"},
        {LESSON("task = \"colour\"; colour = \"black\";"), ":4: task cannot be"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Problem problem;
        assert_null(lesson_load(scratch_file("bad.cfg", cases[i][0]), &problem));
        if (!strstr(problem.text, "bad.cfg") || !strstr(problem.text, cases[i][1]))
            fail_msg("\"%s\" lacks \"%s\"", problem.text, cases[i][1]);
    }
}

TEST(a_broken_lesson_leaves_the_others)
{
    scratch_file("lessons/2-broken.cfg", "title = ");
    scratch_file("lessons/3-last-one.CFG", "\xEF\xBB\xBF\r\nSIZE = 9;\r\n" GOOD);
    scratch_file("lessons/1-first.cfg", GOOD);
    scratch_file("lessons/notes.txt", "title = ");
    Problem problem;
    g_autoptr(GPtrArray) lessons = lessons_load(scratch_at("lessons"), &problem);
    assert_non_null(strstr(problem.text, "2-broken.cfg"));
    assert_int_equal(lessons->len, 2);
    const Lesson *last = g_ptr_array_index(lessons, 1);
    assert_string_equal(last->id, "last-one");
    assert_int_equal(last->steps[0].game.board.size, 9);
}

TEST(a_damaged_file_is_refused_or_playable)
{
    static const char letters[] = "ah069 ;\"{}(),=";
    Random random = {16};
    for (int i = 0; i < 300; i++) {
        char text[] = GOOD;
        text[random_below(&random, sizeof text - 1)] =
            letters[random_below(&random, sizeof letters - 1)];
        Problem problem = {""};
        assert_true(g_file_set_contents_full(scratch_at("damaged.cfg"), text, -1,
                                             G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        Lesson *lesson = lesson_load(scratch_at("damaged.cfg"), &problem);
        if (!lesson) {
            assert_non_null(strstr(problem.text, "damaged.cfg"));
            continue;
        }
        assert_int_equal(game_judge(&lesson->steps[0].game, lesson->steps[0].answers.points[0]),
                         MOVE_OK);
        lesson_free(lesson);
    }
}

int main(int argc, char **argv)
{
    tries_all = argc > 1 && strcmp(argv[1], "--all") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_does_what_its_lesson_claims),
        cmocka_unit_test(another_move_is_accepted_if_it_is_right_and_answered_if_not),
        cmocka_unit_test(the_wrong_colour_is_shown_to_lose),
        SCRATCH_TEST(a_fault_names_its_file_and_line),
        SCRATCH_TEST(a_broken_lesson_leaves_the_others),
        SCRATCH_TEST(a_damaged_file_is_refused_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
