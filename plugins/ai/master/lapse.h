/* How the low steps of the ladder err: as people do, by not seeing what the last stone is for. */
#ifndef PLUGINS_AI_MASTER_LAPSE_H
#define PLUGINS_AI_MASTER_LAPSE_H

#include "plugins/ai/master/search/task.h"

/* So many times in a hundred, takes the opponent's last stone out of the task and returns true.
 * Never when either side has a four, or the opponent three in an unbroken row. */
bool lapse_hide_last_stone(Task *task, int percent);
/* Whether the answer to such a task is a legal move on the true board. If so, it is cut down to
 * what is true there. */
bool lapse_check_answer(const Task *whole, SearchResult *result);

#endif
