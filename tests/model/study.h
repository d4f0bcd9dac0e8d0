/* Study in an app that is cut off from the world. */
#ifndef TESTS_MODEL_STUDY_H
#define TESTS_MODEL_STUDY_H

#include "tests/model/fixture.h"

void send_study(App *app, StudyMessage message);
/* Opens Study, on a record in any format unless that is NULL. */
Study *study_with(App *app, const char *record);
Point study_point(const App *app, const char *name);
/* Clicks points such as "h8 i9", in whichever mode it is. */
void study_play(App *app, const char *points);
/* Answers the request in hand with a line of one move for each point, the first at 73%. */
void report_candidates(App *app, int depth, const char *points);
/* All its games, as SGF with no line breaks and from the first move on. Valid until the next. */
const char *study_sgf(const App *app);

#endif
