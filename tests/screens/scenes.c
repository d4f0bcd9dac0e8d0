#include "tests/screens/fixture.h"

#include "engine/learn/ladder.h"
#include "engine/rules/notation.h"
#include "game/model/online_session.h"
#include "tests/model/puzzles.h"
#include "tests/model/study.h"
#include "tests/screens/coach.h"

#include <string.h>

#define CLOCK                                                                                      \
    {                                                                                              \
        300000, 3000                                                                               \
    }

static void show_analysis(Stage *stage)
{
    stage_act(stage, ACT(ACTION_REVIEW));
    stage_act(stage, ACT(ACTION_ANALYSE));
    Review *review = &stage->app->review.analysis;
    review->size = 15;
    review->move_count = 9;
    for (int i = 0; i <= 9; i++)
        review->positions[i] = (ReviewPosition){i,    {i, 6},     i % 2 ? STONE_WHITE : STONE_BLACK,
                                                true, STONE_NONE, i / 9.0};
    review->mistake_count = 1;
    review->mistakes[0] = (Mistake){6, 6, MISTAKE_LOSING, .better = {1, .moves = {{6, 7}}}};
    stage_act(stage, ACT(ACTION_SHOW_BETTER, 6));
}

static void show_details(Stage *stage)
{
    show_analysis(stage);
    stage->ui.review.shows_details = true;
}

static void try_in_vain(Stage *stage)
{
    show_coach(stage);
    stage_act(stage, ACT(ACTION_TRY_AGAIN));
    stage_act(stage, action_play((Point){2, 2}));
    refute_attempt(stage);
}

static void host(Stage *stage)
{
    app_update(stage->app, MESSAGE(MESSAGE_ONLINE_OPENED));
    OnlineSnapshot snapshot = {ONLINE_PLAYING, true, .invitation = "http://host/"};
    game_init(&snapshot.game, 15);
    app_update(stage->app, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
}

static void show_online(Stage *stage, OnlineSnapshot snapshot)
{
    app_update(stage->app, MESSAGE(MESSAGE_ONLINE_OPENED));
    game_start(&snapshot.game, (Terms){RULE_RENJU, 15, .clock = CLOCK}, SEAT_ONE);
    if (snapshot.phase == ONLINE_PLAYING)
        game_play(&snapshot.game, (Point){7, 7});
    g_strlcpy(snapshot.opponent_name, "<b>%s", PLAYER_NAME_SIZE);
    app_update(stage->app, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
}

static void invite(Stage *stage)
{
    show_online(stage, (OnlineSnapshot){.phase = ONLINE_INVITED});
}

static void offer_draw(Stage *stage)
{
    show_online(stage, (OnlineSnapshot){ONLINE_PLAYING, .match_number = 1, .opponent_seen = true,
                                        .draw = OFFER_THEIRS});
}

static void store_online(Stage *stage)
{
    GArray *stored = g_array_new(FALSE, FALSE, sizeof(SavedOnline));
    SavedOnline match = {.reach = ONLINE_OTHER_MACHINES, .terms = terms_plain(15)};
    g_array_append_val(stored, match);
    app_update(stage->app, MESSAGE(MESSAGE_ONLINE_LISTED, .stored = stored));
}

static void miss_a_win(Stage *stage)
{
    Game game = round_of("h8 a1 i8 a15 j8 o1", 15);
    progress_add_missed_win(&stage->app->progress, &game.board, STONE_BLACK, 0);
}

static void open_puzzle(Stage *stage)
{
    stage_act(stage, ACT(ACTION_SCREEN, SCREEN_LEARN));
    stage_act(stage, ACT(ACTION_DAILY_PUZZLE));
}

static void solve_puzzle(Stage *stage)
{
    open_puzzle(stage);
    puzzle_finish(stage->app);
    stage_wait(stage, 5000);
}

static void leave_puzzle_unproved(Stage *stage)
{
    puzzle_open_text(stage->app, "c1 h15 d1 a15 e1 o1");
    puzzle_play(stage->app, (Point){14, 0});
    stage_wait(stage, 5000);
}

static void open_record(Stage *stage)
{
    open_moves(stage->app, BLACK_WINS);
}

static void open_timed_record(Stage *stage)
{
    open_moves(stage->app,
               "(;GM[4]RU[renju]FT[version=1 clock=90+30]PB[Bob]PW[Ann];B[hh];W[hg]FM[754000])");
}

static void pass_a_step(Stage *stage)
{
    App *app = fixture_launch(fixture_ladder_start("master-6"));
    load_progress(app);
    for (int i = 0; i < 60; i++) {
        int step = MIN(6, 2 + i / 3);
        progress_add_round(&app->progress, 0, step, ladder_step(step)->rating, i % 5 != 2, 0);
        progress_add_attempt(&app->progress, point_name((Point){i % 9, i / 9}, 9).text,
                             800 + 10 * i, i % 3 != 1, 0);
        progress_add_mistake(&app->progress, i % 2 ? "three_left" : i % 3 ? "missed" : "foul");
    }
    win_round(app);
    stage_wait(stage, 5000);
}

static void show_progress(Stage *stage)
{
    pass_a_step(stage);
    stage_act(stage, ACT(ACTION_SCREEN, SCREEN_LEARN));
}

static void aim(Stage *stage)
{
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "k11"));
}

