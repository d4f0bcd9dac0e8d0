/* Circular lists whose links live inside their items. A link on no list points at itself. */
#ifndef ENGINE_NET_SERVER_LIST_H
#define ENGINE_NET_SERVER_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Link {
    struct Link *previous, *next;
} Link;

#define LIST_ITEM(link, Type, member) ((Type *)(void *)((char *)(link)-offsetof(Type, member)))

static inline void list_init(Link *link)
{
    link->previous = link->next = link;
}

static inline bool list_is_empty(const Link *list)
{
    return list->next == list;
}

static inline void list_remove(Link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list_init(link);
}

/* Takes the link off the list that it was on. */
static inline void list_append(Link *list, Link *link)
{
    list_remove(link);
    *link = (Link){list->previous, list};
    list->previous->next = link;
    list->previous = link;
}

/* The list must not be empty. */
static inline Link *list_take_first(Link *list)
{
    Link *first = list->next;
    list->next = first->next;
    first->next->previous = list;
    list_init(first);
    return first;
}

#endif
