/* A plain list of files, for a system that has no dialog of its own. */
#ifndef GAME_SCREENS_STUDY_FILE_LIST_H
#define GAME_SCREENS_STUDY_FILE_LIST_H

#include "game/screens/frame.h"
#include "game/toolkit/text_field.h"

typedef struct {
    TextField name; /* or a whole path */
    Scroll scroll;
    char *folder; /* as last shown */
} FileList;

void file_list_init(FileList *list);
void file_list_free(FileList *list);
void file_list_enter(FileList *list, const Study *study);
void add_file_list(Frame *frame, Rect *column, FileList *list);

#endif
