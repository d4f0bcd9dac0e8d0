#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"
#include "game/text/text_engine.h"

#include <stdlib.h>
#include <string.h>

static TextEngine *engine;

/* The leak checker cannot follow fontconfig's pointers, so its memory has to go. */
static void free_text(void)
{
    text_engine_free(engine);
}

static void start_text(void)
{
    engine = text_engine_new(NULL);
    atexit(free_text);
}

Stage *stage_open(App *app, int width, int height, float density)
{
    static Stage stage;
    if (engine)
        ui_free(&stage.ui);
    else
        start_text();
    assert_non_null(engine);
    float scale = layout_scale(width, height, density);
    stage.app = app;
    look_init(&app->look);
    ui_init(&stage.ui, (Clipboard){0});
    stage.display = (Display){(float)width / scale, (float)height / scale, scale,
                              text_engine_typesetter(engine)};
    stage_act(&stage, ACT(ACTION_NONE));
    return &stage;
}

void stage_act(Stage *stage, Action action)
{
    app_apply(stage->app, action);
    take_effects(stage->app, EFFECT_WRITE);
    ui_build(&stage->ui, stage->app, stage->display);
    assert_false(stage->ui.gui.unsettled);
}

void stage_input(Stage *stage, Input input)
{
    stage_act(stage, ui_input(&stage->ui, &input));
}

void stage_wait(Stage *stage, int ms)
{
    wait_ms(stage->app, ms);
    stage_act(stage, ACT(ACTION_NONE));
}

void stage_key(Stage *stage, Key key)
{
    stage_input(stage, (Input){INPUT_KEY, .key = key});
}

void stage_tap(Stage *stage, Device device, Vec at)
{
    stage_input(stage, (Input){INPUT_PRESS, device, .at = at});
    stage_input(stage, (Input){INPUT_RELEASE, device, .at = at});
}

void stage_press(Stage *stage, const char *id)
{
    const Node *node = stage_node(stage, id);
    gui_reveal(&stage->ui.gui, node, node->rect);
    stage_wait(stage, 500);
    assert_true(node_takes_input(stage_node(stage, id)));
    stage_tap(stage, DEVICE_MOUSE, rect_center(stage_node(stage, id)->rect));
}

void stage_play(Stage *stage, const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++) {
        stage_wait(stage, 500);
        stage_tap(stage, DEVICE_MOUSE, stage_point(stage, *name));
    }
}

Vec stage_point(const Stage *stage, const char *name)
{
    const BoardGeometry *board = stage->app->screen == SCREEN_EXERCISE
                                     ? &stage->ui.exercise.aim.board
                                     : &stage->ui.play.aim.board;
    Point point;
    assert_true(point_parse(name, board->size, &point) > 0);
    return board_position(board, point);
}

const Node *stage_node(const Stage *stage, const char *id)
{
    const Node *node = tree_find(&stage->ui.gui.tree, id);
    if (!node)
        fail_msg("there is no \"%s\"", id);
    return node;
}

bool stage_has(const Stage *stage, const char *id)
{
    return tree_find(&stage->ui.gui.tree, id) != NULL;
}

bool stage_shows(const Stage *stage, const char *text)
{
    const Tree *tree = &stage->ui.gui.tree;
    for (int i = 0; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if ((strcmp(node->label, text) == 0 || strcmp(node->value, text) == 0) &&
            rect_overlaps(node->rect, node->clip))
            return true;
    }
    return false;
}

int stage_draws_at(const Stage *stage, Vec at, DrawKind kind, Rgba color)
{
    const DrawList *list = &stage->ui.gui.list;
    int count = 0;
    for (const Draw *draw = list->draws; draw < list->draws + list->count; draw++)
        count += draw->kind == kind && draw->color >> 8 == color >> 8 &&
                 rect_contains(draw_bounds(draw), at);
    return count;
}

void assert_moves(const Stage *stage, const char *moves)
{
    const Game *game = app_game(stage->app);
    g_autoptr(GString) played = g_string_new("");
    for (int i = 0; i < game->count; i++)
        g_string_append_printf(played, "%s%s", i ? " " : "",
                               point_name(game->moves[i], game->board.size).text);
    assert_string_equal(g_string_ascii_down(played)->str, moves);
}
