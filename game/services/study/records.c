#include "game/services/study/records.h"

#include "engine/os/file.h"
#include "engine/records/record.h"
#include "game/services/study/chooser.h"
#include "game/services/study/report.h"

FileStamp study_file_stamp(const char *path)
{
    FileInfo info;
    return path && file_info(path, &info) ? (FileStamp){info.size, info.modified_ns}
                                          : (FileStamp){0};
}

/* A file that has gone holds nothing that saving could destroy. */
static bool changed_on_disk(const Document *document)
{
    FileStamp now = study_file_stamp(document->path);
    return now.size > 0 &&
           (now.size != document->stamp.size || now.modified_ns != document->stamp.modified_ns);
}

static bool send_record(const Port *port, Collection *collection, const char *path, FileStamp stamp,
                        const Problem *problem)
{
    g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    port_notify(port, TOPIC_IMPORT, NULL);
    if (collection)
        STUDY_REPORT(port, STUDY_READ, .read = {collection, .path = absolute, .stamp = stamp});
    else
        port_notify(port, TOPIC_IMPORT, problem->text);
    return collection != NULL;
}

bool study_open_path(const Port *port, const char *path)
{
    Problem problem;
    FileStamp stamp = study_file_stamp(path);
    return send_record(port, record_read_collection(path, 0, &problem), path, stamp, &problem);
}

void study_open_puzzles(const Port *port, const char *path)
{
    Problem problem;
    Collection *collection = record_read_collection(path, 0, &problem);
    port_notify(port, TOPIC_IMPORT, collection ? NULL : problem.text);
    if (collection)
        STUDY_REPORT(port, STUDY_PUZZLES_READ, .read = {collection, .path = path});
}

void study_open_own_game(const Port *port, int index)
{
    const GArray *games = port->app->study.own_games.occurrences;
    if (!games || index < 0 || (guint)index >= games->len)
        return;
    const Occurrence *game = &g_array_index(games, Occurrence, index);
    Problem problem;
    Collection *collection = record_read_collection(game->path, 0, &problem);
    if (collection) /* with no path, so that saving the study does not change a kept game */
        STUDY_REPORT(port, STUDY_READ,
                     .read = {collection, .game = game->game, .moves = game->moves});
    else
        port_notify(port, TOPIC_IMPORT, problem.text);
}

bool study_suits(const Replay *replay)
{
    return replay->collection->games->len > 1 || tree_line_end(replay->tree, 2) != NODE_NONE ||
           (replay->game.count == 0 && game_has_set_up(&replay->game)) ||
           g_strcmp0(replay->collection->extension, ".lib") == 0;
}

void study_open_replay(const Port *port, Replay *replay, const char *path)
{
    Collection *collection = collection_ref(replay->collection);
    if (replay->options.has_rule)
        tree_set_text(replay->tree, NODE_ROOT, "RU", rule_id(replay->options.rule));
    replay_free(replay);
    send_record(port, collection, path, study_file_stamp(path), NULL);
}

bool collection_save(Collection *collection, const char *path, Problem *problem)
{
    const CollectionGame *first = collection->games->pdata[0];
    return record_write(&(Replay){collection, .tree = first->tree}, path, true, NULL, problem);
}

/* SGF takes every game. Another format takes the one in hand. */
static Replay *replay_to_save(const Document *document, GPtrArray *losses, Problem *problem)
{
    int others = (int)document->collection->games->len - 1;
    if (others > 0)
        sentences_add(losses,
                      ngettext("The collection's other game is left out.",
                               "The collection's %d other games are left out.", others),
                      others);
    return replay_new(document->collection, (ReplayOptions){.game = document->game + 1}, "",
                      problem);
}

void study_save_path(const Port *port, const char *path, SaveMode mode)
{
    const Document *document = port->app->study.document;
    if (mode == SAVE_IF_UNCHANGED && changed_on_disk(document)) {
        STUDY_REPORT(port, STUDY_FILE_CHANGED, .path = path);
        return;
    }
    g_autoptr(GPtrArray) losses = sentences_new();
    Problem problem;
    const RecordFormat *format = record_format_of(path, &problem);
    bool written = false;
    if (format == &FORMAT_SGF) {
        written = collection_save(document->collection, path, &problem);
    } else if (format) {
        g_autoptr(Replay) replay = replay_to_save(document, losses, &problem);
        bool fits = replay && record_losses(replay, path, losses, &problem);
        if (fits && losses->len > 0 && mode != SAVE_ANYWAY) {
            STUDY_REPORT(port, STUDY_WOULD_LOSE,
                         .written = {path, .losses = g_steal_pointer(&losses)});
            return;
        }
        written = fits && record_write(replay, path, true, NULL, &problem);
    }
    if (written)
        STUDY_REPORT(port, STUDY_WRITTEN,
                     .written = {path, g_steal_pointer(&losses), study_file_stamp(path)});
    else
        STUDY_REPORT(port, STUDY_NOT_WRITTEN, .failure = problem.text);
}

void study_pick_path(const Port *port, const char *name)
{
    const StudyFiles *files = &port->app->study.files;
    bool at_home = name[0] == '~' && (!name[1] || G_IS_DIR_SEPARATOR(name[1]));
    g_autofree char *whole = g_strconcat(at_home ? g_get_home_dir() : "", name + at_home, NULL);
    g_autofree char *path = g_canonicalize_filename(whole, files->listing.folder);
    port_notify(port, TOPIC_IMPORT, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        chooser_list(port, path);
    } else if (files->for_puzzles) {
        study_open_puzzles(port, path);
    } else if (!files->saving) {
        study_open_path(port, path);
    } else {
        g_autofree char *target =
            g_strconcat(path, record_format_of(path, NULL) ? "" : ".sgf", NULL);
        if (g_file_test(target, G_FILE_TEST_EXISTS))
            STUDY_REPORT(port, STUDY_FILE_EXISTS, .path = target);
        else
            study_save_path(port, target, SAVE_IF_WHOLE);
    }
}
