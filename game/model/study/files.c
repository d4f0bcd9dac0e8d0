#include "game/model/study/files.h"

#include "game/model/learn/learn.h"
#include "game/model/learn/puzzles.h"
#include "game/model/play.h"
#include "game/model/saving.h"
#include "game/model/study/editing.h"

#include <string.h>

static void clear_listing(FolderListing *listing)
{
    g_clear_pointer(&listing->folder, g_free);
    g_clear_pointer(&listing->names, g_ptr_array_unref);
}

void study_files_free(StudyFiles *files)
{
    document_free(files->incoming);
    g_free(files->target);
    g_clear_pointer(&files->losses, g_ptr_array_unref);
    g_clear_pointer(&files->recent, g_ptr_array_unref);
    clear_listing(&files->listing);
}

char *study_usual_folder(const Study *study)
{
    const GPtrArray *recent = study->files.recent;
    if (study->document->path)
        return g_path_get_dirname(study->document->path);
    return recent->len > 0 ? g_path_get_dirname(recent->pdata[0]) : NULL;
}

char *study_usual_name(const Study *study)
{
    const char *path = study->document->path;
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup(_("Study"));
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return g_strconcat(name, ".sgf", NULL);
}

const char *study_chooser_title(const Study *study)
{
    if (study->files.for_puzzles)
        return N_("Open");
    return study->files.saving ? N_("Save the study as") : N_("Open in Study");
}

static void note_recent(StudyFiles *files, const char *path)
{
    char *copy = g_strdup(path);
    guint index;
    if (g_ptr_array_find_with_equal_func(files->recent, copy, g_str_equal, &index))
        g_ptr_array_remove_index(files->recent, index);
    g_ptr_array_insert(files->recent, 0, copy);
    g_ptr_array_set_size(files->recent, (gint)MIN(files->recent->len, RECENT_FILES_MAX));
}

static void start_task(App *app, StudyTask task, const char *path, int value)
{
    app_emit(app, (Effect){EFFECT_STUDY, (int)task, value, .text = path});
}

static void choose_file(App *app, bool saving)
{
    app->study.files.saving = saving;
    app->study.sheet = SHEET_WAITING;
    start_task(app, TASK_CHOOSE_FILE, NULL, 0);
}

static void install(Study *study, Document *document)
{
    document_free(study->document);
    study->document = document;
    study->document_id++;
    study->seen_version = study->typed_version = 0;
}

static Document *blank_like(const Game *game)
{
    return document_new_blank(game->terms.size, game->terms.rule);
}

static void warn_of_all(App *app, const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        app_warn(app, TOPIC_IMPORT, warnings->pdata[i]);
}

static void take_incoming(App *app)
{
    Study *study = &app->study;
    Document *document = g_steal_pointer(&study->files.incoming);
    const Collection *collection = document->collection;
    install(study, document);
    if (!document_is_blank(document))
        study->mode = STUDY_MOVES;
    if (document->path)
        note_recent(&study->files, document->path);
    if (collection->games->len > 1 && document->depth == 0)
        study->sheet = SHEET_COLLECTION;
    warn_of_all(app, collection->warnings);
    warn_of_all(app, document_game(document, document->game)->warnings);
    if (collection->guessed_charset)
        app_inform(app, sentence(_("The file's encoding had to be guessed. It was read as %s."),
                                 collection->guessed_charset)
                            .text);
}

/* Nothing stands in the way of the intent any more. */
static void carry_out(App *app)
{
    Study *study = &app->study;
    StudyIntent intent = study->files.intent;
    study->files.intent = INTENT_NONE;
    study->sheet = SHEET_NONE;
    if (intent == INTENT_CHOOSE_FILE) {
        choose_file(app, false);
    } else if (intent == INTENT_REPLACE) {
        take_incoming(app);
    } else if (intent == INTENT_CLOSE) {
        app->screen = SCREEN_BOARD;
    } else if (intent == INTENT_QUIT && play_may_quit(app)) {
        saving_quit(app);
    }
}

static void intend(App *app, StudyIntent intent)
{
    Study *study = &app->study;
    if (study->sheet == SHEET_WAITING)
        start_task(app, TASK_CLOSE_DIALOG, NULL, 0);
    study->files.intent = intent;
    study->files.for_puzzles &= intent == INTENT_CHOOSE_FILE;
    if (!study->files.restored) {
        start_task(app, TASK_RESTORE, NULL, 0);
        return;
    }
    study->open = true;
    app->screen = SCREEN_STUDY;
    app->dialog.kind = DIALOG_NONE; /* it was about the board */
    if (intent >= INTENT_REPLACE && document_is_unsaved(study->document))
        study->sheet = SHEET_UNSAVED;
    else
        carry_out(app);
}

