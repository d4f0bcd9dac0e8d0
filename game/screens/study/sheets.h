/* What stands in front of Study's board: menus, lists and questions. */
#ifndef GAME_SCREENS_STUDY_SHEETS_H
#define GAME_SCREENS_STUDY_SHEETS_H

#include "game/screens/study/file_list.h"

typedef struct {
    StudySheet shown;
    Popup popup;
    Scroll list;
    FileList files;
} Sheets;

/* Does nothing if the study has none open. */
void draw_sheet(Frame *frame, Sheets *sheets);

#endif
