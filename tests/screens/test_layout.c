#include "tests/screens/fixture.h"

#include "game/model/online_session.h"
#include "game/model/review.h"

#include <string.h>

#define SLACK 0.6F

static const struct {
    int width, height;
    float density;
} WINDOWS[] = {{360, 640, 1},   {640, 360, 1},      {412, 915, 1},   {600, 600, 1},
               {720, 720, 1},   {800, 500, 1},      {800, 1280, 1},  {1280, 800, 1},
               {1080, 1920, 3}, {1920, 1080, 1.5F}, {3840, 2160, 1}, {2160, 3840, 2}};

enum { WINDOW_COUNT = sizeof WINDOWS / sizeof *WINDOWS };

typedef enum {
    SCENE_BOARD, /* followed by each other Screen */
    SCENE_WON = SCREEN_COUNT,
    SCENE_ANALYSIS,
    SCENE_QUESTION,
    SCENE_WATCHING,
    SCENE_HOSTING,
    SCENE_COUNT
} SceneKind;

static void show_analysis(App *app)
{
    app_apply(app, ACT(ACTION_REVIEW));
    app_apply(app, ACT(ACTION_ANALYSE));
    Review *review = &app->review.analysis;
    review->size = 15;
    review->move_count = 9;
    for (int i = 0; i <= 9; i++)
        review->positions[i] = (ReviewPosition){i,    {i, 6},     i % 2 ? STONE_WHITE : STONE_BLACK,
                                                true, STONE_NONE, i / 9.0};
    review->mistake_count = 1;
    review->mistakes[0] = (Mistake){6, 6, MISTAKE_LOSING, .better = {1, .moves = {{6, 7}}}};
    app_apply(app, ACT(ACTION_SHOW_BETTER, 6));
}

static Stage *open_scene(int scene, int window, int ai_count)
{
    bool plays = scene == SCENE_WON || scene == SCENE_ANALYSIS || scene == SCENE_QUESTION;
    App *app = fixture_launch(fixture_start(plays ? "human" : "sharp", ai_count));
    list_games(app, 2);
    if (plays)
        play_moves(app, BLACK_WINS);
    wait_ms(app, 5000);
    if (scene < SCREEN_COUNT)
        app_apply(app, ACT(ACTION_SCREEN, scene));
    if (scene == SCENE_ANALYSIS)
        show_analysis(app);
    if (scene == SCENE_QUESTION)
        app_apply(app, ACT(ACTION_NEW_MATCH));
    if (scene == SCENE_WATCHING) {
        app_apply(app, ACT(ACTION_SCREEN, SCREEN_WATCH));
        app_apply(app, ACT(ACTION_WATCH));
    }
    if (scene == SCENE_HOSTING) {
        app_update(app, MESSAGE(MESSAGE_ONLINE_OPENED));
        OnlineSnapshot snapshot = {ONLINE_PLAYING, true, .invitation = "http://host/"};
        game_init(&snapshot.game, 15);
        app_update(app, MESSAGE(MESSAGE_ONLINE_CHANGED, .snapshot = &snapshot));
    }
    return stage_open(app, WINDOWS[window].width, WINDOWS[window].height, WINDOWS[window].density);
}

static bool encloses(Rect outer, Rect inner, bool vertically)
{
    outer = rect_inset(outer, -SLACK, -SLACK);
    return inner.x >= outer.x && rect_right(inner) <= rect_right(outer) &&
           (!vertically || (inner.y >= outer.y && rect_bottom(inner) <= rect_bottom(outer)));
}

static void check_controls(const Frame *frame)
{
    for (int i = 0; i < frame->control_count; i++) {
        const Control *control = &frame->controls[i];
        assert_true(encloses(frame_window(frame), control->rect, control->scroll == SCROLL_NONE));
        assert_true(control->rect.h >= CONTROL_HEIGHT && control->rect.w >= CONTROL_HEIGHT - SLACK);
        for (int other = 0; other < i && control->kind == CONTROL_BUTTON; other++) {
            const Control *earlier = &frame->controls[other];
            assert_false(action_equal(control->action, earlier->action));
            assert_false(earlier->kind == CONTROL_BUTTON &&
                         rect_overlaps(
                             rect_intersect(rect_inset(control->rect, SLACK, SLACK), control->clip),
                             rect_intersect(earlier->rect, earlier->clip)));
        }
    }
}

static void check_text(const Frame *frame, bool may_shorten)
{
    for (int i = 0; i < frame->list.count; i++) {
        const Draw *draw = &frame->list.draws[i];
        if (draw->kind != DRAW_TEXT)
            continue;
        assert_true(encloses(draw->clip, draw->rect, false));
        bool ours = strstr(draw->text, "thinking") || strcmp(draw->text, tr(S_MORE)) == 0 ||
                    strstr(draw->text, "ANALYSING");
        if (!may_shorten && !ours && strstr(draw->text, "…"))
            fail_msg("\"%s\" is cut short at %gx%g", draw->text, frame->display.width,
                     frame->display.height);
    }
}

