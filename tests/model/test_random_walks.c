/* Seeded walks through the whole model, under every rule and opening, on a disk that fails now and
 * then. The walk keeps its own score and its own games folder, and compares at every step. */
#include "tests/model/fixture.h"

#include <string.h>

enum { STEPS = 2500, AREA = 6 };

typedef struct {
    App *app;
    Random random;
    Score score;
    GHashTable *finished; /* the ids of the rounds that should be in the games folder */
    GHashTable *kept;     /* and of those that are */
    Match on_disk;
    bool disk_full;
    unsigned asked; /* the position that the AI is thinking about, or 0 */
} Walk;

static int endings_seen[ENDING_FORFEIT + 1];
static int events_seen[EVENT_KIND_COUNT];

static void set_member(GHashTable *set, uint64_t id, bool member)
{
    if (member)
        g_hash_table_add(set, g_memdup2(&id, sizeof id));
    else
        g_hash_table_remove(set, &id);
}

static void write_all(Walk *walk)
{
    const Writes *writes = &walk->app->saving.writes;
    Problem *failures = g_new0(Problem, writes->count);
    for (int i = 0; i < writes->count; i++) {
        const Write *write = &writes->items[i];
        if (walk->disk_full)
            problem_set(&failures[i], "the disk is full");
        else if (write->kind == WRITE_MATCH)
            walk->on_disk = walk->app->match_session.match;
        else if (write->kind != WRITE_SETTINGS)
            set_member(walk->kept, write->stamp.id, write->kind == WRITE_KEEP);
    }
    app_update(walk->app, MESSAGE(MESSAGE_WRITTEN, .written = {writes->count, failures}));
    g_free(failures);
}

static void perform_effects(Walk *walk)
{
    for (Effect effect; app_take_effect(walk->app, &effect);) {
        if (effect.kind == EFFECT_WRITE)
            write_all(walk);
        else if (effect.kind == EFFECT_THINK || effect.kind == EFFECT_STOP_THINKING)
            walk->asked = (unsigned)effect.index;
    }
}

/* Near the centre, so that lines get made. */
static Point random_point(Walk *walk)
{
    int first = app_game(walk->app)->board.size / 2 - AREA / 2;
    return (Point){first + random_below(&walk->random, AREA),
                   first + random_below(&walk->random, AREA)};
}

static void take_step(Walk *walk)
{
    static Event legal[LEGAL_EVENTS_MAX];
    App *app = walk->app;
    const PlayWords *words = words_of(app);
    Event event = game_event_at(app_game(app), random_point(walk));
    int count = game_legal_events(app_game(app), legal);
    MoveVerdict verdict = game_judge_event(app_game(app), event);
    if (count > 0 && verdict != MOVE_OK && verdict != MOVE_FORBIDDEN)
        event = legal[random_below(&walk->random, count)];
    if (walk->asked)
        app_update(app, MESSAGE(MESSAGE_AI_ANSWERED, .answer = {walk->asked, event, false, NULL}));
    else if (words->choice_count > 0 &&
             (!play_accepts_point(app) || !random_below(&walk->random, 8)))
        app_apply(app, words->choices[random_below(&walk->random, words->choice_count)].action);
    else
        app_apply(app, action_play(event.point));
    walk->asked = 0;
}

static Action random_action(Walk *walk)
{
    const Action common[] = {ACT(ACTION_TAKE_BACK),  ACT(ACTION_TAKE_BACK), ACT(ACTION_BACK),
                             ACT(ACTION_PLAY_AGAIN), ACT(ACTION_BACK),      ACT(ACTION_REVIEW),
                             ACT(ACTION_STEP, -3),   ACT(ACTION_CONFIRM),   ACT(ACTION_LEAVE)};
    const Action rare[] = {ACT(ACTION_RESTART),
                           ACT(ACTION_RESIGN),
                           ACT(ACTION_OFFER_DRAW),
                           ACT(ACTION_PAUSE),
                           ACT(ACTION_NEW_MATCH),
                           ACT(ACTION_TWO_PLAYERS),
                           ACT(ACTION_VS_COMPUTER),
                           ACT(ACTION_PLAY_FROM_HERE),
                           ACT(ACTION_LEVEL, random_below(&walk->random, FIXTURE_AIS)),
                           ACT(ACTION_SCREEN, random_below(&walk->random, SCREEN_COUNT)),
                           ACT(ACTION_LADDER_STEP, 1 + random_below(&walk->random, 5)),
                           ACT(ACTION_WATCH),
                           ACT(ACTION_COPY_MOVES),
                           ACT(ACTION_ANALYSE)};
    return random_below(&walk->random, 4)
               ? common[random_below(&walk->random, G_N_ELEMENTS(common))]
               : rare[random_below(&walk->random, G_N_ELEMENTS(rare))];
}

static void do_anything(Walk *walk)
{
    int dice = random_below(&walk->random, 100);
    if (dice < 20)
        app_apply(walk->app, random_action(walk));
    else if (dice < 55)
        wait_ms(walk->app, dice == 20 ? 9000 : 400);
    else if (dice == 55)
        walk->disk_full = !walk->disk_full;
    else
        take_step(walk);
    perform_effects(walk);
}

static void add_result(Score *score, const Game *game, int points)
{
    if (game->result == RESULT_DRAW)
        score->draws += points;
    else
        score->wins[game_seat_of(game, result_winner(game->result))] += points;
}

