/* Hosting an online match, joining one, and taking a stored one up again. */
#ifndef GAME_SCREENS_ONLINE_PAGE_H
#define GAME_SCREENS_ONLINE_PAGE_H

#include "game/model/plan.h"
#include "game/screens/page.h"
#include "game/toolkit/text_field.h"

typedef struct {
    TextField fields[FIELD_COUNT]; /* by OnlineField */
    TextField invitation;
    OnlineReach reach;
    bool edits_terms;
    MatchPlan draft; /* only its terms */
} OnlineForm;

void online_form_init(OnlineForm *form);
void online_form_free(OnlineForm *form);
/* Fills it in from the model. */
void online_form_enter(OnlineForm *form, const App *app);
void draw_online_page(Frame *frame, Page *page, OnlineForm *form);

#endif
