/* What is dropped on the window, pasted into it or named on its command line. */
#ifndef GAME_SERVICES_IMPORT_H
#define GAME_SERVICES_IMPORT_H

#include "game/services/scanner.h"

/* A record, or a theme or an AI to install. Returns false, with a notice, if it is neither. */
bool import_path(const Port *port, Scanner *scanner, const char *path, ReplayOptions options);
/* An invitation, a record or a file's name. */
void import_text(const Port *port, Scanner *scanner, const char *text);

#endif
