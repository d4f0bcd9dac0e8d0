/* The model with its real files, plugins and network, and no window. */
#ifndef TESTS_SERVICES_FIXTURE_H
#define TESTS_SERVICES_FIXTURE_H

#include "game/services/services.h"
#include "tests/model/fixture.h"
#include "tests/scratch.h"

/* Runs every open game until the condition holds. The limit only stops a test that would hang. */
#define SERVE_UNTIL(condition)                                                                     \
    for (gint64 began = g_get_monotonic_time(); !(condition); serve_all())                         \
    assert_true(g_get_monotonic_time() - began < 60 * G_TIME_SPAN_SECOND)

Services *open_services(Launch launch);
void close_services(Services *services);
void serve_all(void);
/* Applies the action, and performs what it leads to. */
void act(Services *services, Action action);

#endif
