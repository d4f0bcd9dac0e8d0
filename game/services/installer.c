#include "game/services/installer.h"

static void install(void *context)
{
    Installer *installer = context;
    g_autoptr(Package) package = g_steal_pointer(&installer->package);
    installer->failed =
        !install_package(package, &installer->job.stop, &installer->installed, &installer->problem);
}

static void read_package(void *context)
{
    Installer *installer = context;
    g_autoptr(Package) package = package_read(installer->path, &installer->problem);
    installer->failed =
        !package ||
        (package->is_ai && !install_question(package, &installer->question, &installer->problem));
    if (installer->failed)
        return;
    installer->package = g_steal_pointer(&package);
    if (!installer->package->is_ai)
        install(installer);
}

static void forget_package(Installer *installer)
{
    job_cancel(&installer->job);
    g_clear_pointer(&installer->package, package_free);
    g_clear_pointer(&installer->path, g_free);
    installer->stage = INSTALLER_IDLE;
}

void installer_start(Installer *installer, const Port *port, const char *path)
{
    /* An answer must never be taken for another package than the one that was asked about. */
    if (installer->job.busy || installer->stage == INSTALLER_TO_ASK ||
        port->app->dialog.kind == DIALOG_INSTALL) {
        port_notify(port, TOPIC_IMPORT,
                    _("Something else is being installed. Try again in a moment."));
        return;
    }
    forget_package(installer);
    installer->path = g_strdup(path);
    port_notify(port, TOPIC_CONFIRMATION, _("Opening the package…"));
    job_start(&installer->job, read_package, installer, port->wake);
}

void installer_answer(Installer *installer, const Port *port, bool agreed)
{
    if (installer->stage != INSTALLER_ASKING)
        return;
    installer->stage = INSTALLER_IDLE;
    if (agreed)
        job_start(&installer->job, install, installer, port->wake);
    else
        forget_package(installer);
}

static void report(Installer *installer, const Port *port, Scanner *scanner)
{
    const Installed *installed = &installer->installed;
    port_notify(port, TOPIC_CONFIRMATION, NULL);
    if (installer->failed) {
        port_notify(port, TOPIC_IMPORT, installer->problem.text);
    } else if (installer->package) {
        installer->stage = INSTALLER_TO_ASK;
    } else {
        scanner_restart(scanner, port);
        port_send(port,
                  MESSAGE(installed->is_theme ? MESSAGE_THEME_INSTALLED : MESSAGE_AI_INSTALLED,
                          .text = installed->id));
    }
}

static void choose(void *context)
{
    Installer *installer = context;
    const FileFilter filters[] = {{_("Themes and AIs"), ".zip .so .dll"}, {_("All files"), NULL}};
    FileDialog dialog = {.title = _("Install a theme or an AI"),
                         .filters = filters,
                         .filter_count = G_N_ELEMENTS(filters),
                         .parent = installer->parent,
                         .stop = &installer->choosing.stop};
    installer->answer = file_dialog_run(&dialog, &installer->chosen, &installer->choice_problem);
}

void installer_choose(Installer *installer, const Port *port, NativeWindow parent)
{
    if (installer->choosing.busy)
        return;
    port_notify(port, TOPIC_IMPORT, NULL);
    installer->parent = parent;
    job_start(&installer->choosing, choose, installer, port->wake);
}

static void take_choice(Installer *installer, const Port *port)
{
    g_autofree char *path = g_steal_pointer(&installer->chosen);
    if (installer->answer == FILE_DIALOG_CHOSEN)
        installer_start(installer, port, path);
    else if (installer->answer == FILE_DIALOG_FAILED)
        port_notify(port, TOPIC_IMPORT, installer->choice_problem.text);
    else if (installer->answer == FILE_DIALOG_UNAVAILABLE)
        port_notify(port, TOPIC_IMPORT,
                    _("This desktop has no file dialog. Drop the zip on this window, or copy it "
                      "and press Ctrl+V here."));
}

void installer_stop(Installer *installer)
{
    job_cancel(&installer->choosing);
    g_clear_pointer(&installer->chosen, g_free);
    forget_package(installer);
}

void installer_collect(Installer *installer, const Port *port, Scanner *scanner)
{
    if (job_collect(&installer->choosing))
        take_choice(installer, port);
    if (job_collect(&installer->job))
        report(installer, port, scanner);
    if (installer->stage == INSTALLER_TO_ASK && port->app->dialog.kind == DIALOG_NONE) {
        installer->stage = INSTALLER_ASKING;
        port_send(port, MESSAGE(MESSAGE_INSTALL_QUESTION, .text = installer->question.text));
    }
}
