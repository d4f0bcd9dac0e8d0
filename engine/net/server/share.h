/* How much of a limit one address may take. */
#ifndef ENGINE_NET_SERVER_SHARE_H
#define ENGINE_NET_SERVER_SHARE_H

/* `chosen` is the operator's figure, or 0. `group` is as socket_address_group gives it. By default
 * this machine has no share of its own, since a proxy's clients all come from it. */
static inline int share_of(int limit, int chosen, const char *group)
{
    if (chosen > 0)
        return chosen;
    return *group ? (limit + 1) / 2 : limit;
}

#endif
