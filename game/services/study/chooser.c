#include "game/services/study/chooser.h"

#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/records/record.h"
#include "game/model/study/files.h"
#include "game/services/study/report.h"

static void run_dialog(void *context)
{
    Chooser *chooser = context;
    g_autoptr(GArray) filters = g_array_new(FALSE, FALSE, sizeof(FileFilter));
    g_autoptr(GString) extensions = g_string_new(NULL);
    for (const RecordFormat *const *format = RECORD_FORMATS; *format; format++) {
        FileFilter filter = {_((*format)->name), (*format)->extension};
        g_string_append_printf(extensions, "%s%s", extensions->len ? " " : "", filter.extensions);
        if (chooser->saving && (*format)->write)
            g_array_append_val(filters, filter);
    }
    FileFilter to_open[] = {{_("Game records"), extensions->str}, {_("All files"), NULL}};
    if (!chooser->saving)
        g_array_append_vals(filters, to_open, G_N_ELEMENTS(to_open));
    FileDialog dialog = {chooser->saving,
                         chooser->title,
                         chooser->folder,
                         chooser->saving ? chooser->name : NULL,
                         &g_array_index(filters, FileFilter, 0),
                         (int)filters->len,
                         chooser->parent,
                         &chooser->job.stop};
    chooser->answer = file_dialog_run(&dialog, &chooser->path, &chooser->problem);
}

void chooser_stop(Chooser *chooser)
{
    job_cancel(&chooser->job);
    g_clear_pointer(&chooser->folder, g_free);
    g_clear_pointer(&chooser->name, g_free);
    g_clear_pointer(&chooser->path, g_free);
}

void chooser_start(Chooser *chooser, const Port *port)
{
    const Study *study = &port->app->study;
    chooser_stop(chooser);
    chooser->saving = study->files.saving;
    chooser->title = _(study_chooser_title(study));
    chooser->folder = study_usual_folder(study);
    if (chooser->folder && !g_file_test(chooser->folder, G_FILE_TEST_IS_DIR))
        g_clear_pointer(&chooser->folder, g_free);
    chooser->name = study_usual_name(study);
    job_start(&chooser->job, run_dialog, chooser, port->wake);
}

bool chooser_list(const Port *port, const char *folder)
{
    g_auto(GStrv) names = NULL;
    Problem problem;
    if (folder_names(folder, &names, &problem) != FILE_OK) {
        port_notify(port, TOPIC_IMPORT, problem.text);
        return false;
    }
    FolderListing listing = {g_strdup(folder), .names = g_ptr_array_new_with_free_func(g_free)};
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (**name == '.')
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_insert(listing.names, listing.folder_count++, g_strdup(*name));
        else if (record_format_of(path, NULL))
            g_ptr_array_add(listing.names, g_strdup(*name));
    }
    STUDY_REPORT(port, STUDY_LISTED, .listing = listing);
    return true;
}

void chooser_collect(Chooser *chooser, const Port *port)
{
    if (!job_collect(&chooser->job))
        return;
    if (chooser->answer == FILE_DIALOG_UNCONFIRMED) {
        STUDY_REPORT(port, STUDY_FILE_EXISTS, .path = chooser->path);
        return;
    }
    if (chooser->answer == FILE_DIALOG_FAILED)
        port_notify(port, TOPIC_IMPORT, chooser->problem.text);
    bool answered =
        chooser->answer == FILE_DIALOG_CHOSEN || chooser->answer == FILE_DIALOG_CANCELLED;
    if (answered ||
        !((chooser->folder && chooser_list(port, chooser->folder)) ||
          chooser_list(port, g_get_home_dir()) || chooser_list(port, G_DIR_SEPARATOR_S)))
        STUDY_REPORT(port, STUDY_CHOSEN, .path = chooser->path);
}