static void replace_with(App *app, Document *document)
{
    document_free(app->study.files.incoming);
    app->study.files.incoming = document;
    intend(app, INTENT_REPLACE);
}

static void open_from_review(App *app)
{
    const Replay *replay = app->review.replay;
    g_autoptr(Collection) copy = collection_copy(replay->collection);
    int game = MAX(replay->options.game, 1) - 1;
    if (replay->options.has_rule)
        tree_set_text(((CollectionGame *)copy->games->pdata[game])->tree, NODE_ROOT, "RU",
                      rule_id(replay->options.rule));
    Document *document = document_new(copy, NULL);
    document_show_game(document, game);
    document_go_to(document, app->review.cursor);
    replace_with(app, document);
}

void study_files_enter(App *app, Action action)
{
    if (app->screen == SCREEN_STUDY && app->study.sheet >= SHEET_FILES)
        return;
    app->study.files.for_puzzles = action.kind == ACTION_STUDY_OPEN && action.value;
    if (action.kind == ACTION_STUDY)
        intend(app, INTENT_SHOW);
    else if (action.kind == ACTION_STUDY_OPEN)
        intend(app, INTENT_CHOOSE_FILE);
    else if (app->review.open)
        open_from_review(app);
}

void study_files_close(App *app)
{
    intend(app, INTENT_CLOSE);
}

/* Asking twice is an answer. The study is then kept for the next start. */
bool study_may_quit(App *app)
{
    const Study *study = &app->study;
    if (!study->document || !document_is_unsaved(study->document) ||
        study->files.intent == INTENT_QUIT)
        return true;
    intend(app, INTENT_QUIT);
    return false;
}

static void return_to_learn(App *app)
{
    app->study.files.for_puzzles = app->study.open = false;
    app->study.sheet = SHEET_NONE;
    app->screen = SCREEN_LEARN;
    learn_enter(app);
}

static void cancel(App *app)
{
    Study *study = &app->study;
    if (study->sheet == SHEET_WAITING)
        start_task(app, TASK_CLOSE_DIALOG, NULL, 0);
    if (study->sheet == SHEET_REPLACE && study->files.from_list) {
        study->sheet = SHEET_FILES;
        return;
    }
    study->sheet = SHEET_NONE;
    study->files.intent = INTENT_NONE;
    g_clear_pointer(&study->files.incoming, document_free);
    if (study->files.for_puzzles)
        return_to_learn(app);
}

static void confirm(App *app)
{
    Study *study = &app->study;
    if (study->sheet == SHEET_UNSAVED) {
        install(study, blank_like(&study->document->diagram.game));
        carry_out(app);
    } else if (study->sheet == SHEET_LOSSES) {
        start_task(app, TASK_SAVE, study->files.target, SAVE_ANYWAY);
    } else if (study->sheet == SHEET_REPLACE || study->sheet == SHEET_CHANGED) {
        start_task(app, TASK_SAVE, study->files.target, SAVE_IF_WHOLE);
    }
}

void study_files_apply(App *app, Action action)
{
    Study *study = &app->study;
    const Document *document = study->document;
    if (action.kind == ACTION_STUDY_CANCEL) {
        cancel(app);
    } else if (study->sheet == SHEET_WAITING) {
        return;
    } else if (action.kind == ACTION_STUDY_NEW) {
        replace_with(app, document_new_blank(action.index, document->rule));
    } else if (action.kind == ACTION_STUDY_RECENT) {
        start_task(app, TASK_OPEN, action.text, 0);
    } else if (action.kind == ACTION_STUDY_PICK) {
        start_task(app, TASK_PICK, action.text, 0);
    } else if (action.kind == ACTION_STUDY_CONFIRM) {
        confirm(app);
    } else if (action.kind == ACTION_STUDY_SAVE && document->path && !document->read_in_part) {
        start_task(app, TASK_SAVE, document->path, SAVE_IF_UNCHANGED);
    } else {
        choose_file(app, true);
    }
}

static void receive_restored(App *app, const StudyMessage *message)
{
    Study *study = &app->study;
    Document *document = message->restored.document;
    study->files.restored = true;
    install(study, document ? document : blank_like(&app->match_session.match.round));
    for (const char *const *path = message->restored.recent; path && *path; path++)
        g_ptr_array_add(study->files.recent, g_strdup(*path));
    if (message->restored.analyst)
        g_strlcpy(study->analysis.chosen, message->restored.analyst, ID_SIZE);
    if (message->restored.lines > 0)
        study->analysis.lines = MIN(message->restored.lines, CANDIDATES_MAX);
    intend(app, study->files.intent);
}

