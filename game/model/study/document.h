/* The games in hand on the study board, their edits, and where the player stands in them. */
#ifndef GAME_MODEL_STUDY_DOCUMENT_H
#define GAME_MODEL_STUDY_DOCUMENT_H

#include "engine/records/collection.h"
#include "engine/records/edit/diagram.h"

/* Differs once somebody has written the file again. */
typedef struct {
    uint64_t size;
    int64_t modified_ns;
} FileStamp;

typedef struct {
    Collection *collection; /* shared with nobody, since its trees are edited */
    History *history;
    char *path;           /* of its file, or NULL */
    FileStamp stamp;      /* of that file, as it was last read or written here */
    bool read_in_part;    /* so that file must not be replaced unasked */
    unsigned saved_state; /* the history's, when the file last had all of it */
    bool never_saved;     /* no state of the history is what the file holds */

    int game;     /* from 0 */
    GArray *line; /* of NodeId: from the root through the cursor to a leaf */
    int depth;    /* the cursor's place in it */

    Rule rule;
    bool rule_unknown; /* the file names one, and free-style stands in for it */
    Diagram diagram;   /* at the cursor */
    unsigned version;  /* grows with every change to the trees, the line or the cursor */
} Document;

/* Takes a reference. At the root of the first game that can be shown; NULL if none can. */
Document *document_new(Collection *collection, const char *path);
Document *document_new_blank(int size, Rule rule);
/* NULL is allowed. */
void document_free(Document *document);
/* Trees and all. The copy can go to another thread. */
Collection *collection_copy(const Collection *collection);

const CollectionGame *document_game(const Document *document, int index);
GameTree *document_tree(const Document *document);
NodeId document_line_node(const Document *document, int depth);
NodeId document_cursor(const Document *document);
/* No file, and nothing in it but its rule. */
bool document_is_blank(const Document *document);
bool document_is_unsaved(const Document *document);
/* The cursor's, as plain text, to be freed. */
char *document_comment(const Document *document);
void document_mark_saved(Document *document, const char *path);

/* Along the line in hand, stopping at its ends. */
void document_seek(Document *document, int depth);
/* The line stays if the node is on it. If not, it goes on from there by first children. */
void document_go_to(Document *document, NodeId node);
/* To the next place on the line with several ways on, or to its end. `direction` is 1 or -1. */
void document_seek_fork(Document *document, int direction);
/* To the variation above (-1) or below (1), at the nearest fork behind the cursor. */
void document_switch_variation(Document *document, int direction);
/* Does nothing for a game that is refused. */
void document_show_game(Document *document, int index);

/* The cursor as each node's place among its siblings, which outlasts saving. */
GArray *document_place(const Document *document);
/* Follows it as far as the tree does. */
void document_go_to_place(Document *document, const int *place, size_t length);

/* Edit the result, and then call document_go_to. */
History *document_begin_edit(Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

#endif