TEST(every_screen_fits_every_window)
{
    for (int window = 0; window < WINDOW_COUNT; window++) {
        for (int scene = 0; scene < SCENE_COUNT; scene++) {
            for (int ais = FIXTURE_AIS; ais <= 24; ais += 20) {
                const Frame *frame = &open_scene(scene, window, ais)->ui.frame;
                check_controls(frame);
                check_text(frame, ais > FIXTURE_AIS || scene == SCREEN_SETTINGS);
                assert_true(encloses(frame_window(frame), frame->board.rect, true));
            }
        }
    }
}

TEST(the_board_screen_needs_no_scrolling_in_portrait)
{
    const ScrollRegion *side = &open_scene(SCENE_BOARD, 0, 24)->ui.frame.regions[SCROLL_SIDE];
    assert_true(side->content_height <= side->rect.h + SLACK);
}

TEST(tab_brings_every_control_into_sight)
{
    for (int window = 0; window < 2; window++) {
        for (int scene = 0; scene < SCENE_COUNT; scene++) {
            Stage *stage = open_scene(scene, window, 24);
            const Frame *frame = &stage->ui.frame;
            bool reached[CONTROLS_MAX] = {false};
            for (int i = 0; i < frame->control_count; i++) {
                stage_key(stage, KEY_TAB);
                const Control *control = frame_find_control(frame, stage->ui.view.focus);
                assert_true(encloses(control->clip, control->rect, true));
                reached[control - frame->controls] = true;
            }
            for (int i = 0; i < frame->control_count; i++)
                assert_true(reached[i] || frame->controls[i].skips_tab);
        }
    }
}

/* Black takes the five points of the run, and white four that are not on it. */
static bool win_along(App *app, Point first, int direction)
{
    Game *round = &app->match_session.match.round;
    Point run[WIN_LENGTH];
    for (int i = 0; i < WIN_LENGTH; i++)
        run[i] = point_step(first, direction, i);
    if (!board_contains(&round->board, run[WIN_LENGTH - 1]))
        return false;
    game_truncate(round, 0);
    Point spare = {0, 0};
    game_play(round, run[0]);
    for (int i = 1; i < WIN_LENGTH; i++) {
        while (points_contain(run, WIN_LENGTH, spare) || !board_is_free(&round->board, spare))
            spare.x++;
        game_play(round, spare);
        game_play(round, run[i]);
    }
    assert_int_equal(round->result, RESULT_BLACK);
    return true;
}

TEST(the_card_never_hides_the_winning_run)
{
    int in_panel = 0;
    for (int window = 0; window < WINDOW_COUNT * 2; window++) {
        Stage *stage = open_scene(SCENE_BOARD, window / 2, FIXTURE_AIS);
        int size = window % 2 ? 9 : 15;
        stage_act(stage, ACT(ACTION_BOARD_SIZE, size));
        const Frame *frame = &stage->ui.frame;
        for (int i = 0; i < size * DIRECTION_COUNT * 2; i++) {
            Point first = {i % 2 * (size - WIN_LENGTH), i / 2 % size};
            int direction = i / 2 / size;
            if (!win_along(stage->app, first, direction))
                continue;
            stage_wait(stage, 0);
            assert_true(frame->card.w > 0 && encloses(frame_window(frame), frame->card, true));
            in_panel += !rect_overlaps(frame->card, frame->board.rect);
            for (int step = 0; step < WIN_LENGTH; step++) {
                Vec at = board_position(&frame->board, point_step(first, direction, step));
                assert_false(rect_overlaps(rect_around(at, frame->board.cell, frame->board.cell),
                                           frame->card));
            }
        }
    }
    assert_true(in_panel > 0);
}

TEST(a_long_list_lays_out_only_what_shows)
{
    Stage *stage = open_scene(SCREEN_GAMES, 0, FIXTURE_AIS);
    list_games(stage->app, 10000);
    stage_wait(stage, 0);
    stage_key(stage, KEY_END);
    assert_true(stage->ui.frame.control_count < 30);
    assert_non_null(frame_find_control(&stage->ui.frame, ACT(ACTION_OPEN_GAME, 9999)));
}

TEST(a_still_screen_asks_for_no_frames)
{
    for (int scene = 0; scene < SCENE_COUNT; scene++)
        assert_true(open_scene(scene, 0, FIXTURE_AIS)->ui.frame.redraw_at == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_every_window),
        cmocka_unit_test(the_board_screen_needs_no_scrolling_in_portrait),
        cmocka_unit_test(tab_brings_every_control_into_sight),
        cmocka_unit_test(the_card_never_hides_the_winning_run),
        cmocka_unit_test(a_long_list_lays_out_only_what_shows),
        cmocka_unit_test(a_still_screen_asks_for_no_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
