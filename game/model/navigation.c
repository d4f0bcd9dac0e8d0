#include "game/model/navigation.h"

#include "game/model/games.h"
#include "game/model/learn/exercise.h"
#include "game/model/learn/learn.h"
#include "game/model/online_page.h"
#include "game/model/online_session.h"
#include "game/model/play.h"
#include "game/model/saving.h"
#include "game/model/study/files.h"
#include "game/model/study/study.h"
#include "game/model/watch_session.h"

static void show_screen(App *app, Screen screen)
{
    static void (*const on_entry[SCREEN_COUNT])(App *) = {[SCREEN_GAMES] = games_enter,
                                                          [SCREEN_LEARN] = learn_enter,
                                                          [SCREEN_WATCH] = watch_page_enter,
                                                          [SCREEN_ONLINE] = online_page_enter};
    app->screen = screen;
    if (on_entry[screen])
        on_entry[screen](app);
}

static void go_back(App *app)
{
    if (app->screen == SCREEN_STUDY) {
        study_go_back(app);
    } else if (app->screen == SCREEN_EXERCISE) {
        exercise_close(app);
    } else if (app->learn.open && app->screen != SCREEN_LEARN) {
        app->screen = app->exercise.kind ? SCREEN_EXERCISE : SCREEN_LEARN;
    } else if (app->screen != SCREEN_BOARD) {
        app->screen = app->study.open ? SCREEN_STUDY : SCREEN_BOARD;
    } else if (review_page_line(&app->review)) {
        app->review.line.stones = 0;
    } else if (app->review.open) {
        review_page_close(&app->review, &app->effects);
        show_screen(app, app->review.from_games ? SCREEN_GAMES : SCREEN_BOARD);
    } else {
        notices_remove(&app->notices, 0);
    }
}

static void copy_moves(App *app)
{
    const Game *game = app->review.open ? review_page_game(&app->review) : app_game(app);
    if (app->screen == SCREEN_EXERCISE)
        game = &app->exercise.game;
    g_autofree char *text = record_copy_text(game);
    if (game->count > 0 || game_has_set_up(game))
        app_copy(app, text, _("The moves are on the clipboard."));
    else if (!online_copy_invitation(app))
        app_inform(app, _("There are no moves to copy yet."));
}

static void quit(App *app, Action action)
{
    if (action.value == QUIT_AT_ONCE)
        app_emit(app, (Effect){.kind = EFFECT_QUIT});
    else if (action.value == QUIT_SAVING || (study_may_quit(app) && play_may_quit(app)))
        saving_quit(app);
}

void navigation_apply(App *app, Action action)
{
    switch (action.kind) {
    case ACTION_SCREEN:
        show_screen(app, (Screen)action.index);
        break;
    case ACTION_BACK:
        go_back(app);
        break;
    case ACTION_DISMISS_NOTICE:
        notices_remove(&app->notices, 0);
        break;
    case ACTION_COPY_MOVES:
        copy_moves(app);
        break;
    case ACTION_OPEN_FOLDER:
        app_emit(app, (Effect){EFFECT_OPEN_FOLDER, .index = action.index});
        break;
    case ACTION_PASTE:
        app_emit(app, (Effect){.kind = EFFECT_PASTE});
        break;
    case ACTION_SAVE_PICTURE:
        app_emit(app, (Effect){.kind = EFFECT_SAVE_PICTURE});
        break;
    case ACTION_FULLSCREEN:
        app_emit(app, (Effect){.kind = EFFECT_FULLSCREEN});
        break;
    case ACTION_QUIT:
        quit(app, action);
        break;
    default: /* an answer to a dialog that has gone */
        break;
    }
}

static Action close_dialog(App *app, Action answer)
{
    app->dialog.kind = DIALOG_NONE;
    return answer;
}

static Action confirm(App *app)
{
    if (app->dialog.kind == DIALOG_LEAVE)
        play_leave(app);
    return close_dialog(app, app->dialog.confirmed);
}

Action navigation_answer_dialog(App *app, Action action)
{
    switch (action.kind) {
    case ACTION_CONFIRM:
        return confirm(app);
    case ACTION_DECLINE:
        return close_dialog(app, app->dialog.declined);
    case ACTION_BACK:
        return close_dialog(app, app->dialog.escaped);
    case ACTION_QUIT: /* asking twice is an answer */
        return app->dialog.confirmed.kind == ACTION_QUIT ? confirm(app) : action;
    case ACTION_DISMISS_NOTICE:
    case ACTION_FULLSCREEN:
        return action;
    default:
        return ACT(ACTION_NONE);
    }
}
