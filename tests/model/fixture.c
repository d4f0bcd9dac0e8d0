#include "tests/model/fixture.h"

#include "engine/base/i18n.h"
#include "engine/learn/lesson.h"
#include "engine/os/paths.h"
#include "engine/rules/notation.h"

#include <stdio.h>
#include <string.h>

unsigned failing_writes;
int writes_made[WRITE_PROGRESS + 1];

Settings *fixture_settings(void)
{
    static Settings settings;
    return &settings;
}

AppStart *fixture_start(const char *opponent, int ai_count)
{
    static const char *const names[][2] = {
        {"rookie", "Rookie"}, {"steady", "Steady"}, {"sharp", "Sharp"}, {"big", "Big"}};
    static const ThemeEntry themes[] = {
        {.id = "wood", .name = "Wood"},
        {.id = "long", .name = "A theme with a very long name indeed"}};
    static AppStart start;
    if (!i18n_is_started()) { /* as the window does, but with no catalogue */
        i18n_start(g_get_tmp_dir(), NULL);
        i18n_speak("en");
    }
    AiEntry *ais = g_new(AiEntry, ai_count);
    for (int i = 0; i < ai_count; i++) {
        ais[i] = (AiEntry){.sizes = i == BIG_ONLY ? FIVELINE_SIZE(15) : FIVELINE_ALL_SIZES,
                           .rules = i == BIG_ONLY ? 1U << RULE_FREESTYLE : (1U << RULE_COUNT) - 1,
                           .description = "One sentence about how this level plays its stones.",
                           .has_analysis = i == BIG_ONLY};
        snprintf(ais[i].id, sizeof ais[i].id, "extra%d", i);
        snprintf(ais[i].name, sizeof ais[i].name, "Somebody's level number %d", i);
        if (i < FIXTURE_AIS) {
            snprintf(ais[i].id, sizeof ais[i].id, "%s", names[i][0]);
            snprintf(ais[i].name, sizeof ais[i].name, "%s", names[i][1]);
        }
    }
    ais[SHARP].option_count = 2;
    ais[SHARP].options[0] =
        (AiOption){"depth", "Depth", FIVELINE_OPTION_NUMBER, 1, 5, 3, 1, 1, {""}};
    ais[SHARP].options[1] =
        (AiOption){"style", "Style", FIVELINE_OPTION_CHOICE, 0, 1, 1, 0, 0, {"calm", "wild"}};
    settings_defaults(fixture_settings());
    g_strlcpy(fixture_settings()->opponent, opponent, ID_SIZE);
    start = (AppStart){.now = 100000,
                       .settings = fixture_settings(),
                       .catalog = {.ais = ais, ai_count, g_memdup2(themes, sizeof themes), 2},
                       .catalog_complete = true};
    return &start;
}

AppStart *fixture_ladder_start(const char *opponent)
{
    AppStart *start = fixture_start(opponent, FIXTURE_AIS);
    AiEntry *master = &start->catalog.ais[BIG_ONLY];
    g_strlcpy(master->id, "master", sizeof master->id);
    g_strlcpy(master->name, "Master", sizeof master->name);
    master->option_count = 1;
    master->options[0] =
        (AiOption){"strength", "Strength", FIVELINE_OPTION_NUMBER, 1, 5, 1, 5, 5, {""}};
    return start;
}

void load_progress(App *app)
{
    Progress progress;
    progress_init(&progress);
    app_update(app, MESSAGE(MESSAGE_PROGRESS, .progress = {&progress, 0}));
}

void win_round(App *app)
{
    for (int own = 0, theirs = 0; !session_is_over(app_session(app));) {
        if (app->play.ai == AI_THINKING)
            reply(app, (Point){2 * theirs++, 14});
        else
            app_apply(app, action_play((Point){5 + own++, 6}));
    }
}

App *fixture_launch(const AppStart *start)
{
    static App app;
    app_free(&app);
    failing_writes = 0;
    memset(writes_made, 0, sizeof writes_made);
    app_start(&app, start);
    return &app;
}

App *fixture_resumed(const char *opponent, const Match *saved)
{
    AppStart *start = fixture_start(opponent, FIXTURE_AIS);
    start->saved = saved;
    return fixture_launch(start);
}

App *fixture_started(const char *opponent)
{
    return fixture_on_terms(opponent, terms_plain(BOARD_DEFAULT_SIZE));
}

