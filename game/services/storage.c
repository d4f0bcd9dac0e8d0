#include "game/services/storage.h"

#include "engine/os/paths.h"
#include "engine/store/saved_match.h"
#include "game/model/saving.h"

char *storage_folder(const App *app, Folder folder)
{
    static const char *const names[] = {
        [FOLDER_PLUGINS] = "plugins", [FOLDER_THEMES] = "themes", [FOLDER_GAMES] = "games"};
    if (folder == FOLDER_SETTINGS)
        return g_path_get_dirname(app->settings.path);
    return path_in(FOLDER_DATA, names[folder]);
}

static bool is_second_copy(Storage *storage)
{
    g_autofree char *folder = path_in(FOLDER_STATE, NULL);
    g_autofree char *path = path_in(FOLDER_STATE, "window.lock");
    folder_make(folder, NULL);
    /* Any other failure shows when the match is saved. */
    return file_lock(path, &storage->lock, NULL) == FILE_EXISTS;
}

bool storage_start(Storage *storage, Match *saved, Sentence *warning)
{
    storage->saves_others = true;
    if (is_second_copy(storage)) {
        *warning = sentence("%s", _("Fiveline is already running, and that window has your saved "
                                    "match. The match in this window is not saved."));
        return false;
    }
    Problem problem;
    SavedMatchStatus status = saved_match_load(NULL, saved, &problem);
    storage->saves_match = status != SAVED_MATCH_UNREADABLE;
    if (status == SAVED_MATCH_SET_ASIDE)
        *warning = sentence("%s", problem.text);
    else if (status == SAVED_MATCH_UNREADABLE)
        *warning = sentence(_("You can play, but the match is not being saved: %s"), problem.text);
    return status == SAVED_MATCH_LOADED;
}

static bool write_settings(Storage *storage, const App *app, Problem *problem)
{
    Settings settings;
    saving_settings(app, &settings);
    if (storage->theme_confirmations != app->saving.theme_confirmations)
        storage->saved_settings.theme[0] = '\0'; /* so that it counts as changed */
    storage->theme_confirmations = app->saving.theme_confirmations;
    if (!settings_save(&storage->saved_settings, &settings, problem))
        return false;
    storage->saved_settings = settings;
    return true;
}

static bool keep(const char *folder, const FinishedRound *round, Problem *problem)
{
    if (round->kind == KIND_MATCH)
        return library_keep_match(folder, &round->match, round->names[SEAT_ONE],
                                  round->names[SEAT_TWO], problem);
    const Game *game = &round->match.round;
    RecordOrigin origin = {round->kind, round->match.stamp,
                           .person = round->has_you ? game_color_of(game, SEAT_ONE) : STONE_NONE};
    return library_keep_round(folder, game, round->names[game_seat_of(game, STONE_BLACK)],
                              round->names[game_seat_of(game, STONE_WHITE)], &origin, problem);
}

static bool make_write(Storage *storage, const App *app, const Write *write, Problem *problem)
{
    if (write->kind == WRITE_MATCH)
        return !storage->saves_match || saved_match_save(NULL, &app->match_session.match, problem);
    if (!storage->saves_others)
        return true;
    if (write->kind == WRITE_SETTINGS)
        return write_settings(storage, app, problem);
    g_autofree char *folder = storage_folder(app, FOLDER_GAMES);
    return write->kind == WRITE_KEEP ? keep(folder, write->round, problem)
                                     : library_withdraw(folder, write->stamp, problem);
}

void storage_write(Storage *storage, const Port *port)
{
    const Writes *writes = &port->app->saving.writes;
    Problem *failures = g_new0(Problem, writes->count);
    for (int i = 0; i < writes->count; i++) {
        Problem problem;
        if (!make_write(storage, port->app, &writes->items[i], &problem))
            failures[i] = problem;
    }
    port_send(port, MESSAGE(MESSAGE_WRITTEN, .written = {writes->count, failures}));
    g_free(failures);
}

void storage_stop(Storage *storage)
{
    g_clear_pointer(&storage->lock, file_unlock);
}
