#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"

#include <string.h>

/* A little wider than Inter runs. */
static float text_width(void *context, const char *text, Font font)
{
    (void)context;
    float width = 0;
    for (; *text; text++)
        width += (*text & 0xC0) == 0x80 ? 0 : font.size * 0.54F;
    return width;
}

Stage *stage_open(App *app, int width, int height, float density)
{
    static Stage stage;
    float scale = layout_scale(width, height, density);
    stage.app = app;
    stage.ui.view = (View){0};
    stage.display = (Display){(float)width / scale, (float)height / scale, scale, text_width, NULL};
    stage_act(&stage, ACT(ACTION_NONE));
    return &stage;
}

void stage_act(Stage *stage, Action action)
{
    app_apply(stage->app, action);
    take_effects(stage->app, EFFECT_WRITE);
    ui_build(&stage->ui, stage->app, stage->display);
}

void stage_wait(Stage *stage, int ms)
{
    wait_ms(stage->app, ms);
    stage_act(stage, ACT(ACTION_NONE));
}

void stage_key(Stage *stage, Key key)
{
    stage_act(stage, ui_key(&stage->ui, key, false));
}

void stage_tap(Stage *stage, Device device, Vec at)
{
    stage_act(stage, ui_press(&stage->ui, device, at));
    stage_act(stage, ui_release(&stage->ui, device, at));
}

Vec stage_point(const Stage *stage, const char *name)
{
    Point point;
    assert_true(point_parse(name, stage->ui.frame.board.size, &point) > 0);
    return board_position(&stage->ui.frame.board, point);
}
