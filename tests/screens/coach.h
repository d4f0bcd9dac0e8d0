/* A round lost to the computer, with an analysis that is made up but for its reasons. */
#ifndef TESTS_SCREENS_COACH_H
#define TESTS_SCREENS_COACH_H

#include "tests/screens/fixture.h"

/* Black leaves White's three at move 7, and its four at move 9. */
void lose_round(Stage *stage);
const Review *review_of_lost_round(void);
/* Both, with Review open on the result. */
void show_coach(Stage *stage);
/* Says that the move which awaits its verdict loses as the first of those did. */
void refute_attempt(Stage *stage);

#endif
