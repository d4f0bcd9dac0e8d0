/* The networks that come with Master. */
#ifndef TESTS_MASTER_BUNDLED_H
#define TESTS_MASTER_BUNDLED_H

#include "engine/os/paths.h"
#include "plugins/ai/master/network/shelf.h"
#include "tests/check.h"

#include <glib.h>

/* It stays on the shelf until the program ends. */
static inline const Network *bundled_network(Rule rule)
{
    g_autofree char *folder = path_in(FOLDER_PRIVATE, "bundled");
    const Network *network = shelf_borrow(folder, rule, NULL);
    assert_non_null(network);
    return network;
}

#endif
