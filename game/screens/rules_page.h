/* Choosing the terms of the match, who opens and the players' names. */
#ifndef GAME_SCREENS_RULES_PAGE_H
#define GAME_SCREENS_RULES_PAGE_H

#include "game/screens/page.h"
#include "game/toolkit/text_field.h"

/* Nothing changes until the draft is sent. */
typedef struct {
    MatchPlan draft;
    TextField names[2]; /* by Seat */
} RulesPage;

/* Starts the draft from the match as it is. */
void rules_page_enter(RulesPage *rules, const App *app);
void draw_rules_page(Frame *frame, Page *page, RulesPage *rules);

#endif
