#include "game/services/lister.h"

#include "game/services/storage.h"

static void list(void *context)
{
    Lister *lister = context;
    lister->listed =
        library_list(lister->folder, &lister->job.stop, &lister->library, &lister->problem);
}

void lister_start(Lister *lister, const Port *port)
{
    lister->again = lister->job.busy;
    if (lister->again)
        return;
    g_free(lister->folder);
    lister->folder = storage_folder(port->app, FOLDER_GAMES);
    job_start(&lister->job, list, lister, port->wake);
}

void lister_collect(Lister *lister, const Port *port)
{
    if (!job_collect(&lister->job))
        return;
    port_send(port, MESSAGE(MESSAGE_GAMES_LISTED, .library = &lister->library));
    if (!lister->listed)
        port_notify(port, TOPIC_GENERAL, lister->problem.text);
    if (lister->again)
        lister_start(lister, port);
}

void lister_stop(Lister *lister)
{
    if (job_cancel(&lister->job))
        library_free(&lister->library);
    g_clear_pointer(&lister->folder, g_free);
}
