#include "engine/records/collection.h"

static void free_game(void *data)
{
    CollectionGame *game = data;
    tree_free(game->tree);
    g_free(game->refusal);
    g_ptr_array_unref(game->warnings);
    g_free(game);
}

Collection *collection_new(void)
{
    Collection *collection = g_atomic_rc_box_new0(Collection);
    collection->games = g_ptr_array_new_with_free_func(free_game);
    collection->warnings = sentences_new();
    return collection;
}

Collection *collection_ref(Collection *collection)
{
    return g_atomic_rc_box_acquire(collection);
}

static void clear_collection(void *data)
{
    Collection *collection = data;
    g_ptr_array_unref(collection->games);
    g_ptr_array_unref(collection->warnings);
}

void collection_unref(Collection *collection)
{
    g_atomic_rc_box_release_full(collection, clear_collection);
}

CollectionGame *collection_add(Collection *collection, GameTree *tree)
{
    CollectionGame *game = g_new(CollectionGame, 1);
    *game = (CollectionGame){.tree = tree, .warnings = sentences_new()};
    g_ptr_array_add(collection->games, game);
    return game;
}

GPtrArray *sentences_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void sentences_add(GPtrArray *sentences, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}
