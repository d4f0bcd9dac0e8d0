#include "tests/model/fixture.h"

#include "engine/rules/notation.h"

#include <stdio.h>
#include <string.h>

enum { AIS_MAX = 32 };

App *fixture_app(const char *opponent, int ai_count)
{
    static const char *const names[][2] = {
        {"rookie", "Rookie"}, {"steady", "Steady"}, {"sharp", "Sharp"}, {"big", "Big"}};
    static App app;
    static AiEntry ais[AIS_MAX];
    static ThemeEntry themes[] = {{.id = "wood", .name = "Wood"},
                                  {.id = "long", .name = "A theme with a very long name indeed"}};
    memset(&app, 0, sizeof app);
    for (int i = 0; i < ai_count; i++) {
        ais[i] = (AiEntry){.sizes = i == BIG_ONLY ? FIVELINE_SIZE(15) : FIVELINE_ALL_SIZES,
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
    app.catalog = (Catalog){ais, ai_count, themes, 2, NULL, 0};
    app.catalog_complete = true;
    app.now = 100000;
    look_init(&app.look);
    settings_defaults(&app.settings);
    snprintf(app.settings.opponent, ID_SIZE, "%s", opponent);
    return &app;
}

App *fixture_started(const char *opponent)
{
    App *app = fixture_app(opponent, FIXTURE_AIS);
    app_start(app, NULL);
    app->effect_count = 0;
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

void play_moves(App *app, const char *moves)
{
    while (*moves) {
        Point point;
        size_t length = point_parse(moves, table_round(app)->board.size, &point);
        assert_true(length > 0);
        app_apply(app, action_play(point));
        moves += length + (moves[length] == ' ');
    }
}

void wait_ms(App *app, int ms)
{
    app->now += ms;
    app_tick(app);
}

void reply(App *app, Point point)
{
    assert_non_null(table_wanted_ai(app));
    table_receive_reply(app, app->position, point);
    wait_ms(app, 1000);
}

int take_effects(App *app, EffectKind kind)
{
    int count = 0;
    for (Effect effect; app_take_effect(app, &effect);)
        count += effect.kind == kind;
    return count;
}

bool has_notice(const App *app, const char *part)
{
    for (int i = 0; i < app->notices.count; i++) {
        if (strstr(app->notices.items[i].sentence.text, part))
            return true;
    }
    return false;
}
