/* The page that leads to online play: hosting, joining, and the matches that are stored. */
#ifndef GAME_MODEL_ONLINE_PAGE_H
#define GAME_MODEL_ONLINE_PAGE_H

#include "game/model/app.h"

/* Never NULL. The name and the server are those of the settings until others are typed. */
const char *online_page_text(const App *app, OnlineField field);
/* Those on which a match would be hosted. */
Terms online_page_terms(const App *app);
int online_page_stored_count(const App *app);
const SavedOnline *online_page_stored(const App *app, int index);
/* "Match with Ann", and its terms and date or why it cannot be resumed. */
Sentence stored_online_title(const SavedOnline *stored);
Sentence stored_online_details(const SavedOnline *stored);

void online_page_enter(App *app);
void online_page_apply(App *app, Action action);
/* Takes the array over. */
void online_page_receive(App *app, GArray *stored);
void online_page_free(OnlinePage *page);

#endif
