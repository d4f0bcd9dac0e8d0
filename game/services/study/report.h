/* How Study's services answer its model. */
#ifndef GAME_SERVICES_STUDY_REPORT_H
#define GAME_SERVICES_STUDY_REPORT_H

#include "game/services/port.h"

#define STUDY_REPORT(port, ...)                                                                    \
    port_send((port), MESSAGE(MESSAGE_STUDY, .study = &(StudyMessage){.kind = __VA_ARGS__}))

#endif
