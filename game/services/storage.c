#include "game/services/storage.h"

#include "engine/learn/progress_file.h"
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
    storage->is_second_copy = is_second_copy(storage);
    if (storage->is_second_copy) {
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

void storage_load_progress(Storage *storage, const Port *port)
{
    Progress progress;
    Problem problem;
    bool owns = storage->saves_others && !storage->is_second_copy;
    ProgressStatus status = progress_load(&progress, owns, &problem);
    if (status == PROGRESS_SET_ASIDE)
        port_notify(port, TOPIC_START, problem.text);
    else if (status == PROGRESS_UNREADABLE)
        storage->progress_obstacle = problem;
    else if (storage->is_second_copy)
        problem_set(&storage->progress_obstacle, "%s", _("another window of Fiveline has it"));
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    int utc_offset = now ? (int)(g_date_time_get_utc_offset(now) / G_TIME_SPAN_SECOND) : 0;
    port_send(port, MESSAGE(MESSAGE_PROGRESS, .progress = {&progress, utc_offset}));
}

/* An obstacle does not go away, so it is no failure to try again: it is told once. */
static bool write_progress(const Storage *storage, const App *app, Problem *problem)
{
    return !app->progress_loaded || storage->progress_obstacle.text[0] ||
           progress_save(&app->progress, problem);
}

static void tell_of_obstacle(Storage *storage, const Port *port)
{
    Write write = {WRITE_PROGRESS, .failure = storage->progress_obstacle};
    if (write.failure.text[0] && !storage->obstacle_told)
        port_notify(port, TOPIC_START, saving_failure(&write).text);
    storage->obstacle_told = write.failure.text[0];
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
    if (write->kind == WRITE_PROGRESS)
        return write_progress(storage, app, problem);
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
    bool of_progress = false;
    for (int i = 0; i < writes->count; i++) {
        Problem problem;
        of_progress |= writes->items[i].kind == WRITE_PROGRESS;
        if (!make_write(storage, port->app, &writes->items[i], &problem))
            failures[i] = problem;
    }
    port_send(port, MESSAGE(MESSAGE_WRITTEN, .written = {writes->count, failures}));
    g_free(failures);
    if (of_progress)
        tell_of_obstacle(storage, port);
}

void storage_stop(Storage *storage)
{
    g_clear_pointer(&storage->lock, file_unlock);
}