static void warn(Stage *stage)
{
    app_notify(stage->app, TOPIC_GENERAL, "Your games folder could not be updated: disk full");
    app_notify(stage->app, TOPIC_PLUGINS, "A plugin was refused");
}

static void show_study(Stage *stage)
{
    study_with(stage->app, "(;C[A comment](;B[hh];W[hg]LB[aa:A])(;B[gg]))(;PB[Ann];B[hh])");
    stage_act(stage, ACT(ACTION_STUDY_GAME, 0));
    stage_act(stage, ACT(ACTION_STUDY_ANALYSE));
    report_candidates(stage->app, 9, "h8 i9 j10");
    study_play(stage->app, "h8 a1");
    report_candidates(stage->app, 9, "i8 i9 j10");
}

static void set_up(Stage *stage)
{
    show_study(stage);
    stage_act(stage, ACT(ACTION_STUDY_MODE, STUDY_SET_UP));
}

static void show_tree(Stage *stage)
{
    show_study(stage);
    stage->ui.study.tab = TAB_TREE;
}

static void show_comment(Stage *stage)
{
    show_study(stage);
    stage->ui.study.tab = TAB_COMMENT;
}

static void list_files(Stage *stage)
{
    show_study(stage);
    stage_act(stage, ACT(ACTION_STUDY_SAVE_AS));
    FolderListing listing = {g_strdup("/home/ann"), g_ptr_array_new(), 1};
    g_ptr_array_add(listing.names, "Openings");
    g_ptr_array_add(listing.names, "club.lib");
    send_study(stage->app, (StudyMessage){STUDY_LISTED, .listing = listing});
}

