/* The comment of the node at the cursor. */
#ifndef GAME_SCREENS_STUDY_COMMENT_BOX_H
#define GAME_SCREENS_STUDY_COMMENT_BOX_H

#include "game/screens/frame.h"
#include "game/toolkit/text_area.h"

#define COMMENT_ID "study.comment"

/* A longer one is kept whole, and shown up to here. */
enum { COMMENT_CHARACTERS_MAX = 20000 };

typedef struct {
    TextArea area;
    unsigned version; /* the study's, when the field was last compared with it */
    char *agreed;     /* the field's text then, or when it was last sent */
    bool cut;
} CommentBox;

void comment_box_init(CommentBox *box);
void comment_box_free(CommentBox *box);
void draw_comment_box(Frame *frame, Rect rect, CommentBox *box);

#endif
