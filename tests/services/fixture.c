#include "tests/services/fixture.h"

static GSList *open_games;

static void ignore(void *context)
{
    (void)context;
}

static void perform_effects(Services *services)
{
    Effect effect;
    while (services_next_effect(services, &effect))
        continue;
}

Services *open_services(Launch launch)
{
    Services *services = g_new0(Services, 1);
    services_start(services, &launch, (Wake){ignore, NULL}, (LookHooks){.replaced = ignore});
    perform_effects(services);
    open_games = g_slist_prepend(open_games, services);
    return services;
}

void close_services(Services *services)
{
    open_games = g_slist_remove(open_games, services);
    services_stop(services);
    g_free(services);
}

void serve_all(void)
{
    g_usleep(1000);
    for (const GSList *game = open_games; game; game = game->next) {
        services_read_clock(game->data);
        services_sync(game->data);
        perform_effects(game->data);
    }
}

void act(Services *services, Action action)
{
    app_apply(&services->app, action);
    perform_effects(services);
}
