/* All the games of one file. */
#ifndef ENGINE_RECORDS_COLLECTION_H
#define ENGINE_RECORDS_COLLECTION_H

#include "engine/records/tree.h"

typedef struct {
    GameTree *tree;
    bool size_named;     /* or else it was assumed */
    char *refusal;       /* why it cannot be shown, though it is kept; or NULL */
    GPtrArray *warnings; /* about its text */
} CollectionGame;

/* Shared by counting references, which any thread may do. */
typedef struct {
    GPtrArray *games;            /* of CollectionGame */
    GPtrArray *warnings;         /* about the file as a whole */
    const char *extension;       /* of the format that it was read from, or NULL */
    const char *guessed_charset; /* NULL unless the encoding was a guess */
} Collection;

Collection *collection_new(void);
Collection *collection_ref(Collection *collection);
void collection_unref(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_unref)

/* The collection takes the tree. */
CollectionGame *collection_add(Collection *collection, GameTree *tree);

/* A list of whole sentences for the user, which owns them. */
GPtrArray *sentences_new(void);
void sentences_add(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
