#include "game/services/study/own_games.h"

#include "game/services/storage.h"
#include "game/services/study/report.h"

static void make_index(void *context)
{
    OwnGames *games = context;
    games->index = game_index_new(games->folder, &games->job.stop, &games->problem);
}

void own_games_stop(OwnGames *games)
{
    job_cancel(&games->job);
    games->indexed = false;
    g_clear_pointer(&games->index, game_index_free);
    g_clear_pointer(&games->folder, g_free);
}

void own_games_sync(OwnGames *games, const Port *port)
{
    const Study *study = &port->app->study;
    if (port->app->screen != SCREEN_STUDY) { /* the model has dropped what the index lent it */
        own_games_stop(games);
        return;
    }
    if (!games->indexed) {
        games->indexed = true;
        games->folder = storage_folder(port->app, FOLDER_GAMES);
        job_start(&games->job, make_index, games, port->wake);
    }
    if (job_collect(&games->job) && !games->index)
        port_notify(port, TOPIC_GENERAL, games->problem.text);
    if (games->job.busy || !games->index || study->own_games.occurrences)
        return;
    const Game *game = &study->document->diagram.game;
    STUDY_REPORT(port, STUDY_OWN_GAMES,
                 .own_games = game_index_search(games->index, &game->board, game_to_move(game)));
}
