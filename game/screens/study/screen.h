/* Study: the analysis board. */
#ifndef GAME_SCREENS_STUDY_SCREEN_H
#define GAME_SCREENS_STUDY_SCREEN_H

#include "game/screens/study/comment_box.h"
#include "game/screens/study/pointing.h"
#include "game/screens/study/sheets.h"
#include "game/screens/study/tree_view.h"

/* Of a small window, which cannot show them all at once. */
typedef enum { TAB_ENGINE, TAB_TREE, TAB_COMMENT, TAB_EDIT } StudyTab;

typedef struct {
    Pointing pointing;
    TreeView tree;
    CommentBox comment;
    Sheets sheets;
    StudyTab tab; /* never TAB_EDIT, which follows from the mode */
    Scroll panel;
    float notches; /* of the wheel, short of a step */
} StudyScreen;

void study_screen_init(StudyScreen *screen);
void study_screen_free(StudyScreen *screen);
void draw_study_screen(Frame *frame, StudyScreen *screen);

#endif
