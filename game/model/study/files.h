/* Opening, saving and closing a study. Nothing unsaved is given up without a question. */
#ifndef GAME_MODEL_STUDY_FILES_H
#define GAME_MODEL_STUDY_FILES_H

#include "game/model/app.h"

/* The ways into Study from other screens. */
void study_files_enter(App *app, Action action);
void study_files_apply(App *app, Action action);
void study_files_receive(App *app, const StudyMessage *message);
void study_files_close(App *app);
/* If the study is unsaved, asks and returns false. The answer goes on to quit. */
bool study_may_quit(App *app);
void study_files_free(StudyFiles *files);

/* Where a dialog starts, or NULL; and the name that it suggests. Both are to be freed. */
char *study_usual_folder(const Study *study);
char *study_usual_name(const Study *study);
/* Untranslated. */
const char *study_chooser_title(const Study *study);

#endif