static void go_to_move(Document *document, int game, int moves)
{
    document_show_game(document, game);
    while (document->diagram.moves < moves && document->depth + 1 < (int)document->line->len)
        document_seek(document, document->depth + 1);
}

static void receive_record(App *app, const StudyMessage *message)
{
    g_autoptr(Collection) collection = message->read.collection;
    const char *path = message->read.path;
    Study *study = &app->study;
    bool adds = !path && message->read.game == 0 && app->screen == SCREEN_STUDY &&
                study->sheet < SHEET_FILES;
    if (adds && study_merge(study->document, collection)) {
        study->sheet = SHEET_NONE;
        warn_of_all(app, collection->warnings);
        warn_of_all(app, ((CollectionGame *)collection->games->pdata[0])->warnings);
        return;
    }
    Document *document = document_new(collection, path);
    if (document)
        document->stamp = message->read.stamp;
    if (document && message->read.game > 0)
        go_to_move(document, message->read.game - 1, message->read.moves);
    if (document)
        replace_with(app, document);
    else
        app_warn(app, TOPIC_IMPORT, ((CollectionGame *)collection->games->pdata[0])->refusal);
}

static void ask_about(Study *study, StudySheet question, const char *path, GPtrArray *losses)
{
    char *copy = g_strdup(path);
    g_free(study->files.target);
    study->files.target = copy;
    g_clear_pointer(&study->files.losses, g_ptr_array_unref);
    study->files.losses = losses;
    study->files.from_list = study->sheet == SHEET_FILES;
    study->sheet = question;
}

/* A file that holds less is a copy: the study itself is still unsaved. */
static void receive_written(App *app, const StudyMessage *message)
{
    Document *document = app->study.document;
    const char *path = message->written.path;
    g_autoptr(GPtrArray) losses = message->written.losses;
    g_autofree char *name = g_filename_display_basename(path);
    note_recent(&app->study.files, path);
    notices_withdraw(&app->notices, TOPIC_IMPORT);
    if (losses->len == 0 || g_strcmp0(path, document->path) == 0) {
        document_mark_saved(document, path);
        document->stamp = message->written.stamp;
        document->never_saved = losses->len > 0;
    }
    app_inform(app, sentence(losses->len == 0 ? _("Saved as %s.")
                                              : _("%s is written, with what its format holds."),
                             name)
                        .text);
    carry_out(app);
}

static void receive_choice(App *app, const char *path)
{
    Study *study = &app->study;
    if (study->sheet != SHEET_WAITING)
        return;
    study->sheet = SHEET_NONE;
    if (!path) {
        cancel(app);
    } else if (study->files.for_puzzles) {
        return_to_learn(app);
        start_task(app, TASK_OPEN_PUZZLES, path, 0);
    } else {
        start_task(app, study->files.saving ? TASK_SAVE : TASK_OPEN, path, SAVE_IF_WHOLE);
    }
}

void study_files_receive(App *app, const StudyMessage *message)
{
    Study *study = &app->study;
    switch (message->kind) {
    case STUDY_RESTORED:
        receive_restored(app, message);
        break;
    case STUDY_READ:
        receive_record(app, message);
        break;
    case STUDY_PUZZLES_READ:
        return_to_learn(app);
        puzzles_open_collection(app, message->read.collection, message->read.path, 0);
        break;
    case STUDY_CHOSEN:
        receive_choice(app, message->path);
        break;
    case STUDY_LISTED:
        clear_listing(&study->files.listing);
        study->files.listing = message->listing;
        if (study->sheet == SHEET_WAITING)
            study->sheet = SHEET_FILES;
        break;
    case STUDY_FILE_EXISTS:
        if (study->sheet == SHEET_FILES || study->sheet == SHEET_WAITING)
            ask_about(study, SHEET_REPLACE, message->path, NULL);
        break;
    case STUDY_FILE_CHANGED:
        ask_about(study, SHEET_CHANGED, message->path, NULL);
        break;
    case STUDY_WOULD_LOSE:
        ask_about(study, SHEET_LOSSES, message->written.path, message->written.losses);
        break;
    case STUDY_WRITTEN:
        receive_written(app, message);
        break;
    default:
        app_warn(app, TOPIC_IMPORT,
                 sentence(_("The study is not saved: %s"), message->failure).text);
        if (study->sheet != SHEET_FILES)
            cancel(app);
    }
}