/* A point is counted when a round ends, and removed when that is taken back. */
static void follow_score(Walk *walk, const Match *before, bool new_match)
{
    const Match *now = &walk->app->match_session.match;
    bool was_over = before->round.result != RESULT_PLAYING;
    if (new_match)
        walk->score = (Score){{0, 0}, 0};
    else if (now->stamp.id == before->stamp.id && was_over != (now->round.result != RESULT_PLAYING))
        add_result(&walk->score, was_over ? &before->round : &now->round, was_over ? -1 : 1);
    Score score = match_score(now);
    assert_memory_equal(&score, &walk->score, sizeof score);
}

static void check_session(Walk *walk)
{
    const App *app = walk->app;
    const Session *session = app_session(app);
    const Game *game = app_game(app);
    set_member(walk->finished, session->match.stamp.id,
               session_is_over(session) && game->count > 0);
    endings_seen[game->ending]++;
    if (game->event_count > 0)
        events_seen[game->events[game->event_count - 1].kind]++;
    assert_true(game->event_count >= session->given_events);
    assert_int_equal(walk->asked, app->play.ai == AI_THINKING ? app->play.position : 0);
    assert_int_equal(session_awaits(session, CONTROLLER_AI), app->play.ai != AI_IDLE);

    /* Nobody is ever left without a way on, or without being told what it is. */
    const PlayWords *words = words_of(app);
    assert_true(words->title.text[0]);
    assert_int_equal(words->reason.text[0] != '\0', session_is_over(session));
    assert_int_equal(words->instruction.text[0] != '\0', game_step(game).in_opening);
    assert_true(!play_accepts_step(app) || play_accepts_point(app) || words->choice_count > 1);
}

static void check_disk(const Walk *walk)
{
    const App *app = walk->app;
    if (app->saving.writes.count > 0) {
        assert_true(app_next_tick(app) <= app->now + 8000);
        return;
    }
    const Match *match = &app->match_session.match;
    assert_memory_equal(&walk->on_disk.round, &match->round, sizeof(Game));
    assert_in_range(match->turn_ms - walk->on_disk.turn_ms, 0, 4999);
    assert_int_equal(g_hash_table_size(walk->kept), g_hash_table_size(walk->finished));
    uint64_t id = app_session(app)->match.stamp.id;
    assert_int_equal(g_hash_table_contains(walk->kept, &id),
                     g_hash_table_contains(walk->finished, &id));
}

static void walk_on(Terms terms, const char *opponent, uint64_t seed)
{
    Walk walk = {fixture_on_terms(opponent, terms),
                 {seed},
                 .finished = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                 .kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    App *app = walk.app;
    walk.on_disk = app->match_session.match;
    for (int step = 0; step < STEPS; step++) {
        Match before = app->match_session.match;
        bool asking = app->dialog.kind == DIALOG_NEW_MATCH;
        do_anything(&walk);
        follow_score(&walk, &before,
                     asking && app->match_session.match.stamp.id != before.stamp.id);
        check_session(&walk);
        check_disk(&walk);
    }
    g_hash_table_unref(walk.finished);
    g_hash_table_unref(walk.kept);
}

TEST(any_walk_keeps_the_score_the_games_and_the_saved_match_true)
{
    uint64_t seed = 0;
    for (int i = 0; i < RULE_COUNT * OPENING_COUNT * 2; i++) {
        Terms terms = {(Rule)(i / 2 % RULE_COUNT), i % 3 ? 9 : 20, (Opening)(i / 2 / RULE_COUNT),
                       .clock.time_ms = seed % 3 ? 0 : 20000};
        if (opening_needs_renju(terms.opening))
            terms.size = RENJU_OPENING_SIZE;
        if (terms_are_valid(terms))
            walk_on(terms, i % 2 ? "human" : "sharp", seed++);
    }
    for (int ending = ENDING_FIVE; ending < ENDING_FORFEIT; ending++)
        assert_true(endings_seen[ending] > 0 || ending == ENDING_BOARD_FULL);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        assert_true(events_seen[kind] > 0 || kind == EVENT_FORFEIT);
}

static void assert_same_game(const App *app, const Game *game)
{
    assert_memory_equal(app_game(app), game, sizeof *game);
}

TEST(every_step_of_every_opening_survives_a_take_back_and_a_restart)
{
    for (uint64_t seed = 0; seed < 20 * (uint64_t)OPENING_COUNT; seed++) {
        Terms terms = {RULE_RENJU, 15, .opening = (Opening)(seed % OPENING_COUNT)};
        Walk walk = {fixture_on_terms("human", terms), .random = {seed}};
        App *app = walk.app;
        const Game empty = *app_game(app);
        while (app_game(app)->count < 7 && !session_is_over(app_session(app))) {
            const Game before = *app_game(app);
            Walk again = walk;
            take_step(&walk);
            const Game after = *app_game(app);
            if (after.event_count == before.event_count || session_is_over(app_session(app)))
                continue;
            app_apply(app, ACT(ACTION_TAKE_BACK));
            assert_same_game(app, &before);
            take_step(&again);
            app_apply(app, ACT(ACTION_RESTART));
            assert_same_game(app, &empty);
            app_apply(app, ACT(ACTION_TAKE_BACK));
            assert_same_game(app, &after);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_walk_keeps_the_score_the_games_and_the_saved_match_true),
        cmocka_unit_test(every_step_of_every_opening_survives_a_take_back_and_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
