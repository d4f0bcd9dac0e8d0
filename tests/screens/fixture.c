#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"
#include "tests/model/puzzles.h"

#include <stdlib.h>
#include <string.h>

static TextEngine *engine;
static int chosen_text_size = 100;

/* The leak checker cannot follow fontconfig's pointers, so its memory has to go. */
static void free_text(void)
{
    text_engine_free(engine);
}

TextEngine *stage_text_engine(void)
{
    if (!engine) {
        engine = text_engine_new(NULL);
        assert_non_null(engine);
        atexit(free_text);
    }
    return engine;
}

void stage_choose(const char *language, int text_size)
{
    i18n_speak(language);
    text_engine_use_language(stage_text_engine(), language);
    chosen_text_size = text_size;
}

Stage *stage_open(App *app, int width, int height, float density)
{
    static Stage stage;
    if (stage.app)
        ui_free(&stage.ui);
    app->settings.text_size = chosen_text_size;
    float scale = layout_scale(width, height, density) * (float)chosen_text_size / 100;
    stage.app = app;
    look_init(&app->look);
    ui_init(&stage.ui, (Clipboard){0});
    stage.display = (Display){(float)width / scale, (float)height / scale, scale,
                              .typesetter = text_engine_typesetter(stage_text_engine())};
    stage_act(&stage, ACT(ACTION_NONE));
    return &stage;
}

void stage_act(Stage *stage, Action action)
{
    app_apply(stage->app, action);
    if (stage->app->puzzles.work.task == PUZZLE_IN_LESSON)
        puzzle_do_work(stage->app);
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

void stage_rewind(Stage *stage)
{
    const Tree *tree = &stage->ui.gui.tree;
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        if (tree_node(tree, i)->scroll)
            tree_node(tree, i)->scroll->offset = 0;
    }
    stage_wait(stage, 0);
}

bool stage_scroll_on(Stage *stage)
{
    const Tree *tree = &stage->ui.gui.tree;
    for (int i = tree_count(tree) - 1; i >= tree->first_live; i--) { /* the innermost first */
        const Node *node = tree_node(tree, i);
        Scroll *scroll = node->scroll;
        if (!scroll || scroll->offset >= scroll->limit - 1 ||
            !rect_overlaps(node->rect, node->clip))
            continue;
        scroll->offset = fminf(scroll->limit, scroll->offset + fmaxf(20, 0.9F * node->rect.h));
        stage_wait(stage, 0);
        return true;
    }
    return false;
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
