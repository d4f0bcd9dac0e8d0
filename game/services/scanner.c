#include "game/services/scanner.h"

static void scan(void *context)
{
    Scanner *scanner = context;
    catalog_scan(&scanner->found, &scanner->settings, &scanner->job.stop);
}

void scanner_look(Scanner *scanner, const Port *port)
{
    if (scanner->job.busy)
        return;
    uint64_t stamp = catalog_stamp();
    if (stamp == scanner->stamp && port->app->catalog_complete)
        return;
    scanner->stamp = stamp;
    scanner->settings = port->app->settings;
    job_start(&scanner->job, scan, scanner, port->wake);
}

void scanner_restart(Scanner *scanner, const Port *port)
{
    scanner_stop(scanner);
    port_send(port, MESSAGE(MESSAGE_CATALOG_STALE));
    scanner_look(scanner, port);
}

bool scanner_collect(Scanner *scanner, const Port *port)
{
    bool collected = job_collect(&scanner->job);
    if (collected)
        port_send(port, MESSAGE(MESSAGE_CATALOG, .catalog = &scanner->found));
    return collected;
}

void scanner_stop(Scanner *scanner)
{
    if (job_cancel(&scanner->job))
        catalog_free(&scanner->found);
}