static const struct {
    const char *name;
    Terms terms; /* with a size, two people play; else Sharp is the opponent */
    const char *moves;
    void (*prepare)(Stage *stage);
    const char *presses; /* ids, with spaces between */
} SCENES[] = {
    {.name = "board"},
    {"aiming", {.size = 15}, "h8 a1 i8 a3 j8", .prepare = aim},
    {"won", {.size = 15}, .moves = BLACK_WINS},
    {"lowered", {.size = 15}, BLACK_WINS, .presses = "lower"},
    {"menu", {RULE_RENJU, .size = 15}, "h8", .presses = "menu"},
    {"question", {.size = 15}, "h8", .presses = "menu menu.new"},
    {"step passed", .prepare = pass_a_step},
    {"step", .prepare = pass_a_step, "move-up"},
    {"progress", .prepare = show_progress},
    {"progress reset", .prepare = show_progress, "reset-progress"},
    {"notice", .prepare = warn},
    {"clocks", {RULE_RENJU, 22, .clock = CLOCK}, "h8", .prepare = aim},
    {"paused", {RULE_CARO_EXACT, 9, .clock = CLOCK}, "e5", .presses = "pause"},
    {"placing", {RULE_RENJU, 15, OPENING_RIF, CLOCK}, .moves = "h8"},
    {"choosing", {RULE_STANDARD, 15, OPENING_SWAP2, CLOCK}, .moves = "h8 i9 c3"},
    {"declaring",
     {RULE_RENJU, 15, .opening = OPENING_SOOSYRV8},
     "h8 h9 j10",
     .presses = "choice.1 board.i7"},
    {"analysis", {.size = 15}, BLACK_WINS, .prepare = show_analysis},
    {"analysis in full", {.size = 15}, BLACK_WINS, .prepare = show_details},
    {"coach", .prepare = show_coach},
    {"coach's line", .prepare = show_coach, "proof line.next"},
    {"trying again", .prepare = show_coach, "try-again"},
    {"tried in vain", .prepare = try_in_vain},
    {"record", .prepare = open_record},
    {"timed record", .prepare = open_timed_record},
    {"rule picker", .prepare = open_record, "pick-rule"},
    {"hosting", .prepare = host},
    {"invited", .prepare = invite},
    {"draw offered", .prepare = offer_draw},
    {"online", .presses = "online"},
    {"online on a server", .prepare = store_online, "online reach.server change"},
    {"watch", .presses = "settings watch"},
    {"watching", .presses = "settings watch start"},
    {"levels", {.size = 9}, .presses = "vs-computer levels"},
    {"rules", .presses = "change preset.tournament"},
    {"games", .presses = "games"},
    {"settings", .presses = "settings"},
    {"languages", .presses = "settings language"},
    {"computer", .presses = "settings tab.1"},
    {"senses", .presses = "settings tab.2"},
    {"files", .presses = "settings tab.3"},
    {"study", .prepare = show_study},
    {"study's tree", .prepare = show_tree},
    {"study's comment", .prepare = show_comment},
    {"study's set-up", .prepare = set_up},
    {"study's marks", .prepare = set_up, "study.marks"},
    {"study's menu", .prepare = show_study, "study.more"},
    {"study's analyst", .prepare = show_study, "study.analyst"},
    {"study's ways to open", .prepare = show_study, "study.open"},
    {"study's games", .prepare = show_study, "study.collection"},
    {"study's question", .prepare = show_study, "back"},
    {"study's files", .prepare = list_files},
    {"learn", .presses = "learn"},
    {"lesson", .presses = "learn lesson.swap2 hint"},
    {"lesson under way", .presses = "learn lesson.four-three board.g6 hint"},
    {"lesson's wrong move", .presses = "learn lesson.stop-a-four board.b2"},
    {"lesson's choice", .presses = "learn lesson.swap2 board.n14 next"},
    {"lesson's foul", .presses = "learn lesson.renju-fouls board.h8"},
    {"missed wins", .prepare = miss_a_win, "learn"},
    {"puzzle", .prepare = open_puzzle},
    {"puzzle solved", .prepare = solve_puzzle},
    {"puzzle unproved", .prepare = leave_puzzle_unproved},
    {"help", .presses = "learn help"},
    {"help on rules", .presses = "learn help tab.1"},
    {"help on openings", .presses = "learn help tab.2"},
};

int scene_count(void)
{
    return G_N_ELEMENTS(SCENES);
}

const char *scene_name(int scene)
{
    return SCENES[scene].name;
}

Stage *scene_open(int scene, int width, int height, float density, int ai_count)
{
    Terms terms = SCENES[scene].terms;
    AppStart *start = fixture_start(terms.size ? "human" : "sharp", ai_count);
    if (terms.size)
        settings_set_terms(fixture_settings(), terms);
    App *app = fixture_launch(start);
    list_games(app, 2);
    play_moves(app, SCENES[scene].moves ? SCENES[scene].moves : "");
    Stage *stage = stage_open(app, width, height, density);
    stage_wait(stage, 5000);
    if (SCENES[scene].prepare)
        SCENES[scene].prepare(stage);
    stage_wait(stage, 0);
    g_auto(GStrv) ids = g_strsplit(SCENES[scene].presses ? SCENES[scene].presses : "", " ", -1);
    for (char **id = ids; *id; id++) {
        if (g_str_has_prefix(*id, "board."))
            stage_play(stage, *id + strlen("board."));
        else
            stage_press(stage, *id);
    }
    stage_wait(stage, 300);
    return stage;
}
