#include "game/services/storage.h"

#include "engine/store/saved_match.h"
#include "game/model/table.h"

#include <string.h>

Path storage_folder(const App *app, Folder folder)
{
    static const char *const names[] = {
        [FOLDER_PLUGINS] = "plugins", [FOLDER_THEMES] = "themes", [FOLDER_GAMES] = "games"};
    if (folder == FOLDER_SETTINGS)
        return path_dirname(app->settings.path);
    return path_join(path_data_folder().text, names[folder]);
}

static bool is_second_copy(Storage *storage)
{
    Path folder = path_state_folder();
    folder_make(folder.text, NULL);
    /* Any other failure shows when the match is saved. */
    return file_lock(path_join(folder.text, "window.lock").text, &storage->lock, NULL) ==
           FILE_EXISTS;
}

bool storage_start(Storage *storage, App *app, bool read_only, Match *saved)
{
    if (read_only)
        return false;
    storage->saves_others = true;
    if (is_second_copy(storage)) {
        app_warn(app, TOPIC_GENERAL, tr(S_SECOND_COPY));
        return false;
    }
    Problem problem;
    SavedMatchStatus status = saved_match_load(NULL, saved, &problem);
    storage->saves_match = status != SAVED_MATCH_UNREADABLE;
    if (status == SAVED_MATCH_SET_ASIDE)
        app_warn(app, TOPIC_GENERAL, problem.text);
    else if (status == SAVED_MATCH_UNREADABLE)
        app_warn(app, TOPIC_GENERAL, say(S_MATCH_NOT_SAVED, problem.text).text);
    if (status != SAVED_MATCH_LOADED)
        return false;
    /* The last run may have been killed between a take back and its withdrawal. */
    bool taken_back = saved->take_backs > 0 && saved->round.result == RESULT_PLAYING;
    storage->match = (Shelved){taken_back, saved->stamp};
    return true;
}

void storage_save_match(Storage *storage, App *app)
{
    if (!storage->saves_match)
        return;
    Problem problem = {""};
    if (saved_match_save(NULL, &app->match, &problem))
        notices_withdraw(&app->notices, TOPIC_SAVE_MATCH);
    else if (strcmp(problem.text, storage->last_failure.text) != 0) /* once, not at every stone */
        app_warn(app, TOPIC_SAVE_MATCH, say(S_MATCH_NOT_SAVED, problem.text).text);
    storage->last_failure = problem;
}

void storage_save_settings(Storage *storage, App *app)
{
    if (!storage->saves_others)
        return;
    Problem problem;
    if (settings_save(&storage->saved_settings, &app->settings, &problem)) {
        storage->saved_settings = app->settings;
        notices_withdraw(&app->notices, TOPIC_SAVE_SETTINGS);
    } else {
        app_warn(app, TOPIC_SAVE_SETTINGS, say(S_SETTINGS_NOT_SAVED, problem.text).text);
    }
}

static bool keep(const App *app, const char *folder, Problem *problem)
{
    static const RecordKind kinds[] = {[TABLE_PRACTICE] = KIND_PRACTICE,
                                       [TABLE_WATCH] = KIND_WATCHED,
                                       [TABLE_ONLINE] = KIND_ONLINE};
    if (app->table == TABLE_MATCH)
        return library_keep_match(folder, &app->match, table_name(app, SEAT_ONE),
                                  table_name(app, SEAT_TWO), problem);
    Record record = table_record(app);
    return library_keep_round(folder, &record, kinds[app->table], app->side.stamp, problem);
}

void storage_shelve(Storage *storage, App *app)
{
    Shelved *shelved = app->table == TABLE_MATCH ? &storage->match : &storage->side;
    RoundStamp stamp = table_match(app)->stamp;
    bool kept = shelved->kept && shelved->stamp.id == stamp.id;
    bool finished = table_is_over(app) && table_round(app)->count > 0;
    if (kept == finished || !storage->saves_others)
        return;
    *shelved = (Shelved){finished, stamp};
    Path folder = storage_folder(app, FOLDER_GAMES);
    Problem problem;
    if (!(finished ? keep(app, folder.text, &problem)
                   : library_withdraw(folder.text, stamp, &problem)))
        app_warn(app, TOPIC_GENERAL, say(S_GAME_NOT_KEPT, problem.text).text);
}

void storage_stop(Storage *storage)
{
    if (storage->lock)
        file_unlock(storage->lock);
    storage->lock = NULL;
}