App *fixture_on_terms(const char *opponent, Terms terms)
{
    const AppStart *start = fixture_start(opponent, FIXTURE_AIS);
    settings_set_terms(fixture_settings(), terms);
    App *app = fixture_launch(start);
    take_effects(app, EFFECT_WRITE);
    return app;
}

Game round_of(const char *moves, int size)
{
    Game round;
    MoveListError error;
    game_init(&round, size);
    assert_true(game_play_list(&round, moves, &error));
    return round;
}

void list_games(App *app, int count)
{
    GameLibrary library = {.games = g_new0(LibraryGame, count), .game_count = count};
    for (int i = 0; i < count; i++)
        library.games[i] = (LibraryGame){"game.sgf",
                                         "game.sgf",
                                         .date = "",
                                         .black = "",
                                         .white = "",
                                         .opponent = "",
                                         .terms = terms_plain(15)};
    app_update(app, MESSAGE(MESSAGE_GAMES_LISTED, .library = &library));
} /* NOLINT(clang-analyzer-unix.Malloc): the model takes the games over */

void open_moves(App *app, const char *moves)
{
    Replay *replay = record_parse(moves, strlen(moves), NULL, (ReplayOptions){0}, NULL);
    assert_non_null(replay);
    app_update(app, MESSAGE(MESSAGE_RECORD_READ, .replay = replay));
}

void play_moves(App *app, const char *moves)
{
    while (*moves) {
        Point point;
        size_t length = point_parse(moves, app_game(app)->board.size, &point);
        assert_true(length > 0);
        app_apply(app, action_play(point));
        moves += length + (moves[length] == ' ');
    }
}

void wait_ms(App *app, int ms)
{
    app_update(app, MESSAGE(MESSAGE_TIME, .time = {app->now + ms, 0}));
    if (app_next_tick(app) <= app->now)
        app_update(app, MESSAGE(MESSAGE_TICK));
}

void answer(App *app, unsigned position, Point point)
{
    Event event = game_event_at(app_game(app), point);
    app_update(app, MESSAGE(MESSAGE_AI_ANSWERED, .answer = {position, event, false, NULL}));
}

void fail_to_answer(App *app, unsigned position, const char *text)
{
    app_update(app, MESSAGE(MESSAGE_AI_FAILED, .fault = {position, text}));
}

void reply(App *app, Point point)
{
    assert_int_equal(app->play.ai, AI_THINKING);
    answer(app, app->play.position, point);
    wait_ms(app, 1000);
}

static void make_writes(App *app)
{
    const Writes *writes = &app->saving.writes;
    Problem *failures = g_new0(Problem, writes->count);
    for (int i = 0; i < writes->count; i++) {
        if (failing_writes >> writes->items[i].kind & 1)
            problem_set(&failures[i], "the disk is full");
        else
            writes_made[writes->items[i].kind]++;
    }
    app_update(app, MESSAGE(MESSAGE_WRITTEN, .written = {writes->count, failures}));
    g_free(failures);
}

static void load_lessons(App *app)
{
    g_autofree char *folder = path_in(FOLDER_SHARE, "assets/lessons");
    Problem problem;
    app_update(app, MESSAGE(MESSAGE_LESSONS, .lessons = lessons_load(folder, &problem)));
}

int take_effects(App *app, EffectKind kind)
{
    int count = 0;
    for (Effect effect; app_take_effect(app, &effect);) {
        count += effect.kind == kind;
        if (effect.kind == EFFECT_WRITE)
            make_writes(app);
        if (effect.kind == EFFECT_LOAD_LESSONS)
            load_lessons(app);
    }
    return count;
}

const PlayWords *words_of(const App *app)
{
    static PlayWords words;
    play_words(app, &words);
    return &words;
}

void choose(App *app, const char *label)
{
    const PlayWords *words = words_of(app);
    for (int i = 0; i < words->choice_count; i++) {
        if (strcmp(words->choices[i].label, label) == 0) {
            app_apply(app, words->choices[i].action);
            return;
        }
    }
    fail_msg("there is no \"%s\"", label);
}

bool has_notice(const App *app, const char *part)
{
    for (int i = 0; i < app->notices.count; i++) {
        if (strstr(app->notices.items[i].sentence.text, part))
            return true;
    }
    return false;
}
