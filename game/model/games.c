#include "game/model/games.h"

void games_enter(App *app)
{
    app_emit(app, (Effect){.kind = EFFECT_LIST_GAMES});
}

void games_apply(App *app, Action action)
{
    GameList *list = &app->games;
    if (action.kind == ACTION_FILTER_GAMES) {
        list->filter = (GamesFilter)action.index;
        game_list_select(list, &app->catalog);
    } else if (action.kind == ACTION_SEARCH_GAMES) {
        g_free(list->search);
        list->search = g_strdup(action.text);
        game_list_select(list, &app->catalog);
    } else if (action.kind == ACTION_OPEN_GAME && action.index < list->library.game_count) {
        app_emit(app, (Effect){EFFECT_OPEN_PATH, .text = list->library.games[action.index].path});
    }
}

void games_receive(App *app, GameLibrary *library)
{
    library_free(&app->games.library);
    app->games.library = *library;
    app->games.ready = true;
    game_list_select(&app->games, &app->catalog);
}
